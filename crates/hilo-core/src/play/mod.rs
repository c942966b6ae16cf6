//! A game that a person is playing, with advice on each hand and a review of the calls.

mod following;
mod game;
mod review;

pub use following::Following;
pub use game::{Entry, LastHand, Match, Rival};
pub use review::{Review, ReviewLine};
