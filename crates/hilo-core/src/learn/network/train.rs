//! A network trains in rounds: it plays a number of episodes with its weights frozen, then learns from them.
//!
//! A round is played only once all its episodes are due. So a run can stop and resume anywhere, with
//! nothing to save of a round that is under way.

use std::ops::Range;

use super::fitter::Fitter;
use super::model::Network;
use super::perceptron::are_finite;
use super::round::{Hand, Round};
use super::{deep_sarsa, dqn};
use crate::error::{Error, Result};
use crate::game::random::{Dice, Purpose, Shuffler};
use crate::game::{Episode, Situation, View};
use crate::learn::algorithm::Algorithm;
use crate::learn::explorer::Explorer;
use crate::learn::learning::Learning;
use crate::learn::trace::Trace;

/// No game here has values of this size, in units of the stake.
const DIVERGED: f32 = 1e12;

pub(in crate::learn) fn train(
    network: &mut Network,
    view: &View,
    learning: &Learning,
    episodes: Range<u64>,
    trace: Option<&mut Trace>,
) -> Result<()> {
    let Some(settings) = &learning.network else { return Ok(()) };
    let size = settings.episodes_per_round(view.rules());
    let mut fitter = Fitter::new(network, view, trace);
    for number in episodes.start / size..episodes.end / size {
        let first = number * size;
        let round = Round {
            settings,
            gamma: learning.gamma,
            learning_rate: settings.learning_rate.at(first),
            hands: &play(network, view, learning, first..first + size),
            dice: Dice::new(learning.seed, Purpose::Network, number),
        };
        match learning.algorithm {
            Algorithm::Dqn => dqn::learn(network, &mut fitter, round),
            _ => deep_sarsa::learn(network, &mut fitter, round),
        }
        let is_bounded = fitter.largest_error < DIVERGED;
        if !(is_bounded && network.moments.iter().chain([&network.layers]).all(|layers| are_finite(layers))) {
            return Err(Error::Diverged(format!(
                "training diverged by episode {}: the network's values grew without bound. Lower learning_rate or gamma, or shorten the streak.",
                first + size
            )));
        }
    }
    Ok(())
}

/// Plays episodes ε-greedily.
fn play(network: &Network, view: &View, learning: &Learning, episodes: Range<u64>) -> Vec<Hand> {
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
            let step = episode.play(action);
            now = (!step.done).then(|| choose(episode.situation()));
            hands.push(Hand { episode: number, situation, action, step, next: now });
        }
    }
    hands
}
