//! A network trains in rounds: it plays a number of episodes with its weights frozen, then learns from them.
//!
//! A round is played only once all its episodes are due. So a run can stop and resume anywhere, with
//! nothing to save of a round that is under way.

use std::ops::Range;

use super::fitter::Fitter;
use super::model::Network;
use super::perceptron::are_finite;
use super::round::{PlayedHand, Round};
use super::{deep_sarsa, dqn};
use crate::error::{Error, Result};
use crate::game::random::{Purpose, Rng, Shuffler};
use crate::game::{Episode, Situation, View};
use crate::learn::algorithm::Algorithm;
use crate::learn::episodes::Episodes;
use crate::learn::explorer::Explorer;
use crate::learn::learning::Learning;
use crate::messages::say;

/// No game here has values of this size, in units of the stake.
const DIVERGED: f32 = 1e12;
/// Weights times the hands of a batch, above which a stretch of training takes more than a moment.
const SLOW: u64 = 10_000_000;

/// Gives the episode that it reached: the last, unless it was stopped.
pub(in crate::learn) fn train(network: &mut Network, batch: Episodes, is_stopped: &dyn Fn() -> bool) -> Result<u64> {
    let Episodes { view, learning, episodes, trace, earned } = batch;
    let Some(settings) = &learning.network else { return Ok(episodes.end) };
    let size = settings.episodes_per_round(view.rules());
    // Rounds that are long can be stopped part of the way, which takes a copy to go back to.
    let is_slow = (network.weights() * settings.batch_size as u64)
        .max(network.weights() * view.rules().hands() as u64 / 8)
        > SLOW;
    let is_stopped = || is_slow && is_stopped();
    let mut fitter = Fitter::new(network, view, trace, &is_stopped);
    for number in episodes.start / size..episodes.end / size {
        let first = number * size;
        let before = is_slow.then(|| network.clone());
        let hands = &play(network, view, learning, first..first + size, &is_stopped);
        let round = Round {
            settings,
            gamma: learning.gamma,
            learning_rate: settings.learning_rate.at(first),
            hands,
            rng: Rng::new(learning.seed, Purpose::Network, number),
        };
        match learning.algorithm {
            _ if round.hands.is_empty() => fitter.was_stopped = true,
            Algorithm::Dqn => dqn::learn(network, &mut fitter, round),
            Algorithm::DeepSarsa => deep_sarsa::learn(network, &mut fitter, round),
            other => unreachable!("{other} has no rule for updating a network"),
        }
        if let Some(before) = before.filter(|_| fitter.was_stopped) {
            *network = before;
            return Ok(first.max(episodes.start));
        }
        *earned += hands.iter().map(|hand| hand.step.profit).sum::<f64>();
        let is_bounded = fitter.largest_error < DIVERGED;
        if !(is_bounded && network.moments.iter().chain([&network.layers]).all(|layers| are_finite(layers))) {
            return Err(Error::Diverged(say!("network-diverged", episode = first + size)));
        }
    }
    Ok(episodes.end)
}

/// Plays episodes ε-greedily. If it is stopped it gives no hands.
fn play(
    network: &Network,
    view: &View,
    learning: &Learning,
    episodes: Range<u64>,
    is_stopped: &dyn Fn() -> bool,
) -> Vec<PlayedHand> {
    let mut hands = Vec::with_capacity(4096);
    let mut episode = Episode::new(view.rules(), 0);
    for number in episodes {
        episode.start(Shuffler::new(learning.seed, Purpose::Training, number));
        let mut explorer = Explorer::new(learning.seed, number, learning.epsilon.at(number));
        let mut choose = |situation: Situation| {
            let greedy = || situation.allowed.best(&network.outputs(view, &[situation]));
            (situation, explorer.pick(situation.allowed, greedy))
        };
        let mut now = Some(choose(episode.situation()));
        while let Some((situation, action)) = now {
            if is_stopped() {
                return Vec::new();
            }
            let step = episode.play(action);
            now = (!step.done).then(|| choose(episode.situation()));
            hands.push(PlayedHand { episode: number, situation, action, step, next: now });
        }
    }
    hands
}
