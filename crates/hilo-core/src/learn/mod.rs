//! The learners. They know nothing of the solver, so none can peek.

mod agent;
mod learning;
mod network;
mod network_settings;
mod player;
mod practice;
mod schedule;
mod table;
mod trace;

#[cfg(test)]
mod tests;

pub use agent::Agent;
pub(crate) use agent::Model;
pub use learning::Learning;
pub(crate) use network::Network;
pub use player::Player;
use practice::{Practice, State};
pub(crate) use schedule::{Schedule, StepSize, check_share};
pub(crate) use table::Table;
use table::{PlainRun, Q};
pub use trace::Update;
use trace::{Trace, Why};

/// The settings that update rules read, as they stand in this episode.
#[derive(Debug, Clone, Copy)]
struct Parameters {
    gamma: f64,
    epsilon: f64,
    lambda: f64,
    initial_q: f64,
}

/// Declares each tabular learner's module and name, and sends episodes to it.
macro_rules! learners {
    ($($variant:ident = $name:literal in $module:ident,)+) => {
        $(mod $module;)+

        crate::words::named_enum! {
            /// A way of learning.
            Algorithm {
                $($variant = $name,)+
                DeepSarsa = "deep-sarsa",
                Dqn = "dqn",
            }
        }

        impl Algorithm {
            /// Chooses the learner once, so that each gets a loop of its own to keep in registers.
            fn train_plain(self, run: PlainRun) {
                match self {
                    $(Self::$variant => run.with(|game, q, parameters| $module::episode(game, q, parameters)),)+
                    Self::DeepSarsa | Self::Dqn => unreachable!("a network has no table to update"),
                }
            }

            fn episode(self, game: &mut impl Practice, q: &mut Q, parameters: Parameters) {
                match self {
                    $(Self::$variant => $module::episode(game, q, parameters),)+
                    Self::DeepSarsa | Self::Dqn => unreachable!("a network has no table to update"),
                }
            }
        }
    };
}

learners! {
    Sarsa = "sarsa" in sarsa,
    QLearning = "q-learning" in q_learning,
    ExpectedSarsa = "expected-sarsa" in expected_sarsa,
    DoubleQ = "double-q" in double_q,
    SarsaLambda = "sarsa-lambda" in sarsa_lambda,
    MonteCarlo = "monte-carlo" in monte_carlo,
    LaggedSarsa = "lagged-sarsa" in lagged_sarsa,
}

impl Algorithm {
    /// Whether it learns a network in place of a table.
    pub fn is_deep(self) -> bool {
        matches!(self, Self::DeepSarsa | Self::Dqn)
    }

    /// How many estimates of each value it keeps.
    pub(crate) fn estimates(self) -> usize {
        if self == Self::DoubleQ { 2 } else { 1 }
    }
}
