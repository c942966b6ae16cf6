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
        Reinforce = "reinforce",
        ReinforceBaseline = "reinforce-baseline",
        ActorCritic = "actor-critic",
    }
}

/// The form in which a learner holds what it knows. Match it in full, so that a new family cannot fall into a default.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Table,
    Linear,
    Network,
    /// A table of preferences, whose softmax is the policy.
    PolicyGradient,
}

impl Algorithm {
    pub(crate) fn family(self) -> Family {
        use Algorithm::*;
        match self {
            Sarsa | QLearning | ExpectedSarsa | DoubleQ | SarsaLambda | MonteCarlo | LaggedSarsa => Family::Table,
            LinearSarsa | LeastSquares => Family::Linear,
            DeepSarsa | Dqn => Family::Network,
            Reinforce | ReinforceBaseline | ActorCritic => Family::PolicyGradient,
        }
    }

    /// Whether it learns the values of greedy play, whatever it plays while it explores.
    pub(crate) fn is_off_policy(self) -> bool {
        use Algorithm::*;
        match self {
            QLearning | DoubleQ | Dqn | LeastSquares => true,
            Sarsa | ExpectedSarsa | SarsaLambda | MonteCarlo | LaggedSarsa | DeepSarsa | LinearSarsa => false,
            Reinforce | ReinforceBaseline | ActorCritic => false,
        }
    }

    /// Whether it learns a network in place of a table.
    pub fn is_deep(self) -> bool {
        self.family() == Family::Network
    }

    /// Whether it learns a weighted sum for each card and action.
    pub fn is_linear(self) -> bool {
        self.family() == Family::Linear
    }

    /// Whether it learns each observation on its own.
    pub fn is_tabular(self) -> bool {
        matches!(self.family(), Family::Table | Family::PolicyGradient)
    }

    /// Whether it learns a preference for each action in place of a Q value.
    pub fn is_policy_gradient(self) -> bool {
        self.family() == Family::PolicyGradient
    }

    /// How many tables it keeps. After the estimates comes one whose first column holds the values of the states.
    pub(crate) fn tables(self) -> usize {
        self.estimates() + usize::from(matches!(self, Self::ReinforceBaseline | Self::ActorCritic))
    }

    /// How many estimates of each value it keeps.
    pub(crate) fn estimates(self) -> usize {
        if self == Self::DoubleQ { 2 } else { 1 }
    }
}
