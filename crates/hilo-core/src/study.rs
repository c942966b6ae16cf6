//! The questions that can be asked, one function for each. A result is plain data, and [`verdict`] puts its claims in words.

pub use crate::bounds::Bounds;
pub use crate::design::{
    Audit, AuditOptions, Balanced, Band, Bet, ByObservation, CashOutChart, Chance, ChanceOptions, Depth, Finding,
    FindingKind, GoalChoice, Move, PlayerReturn, Players, Price, PriceOptions, Rung, SideBetReturn, Solution, Stage,
    Strategy, StrategyKind, System, SystemOptions, Zone, audit, chance, price, solve, system,
};
pub use crate::game::{LeftOut, Position};
pub use crate::grade::{
    Advice, AgentCall, AxisKind, Choice, Formula, Grade, GradeOptions, Inspection, Kelly, MapCell, Mistake, PolicyMap,
    QError, Quantiles, Risk, Term, advise, best_agent, grade, inspect, q_star,
};
pub use crate::value::{Proportion, Value};
pub use crate::verdict::{Baseline, Claim, Rating, Unit, Wager, verdict};
