use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{FileKind, Task};
use hilo_core::say;
use hilo_core::study::{AuditOptions, audit};
use hilo_report::{Workbook, results};

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Check whether a game can be beaten, and how much it pays back
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo audit
  hilo audit --paytable table.csv --decks infinite --ties lose
  hilo audit --mode streak --max-streak 5 --full
  hilo audit --mode streak --max-streak 5 -o sheet.xlsx")]
pub struct Audit {
    /// In a streak, compare cashing out after each of these numbers of wins [default: all, or 1..8 if a streak can pass 12]
    #[arg(long, value_name = "A..B", value_parser = hilo_core::internal::parse_range)]
    cash_out_after: Option<std::ops::RangeInclusive<usize>>,
    /// Print every table
    #[arg(long)]
    full: bool,
    /// Save all the figures as a workbook (.xlsx) or as CSV
    #[arg(short, long, value_name = "FILE.xlsx")]
    output: Option<PathBuf>,
    /// Write the whole audit as an HTML report
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Audit {
    pub fn run(self, typed: &str) -> Result<()> {
        let settings = self.rules.settings(None)?;
        self.output.iter().try_for_each(|path| Workbook::check_name(path))?;
        let destinations = [(&self.report, FileKind::Report), (&self.output, FileKind::Sheet)];
        output::check_destinations(&destinations, settings.files_read())?;
        let rules = flags::checked_rules(&settings, Task::Audit)?;
        output::warn_if(self.full && self.common.json, say!("command-full-with-json"));
        let is_brief = !self.full && !self.common.json && self.output.is_none() && self.report.is_none();
        let options = AuditOptions { cash_out_after: self.cash_out_after, is_brief };
        let audit = watched(self.common.memory, |control| audit(&rules, options, control))?;
        output::save(&self.output, |path| results::workbook(&rules, &audit).save(path))?;
        output::write_page(&self.report, typed, || Ok(results::audit(&rules, &audit)))?;
        let document = if self.full { results::audit(&rules, &audit) } else { results::brief_audit(&rules, &audit) };
        output::show(self.common.json, &audit, &document)
    }
}
