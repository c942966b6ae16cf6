//! DQN (Mnih and others, 2015): Q-learning from a replay buffer, toward a frozen copy of the network.

use super::fitter::{Example, Fitter};
use super::model::Network;
use super::replay::Experience;
use super::round::Round;
use crate::learn::trace::Next;

pub(super) fn learn(network: &mut Network, fitter: &mut Fitter, round: Round) {
    let Round { hands, gamma, learning_rate, settings, mut rng } = round;
    if network.target.is_empty() {
        network.target = network.layers.clone();
    }
    network.replay.extend(hands.iter().map(Experience::from));
    network.replay.drain(..network.replay.len().saturating_sub(settings.replay_size));
    let size = network.replay.len();

    // As many hands are replayed as were played.
    for _ in 0..hands.len().div_ceil(settings.batch_size) {
        let replay = &network.replay;
        let drawn: Vec<usize> = (0..settings.batch_size).map(|_| rng.below(size)).collect();

        let following = drawn.iter().map(|&place| replay[place].next());
        let next = fitter.next_values(&network.target, gamma, following, |_, s2, q| s2.allowed.highest(q));

        let example = |(place, next): (usize, f64)| {
            let Experience(s, action, reward, carry, _) = replay[place];
            // The buffer keeps too little to explain an older hand, so a trace gets those of this round.
            let hand = (hands.len() + place).checked_sub(size).map(|number| &hands[number]);
            let origin = hand.map(|hand| (hand, Next::TargetNetwork, next));
            Example { situation: s.into(), action, target: reward + gamma * carry * next, origin }
        };
        let batch: Vec<Example> = drawn.into_iter().zip(next).map(example).collect();
        fitter.step(network, &batch, learning_rate);

        if network.steps.is_multiple_of(settings.target_every as u64) {
            network.target.clone_from(&network.layers);
        }
    }
}
