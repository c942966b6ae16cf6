//! An estimate of a bankroll's profit with less variance than the mean of its results.
//!
//! The sum of the expected profits of an episode's calls has the same mean as its result, however the episode ends.
//! It mostly scatters less, but not where nearly all results are alike.

use crate::stats;

/// The mean and its standard error. Each half of the episodes takes the measure that scatters less in the other
/// half, which keeps the choice from biasing it.
pub(super) fn estimate(results: &[f64], expected: &[f64]) -> (f64, f64) {
    let middle = results.len() / 2;
    let chosen = |own: std::ops::Range<usize>, other: std::ops::Range<usize>| {
        let [raw, smoothed] = [results, expected].map(|measure| stats::standard_deviation(&measure[other.clone()]));
        if smoothed < raw { &expected[own] } else { &results[own] }
    };
    let sample = [chosen(0..middle, middle..results.len()), chosen(middle..results.len(), 0..middle)].concat();
    (stats::mean(&sample), stats::standard_error(&sample).unwrap_or(0.0))
}
