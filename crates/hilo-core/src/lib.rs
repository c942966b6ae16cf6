//! The card game Hi-Lo: an engine that plays it, learners that practise it, and a solver that grades them exactly.
//!
//! ```
//! use hilo_core::study::{GradeOptions, grade};
//! use hilo_core::{Control, Settings};
//!
//! let mut agent = Settings::new().with("observe", "card")?.with("alpha", "1/n")?.agent()?;
//! agent.train(10_000, &Control::default())?;
//! let grade = grade(agent.rules(), &agent.player(), GradeOptions::default(), &Control::default())?;
//! assert!(grade.agent.exact && grade.agent.per_episode > grade.random.per_episode);
//! # Ok::<(), hilo_core::Error>(())
//! ```
//!
//! This crate never prints, exits or reads the clock. Long work takes a [`Control`]. Without its default
//! features, `files` and `threads`, it builds for WebAssembly.

mod bounds;
mod control;
mod design;
mod error;
mod exact;
mod experiment;
mod files;
mod game;
mod grade;
#[doc(hidden)]
pub mod internal;
mod language;
mod learn;
mod mdp;
mod memory;
mod messages;
mod play;
mod policy;
mod settings;
mod stats;
pub mod study;
mod threads;
mod value;
mod verdict;
mod words;

#[cfg(test)]
mod tests;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct TheManual;

pub use control::{Control, Progress};
pub use error::{Error, Result};
pub use game::{
    Ace, Action, ActionSet, Call, Decks, Edge, Episode, Mode, Observe, Odds, Outcome, Paytable, Rules, SideBets,
    Situation, Step, Ties, View,
};
pub use learn::{Agent, Algorithm, Given, Learning, Player, Schedule, StepSize};
pub use messages::{Language, Message};
pub use policy::Policy;
pub use settings::{Column, LearningBuilder, OddsFormat, RulesBuilder, Settings};
