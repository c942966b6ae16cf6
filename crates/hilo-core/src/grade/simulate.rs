//! Plays many episodes, for risk and for what the solver cannot do.

use super::checked::Checked;
use super::low_variance;
use super::rare::{least_sd, swing};
use super::risk::Risk;
use crate::control::Control;
use crate::error::{Result, check_range};
use crate::exact::{Detail, Evaluation, Solver};
use crate::game::random::{Purpose, Rng, Shuffler};
use crate::game::{Episode, Mode, Rules, Situation};
use crate::policy::{Policy, ask};
use crate::stats;
use crate::value::{Proportion, Value};

/// Every result is kept for the quantiles: 400 MB at this limit.
const MAX_EPISODES: u64 = 50_000_000;
/// Episodes played side by side, so that a policy is asked in batches.
const LANES: u64 = 256;
/// At least this many episodes are played, however long they are, so that the standard error means something.
const FEWEST_EPISODES: u64 = 20;
const PATHS: usize = 12;
const POINTS_PER_PATH: usize = 200;

/// How much to simulate.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Length {
    episodes: u64,
    /// The most hands in all.
    hands: u64,
}

impl Length {
    /// The default length of a grade.
    pub const GRADE: Self = Self { episodes: 100_000, hands: 20_000_000 };
    /// The length for one point of a learning curve.
    pub const GLANCE: Self = Self { episodes: 10_000, hands: 400_000 };

    pub fn exactly(episodes: u64) -> Result<Self> {
        check_range("simulate", episodes, 2..=MAX_EPISODES)?;
        Ok(Self { episodes, hands: u64::MAX })
    }
}

pub(crate) struct Simulation {
    /// The plain mean of the results.
    pub value: Value,
    /// With a bankroll, an estimate with less noise.
    low_variance: Option<Value>,
    pub risk: Risk,
    pub ruin: Option<Proportion>,
    pub goal: Option<Proportion>,
}

impl Simulation {
    pub fn estimate(&self) -> Value {
        self.low_variance.unwrap_or(self.value)
    }
}

pub(super) struct Lane {
    pub episode: Episode,
    rng: Rng,
    number: usize,
    peak: f64,
    drawdown: f64,
}

#[derive(Default)]
pub(super) struct Sample {
    profits: Vec<f64>,
    /// With a bankroll: the sum of the expected profits of each episode's calls.
    expected: Vec<f64>,
    paths: Vec<Vec<f64>>,
    ruined: usize,
    reached_goal: usize,
    deepest_drawdown: f64,
    total_drawdown: f64,
}

impl Sample {
    /// Deals the next episode into a lane.
    pub fn open(&mut self, mut episode: Episode, seed: u64) -> Lane {
        let number = self.profits.len();
        self.profits.push(0.0);
        self.expected.extend(episode.balance().map(|_| 0.0));
        if number < PATHS {
            self.paths.push(vec![0.0]);
        }
        episode.start(Shuffler::new(seed, Purpose::Simulation, number as u64));
        Lane { episode, rng: Rng::new(seed, Purpose::Simulation, number as u64), number, peak: 0.0, drawdown: 0.0 }
    }

    pub fn play(&mut self, lane: &mut Lane, chances: &[f64]) {
        let action = lane.rng.pick(chances);
        if let Some(expected) = self.expected.get_mut(lane.number) {
            *expected += lane.episode.situation().expected_profit(lane.episode.rules(), action);
        }
        let done = lane.episode.play(action).done;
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
    let (checked, solver) = (Checked::new(rules, policy), Solver::new(rules, control));
    let exact = solver.evaluate(&checked, Detail::Risk)?.ok();
    let played = simulate(&solver, &checked, exact, Length { episodes: 20_000, hands: 1_100_000 }, 0)?;
    checked.confirm().map(|()| played.risk)
}

/// Plays a policy. Whatever its `exact` results already tell of the risk replaces the sample's own figures.
pub(crate) fn simulate(
    &Solver { rules, control, .. }: &Solver,
    policy: &dyn Policy,
    exact: Option<Evaluation>,
    length: Length,
    seed: u64,
) -> Result<Simulation> {
    let mut played = summarise(rules, play(rules, policy, length, seed, control)?);
    let Evaluation { sd: exact_sd, ruin, goal, .. } = exact.unwrap_or_default();
    played.ruin = ruin.map(Proportion::exact).or(played.ruin);
    played.goal = played.goal.map(|sampled| goal.map_or(sampled, Proportion::exact));
    let (episodes, risk) = (played.risk.episodes as usize, &mut played.risk);
    let sd = exact_sd.map_or_else(|| least_sd(rules, policy, episodes, control).map(|least| least.max(risk.sd)), Ok)?;
    (risk.misses_rare_results, risk.sd_exact) =
        (sd > 1.5 * risk.sd && sd > 1e-6 * rules.stakes()[0], exact_sd.is_some());
    risk.sd = sd;
    played.value.std_error = Some(sd / (episodes as f64).sqrt());
    Ok(played)
}

fn play(rules: &Rules, policy: &dyn Policy, length: Length, seed: u64, control: &Control) -> Result<Sample> {
    let (mut sample, mut lanes, mut spare) = (Sample::default(), Vec::<Lane>::new(), Vec::new());
    let (observe, actions, longest) = (policy.observe(), rules.actions().len(), rules.hands() as u64);
    let (mut situations, mut chances, mut hands_of_finished) = (Vec::<Situation>::new(), Vec::new(), 0);
    loop {
        // An episode is begun only if it could last its longest within the limit, so none is ever cut short.
        let has_room = |begun: u64, open: u64| {
            let fits = begun < FEWEST_EPISODES || hands_of_finished + (open + 1) * longest <= length.hands;
            begun < length.episodes && open < LANES && fits
        };
        while has_room(sample.profits.len() as u64, lanes.len() as u64) {
            lanes.push(sample.open(spare.pop().unwrap_or_else(|| Episode::new(rules, 0)), seed));
        }
        if lanes.is_empty() {
            return Ok(sample);
        }
        situations.clear();
        situations.extend(lanes.iter().map(|lane| lane.episode.observed(observe)));
        ask(policy, &situations, actions, &mut chances)?;
        lanes.iter_mut().zip(chances.chunks(actions)).for_each(|(lane, chances)| sample.play(lane, chances));
        for lane in lanes.extract_if(.., |lane| lane.episode.is_done()) {
            hands_of_finished += lane.episode.hands() as u64;
            spare.push(lane.episode);
        }
        // Whichever limit is nearer tells the progress, in hands.
        let under_way: u64 = lanes.iter().map(|lane| lane.episode.hands() as u64).sum();
        let by_episodes = ((sample.profits.len() - lanes.len()) as u64 * longest + under_way) as f64
            / (length.episodes * longest) as f64;
        let total = length.hands.max(FEWEST_EPISODES * longest).min(length.episodes * longest);
        control.check("simulating", (hands_of_finished + under_way).max((by_episodes * total as f64) as u64), total)?;
    }
}

pub(super) fn summarise(
    rules: &Rules,
    Sample { profits, expected, mut paths, ruined, reached_goal, deepest_drawdown, total_drawdown }: Sample,
) -> Simulation {
    let episodes = profits.len();
    let value = Value { exact: false, ..Value::exact(rules, stats::mean(&profits)) };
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
    let low_variance =
        (!expected.is_empty()).then(|| low_variance::estimate(&profits, &expected)).map(|(per_episode, error)| Value {
            per_episode,
            std_error: Some(error.max(swing(rules) / episodes as f64)),
            ..value
        });
    let risk = Risk::of(rules, profits, paths, (deepest_drawdown, total_drawdown));
    let ruin = rules.bankroll().map(|_| Proportion::of(ruined, episodes));
    Simulation { value, low_variance, risk, ruin, goal: rules.goal().map(|_| Proportion::of(reached_goal, episodes)) }
}
