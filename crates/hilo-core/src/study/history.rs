//! Training with a record of how it went. Recording never changes what is learned.

use serde::{Deserialize, Serialize};

use super::simulate::Length;
use super::value::value;
use super::{PolicyMap, Value};
use crate::control::Control;
use crate::error::{Result, require};
use crate::exact::flat;
use crate::game::{Mode, Ties};
use crate::learn::{Agent, Update};

const MAX_TRACE: usize = 100_000;

/// What to record.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Recording {
    /// How many of the first updates.
    pub trace: usize,
    /// How many points of the learning curve after its start; a fifth of that where a grade is slow.
    pub curve_points: u64,
    /// Whether to draw the policy at every other point.
    pub frames: bool,
}

/// The value of the greedy policy after so many episodes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CurvePoint {
    pub episodes: u64,
    #[serde(flatten)]
    pub value: Value,
}

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Frame {
    pub point: CurvePoint,
    pub map: PolicyMap,
}

#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct History {
    pub trace: Vec<Update>,
    pub curve: Vec<CurvePoint>,
    pub frames: Vec<Frame>,
}

fn is_quick_to_grade(agent: &Agent) -> bool {
    let rules = agent.rules();
    let cost_per_situation = if agent.learning.algorithm.is_deep() { 30 } else { 1 };
    match rules.mode() {
        Mode::Flat => {
            rules.bankroll().is_none() && flat::terms(rules, agent.view.observe()) * cost_per_situation < 1_000_000
        }
        Mode::Streak => {
            let is_shallow = rules.most_wins() <= 6 && rules.ties() != Ties::Push && !rules.sheet().skip;
            rules.levels() <= 13 && (rules.is_infinite() && rules.hands() < 100 || is_shallow)
        }
    }
}

/// Trains on so many further episodes. `history` keeps what was recorded, also after an interruption.
pub fn train_recording(
    agent: &mut Agent,
    episodes: u64,
    recording: Recording,
    history: &mut History,
    control: &Control,
) -> Result<()> {
    require!(
        recording.trace <= MAX_TRACE,
        "trace is {}, which is out of range. Use up to {MAX_TRACE}.",
        recording.trace
    );
    let run = agent.run_of(episodes)?;
    let points = if is_quick_to_grade(agent) { recording.curve_points } else { recording.curve_points.div_ceil(5) };
    // Points are closer together early on, where the curve is steep.
    let mut stops: Vec<u64> = (0..=points)
        .map(|point| run.start + (episodes as f64 * (point as f64 / points.max(1) as f64).powi(2)) as u64)
        .collect();
    stops.retain(|_| points > 0);
    stops.dedup();
    stops.retain(|&stop| history.curve.last().is_none_or(|last| last.episodes < stop));
    for (number, &stop) in stops.iter().enumerate() {
        advance(agent, stop, &run, recording.trace, history, control)?;
        control.as_part_of(
            "training",
            || stop - run.start,
            episodes,
            |control| -> Result<()> {
                let player = agent.player();
                let point =
                    CurvePoint { episodes: stop, value: value(agent.rules(), &player, Length::GLANCE, 0, control)? };
                history.curve.push(point);
                if recording.frames && (number % 2 == 0 || stop == run.end) {
                    history.frames.push(Frame { point, map: PolicyMap::of(&player, control)? });
                }
                Ok(())
            },
        )?;
    }
    advance(agent, run.end, &run, recording.trace, history, control)
}

fn advance(
    agent: &mut Agent,
    end: u64,
    run: &std::ops::Range<u64>,
    trace: usize,
    history: &mut History,
    control: &Control,
) -> Result<()> {
    history.trace.extend(agent.trace(trace.saturating_sub(history.trace.len()), end)?);
    agent.train_until(end, run, control)
}
