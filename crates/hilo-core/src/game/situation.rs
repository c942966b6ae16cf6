//! What there is to see before a call.

use serde::{Deserialize, Serialize};

use super::action::{ActionSet, Outcome};
use super::rules::{ROUNDING, Rules};

/// Everything that can be observed before a call. A policy must read only what its [`Observe`](crate::Observe) covers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Situation {
    pub card: usize,
    /// Undealt cards; hands left in the deal if the shoe is infinite.
    pub remaining: usize,
    /// Undealt cards that are lower, equal and higher; a whole deck's if the shoe is infinite.
    pub counts: [usize; 3],
    pub wins: usize,
    /// In whole smallest stakes, capped at the goal or at twice the bankroll.
    pub balance: usize,
    /// In first stakes.
    pub pot: f64,
    pub allowed: ActionSet,
}

impl Situation {
    /// The first hand of an episode that opens with `card`.
    pub(crate) fn opening(rules: &Rules, card: usize) -> Self {
        let copies = rules.copies();
        let (remaining, equal) =
            if rules.is_infinite() { (rules.deal() - 1, copies) } else { (rules.cards() - 1, copies - 1) };
        Self {
            card,
            remaining,
            counts: [card * copies, equal, (rules.levels() - 1 - card) * copies],
            wins: 0,
            balance: 0,
            pot: 1.0,
            allowed: rules.allowed(card, 0),
        }
    }

    /// This situation with so many wins in hand.
    pub(crate) fn after_wins(self, rules: &Rules, wins: usize) -> Self {
        let rung = rules.ladder().and_then(|ladder| ladder.get(wins.checked_sub(1)?));
        Self { wins, pot: rung.copied().unwrap_or(1.0), allowed: rules.allowed(self.card, wins), ..self }
    }

    /// This situation with a balance in hand.
    #[inline]
    pub(crate) fn with_balance(self, rules: &Rules, balance: f64) -> Self {
        let allowed = self.allowed.without(rules.unaffordable(balance));
        Self { balance: whole_stakes(rules, balance).min(balance_cap(rules)), allowed, ..self }
    }

    /// The chance of an outcome on the next card.
    pub(crate) fn chance_of(&self, outcome: Outcome, rules: &Rules, action: usize) -> f64 {
        let counted =
            rules.outcomes(self.card, action).iter().zip(self.next_card()).filter(|(result, _)| **result == outcome);
        counted.fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// The chances that the next card is lower, equal and higher.
    #[inline]
    pub fn next_card(&self) -> [f64; 3] {
        let undealt = self.counts.iter().sum::<usize>().max(1) as f64;
        self.counts.map(|count| count as f64 / undealt)
    }
}

fn whole_stakes(rules: &Rules, amount: f64) -> usize {
    (amount / rules.stakes()[0] * (1.0 + ROUNDING)) as usize
}

pub(super) fn balance_cap(rules: &Rules) -> usize {
    rules.bankroll().map_or(0, |bankroll| whole_stakes(rules, rules.goal().unwrap_or(2.0 * bankroll)))
}
