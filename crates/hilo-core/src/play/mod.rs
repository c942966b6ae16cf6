//! A game that a person is playing, with advice on each hand and a review of the calls.

mod aim;
mod entry;
mod game;
mod record;
mod review;
mod start;
mod typed;

pub use aim::Aim;
pub use entry::Entry;
pub use game::{LastHand, Match, Rival};
pub use review::{Review, ReviewLine};
pub use start::Start;
