//! What is proven of a figure that cannot be computed exactly.

use serde::{Deserialize, Serialize};

use crate::messages::{Message, say};
use crate::words::{decimals, fixed, mark, percent_fixed, signed_fixed};

/// The lowest and the highest that a figure can be. A bound that is not known is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bounds(pub Option<f64>, pub Option<f64>);

impl Bounds {
    pub(crate) fn between(low: f64, high: f64) -> Self {
        Self(Some(low), Some(high))
    }

    /// What both prove together.
    pub(crate) fn and(self, other: Self) -> Self {
        let tighter = |pair: [Option<f64>; 2], pick| pair.into_iter().flatten().reduce(pick);
        let (low, high) = (tighter([self.0, other.0], f64::max as fn(_, _) -> _), tighter([self.1, other.1], f64::min));
        // Bounds that meet can cross by rounding.
        Self(low.map(|low| low.min(high.unwrap_or(low))), high)
    }

    /// The bounds of a figure that rises with this one.
    pub(crate) fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self(self.0.map(&rising), self.1.map(rising))
    }

    /// The distance between the bounds, which is infinite if one is not known.
    pub(crate) fn width(self) -> f64 {
        self.1.zip(self.0).map_or(f64::INFINITY, |(high, low)| high - low)
    }

    /// The one number that stands for the figure: the middle, or the only bound that is known.
    pub(crate) fn middle(self) -> Option<f64> {
        self.0.zip(self.1).map(|(low, high)| low.midpoint(high)).or(self.0).or(self.1)
    }

    /// The figure within these bounds that is nearest to an estimate.
    pub(crate) fn nearest(self, estimate: f64) -> f64 {
        estimate.max(self.0.unwrap_or(estimate)).min(self.1.unwrap_or(f64::INFINITY))
    }

    /// The most decimals in this range on which both bounds agree.
    pub(crate) fn agreed(self, decimals: std::ops::RangeInclusive<usize>) -> Option<usize> {
        let (low, high) = self.0.zip(self.1)?;
        decimals.rev().find(|&decimals| fixed(low, decimals) == fixed(high, decimals))
    }

    /// The decimals on which the bounds of an amount agree, if those give it two digits.
    pub(crate) fn agreed_amount(self) -> Option<usize> {
        let most = decimals(self.middle()?);
        self.agreed((most - 1).max(2)..=most)
    }

    /// The range, rounded outward so that it stays true.
    fn range(self, decimals: usize, written: impl Fn(f64) -> String) -> Message {
        let scale = 10_f64.powi(decimals as i32);
        let low = self.0.map(|low| written((low * scale + 1e-6).floor() / scale));
        match (low, self.1.map(|high| written((high * scale - 1e-6).ceil() / scale))) {
            (low, None) => say!("bounds-at-least", low),
            (None, high) => say!("bounds-at-most", high),
            (low, high) => say!("bounds-between", low, high),
        }
    }

    /// Bounds on a share as `≈ 110.07%`, `7.70% to 7.90%` or `at least 98.71%`, with at most `decimals` decimals.
    pub fn as_percent(self, decimals: usize) -> Message {
        let points = self.map(|share| share * 100.0);
        match points.agreed(1..=decimals).zip(self.1) {
            Some((decimals, high)) => Message::verbatim(mark(false).to_owned() + &percent_fixed(high, decimals)),
            None => points.range(2, |points| fixed(points, 2) + "%"),
        }
    }

    /// Bounds on a profit, in the same way.
    pub fn as_profit(self) -> Message {
        self.as_money(signed_fixed)
    }

    /// Bounds on an amount that needs no sign.
    pub fn as_amount(self) -> Message {
        self.as_money(fixed)
    }

    fn as_money(self, written: fn(f64, usize) -> String) -> Message {
        let middle = self.middle().unwrap_or(0.0);
        match self.agreed_amount() {
            Some(decimals) => Message::verbatim(mark(false).to_owned() + &written(middle, decimals)),
            None => self.range(decimals(middle), |amount| written(amount, decimals(middle))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_the_digits_that_agree_or_a_range_that_holds() {
        let shares = [
            (Bounds::between(1.100731, 1.100744), "≈ 110.07%"),
            (Bounds::between(0.07712, 0.07861), "7.71% to 7.87%"),
            (Bounds(Some(0.98719), None), "at least 98.71%"),
            (Bounds(None, Some(0.24041)), "at most 24.05%"),
            (Bounds::between(0.0, 1e-9), "≈ <0.0001%"),
        ];
        for (bounds, text) in shares {
            assert_eq!(bounds.as_percent(4).in_language(crate::Language::English), text);
        }
        assert_eq!(Bounds(Some(-0.03121), None).as_profit().in_language(crate::Language::English), "at least -0.0313");
    }
}
