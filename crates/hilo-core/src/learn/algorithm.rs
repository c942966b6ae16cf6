//! The names of the learners.

use crate::words::named_enum;

named_enum! {
    /// A way of learning.
    Algorithm {
        Sarsa = "sarsa",
        QLearning = "q-learning",
        ExpectedSarsa = "expected-sarsa",
        DoubleQ = "double-q",
        SarsaLambda = "sarsa-lambda",
        MonteCarlo = "monte-carlo",
        LaggedSarsa = "lagged-sarsa",
        DeepSarsa = "deep-sarsa",
        Dqn = "dqn",
    }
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
