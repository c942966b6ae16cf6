//! A policy's answers at one depth of a streak on a finite shoe.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::numbering::Numbering;
use crate::error::Result;
use crate::exact::streak::payout::{Hand, Payout};
use crate::game::{Score, Situation};
use crate::policy::{Policy, ask};

/// What a policy does in every situation at one depth, asked once.
pub(super) struct Decisions {
    /// The first row for a card and its undealt lower and equal cards. Rows then run by wins, then skips.
    first_rows: FxHashMap<[u16; 3], usize>,
    wins: Range<usize>,
    skips: usize,
    actions: usize,
    chances: Vec<f64>,
}

impl Decisions {
    pub fn ask(policy: &dyn Policy, payout: &Payout, numbering: &Numbering, dealt: usize) -> Result<Self> {
        let rules = &payout.rules;
        let (wins, actions) = (numbering.wins(dealt, 1), rules.actions().len());
        let (remaining, skips) = (rules.cards() - dealt, rules.skip_counts());
        let mut decisions =
            Self { first_rows: FxHashMap::default(), wins: wins.clone(), skips, actions, chances: Vec::new() };
        let (mut situations, mut chances) = (Vec::new(), Vec::new());
        for card in 0..rules.levels() {
            let opening = Situation::opening(rules, card);
            let [all_lower, all_equal, all_higher] = opening.counts;
            for lower in remaining.saturating_sub(all_equal + all_higher)..=all_lower.min(remaining) {
                for equal in remaining.saturating_sub(lower + all_higher)..=all_equal.min(remaining - lower) {
                    let first_row = decisions.chances.len() / actions + situations.len();
                    decisions.first_rows.insert([card, lower, equal].map(|part| part as u16), first_row);
                    let situation =
                        Situation { remaining, counts: [lower, equal, remaining - lower - equal], ..opening };
                    situations.extend(rules.scores(wins.clone()).map(|score| situation.with_score(rules, score)));
                }
            }
            ask(policy, &situations, actions, &mut chances)?;
            decisions.chances.append(&mut chances);
            situations.clear();
        }
        Ok(decisions)
    }

    #[inline]
    pub fn row(&self, &Hand { card, counts: [lower, equal, _], score: Score { wins, skips }, .. }: &Hand) -> &[f64] {
        let first_row = self.first_rows[&[card, lower, equal].map(|part| part as u16)];
        &self.chances[(first_row + (wins - self.wins.start) * self.skips + skips) * self.actions..][..self.actions]
    }
}
