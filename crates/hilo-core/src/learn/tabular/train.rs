//! Sends episodes to a learner.

use super::dealt::{ANY_WIDTH, Dealer};
use super::environment::{AnyGame, Environment, Parameters};
use super::looked_up::Hands;
use super::table::{Q, Table};
use crate::game::random::{Purpose, Rng, Shuffler, Streams};
use crate::game::{Episode, Shoe};
use crate::learn::algorithm::Algorithm;
use crate::learn::episodes::Episodes;
use crate::learn::explorer::{Explorer, LazyExplorer};
use crate::learn::learning::Learning;

macro_rules! learners {
    ($($variant:ident in $module:ident,)+) => {
        /// Chooses the learner once, so that each gets a loop of its own to keep in registers.
        pub(super) fn run(algorithm: Algorithm, run: impl Run) {
            match algorithm {
                $(Algorithm::$variant => {
                    struct Chosen;
                    impl Learner for Chosen {
                        #[inline(always)]
                        fn episode(game: &mut impl Environment, q: &mut Q, parameters: Parameters) {
                            super::$module::episode(game, q, parameters);
                        }
                    }
                    run.with::<Chosen>();
                })+
                Algorithm::DeepSarsa | Algorithm::Dqn | Algorithm::LinearSarsa | Algorithm::LeastSquares
                | Algorithm::Reinforce | Algorithm::ReinforceBaseline | Algorithm::ActorCritic => {
                    unreachable!("it has no Q table to update")
                },
            }
        }
    };
}

pub(super) trait Learner {
    fn episode(game: &mut impl Environment, q: &mut Q, parameters: Parameters);
}

/// Work for whichever learner is chosen.
pub(super) trait Run {
    fn with<L: Learner>(self);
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
pub(in crate::learn) fn train(table: &mut Table, batch: Episodes) {
    let (algorithm, view, is_traced) = (batch.learning.algorithm, batch.view, batch.trace.is_some());
    if !is_traced && let Some(hands) = Hands::new(view, batch.episodes.end - batch.episodes.start) {
        return run(algorithm, LookingUp(table, batch, hands));
    }
    if is_traced || !view.rules().has_fixed_length() {
        return run(algorithm, HandByHand(table, batch));
    }
    // A loop that knows the number of actions is twice as fast for two of them, and up to 45% faster for three or four.
    match Dealer::width(view.rules()) {
        2 => run(algorithm, DealtAhead::<2>(table, batch)),
        3 => run(algorithm, DealtAhead::<3>(table, batch)),
        4 => run(algorithm, DealtAhead::<4>(table, batch)),
        _ => run(algorithm, DealtAhead::<ANY_WIDTH>(table, batch)),
    }
}

/// Through the episode's state machine, which any game can be played by.
pub(super) struct HandByHand<'a>(pub &'a mut Table, pub Episodes<'a>);

impl Run for HandByHand<'_> {
    #[inline(never)]
    fn with<L: Learner>(self) {
        let Self(table, Episodes { view, learning, episodes, mut trace, earned }) = self;
        let (mut game, streams) = (Episode::new(view.rules(), 0), Streams::new(learning.seed, Purpose::Training));
        for number in episodes {
            let (shuffler, rng, parameters) = opening(learning, streams, number);
            game.start(shuffler);
            let explorer = LazyExplorer::with(rng, parameters.epsilon);
            let played = &mut AnyGame { episode: &mut game, view, explorer };
            // Two calls let the compiler leave all the work of a trace out of the first.
            match trace.as_deref_mut() {
                None => L::episode(played, &mut table.open(learning.alpha.at(number), None), parameters),
                trace => L::episode(played, &mut table.open(learning.alpha.at(number), trace), parameters),
            }
            *earned += game.profit();
        }
    }
}

/// The fast path, for games in which no call changes what follows.
struct DealtAhead<'a, const WIDTH: usize>(&'a mut Table, Episodes<'a>);

impl<const WIDTH: usize> Run for DealtAhead<'_, WIDTH> {
    #[inline(never)]
    fn with<L: Learner>(self) {
        let Self(table, Episodes { view, learning, episodes, earned, .. }) = self;
        let (mut dealer, streams) = (Dealer::new(view), Streams::new(learning.seed, Purpose::Training));
        for number in episodes {
            let (shuffler, rng, parameters) = opening(learning, streams, number);
            let mut game = dealer.deal::<WIDTH>(shuffler, Explorer::with(rng, parameters.epsilon), table);
            L::episode(&mut game, &mut table.open(learning.alpha.at(number), None), parameters);
            *earned += game.profit;
        }
    }
}

/// The fast path for streaks.
struct LookingUp<'a>(&'a mut Table, Episodes<'a>, Hands);

impl Run for LookingUp<'_> {
    #[inline(never)]
    fn with<L: Learner>(self) {
        let Self(table, Episodes { view, learning, episodes, earned, .. }, hands) = self;
        let (rules, streams) = (view.rules(), Streams::new(learning.seed, Purpose::Training));
        let stake = rules.stakes()[0];
        let mut shoes = [Shoe::new(rules), Shoe::new(rules)];
        // Each streak's first cards are drawn during the streak before it, when nothing waits for them.
        hands.shuffle(&mut shoes[episodes.start as usize % 2], streams.shuffler(episodes.start));
        for number in episodes {
            hands.shuffle(&mut shoes[(number + 1) as usize % 2], streams.shuffler(number + 1));
            let (_, rng, parameters) = opening(learning, streams, number);
            let mut game = hands.open(&mut shoes[number as usize % 2], LazyExplorer::with(rng, parameters.epsilon));
            L::episode(&mut game, &mut table.open(learning.alpha.at(number), None), parameters);
            *earned += (game.pot - 1.0) * stake;
        }
    }
}

fn opening(learning: &Learning, streams: Streams, episode: u64) -> (Shuffler, Rng, Parameters) {
    let epsilon = learning.epsilon.at(episode);
    (
        streams.shuffler(episode),
        streams.rng(episode),
        Parameters { gamma: learning.gamma, epsilon, lambda: learning.trace_decay, initial_q: learning.initial_q },
    )
}
