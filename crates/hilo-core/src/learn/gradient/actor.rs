//! A softmax policy and its state values, as an update rule uses them during one episode.

use crate::game::random::Rng;
use crate::game::{ActionSet, Episode, Step, View};
use crate::learn::tabular::Table;
use crate::learn::trace::{Next, Trace, Why};

/// A row of the table, and the actions that are allowed there.
pub(super) type State = (usize, ActionSet);

/// The chance of each action. `libm` gives the same bits everywhere, so that a seed gives the same agent.
pub(in crate::learn) fn softmax(allowed: ActionSet, preferences: &[f64], chances: &mut [f64]) {
    let highest = allowed.highest(preferences);
    allowed.iter().for_each(|action| chances[action] = libm::exp(preferences[action] - highest));
    let total: f64 = allowed.iter().map(|action| chances[action]).sum();
    allowed.iter().for_each(|action| chances[action] /= total);
}

pub(super) struct Actor<'a> {
    pub table: &'a mut Table,
    pub view: &'a View,
    pub episode: &'a mut Episode,
    pub rng: Rng,
    pub alpha: f64,
    pub trace: Option<&'a mut Trace>,
}

impl Actor<'_> {
    pub fn state(&self) -> State {
        self.episode.numbered(self.view)
    }

    pub fn step(&mut self, action: usize) -> Step {
        self.episode.play(action)
    }

    fn policy(&self, (row, allowed): State) -> [f64; ActionSet::CAPACITY] {
        let mut chances = [0.0; ActionSet::CAPACITY];
        softmax(allowed, &self.table.values[row * self.table.actions..][..self.table.actions], &mut chances);
        chances
    }

    pub fn choose(&mut self, s: State) -> usize {
        let chances = self.policy(s);
        self.rng.pick(&chances[..self.table.actions])
    }

    /// Gives each state and action with the return that followed, from the last to the first.
    pub fn play_to_the_end(&mut self, gamma: f64) -> impl Iterator<Item = (State, usize, f64, Why)> + use<> {
        let mut played = Vec::with_capacity(64);
        while !self.episode.is_done() {
            let s = self.state();
            let a = self.choose(s);
            played.push((s, a, self.step(a)));
        }
        played.into_iter().rev().scan(0.0, move |g, (s, a, step)| {
            let why = if step.done { Why::end(step) } else { Why::new(step, Next::Return, *g) };
            *g = step.reward + gamma * step.carry * *g;
            Some((s, a, *g, why))
        })
    }

    /// H(s, ·) ← H(s, ·) + α (target − baseline) ∇ ln π(a | s)
    pub fn reinforce(&mut self, s @ (row, allowed): State, a: usize, target: f64, baseline: Option<f64>, why: Why) {
        let (chances, first) = (self.policy(s), row * self.table.actions);
        let Table { values, visits, .. } = &mut *self.table;
        if let Some(trace) = &mut self.trace {
            trace.before_update(values, visits);
        }
        let (before, size) = (values[first + a], self.alpha * (target - baseline.unwrap_or(0.0)));
        allowed.iter().for_each(|b| values[first + b] += size * (f64::from(b == a) - chances[b]));
        visits[first + a] += 1;
        let trace = self.trace.as_mut();
        if let Some(update) = trace.and_then(|trace| trace.record(&self.view.situation(row), a, why, target, before)) {
            (update.alpha, update.after) = (Some(self.alpha), Some(values[first + a]));
            (update.chance, update.baseline) = (Some(chances[a]), baseline);
        }
    }

    fn cell_of_value(&self, (row, _): State) -> usize {
        (self.table.states + row) * self.table.actions
    }

    pub fn value(&self, s: State) -> f64 {
        self.table.values[self.cell_of_value(s)]
    }

    /// V(s) ← V(s) + α (target − V(s))
    pub fn move_value_toward(&mut self, s: State, target: f64) {
        let cell = self.cell_of_value(s);
        self.table.values[cell] += self.alpha * (target - self.value(s));
    }
}
