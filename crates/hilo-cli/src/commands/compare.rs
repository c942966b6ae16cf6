use std::io;
use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{Comparison, FileKind, Plan, Task, Variation};
use hilo_core::{Control, Error, say};
use hilo_report::{csv_cell, results};

use crate::flags::{self, Common, LearningFlags, RuleFlags};
use crate::output;
use crate::watch::{briefly, watched};

/// Train every combination of settings over many seeds, and rank them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo compare --vary alpha=0.1,0.01,1/n
  hilo compare --vary algorithm=sarsa,q-learning --vary gamma=0,0.9 --seeds 20
  hilo compare --vary 'stakes=[1],[1,5]' --observe counts --csv > runs.csv")]
pub struct Compare {
    /// Try each of these values of a rule or a learning setting. Give a list A,B or a range such as 1..8. May be repeated
    #[arg(long, value_name = "SETTING=A,B")]
    vary: Vec<Variation>,
    /// The number of runs for each combination. Their seeds count up from --seed
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = hilo_core::internal::parse_count)]
    seeds: u64,
    /// The number of runs to do at the same time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::size)]
    jobs: Option<usize>,
    /// Print the results as CSV, with a row for each run
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write an HTML report with the learning curves and every seed's result
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    learning: LearningFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Compare {
    pub fn run(self, typed: &str) -> Result<()> {
        let settings = self.learning.lay_over(self.rules.settings(None)?)?;
        let plan = Plan::new(&settings, &self.vary, self.seeds)?;
        output::check_destinations(&[(&self.report, FileKind::Report)], &plan.files_read())?;
        flags::warn(&settings, Task::Train(&plan.learners()), &self.vary)?;
        let at_once = plan.jobs_at_once(self.jobs, &Control::default().with_memory_mb(self.common.memory))?;
        if self.jobs.is_some_and(|asked| at_once < asked.min(plan.run_count())) {
            output::tell(say!("command-note"), say!("command-fewer-jobs", jobs = at_once, limit = self.common.memory));
        }
        let (runs, failures) = watched(self.common.memory, |control| plan.run(self.jobs, control))?;
        let was_stopped = runs.iter().flatten().count() + failures.len() < runs.len();
        if let Some(first) = failures.values().next().filter(|_| failures.len() == runs.len()) {
            return Err(first.clone().into());
        }
        if runs.iter().all(Option::is_none) {
            return Err(Error::Interrupted.into());
        }
        let failed: Vec<usize> = failures.keys().copied().collect();
        let summarise = |control: &Control| plan.summarise(&runs, &Default::default(), &failed, control);
        // After Ctrl-C, only optima that are solved in a moment are still worked out.
        let comparison =
            if was_stopped { briefly(self.common.memory, summarise) } else { watched(self.common.memory, summarise) }?;
        output::write_page(&self.report, typed, || Ok(results::comparison(&comparison)))?;
        if self.csv {
            let mut csv = csv::Writer::from_writer(io::stdout().lock());
            csv.write_record(comparison.tidy_header())?;
            comparison.tidy_rows().iter().try_for_each(|row| csv.write_record(row.iter().map(csv_cell)))?;
            csv.flush()?;
        } else {
            output::show(self.common.json, &comparison, &results::comparison(&comparison))?;
        }
        let Comparison { runs_done: done, runs_planned: planned, .. } = comparison;
        if was_stopped {
            return Err(Error::Stopped(say!("comparison-cut-short", done, planned)).into());
        }
        let failed = |first: &Error| say!("command-runs-failed", done, planned, cause = first.message());
        failures.values().next().map_or(Ok(()), |first| Err(Error::Diverged(failed(first)).into()))
    }
}
