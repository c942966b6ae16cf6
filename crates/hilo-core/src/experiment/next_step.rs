//! One thing to try after a run, chosen by what held the agent back.

use crate::game::{Observe, View};
use crate::grade::Grade;
use crate::learn::{Agent, Algorithm, Family, Learning, Model, StepSize};
use crate::value::Value;
use crate::verdict::Baseline;
use crate::words::named_enum;

named_enum! {
    /// What might take an agent further.
    Remedy {
        MendTheBug = "mend-the-bug",
        LookAhead = "look-ahead",
        Explore = "explore",
        StartInScale = "start-in-scale",
        Average = "average",
        IgnoreLaterHands = "ignore-later-hands",
        Practise = "practise",
        PractiseAndAverage = "practise-and-average",
        Count = "count",
        Generalise = "generalise",
        FitAFormula = "fit-a-formula",
    }
}

/// With fewer updates than this for each cell, practice is short, whatever the step size.
const FEW_VISITS: f64 = 20.0;
/// No run of more hands than this is suggested, because it would take minutes.
const MOST_HANDS: f64 = 1e10;
const TABLE_ONLY: [&str; 6] = ["observe", "alpha", "gamma", "epsilon", "initial_q", "trace_decay"];

/// The settings to change in the run that made an agent.
#[derive(Debug, Clone, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NextStep {
    pub why: Remedy,
    /// A value as it is typed, or `None` for the default.
    pub changes: Vec<(&'static str, Option<String>)>,
}

fn step(remedy: Remedy, changes: &[(&'static str, &dyn ToString)]) -> NextStep {
    let changes = changes.iter().map(|(name, value)| (*name, Some(value.to_string()))).collect();
    NextStep { why: remedy, changes }
}

/// `None` if the agent is about as good as it can be, or nothing that is known to help would run.
pub fn next_step(agent: &Agent, grade: &Grade) -> Option<NextStep> {
    let (rules, learning) = (agent.rules(), agent.learning());
    if learning.algorithm == Algorithm::LaggedSarsa {
        return Some(step(Remedy::MendTheBug, &[("algorithm", &Algorithm::Sarsa)]));
    }
    let in_reach = grade.best_for_observation.or(grade.best.filter(Value::is_known));
    let is_near = |best: Value| {
        !best.is_above(grade.agent)
            || best.per_episode - grade.agent.per_episode <= 0.015 * (best.per_episode - grade.random.per_episode)
    };
    if in_reach.is_some_and(is_near) {
        let counting_pays = grade.best.zip(in_reach).is_some_and(|(best, seen)| !is_near(best) && best.is_above(seen));
        return (counting_pays && Baseline::perfect(rules) == Baseline::Counter).then(|| count_cards(agent)).flatten();
    }
    if !rules.has_fixed_length() && learning.gamma < 1.0 {
        return Some(step(Remedy::LookAhead, &[("gamma", &1)]));
    }
    let (Model::Table(table), Family::Table) = (&agent.model, learning.algorithm.family()) else {
        return practise(agent);
    };
    let (cells, visits) = table
        .visits
        .iter()
        .filter(|&&visits| visits > 0)
        .fold((0.0, 0.0), |(cells, sum), &visits| (cells + 1.0, sum + visits as f64));
    if visits <= FEW_VISITS * cells {
        let mut next = practise(agent).or_else(|| generalise(agent))?;
        // With more practice, a fixed step would be the next thing in the way.
        if learning.alpha != StepSize::Average && next.why == Remedy::Practise {
            next.why = Remedy::PractiseAndAverage;
            next.changes.push(("alpha", Some("1/n".into())));
        }
        return Some(next);
    }
    if learning.epsilon.at(0).max(learning.epsilon.at(agent.episodes)) < 0.02 {
        return Some(step(Remedy::Explore, &[("epsilon", &0.3)]));
    }
    let unit = rules.reward_scale();
    if learning.initial_q.abs() > 3.0 * unit {
        return Some(step(Remedy::StartInScale, &[("initial_q", &unit), ("alpha", &"1/n")]));
    }
    match () {
        () if learning.alpha.at(agent.episodes).is_some_and(|alpha| alpha * visits > 10.0 * cells) => {
            Some(step(Remedy::Average, &[("alpha", &"1/n")]))
        }
        () if rules.has_fixed_length() && (learning.gamma > 0.0 || learning.epsilon.at(agent.episodes) < 1.0) => {
            Some(step(Remedy::IgnoreLaterHands, &[("alpha", &"1/n"), ("gamma", &0), ("epsilon", &1)]))
        }
        () => practise(agent),
    }
}

fn practise(agent: &Agent) -> Option<NextStep> {
    let episodes = agent.episodes.max(10_000) * 10;
    let rules = agent.rules();
    let hands = if rules.most_wins() > 0 { 3.0 } else { rules.hands() as f64 };
    let cost = match agent.learning.algorithm.family() {
        Family::Table | Family::Linear => 1.0,
        Family::PolicyGradient => 8.0,
        Family::Network => 50.0,
    };
    (episodes as f64 * hands * cost <= MOST_HANDS).then(|| step(Remedy::Practise, &[("episodes", &episodes)]))
}

/// Suggests counting cards: with a table if each cell would be visited often enough, and otherwise without one.
fn count_cards(agent: &Agent) -> Option<NextStep> {
    let (rules, episodes) = (agent.rules(), agent.episodes.max(100_000));
    let cells = View::new(rules, Observe::Counts).all_states() as f64 * rules.actions().len() as f64;
    let fits = Agent::check(rules, &Learning { observe: Observe::Counts, ..agent.learning.clone() }).is_ok();
    if !fits
        || agent.learning.algorithm.is_policy_gradient()
        || 5.0 * FEW_VISITS * cells > episodes as f64 * rules.hands() as f64
    {
        return generalise(agent);
    }
    let mut next =
        step(Remedy::Count, &[("observe", &Observe::Counts), ("alpha", &"1/n"), ("gamma", &0), ("epsilon", &1)]);
    next.changes.extend((episodes > agent.episodes).then(|| ("episodes", Some(episodes.to_string()))));
    Some(next)
}

/// Suggests a learner that needs no table. In flat play at fixed odds the true values are linear in the shares of the
/// cards left, so least squares learns them better and faster than a network.
fn generalise(agent: &Agent) -> Option<NextStep> {
    let rules = agent.rules();
    let (remedy, algorithm) = match rules.has_fixed_length() && !rules.has_moving_odds() {
        true => (Remedy::FitAFormula, Algorithm::LeastSquares),
        false => (Remedy::Generalise, Algorithm::DeepSarsa),
    };
    let episodes = (5_000_000 / rules.hands() as u64).max(1);
    let episodes = episodes.next_multiple_of(10_u64.pow(episodes.ilog10()));
    Agent::check(rules, &Learning::defaults(algorithm, rules, episodes)).ok()?;
    let mut next = step(remedy, &[("algorithm", &algorithm), ("episodes", &episodes)]);
    next.changes.extend(TABLE_ONLY.map(|name| (name, None)));
    Some(next)
}
