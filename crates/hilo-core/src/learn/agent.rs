//! An agent: its game, its settings and what it has learned.

use std::ops::Range;

use super::learning::Learning;
use super::network::{self, Network};
use super::tabular::{self, Table};
use super::trace::{Trace, Update};
use crate::control::Control;
use crate::error::{Error, Result, require};
use crate::game::{Rules, View};
use crate::threads;

/// Far more than can be played, and few enough that no count overflows.
const MAX_EPISODES: u64 = 1_000_000_000_000;
/// About how many hands are played between two reports of progress.
const HANDS_PER_REPORT: u64 = 1 << 20;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Model {
    Table(Table),
    Network(Box<Network>),
}

/// A learner and all that it knows.
#[derive(Debug, Clone)]
pub struct Agent {
    pub(crate) view: View,
    pub(crate) learning: Learning,
    pub(crate) episodes: u64,
    /// Its values were written by the solver, and not learned.
    pub(crate) is_solved: bool,
    pub(crate) model: Model,
}

impl Agent {
    /// An agent that has not played yet.
    pub fn new(rules: &Rules, learning: &Learning) -> Result<Self> {
        Self::check(rules, learning)?;
        let view = View::new(rules, learning.observe);
        let model = match &learning.network {
            Some(settings) => Model::Network(Box::new(Network::new(&view, settings, learning.seed))),
            None => Model::Table(Table::new(&view, learning)?),
        };
        Ok(Self { view, learning: learning.clone(), episodes: 0, is_solved: false, model })
    }

    /// Refuses what [`Agent::new`] would, without taking its memory.
    pub(crate) fn check(rules: &Rules, learning: &Learning) -> Result<()> {
        learning.check(rules)?;
        let view = View::new(rules, learning.observe);
        match &learning.network {
            Some(settings) => settings.check_size(&view),
            None => Table::cells_needed(&view, learning).map(drop),
        }
    }

    pub(crate) fn check_episodes(episodes: u64) -> Result<()> {
        require!(episodes <= MAX_EPISODES, "episodes is {episodes}, which is out of range. Use 0 to 1e12 in all.");
        Ok(())
    }

    pub fn rules(&self) -> &Rules {
        self.view.rules()
    }

    pub fn learning(&self) -> &Learning {
        &self.learning
    }

    /// What it sees.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How many episodes it has trained on.
    pub fn episodes(&self) -> u64 {
        self.episodes
    }

    /// Whether the solver wrote its values, so that its learning settings played no part.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Where it comes from, in one line.
    pub fn summary(&self) -> String {
        if self.is_solved {
            return format!("the solver's best policy for observe {}", self.learning.observe);
        }
        format!("{}, {}", self.learning.summary(), crate::words::counted(self.episodes, "episode"))
    }

    /// Trains on so many further episodes. However a run is split into calls, the result is the same.
    /// After [`Error::Interrupted`] the agent is whole, and can be saved or trained on.
    pub fn train(&mut self, episodes: u64, control: &Control) -> Result<()> {
        let run = self.run_of(episodes)?;
        self.train_until(run.end, &run, control)
    }

    /// The numbers of the next so many episodes.
    pub(crate) fn run_of(&self, episodes: u64) -> Result<Range<u64>> {
        let end = self.episodes.saturating_add(episodes);
        Self::check_episodes(end)?;
        Ok(self.episodes..end)
    }

    /// Trains up to episode `end`, as a part of `run`.
    pub(crate) fn train_until(&mut self, end: u64, run: &Range<u64>, control: &Control) -> Result<()> {
        let hands = if self.learning.algorithm.is_deep() { HANDS_PER_REPORT / 64 } else { HANDS_PER_REPORT };
        let stride = (hands / self.rules().hands() as u64).max(1);
        let mut status = Ok(());
        while self.episodes < end && status.is_ok() {
            self.advance(end.min(self.episodes + stride), None)?;
            status = control.check("training", self.episodes - run.start, run.end - run.start);
        }
        match &self.model {
            Model::Table(table) if !table.values.iter().all(|value| value.is_finite()) => Err(Error::Diverged(
                "training diverged: the Q values are no longer finite. Lower alpha or trace_decay, or shorten the streak.".into(),
            )),
            _ => status,
        }
    }

    /// Trains, no further than episode `end`, until it has made `limit` updates, and gives them.
    pub(crate) fn trace(&mut self, limit: usize, end: u64) -> Result<Vec<Update>> {
        let mut trace = Trace::new(&self.view, &self.learning, limit);
        while self.episodes < end && !trace.is_full() {
            trace.episode = self.episodes;
            self.advance(self.episodes + 1, Some(&mut trace))?;
        }
        Ok(trace.updates)
    }

    fn advance(&mut self, end: u64, trace: Option<&mut Trace>) -> Result<()> {
        let (view, learning, episodes) = (&self.view, &self.learning, self.episodes..end);
        match &mut self.model {
            Model::Table(table) => tabular::train(table, view, learning, episodes, trace),
            Model::Network(network) => threads::among(|| network::train(network, view, learning, episodes, trace))?,
        }
        (self.episodes, self.is_solved) = (end, false);
        Ok(())
    }
}
