//! Agents.

use std::path::PathBuf;
use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError, TryLockResult};

use hilo_core::internal::{self, AgentReport, History, QColumns, Recording, Row, Task, training_warning};
use hilo_core::study;
use hilo_core::{Given, Policy, say};
use hilo_report::results;
use numpy::PyReadonlyArray2;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::convert::{GradeOptions, from_json, raised, to_json, unworded};
use crate::observer::{Observer, matrix};
use crate::policy::among_allowed;
use crate::rules::{Rules, Settings};
use crate::voice::{said, texts, voice};
use crate::work::Work;

type Columns = (Vec<String>, [Py<PyAny>; 3], Vec<String>);

#[pyclass(frozen)]
pub struct Agent(RwLock<State>);

pub struct State {
    pub inner: hilo_core::Agent,
    history: History,
}

/// Refuses an agent that another thread is using. A poisoned lock is accepted, because a panic leaves the agent between
/// two updates, where it is consistent.
fn unless_busy<Guard>(attempt: TryLockResult<Guard>) -> PyResult<Guard> {
    match attempt {
        Ok(guard) => Ok(guard),
        Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => Err(PyRuntimeError::new_err(said(say!("python-agent-is-busy")))),
    }
}

impl Agent {
    pub fn wrap(agent: hilo_core::Result<hilo_core::Agent>) -> PyResult<Self> {
        agent.map(|inner| Self(RwLock::new(State { inner, history: History::default() }))).map_err(raised)
    }

    pub fn state(&self) -> PyResult<RwLockReadGuard<'_, State>> {
        unless_busy(self.0.try_read())
    }

    fn write(&self) -> PyResult<RwLockWriteGuard<'_, State>> {
        unless_busy(self.0.try_write())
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

    /// `rows` has Q values or chances for each open observation.
    #[staticmethod]
    fn given(settings: &Settings, rows: PyReadonlyArray2<f64>, are_chances: bool) -> PyResult<Self> {
        let blank = settings.0.agent().map_err(raised)?;
        let mut rows: Vec<f64> = rows.as_array().iter().copied().collect();
        if are_chances {
            let (observer, wanted) = (Observer::of(blank.view().clone(), false), rows.clone());
            rows.fill(0.0);
            among_allowed(&observer, &observer.situations(true)?, &wanted, &mut rows);
        }
        let given = if are_chances { Given::Chances } else { Given::Values };
        let agent = hilo_core::Agent::from_rows(blank.rules(), blank.learning(), given, &rows);
        Self::wrap(agent.map(|agent| agent.with_epsilon_given(settings.has_epsilon())))
    }

    /// The chance of each action, a row for each observation.
    fn chances(&self, py: Python, observations: PyReadonlyArray2<i64>) -> PyResult<Py<PyAny>> {
        let agent = &self.state()?.inner;
        let situation = |row: numpy::ndarray::ArrayView1<i64>| {
            let parts: Vec<usize> = row.iter().map(|&part| part as usize).collect();
            agent.view().situation_of(&parts).ok_or_else(|| {
                PyValueError::new_err(said(say!("python-impossible-observation", observation = row.to_string())))
            })
        };
        let situations = observations.as_array().rows().into_iter().map(situation).collect::<PyResult<Vec<_>>>()?;
        let actions = agent.rules().actions().len();
        let mut chances = vec![0.0; situations.len() * actions];
        agent.player().decide(&situations, &mut chances).map_err(raised)?;
        matrix(py, chances, Some(actions))
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        let state = &*self.state()?;
        py.detach(|| state.inner.save(path)).map_err(raised)
    }

    fn file(&self) -> PyResult<Vec<u8>> {
        let mut bytes = Vec::new();
        self.state()?.inner.write(&mut bytes)?;
        Ok(bytes)
    }

    fn resume(&self, settings: &Settings) -> PyResult<()> {
        let state = &mut *self.write()?;
        settings.0.resume(&mut state.inner).map_err(raised)
    }

    /// What would be ignored or in vain, if it trained on `episodes` more episodes with these settings.
    fn warnings(&self, settings: &Settings, episodes: u64) -> PyResult<Vec<String>> {
        let agent = &self.state()?.inner;
        let warnings = Task::Train(&[agent.learning()]).warnings(&settings.0, &[]).map_err(raised)?;
        Ok(texts(warnings.into_iter().chain(training_warning(agent, episodes))))
    }

    fn train(&self, py: Python, episodes: u64, trace: usize, curve_points: u64, work: &Work) -> PyResult<()> {
        let State { inner, history } = &mut *self.write()?;
        let recording = Recording { trace, curve_points, frames: curve_points > 0 };
        work.run(py, |control| internal::train_recording(inner, episodes, recording, history, control, &mut |_| {}))
    }

    fn rules(&self) -> PyResult<Rules> {
        Ok(Rules(self.state()?.inner.rules().clone()))
    }

    fn observer(&self) -> PyResult<Observer> {
        Ok(Observer::of(self.state()?.inner.view().clone(), false))
    }

    fn episodes(&self) -> PyResult<u64> {
        Ok(self.state()?.inner.episodes())
    }

    fn summary(&self) -> PyResult<String> {
        Ok(said(self.state()?.inner.label()))
    }

    fn settings_json(&self) -> PyResult<String> {
        Ok(self.state()?.inner.learning().to_json(self.state()?.inner.episodes()).to_string())
    }

    /// Its curve and the charts along it, for [`Self::take_history`].
    fn history_json(&self) -> PyResult<String> {
        Ok(to_json(&self.state()?.history))
    }

    fn take_history(&self, json: &str) -> PyResult<()> {
        let State { inner, history } = &mut *self.write()?;
        *history = from_json(json)?;
        history.hand_to(inner);
        Ok(())
    }

    fn curve_json(&self) -> PyResult<String> {
        Ok(to_json(&self.state()?.history.curve))
    }

    fn trace_json(&self) -> PyResult<String> {
        Ok(to_json(&self.state()?.history.trace))
    }

    /// Q values and visits, with a row for each observation or each open one.
    fn table(&self, py: Python, only_open: bool) -> PyResult<(Py<PyAny>, Option<Py<PyAny>>)> {
        let state = &*self.state()?;
        let (observer, player) = (self.observer()?, state.inner.player());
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
        let state = &*self.state()?;
        let (observer, player) = (self.observer()?, state.inner.player());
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

    fn grade(&self, py: Python, rules: &Rules, options: &GradeOptions, work: &Work) -> PyResult<String> {
        let state = &*self.state()?;
        work.json(py, |control| internal::grade_agent(&state.inner.player_in(&rules.0)?, options.0, control))
    }

    fn inspect(&self, py: Python, work: &Work) -> PyResult<String> {
        let state = &*self.state()?;
        work.json(py, |control| study::inspect(&state.inner.player(), usize::MAX, control))
    }

    fn report(&self, py: Python, command: &str, work: &Work) -> PyResult<String> {
        let state = &*self.state()?;
        work.run(py, |control| {
            let player = state.inner.player();
            let grade = internal::grade_agent(&player, Default::default(), control)?;
            let report = AgentReport::of(&player, &grade, control)?;
            Ok(hilo_report::page(&results::agent_page(&player, &grade, &report, &state.history), command, voice()))
        })
    }

    /// The chart of its learning curve, or null.
    fn curve_chart(&self, py: Python, work: &Work) -> PyResult<String> {
        let state = &*self.state()?;
        work.run(py, |control| {
            let rules = state.inner.rules();
            let grade = study::grade(rules, &state.inner.player(), Default::default(), control)?;
            Ok(unworded(&results::learning_curve(rules, &grade, &state.history)))
        })
    }
}
