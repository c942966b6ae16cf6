//! The recursion that leaves the pot out of the state, and so knows no cap. This is where the kind of shoe picks its
//! method.

use super::finite;
use super::infinite::{self, Deck, ValueTable};
use super::payout::{Ahead, DecisionPoint, Payout, SolvedPolicy};
use crate::control::Control;
use crate::error::Result;
use crate::exact::state_value::StateValue;
use crate::game::Position;
use crate::policy::Policy;

/// The memory that [`opening_value`] takes. Work past the limit is refused.
pub(super) fn bytes<V>(payout: &Payout, policy: Option<&dyn Policy>, control: &Control) -> Result<u64> {
    let values = match payout.rules.is_infinite() {
        true => infinite::states::<V>(payout, payout.rules.hands(), control)?,
        false => finite::values_held::<V>(payout, policy, control)?,
    };
    Ok(size_of::<V>() as u64 * values as u64)
}

/// The value before the first card is shown, under a policy or else under the payout's criterion.
pub(super) fn opening_value<V: StateValue>(
    payout: &Payout,
    policy: Option<&dyn Policy>,
    control: &Control,
) -> Result<V> {
    match payout.rules.is_infinite() {
        true => Ok(ValueTable::solve(payout, policy, control)?.opening_value()),
        false => finite::opening_value(payout, policy, control),
    }
}

/// What lies ahead of one position under the payout's criterion.
pub(super) fn ahead(payout: &Payout, position: &Position, control: &Control) -> Result<Ahead> {
    match payout.rules.is_infinite() {
        true => ahead_with_replacement(payout, position, control),
        false => finite::ahead(payout, position, control),
    }
}

/// What would lie ahead of a position if each card were put back after it is drawn.
pub(super) fn ahead_with_replacement(payout: &Payout, position: &Position, control: &Control) -> Result<Ahead> {
    Ok(ValueTable::solve_with(payout, Deck::of(&position.undealt), position.hands_left, None, control)?
        .ahead_of(position))
}

/// The value before the first card is shown under the payout's criterion, and the action that this play takes in any position.
pub(super) fn solved_play<'a, V: StateValue>(payout: &'a Payout, control: &Control) -> Result<(V, SolvedPolicy<'a>)> {
    if !payout.rules.is_infinite() {
        return finite::solved_play(payout, control);
    }
    let solved = ValueTable::<V>::solve(payout, None, control)?;
    let (value, means) = (solved.opening_value(), solved.into_means());
    let choice = move |position: &Position| {
        let (hand, ahead) = (DecisionPoint::at(position), means.ahead_of(position));
        hand.choice(&payout.rules, payout.criterion, |action| payout.value(&hand, action, &ahead))
    };
    Ok((value, Box::new(choice)))
}
