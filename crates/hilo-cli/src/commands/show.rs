use std::io;
use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{AgentReport, FileKind, History, Row, Task, each_row, first_rows, grade_agent};
use hilo_core::study::{GradeOptions, Inspection, inspect};
use hilo_core::{Agent, Control, Player, say};
use hilo_report::{csv_cell, results};

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// More rows than this go only to CSV, which is written as it is made.
const MOST_JSON_ROWS: usize = 100_000;
/// A table with no more rows than this is shown whole.
const MOST_TEXT_ROWS: usize = 80;

/// Show a saved agent's policy, its Q values and its costliest mistakes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo show agent.json
  hilo show agent.json --csv > q.csv
  hilo show agent.json --report agent.html")]
pub struct Show {
    /// An agent file, from `hilo train -o` or `hilo solve -o`
    agent: PathBuf,
    /// Print the whole Q table as CSV, with a row for each situation
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// The number of mistakes to print [default: 10]
    #[arg(long, value_name = "N", value_parser = flags::size)]
    top: Option<usize>,
    /// Write an HTML report that shows what was learned
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(serde::Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    inspection: &'a Inspection,
    table: &'a [Row],
    table_is_whole: bool,
}

impl Show {
    pub fn run(self, typed: &str) -> Result<()> {
        let report = [(&self.report, FileKind::Report)];
        output::check_destinations(&report, std::slice::from_ref(&self.agent))?;
        let agent = Agent::load(&self.agent)?;
        let rules = self.rules.rules(Some(&agent), Task::Play, &report)?;
        let player = agent.player_in(&rules)?;
        output::warn_if(self.top.is_some() && (self.csv || self.common.json), say!("command-top-with-data"));
        let memory = self.common.memory;
        if self.csv && self.report.is_none() {
            return watched(memory, |control| print_csv(&player, control));
        }
        let grade = watched(memory, |control| grade_agent(&player, GradeOptions::default(), control))?;
        output::write_page(&self.report, typed, || {
            let report = watched(memory, |control| AgentReport::of(&player, &grade, control))?;
            Ok(results::agent_page(&player, &grade, &report, &History::default()))
        })?;
        if self.csv {
            return watched(memory, |control| print_csv(&player, control));
        }
        let (top, limit) =
            if self.common.json { (usize::MAX, MOST_JSON_ROWS) } else { (self.top.unwrap_or(10), MOST_TEXT_ROWS) };
        let inspection = watched(memory, |control| inspect(&player, top, control))?;
        let (rows, is_whole) = watched(memory, |control| first_rows(&player, limit, control))?;
        if self.common.json {
            let more = Shown { inspection: &inspection, table: &rows, table_is_whole: is_whole };
            return output::print_json(&super::eval::graded(&player, &grade, more));
        }
        let document = results::shown(&player, &grade, &inspection, is_whole.then_some(&rows), top);
        output::print(&hilo_report::text(&document, output::voice()))
    }
}

fn print_csv(player: &Player, control: &Control) -> Result<()> {
    let mut csv = csv::Writer::from_writer(io::stdout().lock());
    csv.write_record(Row::header(player))?;
    each_row(player, control, |row| anyhow::Ok(csv.write_record(row.cells().iter().map(csv_cell))?))?;
    Ok(csv.flush()?)
}
