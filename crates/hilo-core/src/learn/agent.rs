//! An agent: its game, its settings and what it has learned.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::algorithm::{Algorithm, Family};
use super::episodes::Episodes;
use super::gradient;
use super::learning::Learning;
use super::linear::{self, Linear};
use super::network::{self, Network};
use super::tabular::{self, Table};
use super::trace::{Trace, Update};
use crate::control::Control;
use crate::error::{Error, Result, refuse, require, too_large};
use crate::game::{Mode, Observe, Rules, View};
use crate::messages::{Message, say};
use crate::threads;

/// Far more than can be played, and few enough that no count overflows.
const MAX_EPISODES: u64 = 1_000_000_000_000;
/// These two are counted in updates of one cell.
const WORK_PER_REPORT: u64 = 1 << 20;
const MOST_WORK_OF_EPISODE: u64 = 100_000_000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Model {
    Table(Table),
    Linear(Linear),
    Network(Box<Network>),
}

/// What the numbers of a table are, if a user brought them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    /// Q values, which are played greedily.
    Values,
    /// The chance of each action, which is played as it stands.
    Chances,
}

/// A learner and all that it knows.
#[derive(Debug, Clone)]
pub struct Agent {
    pub(crate) view: View,
    pub(crate) learning: Learning,
    pub(crate) episodes: u64,
    /// Its values were written by the solver, and not learned.
    pub(crate) is_solved: bool,
    pub(crate) given: Option<Given>,
    pub(crate) model: Model,
    /// Whether the owner of given Q values said for which ε they are.
    pub(crate) is_epsilon_given: bool,
    /// The money won in training since its curve began, or NaN if that is not known. Its file does not hold it.
    pub(crate) earned: f64,
}

impl Agent {
    /// An agent that has not played yet.
    pub fn new(rules: &Rules, learning: &Learning) -> Result<Self> {
        Self::check(rules, learning)?;
        let view = View::new(rules, learning.observe);
        let model = match learning.algorithm.family() {
            Family::Table | Family::PolicyGradient => Model::Table(Table::new(&view, learning)?),
            Family::Linear => Model::Linear(Linear::new(rules, learning)),
            Family::Network => {
                Model::Network(Box::new(Network::new(&view, &learning.network_settings(), learning.seed)))
            }
        };
        let (episodes, is_solved, given, is_epsilon_given, earned) = Default::default();
        Ok(Self { view, learning: learning.clone(), episodes, is_solved, given, is_epsilon_given, model, earned })
    }

    /// A table with these numbers: a row for each of [`View::situations`] that is open.
    pub fn from_rows(rules: &Rules, learning: &Learning, given: Given, rows: &[f64]) -> Result<Self> {
        let mut agent = Self { given: Some(given), ..Self::new(rules, learning)? };
        let Self { view, model: Model::Table(table), .. } = &mut agent else {
            refuse!("no-table-to-fill", algorithm = learning.algorithm);
        };
        let open: Vec<usize> = (0..table.states).filter(|&state| view.is_open(&view.situation(state))).collect();
        require!(
            rows.len() == open.len() * table.actions && rows.iter().all(|number| number.is_finite()),
            "table-needs-numbers",
            count = open.len() * table.actions
        );
        for estimate in table.values.chunks_mut(table.states * table.actions).take(table.estimates) {
            for (state, row) in open.iter().zip(rows.chunks(table.actions)) {
                estimate[state * row.len()..][..row.len()].copy_from_slice(row);
            }
        }
        Ok(agent)
    }

    /// Says that its given Q values are those of play that explores with its ε. Otherwise they are those of greedy play.
    #[must_use]
    pub fn with_epsilon_given(self, is_epsilon_given: bool) -> Self {
        Self { is_epsilon_given, ..self }
    }

    /// What its numbers are, if they were brought and not trained on since.
    pub fn given(&self) -> Option<Given> {
        self.given
    }

    /// Refuses what [`Agent::new`] would, without taking its memory.
    pub fn check(rules: &Rules, learning: &Learning) -> Result<()> {
        learning.check(rules)?;
        let view = View::new(rules, learning.observe);
        check_work(&view, learning)?;
        match learning.algorithm.family() {
            Family::Table | Family::PolicyGradient => Table::cells_needed(&view, learning).map(drop),
            Family::Linear => Linear::check_size(rules, learning),
            Family::Network => learning.network_settings().check_size(&view),
        }
    }

    /// About the memory that an agent takes while it trains.
    pub(crate) fn bytes(rules: &Rules, learning: &Learning) -> u64 {
        let view = View::new(rules, learning.observe);
        match learning.algorithm.family() {
            Family::Table | Family::PolicyGradient => {
                Table::cells_needed(&view, learning).map_or(0, |cells| 16 * cells as u64)
            }
            // The largest system of least squares, with its copies.
            Family::Linear => 32 << 20,
            Family::Network => learning.network_settings().bytes(&view),
        }
    }

    pub(crate) fn check_episodes(episodes: u64) -> Result<()> {
        require!(episodes <= MAX_EPISODES, "too-many-episodes", episodes, most = MAX_EPISODES);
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

    /// The γ and ε of the true Q values that its own should come near.
    pub(crate) fn aims_at(&self) -> Option<(f64, f64)> {
        let Learning { algorithm, gamma, epsilon, .. } = self.learning;
        let is_epsilon_given =
            self.is_epsilon_given || epsilon != Learning::defaults(algorithm, self.rules(), 1).epsilon;
        let is_greedy =
            gamma == 0.0 || if self.given.is_some() { !is_epsilon_given } else { algorithm.is_off_policy() };
        (!self.is_solved && self.given != Some(Given::Chances) && !algorithm.is_policy_gradient())
            .then(|| (gamma, if is_greedy { 0.0 } else { epsilon.at(self.episodes) }))
    }

    /// Where it comes from, in one line.
    pub fn label(&self) -> Message {
        let (rules, observe) = (self.rules(), self.learning.observe);
        let cards = match observe {
            Observe::Remaining if rules.is_infinite() => say!("sees-hands-left"),
            _ => say!(format!("sees-{observe}")),
        };
        let sees = match (rules.mode(), rules.bankroll()) {
            (Mode::Streak, _) => say!("sees-streak", cards, has_skips = rules.max_skips().is_some()),
            (_, Some(_)) => say!("sees-balance", cards),
            _ => cards,
        };
        match self.given {
            _ if self.is_solved => say!("agent-solved", sees),
            Some(Given::Values) => say!("agent-given-values", sees),
            Some(Given::Chances) => say!("agent-given-policy", sees),
            None => say!("agent-trained", learning = self.learning.label(sees), episodes = self.episodes),
        }
    }

    /// Trains on `episodes` further episodes. However a run is split into calls, the result is the same.
    /// After [`Error::Interrupted`] the agent is whole, and can be saved or trained on.
    pub fn train(&mut self, episodes: u64, control: &Control) -> Result<()> {
        let run = self.run_of(episodes)?;
        self.train_until(run.end, &run, control, &mut |_| {})
    }

    /// The numbers of the next `episodes` episodes.
    pub(crate) fn run_of(&self, episodes: u64) -> Result<Range<u64>> {
        let end = self.episodes.saturating_add(episodes);
        Self::check_episodes(end)?;
        require!(self.given != Some(Given::Chances) || episodes == 0, "policy-cannot-train");
        check_work(&self.view, &self.learning)?;
        Linear::check_size(self.rules(), &self.learning)?;
        Ok(self.episodes..end)
    }

    /// Trains up to episode `end`, as a part of `run`. `pause` gets the agent whenever progress is reported.
    pub(crate) fn train_until(
        &mut self,
        end: u64,
        run: &Range<u64>,
        control: &Control,
        pause: &mut dyn FnMut(&Self),
    ) -> Result<()> {
        let stride = (WORK_PER_REPORT / work_of_episode(&self.view, &self.learning)).max(1);
        let mut status = Ok(());
        while self.episodes < end && status.is_ok() {
            let done = self.episodes - run.start;
            let is_stopped = || control.check("training", done, run.end - run.start).is_err();
            // Values are rounded after fixed numbers of episodes, so that it does not matter how a run is split.
            let rounding = match &self.model {
                Model::Table(table) => (self.episodes + 1).next_multiple_of(table.rounding_period()),
                Model::Linear(_) | Model::Network(_) => end,
            };
            status = self.advance(end.min(rounding).min(self.episodes + stride), None, &is_stopped);
            status = status.and_then(|()| control.check("training", self.episodes - run.start, run.end - run.start));
            if status.is_ok() {
                pause(self);
            }
        }
        self.check_finite().and(status)
    }

    pub(crate) fn check_finite(&self) -> Result<()> {
        match &self.model {
            Model::Table(table) if !table.values.iter().all(|value| value.is_finite()) => {
                Err(Error::Diverged(say!("table-diverged")))
            }
            Model::Linear(linear) if !linear.is_finite() => Err(Error::Diverged(say!("linear-diverged"))),
            _ => Ok(()),
        }
    }

    /// Trains, no further than episode `end`, until it has made `limit` updates, and gives them.
    pub(crate) fn trace(&mut self, limit: usize, end: u64) -> Result<Vec<Update>> {
        let mut trace = Trace::new(&self.view, &self.learning, limit);
        while self.episodes < end && !trace.is_full() {
            trace.episode = self.episodes;
            self.advance(self.episodes + 1, Some(&mut trace), &|| false)?;
        }
        Ok(trace.updates)
    }

    /// A large network asks `is_stopped` within a round, and then stays at the last whole one.
    pub(super) fn advance(
        &mut self,
        end: u64,
        trace: Option<&mut Trace>,
        is_stopped: &(dyn Fn() -> bool + Sync),
    ) -> Result<()> {
        let (view, learning, episodes) = (&self.view, &self.learning, self.episodes..end);
        let batch = Episodes { view, learning, episodes, trace, earned: &mut self.earned };
        let mut reached = end;
        match &mut self.model {
            Model::Table(table) if learning.algorithm.is_policy_gradient() => gradient::train(table, batch),
            Model::Table(table) => tabular::train(table, batch),
            Model::Linear(model) => linear::train(model, batch),
            Model::Network(network) => reached = threads::among(|| network::train(network, batch, is_stopped))?,
        }
        if let Model::Table(table) = &mut self.model
            && reached.is_multiple_of(table.rounding_period())
        {
            table.round_subnormals();
        }
        (self.episodes, self.is_solved, self.given) = (reached, false, None);
        if reached < end { Err(Error::Interrupted) } else { Ok(()) }
    }
}

/// The most that an episode can take, in updates of one cell.
fn work_of_episode(view: &View, learning: &Learning) -> u64 {
    let hands = view.rules().hands() as u64;
    hands
        * match learning.algorithm.family() {
            Family::Table if learning.algorithm == Algorithm::SarsaLambda => {
                // A streak's carry can keep a trace from fading.
                let decay = if view.rules().most_wins() > 0 { 1.0 } else { learning.gamma * learning.trace_decay };
                let lasts = if decay < 1.0 { (tabular::FAINTEST.ln() / decay.ln()) as u64 + 1 } else { hands };
                lasts.min(hands).min(view.all_states().saturating_mul(view.rules().actions().len() as u64)).div_ceil(4)
            }
            Family::Table => 1,
            Family::Linear | Family::PolicyGradient => 4,
            Family::Network => 64,
        }
}

/// Training stops between episodes, so none may take long.
fn check_work(view: &View, learning: &Learning) -> Result<()> {
    if work_of_episode(view, learning) <= MOST_WORK_OF_EPISODE {
        return Ok(());
    }
    Err(too_large!("traces-too-long"))
}
