//! New settings for an agent that trains on.

use serde_json::json;

use super::declared::{LearningBuilder, LearningDraft, RulesDraft};
use super::named::Settings;
use super::parse::as_typed;
use crate::error::{Result, refuse};
use crate::learn::Agent;

impl Settings {
    /// The learning settings that cannot change when an agent resumes training.
    pub const FIXED: [&str; 5] = ["algorithm", "observe", "seed", "initial_q", "hidden"];

    /// Gives a saved agent the learning settings that were given, to train on. What made the agent what it
    /// is cannot change.
    pub fn resume(&self, agent: &mut Agent) -> Result<()> {
        let (rules, saved) = (self.rules()?, &agent.learning);
        if let Some(name) = RulesDraft::of(rules.spec()).differences(&RulesDraft::of(agent.rules().spec())).next() {
            refuse!("resume-changes-rules", name);
        }
        if let Some(now) = self.learning.algorithm.filter(|&algorithm| algorithm != saved.algorithm) {
            refuse!("resume-changes-learner", name = "algorithm", now, then = saved.algorithm);
        }
        let mut base = saved.clone();
        base.prolong(&rules, agent.episodes(), self.episodes());
        let learning = LearningBuilder { base: Some(base), ..self.learning.clone() }.build(&rules)?;
        if let Some(name) =
            LearningDraft::of(&learning).differences(&LearningDraft::of(saved)).find(|name| Self::FIXED.contains(name))
        {
            let (now, then) = (&json!(learning)[name], &json!(saved)[name]);
            refuse!("resume-changes-learner", name, now = as_typed(now), then = as_typed(then));
        }
        agent.learning = learning;
        Ok(())
    }
}
