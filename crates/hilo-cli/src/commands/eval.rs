use std::path::PathBuf;

use anyhow::Result;
use hilo_core::study::{GradeOptions, grade_agent};
use hilo_core::{Agent, Rules, Task};
use hilo_report::results;
use serde_json::{Value as Json, json};

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// What an agent earns, and its risk
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo eval agent.json --simulate 100000
  hilo eval agent.json --ties lose
  hilo eval agent.json --bankroll 20 --goal 40 --max-hands 1000")]
pub struct Eval {
    /// An agent file, from `hilo train -o` or `hilo solve -o`
    agent: PathBuf,
    /// Also play this many episodes, and show the risk
    #[arg(long, value_name = "EPISODES", value_parser = flags::count)]
    simulate: Option<u64>,
    /// Grade the agent as it plays when it calls at random with this chance
    #[arg(long, value_name = "CHANCE", default_value_t = 0.0, allow_negative_numbers = true)]
    epsilon: f64,
    /// Fixes the simulated shuffles, which are never those of training [default: 0]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

/// The JSON keys that say what was graded.
pub fn provenance(agent: &Agent, rules: &Rules) -> Json {
    json!({ "episodes": agent.episodes(), "settings": agent.learning(), "rules": rules.to_resolved_json() })
}

impl Eval {
    pub fn run(self) -> Result<()> {
        let agent = Agent::load(&self.agent)?;
        let rules = self.rules.rules(Some(&agent), Task::Play)?;
        let player = agent.player_in(&rules)?;
        let mut options = GradeOptions::default();
        (options.epsilon, options.simulate, options.seed) = (self.epsilon, self.simulate, self.seed.unwrap_or(0));
        let grade = watched(self.common.memory, |control| grade_agent(&player, options, control))?;
        flags::warn_if(
            self.seed.is_some() && grade.simulated.is_none(),
            "--seed",
            "on an exact grade without --simulate",
        );
        let result = output::merged([json!(grade), provenance(&agent, &rules)]);
        output::show(self.common.json, &result, &results::evaluated(&player, &grade, self.epsilon))
    }
}
