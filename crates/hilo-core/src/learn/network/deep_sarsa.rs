//! Semi-gradient SARSA (Sutton and Barto, section 10.1), in batches. Each hand is learned from once.

use super::fitter::{Example, Fitter};
use super::model::Network;
use super::round::Round;
use crate::learn::trace::Next;

pub(super) fn learn(network: &mut Network, fitter: &mut Fitter, round: Round) {
    let Round { hands, gamma, learning_rate, settings, mut rng } = round;

    // Q(s′, a′), by the weights that played the round.
    let following = hands.iter().map(|hand| hand.next.map(|(s2, _)| s2));
    let next =
        fitter.next_values(&network.layers, gamma, following, |i, _, q| hands[i].next.map_or(0.0, |(_, a2)| q[a2]));

    // Hands of one episode resemble each other, so they are shuffled apart.
    let mut order: Vec<usize> = (0..hands.len()).collect();
    for position in 1..order.len() {
        order.swap(position, rng.below(position + 1));
    }

    let batches = ((hands.len() + settings.batch_size / 2) / settings.batch_size).max(1);
    for batch in order.chunks(hands.len().div_ceil(batches)) {
        let example = |&i: &usize| {
            let hand = &hands[i];
            let target = hand.step.reward + gamma * hand.step.carry * next[i];
            Example {
                situation: hand.situation,
                action: hand.action,
                target,
                origin: Some((hand, Next::Action, next[i])),
            }
        };
        fitter.step(network, &batch.iter().map(example).collect::<Vec<_>>(), learning_rate);
    }
}
