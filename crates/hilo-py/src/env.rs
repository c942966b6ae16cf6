//! The engine behind the Gymnasium environments.

use hilo_core::{ActionSet, Episode, Situation};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::observer::{Batch, Observer};

/// An episode, and where it stands in its seed's run of them.
#[derive(Clone)]
struct Seat {
    episode: Episode,
    seed: u64,
    number: u64,
}

impl Seat {
    fn new(observer: &Observer) -> Self {
        Self { episode: Episode::new(observer.view.rules(), 0), seed: 0, number: 0 }
    }

    /// Starts the seed's first episode, or without a seed the next one.
    fn reset(&mut self, seed: Option<u64>) {
        (self.seed, self.number) = seed.map_or((self.seed, self.number.wrapping_add(1)), |seed| (seed, 0));
        self.episode.restart(self.seed, self.number);
    }

    #[inline(always)]
    fn situation(&self, observer: &Observer) -> Situation {
        self.episode.observed(observer.view.observe())
    }

    /// The pot or the balance, and its key in `info`.
    fn money(&self) -> Option<(&'static str, f64)> {
        self.episode.pot().map(|pot| ("pot", pot)).or(self.episode.balance().map(|balance| ("balance", balance)))
    }

    fn text(&self) -> String {
        let (episode, rules, situation) = (&self.episode, self.episode.rules(), self.episode.situation());
        let (name, amount) = self.money().unwrap_or(("profit", episode.profit()));
        let offer = |action: usize| match rules.odds(situation.card, action) {
            odds if odds > 0.0 && rules.ladder().is_none() => {
                format!("{action} {} at {}", rules.action_title(action), hilo_core::words::odds(odds))
            }
            _ => format!("{action} {}", rules.action_title(action)),
        };
        let offers = if episode.is_done() {
            "over".into()
        } else {
            hilo_core::words::joined(situation.allowed.iter().map(offer), ", ")
        };
        format!(
            "[{:>2}] after {}, {name} {amount:.2}: {offers}",
            rules.card_name(situation.card),
            match rules.most_wins() {
                0 => format!("{} of {} hands", episode.hands(), rules.hands()),
                most => format!("{} of up to {most} wins", situation.wins),
            }
        )
    }
}

fn outside_the_space(action: impl std::fmt::Display, observer: &Observer) -> PyErr {
    PyValueError::new_err(format!(
        "action {action} is outside the action space. Use a whole number from 0 to {}.",
        observer.actions - 1
    ))
}

fn is_over() -> PyErr {
    PyRuntimeError::new_err("no episode is under way. Call reset() first.")
}

/// Seed, episode number and the actions so far, which together restore a game.
type Saved = (u64, u64, Vec<u8>);
type Info<'py> = Bound<'py, PyDict>;

#[pyclass]
pub struct Game {
    observer: Observer,
    seat: Seat,
    /// `None` before the first reset.
    played: Option<Vec<u8>>,
}

impl Game {
    #[inline]
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Py<PyAny>, Info<'py>)> {
        let situation = self.seat.situation(&self.observer);
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), self.mask_of(py, situation.allowed))?;
        if let Some((name, amount)) = self.seat.money() {
            info.set_item(name, amount)?;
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
    fn new(observer: &Observer, saved: Option<Saved>) -> Self {
        let mut game = Self { observer: observer.clone(), seat: Seat::new(observer), played: None };
        if let Some((seed, number, played)) = saved {
            (game.seat.seed, game.seat.number) = (seed, number);
            game.seat.episode.restart(seed, number);
            for &action in &played {
                game.seat.episode.step_nearest(usize::from(action));
            }
            game.played = Some(played);
        }
        game
    }

    fn saved(&self) -> Option<Saved> {
        Some((self.seat.seed, self.seat.number, self.played.clone()?))
    }

    fn has_started(&self) -> bool {
        self.played.is_some()
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<(Py<PyAny>, Info<'py>)> {
        self.seat.reset(seed);
        self.played.get_or_insert_default().clear();
        self.observe(py)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        action: &Bound<PyAny>,
    ) -> PyResult<(Py<PyAny>, f64, bool, bool, Info<'py>)> {
        let number = action.extract::<u8>().ok().filter(|&number| usize::from(number) < self.observer.actions);
        let number = number.ok_or_else(|| outside_the_space(action, &self.observer))?;
        let played = self.played.as_mut().ok_or_else(is_over)?;
        let step = self.seat.episode.step_nearest(usize::from(number)).ok_or_else(is_over)?;
        played.push(number);
        let (observation, info) = self.observe(py)?;
        Ok((observation, step.profit, step.done, false, info))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        self.mask_of(py, self.seat.episode.situation().allowed)
    }

    fn text(&self) -> String {
        self.seat.text()
    }
}

/// Observations, masks, and the pots or balances with their key.
type Observed<'py> = (Py<PyAny>, Py<PyAny>, Option<(&'static str, Bound<'py, PyArray1<f64>>)>);
/// The same, then the rewards and the ends.
type Stepped<'py> = (Observed<'py>, Bound<'py, PyArray1<f64>>, Bound<'py, PyArray1<bool>>);

/// Many games that step together. Every array that it gives is new.
#[pyclass]
pub struct Games {
    observer: Observer,
    seats: Vec<Seat>,
}

impl Games {
    fn finish<'py>(&self, py: Python<'py>, batch: Batch) -> PyResult<Observed<'py>> {
        let (observations, masks) = batch.into_arrays(py)?;
        let amounts = || PyArray1::from_iter(py, self.seats.iter().filter_map(Seat::money).map(|(_, amount)| amount));
        Ok((observations, masks, self.seats.first().and_then(Seat::money).map(|(name, _)| (name, amounts()))))
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(observer: &Observer, count: usize) -> Self {
        Self { observer: observer.clone(), seats: vec![Seat::new(observer); count] }
    }

    /// Resets each game that is named, with its seed if it has one.
    fn reset(&mut self, games: Vec<(usize, Option<u64>)>) {
        for (index, seed) in games {
            self.seats.get_mut(index).into_iter().for_each(|seat| seat.reset(seed));
        }
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        let mut batch = self.observer.batch(self.seats.len());
        self.seats.iter().for_each(|seat| batch.push(&seat.situation(&self.observer)));
        self.finish(py, batch)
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
        if !autoreset && self.seats.iter().any(|seat| seat.episode.is_done()) {
            return Err(is_over());
        }
        let mut batch = self.observer.batch(actions.len());
        let (mut rewards, mut ends) = (vec![0.0; actions.len()], vec![false; actions.len()]);
        for ((seat, &action), (reward, end)) in
            self.seats.iter_mut().zip(actions).zip(rewards.iter_mut().zip(&mut ends))
        {
            match seat.episode.step_nearest(action as usize) {
                Some(step) => (*reward, *end) = (step.profit, step.done),
                None => seat.reset(None),
            }
            batch.push(&seat.situation(&self.observer));
        }
        Ok((self.finish(py, batch)?, PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, ends)))
    }

    fn texts(&self) -> Vec<String> {
        self.seats.iter().map(Seat::text).collect()
    }
}
