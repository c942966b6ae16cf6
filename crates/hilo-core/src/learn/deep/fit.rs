//! Gradient steps, with burn. Nothing else in the crate knows of it.

use burn::optim::{Adam, AdamConfig, AdamState, AdaptiveMomentumState, Optimizer};
use burn::tensor::activation::relu;
use burn::tensor::{Device, Tensor, TensorData};

use super::network::{Layer, Network, inputs};
use crate::game::{Situation, View};

/// Q(situation, action) should be `target`.
pub(super) struct Example {
    pub situation: Situation,
    pub action: usize,
    pub target: f64,
}

/// A matrix of weights or a row of biases, with Adam's state for it.
struct Parameter {
    value: Tensor<2>,
    state: AdamState<2>,
}

/// A network's weights as tensors, for the length of a round.
pub(super) struct Fitter<'a> {
    view: &'a View,
    scale: f64,
    device: Device,
    adam: Adam,
    /// Each layer's weights, then its biases.
    parameters: Vec<Parameter>,
    largest_error: f32,
}

fn numbers(tensor: &Tensor<2>) -> Vec<f32> {
    tensor.to_data().iter().collect()
}

impl<'a> Fitter<'a> {
    pub fn new(network: &Network, view: &'a View) -> Self {
        let device = Device::flex();
        let tensors = |layers: &[Layer]| -> Vec<Tensor<2>> {
            let matrix = |numbers: &[f32], width: usize| {
                Tensor::from_data(TensorData::new(numbers.to_vec(), [numbers.len() / width, width]), &device)
            };
            layers
                .iter()
                .flat_map(|layer| [&layer.weights, &layer.biases].map(|numbers| matrix(numbers, layer.biases.len())))
                .collect()
        };
        let moments = tensors(&network.moments[0]).into_iter().zip(tensors(&network.moments[1]));
        let parameter = |(value, (first, second))| Parameter {
            value,
            state: AdamState::new(AdaptiveMomentumState::new(network.steps as usize, first, second)),
        };
        let parameters = tensors(&network.layers).into_iter().zip(moments).map(parameter).collect();
        Self { view, scale: network.scale, device, adam: AdamConfig::new().build(), parameters, largest_error: 0.0 }
    }

    /// One step of Adam on the mean squared error.
    pub fn step(&mut self, batch: &[Example], learning_rate: f64) {
        let (width, actions) = (self.view.feature_count(), self.view.rules().actions().len());
        let mut features = vec![0.0; batch.len() * width];
        let (mut taken, mut targets) = (vec![0.0; batch.len() * actions], vec![0.0; batch.len() * actions]);
        for (row, example) in batch.iter().enumerate() {
            inputs(self.view, &example.situation, &mut features[row * width..][..width]);
            taken[row * actions + example.action] = 1.0;
            targets[row * actions + example.action] = (example.target / self.scale) as f32;
        }
        let matrix = |numbers: Vec<f32>, width: usize| {
            Tensor::<2>::from_data(TensorData::new(numbers, [batch.len(), width]), &self.device).autodiff()
        };

        let tracked: Vec<Tensor<2>> =
            self.parameters.iter().map(|parameter| parameter.value.clone().autodiff().require_grad()).collect();
        let mut units = matrix(features, width);
        for (depth, layer) in tracked.chunks(2).enumerate() {
            units = if depth == 0 { units } else { relu(units) }.matmul(layer[0].clone()) + layer[1].clone();
        }
        let loss = (units * matrix(taken, actions) - matrix(targets, actions)).square().sum() / batch.len() as f32;
        let gradients = loss.backward();
        let error = loss.into_scalar::<f32>().sqrt();
        self.largest_error = if error.is_nan() { f32::INFINITY } else { self.largest_error.max(error) };

        for (parameter, tracked) in self.parameters.iter_mut().zip(tracked) {
            let Some(gradient) = tracked.grad(&gradients) else { continue };
            if let (value, Some(state)) =
                self.adam.step(learning_rate, parameter.value.clone(), gradient, Some(parameter.state.clone()))
            {
                *parameter = Parameter { value, state };
            }
        }
    }

    pub fn steps(&self) -> u64 {
        self.parameters[0].state.momentum.time as u64
    }

    /// The worst batch's root mean square error, in units of the network's scale.
    pub fn largest_error(&self) -> f32 {
        self.largest_error
    }

    fn read(&self, part: impl Fn(&Parameter) -> &Tensor<2>) -> Vec<Layer> {
        self.parameters
            .chunks(2)
            .map(|layer| Layer { weights: numbers(part(&layer[0])), biases: numbers(part(&layer[1])) })
            .collect()
    }

    pub fn layers(&self) -> Vec<Layer> {
        self.read(|parameter| &parameter.value)
    }

    pub fn store(self, network: &mut Network) {
        network.layers = self.layers();
        network.moments = [
            self.read(|parameter| &parameter.state.momentum.moment_1),
            self.read(|parameter| &parameter.state.momentum.moment_2),
        ];
        network.steps = self.steps();
    }
}
