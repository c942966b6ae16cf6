//! Splits a played episode's result into skill and luck.

use serde::Serialize;

use crate::game::{Mode, Rules};
use crate::grade::Advice;
use crate::messages::{Message, say};
use crate::words::{adding_up, decimals_apart, mark, signed_fixed};

/// The result is `par + skill + luck`.
#[derive(Debug, Clone, Serialize)]
pub struct Review {
    /// What perfect play could expect from the cards that were shown; in a streak, from the first. With a
    /// bankroll it is at the stakes that were bet, so that a call is judged apart from its size.
    pub par: f64,
    /// What the calls were worth against the best ones: zero at best.
    pub skill: f64,
    pub calls: usize,
    pub mistakes: usize,
    /// The calls that were not judged, because their advice was not exact.
    pub unjudged: usize,
    /// False if any advice was not exact.
    pub exact: bool,
    /// With a bankroll: the bets that were above both the Kelly bet and the smallest stake.
    pub overbets: usize,
    #[serde(skip)]
    rules: Rules,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewLine {
    pub name: Message,
    pub amount: String,
    pub note: Message,
}

impl Review {
    pub fn new(rules: &Rules) -> Self {
        Self {
            par: 0.0,
            skill: 0.0,
            calls: 0,
            mistakes: 0,
            unjudged: 0,
            exact: true,
            overbets: 0,
            rules: rules.clone(),
        }
    }

    /// Counts an allowed action, given the advice for the position in which it was taken.
    pub fn add(&mut self, advice: &Advice, action: usize) {
        let (actions, least) = (self.rules.actions(), self.rules.stakes()[0]);
        let stake = actions.get(action).map_or(least, |action| action.stake.max(least));
        let rivals = advice
            .allowed
            .iter()
            .filter(|&other| advice.kelly.is_none() || [0.0, stake].contains(&actions[other].stake));
        // With a bankroll the advice may give up profit for growth, and following it is no mistake.
        let rivals = rivals.filter(|&other| action != advice.best_action || other == action);
        let best = rivals.map(|other| advice.values[other]).fold(f64::MIN, f64::max);
        self.overbets +=
            usize::from(advice.kelly.as_ref().is_some_and(|kelly| stake > kelly.stake.max(least) * (1.0 + 1e-9)));
        // In a streak the first value already holds all the later ones.
        if self.rules.mode() == Mode::Flat || self.calls == 0 {
            self.par += best;
        }
        let given_up = best - advice.values.get(action).unwrap_or(&best);
        self.unjudged += usize::from(!advice.exact);
        if advice.exact && given_up > 1e-12 * best.abs().max(1.0) {
            self.skill -= given_up;
            self.mistakes += 1;
        }
        self.calls += 1;
        self.exact &= advice.exact;
    }

    /// What the cards gave beyond what the calls were worth.
    pub fn luck(&self, profit: f64) -> f64 {
        profit - self.par - self.skill
    }

    /// Perfect play, skill and luck as the lines of a table. As they are written, they add up to the result.
    pub fn lines(&self, profit: f64) -> Vec<ReviewLine> {
        let calls = match (self.mistakes, self.unjudged) {
            (0, 0) => say!("review-no-mistakes"),
            (mistakes, unjudged) => say!("review-mistakes", mistakes, calls = self.calls - unjudged),
        };
        let unjudged = (self.unjudged > 0).then(|| say!("review-unjudged", calls = self.unjudged));
        let overbets = (self.overbets > 0).then(|| say!("review-overbets", bets = self.overbets));
        let lines = [
            (say!("review-par"), say!("review-par-note", bankroll = self.rules.bankroll().is_some())),
            (say!("review-skill"), Message::list([calls].into_iter().chain(unjudged).chain(overbets))),
            (say!("review-luck"), say!("review-luck-note")),
        ];
        let digits = self.decimals(profit);
        let line = |((name, note), amount)| ReviewLine {
            name,
            note,
            amount: format!("{}{}", mark(self.exact), signed_fixed(amount, digits)),
        };
        lines.into_iter().zip(adding_up(&[self.par, self.skill, self.luck(profit)], digits)).map(line).collect()
    }

    /// The decimals of [`Self::lines`], which the result must share.
    pub fn decimals(&self, profit: f64) -> usize {
        decimals_apart(self.skill, 0.0, decimals_apart(profit, 0.0, 2))
    }
}
