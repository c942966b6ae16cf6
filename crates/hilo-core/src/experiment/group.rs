//! The runs of one combination of settings, summed up.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::history::CurvePoint;
use super::job::Run;
use super::vary::{Labels, describe};
use crate::game::Rules;
use crate::grade::Baselines;
use crate::messages::{Message, say};
use crate::stats;
use crate::value::Value;

/// The mean of a group's curves at one point.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CurveMean {
    pub episodes: u64,
    pub mean: f64,
    pub ci95: Option<[f64; 2]>,
    pub exploring: Option<f64>,
    pub earned: Option<f64>,
}

/// How far one group is behind another, seed by seed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Difference {
    pub mean: f64,
    pub ci95: [f64; 2],
    /// Whether the interval leaves out zero.
    pub is_clear: bool,
}

/// The runs of one combination.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Group {
    /// The varied settings.
    pub settings: Map<String, Json>,
    /// The settings that were not varied and yet differ between groups, as the defaults of learners do.
    pub other_settings: Map<String, Json>,
    /// The same number for groups with the same rules. Only those are set against each other.
    pub game: usize,
    pub runs: Vec<Run>,
    /// The number of runs that failed. A group with any is not ranked.
    #[serde(default)]
    pub failed: usize,
    /// The mean of the runs' `agent.per_episode`.
    pub mean: f64,
    pub ci95: Option<[f64; 2]>,
    /// Whether each run's value is exact.
    pub exact: bool,
    pub exploring_mean: Option<f64>,
    pub random: Option<Value>,
    pub best: Option<Value>,
    pub best_for_observation: Option<Value>,
    pub regret: Option<f64>,
    pub observation_regret: Option<f64>,
    pub per_stake: PerStake,
    pub curve: Vec<CurveMean>,
    /// `None` for the first group of its game, and with one seed.
    pub behind_first: Option<Difference>,
    pub behind_previous: Option<Difference>,
}

/// Profits for each hand and smallest stake, which mean the same in different games. Where episodes differ in
/// length they are for each stake alone.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct PerStake {
    pub mean: f64,
    pub best: Option<f64>,
    pub regret: Option<f64>,
}

/// The mean of some runs' values, its interval, and the error that they share: simulated grades all meet the same
/// shuffles, so more seeds do not shrink it.
fn summed_up(values: impl Iterator<Item = Value>) -> (f64, Option<[f64; 2]>, f64) {
    let (profits, errors): (Vec<f64>, Vec<f64>) =
        values.map(|value| (value.per_episode, value.std_error.unwrap_or(0.0))).unzip();
    (stats::mean(&profits), stats::interval(&profits, stats::mean(&errors)), stats::mean(&errors))
}

impl Group {
    pub(super) fn of(labels: &Labels, rules: &Rules, runs: Vec<Run>, baselines: Option<&Baselines>) -> Self {
        let (mean, ci95, _) = summed_up(runs.iter().map(|run| run.agent));
        let exploring: Option<Vec<f64>> = runs.iter().map(|run| Some(run.exploring?.per_episode)).collect();
        let curve = runs[0].curve.iter().map(|&CurvePoint { episodes, .. }| {
            let points = runs.iter().filter_map(|run| run.curve.iter().find(|point| point.episodes == episodes));
            let (mean, ci95, _) = summed_up(points.clone().map(|point| point.value));
            let mean_of = |figure: fn(&CurvePoint) -> Option<f64>| {
                points.clone().map(figure).collect::<Option<Vec<f64>>>().as_deref().map(stats::mean)
            };
            let (exploring, earned) = (mean_of(|point| point.exploring), mean_of(|point| point.earned));
            CurveMean { episodes, mean, ci95, exploring, earned }
        });
        let (best, best_for_observation) =
            baselines.map_or((None, None), |known| (known.best, known.best_for_observation));
        let exact = runs.iter().all(|run| run.agent.exact);
        let known_best = best.filter(Value::is_known);
        let regret = known_best.map(|best| best.lead_over(mean, exact));
        let staked = rules.stakes()[0] * if rules.has_fixed_length() { rules.hands() as f64 } else { 1.0 };
        let share = |amount: f64| amount / staked;
        Self {
            settings: labels.clone(),
            other_settings: Map::new(),
            game: 0,
            failed: 0,
            mean,
            ci95,
            exact,
            exploring_mean: exploring.as_deref().map(stats::mean),
            random: baselines.map(|known| known.random),
            best,
            best_for_observation,
            regret,
            observation_regret: best_for_observation.map(|best| best.lead_over(mean, exact)),
            per_stake: PerStake {
                mean: share(mean),
                best: known_best.map(|best| share(best.per_episode)),
                regret: regret.map(share),
            },
            curve: curve.collect(),
            behind_first: None,
            behind_previous: None,
            runs,
        }
    }

    /// The varied settings in words.
    pub fn label(&self) -> Message {
        if self.settings.is_empty() { say!("these-settings") } else { Message::verbatim(describe(&self.settings)) }
    }
}

impl Difference {
    /// Runs with one seed met the same shuffles, so their luck largely cancels.
    pub(super) fn between(ahead: &Group, behind: &Group) -> Option<Self> {
        let by_seed: std::collections::HashMap<u64, f64> =
            ahead.runs.iter().map(|run| (run.seed, run.agent.per_episode)).collect();
        let gaps: Vec<f64> =
            behind.runs.iter().filter_map(|run| Some(by_seed.get(&run.seed)? - run.agent.per_episode)).collect();
        let error = |group: &Group| summed_up(group.runs.iter().map(|run| run.agent)).2;
        let ci95 = stats::interval(&gaps, error(ahead).hypot(error(behind)))?;
        let rounding = 1e-10 * ahead.mean.abs().max(1e-3);
        Some(Self { mean: stats::mean(&gaps), ci95, is_clear: ci95[0] > rounding || ci95[1] < -rounding })
    }
}
