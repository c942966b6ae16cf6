//! Many runs: comparisons, sweeps over rules, and curves.

mod comparison;
#[cfg(feature = "files")]
mod curve_file;
mod group;
mod history;
mod job;
mod next_step;
mod plan;
mod sweep;
mod tidy;
mod vary;

pub use comparison::Comparison;
#[cfg(feature = "files")]
pub use curve_file::{read_curve, save_curve};
pub use group::{CurveMean, Difference, Group, PerStake};
pub use history::{CurvePoint, Frame, History, Recording, train_recording};
pub use job::{Job, Run};
pub use next_step::{NextStep, Remedy, next_step};
pub use plan::{Plan, own_learner};
pub use sweep::{Sweep, SweepRow, solve_each};
pub use vary::{Variation, with_own_learners};
