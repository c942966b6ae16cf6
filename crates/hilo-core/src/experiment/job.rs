//! One run of a comparison.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::history::{CurvePoint, History, Recording, train_recording};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::exact::Solver;
use crate::game::Rules;
use crate::grade::value_of;
use crate::learn::{Agent, Learning};
use crate::messages::say;
use crate::policy::Policy;
use crate::settings::Settings;
use crate::value::Value;

const CURVE_POINTS: u64 = 20;

/// One agent's training and grade.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// The agent's value when it plays greedily.
    pub agent: Value,
    /// Its value when it explores with the ε that training ended on, or by its softmax. It is `None` for a network.
    pub exploring: Option<Value>,
    pub curve: Vec<CurvePoint>,
    /// For a caller's own learner: the best value with the observation that its policy turned out to use.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_for_observation: Option<Value>,
}

/// All that one run needs, in a form that can be sent to another machine.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(into = "SentJob", try_from = "SentJob")]
pub struct Job {
    pub(super) setup: Setup,
    /// Names the run in errors.
    pub(super) label: String,
}

#[derive(Debug, Clone)]
pub(super) struct Setup {
    pub rules: Rules,
    pub learning: Learning,
    pub episodes: u64,
    pub files_read: Vec<PathBuf>,
}

impl Setup {
    pub fn of(settings: &Settings) -> Result<Self> {
        let rules = settings.rules()?;
        let learning = settings.learning(&rules)?;
        Agent::check(&rules, &learning)?;
        Ok(Self { rules, learning, episodes: settings.episodes(), files_read: settings.files_read().to_vec() })
    }
}

/// A job on its way to another process.
#[derive(Serialize, Deserialize)]
struct SentJob {
    rules: Json,
    settings: Map<String, Json>,
    label: String,
}

impl From<Job> for SentJob {
    fn from(Job { setup, label }: Job) -> Self {
        let mut settings = json!(setup.learning).as_object().cloned().unwrap_or_default();
        settings.insert("episodes".into(), setup.episodes.into());
        Self { rules: setup.rules.to_json(), settings, label }
    }
}

impl TryFrom<SentJob> for Job {
    type Error = Error;

    fn try_from(sent: SentJob) -> Result<Self> {
        let mut settings = Settings::from_rules(&Rules::from_json(&sent.rules)?);
        sent.settings.iter().try_for_each(|(name, value)| settings.set_json(name, value))?;
        Ok(Self { setup: Setup::of(&settings)?, label: sent.label })
    }
}

impl Job {
    pub fn run(&self, control: &Control) -> Result<Run> {
        self.train_and_grade(control).map_err(|error| match error {
            Error::Diverged(cause) => Error::Diverged(say!("within", place = self.label, cause)),
            other => other,
        })
    }

    fn train_and_grade(&self, control: &Control) -> Result<Run> {
        let (mut agent, mut history) = (Agent::new(&self.setup.rules, &self.setup.learning)?, History::default());
        let recording = Recording { curve_points: CURVE_POINTS, ..Recording::default() };
        train_recording(&mut agent, self.setup.episodes, recording, &mut history, control, &mut |_| {})?;

        let (learning, player) = (agent.learning(), agent.player());
        let grade = |policy: &dyn Policy| value_of(&Solver::new(agent.rules(), control), policy, 0);
        let exact_end = history.curve.last().map(|point| point.value).filter(|value| value.exact);
        Ok(Run {
            seed: learning.seed,
            agent: exact_end.map_or_else(|| grade(&player), Ok)?,
            exploring: (!learning.algorithm.is_deep()).then(|| player.exploring(grade)).transpose()?,
            curve: history.curve,
            best_for_observation: None,
        })
    }
}
