//! The document of each result. Every table and chart is defined here, once.

mod advice;
mod agent;
mod audit;
mod beliefs;
mod chance;
mod comparison;
mod formulas;
mod grade;
mod risk;
mod sheet;
mod solution;
mod strategies;
mod system;

pub use advice::{advice, headline, just_as_good, may_be_better};
pub use agent::{agent_page, evaluated, learning_curve, shown, trained};
pub use audit::{audit, brief_audit};
pub use chance::{chance, goal_headline};
pub use comparison::{comparison, mean_curves};
pub use sheet::workbook;
pub use solution::{solution, sweep};
pub use strategies::{returns_table, rungs_table};
pub use system::{rule_for_card, system, true_count};
