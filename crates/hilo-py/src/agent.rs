//! Agents.

use std::path::PathBuf;

use hilo_core::study::{self, GradeOptions, History, Portrait, QColumns, Recording, Row};
use hilo_report::results;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{grade_options, raised, to_json};
use crate::observer::{Observer, matrix};
use crate::rules::{Rules, Settings};
use crate::work::Work;

type Columns = (Vec<String>, [Py<PyAny>; 3], Vec<String>);

#[pyclass]
pub struct Agent {
    pub inner: hilo_core::Agent,
    history: History,
}

impl Agent {
    fn wrap(agent: hilo_core::Result<hilo_core::Agent>) -> PyResult<Self> {
        agent.map(|inner| Self { inner, history: History::default() }).map_err(raised)
    }
}

#[pymethods]
impl Agent {
    #[new]
    fn new(settings: &Settings) -> PyResult<Self> {
        Self::wrap(settings.0.agent())
    }

    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> PyResult<Self> {
        Self::wrap(py.detach(|| hilo_core::Agent::load(path)))
    }

    #[staticmethod]
    fn read(bytes: &[u8]) -> PyResult<Self> {
        Self::wrap(hilo_core::Agent::read(bytes))
    }

    #[staticmethod]
    fn best(py: Python, rules: &Rules, observe: Option<&str>, work: &Work) -> PyResult<Self> {
        Self::wrap(Ok(work.run(py, |control| {
            study::best_agent(&rules.0, observe.map(str::parse::<hilo_core::Observe>).transpose()?, control)
        })?))
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.inner.save(path)).map_err(raised)
    }

    fn file<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let mut bytes = Vec::new();
        self.inner.write(&mut bytes)?;
        Ok(PyBytes::new(py, &bytes))
    }

    fn resume(&mut self, settings: &Settings) -> PyResult<()> {
        settings.0.resume(&mut self.inner).map_err(raised)
    }

    /// What is passed over in training on so many episodes with these settings.
    fn warnings(&self, settings: &Settings, episodes: u64) -> PyResult<Vec<String>> {
        let (agent, learning) = (&self.inner, self.inner.learning());
        let mut warnings =
            settings.0.warnings(hilo_core::Task::Train(&[learning]), &[], str::to_owned).map_err(raised)?;
        warnings.extend(learning.warning(agent.rules(), agent.episodes(), episodes, str::to_owned));
        Ok(warnings)
    }

    fn train(&mut self, py: Python, episodes: u64, trace: usize, curve_points: u64, work: &Work) -> PyResult<()> {
        let mut recording = Recording::default();
        (recording.trace, recording.curve_points, recording.frames) = (trace, curve_points, curve_points > 0);
        let Self { inner, history } = self;
        work.run(py, |control| study::train_recording(inner, episodes, recording, history, control))
    }

    fn rules(&self) -> Rules {
        Rules(self.inner.rules().clone())
    }

    fn observer(&self) -> Observer {
        Observer::of(self.inner.view().clone(), false)
    }

    fn episodes(&self) -> u64 {
        self.inner.episodes()
    }

    fn summary(&self) -> String {
        self.inner.summary()
    }

    fn settings_json(&self) -> String {
        self.inner.learning().to_json(self.inner.episodes()).to_string()
    }

    fn curve_json(&self) -> String {
        to_json(&self.history.curve)
    }

    fn trace_json(&self) -> String {
        to_json(&self.history.trace)
    }

    /// Q values and visits, with a row for each observation or each open one.
    fn table(&self, py: Python, only_open: bool) -> PyResult<(Py<PyAny>, Option<Py<PyAny>>)> {
        let (observer, player) = (self.observer(), self.inner.player());
        let situations = observer.situations(only_open)?;
        let values = py.detach(|| player.values(&situations));
        let visits: Vec<i64> = situations
            .iter()
            .filter_map(|situation| player.visits(situation))
            .flatten()
            .map(|visits| visits as i64)
            .collect();
        let visits = (!visits.is_empty()).then(|| matrix(py, visits, Some(observer.actions)));
        Ok((matrix(py, values, Some(observer.actions))?, visits.transpose()?))
    }

    /// The header of the Q table; for each open observation its Q values, visits and action; and the actions' names.
    fn columns(&self, py: Python) -> PyResult<Columns> {
        let (observer, player) = (self.observer(), self.inner.player());
        let situations = observer.situations(true)?;
        let QColumns { q, visits, action, action_names } =
            py.detach(|| QColumns::of(&player, &situations)).map_err(raised)?;
        let width = Some(observer.actions);
        Ok((
            Row::header(&player),
            [matrix(py, q, width)?, matrix(py, visits, width)?, matrix(py, action, None)?],
            action_names,
        ))
    }

    fn grade(&self, py: Python, rules: &Rules, options: &str, work: &Work) -> PyResult<String> {
        let options = grade_options(options)?;
        work.run(py, |control| {
            study::grade(&rules.0, &self.inner.player_in(&rules.0)?, options, control).map(|grade| to_json(&grade))
        })
    }

    fn inspect(&self, py: Python, work: &Work) -> PyResult<String> {
        work.run(py, |control| study::inspect(&self.inner.player(), control).map(|inspection| to_json(&inspection)))
    }

    fn report(&self, py: Python, command: &str, work: &Work) -> PyResult<String> {
        work.run(py, |control| {
            let player = self.inner.player();
            let grade = study::grade(player.rules(), &player, GradeOptions::default(), control)?;
            let portrait = Portrait::of(&player, &grade, control)?;
            Ok(hilo_report::page(&results::portrait(&player, &grade, &portrait, &self.history), command))
        })
    }

    /// The chart of its learning curve, or null.
    fn curve_chart(&self, py: Python, work: &Work) -> PyResult<String> {
        work.run(py, |control| {
            let rules = self.inner.rules();
            let grade = study::grade(rules, &self.inner.player(), GradeOptions::default(), control)?;
            Ok(to_json(&results::learning_curve(rules, &grade, &self.history)))
        })
    }
}
