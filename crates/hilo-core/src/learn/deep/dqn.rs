//! DQN (Mnih and others, 2015): Q-learning from a replay buffer, toward a frozen copy of the network.

use super::fit::{Example, Fitter};
use super::network::{Memory, Network};
use super::rounds::Round;
use crate::game::{Situation, View};
use crate::learn::Trace;

/// max Q(s′, ·) by the target network; zero at an episode's end.
fn next_value(network: &Network, view: &View, next: Option<Situation>) -> f64 {
    next.map_or(0.0, |s2| s2.allowed.highest(&network.target_outputs(view, &[s2])))
}

pub(super) fn learn(network: &mut Network, fitter: &mut Fitter, mut round: Round, trace: Option<&mut Trace>) {
    let (view, settings, gamma) = (round.view, round.settings, round.gamma);
    if network.target.is_empty() {
        network.target = network.layers.clone();
    }
    if let Some(trace) = trace {
        for hand in &round.hands {
            let next = next_value(network, view, hand.next.map(|(s2, _)| s2));
            hand.explain(trace, network, &round, "the target network's max Q(s′, ·)", next);
        }
    }
    for hand in &round.hands {
        let next = hand.next.map(|(s2, _)| (&s2).into());
        network.replay.push_back(Memory(
            (&hand.situation).into(),
            hand.action,
            hand.step.reward,
            hand.step.carry,
            next,
        ));
    }
    network.replay.drain(..network.replay.len().saturating_sub(settings.replay_size));

    // As many hands are replayed as were played.
    for _ in 0..round.hands.len().div_ceil(settings.batch_size) {
        let example = |_| {
            let Memory(s, action, reward, carry, s2) = network.replay[round.dice.below(network.replay.len())];
            // With γ = 0 the forward pass can be spared.
            let next = if gamma > 0.0 { next_value(network, view, s2.map(Into::into)) } else { 0.0 };
            Example { situation: s.into(), action, target: reward + gamma * carry * next }
        };
        let batch: Vec<Example> = (0..settings.batch_size).map(example).collect();
        fitter.step(&batch, round.learning_rate);
        if fitter.steps().is_multiple_of(settings.target_every as u64) {
            network.target = fitter.layers();
        }
    }
}
