//! What a result amounts to. A verdict is a list of claims, each a kind and its figures. `wording.rs` turns a claim
//! into messages, and nothing reads those back.

mod choices;
mod claim;
mod keys;
mod names;
mod phrases;
mod safety;
mod wording;

pub(crate) use claim::stake_range;
pub use claim::{Claim, Rating, Wager};
pub(crate) use keys::{as_advice, as_reason, as_verdict, from_verdict};
pub use names::{Baseline, Unit};
pub use phrases::earns;
pub use safety::safety;
pub use wording::verdict;
