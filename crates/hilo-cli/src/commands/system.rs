use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{FileKind, Task};
use hilo_core::study::{SystemOptions, system};
use hilo_core::{Error, say};
use hilo_report::results;

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Find a way of counting cards that a person can learn, or grade the one in --tags
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo system
  hilo system --level 2 --stakes 1,5 --report card.html
  hilo system --tags 1,1,1,1,0,0,0,0,0,-1,-1,-1,-1 -o chart.json")]
pub struct System {
    /// Search among tags (what each rank adds to the count) from -N to N [default: 1, unless the game has tags]
    #[arg(long, value_name = "N", value_parser = flags::size, conflicts_with = "tags")]
    level: Option<usize>,
    /// Search only among tags that sum to 0, so that the true count needs no correction
    #[arg(long, conflicts_with = "tags")]
    balanced: bool,
    /// Save the chart as an agent
    #[arg(short, long, value_name = "AGENT")]
    output: Option<PathBuf>,
    /// Write the chart as an HTML page for printing
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl System {
    pub fn run(self, typed: &str) -> Result<()> {
        let destinations = [(&self.output, FileKind::Agent), (&self.report, FileKind::Report)];
        let rules = self.rules.rules(None, Task::Play, &destinations)?;
        let options = SystemOptions { level: self.level, balanced: self.balanced };
        let system = watched(self.common.memory, |control| system(&rules, options, control))?;
        // What was found is printed even if it cannot be saved.
        let page = output::write_page(&self.report, typed, || Ok(results::system(&system)));
        let agent = output::save(&self.output, |path| system.agent()?.save(path));
        page.and(agent).and(output::show(self.common.json, &system, &results::system(&system)))?;
        if system.stopped { Err(Error::Stopped(say!("command-search-stopped")).into()) } else { Ok(()) }
    }
}
