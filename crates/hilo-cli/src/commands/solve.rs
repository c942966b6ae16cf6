use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{FileKind, Task, Variation, solve_each};
use hilo_core::study::{best_agent, solve};
use hilo_core::{Observe, say};
use hilo_report::results;

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Solve a game: find exactly what perfect play earns
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo solve --ties push
  hilo solve --observe counts -o perfect.json
  hilo solve --vary decks=1..8")]
pub struct Solve {
    /// Save the best policy for --observe as an agent
    #[arg(short, long, value_name = "AGENT", conflicts_with = "vary")]
    output: Option<PathBuf>,
    /// What the saved agent sees: card, remaining, counts or running-count [default: all that perfect play needs]
    #[arg(long, value_name = "VIEW")]
    observe: Option<Observe>,
    /// Solve the game for each of these values of a rule. Give a list A,B or a range such as 2..52. May be repeated
    #[arg(long, value_name = "RULE=A,B")]
    vary: Vec<Variation>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let settings = self.rules.settings(None)?;
        output::check_destinations(&[(&self.output, FileKind::Agent)], settings.files_read())?;
        flags::warn(&settings, Task::Solve, &[])?;
        output::warn_if(self.observe.is_some() && self.output.is_none(), say!("command-observe-without-output"));
        if !self.vary.is_empty() {
            let sweep = watched(self.common.memory, |control| solve_each(&settings, &self.vary, control))?;
            return output::show(self.common.json, &sweep, &results::sweep(&sweep));
        }
        let rules = settings.rules()?;
        output::save(&self.output, |path| {
            watched(self.common.memory, |control| best_agent(&rules, self.observe, control))?.save(path)
        })?;
        let solution = watched(self.common.memory, |control| solve(&rules, control))?;
        output::show(self.common.json, &solution, &results::solution(&rules, &solution))
    }
}
