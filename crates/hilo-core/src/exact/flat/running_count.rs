//! The chance that the tags of k cards drawn from a shoe have a given sum.

use std::ops::Range;

use crate::control::Control;
use crate::error::Result;
use crate::game::{Relation, Rules, Situation};
use crate::memory::filled;
use crate::policy::dot;

/// Smaller chances count as 0. Most of a table is that small, and all of them together are far below rounding.
const NEGLIGIBLE: f64 = 1e-36;

/// The coefficients of a product of one polynomial for each card, kept as chances so that none overflows.
#[derive(Clone)]
struct Draws {
    /// The number of cards that it draws from.
    cards: usize,
    width: usize,
    /// By the number of cards drawn, and then by the sum of their tags minus the lowest possible sum.
    chances: Vec<f64>,
    /// By the number of cards drawn: the sums outside which every chance is 0.
    spans: Vec<Range<usize>>,
}

/// The least range that holds both.
fn joined(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    if a.is_empty() { b } else { a.start.min(b.start)..a.end.max(b.end) }
}

impl Draws {
    /// A draw of k from n cards has a new card in it with chance k/n.
    fn add(&mut self, tag: i32) {
        self.cards += 1;
        let width = self.width;
        let shifted = |sum: usize| sum.saturating_add_signed(tag as isize);
        for drawn in (1..=self.cards.min(self.spans.len() - 1)).rev() {
            let (share, from) = (drawn as f64 / self.cards as f64, self.spans[drawn - 1].clone());
            let (fewer, row) = self.chances[(drawn - 1) * width..][..2 * width].split_at_mut(width);
            let to = shifted(from.start)..shifted(from.end);
            row[self.spans[drawn].clone()].iter_mut().for_each(|chance| *chance *= 1.0 - share);
            row[to.clone()].iter_mut().zip(&fewer[from]).for_each(|(chance, before)| *chance += share * before);
            let mut span = joined(self.spans[drawn].clone(), to);
            while row[span.start] < NEGLIGIBLE {
                (row[span.start], span.start) = (0.0, span.start + 1);
            }
            while row[span.end - 1] < NEGLIGIBLE {
                (row[span.end - 1], span.end) = (0.0, span.end - 1);
            }
            self.spans[drawn] = span;
        }
    }
}

/// The chances of each sum when two cards are set aside: the shown one and the next.
pub(super) struct CountChances {
    /// The different tags, rising.
    tags: Vec<i32>,
    lowest: i32,
    /// By the tag of one card, then that of one with no higher tag.
    without: Vec<Vec<Draws>>,
}

fn different_tags(rules: &Rules) -> Vec<i32> {
    let mut tags = rules.tags().unwrap_or(&[0]).to_vec();
    tags.sort_unstable();
    tags.dedup();
    tags
}

fn width(rules: &Rules) -> usize {
    rules.highest_count().abs_diff(rules.lowest_count()) as usize + 1
}

/// The number of observations that show one card.
pub(super) fn cases(rules: &Rules) -> u64 {
    (rules.deal() * width(rules)) as u64
}

/// The cost of building the tables, as a number of observations that cost as much.
pub(super) fn work(rules: &Rules) -> u64 {
    let tags = different_tags(rules).len() as u64;
    cases(rules) * (rules.cards() as u64 / 32 + 2 * tags * tags)
}

impl CountChances {
    pub fn new(rules: &Rules, control: &Control) -> Result<Self> {
        let (tags, lowest, width) = (different_tags(rules), rules.lowest_count(), width(rules));
        let cards_with = |tag: i32| (0..rules.levels()).filter(|&card| rules.tag(card) == tag).count() * rules.copies();
        let (rows, zero) = (rules.deal() - 1, lowest.unsigned_abs() as usize);
        let mut shared = Draws { cards: 0, width, chances: filled(0.0, rows * width)?, spans: vec![0..0; rows] };
        (shared.chances[zero], shared.spans[0]) = (1.0, zero..zero + 1);
        // All but two of each tag are in every table.
        for &tag in &tags {
            for _ in 2..cards_with(tag) {
                control.check("solving", shared.cards as u64, rules.cards() as u64)?;
                shared.add(tag);
            }
        }
        let without = |(first, second): (i32, i32)| {
            let mut draws = shared.clone();
            for &tag in &tags {
                (usize::from(tag == first) + usize::from(tag == second)..cards_with(tag).min(2))
                    .for_each(|_| draws.add(tag));
            }
            draws
        };
        let row =
            |(place, &first): (usize, &i32)| tags[..=place].iter().map(|&second| without((first, second))).collect();
        Ok(Self { without: tags.iter().enumerate().map(row).collect(), tags, lowest })
    }

    /// For each tag that the card after a shown one can have: its table, and its chances of being lower, equal and higher.
    fn after(&self, rules: &Rules, shown: usize) -> (Vec<&Draws>, Vec<[f64; 3]>) {
        let place = |card: usize| self.tags.partition_point(|&tag| tag < rules.tag(card));
        let (own, mut shares) = (place(shown), vec![[0.0; 3]; self.tags.len()]);
        for card in 0..rules.levels() {
            let copies = rules.copies() - usize::from(card == shown);
            shares[place(card)][Relation::of(card, shown) as usize] += copies as f64 / (rules.cards() - 1) as f64;
        }
        ((0..shares.len()).map(|next| &self.without[own.max(next)][own.min(next)]).collect(), shares)
    }

    /// The expected profit of the best player who knows the running count. A search for tags asks this hundreds of
    /// times, so it sums along the tables' rows, which is several times as fast as going through [`Self::each`].
    pub fn best_profit(&self, rules: &Rules) -> f64 {
        let (mut best, mut profits, mut total) = (Vec::new(), Vec::new(), 0.0);
        for shown in 0..rules.levels() {
            let ((tables, shares), allowed) = (self.after(rules, shown), Situation::opening(rules, shown).allowed);
            for earlier in 0..rules.deal() - 1 {
                let spans = tables.iter().map(|table| table.spans[earlier].clone()).filter(|span| !span.is_empty());
                let span = spans.fold(0..0, joined);
                best.clear();
                best.resize(span.len(), f64::MIN);
                for action in allowed.iter() {
                    profits.clear();
                    profits.resize(span.len(), 0.0);
                    for (table, shares) in tables.iter().zip(&shares) {
                        let (row, gain) = (
                            &table.chances[earlier * table.width + span.start..],
                            dot(rules.profits(shown, action), shares),
                        );
                        profits.iter_mut().zip(row).for_each(|(profit, chance)| *profit += gain * chance);
                    }
                    best.iter_mut()
                        .zip(&profits)
                        .for_each(|(best, &profit)| *best = if profit > *best { profit } else { *best });
                }
                total += ndarray::aview1(&best).sum();
            }
        }
        total / rules.levels() as f64
    }

    /// For a shown card: each running count and number of earlier cards, its chance, and the chances of a lower, an
    /// equal and a higher card after it.
    pub fn each(
        &self,
        rules: &Rules,
        shown: usize,
        mut case: impl FnMut(i32, usize, f64, [f64; 3]) -> Result<()>,
    ) -> Result<()> {
        let ((tables, shares), own_tag) = (self.after(rules, shown), rules.tag(shown));
        let width = tables[0].width;
        for sum in 0..width {
            for earlier in (0..rules.deal() - 1).rev() {
                let mut next = [0.0; 3];
                for (table, shares) in tables.iter().zip(&shares) {
                    let chance = table.chances[earlier * width + sum];
                    next = [0, 1, 2].map(|relation| next[relation] + chance * shares[relation]);
                }
                let chance = next.iter().sum::<f64>();
                if chance > 1e-22 {
                    case(self.lowest + sum as i32 + own_tag, earlier, chance, next.map(|part| part / chance))?;
                }
            }
        }
        Ok(())
    }
}
