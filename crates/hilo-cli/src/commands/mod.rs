//! A file for each command.

pub mod advise;
pub mod audit;
pub mod chance;
pub mod compare;
pub mod completions;
pub mod eval;
pub mod price;
pub mod rules;
pub mod show;
pub mod solve;
pub mod system;
pub mod train;
