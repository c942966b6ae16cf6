//! A policy's grade beside chance and perfect play.

use serde::Serialize;

use super::baselines::{Baselines, held_to_bounds};
use super::checked::Checked;
use super::risk::Risk;
use super::simulate::{Length, Simulation, simulate};
use crate::control::Control;
use crate::error::Result;
use crate::exact::{Detail, Solver};
use crate::game::Rules;
use crate::learn::{Schedule, check_share};
use crate::messages::{Message, say};
use crate::policy::{Exploring, Policy};
use crate::value::{Proportion, Value};
use crate::verdict::{Baseline, Claim, Rating, Unit};

#[derive(Debug, Clone, Copy, Default)]
pub struct GradeOptions {
    /// Grades the policy as it plays when it picks at random with this chance.
    pub epsilon: f64,
    /// Also plays this many episodes, for the risk.
    pub simulate: Option<u64>,
    /// Fixes the simulated shuffles.
    pub seed: u64,
}

impl GradeOptions {
    /// Refuses what [`grade`] would, for callers with long work to do first.
    pub fn check(&self) -> Result<()> {
        self.simulate.map(Length::exactly).transpose()?;
        check_share("epsilon", Schedule::constant(self.epsilon))
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Grade {
    pub agent: Value,
    pub random: Value,
    /// Perfect play.
    pub best: Option<Value>,
    /// The best policy that sees what the agent sees.
    pub best_for_observation: Option<Value>,
    /// For a policy with memory: the best policy that sees the same, and remembers nothing.
    pub best_without_memory: Option<Value>,
    /// What the agent gives up in an episode, against `best`.
    pub regret: Option<f64>,
    /// What the agent gives up in an episode, against `best_for_observation`.
    pub observation_regret: Option<f64>,
    /// Whether the regrets are differences of exact values.
    pub regret_exact: bool,
    pub simulated: Option<Value>,
    pub risk: Option<Risk>,
    /// With a bankroll: the chance of going bust.
    pub ruin: Option<Proportion>,
    /// With a goal: the chance of reaching it.
    pub goal_reached: Option<Proportion>,
    /// For an agent, where its true Q values are known.
    pub q_star_error: Option<QError>,
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict")]
    pub claims: Vec<Claim>,
    /// Why something is estimated or missing.
    pub notes: Vec<Message>,
}

/// How far Q values are from the true ones for a γ and an ε.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct QError {
    /// The root mean square, weighted by how often each situation comes up.
    pub rms: f64,
    pub gamma: f64,
    pub epsilon: f64,
}

/// One line of a table of who earns what.
#[derive(Debug, Clone)]
pub struct Standing {
    /// The name of the field of [`Grade`] that holds this value.
    pub key: &'static str,
    pub player: Message,
    pub value: Value,
}

impl Grade {
    pub(super) fn of(rules: &Rules, agent: Value, played: Option<Simulation>, baselines: Baselines) -> Self {
        let Baselines { random, best, best_for_observation, notes } = baselines;
        let best = best.map(|best| best.at_least(agent));
        let has_two_sides = agent.bounds.is_none_or(|bounds| bounds.width().is_finite());
        let behind = |best: Option<Value>| {
            best.filter(|best| best.is_known() && has_two_sides)
                .map(|best| best.lead_over(agent.per_episode, agent.exact))
        };
        let mut grade = Self {
            agent,
            random,
            best,
            best_for_observation,
            best_without_memory: None,
            regret: behind(best),
            observation_regret: behind(best_for_observation),
            regret_exact: agent.exact && best.filter(Value::is_known).is_none_or(|best| best.exact),
            simulated: played.as_ref().map(|played| played.value),
            ruin: played.as_ref().and_then(|played| played.ruin),
            goal_reached: played.as_ref().and_then(|played| played.goal),
            risk: played.map(|played| played.risk),
            q_star_error: None,
            claims: Vec::new(),
            notes,
        };
        grade.claims = grade.claims(rules);
        grade
    }

    /// The values that are known, from chance up to perfect play.
    pub fn standings(&self, rules: &Rules) -> Vec<Standing> {
        let players = [
            ("random", Baseline::chance(rules).label(), Some(self.random)),
            ("agent", say!("player-agent"), Some(self.agent)),
            ("best_for_observation", Baseline::SameView.label(), self.best_for_observation),
            ("best", Baseline::perfect(rules).label(), self.best),
        ];
        players.into_iter().filter_map(|(key, player, value)| Some(Standing { key, player, value: value? })).collect()
    }

    fn claims(&self, rules: &Rules) -> Vec<Claim> {
        let Self { agent, random, best, best_for_observation: in_reach, .. } = *self;
        let share = |best: Value| (agent.per_episode - random.per_episode) / (best.per_episode - random.per_episode);
        let rating = match in_reach.or(best.filter(Value::is_known)).map(share) {
            _ if random.is_above(agent) => Rating::Worse,
            _ if !agent.is_above(random) && agent.exact && random.exact => Rating::NoBetter,
            _ if !agent.is_above(random) => Rating::Unclear,
            Some(share) if share > 0.6 => Rating::FarBetter,
            Some(share) if share < 0.25 => Rating::LittleBetter,
            _ => Rating::Better,
        };
        let (unit, chance) = (Unit::of(rules), Baseline::chance(rules));
        let is_short = in_reach.is_some_and(|best| best.is_above(agent));
        let mut claims = vec![Claim::AgentEarns { agent, unit, rating, chance, random, in_reach, is_short }];
        let beyond = best.filter(|best| in_reach.is_none_or(|seen| best.is_above(seen)));
        claims.extend(beyond.map(|value| Claim::PerfectEarns { player: Baseline::perfect(rules), value }));
        claims.extend(self.ruin.map(|ruin| Claim::GoesBust { chance: ruin.chance, exact: ruin.exact }));
        claims
    }
}

/// Grades a policy exactly, or by simulation where the solver cannot, and then says so.
pub fn grade(rules: &Rules, policy: &dyn Policy, options: GradeOptions, control: &Control) -> Result<Grade> {
    options.check()?;
    rules.check_observe(policy.observe())?;
    let asked_for = options.simulate.map(Length::exactly).transpose()?;
    let checked = Checked::new(rules, policy);
    let policy = &Exploring { policy: &checked, epsilon: options.epsilon };
    let solver = Solver::new(rules, control);
    let mut baselines = Baselines::of(&solver, policy.observe(), options.seed)?;
    let notes = &mut baselines.notes;
    let play = |exact, length| simulate(&solver, policy, exact, length, options.seed);
    // A bankroll is always played too, to show how its results scatter.
    let asked_for = asked_for.or(rules.bankroll().map(|_| Length::GRADE));
    let detail = if asked_for.is_some() { Detail::Risk } else { Detail::Mean };
    let (agent, played) = match solver.evaluate(policy, detail)? {
        Ok(exact) => {
            (Value::exact(rules, exact.profit), asked_for.map(|length| play(Some(exact), length)).transpose()?)
        }
        Err(unsolved) => {
            let played = play(None, asked_for.unwrap_or(Length::GRADE))?;
            let (value, cause) = (held_to_bounds(&solver, policy, unsolved, played.estimate())?, unsolved.cause());
            notes.extend(value.bounds.map(|_| say!("note-agent-bounded", cause)));
            notes.extend(value.std_error.map(|_| say!("note-simulated", cause, episodes = played.risk.episodes)));
            (value, Some(played))
        }
    };
    checked.confirm()?;
    if agent.bounds.is_none() && played.as_ref().is_some_and(|played| played.risk.misses_rare_results) {
        notes.push(say!("note-rare-results"));
    }
    Ok(Grade::of(rules, agent, played, baselines))
}
