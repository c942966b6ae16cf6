//! Learners whose Q is a neural network.

mod backprop;
mod deep_sarsa;
mod dqn;
mod fitter;
mod model;
mod perceptron;
mod product;
mod replay;
mod round;
mod train;

pub(crate) use model::Network;
pub(super) use train::train;
