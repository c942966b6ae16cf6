//! Semi-gradient SARSA (Sutton and Barto, section 10.1), in batches. Each hand is learned from once.

use super::Network;
use super::fit::{Example, Fitter};
use super::rounds::{Hand, Round};
use crate::learn::Trace;

pub(super) fn learn(network: &Network, fitter: &mut Fitter, mut round: Round, trace: Option<&mut Trace>) {
    let next_value = |hand: &Hand| hand.next.map_or(0.0, |(s2, a2)| network.outputs(round.view, &[s2])[a2]);
    let example = |hand: &Hand| {
        // With γ = 0 the forward pass can be spared.
        let next = if round.gamma > 0.0 { next_value(hand) } else { 0.0 };
        Example {
            situation: hand.situation,
            action: hand.action,
            target: hand.step.reward + round.gamma * hand.step.carry * next,
        }
    };
    let mut examples: Vec<Example> = round.hands.iter().map(example).collect();
    if let Some(trace) = trace {
        round.hands.iter().for_each(|hand| hand.explain(trace, network, &round, "Q(s′, a′)", next_value(hand)));
    }

    // Hands of one episode resemble each other, so they are shuffled apart.
    for position in 1..examples.len() {
        examples.swap(position, round.dice.below(position + 1));
    }
    let batches = (examples.len() + round.settings.batch_size / 2) / round.settings.batch_size;
    for batch in examples.chunks(examples.len().div_ceil(batches.max(1))) {
        fitter.step(batch, round.learning_rate);
    }
}
