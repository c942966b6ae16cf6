//! What a policy earns: exactly where that can be had, else by simulation.

use serde::{Deserialize, Serialize};

use super::simulate::{Length, simulate};
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::endless::Endless;
use crate::exact::{Payout, flat, sweep};
use crate::game::{Mode, Observe, Rules};
use crate::policy::Policy;
use crate::words::{figure, signed};

/// An expected net profit, in money.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Value {
    pub per_episode: f64,
    /// `None` where episodes differ in length.
    pub per_hand: Option<f64>,
    pub exact: bool,
    /// The standard error of an estimate's `per_episode`.
    pub std_error: Option<f64>,
}

impl Value {
    pub(super) fn exact(rules: &Rules, per_episode: f64) -> Self {
        let per_hand = rules.has_fixed_length().then(|| per_episode / rules.hands() as f64);
        Self { per_episode, per_hand, exact: true, std_error: None }
    }
}

/// An estimate always shows as one: `≈ -1.08 ± 0.03`.
impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mark = if self.exact { "" } else { "≈ " };
        let error = self.std_error.map_or(String::new(), |error| format!(" ± {}", figure(error)));
        write!(out, "{mark}{}{error}", signed(self.per_episode))
    }
}

/// The value of a streak's first state under a policy, or without one under perfect play.
pub(super) fn streak_value(payout: &Payout, policy: Option<&dyn Policy>, control: &Control) -> Result<f64> {
    match payout.rules.is_infinite() {
        true => Ok(Endless::solve(payout, policy, control)?.opening_value()),
        false => sweep::opening_value(payout, policy, control),
    }
}

/// Perfect play, exactly. The rules must have no bankroll.
pub(super) fn perfect_play(rules: &Rules, control: &Control) -> Result<Value> {
    let profit = match rules.mode() {
        Mode::Flat => flat::best(rules, Observe::Counts, control)?,
        Mode::Streak => {
            let payout = Payout::for_perfect_play(rules);
            payout.profit(streak_value(&payout, None, control)?)
        }
    };
    Ok(Value::exact(rules, profit))
}

/// `None` where only simulation can tell.
pub(super) fn exact_value(rules: &Rules, policy: &dyn Policy, control: &Control) -> Result<Option<Value>> {
    let profit = match rules.mode() {
        Mode::Flat if rules.bankroll().is_none() => flat::value(rules, policy, control),
        // A ladder's pot follows from the wins, so seeing it is seeing nothing new.
        Mode::Streak if !policy.sees_pot() || rules.ladder().is_some() => {
            let payout = Payout::of(rules);
            streak_value(&payout, Some(policy), control).map(|value| payout.profit(value))
        }
        _ => return Ok(None),
    };
    Ok(unless_too_large(profit)?.map(|profit| Value::exact(rules, profit)))
}

pub(super) fn value(rules: &Rules, policy: &dyn Policy, length: Length, seed: u64, control: &Control) -> Result<Value> {
    match exact_value(rules, policy, control)? {
        Some(value) => Ok(value),
        None => Ok(simulate(rules, policy, length, seed, control)?.value),
    }
}
