//! Training, stopped after one update.

use super::agent::{Agent, Model};
use super::trace::{Trace, Update};
use crate::error::{Result, bad_input};
use crate::game::Situation;

/// No round of a network is longer, nor its wait for a first batch.
const MOST_EPISODES: u64 = 1 << 20;

#[derive(Debug, Clone)]
pub struct PausedTraining {
    pub update: Update,
    /// The update's situation and actions, as data.
    pub situation: Situation,
    pub action: usize,
    pub played: usize,
    /// As it is after the update. Only a table changes before the last one.
    pub agent: Agent,
    /// Whether it ends the episode, or a network's round. Only then may the agent train on.
    pub is_last: bool,
}

impl PausedTraining {
    /// Stops after the update with this number, counted from 1, in an agent's next episode that makes any.
    pub fn of(start: &Agent, number: usize) -> Result<Self> {
        let (mut later, mut trace) = (start.clone(), Trace::new(&start.view, &start.learning, number));
        trace.table_then = Some(Default::default());
        for episode in start.run_of(MOST_EPISODES)? {
            trace.episode = episode;
            later.advance(episode + 1, Some(&mut trace), &|| false)?;
            if !trace.updates.is_empty() {
                break;
            }
        }
        later.check_finite()?;
        let update = trace.updates.pop().ok_or_else(|| bad_input!("no-such-update", number))?;
        let ((situation, action, played), is_last) = (update.numbers, !trace.has_missed);
        let mut agent = if is_last { later } else { start.clone() };
        if let (false, Model::Table(table), Some(then)) = (is_last, &mut agent.model, trace.table_then) {
            (table.values, table.visits) = then;
        }
        Ok(Self { update, situation, action, played, agent, is_last })
    }
}
