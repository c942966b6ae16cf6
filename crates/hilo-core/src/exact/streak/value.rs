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
        return Ok(recursion::values(payout, policy, None, control)?[0]);
    }
    let stats = match (if is_running { None } else { below_cap(rules, *criterion, policy, control)? }, policy) {
        (Some(stats), _) => stats,
        (None, Some(policy)) => ForwardPass::new(rules, *criterion, &following(policy), control).through()?.stats,
        (None, None) => return Ok(Capped::solve(rules, None, *criterion, control)?.opening_value()),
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
    let stats = recursion::values(&Payout::for_play(rules, criterion, policy), policy, None, control);
    unless_too_large(stats.map(|stats| stats[0]))
}
