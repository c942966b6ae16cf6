//! Sends episodes to a learner.

use std::ops::Range;

use super::dealt::{ANY_WIDTH, Dealer, Dealt};
use super::environment::{AnyGame, Environment, Parameters};
use super::table::{Q, Table};
use crate::game::random::{Purpose, Shuffler, Streams};
use crate::game::{Episode, View};
use crate::learn::algorithm::Algorithm;
use crate::learn::explorer::Explorer;
use crate::learn::learning::Learning;
use crate::learn::trace::Trace;

macro_rules! learners {
    ($($variant:ident in $module:ident,)+) => {
        /// Chooses the learner once, so that each gets a loop of its own to keep in registers.
        fn train_dealt<const WIDTH: usize>(run: DealtRun) {
            match run.learning.algorithm {
                $(Algorithm::$variant => run.with::<WIDTH>(|game, q, parameters| super::$module::episode(game, q, parameters)),)+
                Algorithm::DeepSarsa | Algorithm::Dqn | Algorithm::LinearSarsa | Algorithm::LeastSquares => {
                    unreachable!("it has no table to update")
                },
            }
        }

        #[inline(always)]
        pub(super) fn episode(algorithm: Algorithm, game: &mut impl Environment, q: &mut Q, parameters: Parameters) {
            match algorithm {
                $(Algorithm::$variant => super::$module::episode(game, q, parameters),)+
                Algorithm::DeepSarsa | Algorithm::Dqn | Algorithm::LinearSarsa | Algorithm::LeastSquares => {
                    unreachable!("it has no table to update")
                },
            }
        }
    };
}

learners! {
    Sarsa in sarsa,
    QLearning in q_learning,
    ExpectedSarsa in expected_sarsa,
    DoubleQ in double_q,
    SarsaLambda in sarsa_lambda,
    MonteCarlo in monte_carlo,
    LaggedSarsa in lagged_sarsa,
}

/// Plays and learns from these episodes.
pub(in crate::learn) fn train(
    table: &mut Table,
    view: &View,
    learning: &Learning,
    episodes: Range<u64>,
    trace: Option<&mut Trace>,
    earned: &mut f64,
) {
    if trace.is_some() || !view.rules().has_fixed_length() {
        return train_any_game(table, view, learning, episodes, trace, earned);
    }
    let run = DealtRun { table, dealer: Dealer::new(view), learning, episodes, earned };
    match run.dealer.width() {
        2 => train_dealt::<2>(run),
        3 => train_dealt::<3>(run),
        4 => train_dealt::<4>(run),
        _ => train_dealt::<ANY_WIDTH>(run),
    }
}

pub(super) fn train_any_game(
    table: &mut Table,
    view: &View,
    learning: &Learning,
    episodes: Range<u64>,
    mut trace: Option<&mut Trace>,
    earned: &mut f64,
) {
    let (mut game, streams) = (Episode::new(view.rules(), 0), Streams::new(learning.seed, Purpose::Training));
    for number in episodes {
        let (shuffler, explorer, parameters) = opening(learning, streams, number);
        game.start(shuffler);
        let mut q = table.open(learning, number, trace.as_deref_mut());
        episode(learning.algorithm, &mut AnyGame { episode: &mut game, view, explorer }, &mut q, parameters);
        *earned += game.profit();
    }
}

/// Episodes in which no call changes what follows.
struct DealtRun<'a> {
    table: &'a mut Table,
    dealer: Dealer<'a>,
    learning: &'a Learning,
    episodes: Range<u64>,
    earned: &'a mut f64,
}

impl DealtRun<'_> {
    #[inline(never)]
    fn with<const WIDTH: usize>(mut self, learner: impl Fn(&mut Dealt<WIDTH>, &mut Q, Parameters)) {
        let streams = Streams::new(self.learning.seed, Purpose::Training);
        for number in self.episodes {
            let (shuffler, explorer, parameters) = opening(self.learning, streams, number);
            let mut game = self.dealer.deal(shuffler, explorer);
            self.table.fetch(game.states);
            learner(&mut game, &mut self.table.open(self.learning, number, None), parameters);
            *self.earned += game.profit;
        }
    }
}

#[inline(always)]
fn opening(learning: &Learning, streams: Streams, episode: u64) -> (Shuffler, Explorer, Parameters) {
    let epsilon = learning.epsilon.at(episode);
    (
        streams.shuffler(episode),
        Explorer::with(streams.dice(episode), epsilon),
        Parameters { gamma: learning.gamma, epsilon, lambda: learning.trace_decay, initial_q: learning.initial_q },
    )
}
