//! A network's layers and inputs, and the forward pass that plays and is graded.

use serde::{Deserialize, Serialize};

use crate::game::{Situation, View};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    /// By input, then output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

impl Layer {
    pub fn inputs(&self) -> usize {
        self.weights.len() / self.outputs()
    }

    pub fn outputs(&self) -> usize {
        self.biases.len()
    }
}

/// Plain arithmetic in a fixed order, so that every machine gives a saved network the same grade.
pub(super) fn forward(layers: &[Layer], scale: f64, view: &View, situations: &[Situation]) -> Vec<f64> {
    let (mut units, mut next, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
    for situation in situations {
        units.resize(view.feature_count(), 0.0);
        inputs(view, situation, &mut units);
        for (depth, layer) in layers.iter().enumerate() {
            next.clone_from(&layer.biases);
            for (&unit, weights) in units.iter().zip(layer.weights.chunks_exact(next.len())) {
                // A hidden unit below zero is off, which is all that ReLU does.
                if unit > 0.0 || (depth == 0 && unit != 0.0) {
                    next.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += unit * weight);
                }
            }
            std::mem::swap(&mut units, &mut next);
        }
        outputs.extend(units.iter().map(|&output| f64::from(output) * scale));
    }
    outputs
}

pub(super) fn are_finite(layers: &[Layer]) -> bool {
    layers.iter().flat_map(|layer| layer.weights.iter().chain(&layer.biases)).all(|weight| weight.is_finite())
}

/// The view's features, with each share taken as its distance from a fresh shoe's and magnified: small
/// shifts there decide the call. Saved weights depend on this, so it never changes.
pub(super) fn inputs(view: &View, situation: &Situation, inputs: &mut [f32]) {
    const GAIN: f32 = 4.0;
    view.features(situation, inputs);
    let (levels, card) = (view.rules().levels(), situation.card);
    for (share, fresh) in inputs[levels..].iter_mut().zip([card, 1, levels - 1 - card]) {
        *share = (*share - fresh as f32 / levels as f32) * GAIN;
    }
}
