//! Every combination of settings over many seeds.

mod summary;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

pub use self::summary::{Comparison, CurveMean, Difference, Group};
use super::simulate::Length;
use super::value::value;
use super::vary::{Labels, Variation, combinations, describe};
use super::{CurvePoint, History, Recording, Value, train_recording};
use crate::control::Control;
use crate::error::{Error, Result, require};
use crate::game::Rules;
use crate::learn::{Agent, Learning};
use crate::policy::Exploring;
use crate::settings::Settings;

const MAX_RUNS: u64 = 100_000;
const MAX_JOBS: usize = 1024;
const CURVE_POINTS: u64 = 20;

/// One agent's training and grade.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    pub seed: u64,
    /// Played greedily.
    pub agent: Value,
    /// Played with the ε that training ended on. `None` for a network.
    pub exploring: Option<Value>,
    pub curve: Vec<CurvePoint>,
}

/// All that one run needs, in a form that can be sent to another machine.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Job {
    rules: serde_json::Value,
    settings: serde_json::Map<String, serde_json::Value>,
    /// Names the run in errors.
    label: String,
}

impl Job {
    pub fn run(&self, control: &Control) -> Result<Run> {
        self.train_and_grade(control).map_err(|error| match error {
            Error::Diverged(cause) => Error::Diverged(format!("{}: {cause}", self.label)),
            other => other,
        })
    }

    fn train_and_grade(&self, control: &Control) -> Result<Run> {
        let mut settings = Settings::from_rules(&Rules::from_json(&self.rules)?);
        self.settings.iter().try_for_each(|(name, value)| settings.set_json(name, value))?;
        let (mut agent, mut history) = (settings.agent()?, History::default());
        let recording = Recording { curve_points: CURVE_POINTS, ..Recording::default() };
        train_recording(&mut agent, settings.episodes(), recording, &mut history, control)?;

        let (learning, player) = (agent.learning(), agent.player());
        let grade = |epsilon| value(agent.rules(), &Exploring { policy: &player, epsilon }, Length::GRADE, 0, control);
        let exact_end = history.curve.last().map(|point| point.value).filter(|value| value.exact);
        Ok(Run {
            seed: learning.seed,
            agent: exact_end.map_or_else(|| grade(0.0), Ok)?,
            exploring: (!learning.algorithm.is_deep())
                .then(|| grade(learning.epsilon.at(agent.episodes())))
                .transpose()?,
            curve: history.curve,
        })
    }
}

#[derive(Debug, Clone)]
struct Setup {
    rules: Rules,
    learning: Learning,
    episodes: u64,
}

/// A checked grid of runs. They are numbered seed by seed, so a plan that is cut short leaves pairs.
#[derive(Debug, Clone)]
pub struct Plan {
    setups: Vec<(Labels, Setup)>,
    seeds: usize,
}

impl Plan {
    /// Checks every combination. Seeds count up from the `seed` setting.
    pub fn new(settings: &Settings, variations: &[Variation], seeds: u64) -> Result<Self> {
        require!(seeds > 0, "seeds is 0. Use 1 or more.");
        let setups = combinations(settings, variations, |settings| {
            let rules = settings.rules()?;
            let learning = settings.learning(&rules)?;
            Agent::check(&rules, &learning)?;
            Ok(Setup { rules, learning, episodes: settings.episodes() })
        })?;
        let runs = seeds.saturating_mul(setups.len() as u64);
        if runs > MAX_RUNS {
            return Err(Error::TooLarge(format!(
                "vary and seeds make {runs} runs, and the limit is {MAX_RUNS}. Use fewer."
            )));
        }
        Ok(Self { setups, seeds: seeds as usize })
    }

    pub fn run_count(&self) -> usize {
        self.setups.len() * self.seeds
    }

    /// The run with this number.
    pub fn job(&self, number: usize) -> Job {
        let (labels, setup) = &self.setups[number % self.setups.len()];
        let seed = setup.learning.seed.wrapping_add((number / self.setups.len()) as u64);
        let mut settings =
            serde_json::json!(Learning { seed, ..setup.learning.clone() }).as_object().cloned().unwrap_or_default();
        settings.insert("episodes".into(), setup.episodes.into());
        Job { rules: setup.rules.to_json(), settings, label: format!("{} seed={seed}", describe(labels)).trim().into() }
    }

    /// Does the runs on so many threads, or on one for each core. Those that an interruption cut off are `None`.
    pub fn run(&self, jobs: Option<usize>, control: &Control) -> Result<Vec<Option<Run>>> {
        let jobs = jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from).min(MAX_JOBS));
        require!((1..=MAX_JOBS).contains(&jobs), "jobs is {jobs}, which is out of range. Use 1 to {MAX_JOBS}.");
        let (next, done, total) = (AtomicUsize::new(0), AtomicU64::new(0), self.run_count());
        let runs = Mutex::new(vec![None; total]);
        let work = || -> Result<()> {
            while let number = next.fetch_add(1, Relaxed)
                && number < total
            {
                let run = control.as_part_of(
                    "comparing",
                    || done.load(Relaxed),
                    total as u64,
                    |control| self.job(number).run(control),
                );
                let run = run.inspect_err(|_| next.store(total, Relaxed))?;
                runs.lock().unwrap_or_else(std::sync::PoisonError::into_inner)[number] = Some(run);
                control.check("comparing", done.fetch_add(1, Relaxed) + 1, total as u64)?;
            }
            Ok(())
        };
        // Each job has a pool of one thread, so that its solver takes neither another core nor another run.
        let job = || {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
            pool.map_err(|cause| Error::System(format!("cannot start a thread: {cause}. Use fewer jobs.")))?
                .install(work)
        };
        let ends: Vec<Result<()>> = std::thread::scope(|scope| {
            let threads: Vec<_> = (0..jobs.min(total)).map(|_| scope.spawn(job)).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        ends.into_iter().filter(|end| *end != Err(Error::Interrupted)).collect::<Result<()>>()?;
        Ok(runs.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner))
    }
}
