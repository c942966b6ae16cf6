//! Bounds for a streak that only pushes make too long to solve. Few streaks have many pushes, so the deal is cut short
//! a few hands past the last win. A streak that gets that far is paid its pot for the lower bound, and the most that it
//! could have become for the upper one.

use super::payout::{DecisionPoint, Payout};
use super::recursion;
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::backend::{ActionValues, ByAction};
use crate::game::{Position, Ties};

/// The most pushes that are allowed for. With this many, the bounds agree to about five digits.
const MOST_PUSHES: usize = 5;
/// Bounds that are further apart than this share of the best value say less than a plain estimate does.
const WIDEST: f64 = 0.15;
/// The memory limit is divided by this, since there are two bounds to solve.
const PARTS: u64 = 2;

/// The value of each action, in the payout's unit and then `converted`. `None` if this method does not help.
pub(super) fn values(
    payout: &Payout,
    position: &Position,
    converted: impl Fn(f64) -> f64,
    control: &Control,
) -> Result<Option<ActionValues>> {
    let Position { rules, situation, .. } = position;
    if rules.ties() != Ties::Push || rules.is_infinite() || rules.cap().is_some() {
        return Ok(None);
    }
    let control = &control.with_memory_mb(control.memory_mb.div_ceil(PARTS));
    let straight = rules.most_wins() - situation.wins + situation.skips;
    for hands_left in (straight + 1..=straight + MOST_PUSHES).rev().filter(|&hands| hands < position.hands_left) {
        let cut = Position { hands_left, ..position.clone() };
        let solved = |payout: &Payout| -> Result<ByAction> {
            Ok(payout.values(&DecisionPoint::at(&cut), &recursion::ahead(payout, &cut, control)?))
        };
        let Some(high) = unless_too_large(solved(&payout.hopeful()))? else { continue };
        let low = solved(payout)?;
        let best = low.iter().copied().fold(0.0, f64::max);
        let is_close = low.iter().zip(high).all(|(low, high)| high - low <= WIDEST * best);
        return Ok(is_close.then(|| ActionValues::between(low.map(&converted), high.map(&converted))));
    }
    Ok(None)
}
