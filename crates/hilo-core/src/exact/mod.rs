//! The solver: exact values of perfect play and of any policy. It knows nothing of learners.

mod backend;
mod bankroll;
mod bellman;
mod budget;
mod flat;
mod ground_truth;
mod measures;
mod oracle;
mod solver;
mod state_value;
mod streak;

pub(crate) use backend::{ActionValues, Detail, Evaluation, Unsolved};
pub(crate) use budget::Share;
pub use flat::counted_situations;
pub(crate) use flat::{CardReturns, FlatSheet, FlatSolver, HandTotals, kelly_bet, log_growth, side_bet_profit};
pub(crate) use measures::{BANDS, Measures, Play};
pub use oracle::Oracle;
pub(crate) use solver::Solver;
pub use solver::is_solvable;
pub(crate) use streak::{Effort, Quantity, Question, StreakSolver, fresh_choices, streak_measures};
