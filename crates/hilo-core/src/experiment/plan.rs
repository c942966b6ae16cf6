//! Every combination of settings over many seeds.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::job::{Job, Run, Setup};
use super::vary::{Labels, Variation, combinations, describe, own_learner_of};
use crate::control::Control;
use crate::error::{Error, Result, check_range, require, too_large};
use crate::exact::Solver;
use crate::learn::{Agent, Learning};
use crate::settings::Settings;
use crate::threads;

const MAX_RUNS: u64 = 100_000;
const MAX_JOBS: usize = 1024;

/// A checked grid of runs. They are numbered seed by seed, so a plan that is cut short leaves pairs.
#[derive(Debug, Clone)]
pub struct Plan {
    pub(super) setups: Vec<(Labels, Setup)>,
    seeds: usize,
    seed_step: u64,
}

/// The error of each run that failed, by its number.
type Failures = BTreeMap<usize, Error>;

impl Plan {
    /// Checks every combination. Seeds count up from the `seed` setting.
    pub fn new(settings: &Settings, variations: &[Variation], seeds: u64) -> Result<Self> {
        require!(seeds > 0, "at-least-one", name = "seeds");
        let setups = combinations(settings, variations, Setup::of)?;
        let runs = seeds.saturating_mul(setups.len() as u64);
        if runs > MAX_RUNS {
            return Err(too_large!("too-many-runs", runs, most = MAX_RUNS));
        }
        Ok(Self { setups, seeds: seeds as usize, seed_step: 1 })
    }

    /// The same plan with seeds that are this far apart.
    pub fn with_seed_step(self, seed_step: u64) -> Result<Self> {
        let most = u64::MAX / self.seeds as u64;
        check_range("seed_step", seed_step, 1..=most)?;
        Ok(Self { seed_step, ..self })
    }

    /// The learner of each combination.
    pub fn learners(&self) -> Vec<&Learning> {
        self.setups.iter().map(|(_, setup)| &setup.learning).collect()
    }

    /// Every file that was read for it.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.setups.iter().flat_map(|(_, setup)| setup.files_read.clone()).collect()
    }

    pub fn run_count(&self) -> usize {
        self.setups.len() * self.seeds
    }

    /// The run with this number.
    pub fn job(&self, number: usize) -> Job {
        let (labels, setup) = &self.setups[number % self.setups.len()];
        let seed = setup.learning.seed.wrapping_add(self.seed_step.wrapping_mul((number / self.setups.len()) as u64));
        let setup = Setup { learning: Learning { seed, ..setup.learning.clone() }, ..setup.clone() };
        Job { setup, label: format!("{} seed={seed}", describe(labels)).trim().into() }
    }

    /// How many runs are done at once: as many as were asked for, or one for each core, as far as the budget allows.
    pub fn jobs_at_once(&self, jobs: Option<usize>, control: &Control) -> Result<usize> {
        let jobs = jobs.unwrap_or_else(|| threads::cores().min(MAX_JOBS));
        check_range("jobs", jobs, 1..=MAX_JOBS)?;
        let bytes = |(_, setup): &(Labels, Setup)| {
            Agent::bytes(&setup.rules, &setup.learning) + Solver::new(&setup.rules, control).bytes()
        };
        let largest = self.setups.iter().map(bytes).fold(1, u64::max);
        Ok((control.memory / largest).clamp(1, jobs as u64) as usize)
    }

    /// Does the runs, [`Plan::jobs_at_once`] at a time. Those that an interruption cut off are `None`.
    /// So is a run that diverges, and its error is given beside the runs, under its number.
    pub fn run(&self, jobs: Option<usize>, control: &Control) -> Result<(Vec<Option<Run>>, Failures)> {
        let jobs = self.jobs_at_once(jobs, control)?;
        let (next, done, total) = (AtomicUsize::new(0), AtomicU64::new(0), self.run_count());
        let runs = Mutex::new(vec![None; total]);
        let work = || -> Result<()> {
            while let number = next.fetch_add(1, Relaxed)
                && number < total
            {
                if own_learner(self, number).is_some() {
                    done.fetch_add(1, Relaxed);
                    continue;
                }
                let run = control.as_part_of(
                    "comparing",
                    || done.load(Relaxed),
                    total as u64,
                    |control| self.job(number).run(control),
                );
                let run = match run {
                    Err(Error::Diverged(_)) => run,
                    run => Ok(run.inspect_err(|_| next.store(total, Relaxed))?),
                };
                runs.lock().unwrap_or_else(std::sync::PoisonError::into_inner)[number] = Some(run);
                control.check("comparing", done.fetch_add(1, Relaxed) + 1, total as u64)?;
            }
            Ok(())
        };
        let ends = threads::side_by_side(jobs.min(total), work);
        ends.into_iter().filter(|end| *end != Err(Error::Interrupted)).collect::<Result<()>>()?;
        let endings: Vec<Option<Result<Run>>> = runs.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
        let failures =
            (0..total).filter_map(|run| Some((run, endings[run].as_ref()?.as_ref().err()?.clone()))).collect();
        Ok((endings.into_iter().map(|ending| ending?.ok()).collect(), failures))
    }
}

/// The name of the caller's own learner, if the run with this number uses one.
pub fn own_learner(plan: &Plan, number: usize) -> Option<&str> {
    own_learner_of(&plan.setups[number % plan.setups.len()].0)
}
