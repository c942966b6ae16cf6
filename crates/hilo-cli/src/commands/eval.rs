use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{Task, grade_agent};
use hilo_core::study::{Grade, GradeOptions};
use hilo_core::{Agent, Learning, Player, say};
use hilo_report::results;
use serde::Serialize;

use crate::flags::{Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Grade a saved agent: what it earns, and how much its results vary
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo eval agent.json --simulate 100000
  hilo eval agent.json --ties lose
  hilo eval agent.json --bankroll 20 --goal 40 --max-hands 1000")]
pub struct Eval {
    /// An agent file, from `hilo train -o` or `hilo solve -o`
    agent: PathBuf,
    /// Also play this number of episodes, and show how much the results vary
    #[arg(long, value_name = "EPISODES", value_parser = hilo_core::internal::parse_count)]
    simulate: Option<u64>,
    /// Grade the agent as it plays while exploring, with this chance of a random action
    #[arg(long, value_name = "CHANCE", default_value_t = 0.0, allow_negative_numbers = true)]
    epsilon: f64,
    /// The random seed of the simulation, whose shuffles are never those of training [default: 0]
    #[arg(long, value_name = "N", value_parser = hilo_core::internal::parse_count)]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

/// A grade and what was graded, as `--json` prints them. `more` adds the keys of one command.
#[derive(Serialize)]
pub struct Graded<'a, More> {
    #[serde(flatten)]
    grade: &'a Grade,
    episodes: u64,
    settings: &'a Learning,
    rules: serde_json::Value,
    #[serde(flatten)]
    more: More,
}

pub fn graded<'a, More>(player: &'a Player, grade: &'a Grade, more: More) -> Graded<'a, More> {
    let (agent, rules) = (player.agent(), player.rules().to_resolved_json());
    Graded { grade, episodes: agent.episodes(), settings: agent.learning(), rules, more }
}

impl Eval {
    pub fn run(self) -> Result<()> {
        let agent = Agent::load(&self.agent)?;
        let rules = self.rules.rules(Some(&agent), Task::Play, &[])?;
        let player = agent.player_in(&rules)?;
        let options = GradeOptions { epsilon: self.epsilon, simulate: self.simulate, seed: self.seed.unwrap_or(0) };
        let grade = watched(self.common.memory, |control| grade_agent(&player, options, control))?;
        output::warn_if(self.seed.is_some() && grade.simulated.is_none(), say!("command-seed-without-simulation"));
        output::show(self.common.json, &graded(&player, &grade, ()), &results::evaluated(&player, &grade, self.epsilon))
    }
}
