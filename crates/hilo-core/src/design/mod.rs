//! Questions about a game: its optimum, whether it can be beaten, what it should pay.

mod audit;
mod bets;
mod cash_out;
mod chance;
mod chart;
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

pub use audit::{Audit, Depth, Players, audit, audit_cashing_out};
pub use bets::Bet;
pub use cash_out::{CashOutChart, Move, Stage};
pub(crate) use chance::run_of;
pub use chance::{Chance, GoalChoice, chance, chance_after, chance_toward};
pub use chart::Zone;
pub use findings::{Finding, FindingKind};
pub use optimum::{ByObservation, Solution, solve};
pub use price::{Price, price, price_ladder};
pub use returns::PlayerReturn;
pub use rungs::Rung;
pub use scale::LadderRounding;
pub use side_bets::SideBetReturn;
pub use strategies::{Band, Strategy, StrategyKind};
pub use system::{Balanced, System, balanced_system, system};
