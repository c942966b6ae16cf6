//! A bankroll on an infinite shoe: dynamic programming over the hands left, the card and the balance.

use super::budget::check_budget;
use crate::control::Control;
use crate::error::Result;
use crate::game::{ActionSet, Observe, Rules, Situation, reaches};
use crate::memory::filled;
use crate::policy::{Policy, ask};

/// Money may have so many decimals.
const DECIMALS: i32 = 8;
/// An action in one state takes so many of the budget's steps.
const STEPS_PER_ACTION: u64 = 8;

/// The means of the profit, of its square, of going bust and of reaching the goal.
type Means = [f64; 4];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Session {
    pub profit: f64,
    pub sd: f64,
    pub ruin: f64,
    pub goal: f64,
}

/// Money in whole units of a common step.
pub(super) struct Money {
    step: f64,
    start: usize,
    /// The most that one hand can lose and win.
    swings: [usize; 2],
    /// The least balance that has reached the goal.
    goal: usize,
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn common_step(amounts: &[f64]) -> Option<f64> {
    (0..=DECIMALS).map(|decimals| 10_f64.powi(decimals)).find_map(|scale| {
        let whole = |amount: &f64| {
            Some(amount.abs() * scale).filter(|units| *units < 1e13 && (units - units.round()).abs() <= 1e-12 * units)
        };
        let units: Option<Vec<f64>> = amounts.iter().map(whole).collect();
        Some(units?.iter().fold(0, |common, units| gcd(common, units.round() as u64)) as f64 / scale)
    })
}

impl Money {
    /// `None` if there is no common step, or none that fits the budget.
    pub fn of(rules: &Rules, control: &Control) -> Option<Self> {
        let profits = (0..rules.levels())
            .flat_map(|card| rules.allowed(card, 0).iter().flat_map(move |action| *rules.profits(card, action)));
        let (bankroll, profits) = (rules.bankroll()?, profits.collect::<Vec<_>>());
        let step = common_step(&[&profits[..], &[bankroll]].concat())?;
        // Far more than any budget holds, and few enough that no count overflows.
        let units =
            |amount: f64| Some((amount / step).round()).filter(|units| *units < 1e8).map(|units| units as usize);
        let [lost, won] = [-1.0, 1.0].map(|sign| units(profits.iter().map(|profit| sign * profit).fold(0.0, f64::max)));
        let goal = rules.goal().map_or(1e9, |goal| (goal / step * (1.0 - 1e-10)).ceil().min(1e9)) as usize;
        let money = Self { step, start: units(bankroll)?, swings: [lost?, won?], goal };
        let states: u64 = (0..rules.hands()).map(|hand| money.balances(hand).len() as u64).sum();
        let steps = states.saturating_mul((rules.levels() * rules.actions().len()) as u64 * STEPS_PER_ACTION);
        check_budget(money.bytes(rules), steps, control).ok().map(|()| money)
    }

    /// Those that so many hands can lead to.
    fn balances(&self, hands: usize) -> std::ops::Range<usize> {
        let [lost, won] = self.swings;
        let highest = self.start.saturating_add(hands.saturating_mul(won)).min(self.goal - 1 + won);
        self.start.saturating_sub(hands.saturating_mul(lost))..highest + 1
    }

    pub fn bytes(&self, rules: &Rules) -> u64 {
        self.balances(rules.hands()).end as u64 * (rules.levels() as u64 + 1) * 2 * size_of::<Means>() as u64
    }
}

/// Balances that look alike and afford the same.
struct Groups {
    /// By balance; `None` where play has ended.
    of: Vec<Option<u32>>,
    /// By group, then card.
    situations: Vec<Situation>,
}

impl Groups {
    fn new(rules: &Rules, money: &Money) -> Self {
        let (mut groups, mut last) = (Self { of: Vec::new(), situations: Vec::new() }, None);
        let openings: Vec<Situation> = (0..rules.levels()).map(|card| Situation::opening(rules, card)).collect();
        for units in 0..money.balances(rules.hands()).end {
            let balance = units as f64 * money.step;
            let is_open = units < money.goal && reaches(balance, rules.stakes()[0]);
            let look = (openings[0].with_balance(rules, balance).balance, rules.unaffordable(balance));
            if is_open && last.replace(look) != Some(look) {
                groups.situations.extend(openings.iter().map(|opening| opening.with_balance(rules, balance)));
            }
            groups.of.push(is_open.then(|| (groups.situations.len() / openings.len() - 1) as u32));
        }
        groups
    }
}

fn plus(sum: Means, factor: f64, more: Means) -> Means {
    std::array::from_fn(|part| sum[part] + factor * more[part])
}

/// Under a policy, or without one under the play that makes the most of the final balance.
pub(super) fn solve(rules: &Rules, money: &Money, policy: Option<&dyn Policy>, control: &Control) -> Result<Session> {
    let (levels, actions, hands, each) =
        (rules.levels(), rules.actions().len(), rules.hands(), 1.0 / rules.levels() as f64);
    let (mut groups, mut chances) = (Groups::new(rules, money), Vec::new());
    let moves: Vec<[isize; 3]> = (0..levels * actions)
        .map(|place| {
            rules.profits(place / actions, place % actions).map(|profit| (profit / money.step).round() as isize)
        })
        .collect();
    // For each balance and card: the sum, over the cards below it, of their chance times their means.
    let mut later = filled(Means::default(), groups.of.len() * (levels + 1))?;
    for (units, sums) in later.chunks_mut(levels + 1).enumerate() {
        let (profit, has_goal) = ((units as f64 - money.start as f64) * money.step, units >= money.goal);
        let ended = [profit, profit * profit, f64::from(groups.of[units].is_none() && !has_goal), f64::from(has_goal)];
        sums.iter_mut().zip(0..).for_each(|(sum, below)| *sum = plus(*sum, f64::from(below) * each, ended));
    }
    let mut now = later.clone();
    for hand in (0..hands).rev() {
        control.check("solving", (hands - hand) as u64, hands as u64)?;
        let remaining = rules.deal() - 1 - hand % (rules.deal() - 1);
        if let Some(policy) = policy.filter(|policy| chances.is_empty() || policy.observe() == Observe::Remaining) {
            groups.situations.iter_mut().for_each(|situation| situation.remaining = remaining);
            ask(policy, &groups.situations, actions, &mut chances)?;
        }
        for (units, group) in money.balances(hand).filter_map(|units| Some((units, groups.of[units]? as usize))) {
            for card in 0..levels {
                let after = |action: usize| {
                    let cards = [(0, card), (card, card + 1), (card + 1, levels)]
                        .into_iter()
                        .zip(moves[card * actions + action]);
                    cards.fold(Means::default(), |sum, ((first, end), change)| {
                        let sums = &later[units.wrapping_add_signed(change) * (levels + 1)..];
                        // After a shuffle the next hand opens on a new card.
                        if remaining == 1 {
                            plus(sum, (end - first) as f64 * each, sums[levels])
                        } else {
                            plus(plus(sum, 1.0, sums[end]), -1.0, sums[first])
                        }
                    })
                };
                let (state, place) = (group * levels + card, units * (levels + 1) + card);
                let means = match policy {
                    Some(_) => (0..actions)
                        .zip(&chances[state * actions..])
                        .filter(|&(_, &chance)| chance > 0.0)
                        .fold(Means::default(), |sum, (action, &chance)| plus(sum, chance, after(action))),
                    None => best(rules, groups.situations[state].allowed, after),
                };
                now[place + 1] = plus(now[place], each, means);
            }
        }
        std::mem::swap(&mut now, &mut later);
    }
    let [profit, square, ruin, goal] = later[money.start * (levels + 1) + levels];
    Ok(Session {
        profit,
        sd: (square - profit * profit).max(0.0).sqrt(),
        ruin: ruin.clamp(0.0, 1.0),
        goal: goal.clamp(0.0, 1.0),
    })
}

/// Of equal actions, one that stakes least.
#[inline]
fn best(rules: &Rules, allowed: ActionSet, after: impl Fn(usize) -> Means) -> Means {
    let valued = allowed.iter().map(|action| (after(action), rules.actions()[action].stake));
    let better = |chosen: (Means, f64), later: (Means, f64)| {
        let rounding = 1e-14 * chosen.0[0].abs().max(rules.stakes()[0]);
        if later.0[0] - chosen.0[0] > if later.1 < chosen.1 { -rounding } else { rounding } { later } else { chosen }
    };
    valued.reduce(better).unwrap_or_default().0
}
