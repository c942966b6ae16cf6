//! A network as an agent file holds it, and the forward pass that plays and is graded.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::perceptron::{Layer, are_finite, inputs};
use super::replay::Experience;
use crate::error::{Result, require};
use crate::game::random::{Purpose, Rng};
use crate::game::{Situation, View};
use crate::learn::network_settings::NetworkSettings;

/// A multilayer perceptron with ReLU units, and all that training it further needs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Network {
    pub layers: Vec<Layer>,
    /// Outputs are multiplied by this, so that the weights need not know the size of the stake.
    pub scale: f64,
    /// Gradient steps so far.
    pub steps: u64,
    /// Adam's running means of the gradient and of its square.
    pub moments: [Vec<Layer>; 2],
    /// DQN's frozen copy of the layers.
    pub target: Vec<Layer>,
    /// DQN's replay buffer, oldest first.
    pub replay: VecDeque<Experience>,
}

impl Network {
    pub fn new(view: &View, settings: &NetworkSettings, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Purpose::Network, u64::MAX);
        let mut layers = |spread: f64| -> Vec<Layer> {
            let layer = |(inputs, outputs): (usize, usize)| {
                let bound = spread / (inputs as f64).sqrt();
                let weights = (0..inputs * outputs).map(|_| (2.0 * bound * rng.fraction() - bound) as f32).collect();
                Layer { weights, biases: vec![0.0; outputs] }
            };
            settings.shapes(view).into_iter().map(layer).collect()
        };
        let (layers, moments) = (layers(1.0), [layers(0.0), layers(0.0)]);
        let scale = view.rules().reward_scale();
        Self { layers, scale, steps: 0, moments, target: Vec::new(), replay: VecDeque::new() }
    }

    /// Checks a network that was read from a file.
    pub fn check(&self, view: &View, settings: &NetworkSettings) -> Result<()> {
        let shapes = settings.shapes(view);
        let target = (!self.target.is_empty()).then_some(&self.target);
        for layers in [&self.layers, &self.moments[0], &self.moments[1]].into_iter().chain(target) {
            let fits = |(layer, &(inputs, outputs)): (&Layer, &(usize, usize))| {
                layer.weights.len() == inputs * outputs && layer.biases.len() == outputs
            };
            require!(layers.len() == shapes.len() && layers.iter().zip(&shapes).all(fits), "damage-shape");
            require!(are_finite(layers), "damage-not-finite");
        }
        require!(self.scale > 0.0 && self.steps < 1 << 62, "damage-network-state");
        require!(self.replay.iter().all(|hand| hand.can_occur(view.rules())), "damage-replay");
        Ok(())
    }

    pub fn weights(&self) -> u64 {
        self.layers.iter().map(|layer| layer.weights.len() as u64).sum()
    }

    /// The Q values: a row for each situation.
    /// Plain arithmetic in a fixed order, so that every machine gives a saved network the same grade.
    pub fn outputs(&self, view: &View, situations: &[Situation]) -> Vec<f64> {
        let (mut units, mut next, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
        for situation in situations {
            units.resize(view.feature_count(), 0.0);
            inputs(view, situation, &mut units);
            for (depth, layer) in self.layers.iter().enumerate() {
                next.clone_from(&layer.biases);
                for (&unit, weights) in units.iter().zip(layer.weights.chunks_exact(next.len())) {
                    // A hidden unit below zero is off, which is all that ReLU does.
                    if unit > 0.0 || (depth == 0 && unit != 0.0) {
                        next.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += unit * weight);
                    }
                }
                std::mem::swap(&mut units, &mut next);
            }
            outputs.extend(units.iter().map(|&output| f64::from(output) * self.scale));
        }
        outputs
    }
}
