//! The questions that can be asked. Each gives a plain result that the terminal, JSON, HTML and Python all show.

pub use crate::bounds::Bounds;
pub use crate::design::{
    Audit, Balanced, Band, Bet, ByObservation, CashOutChart, Chance, Depth, Finding, FindingKind, GoalChoice,
    LadderRounding, Move, PlayerReturn, Players, Price, Rung, SideBetReturn, Solution, Stage, Strategy, StrategyKind,
    System, Zone, audit, audit_cashing_out, balanced_system, chance, chance_after, chance_toward, price, price_ladder,
    solve, system,
};
pub use crate::exact::Oracle;
pub use crate::experiment::{
    Comparison, CurveMean, CurvePoint, Difference, Frame, Group, History, Job, NextStep, PerStake, Plan, Recording,
    Run, Sweep, SweepRow, Variation, next_step, solve_each, train_recording,
};
pub use crate::game::{LeftOut, Position};
pub use crate::grade::{
    Advice, AgentCall, Choice, Formula, Grade, GradeOptions, Inspection, Kelly, MapCell, Mistake, PolicyMap, QError,
    Quantiles, Risk, Row, Situations, Standing, Term, advise, best_agent, each_row, fresh_deck_map, grade, grade_agent,
    grade_with_memory, inspect, q_star, risk, situations,
};
pub use crate::mdp::{Mdp, State, Transition};
pub use crate::play::Review;
pub use crate::value::{Proportion, Value};
pub use crate::verdict::{Baseline, Claim, Rating, Remedy, Unit, Wager, episode_name};
