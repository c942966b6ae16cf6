//! The studies.

use hilo_core::internal::{self, Comparison, Job, Run, Task, Variation};
use hilo_core::study::{self, Position};
use hilo_core::{Observe, Policy, Result};
use hilo_report::{page, results};
use pyo3::prelude::*;
use serde_json::{Map, Value as Json};

use crate::agent::Agent;
use crate::convert::{absolute, count, from_json, number, raised, size, to_json, unworded};
use crate::rules::{Rules, Settings};
use crate::voice::{texts, voice};
use crate::work::Work;

#[pyfunction]
pub fn solve(py: Python, rules: &Rules, work: &Work) -> PyResult<String> {
    work.json(py, |control| study::solve(&rules.0, control))
}

fn variations(json: &str) -> PyResult<Vec<Variation>> {
    let variation =
        |(name, values): (String, Json)| Variation::new(&name, values.as_array().map_or(&[], Vec::as_slice));
    from_json::<Map<String, Json>>(json)?.into_iter().map(variation).collect::<Result<_>>().map_err(raised)
}

#[pyfunction]
pub fn solve_each(py: Python, settings: &Settings, vary: &str, work: &Work) -> PyResult<String> {
    let variations = variations(vary)?;
    work.json(py, |control| internal::solve_each(&settings.0, &variations, control))
}

#[pyfunction]
pub fn chance(
    py: Python,
    rules: &Rules,
    calls: &Bound<PyAny>,
    cards: (Vec<String>, Option<String>),
    score: (Bound<PyAny>, Option<Bound<PyAny>>),
    work: &Work,
) -> PyResult<String> {
    let calls = count("calls", calls)? as usize;
    let (wins, skips) = (count("wins", &score.0)? as usize, size("skips", score.1.as_ref())?);
    let options = study::ChanceOptions { card: cards.1, seen: cards.0, wins, skips };
    work.json(py, |control| study::chance(&rules.0, calls, options, control))
}

#[pyclass(frozen)]
pub struct Audit(hilo_core::Rules, study::Audit);

#[pymethods]
impl Audit {
    #[new]
    fn new(py: Python, rules: &Rules, cash_out_after: Option<&Bound<PyAny>>, work: &Work) -> PyResult<Self> {
        let range = |wins: &Bound<PyAny>| internal::parse_range(&wins.to_string()).map_err(raised);
        let options = study::AuditOptions { cash_out_after: cash_out_after.map(range).transpose()?, is_brief: false };
        let audit = work.run(py, |control| study::audit(&rules.0, options, control))?;
        Ok(Self(rules.0.clone(), audit))
    }

    fn json(&self) -> String {
        to_json(&self.1)
    }

    fn save(&self, path: std::path::PathBuf) -> PyResult<()> {
        results::workbook(&self.0, &self.1).save(&path).map_err(raised)
    }

    fn report(&self, command: &str) -> String {
        page(&results::audit(&self.0, &self.1), command, voice())
    }
}

#[pyclass(frozen)]
pub struct System(study::System);

#[pymethods]
impl System {
    #[new]
    fn new(py: Python, rules: &Rules, level: Option<&Bound<PyAny>>, is_balanced: bool, work: &Work) -> PyResult<Self> {
        let options = study::SystemOptions { level: size("level", level)?, balanced: is_balanced };
        work.run(py, |control| study::system(&rules.0, options, control)).map(Self)
    }

    fn json(&self) -> String {
        to_json(&self.0)
    }

    fn report(&self, command: &str) -> String {
        page(&results::system(&self.0), command, voice())
    }

    /// An agent that plays by the chart.
    fn agent(&self) -> PyResult<Agent> {
        Agent::wrap(self.0.agent())
    }
}

#[pyfunction]
pub fn price(
    py: Python,
    rules: &Rules,
    rtp: &Bound<PyAny>,
    against: Option<&str>,
    rounding: (Option<f64>, Option<f64>),
    work: &Work,
) -> PyResult<(String, Rules)> {
    let rtp = number(rtp, internal::parse_share).map_err(raised)?;
    let against = against.map(str::parse::<Observe>).transpose().map_err(raised)?;
    let options = study::PriceOptions { against, ladder_step: rounding.0, min_pot: rounding.1 };
    let price = work.run(py, |control| study::price(&rules.0, rtp, options, control))?;
    Ok((to_json(&price), Rules(price.rules)))
}

#[pyfunction]
pub fn advise(
    py: Python,
    rules: &Rules,
    cards: (Vec<String>, String),
    streak: (Bound<PyAny>, Option<Bound<PyAny>>, Option<f64>),
    agent: Option<&Agent>,
    work: &Work,
) -> PyResult<String> {
    let (wins, skips, pot) = streak;
    let skips = size("skips", skips.as_ref())?;
    let position = Position::after(&rules.0, &cards.0, &cards.1, count("wins", &wins)? as usize);
    let position = position.and_then(|position| position.holding(skips, pot)).map_err(raised)?;
    let agent = agent.map(Agent::state).transpose()?;
    let player = agent.as_ref().map(|agent| agent.inner.player_in(&rules.0)).transpose().map_err(raised)?;
    work.json(py, |control| study::advise(&position, player.as_ref().map(|player| player as &dyn Policy), control))
}

/// A user's own learner may use many seeds in a row, as a vector environment does, and its runs must share no games.
const OWN_SEED_STEP: u64 = 10_000_000;

#[pyclass(frozen)]
pub struct Plan(internal::Plan);

#[pymethods]
impl Plan {
    #[new]
    fn new(
        settings: &Settings,
        vary: &str,
        seeds: (Bound<PyAny>, Option<Bound<PyAny>>),
        own: Vec<String>,
    ) -> PyResult<Self> {
        let varied: Vec<_> =
            variations(vary)?.into_iter().map(|each| internal::with_own_learners(each, &own)).collect();
        let (seeds, step) = (count("seeds", &seeds.0)?, seeds.1.map(|step| count("seed_step", &step)).transpose()?);
        // NumPy's older generators and many libraries take no seed above 32 bits.
        let far_apart = OWN_SEED_STEP.min((1 << 31) / seeds.max(1)).max(1);
        let step = step.unwrap_or(if own.is_empty() { 1 } else { far_apart });
        internal::Plan::new(&settings.0, &varied, seeds)
            .and_then(|plan| plan.with_seed_step(step))
            .map(Self)
            .map_err(raised)
    }

    fn files_read(&self) -> Vec<std::path::PathBuf> {
        absolute(&self.0.files_read())
    }

    fn warnings(&self, settings: &Settings, vary: &str) -> PyResult<Vec<String>> {
        let varied: Vec<_> = variations(vary)?.iter().map(Variation::name).collect();
        Task::Train(&self.0.learners()).warnings(&settings.0, &varied).map(texts).map_err(raised)
    }

    /// Each job as JSON, with the name of its learner if that is the user's own.
    fn jobs(&self) -> Vec<(String, Option<&str>)> {
        (0..self.0.run_count())
            .map(|number| (to_json(&self.0.job(number)), internal::own_learner(&self.0, number)))
            .collect()
    }

    /// Each run of our learners that finished, and why others did not.
    fn run(&self, py: Python, jobs: Option<&Bound<PyAny>>, work: &Work) -> PyResult<(Vec<String>, Vec<String>)> {
        let jobs = size("jobs", jobs)?;
        let (runs, failures) = work.run(py, |control| self.0.run(jobs, control))?;
        Ok((runs.iter().map(to_json).collect(), texts(failures.values().map(hilo_core::Error::message))))
    }

    /// Sums up the runs, which are given as JSON. A run that did not finish is `null`.
    fn summarise(&self, py: Python, runs: Vec<String>, names: &str, work: &Work) -> PyResult<Summary> {
        let names = from_json(names)?;
        let runs: Vec<Option<Run>> = runs.iter().map(|run| from_json(run)).collect::<PyResult<_>>()?;
        // An interrupt raises, so a run that is missing has failed.
        let failed: Vec<usize> = (0..runs.len()).filter(|&run| runs[run].is_none()).collect();
        work.run(py, |control| self.0.summarise(&runs, &names, &failed, control).map(summary))
    }
}

/// A comparison, and its tidy table's header and rows.
type Summary = (String, Vec<String>, String);

fn summary(comparison: Comparison) -> Summary {
    (to_json(&comparison), comparison.tidy_header(), to_json(&comparison.tidy_rows()))
}

#[pyfunction]
pub fn run_job(py: Python, job: &str, work: &Work) -> PyResult<String> {
    let job: Job = from_json(job)?;
    work.json(py, |control| job.run(control))
}

#[pyfunction]
pub fn report_comparison(comparison: &str, command: &str) -> PyResult<String> {
    Ok(page(&results::comparison(&from_json::<Comparison>(comparison)?), command, voice()))
}

#[pyfunction]
pub fn comparison_chart(comparison: &str) -> PyResult<String> {
    Ok(unworded(&results::mean_curves(&from_json(comparison)?)))
}
