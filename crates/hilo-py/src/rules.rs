//! Rules and settings.

use std::path::PathBuf;

use hilo_core::internal;
use hilo_core::say;
use pyo3::prelude::*;
use serde_json::{Map, Value as Json};

use crate::convert::{absolute, from_json, raised, to_json, unworded};
use crate::voice::said;

#[pyclass(frozen)]
pub struct Rules(pub hilo_core::Rules);

#[pymethods]
impl Rules {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        hilo_core::Rules::from_json(&from_json(json)?).map(Self).map_err(raised)
    }

    fn json(&self) -> String {
        self.0.to_json().to_string()
    }

    fn resolved_json(&self) -> String {
        self.0.to_resolved_json().to_string()
    }

    fn odds_json(&self) -> String {
        to_json(self.0.paytable())
    }

    fn toml(&self) -> String {
        self.0.to_toml()
    }

    fn save_priced(&self, path: PathBuf) -> PyResult<()> {
        internal::save_priced(&self.0, &path).map_err(raised)
    }

    fn summary(&self) -> String {
        said(self.0.label())
    }

    fn default_observe(&self) -> &'static str {
        self.0.default_observe().name()
    }

    fn script(&self, names: Vec<String>) -> PyResult<Vec<usize>> {
        self.0.script(&names).map_err(raised)
    }

    fn lowest_count(&self) -> i32 {
        self.0.lowest_count()
    }

    fn ranks(&self) -> Vec<String> {
        self.0.rank_names()
    }

    fn cards(&self) -> Vec<String> {
        (0..self.0.levels()).map(|card| self.0.card_name(card)).collect()
    }

    /// As JSON, for each action: its label, the letter that marks it as a mistake, and what a key says of that letter.
    fn chart_key(&self) -> String {
        let entry = |(number, action): (usize, &hilo_core::Action)| {
            (self.0.action_label(number), hilo_report::marks(action.call)[1], hilo_report::chosen_wrongly(action.call))
        };
        unworded(&self.0.actions().iter().enumerate().map(entry).collect::<Vec<_>>())
    }

    fn actions(&self) -> Vec<String> {
        (0..self.0.actions().len()).map(|action| self.0.action_name(action)).collect()
    }
}

#[pyclass(frozen)]
pub struct Settings(pub hilo_core::Settings, Vec<PathBuf>);

impl Settings {
    pub fn has_epsilon(&self) -> bool {
        self.0.given().contains(&"epsilon")
    }
}

#[pymethods]
impl Settings {
    /// Keywords laid over rules, or over a preset or file. `read_before` are the files that those rules came from.
    #[new]
    fn new(base: &Bound<PyAny>, keywords: &str, task: &Task, read_before: Vec<PathBuf>) -> PyResult<Self> {
        let base = match base.cast::<Rules>() {
            Ok(rules) => hilo_core::Settings::from_rules(&rules.get().0),
            Err(_) => hilo_core::Settings::load(base.extract::<PathBuf>()?).map_err(raised)?,
        };
        let mut settings = base.with_language(crate::voice::voice().language);
        for (name, value) in from_json::<Map<String, Json>>(keywords)? {
            settings.set_json(&name, &value).map_err(raised)?;
        }
        Ok(Self(internal::Task::from(task).complete(settings), read_before))
    }

    fn files_read(&self) -> Vec<PathBuf> {
        absolute(self.1.iter().chain(self.0.files_read()))
    }

    /// The rules. A learning setting among them is refused.
    fn rules(&self) -> PyResult<Rules> {
        match self.0.given().into_iter().find(|name| is_learning_setting(name)) {
            Some(name) => Err(pyo3::exceptions::PyTypeError::new_err(said(say!("python-not-a-rule", name)))),
            None => self.0.rules().map(Rules).map_err(raised),
        }
    }

    fn episodes(&self) -> u64 {
        self.0.episodes()
    }

    /// What the task ignores.
    fn warnings(&self, task: &Task) -> PyResult<Vec<String>> {
        internal::Task::from(task).warnings(&self.0, &[]).map(crate::voice::texts).map_err(raised)
    }
}

/// What settings are given for, when nothing is learned.
#[pyclass(frozen)]
#[derive(Clone, Copy)]
pub enum Task {
    Audit,
    Play,
    Solve,
    Chance,
    Price,
}

impl From<&Task> for internal::Task<'_> {
    fn from(task: &Task) -> Self {
        [Self::Audit, Self::Play, Self::Solve, Self::Chance, Self::Price][*task as usize]
    }
}

#[pyfunction]
pub fn is_learning_setting(name: &str) -> bool {
    let is_listed = |name| hilo_core::Settings::LEARNING.iter().any(|setting| setting.name == name);
    hilo_core::Settings::canonical_name(name).is_ok_and(is_listed)
}
