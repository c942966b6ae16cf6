use std::path::PathBuf;

use anyhow::Result;
use hilo_core::Task;
use hilo_core::study::audit_cashing_out;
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
    /// In a streak, the wins after which the sheet's players cash out [default: all up to 12, else 1..8]
    #[arg(long, value_name = "A..B", value_parser = hilo_core::parse_range)]
    cash_out_after: Option<std::ops::RangeInclusive<usize>>,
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
        let audit = watched(self.common.memory, |control| audit_cashing_out(&rules, self.cash_out_after, control))?;
        output::write_page(&self.report, typed, || Ok(results::audit(&rules, &audit)))?;
        output::show(self.common.json, &audit, &results::audit(&rules, &audit))
    }
}
