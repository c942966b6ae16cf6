//! One run of a comparison.

use serde::{Deserialize, Serialize};

use super::history::{CurvePoint, History, Recording, train_recording};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::exact::Solver;
use crate::game::Rules;
use crate::grade::{Length, value_of};
use crate::policy::Exploring;
use crate::settings::Settings;
use crate::value::Value;

const CURVE_POINTS: u64 = 20;

/// One agent's training and grade.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    pub seed: u64,
    /// Played greedily.
    pub agent: Value,
    /// Played with the ε that training ended on. `None` for a network.
    pub exploring: Option<Value>,
    pub curve: Vec<CurvePoint>,
}

/// All that one run needs, in a form that can be sent to another machine.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Job {
    pub(super) rules: serde_json::Value,
    pub(super) settings: serde_json::Map<String, serde_json::Value>,
    /// Names the run in errors.
    pub(super) label: String,
}

impl Job {
    pub fn run(&self, control: &Control) -> Result<Run> {
        self.train_and_grade(control).map_err(|error| match error {
            Error::Diverged(cause) => Error::Diverged(format!("{}: {cause}", self.label)),
            other => other,
        })
    }

    fn train_and_grade(&self, control: &Control) -> Result<Run> {
        let mut settings = Settings::from_rules(&Rules::from_json(&self.rules)?);
        self.settings.iter().try_for_each(|(name, value)| settings.set_json(name, value))?;
        let (mut agent, mut history) = (settings.agent()?, History::default());
        let recording = Recording { curve_points: CURVE_POINTS, ..Recording::default() };
        train_recording(&mut agent, settings.episodes(), recording, &mut history, control)?;

        let (learning, player) = (agent.learning(), agent.player());
        let grade = |epsilon| {
            value_of(&Solver::new(agent.rules(), control), &Exploring { policy: &player, epsilon }, Length::GRADE, 0)
        };
        let exact_end = history.curve.last().map(|point| point.value).filter(|value| value.exact);
        Ok(Run {
            seed: learning.seed,
            agent: exact_end.map_or_else(|| grade(0.0), Ok)?,
            exploring: (!learning.algorithm.is_deep())
                .then(|| grade(learning.epsilon.at(agent.episodes())))
                .transpose()?,
            curve: history.curve,
        })
    }
}
