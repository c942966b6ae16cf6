//! The true action values and regrets that an environment can put in `info`.

use hilo_core::internal::Oracle;
use hilo_core::{Control, Episode};
use pyo3::prelude::*;

use crate::convert::raised;
use crate::env::{Game, Games};
use crate::observer::matrix;
use crate::rules::Rules;

#[pyclass]
pub struct Judge {
    oracle: Oracle,
    actions: usize,
}

#[derive(FromPyObject)]
enum Table<'py> {
    One(PyRef<'py, Game>),
    Many(PyRef<'py, Games>),
}

impl Table<'_> {
    fn episodes(&self) -> Vec<&Episode> {
        match self {
            Self::One(game) => vec![&game.seat.episode],
            Self::Many(games) => games.seats.iter().map(|seat| &seat.episode).collect(),
        }
    }
}

#[pymethods]
impl Judge {
    #[new]
    fn new(rules: &Rules) -> PyResult<Self> {
        let oracle = Oracle::new(&rules.0, &Control::default()).map_err(|error| raised(error.within("oracle")))?;
        Ok(Self { oracle, actions: rules.0.actions().len() })
    }

    /// The value and the regret of each action in each game. One that is not allowed has those of the action that
    /// would be played for it.
    fn judge(&mut self, py: Python, table: Table) -> PyResult<(Py<PyAny>, Py<PyAny>)> {
        let (mut values, mut regrets) = (Vec::new(), Vec::new());
        for episode in table.episodes() {
            let exact = self.oracle.values(episode, &Control::default()).map_err(raised)?;
            let allowed = episode.situation().allowed;
            for action in (0..self.actions).map(|action| episode.rules().nearest_allowed(action, allowed)) {
                values.push(if episode.is_done() { 0.0 } else { exact[action] });
                regrets.push(if episode.is_done() { 0.0 } else { Oracle::regret(allowed, &exact, action) });
            }
        }
        Ok((matrix(py, values, Some(self.actions))?, matrix(py, regrets, Some(self.actions))?))
    }
}
