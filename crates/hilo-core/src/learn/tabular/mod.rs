//! Learners whose Q is a table.

mod dealt;
mod double_q;
mod environment;
mod expected_sarsa;
mod lagged_sarsa;
mod looked_up;
mod monte_carlo;
mod q_learning;
mod sarsa;
mod sarsa_lambda;
mod table;
mod train;

#[cfg(test)]
mod tests;

pub(super) use sarsa_lambda::FAINTEST;
pub(crate) use table::Table;
pub(super) use train::train;
