//! Plays many episodes, for risk and for what the solver cannot do.

use serde::Serialize;

use super::{Value, stats};
use crate::control::Control;
use crate::error::{Result, require};
use crate::game::random::{Dice, Purpose, Shuffler};
use crate::game::{Episode, Mode, Rules, Situation};
use crate::policy::{Policy, ask};

/// Every result is kept for the quantiles: 400 MB at this limit.
const MAX_EPISODES: u64 = 50_000_000;
/// Episodes played side by side, so that a policy is asked in batches.
const LANES: u64 = 256;
const PATHS: usize = 12;
const POINTS_PER_PATH: usize = 200;

/// How much to simulate.
#[derive(Debug, Clone, Copy)]
pub(super) struct Length {
    episodes: u64,
    /// No episode is begun once this many hands are played.
    hands: u64,
}

impl Length {
    /// For a grade that nobody gave a length for.
    pub const GRADE: Self = Self { episodes: 100_000, hands: 20_000_000 };
    /// For one point of a curve.
    pub const GLANCE: Self = Self { episodes: 10_000, hands: 400_000 };

    pub fn exactly(episodes: u64) -> Result<Self> {
        require!(
            (2..=MAX_EPISODES).contains(&episodes),
            "simulate is {episodes}, which is out of range. Use 2 to 50,000,000 episodes."
        );
        Ok(Self { episodes, hands: u64::MAX })
    }
}

/// An estimated chance.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Proportion {
    pub chance: f64,
    pub std_error: f64,
}

impl Proportion {
    fn of(hits: usize, trials: usize) -> Self {
        let chance = hits as f64 / trials as f64;
        Self { chance, std_error: (chance * (1.0 - chance) / trials as f64).sqrt() }
    }
}

impl std::fmt::Display for Proportion {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "≈ {:.2}% ± {:.2}%", self.chance * 100.0, self.std_error * 100.0)
    }
}

/// The results below which 1%, 5% and so on of episodes fall.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Quantiles {
    pub p1: f64,
    pub p5: f64,
    pub p25: f64,
    pub p50: f64,
    pub p75: f64,
    pub p95: f64,
    pub p99: f64,
}

/// How the results of single episodes scatter. All of it is estimated.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Risk {
    pub episodes: u64,
    /// The standard deviation of an episode's profit.
    pub sd: f64,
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

pub(super) struct Simulation {
    pub value: Value,
    pub risk: Risk,
    pub ruin: Option<Proportion>,
    pub goal: Option<Proportion>,
}

struct Lane {
    episode: Episode,
    dice: Dice,
    number: usize,
    peak: f64,
    drawdown: f64,
}

#[derive(Default)]
struct Tally {
    profits: Vec<f64>,
    paths: Vec<Vec<f64>>,
    ruined: usize,
    reached_goal: usize,
    deepest_drawdown: f64,
    total_drawdown: f64,
}

impl Tally {
    /// Deals the next episode into a lane.
    fn open(&mut self, mut episode: Episode, seed: u64) -> Lane {
        let number = self.profits.len();
        self.profits.push(0.0);
        if number < PATHS {
            self.paths.push(vec![0.0]);
        }
        episode.start(Shuffler::new(seed, Purpose::Simulation, number as u64));
        Lane { episode, dice: Dice::new(seed, Purpose::Simulation, number as u64), number, peak: 0.0, drawdown: 0.0 }
    }

    fn play(&mut self, lane: &mut Lane, chances: &[f64]) {
        let done = lane.episode.play(lane.dice.pick(chances)).done;
        let profit = lane.episode.profit();
        lane.peak = lane.peak.max(profit);
        lane.drawdown = lane.drawdown.max(lane.peak - profit);
        if let Some(path) = self.paths.get_mut(lane.number).filter(|path| path.len() <= 5 * POINTS_PER_PATH) {
            path.push(profit);
        }
        if done {
            self.profits[lane.number] = profit;
            self.ruined += usize::from(lane.episode.is_bust());
            self.reached_goal += usize::from(lane.episode.has_reached_goal());
            self.deepest_drawdown = self.deepest_drawdown.max(lane.drawdown);
            self.total_drawdown += lane.drawdown;
        }
    }
}

/// A quick look at how a policy's results scatter.
pub fn risk(rules: &Rules, policy: &dyn Policy, control: &Control) -> Result<Risk> {
    Ok(simulate(rules, policy, Length { episodes: 20_000, hands: 1_100_000 }, 0, control)?.risk)
}

pub(super) fn simulate(
    rules: &Rules,
    policy: &dyn Policy,
    length: Length,
    seed: u64,
    control: &Control,
) -> Result<Simulation> {
    let mut tally = Tally::default();
    let mut lanes: Vec<Lane> =
        (0..LANES.min(length.episodes)).map(|_| tally.open(Episode::new(rules, 0), seed)).collect();
    let (observe, actions) = (policy.observe(), rules.actions().len());
    let (mut situations, mut chances, mut hands) = (Vec::<Situation>::new(), Vec::new(), 0);
    while !lanes.is_empty() {
        situations.clear();
        situations.extend(lanes.iter().map(|lane| lane.episode.observed(observe)));
        ask(policy, &situations, actions, &mut chances)?;
        lanes.iter_mut().zip(chances.chunks(actions)).for_each(|(lane, chances)| tally.play(lane, chances));
        hands += situations.len() as u64;
        let finished: Vec<Lane> = lanes.extract_if(.., |lane| lane.episode.is_done()).collect();
        for lane in finished {
            if (tally.profits.len() as u64) < length.episodes && hands < length.hands {
                lanes.push(tally.open(lane.episode, seed));
            }
        }
        control.check("simulating", (tally.profits.len() - lanes.len()) as u64, length.episodes)?;
    }
    Ok(summarise(rules, tally))
}

fn summarise(
    rules: &Rules,
    Tally { mut profits, mut paths, ruined, reached_goal, deepest_drawdown, total_drawdown }: Tally,
) -> Simulation {
    let episodes = profits.len();
    let value = Value {
        exact: false,
        std_error: stats::standard_error(&profits),
        ..Value::exact(rules, stats::mean(&profits))
    };
    if rules.mode() == Mode::Streak {
        let running = |streaks: &[f64]| {
            let totals = streaks.iter().scan(0.0, |total, profit| {
                *total += profit;
                Some(*total)
            });
            std::iter::once(0.0).chain(totals).collect()
        };
        paths = profits.chunks(POINTS_PER_PATH).take(PATHS).map(running).collect();
    }
    profits.sort_unstable_by(f64::total_cmp);
    let at = |share: f64| profits[((episodes - 1) as f64 * share).round() as usize];
    let rounding = 1e-9 * rules.stakes()[0];
    let risk = Risk {
        episodes: episodes as u64,
        sd: stats::standard_deviation(&profits).unwrap_or(0.0),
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
    };
    let ruin = rules.bankroll().map(|_| Proportion::of(ruined, episodes));
    Simulation { value, risk, ruin, goal: rules.goal().map(|_| Proportion::of(reached_goal, episodes)) }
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
