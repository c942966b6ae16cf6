//! Settings that change as training goes.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::error::{self, require};
use crate::messages::{Message, say};

/// A straight line from one value to another over a number of episodes, and then constant.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Schedule {
    pub from: f64,
    pub to: f64,
    pub episodes: u64,
}

impl Schedule {
    pub(super) fn label(self) -> Message {
        let Self { from, to, episodes } = self;
        if from == to { Message::verbatim(self) } else { say!("schedule", from, to, episodes) }
    }

    pub const fn constant(value: f64) -> Self {
        Self { from: value, to: value, episodes: 0 }
    }

    pub const fn linear(from: f64, to: f64, episodes: u64) -> Self {
        Self { from, to, episodes }
    }

    pub(crate) fn at(self, episode: u64) -> f64 {
        if episode >= self.episodes {
            return self.to;
        }
        self.from + (self.to - self.from) * (episode as f64 / self.episodes as f64)
    }
}

impl From<f64> for Schedule {
    fn from(value: f64) -> Self {
        Self::constant(value)
    }
}

impl fmt::Display for Schedule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.episodes == 0 { self.to.fmt(out) } else { write!(out, "{}:{}:{}", self.from, self.to, self.episodes) }
    }
}

impl Serialize for Schedule {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.episodes == 0 { self.to.serialize(out) } else { out.collect_str(self) }
    }
}

/// The step size α.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum StepSize {
    /// One over the number of the cell's updates, which makes its value the mean of its targets.
    #[serde(rename = "1/n")]
    Average,
    #[serde(untagged)]
    Scheduled(Schedule),
}

impl<T: Into<Schedule>> From<T> for StepSize {
    fn from(schedule: T) -> Self {
        Self::Scheduled(schedule.into())
    }
}

impl StepSize {
    pub(super) fn label(self) -> Message {
        if let Self::Scheduled(schedule) = self { schedule.label() } else { Message::verbatim(self) }
    }

    /// `None` where it depends on the cell.
    pub(crate) fn at(self, episode: u64) -> Option<f64> {
        match self {
            Self::Scheduled(schedule) => Some(schedule.at(episode)),
            Self::Average => None,
        }
    }
}

impl fmt::Display for StepSize {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scheduled(schedule) => schedule.fmt(out),
            Self::Average => out.write_str("1/n"),
        }
    }
}

pub(crate) fn check_share(name: &str, schedule: Schedule) -> error::Result<()> {
    let is_share = |value: f64| (0.0..=1.0).contains(&value);
    require!(
        is_share(schedule.from) && is_share(schedule.to),
        "out-of-range",
        name,
        value = schedule.to_string(),
        least = 0,
        most = 1
    );
    Ok(())
}
