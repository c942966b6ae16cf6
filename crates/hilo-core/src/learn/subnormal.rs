//! Leaves out arithmetic on values that have decayed to almost nothing, where it cannot change the result.
//!
//! The value of cashing out decays toward 0, and sticks at about 2e-323. Intel's processors take over a hundred cycles
//! to multiply such a subnormal number, which would make a streak train three times as slowly.

use std::ops::Range;

use super::learning::Learning;

/// `value`, or 0 if it is so small that even the largest pot times it would be lost in an update, beside the reward or
/// beside the value that is updated. A push pays no reward, so the reward alone would not do.
/// A trace then shows a target of 0 in place of one like 2e-323.
#[inline(always)]
pub(super) fn unless_lost(value: f64, reward: f64, updated: f64) -> f64 {
    if (value.abs() < 1e-290) & (reward.abs() + updated.abs() > 1e-100) { 0.0 } else { value }
}

/// The largest error that a step size rounds to no change at all.
#[derive(Clone, Copy)]
pub(super) struct Stuck(f64);

impl Stuck {
    /// For every step size of these episodes. A schedule is a straight line, so the largest is at one end.
    pub fn during(episodes: &Range<u64>, learning: &Learning) -> Self {
        let [first, last] = [episodes.start, episodes.end].map(|episode| learning.alpha.at(episode).unwrap_or(1.0));
        Self::of(first.max(last))
    }

    /// A subnormal number's bits count its steps of 5e-324, and up to half a step is rounded to none.
    fn of(alpha: f64) -> Self {
        let steps = (0.5 / alpha) as u32;
        // A product that looks like a half may be a little more, unless the step size is a power of two.
        let is_sure = f64::from(steps) * alpha < 0.5 || alpha.to_bits() << 12 == 0;
        Self(f64::from_bits(steps.saturating_sub(u32::from(!is_sure)).into()))
    }

    /// `error`, or 0 if it is too small to change anything.
    #[inline(always)]
    pub fn unless(self, error: f64) -> f64 {
        if error.abs() <= self.0 { 0.0 } else { error }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEP_SIZES: [f64; 7] = [0.001, 0.01, 0.02, 0.1, 0.25, 0.3, 0.5];

    #[test]
    fn a_stuck_value_is_never_multiplied() {
        for alpha in STEP_SIZES {
            let stuck = (0..1_000_000).fold(1.0, |value: f64, _| value + alpha * (0.0 - value));
            assert!(stuck.is_subnormal());
            assert_eq!(Stuck::of(alpha).unless(0.0 - stuck), 0.0);
            assert_eq!([unless_lost(stuck, 0.8, 0.0), unless_lost(stuck, 0.0, -0.3)], [0.0; 2]);
        }
    }

    #[test]
    fn what_is_left_out_changes_nothing() {
        for value in (0..600).chain((10..62).map(|power| 1 << power)).map(f64::from_bits) {
            for alpha in STEP_SIZES.into_iter().chain([0.0, 1e-12, 1.0]) {
                assert_eq!(alpha * Stuck::of(alpha).unless(value), alpha * value, "{alpha} × {value:e}");
            }
            let sizes = [0.0, 1e-320, 1e-130, 1e-99, 1e-15, -1.0];
            for (reward, updated) in sizes.into_iter().flat_map(|reward| sizes.map(|updated| (reward, updated))) {
                let error = |value: f64| reward + 1e140 * value - updated;
                assert_eq!(
                    error(unless_lost(value, reward, updated)),
                    error(value),
                    "{value:e} {reward:e} {updated:e}"
                );
            }
        }
    }
}
