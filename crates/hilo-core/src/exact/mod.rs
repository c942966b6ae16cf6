//! The solver: exact values of perfect play and of any policy. It knows nothing of learners.

pub(crate) mod endless;
pub(crate) mod flat;
mod layout;
mod payout;
pub(crate) mod sweep;

pub(crate) use payout::{Ahead, Payout};

pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a * b)
}
