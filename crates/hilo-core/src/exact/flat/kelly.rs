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

/// What betting this share of the balance adds to its logarithm, on average.
pub(crate) fn log_growth(rules: &Rules, situation: &Situation, action: usize, fraction: f64) -> f64 {
    let term = |outcome: Outcome, gain: f64| {
        let chance = situation.chance_of(outcome, rules, action);
        if chance > 0.0 { chance * (fraction.min(1.0) * gain).ln_1p() } else { 0.0 }
    };
    term(Outcome::Win, situation.odds(rules, action) - 1.0) + term(Outcome::Loss, -1.0)
}

/// `None` where no call has the edge.
pub(crate) fn kelly_bet(rules: &Rules, situation: &Situation) -> Option<KellyBet> {
    let bet = |action: usize| {
        let [win, loss] = [Outcome::Win, Outcome::Loss].map(|outcome| situation.chance_of(outcome, rules, action));
        let gain = situation.odds(rules, action) - 1.0;
        let fraction = (win * gain - loss > 1e-12).then(|| (win * gain - loss) / (gain * (win + loss)))?;
        Some(KellyBet { action, fraction, growth: log_growth(rules, situation, action, fraction) })
    };
    let calls = situation.allowed.iter().filter(|&action| rules.actions()[action].stake == rules.stakes()[0]);
    calls.filter_map(bet).max_by(|a, b| a.growth.total_cmp(&b.growth))
}
