//! What there is to see before a call.

use serde::{Deserialize, Serialize};

use super::action::{ActionSet, Outcome};
use super::rules::{ROUNDING, Rules};
use super::score::Score;
use super::streak::{Streak, Transition};

/// Everything that can be observed before a call. A policy must read only what its [`Observe`](crate::Observe) covers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub card: usize,
    /// Undealt cards; hands left in the deal if the shoe is infinite.
    pub remaining: usize,
    /// Undealt cards that are lower, equal and higher; a whole deck's if the shoe is infinite.
    pub counts: [usize; 3],
    /// The sum of the tags of the cards shown since the shuffle, this one included.
    pub count: i32,
    pub wins: usize,
    /// The skips that are left, where they are limited.
    pub skips: usize,
    /// In whole smallest stakes, capped at the goal or at twice the bankroll.
    pub balance: usize,
    /// A streak's pot, in stakes.
    pub pot: f64,
    pub allowed: ActionSet,
}

impl Situation {
    /// The first hand of an episode that opens with `card`.
    pub(crate) fn opening(rules: &Rules, card: usize) -> Self {
        let copies = rules.copies();
        let equal = if rules.is_infinite() { copies } else { copies - 1 };
        Self {
            card,
            remaining: rules.remaining_at_first(),
            counts: [card * copies, equal, (rules.levels() - 1 - card) * copies],
            count: 0,
            wins: 0,
            skips: rules.new_streak().score.skips,
            balance: 0,
            pot: 1.0,
            allowed: rules.allowed(card, 0),
        }
    }

    /// This situation with another number of wins. Unless a ladder sets the pot, it counts as one stake.
    pub(crate) fn after_wins(self, rules: &Rules, wins: usize) -> Self {
        Self { wins, pot: rules.rung(wins).unwrap_or(1.0), ..self }.reoffered(rules)
    }

    pub(crate) fn with_score(self, rules: &Rules, Score { wins, skips }: Score) -> Self {
        Self { skips, ..self }.after_wins(rules, wins)
    }

    pub(crate) fn score(&self) -> Score {
        Score { wins: self.wins, skips: self.skips }
    }

    pub(crate) fn streak(&self) -> Streak {
        Streak { score: self.score(), pot: self.pot }
    }

    /// In a streak, what follows if an action has this outcome.
    pub(crate) fn transition(&self, rules: &Rules, action: usize, outcome: Outcome) -> Transition {
        rules.transition(self.streak(), (self.card, self.counts), action, outcome)
    }

    pub(crate) fn with_skips(self, rules: &Rules, skips: usize) -> Self {
        Self { skips, ..self }.reoffered(rules)
    }

    /// This situation with other numbers of lower, equal and higher cards left in a finite shoe.
    pub(crate) fn with_counts(self, rules: &Rules, counts: [usize; 3]) -> Self {
        Self { counts, remaining: counts.iter().sum(), ..self }.reoffered(rules)
    }

    /// This situation with its allowed actions brought up to date.
    #[inline]
    pub(crate) fn reoffered(self, rules: &Rules) -> Self {
        Self { allowed: self.offered(rules), ..self }
    }

    /// The actions that are allowed, whatever the balance.
    pub(crate) fn offered(&self, rules: &Rules) -> ActionSet {
        rules.allowed_with(self.card, self.counts, self.score())
    }

    /// The decimal odds of an action; zero if it is no bet or is not offered.
    pub fn odds(&self, rules: &Rules, action: usize) -> f64 {
        rules.odds_with(self.card, self.counts, self.wins, action)
    }

    /// The profit in flat play if the next card is lower, equal or higher.
    #[inline]
    pub(crate) fn profits(&self, rules: &Rules, action: usize) -> [f64; 3] {
        rules.payoff(self.card, self.counts, action).profits
    }

    /// This situation with a balance in hand.
    #[inline]
    pub(crate) fn with_balance(self, rules: &Rules, balance: f64) -> Self {
        let allowed = self.allowed.without(rules.unaffordable(balance));
        Self { balance: whole_stakes(rules, balance).min(balance_cap(rules)), allowed, ..self }
    }

    /// The expected profit of an action in flat play.
    pub(crate) fn expected_profit(&self, rules: &Rules, action: usize) -> f64 {
        self.profits(rules, action).iter().zip(self.next_card()).map(|(profit, chance)| profit * chance).sum()
    }

    /// The chance of an outcome on the next card.
    pub(crate) fn chance_of(&self, outcome: Outcome, rules: &Rules, action: usize) -> f64 {
        rules.chance_of(outcome, self.card, action, self.next_card())
    }

    /// The chances that the next card is lower, equal and higher.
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
