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
        LinearSarsa = "linear-sarsa",
        LeastSquares = "least-squares",
    }
}

impl Algorithm {
    /// Whether it learns a network in place of a table.
    pub fn is_deep(self) -> bool {
        matches!(self, Self::DeepSarsa | Self::Dqn)
    }

    /// Whether it learns a weighted sum for each card and action.
    pub fn is_linear(self) -> bool {
        matches!(self, Self::LinearSarsa | Self::LeastSquares)
    }

    /// Whether it learns each observation on its own.
    pub fn is_tabular(self) -> bool {
        !self.is_deep() && !self.is_linear()
    }

    /// How many estimates of each value it keeps.
    pub(crate) fn estimates(self) -> usize {
        if self == Self::DoubleQ { 2 } else { 1 }
    }
}
