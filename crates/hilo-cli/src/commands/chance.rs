use anyhow::Result;
use hilo_core::Task;
use hilo_core::study::chance;

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// The chance of N right calls in a row with perfect play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo chance 5 --ties lose
  hilo chance 8 --ranks 9 --suits 1")]
pub struct Chance {
    /// How many right calls in a row
    #[arg(value_name = "N", value_parser = flags::size, allow_negative_numbers = true)]
    calls: usize,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Chance {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.rules(None, Task::Chance)?;
        let chance = watched(self.common.memory, |control| chance(&rules, self.calls, control))?;
        output::report(self.common.json, &chance, || hilo_report::paragraph(&chance.verdict))
    }
}
