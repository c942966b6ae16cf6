//! Questions about a game: its optimum, whether it can be beaten, what it should pay.

mod audit;
mod bets;
mod chance;
mod findings;
mod optimum;
mod price;
mod returns;
mod side_bets;

pub use audit::{Audit, Depth, Players, audit};
pub use bets::Bet;
pub use chance::{Chance, chance};
pub use findings::{Finding, FindingKind};
pub use optimum::{ByObservation, Solution, solve};
pub use price::{Price, price};
pub use returns::PlayerReturn;
pub use side_bets::SideBetReturn;
