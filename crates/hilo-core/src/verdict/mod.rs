//! What a result amounts to. A verdict is a list of claims, each a kind and its figures. Sentences are made from
//! them in one place for each language, and nothing reads those sentences back.

mod claim;
mod english;
mod japanese;
mod names;

pub(crate) use claim::stake_range;
pub use claim::{Claim, Rating, Remedy, Wager};
pub(crate) use english::sentences;
pub use japanese::in_japanese;
pub use names::{Baseline, Unit, episode_name};
