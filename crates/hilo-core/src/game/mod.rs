//! The game: cards, odds, rules, what a player sees, and an episode as a state machine.

mod action;
mod card;
mod count;
mod episode;
mod live;
mod names;
mod observation;
mod paytable;
mod position;
pub(crate) mod random;
mod rules;
mod sheet;
mod shoe;
mod side_bet;
mod situation;
mod tables;
mod tally;

pub(crate) use action::Relation;
pub use action::{Action, ActionSet, Call, Outcome, Ties};
pub use card::Ace;
pub(crate) use card::{rank_name, rank_number, spelled};
pub use episode::{Bookmark, Episode, Step};
pub(crate) use live::rounded_down;
pub use observation::{Observe, View};
pub use paytable::{Odds, Paytable};
pub use position::Position;
pub(crate) use position::sums_around;
pub use rules::Rules;
pub(crate) use rules::reaches;
pub use sheet::{Decks, Mode};
pub(crate) use sheet::{MAX_TAG, RuleSheet};
pub(crate) use shoe::Shoe;
pub use side_bet::SideBets;
pub use situation::Situation;
pub(crate) use tally::Tally;
