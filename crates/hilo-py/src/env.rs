//! The engine behind the Gymnasium environments.

use hilo_core::internal::FlatBoard;
use hilo_core::{ActionSet, Episode, Mode, Observe, say};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{from_json, raised, to_json, unworded};
use crate::observer::Observer;
use crate::seat::{SavedSeat, Seat};
use crate::voice::said;

fn outside_the_space(action: impl std::fmt::Display, observer: &Observer) -> PyErr {
    let message = say!("python-action-outside", action = action.to_string(), last = observer.actions - 1);
    PyValueError::new_err(said(message))
}

fn is_over() -> PyErr {
    PyRuntimeError::new_err(said(say!("python-reset-first")))
}

/// A streak's unit reward and carry just after a reset.
const BEFORE_A_CALL: [f64; 2] = [0.0, 1.0];

type Info<'py> = Bound<'py, PyDict>;

#[pyclass]
pub struct Game {
    observer: Observer,
    pub seat: Seat,
    has_started: bool,
}

impl Game {
    #[inline]
    fn observe<'py>(&self, py: Python<'py>, [unit_reward, carry]: [f64; 2]) -> PyResult<(Py<PyAny>, Info<'py>)> {
        let situation = self.seat.situation(&self.observer);
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), self.mask_of(py, situation.allowed))?;
        if let Some((name, amount)) = self.seat.money() {
            info.set_item(name, amount)?;
        }
        if self.seat.episode.pot().is_some() {
            info.set_item(intern!(py, "unit_reward"), unit_reward)?;
            info.set_item(intern!(py, "carry"), carry)?;
        }
        Ok((self.observer.single(py, &situation)?, info))
    }

    fn mask_of<'py>(&self, py: Python<'py>, allowed: ActionSet) -> Bound<'py, PyArray1<i8>> {
        let mut mask = [0; 32];
        allowed.iter().for_each(|action| mask[action] = 1);
        PyArray1::from_slice(py, &mask[..self.observer.actions])
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(observer: &Observer, saved: Option<&str>) -> PyResult<Self> {
        let mut seat = Seat::new(observer);
        saved.map(from_json).transpose()?.into_iter().for_each(|saved| seat.restore(saved));
        Ok(Self { observer: observer.clone(), seat, has_started: saved.is_some() })
    }

    fn saved(&self) -> Option<String> {
        self.has_started.then(|| to_json(&self.seat.saved()))
    }

    fn has_started(&self) -> bool {
        self.has_started
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<u64>,
        cards: Option<Vec<String>>,
    ) -> PyResult<(Py<PyAny>, Info<'py>)> {
        self.seat.reset(seed);
        cards.map(|cards| self.seat.deal_first(&cards)).transpose().map_err(raised)?;
        self.has_started = true;
        self.observe(py, BEFORE_A_CALL)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        action: &Bound<PyAny>,
    ) -> PyResult<(Py<PyAny>, f64, bool, bool, Info<'py>)> {
        // Like Gymnasium's own environments, this accepts a NumPy bool, or an array that holds just one bool.
        let as_bool = || action.extract::<bool>().or_else(|_| action.get_item(())?.extract::<bool>()).map(usize::from);
        let number =
            action.extract::<usize>().or_else(|_| as_bool()).ok().filter(|&number| number < self.observer.actions);
        let number = number.ok_or_else(|| outside_the_space(action, &self.observer))?;
        let step = self.has_started.then(|| self.seat.episode.step_nearest(number)).flatten().ok_or_else(is_over)?;
        let (observation, info) = self.observe(py, [step.reward, step.carry])?;
        Ok((observation, step.profit, step.done, false, info))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        self.mask_of(py, self.seat.episode.situation().allowed)
    }

    fn text(&self) -> String {
        self.seat.text()
    }

    fn scene(&self) -> String {
        unworded(&self.seat.scene())
    }
}

/// Observations, masks, and the pots or balances with their key.
type Observed<'py> = (Py<PyAny>, Py<PyAny>, Option<(&'static str, Bound<'py, PyArray1<f64>>)>);
type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// What is observed, the rewards, the ends, the episodes that ran out of steps, and a streak's unit rewards and carries.
type Stepped<'py> = (Observed<'py>, Column<'py, f64>, Column<'py, bool>, Column<'py, bool>, Vec<Column<'py, f64>>);

/// Many games that step together. Every array that it gives is new.
#[pyclass]
pub struct Games {
    observer: Observer,
    pub seats: Vec<Seat>,
    board: Option<FlatBoard>,
    max_steps: u64,
}

/// Steps each game, or starts it over if it has ended. It gives the rewards and the ends.
#[inline(never)]
fn step_each(
    seats: &mut [Seat],
    actions: &[i64],
    max_steps: u64,
    mut step: impl FnMut(usize, &mut Episode, usize) -> Option<(f64, bool)>,
) -> (Vec<f64>, Vec<bool>) {
    let (mut rewards, mut ends) = (vec![0.0; actions.len()], vec![false; actions.len()]);
    for (((game, seat), &action), (reward, end)) in
        seats.iter_mut().enumerate().zip(actions).zip(rewards.iter_mut().zip(&mut ends))
    {
        match if seat.steps < max_steps { step(game, &mut seat.episode, action as usize) } else { None } {
            Some(result) => ((*reward, *end), seat.steps) = (result, seat.steps + 1),
            None => seat.reset(None),
        }
    }
    (rewards, ends)
}

#[pymethods]
impl Games {
    #[new]
    fn new(observer: &Observer, count: usize, max_steps: Option<u64>) -> Self {
        Self {
            observer: observer.clone(),
            board: FlatBoard::of(observer.view.rules()),
            seats: vec![Seat::new(observer); count],
            max_steps: max_steps.unwrap_or(u64::MAX),
        }
    }

    fn saved(&self) -> String {
        to_json(&self.seats.iter().map(Seat::saved).collect::<Vec<_>>())
    }

    fn restore(&mut self, saved: &str) -> PyResult<()> {
        self.seats.iter_mut().zip(from_json::<Vec<SavedSeat>>(saved)?).for_each(|(seat, saved)| seat.restore(saved));
        Ok(())
    }

    /// Gives each game the seed of its next episode.
    fn seed_next(&mut self, seeds: Vec<u64>) {
        self.seats.iter_mut().zip(seeds).for_each(|(seat, seed)| seat.seed_next(seed));
    }

    /// Resets each game that is named, with its seed if it has one. `cards` are dealt first in each.
    fn reset(&mut self, games: Vec<(usize, Option<u64>)>, cards: Option<Vec<String>>) -> PyResult<()> {
        for (index, seed) in games {
            let Some(seat) = self.seats.get_mut(index) else { continue };
            seat.reset(seed);
            cards.as_ref().map(|cards| seat.deal_first(cards)).transpose().map_err(raised)?;
        }
        Ok(())
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        let mut batch = self.observer.batch(self.seats.len());
        let seen = |board| self.seats.iter().map(move |seat| FlatBoard::seen(board, &seat.episode));
        match (&self.board, self.observer.view.observe()) {
            (Some(board), Observe::Card) => batch.fill_cards::<1>(seen(board)),
            (Some(board), Observe::Remaining) => batch.fill_cards::<2>(seen(board)),
            _ => batch.fill(|row| self.seats[row].situation(&self.observer)),
        }
        let (observations, masks) = batch.into_arrays(py)?;
        let amounts = || PyArray1::from_iter(py, self.seats.iter().filter_map(Seat::money).map(|(_, amount)| amount));
        Ok((observations, masks, self.seats.first().and_then(Seat::money).map(|(name, _)| (name, amounts()))))
    }

    /// With `autoreset`, a game that ended on the last step starts over in place of this one.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        autoreset: bool,
    ) -> PyResult<Stepped<'py>> {
        let actions = actions.as_slice()?;
        // Everything is checked first, so that an error leaves every game as it was.
        if let Some(action) = actions.iter().find(|&&action| action as u64 >= self.observer.actions as u64) {
            return Err(outside_the_space(action, &self.observer));
        }
        if !autoreset && self.seats.iter().any(|seat| seat.episode.is_done() || seat.steps >= self.max_steps) {
            return Err(is_over());
        }
        let is_streak = self.observer.view.rules().mode() == Mode::Streak;
        let mut per_pot =
            if is_streak { BEFORE_A_CALL.map(|figure| vec![figure; actions.len()]).into() } else { Vec::new() };
        let (rewards, ends) = match &self.board {
            Some(board) => {
                step_each(&mut self.seats, actions, self.max_steps, |_, episode, action| board.step(episode, action))
            }
            None => step_each(&mut self.seats, actions, self.max_steps, |game, episode, action| {
                let step = episode.step_nearest(action)?;
                per_pot.iter_mut().zip([step.reward, step.carry]).for_each(|(column, figure)| column[game] = figure);
                Some((step.profit, step.done))
            }),
        };
        let cut = match self.max_steps {
            u64::MAX => PyArray1::zeros(py, actions.len(), false),
            most => PyArray1::from_iter(py, self.seats.iter().map(|seat| seat.steps >= most)),
        };
        let per_pot = per_pot.into_iter().map(|column| PyArray1::from_vec(py, column)).collect();
        Ok((self.observe(py)?, PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, ends), cut, per_pot))
    }

    fn texts(&self) -> Vec<String> {
        self.seats.iter().map(Seat::text).collect()
    }

    fn scenes(&self) -> Vec<String> {
        self.seats.iter().map(|seat| unworded(&seat.scene())).collect()
    }
}
