//! The recursion that leaves the pot out of the state, and so knows no cap. This is where the kind of shoe picks its
//! method.

use super::finite::{self, Induction};
use super::infinite::{self, ValueTable};
use super::payout::{DecisionPoint, Payout, SolvedPolicy};
use crate::control::Control;
use crate::error::Result;
use crate::exact::state_value::StateValue;
use crate::game::{Position, Rules};
use crate::policy::Policy;

/// The memory that [`values`] takes for an episode. Work past the limit is refused.
pub(super) fn bytes<V>(rules: &Rules, policy: Option<&dyn Policy>, control: &Control) -> Result<u64> {
    let payout = &Payout::for_play(rules, Default::default(), policy);
    let values = match payout.rules.is_infinite() {
        true => infinite::states::<V>(payout, payout.rules.hands(), control)?,
        false => Induction::new(payout, policy, None, usize::MAX, control)?.room::<V>()?,
    };
    Ok(size_of::<V>() as u64 * values as u64)
}

/// The value of each action in a position, or else the one value of a whole episode. Play follows a policy, or else
/// the payout's criterion.
pub(super) fn values<V: StateValue>(
    payout: &Payout,
    policy: Option<&dyn Policy>,
    from: Option<&Position>,
    control: &Control,
) -> Result<Vec<V>> {
    if !payout.rules.is_infinite() {
        return Induction::new(payout, policy, from, usize::MAX, control)?.values(from, Default::default());
    }
    let solved = ValueTable::solve(payout, from, policy, control)?;
    Ok(from.map_or_else(
        || vec![solved.opening_value()],
        |from| payout.values(&DecisionPoint::at(from), &solved.ahead_of(from)),
    ))
}

/// The value before the first card is shown under the payout's criterion, and the action that this play takes in any position.
pub(super) fn solved_play<'a, V: StateValue>(payout: &'a Payout, control: &Control) -> Result<(V, SolvedPolicy<'a>)> {
    if !payout.rules.is_infinite() {
        return finite::solved_play(payout, control);
    }
    let solved = ValueTable::<V>::solve(payout, None, None, control)?;
    let (value, means) = (solved.opening_value(), solved.into_means());
    let choice = move |position: &Position| {
        let (hand, ahead) = (DecisionPoint::at(position), means.ahead_of(position));
        hand.choice(&payout.rules, payout.criterion, |action| payout.value(&hand, action, &ahead))
    };
    Ok((value, Box::new(choice)))
}
