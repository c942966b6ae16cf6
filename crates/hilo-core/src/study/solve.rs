//! The optimum of a game, and the policy that reaches it.

use serde::Serialize;
use serde_json::Map;

use super::simulate::{Length, Proportion, simulate};
use super::value::{exact_value, perfect_play, value};
use super::vary::{Variation, combinations};
use super::{Value, verdict};
use crate::control::Control;
use crate::error::{Result, refuse, require, unless_too_large};
use crate::exact::endless::Endless;
use crate::exact::{Payout, flat};
use crate::game::{Mode, Observe, Rules, Situation};
use crate::learn::{Agent, Algorithm, Learning, Model};
use crate::policy::Random;
use crate::settings::Settings;

/// The best that can be earned with each observation.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ByObservation {
    pub card: Option<Value>,
    pub remaining: Option<Value>,
    pub counts: Option<Value>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Picking evenly among the allowed actions.
    pub random: Value,
    /// Perfect play. Not known with a bankroll.
    pub best: Option<Value>,
    pub by_observation: ByObservation,
    /// With a bankroll: what the call with the highest expected profit on every hand earns.
    pub best_calls: Option<Value>,
    /// With a bankroll: how often those calls go bust.
    pub ruin: Option<Proportion>,
    pub verdict: String,
}

/// Solves a game, or refuses at once with [`Error::TooLarge`](crate::Error::TooLarge).
pub fn solve(rules: &Rules, control: &Control) -> Result<Solution> {
    let best = rules.bankroll().is_none().then(|| perfect_play(rules, control)).transpose()?;
    let counter =
        rules.bankroll().map(|_| simulate(rules, &flat::Counter(rules), Length::GRADE, 0, control)).transpose()?;
    let seeing = |observe| best_for_observation(rules, observe, best, control);
    let mut solution = Solution {
        random: value(rules, &Random, Length::GRADE, 0, control)?,
        best,
        by_observation: ByObservation {
            card: seeing(Observe::Card)?,
            remaining: seeing(Observe::Remaining)?,
            counts: seeing(Observe::Counts)?,
        },
        best_calls: counter.as_ref().map(|counter| counter.value),
        ruin: counter.and_then(|counter| counter.ruin),
        verdict: String::new(),
    };
    solution.verdict = verdict::of_solution(rules, &solution);
    Ok(solution)
}

/// The best value for one observation, given that of perfect play.
pub(super) fn best_for_observation(
    rules: &Rules,
    observe: Observe,
    best: Option<Value>,
    control: &Control,
) -> Result<Option<Value>> {
    if rules.has_fixed_length() {
        return match observe {
            Observe::Counts => Ok(best),
            _ => Ok(Some(Value::exact(rules, flat::best(rules, observe, control)?))),
        };
    }
    let Some(best) = best.filter(|_| rules.mode() == Mode::Streak && rules.is_infinite()) else { return Ok(None) };
    if observe == Observe::Remaining {
        return Ok(Some(best));
    }
    // Without the hands left in view, the optimum is known only where the end of the deal does not matter.
    let Some(agent) = unless_too_large(solved_agent(rules, observe, control))? else { return Ok(None) };
    let tolerance = 1e-10 * (best.per_episode.abs() + rules.stakes()[0]);
    let reached = exact_value(rules, &agent.player(), control)?;
    Ok(reached.filter(|reached| best.per_episode - reached.per_episode <= tolerance).map(|_| best))
}

/// The best policy for an observation, as an agent whose Q values are the exact expected profits.
/// By default it observes all that perfect play needs.
pub fn best_agent(rules: &Rules, observe: impl Into<Option<Observe>>, control: &Control) -> Result<Agent> {
    let observe =
        observe.into().unwrap_or(if rules.mode() == Mode::Flat { Observe::Counts } else { Observe::Remaining });
    require!(
        rules.bankroll().is_none(),
        "the best policy with a bankroll is not known. Save the best policy without it, and lay the bankroll over that with `hilo eval`."
    );
    if rules.mode() == Mode::Streak {
        require!(
            rules.is_infinite(),
            "perfect play in a streak on a finite shoe needs every card in view, which no agent has. Set decks to infinite, or use `hilo advise`."
        );
        let best = perfect_play(rules, control)?;
        if best_for_observation(rules, observe, Some(best), control)?.is_none() {
            refuse!(
                "in this streak the best call depends on the hands left, which observe {observe} hides. Use observe remaining."
            );
        }
    }
    solved_agent(rules, observe, control)
}

fn solved_agent(rules: &Rules, observe: Observe, control: &Control) -> Result<Agent> {
    let gamma = if rules.has_fixed_length() { 0.0 } else { 1.0 };
    let learning = Learning { observe, gamma, initial_q: 0.0, ..Learning::defaults(Algorithm::Sarsa, rules, 0) };
    let mut agent = Agent { is_solved: true, ..Agent::new(rules, &learning)? };
    let Agent { view, model: Model::Table(table), .. } = &mut agent else { return Ok(agent) };
    let mut write = |situation: &Situation, values: &[f64]| {
        // Equal bests must be equal to the bit, or play would not share between them.
        let (best, highest) = (situation.allowed.nearly_best(values), situation.allowed.highest(values));
        for action in situation.allowed.iter() {
            table.values[view.state(situation) * table.actions + action] =
                if best.contains(action) { highest } else { values[action] };
        }
    };
    if rules.has_fixed_length() {
        flat::Enumeration::new(rules, observe, control)?.visit(|cases| {
            cases.situations.iter().for_each(|situation| write(situation, &flat::action_values(rules, situation)));
            Ok(())
        })?;
    } else {
        // Where the hands left are out of view, the earliest moment is written last and stands.
        let payout = Payout::of(rules);
        let perfect = Endless::solve(&payout, None, control)?;
        for left in 1..=rules.hands() {
            for row in perfect.situations(left).chunks(rules.levels()) {
                for (situation, ahead) in row.iter().zip(perfect.ahead(left, row[0].wins)) {
                    write(situation, &payout.gains(situation, &ahead));
                }
            }
        }
    }
    Ok(agent)
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SweepRow {
    pub settings: Map<String, serde_json::Value>,
    #[serde(flatten)]
    pub solution: Solution,
}

/// How the optimum moves with the rules.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    pub rows: Vec<SweepRow>,
}

/// Solves every combination of the variations. All are checked before the first is solved.
pub fn solve_each(settings: &Settings, variations: &[Variation], control: &Control) -> Result<Sweep> {
    if let Some(name) =
        variations.iter().map(Variation::name).find(|name| Settings::RULES.iter().all(|rule| rule.name != *name))
    {
        refuse!("{name} is no rule, so the optimum does not move with it. Vary it with `hilo compare`.");
    }
    let games = combinations(settings, variations, |settings| {
        let rules = settings.rules()?;
        // A solve that is stopped at once has still checked its size.
        let stopped = Control::new(&|_| false).with_memory_mb(control.memory_mb);
        match perfect_play(&rules.without_bankroll(), &stopped) {
            Err(error @ crate::Error::TooLarge(_)) if rules.bankroll().is_none() => Err(error),
            _ => Ok(rules),
        }
    })?;
    let total = games.len() as u64;
    let row = |(done, (settings, rules)): (usize, (_, Rules))| {
        control.check("solving", done as u64, total)?;
        let solution = control.as_part_of("solving", || done as u64, total, |control| solve(&rules, control))?;
        Ok(SweepRow { settings, solution })
    };
    Ok(Sweep { rows: games.into_iter().enumerate().map(row).collect::<Result<_>>()? })
}
