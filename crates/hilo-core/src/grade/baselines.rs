//! What a policy is measured against: chance, the best with its view, and perfect play.

use super::simulate::{Length, simulate};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::exact::{Detail, Solver};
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
        let best = match solver.best_profit() {
            Err(error @ Error::TooLarge(_)) => {
                let bounded = Value::within(solver.best_bounds()?);
                notes.push(
                    bounded.map_or_else(|| say!("note-not-solved", cause = error.message()), |_| say!("note-bounded")),
                );
                let play = |calls| simulate(solver, &calls, None, Length::GRADE, seed);
                solver.best_calls().map(play).transpose()?.map(|played| played.value).or(bounded)
            }
            best => best?.map(|profit| Value::exact(solver.rules, profit)),
        };
        Ok(Self {
            random: value_of(solver, &Random, Length::GRADE, seed)?,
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

/// What a policy earns: exactly where that can be had, else by simulation.
pub(crate) fn value_of(solver: &Solver, policy: &dyn Policy, length: Length, seed: u64) -> Result<Value> {
    match solver.evaluate(policy, Detail::Mean)? {
        Ok(exact) => Ok(Value::exact(solver.rules, exact.profit)),
        Err(_) => Ok(simulate(solver, policy, None, length, seed)?.estimate()),
    }
}

/// What a policy earns, for one point of a learning curve. If it must be simulated, the simulation is short.
pub fn quick_value(rules: &Rules, policy: &dyn Policy, control: &Control) -> Result<Value> {
    value_of(&Solver::new(rules, control), policy, Length::GLANCE, 0)
}
