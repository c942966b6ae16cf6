use std::path::PathBuf;

use anyhow::Result;
use hilo_core::Task;
use hilo_core::study::audit;
use hilo_report::results;

use crate::flags::{Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Can this game be beaten, and where?
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo audit
  hilo audit --paytable table.csv --decks infinite --ties lose
  hilo audit --mode streak --max-streak 5")]
pub struct Audit {
    /// Write the audit as a page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Audit {
    pub fn run(self, typed: &str) -> Result<()> {
        let rules = self.rules.rules_beside(&[&self.report], None, Task::Audit)?;
        let audit = watched(self.common.memory, |control| audit(&rules, control))?;
        output::write_page(&self.report, typed, || Ok(results::audit(&rules, &audit)))?;
        output::show(self.common.json, &audit, &results::audit(&rules, &audit))
    }
}
