//! What is truly best in each observation, for judging a player's answers.

use crate::game::{ActionSet, Situation};

/// A batch of observations. `values` and `regrets` have a row for each, with an entry for each action.
#[derive(Default)]
pub(crate) struct GroundTruth {
    pub situations: Vec<Situation>,
    /// How much each counts when observations are averaged.
    pub weights: Vec<f64>,
    /// The chances of a lower, an equal and a higher card.
    pub next: Vec<[f64; 3]>,
    /// The true value of each action.
    pub values: Vec<f64>,
    /// What always taking the action there costs in an episode.
    pub regrets: Vec<f64>,
}

/// Adds to each action's regret what it gives up against the best action, multiplied by `times`.
pub(super) fn add_regrets(allowed: ActionSet, values: &[f64], times: f64, regrets: &mut [f64]) {
    let highest = allowed.highest(values);
    for action in allowed.without(allowed.nearly_best(values)).iter() {
        regrets[action] += times * (highest - values[action]);
    }
}
