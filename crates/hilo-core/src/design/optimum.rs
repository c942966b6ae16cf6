//! The optimum of a game.

use serde::Serialize;

use crate::control::Control;
use crate::error::Result;
use crate::exact::{Detail, Solver};
use crate::game::{Observe, Rules};
use crate::grade::{Length, best_for_observation, best_value, simulate, value_of};
use crate::messages::{Message, say};
use crate::policy::Random;
use crate::value::{Proportion, Value};
use crate::verdict::{Baseline, Claim, Unit};

/// The best that can be earned with each observation.
#[derive(Debug, Clone, Serialize)]
pub struct ByObservation {
    pub card: Option<Value>,
    pub remaining: Option<Value>,
    pub counts: Option<Value>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Solution {
    /// Picking evenly among the allowed actions.
    pub random: Value,
    /// Perfect play. With a bankroll it is known only on an infinite shoe, and within the budget.
    pub best: Option<Value>,
    pub by_observation: ByObservation,
    /// With a bankroll: what the call with the highest expected profit on every hand earns.
    pub best_calls: Option<Value>,
    /// With a bankroll: how often those calls go bust.
    pub ruin: Option<Proportion>,
    /// With a bankroll: how often perfect play goes bust.
    pub best_ruin: Option<Proportion>,
    /// Why something is estimated.
    pub notes: Vec<Message>,
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict")]
    pub claims: Vec<Claim>,
}

/// Solves a game. One that is too large gets bounds, or if none can be proven is refused with [`crate::Error::TooLarge`].
pub fn solve(rules: &Rules, control: &Control) -> Result<Solution> {
    let solver = Solver::new(rules, control);
    let mut notes = Vec::new();
    let perfect = if solver.streak().is_some() { None } else { solver.best(Detail::Risk)? };
    let best = match solver.streak() {
        Some(_) => best_value(&solver)?,
        None => perfect.map(|perfect| Value::exact(rules, perfect.profit)),
    };
    notes.extend(best.and_then(|best| best.bounds).map(|_| say!("note-bounded")));
    let best_ruin = perfect.and_then(|perfect| perfect.ruin).map(Proportion::exact);
    let mut ending = |calls| match solver.evaluate(&calls, Detail::Risk)? {
        Ok(exact) => Ok((Value::exact(rules, exact.profit), exact.ruin.map(Proportion::exact))),
        Err(unsolved) => {
            notes.extend(rules.is_infinite().then(|| say!("note-solution-simulated", cause = unsolved.cause())));
            simulate(&solver, &calls, None, Length::GRADE, 0).map(|played| (played.estimate(), played.ruin))
        }
    };
    let (best_calls, ruin) =
        solver.best_calls().filter(|_| rules.bankroll().is_some()).map(&mut ending).transpose()?.unzip();
    let ruin = ruin.flatten();
    let seeing = |observe| best_for_observation(&solver, observe, best);
    let by_observation = ByObservation {
        card: seeing(Observe::Card)?,
        remaining: seeing(Observe::Remaining)?,
        counts: seeing(Observe::Counts)?,
    };
    let (unit, chance, random) = (Unit::of(rules), Baseline::chance(rules), value_of(&solver, &Random, 0)?);
    let optimum = best.map(|best| {
        let by_card = by_observation.card.filter(|&card| best.is_above(card));
        Claim::Optimum { best, unit, by_card, chance, random }
    });
    let by_calls = best_calls.zip(ruin).filter(|_| best.is_none()).map(|(value, ruin)| Claim::BestCallsEarn {
        value,
        unit,
        ruin: ruin.chance,
        chance,
        random,
    });
    let claims: Vec<Claim> = optimum
        .into_iter()
        .chain(by_calls)
        .chain(best_ruin.map(|ruin| Claim::PerfectGoesBust { chance: ruin.chance }))
        .chain(Claim::odds_left_out(rules))
        .collect();
    Ok(Solution { random, best, by_observation, best_calls, ruin, best_ruin, notes, claims })
}
