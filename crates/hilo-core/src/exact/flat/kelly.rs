//! The bet that makes a balance grow fastest.

use crate::game::{Outcome, Rules, Situation};

#[derive(Debug, Clone, Copy)]
pub(crate) struct KellyBet {
    /// The call, as its action at the smallest stake.
    pub action: usize,
    /// The share of the balance to bet.
    pub fraction: f64,
    /// The expected logarithm of what the balance is multiplied by.
    pub growth: f64,
}

/// A bet's chances of winning and of losing, and what a win adds to each unit that is staked.
#[inline]
fn terms(rules: &Rules, situation: &Situation, next: [f64; 3], action: usize) -> [f64; 3] {
    let [win, loss] =
        [Outcome::Win, Outcome::Loss].map(|outcome| rules.chance_of(outcome, situation.card, action, next));
    [win, loss, situation.odds(rules, action) - 1.0]
}

fn growth([win, loss, gain]: [f64; 3], fraction: f64) -> f64 {
    let term = |chance: f64, gain: f64| if chance > 0.0 { chance * (fraction.min(1.0) * gain).ln_1p() } else { 0.0 };
    term(win, gain) + term(loss, -1.0)
}

/// What betting this share of the balance adds to its logarithm, on average.
pub(crate) fn log_growth(rules: &Rules, situation: &Situation, action: usize, fraction: f64) -> f64 {
    growth(terms(rules, situation, situation.next_card(), action), fraction)
}

/// `None` where no call has the edge.
pub(crate) fn kelly_bet(rules: &Rules, situation: &Situation) -> Option<KellyBet> {
    let next = situation.next_card();
    let bet = |action: usize| {
        let terms @ [win, loss, gain] = terms(rules, situation, next, action);
        let fraction = (win * gain - loss > 1e-12).then(|| (win * gain - loss) / (gain * (win + loss)))?;
        Some(KellyBet { action, fraction, growth: growth(terms, fraction) })
    };
    let calls = situation.allowed.iter().filter(|&action| rules.actions()[action].stake == rules.stakes()[0]);
    calls.filter_map(bet).max_by(|a, b| a.growth.total_cmp(&b.growth))
}
