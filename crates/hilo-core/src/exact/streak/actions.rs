//! The money that each action adds to the pot if perfect play follows: exact, or else estimated within bounds.

use super::bounds::{BOUND_PARTS, by_game_without_cap};
use super::capped::Capped;
use super::forward::only;
use super::payout::{Ahead, DecisionPoint, Payout, Pays};
use super::pot_grid::{PotGrid, Side};
use super::{horizon, recursion};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Error, Result, unless_too_large};
use crate::exact::backend::{ActionValues, ByAction};
use crate::exact::state_value::Criterion;
use crate::game::Position;

/// A grid that only gives an estimate gets the memory limit divided by this, if that is enough.
const GRID_PARTS: u64 = 4;

pub(super) fn values(position: &Position, control: &Control) -> Result<ActionValues> {
    if let Some(profits) = exact(position, control)? {
        return Ok(ActionValues::exact(profits));
    }
    let (rules, payout) = (&position.rules, Payout::for_perfect_play(&position.rules));
    let money = rules.reward_scale() * rules.money_per_reward(position.situation.pot);
    let gain = |value: f64| (value - payout.cash(position.situation.wins)) * money;
    if let Some(values) = horizon::values(&payout, position, gain, control)? {
        return Ok(values);
    }
    if rules.cap().is_some() && rules.is_infinite() {
        let sides = crate::threads::map(2, |side| on_grid(position, [Side::Lower, Side::Upper][side], control));
        if let Some(sides) = unless_too_large(sides)? {
            return Ok(ActionValues::between(sides[0], sides[1]));
        }
    }
    let open = rules.cap().map(|_| without_cap(position, control)).transpose()?.flatten();
    let up_to_cap = (rules.cap().unwrap_or(f64::INFINITY) - position.situation.pot) * rules.stakes()[0];
    let quickly = control.with_memory_mb(control.memory_mb.div_ceil(GRID_PARTS));
    let estimates = match rules.cap() {
        Some(_) => unless_too_large(on_grid(position, Side::Lower, &quickly))?
            .map_or_else(|| on_grid(position, Side::Lower, control), Ok)?,
        None => in_money(&payout, position, &recursion::ahead_with_replacement(&payout, position, control)?),
    };
    let lowest = stopping_early(position, &control.with_memory_mb(control.memory_mb.div_ceil(BOUND_PARTS)))?;
    let bounds = std::array::from_fn(|action| match rules.actions().get(action) {
        Some(_) if rules.cashes_out(action) => Bounds::between(0.0, 0.0),
        _ => Bounds(lowest.map(|lowest| lowest[action]), None)
            .and(by_game_without_cap(open.map(|open| open[action]), up_to_cap)),
    });
    let profits = std::array::from_fn(|action| bounds[action].nearest(estimates[action]));
    Ok(ActionValues { profits, is_exact: false, bounds: Some(bounds) })
}

/// Each action's chance of reaching the limit of wins. Past the memory limit it is refused, unless it `may_estimate`.
pub(super) fn chances(position: &Position, may_estimate: bool, control: &Control) -> Result<ActionValues> {
    let payout = Payout::new(&position.rules, Pays::Limit);
    let chances = |ahead: Ahead| payout.values(&DecisionPoint::at(position), &ahead).map(|chance| chance.min(1.0));
    match recursion::ahead(&payout, position, control) {
        Err(Error::TooLarge(_)) if may_estimate => {}
        ahead => return Ok(ActionValues::exact(chances(ahead?))),
    }
    if let Some(values) = horizon::values(&payout, position, |chance| chance.min(1.0), control)? {
        return Ok(values);
    }
    let profits = chances(recursion::ahead_with_replacement(&payout, position, control)?);
    Ok(ActionValues { profits, is_exact: false, bounds: None })
}

/// `None` past the memory limit.
pub(super) fn exact(position: &Position, control: &Control) -> Result<Option<ByAction>> {
    if position.rules.cap().is_none() {
        return without_cap(position, control);
    }
    let solved = Capped::solve(&position.rules, only(position), position.hands_left, Criterion::default(), control);
    Ok(unless_too_large(solved)?.map(|solved| gains(position, |action| solved.value(position, action))))
}

fn without_cap(position: &Position, control: &Control) -> Result<Option<ByAction>> {
    let payout = Payout::for_perfect_play(&position.rules);
    Ok(unless_too_large(recursion::ahead(&payout, position, control))?.map(|ahead| in_money(&payout, position, &ahead)))
}

/// The values for a player who stops after as many more wins as can be solved. Perfect play gets at least these.
fn stopping_early(position: &Position, control: &Control) -> Result<Option<ByAction>> {
    let (rules, mut found) = (&position.rules, None);
    for wins in position.situation.wins + 1..rules.most_wins() {
        let shorter = rules.stopping_at(wins, rules.spec().skip || rules.max_skips().is_some())?;
        let is_alike = shorter.actions() == rules.actions();
        let values = is_alike.then(|| exact(&Position { rules: shorter, ..position.clone() }, control)).transpose()?;
        match values {
            Some(None) => break,
            values => found = values.flatten(),
        }
    }
    Ok(found)
}

fn on_grid(position: &Position, side: Side, control: &Control) -> Result<ByAction> {
    let grid = PotGrid::solve(&position.rules, Criterion::default(), side, Some(position), control)?;
    Ok(gains(position, |action| grid.value(position, action)))
}

/// `paid` gives what is paid in the end after an action, in stakes.
fn gains(Position { rules, situation, .. }: &Position, paid: impl Fn(usize) -> f64) -> ByAction {
    let mut gains = ByAction::default();
    situation.allowed.iter().for_each(|action| gains[action] = (paid(action) - situation.pot) * rules.stakes()[0]);
    gains
}

fn in_money(payout: &Payout, position: &Position, ahead: &Ahead) -> ByAction {
    payout
        .gains(&DecisionPoint::at(position), ahead)
        .map(|gain| gain * position.rules.money_per_reward(position.situation.pot))
}
