//! The Q table.

use super::environment::State;
use crate::error::{Result, too_large};
use crate::game::{ActionSet, View};
use crate::learn::learning::Learning;
use crate::learn::trace::{Trace, Why};
use crate::memory::filled;

/// 1 GB of values and visits. Counting eight decks takes 19 million.
const MAX_CELLS: u64 = 64_000_000;
/// A table with at most this many cells stays in the cache, and needs no prefetching.
const CACHED_CELLS: usize = 1 << 17;

/// A value and a count of updates for each state and action. Double Q-learning keeps two such tables,
/// one after the other. Policy gradient keeps preferences in the first, and may keep state values in a second.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Table {
    pub states: usize,
    pub actions: usize,
    /// The number of tables whose mean is an action's value.
    pub estimates: usize,
    pub values: Vec<f64>,
    pub visits: Vec<u64>,
}

impl Table {
    pub fn cells_needed(view: &View, learning: &Learning) -> Result<usize> {
        let cells =
            view.all_states().saturating_mul((view.rules().actions().len() * learning.algorithm.tables()) as u64);
        if cells <= MAX_CELLS {
            return Ok(cells as usize);
        }
        Err(too_large!("table-too-large", observe = view.observe(), cells, most = MAX_CELLS))
    }

    pub fn new(view: &View, learning: &Learning) -> Result<Self> {
        let cells = Self::cells_needed(view, learning)?;
        let (states, actions) = (view.states(), view.rules().actions().len());
        let estimates = learning.algorithm.estimates();
        Ok(Self {
            states,
            actions,
            estimates,
            values: filled(learning.initial_value(), cells)?,
            visits: filled(0, cells)?,
        })
    }

    /// The cell of a state and action in each table.
    fn cells(&self, state: usize, action: usize) -> impl ExactSizeIterator<Item = usize> {
        (state * self.actions + action..self.values.len()).step_by(self.states * self.actions).take(self.estimates)
    }

    /// The mean over the tables.
    pub fn value(&self, state: usize, action: usize) -> f64 {
        let cell = state * self.actions + action;
        let second = self.values.get(cell + self.states * self.actions).filter(|_| self.estimates == 2);
        second.map_or(self.values[cell], |second| (self.values[cell] + second) / 2.0)
    }

    pub fn visits(&self, state: usize, action: usize) -> u64 {
        self.cells(state, action).fold(0, |sum, cell| self.visits[cell].saturating_add(sum))
    }

    /// Whether a cell holds anything but what it started with.
    pub fn is_written(&self, cell: usize, initial_q: f64) -> bool {
        self.visits[cell] > 0 || self.values[cell] != initial_q
    }

    pub fn knows(&self, state: usize, initial_q: f64) -> bool {
        (0..self.actions).flat_map(|action| self.cells(state, action)).any(|cell| self.is_written(cell, initial_q))
    }

    /// Reads the rows of a large table ahead of their use, so that the waits for memory overlap.
    /// Counting eight decks then trains 40% faster.
    pub(super) fn prefetch(&self, states: &[u32]) {
        if self.values.len() > CACHED_CELLS {
            let (cells, visits) =
                (states.iter().map(|&state| state as usize * self.actions), &self.visits[..self.values.len()]);
            std::hint::black_box(cells.fold(0, |seen, cell| seen ^ self.values[cell].to_bits() ^ visits[cell]));
        }
    }

    /// After how many episodes subnormal values are rounded. A large table waits longer, so that this takes no time.
    pub fn rounding_period(&self) -> u64 {
        (self.values.len() as u64 / 8).max(1 << 16)
    }

    /// The value of cashing out decays toward 0, and would stay at about 2e-323. Intel's processors take over a hundred
    /// cycles to multiply such a number, which would make a streak train three times as slowly.
    pub fn round_subnormals(&mut self) {
        self.values.iter_mut().filter(|value| value.is_subnormal()).for_each(|value| *value = 0.0);
    }

    #[inline(always)]
    pub(super) fn open<'a>(&'a mut self, alpha: Option<f64>, trace: Option<&'a mut Trace>) -> Q<'a> {
        // Equal lengths let one bounds check serve both.
        let visits = &mut self.visits[..self.values.len()];
        Q { values: &mut self.values, visits, states: self.states, alpha, trace }
    }
}

/// The table as an update rule uses it during one episode.
pub(super) struct Q<'a> {
    values: &'a mut [f64],
    visits: &'a mut [u64],
    states: usize,
    /// `None` for 1/n.
    alpha: Option<f64>,
    trace: Option<&'a mut Trace>,
}

impl Q<'_> {
    pub fn row(&self, s: State) -> &[f64] {
        &self.values[s.number * s.actions..(s.number + 1) * s.actions]
    }

    pub fn get(&self, s: State, a: usize) -> f64 {
        self.row(s)[a]
    }

    /// The highest value among the allowed actions.
    pub fn max(&self, s: State) -> f64 {
        s.allowed.highest(self.row(s))
    }

    /// The mean value of the allowed actions.
    pub fn mean(&self, s: State) -> f64 {
        s.allowed.iter().map(|a| self.get(s, a)).sum::<f64>() / s.allowed.len() as f64
    }

    /// Q(s, a) ← Q(s, a) + α (target − Q(s, a))
    #[inline]
    pub fn move_toward(&mut self, s: State, a: usize, target: f64, why: Why) {
        let cell = s.number * s.actions + a;
        if let Some(trace) = &mut self.trace {
            trace.before_update(self.values, self.visits);
        }
        self.visits[cell] += 1;
        let (before, alpha) = (self.values[cell], self.alpha(cell));
        self.values[cell] = before + alpha * (target - before);
        if let Some(trace) = &mut self.trace {
            trace.record_cell(s.number, a, why, target, before, (alpha, self.values[cell]));
        }
    }

    /// Q(s, a) ← Q(s, a) + α · error · trace, for a call that was visited earlier.
    pub fn correct(&mut self, s: State, a: usize, error: f64, trace: f64) {
        let cell = s.number * s.actions + a;
        self.values[cell] += self.alpha(cell) * (error * trace);
    }

    fn alpha(&self, cell: usize) -> f64 {
        self.alpha.unwrap_or_else(|| 1.0 / self.visits[cell] as i64 as f64)
    }

    /// The same state in table 0 or 1.
    pub fn in_table(&self, table: usize, s: State) -> State {
        State { number: s.number + table * self.states, ..s }
    }

    /// The sum of the two tables' rows.
    pub fn row_of_both(&self, s: State) -> [f64; ActionSet::CAPACITY] {
        let mut sums = [0.0; ActionSet::CAPACITY];
        for (sum, (first, second)) in sums.iter_mut().zip(self.row(s).iter().zip(self.row(self.in_table(1, s)))) {
            *sum = first + second;
        }
        sums
    }
}
