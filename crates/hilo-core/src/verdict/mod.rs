//! What a result amounts to. A verdict is a list of claims, each a kind and its figures. `wording.rs` turns a claim
//! into messages, and nothing reads those back.

mod choices;
mod claim;
mod names;
mod phrases;
mod wording;

pub(crate) use claim::stake_range;
pub use claim::{Claim, Rating, Remedy, Wager};
pub use names::{Baseline, Unit, episode_name};
pub use phrases::earns;
pub(crate) use wording::sentences;
pub use wording::verdict;
