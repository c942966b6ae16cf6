//! What a policy is measured against: chance, the best with its view, and perfect play.

use super::simulate::{Length, simulate};
use crate::control::Control;
use crate::error::{Error, Result, unless_too_large};
use crate::exact::{Detail, Play, Share, Solver, StreakSolver, Unsolved};
use crate::game::{Observe, Rules};
use crate::messages::{Message, say};
use crate::policy::{Policy, Random};
use crate::value::Value;

/// These values depend on the game and the observation alone.
#[derive(Debug, Clone)]
pub(crate) struct Baselines {
    pub random: Value,
    pub best: Option<Value>,
    pub best_for_observation: Option<Value>,
    pub notes: Vec<Message>,
}

impl Baselines {
    pub fn of(solver: &Solver, observe: Observe, seed: u64) -> Result<Self> {
        let mut notes = Vec::new();
        let best = match best_value(solver) {
            Err(error @ Error::TooLarge(_)) => {
                notes.push(say!("note-not-solved", cause = error.message()));
                let play = |calls| simulate(solver, &calls, None, Length::GRADE, seed);
                solver.best_calls().map(play).transpose()?.map(|played| played.value)
            }
            best => best?,
        };
        notes.extend(best.and_then(|best| best.bounds).map(|_| say!("note-bounded")));
        Ok(Self {
            random: value_of(solver, &Random, seed)?,
            best,
            best_for_observation: best_for_observation(solver, observe, best)?,
            notes,
        })
    }
}

/// The best value for one observation, given that of perfect play.
pub(crate) fn best_for_observation(solver: &Solver, observe: Observe, best: Option<Value>) -> Result<Option<Value>> {
    match best {
        Some(Value { bounds: Some(_), .. }) => Ok(None),
        // Only flat play is ever simulated in place of being solved, and there counts are all that perfect play needs.
        Some(best) if !best.exact && observe == Observe::Counts => Ok(Some(best)),
        _ => {
            let profit = solver.best_seeing(observe, best.map(|best| best.per_episode))?;
            Ok(profit.map(|profit| Value::exact(solver.rules, profit)))
        }
    }
}

/// What perfect play earns. Only a streak that is too large gets bounds, and any other game is refused.
pub(crate) fn best_value(solver: &Solver) -> Result<Option<Value>> {
    match solver.streak() {
        Some(streak) => Ok(Value::proven(solver.rules, streak.proven_profit(Play::Best)?)),
        None => Ok(solver.best_profit()?.map(|profit| Value::exact(solver.rules, profit))),
    }
}

/// What a policy earns: exactly where that can be had, and else by bounds or by simulation.
pub(crate) fn value_of(solver: &Solver, policy: &dyn Policy, seed: u64) -> Result<Value> {
    match solver.evaluate(policy, Detail::Mean)? {
        Ok(exact) => Ok(Value::exact(solver.rules, exact.profit)),
        Err(unsolved) => {
            let estimate = simulate(solver, policy, None, Length::GRADE, seed)?.estimate();
            held_to_bounds(solver, policy, unsolved, estimate)
        }
    }
}

/// The bounds on a policy's profit if they say more than its estimate does, and else the estimate, moved within them.
pub(super) fn held_to_bounds(solver: &Solver, policy: &dyn Policy, cause: Unsolved, estimate: Value) -> Result<Value> {
    let (rules, control) = (solver.rules, &Share::Small.of(solver.control));
    let is_bounded = cause == Unsolved::TooLarge && solver.streak().is_some();
    let proven =
        is_bounded.then(|| unless_too_large(StreakSolver { rules, control }.proven_profit(Play::Following(policy))));
    let Some(bounds) = proven.transpose()?.flatten() else { return Ok(estimate) };
    // An error that is larger than the stake leaves an estimate saying nothing.
    let says_more = bounds.beats(estimate.std_error) || estimate.std_error > Some(rules.stakes()[0]);
    let held = Value { per_episode: bounds.nearest(estimate.per_episode), ..estimate };
    Ok(Value::proven(rules, bounds).filter(|_| says_more).unwrap_or(held))
}

/// What a policy earns, for one point of a learning curve. If it must be simulated, the simulation is short.
pub fn quick_value(rules: &Rules, policy: &dyn Policy, control: &Control) -> Result<Value> {
    let solver = Solver::new(rules, control);
    match solver.evaluate(policy, Detail::Mean)? {
        Ok(exact) => Ok(Value::exact(rules, exact.profit)),
        Err(_) => Ok(simulate(&solver, policy, None, Length::GLANCE, 0)?.estimate()),
    }
}
