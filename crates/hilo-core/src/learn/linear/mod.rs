//! Learners whose Q is a weighted sum: the step between a table and a network.

mod least_squares;
mod model;
mod normal_equations;
mod sarsa;
mod train;

pub(crate) use model::Linear;
pub(super) use train::train;
