//! The value of a streak. This is where a cap decides whether the pot must be part of the state.

use super::capped::Capped;
use super::forward::{ForwardPass, following};
use super::payout::{Payout, Pays};
use super::recursion;
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::state_value::{Criterion, PayoutStats};
use crate::game::{Observe, Rules, reaches};
use crate::policy::Policy;

/// The value before the first card is shown, under a policy or else under the payout's criterion.
pub(super) fn opening_value(payout: &Payout, policy: Option<&dyn Policy>, control: &Control) -> Result<f64> {
    let Payout { rules, criterion, pays, .. } = payout;
    // The recursion asks a policy about lower, equal and higher cards, from which no running count follows.
    let is_running = policy.is_some_and(|policy| policy.observe() == Observe::RunningCount);
    if rules.cap().is_none() && !is_running {
        return recursion::opening_value(payout, policy, control);
    }
    let stats = match (if is_running { None } else { below_cap(rules, *criterion, policy, control)? }, policy) {
        (Some(stats), _) => stats,
        (None, Some(policy)) => ForwardPass::new(rules, *criterion, &following(policy), control).through()?.stats,
        (None, None) => return Ok(Capped::of_episode(rules, *criterion, control)?.opening_value()),
    };
    Ok(if *pays == Pays::Square { stats.square } else { stats.mean })
}

/// The payouts of a player who never reaches the cap, which the recursion can give. `None` for any other player.
pub(super) fn below_cap(
    rules: &Rules,
    criterion: Criterion,
    policy: Option<&dyn Policy>,
    control: &Control,
) -> Result<Option<PayoutStats>> {
    let stats = without_cap(rules, criterion, policy, control)?;
    Ok(stats.filter(|stats| stays_below_cap(rules, stats)))
}

pub(super) fn stays_below_cap(rules: &Rules, stats: &PayoutStats) -> bool {
    rules.cap().is_none_or(|cap| !reaches(stats.peak, cap))
}

/// Whether the game without its cap can say anything of this one. Without the cap, the square of the pot might
/// overflow. And the worst player might do worse by seeking the cap.
pub(super) fn may_ignore_cap(rules: &Rules, is_worst_play: bool) -> bool {
    let most = rules.spec().longest_odds().powi(rules.most_wins() as i32);
    rules.cap().is_none_or(|cap| most <= 1e150 && !(is_worst_play && most >= cap))
}

/// The payouts if there were no cap, or `None` if those are too large to solve or would say nothing of this game.
pub(super) fn without_cap(
    rules: &Rules,
    criterion: Criterion,
    policy: Option<&dyn Policy>,
    control: &Control,
) -> Result<Option<PayoutStats>> {
    if !may_ignore_cap(rules, criterion.is_worst && policy.is_none()) {
        return Ok(None);
    }
    unless_too_large(recursion::opening_value(&payout_for(rules, criterion, policy), policy, control))
}

pub(super) fn payout_for(rules: &Rules, criterion: Criterion, policy: Option<&dyn Policy>) -> Payout {
    let mut payout = if policy.is_some() { Payout::of(rules) } else { Payout::for_criterion(rules, criterion) };
    payout.criterion = criterion;
    payout
}

/// Whether [`without_cap`] leaves half of the memory limit for work that runs beside it. Listing pots takes less than that.
pub(super) fn leaves_room(rules: &Rules, criterion: Criterion, policy: Option<&dyn Policy>, control: &Control) -> bool {
    let half = &control.with_memory_mb(control.memory_mb / 2);
    !may_ignore_cap(rules, criterion.is_worst && policy.is_none())
        || recursion::bytes::<PayoutStats>(&payout_for(rules, criterion, policy), policy, half).is_ok()
}

/// What solved play gets back for each stake that it really places, and the criterion that gives this play.
pub(super) fn rtp(rules: &Rules, is_worst: bool, control: &Control) -> Result<(f64, Criterion)> {
    rtp_by(rules, is_worst, |criterion| opening_value(&Payout::for_criterion(rules, criterion), None, control))
}

/// Like [`rtp`], with another way to find the value of a criterion.
pub(super) fn rtp_by(
    rules: &Rules,
    is_worst: bool,
    value_of: impl Fn(Criterion) -> Result<f64>,
) -> Result<(f64, Criterion)> {
    let criterion = |unplayed: f64| Criterion { is_worst, unplayed: Some(unplayed) };
    let with_unplayed_at = |unplayed: f64| value_of(criterion(unplayed));
    let mut last = (0.0, with_unplayed_at(0.0)?);
    let mut guess = last.1;
    if !rules.may_offer_nothing() {
        return Ok((guess, criterion(guess)));
    }
    // A streak that ends without a bet must leave the return as it is, so it is worth the return itself.
    // The value is piecewise linear in that, and the secant method finds the fixed point in a few steps.
    for _ in 0..50 {
        let value = with_unplayed_at(guess)?;
        let (gap, last_gap) = (value - guess, last.1 - last.0);
        if gap.abs() <= 1e-14 * value || gap == last_gap {
            break;
        }
        (last, guess) = ((guess, value), guess - gap * (guess - last.0) / (gap - last_gap));
    }
    Ok((guess, criterion(guess)))
}
