//! One question a file. Each gives a plain result that the terminal, JSON, HTML and Python all show.

mod advise;
mod audit;
mod chance;
mod compare;
mod findings;
mod grade;
mod history;
mod inspect;
mod map;
mod price;
mod review;
mod simulate;
mod solve;
mod stats;
mod survey;
mod value;
mod vary;
mod verdict;

pub use advise::{Advice, AgentCall, Choice, Position, advise};
pub use audit::{Audit, Bet, Depth, PlayerReturn, Players, audit};
pub use chance::{Chance, chance};
pub use compare::{Comparison, CurveMean, Difference, Group, Job, Plan, Run};
pub use findings::{Finding, FindingKind};
pub use grade::{Grade, GradeOptions, Standing, grade};
pub use history::{CurvePoint, Frame, History, Recording, train_recording};
pub use inspect::{Inspection, Mistake, Row, each_row, inspect};
pub use map::{MapCell, PolicyMap, fresh_deck_map};
pub use price::{Price, price};
pub use review::Review;
pub use simulate::{Proportion, Quantiles, Risk, risk};
pub use solve::{ByObservation, Solution, Sweep, SweepRow, best_agent, solve, solve_each};
pub use value::Value;
pub use vary::Variation;
pub use verdict::episode_name;
