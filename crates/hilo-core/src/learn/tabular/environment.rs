//! The game as a learner meets it: numbered states, ε-greedy choices and steps.

use crate::game::{ActionSet, Episode, Step, View};
use crate::learn::explorer::LazyExplorer;

#[derive(Debug, Clone, Copy)]
pub(super) struct State {
    /// The row of the table.
    pub number: usize,
    /// The width of the row.
    pub actions: usize,
    pub allowed: ActionSet,
}

/// The settings that update rules read, as they stand in this episode.
#[derive(Debug, Clone, Copy)]
pub(super) struct Parameters {
    pub gamma: f64,
    pub epsilon: f64,
    pub lambda: f64,
    pub initial_q: f64,
}

pub(super) trait Environment {
    fn state(&self) -> State;
    fn step(&mut self, action: usize) -> Step;
    /// With chance ε any allowed action, else a greedy one.
    fn choose(&mut self, state: State, values: &[f64]) -> usize;
    /// One of the allowed actions with the highest value.
    fn greedy(&mut self, state: State, values: &[f64]) -> usize;
    fn coin(&mut self) -> bool;
}

/// Any game, through the episode's state machine.
pub(super) struct AnyGame<'a> {
    pub episode: &'a mut Episode,
    pub view: &'a View,
    pub explorer: LazyExplorer,
}

impl Environment for AnyGame<'_> {
    #[inline(always)]
    fn state(&self) -> State {
        let (number, allowed) = self.episode.numbered(self.view);
        State { number, actions: self.view.rules().actions().len(), allowed }
    }

    #[inline(always)]
    fn step(&mut self, action: usize) -> Step {
        self.episode.play(action)
    }

    #[inline(always)]
    fn choose(&mut self, state: State, values: &[f64]) -> usize {
        self.explorer.pick_by(state.allowed, values)
    }

    fn greedy(&mut self, state: State, values: &[f64]) -> usize {
        self.explorer.drawn().pick_greedily(state.allowed.best(values))
    }

    fn coin(&mut self) -> bool {
        self.explorer.drawn().coin()
    }
}
