//! The balances of a bankroll, as whole numbers.

use std::ops::Range;

use crate::control::Control;
use crate::exact::backend::Unsolved;
use crate::exact::budget::check_budget;
use crate::game::Rules;

/// The most decimals that an amount of money may have.
const DECIMALS: i32 = 8;
/// The largest denominator that a fraction may add to those of the other amounts.
const DENOMINATOR: u32 = 10_000;
/// What one action in one state is charged against the limit on steps.
const STEPS_PER_ACTION: u64 = 8;

/// Money in whole units of a common step.
pub(super) struct Money {
    pub step: f64,
    pub start: usize,
    /// The most that one hand can lose and win.
    swings: [usize; 2],
    /// The least balance that has reached the goal.
    pub goal: usize,
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn common_step(amounts: &[f64]) -> Option<f64> {
    let whole = |amount: f64, scale: f64| {
        Some(amount.abs() * scale).filter(|units| *units < 1e13 && (units - units.round()).abs() <= 1e-12 * units)
    };
    let step_at = |scale: f64| {
        let units: Option<Vec<f64>> = amounts.iter().map(|&amount| whole(amount, scale)).collect();
        Some(units?.iter().fold(0, |common, units| gcd(common, units.round() as u64)) as f64 / scale)
    };
    // Fractional odds such as 13/12 have no last decimal, so the scale must hold each one's denominator.
    let with_denominator = |scale: f64, &amount: &f64| {
        (1..=DENOMINATOR).map(|factor| scale * f64::from(factor)).find(|&scale| whole(amount, scale).is_some())
    };
    let by_decimals = (0..=DECIMALS).find_map(|decimals| step_at(10_f64.powi(decimals)));
    by_decimals.or_else(|| step_at(amounts.iter().try_fold(1.0, with_denominator)?))
}

impl Money {
    pub fn of(rules: &Rules, control: &Control) -> Result<Self, Unsolved> {
        let profits = (0..rules.levels())
            .flat_map(|card| rules.allowed(card, 0).iter().flat_map(move |action| *rules.profits(card, action)));
        let (bankroll, profits) = (rules.bankroll().unwrap_or(0.0), profits.collect::<Vec<_>>());
        let step = common_step(&[&profits[..], &[bankroll]].concat()).ok_or(Unsolved::NoCommonStep)?;
        Self::in_steps(rules, step, (bankroll, &profits), control).ok_or(Unsolved::TooManyBalances)
    }

    /// `None` if the balances do not fit the memory limit.
    fn in_steps(rules: &Rules, step: f64, (bankroll, profits): (f64, &[f64]), control: &Control) -> Option<Self> {
        // Far more than any memory limit allows, and few enough that no count overflows.
        let units =
            |amount: f64| Some((amount / step).round()).filter(|units| *units < 1e8).map(|units| units as usize);
        let [lost, won] = [-1.0, 1.0].map(|sign| units(profits.iter().map(|profit| sign * profit).fold(0.0, f64::max)));
        let goal = rules.goal().map_or(1e9, |goal| (goal / step * (1.0 - 1e-10)).ceil().min(1e9)) as usize;
        let money = Self { step, start: units(bankroll)?, swings: [lost?, won?], goal };
        let states: u64 = (0..rules.hands()).map(|hand| money.balances(hand).len() as u64).sum();
        let steps = states.saturating_mul((rules.levels() * rules.actions().len()) as u64 * STEPS_PER_ACTION);
        check_budget(money.bytes(rules), steps, control).ok().map(|()| money)
    }

    /// The balances that this number of hands can lead to.
    pub fn balances(&self, hands: usize) -> Range<usize> {
        let [lost, won] = self.swings;
        let highest = self.start.saturating_add(hands.saturating_mul(won)).min(self.goal - 1 + won);
        self.start.saturating_sub(hands.saturating_mul(lost))..highest + 1
    }

    pub fn bytes(&self, rules: &Rules) -> u64 {
        self.balances(rules.hands()).end as u64 * (rules.levels() as u64 + 1) * 2 * size_of::<[f64; 4]>() as u64
    }
}
