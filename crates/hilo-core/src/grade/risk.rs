//! How the results of single episodes scatter.

use serde::Serialize;

use crate::game::Rules;
use crate::stats;
use crate::value::Proportion;

/// The results below which 1%, 5% and so on of episodes fall.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Quantiles {
    pub p1: f64,
    pub p5: f64,
    pub p25: f64,
    pub p50: f64,
    pub p75: f64,
    pub p95: f64,
    pub p99: f64,
}

/// How the results of single episodes scatter. All of it is estimated, but for `sd` where that says so.
#[derive(Debug, Clone, Serialize)]
pub struct Risk {
    pub episodes: u64,
    /// The standard deviation of an episode's profit.
    pub sd: f64,
    pub sd_exact: bool,
    /// The sample scatters far less than `sd`: it lacks results that are rare and large, so its mean says little.
    pub misses_rare_results: bool,
    pub losing: Proportion,
    pub quantiles: Quantiles,
    /// The largest fall from a peak within any one episode, and the mean of each episode's largest.
    pub deepest_drawdown: f64,
    pub mean_drawdown: f64,
    /// The middle of each bin of results and its share of the episodes. The outer bins take the tails.
    #[serde(skip)]
    pub histogram: Vec<(f64, f64)>,
    /// Running profits: hand by hand through an episode, or in streak mode streak by streak.
    #[serde(skip)]
    pub paths: Vec<Vec<f64>>,
}

impl Risk {
    pub(super) fn of(
        rules: &Rules,
        mut profits: Vec<f64>,
        paths: Vec<Vec<f64>>,
        (deepest_drawdown, total_drawdown): (f64, f64),
    ) -> Self {
        let episodes = profits.len();
        profits.sort_unstable_by(f64::total_cmp);
        let at = |share: f64| profits[((episodes - 1) as f64 * share).round() as usize];
        let rounding = 1e-9 * rules.stakes()[0];
        Self {
            episodes: episodes as u64,
            sd: stats::standard_deviation(&profits).unwrap_or(0.0),
            sd_exact: false,
            misses_rare_results: false,
            losing: Proportion::of(profits.partition_point(|&profit| profit < -rounding), episodes),
            quantiles: Quantiles {
                p1: at(0.01),
                p5: at(0.05),
                p25: at(0.25),
                p50: at(0.5),
                p75: at(0.75),
                p95: at(0.95),
                p99: at(0.99),
            },
            deepest_drawdown,
            mean_drawdown: total_drawdown / episodes as f64,
            histogram: histogram(&profits, at(0.002), at(0.998), rules.stakes()[0]),
            paths,
        }
    }
}

/// Bins of a power of two times the stake, so that results in whole stakes fall evenly into them.
fn histogram(profits: &[f64], low: f64, high: f64, stake: f64) -> Vec<(f64, f64)> {
    let width = stake * ((high - low).max(stake) / stake / 48.0).log2().ceil().exp2();
    let first = (low / width).round();
    let mut shares = vec![0.0; ((high / width).round() - first) as usize + 1];
    let last = shares.len() - 1;
    for profit in profits {
        shares[(((profit / width + 0.5).floor() - first).max(0.0) as usize).min(last)] += 1.0 / profits.len() as f64;
    }
    shares.into_iter().enumerate().map(|(bin, share)| ((first + bin as f64) * width, share)).collect()
}
