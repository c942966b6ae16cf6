//! Sends episodes to a learner.

use std::ops::Range;

use super::environment::{AnyGame, Environment, Parameters};
use super::plain::{PlainGame, PlainTables};
use super::table::{Q, Table};
use crate::game::random::{Purpose, Shuffler};
use crate::game::{Episode, View};
use crate::learn::algorithm::Algorithm;
use crate::learn::explorer::Explorer;
use crate::learn::learning::Learning;
use crate::learn::trace::Trace;

macro_rules! learners {
    ($($variant:ident in $module:ident,)+) => {
        /// Chooses the learner once, so that each gets a loop of its own to keep in registers.
        fn train_plain(run: PlainRun) {
            match run.learning.algorithm {
                $(Algorithm::$variant => run.with(|game, q, parameters| super::$module::episode(game, q, parameters)),)+
                Algorithm::DeepSarsa | Algorithm::Dqn | Algorithm::LinearSarsa | Algorithm::LeastSquares => {
                    unreachable!("it has no table to update")
                },
            }
        }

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

/// Plays and learns from these episodes, on the fast path where there is one.
pub(in crate::learn) fn train(
    table: &mut Table,
    view: &View,
    learning: &Learning,
    episodes: Range<u64>,
    trace: Option<&mut Trace>,
    earned: &mut f64,
) {
    match trace.is_none().then(|| PlainTables::new(view)).flatten() {
        Some(plain) => train_plain(PlainRun { table, plain, learning, episodes, earned }),
        None => train_any_game(table, view, learning, episodes, trace, earned),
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
    let mut game = Episode::new(view.rules(), 0);
    for number in episodes {
        let (shuffler, explorer, parameters) = opening(learning, number);
        game.start(shuffler);
        let mut q = table.open(learning, number, trace.as_deref_mut());
        episode(learning.algorithm, &mut AnyGame { episode: &mut game, view, explorer }, &mut q, parameters);
        *earned += game.profit();
    }
}

/// Episodes to play on the fast path.
struct PlainRun<'a> {
    table: &'a mut Table,
    plain: PlainTables,
    learning: &'a Learning,
    episodes: Range<u64>,
    earned: &'a mut f64,
}

impl PlainRun<'_> {
    #[inline(never)]
    fn with(mut self, learner: impl Fn(&mut PlainGame, &mut Q, Parameters)) {
        for number in self.episodes {
            let (shuffler, explorer, parameters) = opening(self.learning, number);
            let mut game = self.plain.deal(shuffler, explorer);
            learner(&mut game, &mut self.table.open(self.learning, number, None), parameters);
            *self.earned += game.profit;
        }
    }
}

#[inline(always)]
fn opening(learning: &Learning, episode: u64) -> (Shuffler, Explorer, Parameters) {
    let epsilon = learning.epsilon.at(episode);
    (
        Shuffler::new(learning.seed, Purpose::Training, episode),
        Explorer::new(learning.seed, episode, epsilon),
        Parameters { gamma: learning.gamma, epsilon, lambda: learning.trace_decay, initial_q: learning.initial_q },
    )
}
