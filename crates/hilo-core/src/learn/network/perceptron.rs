//! A network's layers and inputs.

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
