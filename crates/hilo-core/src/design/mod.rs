//! Questions about a game: its optimum, whether it can be beaten, what it should pay.

mod audit;
mod bets;
mod cash_out;
mod chance;
mod chart;
mod factor;
mod findings;
mod optimum;
mod price;
mod returns;
mod rungs;
mod scale;
mod search;
mod side_bets;
mod strategies;
mod system;

pub use audit::{Audit, AuditOptions, Depth, Players, audit};
pub use bets::Bet;
pub use cash_out::{CashOutChart, Move, Stage};
pub(crate) use chance::run_of;
pub use chance::{Chance, ChanceOptions, GoalChoice, chance};
pub use chart::Zone;
pub use findings::{Finding, FindingKind};
pub use optimum::{ByObservation, Solution, solve};
pub use price::{Price, price};
pub use returns::PlayerReturn;
pub use rungs::Rung;
pub use scale::PriceOptions;
pub use side_bets::SideBetReturn;
pub use strategies::{Band, Strategy, StrategyKind};
pub use system::{Balanced, System, SystemOptions, system};
