//! Training with a record of how it went. Recording never changes what is learned.

use serde::{Deserialize, Serialize};

use crate::control::Control;
use crate::error::{Result, check_range, require};
use crate::exact::Solver;
use crate::grade::{PolicyMap, quick_value};
use crate::learn::{Agent, Family, Player, Update};
use crate::policy::Policy;
use crate::value::Value;

const MAX_TRACE: usize = 100_000;

/// What to record.
#[derive(Debug, Clone, Copy, Default)]
pub struct Recording {
    /// The number of updates to record, from the first on.
    pub trace: usize,
    /// The number of points on the learning curve after its start. Where grading is slow, a fifth of them are recorded.
    pub curve_points: u64,
    /// Whether to draw the policy at every other point.
    pub frames: bool,
}

/// The value of the greedy policy after a number of episodes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CurvePoint {
    pub episodes: u64,
    #[serde(flatten)]
    pub value: Value,
    /// What it earns in an episode as it plays while it learns, with the ε of that moment or by its softmax.
    pub exploring: Option<f64>,
    /// The money won in training since the curve began. It is `None` after episodes of which nothing was recorded.
    pub earned: Option<f64>,
}

impl CurvePoint {
    fn of(player: &Player, control: &Control) -> Result<Self> {
        let agent = player.agent();
        let value_of = |policy: &dyn Policy| quick_value(agent.rules(), policy, control);
        let (value, exploring) = (value_of(player)?, player.exploring(value_of)?);
        let earned = Some(agent.earned).filter(|earned| !earned.is_nan());
        Ok(Self { episodes: agent.episodes, value, exploring: Some(exploring.per_episode), earned })
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Frame {
    pub point: CurvePoint,
    pub map: PolicyMap,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct History {
    #[serde(skip)]
    pub trace: Vec<Update>,
    pub curve: Vec<CurvePoint>,
    pub frames: Vec<Frame>,
}

impl History {
    /// Takes up a curve of an agent that has just been opened. It is refused if it goes past the agent's episodes, or
    /// ends there at another value.
    pub fn continuing(agent: &mut Agent, curve: Vec<CurvePoint>, control: &Control) -> Result<Self> {
        if let Some(&CurvePoint { episodes: last, value: then, .. }) = curve.last() {
            require!(last <= agent.episodes, "curve-goes-further", last, episodes = agent.episodes);
            if last == agent.episodes && then.exact {
                let now = CurvePoint::of(&agent.player(), control)?.value;
                let is_same = (now.per_episode - then.per_episode).abs() <= 1e-6 * now.per_episode.abs().max(1.0);
                require!(is_same || !now.exact, "curve-of-another-run");
            }
        }
        let history = Self { curve, ..Self::default() };
        history.hand_to(agent);
        Ok(history)
    }

    /// Lets an agent that has just been opened count the money that it wins from where its curve ends.
    pub fn hand_to(&self, agent: &mut Agent) {
        if let Some(last) = self.curve.last() {
            agent.earned = last.earned.filter(|_| last.episodes == agent.episodes).unwrap_or(f64::NAN);
        }
    }
}

/// Trains on `episodes` further episodes. `history` keeps what was recorded, also after an interruption.
/// `pause` gets the agent many times a second, between two episodes.
pub fn train_recording(
    agent: &mut Agent,
    episodes: u64,
    recording: Recording,
    history: &mut History,
    control: &Control,
    pause: &mut dyn FnMut(&Agent),
) -> Result<()> {
    check_range("trace", recording.trace, 0..=MAX_TRACE)?;
    let run = agent.run_of(episodes)?;
    let cost_of_asking = match agent.learning.algorithm.family() {
        Family::Table | Family::Linear | Family::PolicyGradient => 1,
        Family::Network => 30,
    };
    let is_quick = Solver::new(agent.rules(), control).is_quick(agent.view.observe(), cost_of_asking);
    let points = if is_quick { recording.curve_points } else { recording.curve_points.div_ceil(5) };
    // Learning slows as it goes, so the points are evenly apart on a logarithmic axis.
    let first = run.start.max(1) as f64;
    let stop = |point: u64| (first * (run.end as f64 / first).powf(point as f64 / points as f64)).round() as u64;
    let mut stops: Vec<u64> = [run.start].into_iter().chain((1..points).map(stop)).chain([run.end]).collect();
    stops.retain(|stop| (run.start..=run.end).contains(stop));
    stops.retain(|_| points > 0);
    stops.dedup();
    stops.retain(|&stop| history.curve.last().is_none_or(|last| last.episodes < stop));
    let mut advance = |agent: &mut Agent, end: u64, history: &mut History| {
        history.trace.extend(agent.trace(recording.trace.saturating_sub(history.trace.len()), end)?);
        agent.train_until(end, &run, control, pause)
    };
    for (number, &stop) in stops.iter().enumerate() {
        advance(agent, stop, history)?;
        control.as_part_of(
            "training",
            || stop - run.start,
            episodes,
            |control| -> Result<()> {
                let player = agent.player();
                let point = CurvePoint::of(&player, control)?;
                history.curve.push(point);
                if recording.frames && (number % 2 == 0 || stop == run.end) {
                    history.frames.push(Frame { point, map: PolicyMap::of(&player, control)? });
                }
                Ok(())
            },
        )?;
    }
    advance(agent, run.end, history)
}
