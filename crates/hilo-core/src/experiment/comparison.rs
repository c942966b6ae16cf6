//! Ranks groups of runs, and says which can be told apart.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::job::{Run, Setup};
use super::plan::Plan;
use super::vary::{Labels, describe};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::exact::Solver;
use crate::game::{Observe, Rules};
use crate::grade::Yardsticks;
use crate::stats;
use crate::value::Value;
use crate::verdict::{Claim, Unit, sentences};
use crate::words::signed;

/// The mean of a group's curves at one point.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CurveMean {
    pub episodes: u64,
    pub mean: f64,
    pub ci95: Option<[f64; 2]>,
}

/// How far one group is behind another, seed by seed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Difference {
    pub mean: f64,
    pub ci95: [f64; 2],
    /// Whether the interval leaves out zero.
    pub is_clear: bool,
}

/// The runs of one combination.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// The varied settings.
    pub settings: Map<String, Json>,
    /// The same in words.
    pub label: String,
    pub runs: Vec<Run>,
    /// Of the runs' `agent.per_episode`.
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
    pub curve: Vec<CurveMean>,
    /// `None` for the first group, and with one seed.
    pub behind_first: Option<Difference>,
    pub behind_previous: Option<Difference>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// Best first.
    pub groups: Vec<Group>,
    pub runs_planned: usize,
    pub runs_done: usize,
    /// Whether the groups play different games, each with its own optimum.
    pub rules_vary: bool,
    /// The rules and the learning settings that all groups share.
    pub rules: Map<String, Json>,
    pub settings: Map<String, Json>,
    pub verdict: String,
    /// The verdict as data.
    #[serde(default)]
    pub claims: Vec<Claim>,
}

impl Plan {
    /// Sums up the runs, which are in the order of their numbers. If the solver is interrupted, the
    /// optima are left out and the runs are kept.
    pub fn summarise(&self, runs: &[Option<Run>], control: &Control) -> Result<Comparison> {
        let mut solved: Vec<(&Rules, Observe, Yardsticks)> = Vec::new();
        let mut groups = Vec::new();
        for (number, (labels, Setup { rules, learning, .. })) in self.setups.iter().enumerate() {
            let own: Vec<Run> = runs.iter().skip(number).step_by(self.setups.len()).flatten().cloned().collect();
            if own.is_empty() {
                continue;
            }
            let is_this_game = |known: &&(&Rules, Observe, Yardsticks)| known.0 == rules && known.1 == learning.observe;
            if !solved.iter().any(|known| is_this_game(&known)) {
                match Yardsticks::of(&Solver::new(rules, control), learning.observe, 0) {
                    Err(Error::Interrupted) => {}
                    yardsticks => solved.push((rules, learning.observe, yardsticks?)),
                }
            }
            groups.push(Group::of(labels, own, solved.iter().find(is_this_game).map(|known| &known.2)));
        }
        groups.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        for rank in 1..groups.len() {
            groups[rank].behind_first = Difference::between(&groups[0], &groups[rank]);
            groups[rank].behind_previous = Difference::between(&groups[rank - 1], &groups[rank]);
        }
        let first = &self.setups[0].1.rules;
        let rules_vary = self.setups.iter().any(|(_, setup)| setup.rules != *first);
        let has_one_unit = self.setups.iter().all(|(_, setup)| Unit::of(&setup.rules) == Unit::of(first));
        let claims = claims(&groups, if has_one_unit { Unit::of(first) } else { Unit::Episode });
        Ok(Comparison {
            runs_planned: self.run_count(),
            runs_done: runs.iter().flatten().count(),
            rules_vary,
            rules: self.shared(|setup| setup.rules.to_resolved_json()),
            settings: self.shared(|setup| setup.learning.to_json(setup.episodes)),
            verdict: sentences(&claims),
            claims,
            groups,
        })
    }

    fn shared(&self, settings_of: impl Fn(&Setup) -> Json) -> Map<String, Json> {
        let mut shared = settings_of(&self.setups[0].1).as_object().cloned().unwrap_or_default();
        for other in self.setups.iter().map(|(_, setup)| settings_of(setup)) {
            shared.retain(|name, value| other[name] == *value);
        }
        shared
    }
}

impl Group {
    fn of(labels: &Labels, runs: Vec<Run>, yardsticks: Option<&Yardsticks>) -> Self {
        let values: Vec<f64> = runs.iter().map(|run| run.agent.per_episode).collect();
        let mean = stats::mean(&values);
        let exploring: Option<Vec<f64>> = runs.iter().map(|run| Some(run.exploring?.per_episode)).collect();
        let curve = runs[0].curve.iter().enumerate().map(|(index, point)| {
            let values: Vec<f64> =
                runs.iter().filter_map(|run| Some(run.curve.get(index)?.value.per_episode)).collect();
            CurveMean { episodes: point.episodes, mean: stats::mean(&values), ci95: stats::interval(&values) }
        });
        let (best, best_for_observation) =
            yardsticks.map_or((None, None), |known| (known.best, known.best_for_observation));
        Self {
            settings: labels.clone(),
            label: if labels.is_empty() { "these settings".into() } else { describe(labels) },
            mean,
            ci95: stats::interval(&values),
            exact: runs.iter().all(|run| run.agent.exact),
            exploring_mean: exploring.as_deref().map(stats::mean),
            random: yardsticks.map(|known| known.random),
            best,
            best_for_observation,
            regret: best.map(|best| best.per_episode - mean),
            observation_regret: best_for_observation.map(|best| best.per_episode - mean),
            curve: curve.collect(),
            behind_first: None,
            behind_previous: None,
            runs,
        }
    }

    /// The mean for people to read, marked if the runs were simulated.
    pub fn shown_mean(&self) -> String {
        format!("{}{}", if self.exact { "" } else { "≈ " }, signed(self.mean))
    }
}

impl Difference {
    /// Runs with one seed met the same shuffles, so their luck largely cancels.
    fn between(ahead: &Group, behind: &Group) -> Option<Self> {
        let by_seed: std::collections::HashMap<u64, f64> =
            ahead.runs.iter().map(|run| (run.seed, run.agent.per_episode)).collect();
        let gaps: Vec<f64> =
            behind.runs.iter().filter_map(|run| Some(by_seed.get(&run.seed)? - run.agent.per_episode)).collect();
        let ci95 = stats::interval(&gaps)?;
        let rounding = 1e-10 * ahead.mean.abs().max(1e-3);
        Some(Self { mean: stats::mean(&gaps), ci95, is_clear: ci95[0] > rounding || ci95[1] < -rounding })
    }
}

fn claims(groups: &[Group], unit: Unit) -> Vec<Claim> {
    let Some(first) = groups.first() else { return vec![Claim::NoRunFinished] };
    let label = (groups.len() > 1).then(|| first.label.clone());
    let leads = Claim::Leads { label, mean: first.mean, exact: first.exact, unit, seeds: first.runs.len() };
    let is_level = |group: &&Group| group.behind_first.as_ref().is_some_and(|gap| !gap.is_clear);
    let level: Vec<String> = groups.iter().filter(is_level).map(|group| group.label.clone()).collect();
    let margin = groups.get(1).map(|second| match &second.behind_first {
        None => Claim::OneSeed,
        Some(gap) if level.is_empty() => Claim::ClearlyAhead { of: second.label.clone(), by: gap.mean },
        Some(_) => Claim::Level { with: level },
    });
    [leads].into_iter().chain(margin).collect()
}
