//! The chance that the tags of k cards drawn from a shoe have a given sum.

use std::ops::Range;

use crate::control::Control;
use crate::error::Result;
use crate::game::{Relation, Rules, Situation};
use crate::policy::dot;

/// Smaller chances count as 0. Most of a table is that small, and all of them together are far below rounding.
const NEGLIGIBLE: f64 = 1e-32;

/// The least range that holds all of these.
fn joined(ranges: impl IntoIterator<Item = Range<i32>>) -> Range<i32> {
    let ranges = ranges.into_iter().filter(|range| !range.is_empty());
    ranges.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}

/// The chances of some sums of tags. Every other sum has none.
#[derive(Clone, Default)]
struct Row {
    lowest: i32,
    chances: Vec<f64>,
}

impl Row {
    fn sums(&self) -> Range<i32> {
        self.lowest..self.lowest + self.chances.len() as i32
    }

    fn chance(&self, sum: i32) -> f64 {
        usize::try_from(sum - self.lowest).ok().and_then(|place| self.chances.get(place).copied()).unwrap_or(0.0)
    }

    /// Makes this a row of zeros that has room for all these ranges of sums.
    fn clear_for(&mut self, ranges: impl IntoIterator<Item = Range<i32>>) {
        let sums = joined(ranges);
        self.lowest = sums.start;
        self.chances.clear();
        self.chances.resize(sums.len(), 0.0);
    }

    /// Adds a multiple of another row, with each of its sums raised by `shift`.
    fn add(&mut self, factor: f64, other: &Self, shift: i32) {
        let own = self.chances.get_mut((other.lowest + shift - self.lowest) as usize..).unwrap_or_default();
        own.iter_mut().zip(&other.chances).for_each(|(chance, other)| *chance += factor * other);
    }

    fn trim(&mut self) {
        let matters = |&chance: &f64| chance >= NEGLIGIBLE;
        self.chances.truncate(self.chances.iter().rposition(matters).map_or(0, |last| last + 1));
        let first = self.chances.iter().position(matters).unwrap_or(0);
        self.chances.drain(..first);
        self.lowest += first as i32;
    }
}

/// The coefficients of a product of one polynomial for each card, kept as chances so that none overflows.
#[derive(Clone)]
struct Draws {
    /// The number of cards that it draws from.
    cards: usize,
    /// The sum of all their tags.
    total: i32,
    /// By the number of cards drawn, up to half of them.
    rows: Vec<Row>,
}

impl Draws {
    /// Makes sure of this number of rows. To draw most of the cards is to leave the rest, so those rows are mirror images.
    fn extend_to(&mut self, rows: usize) {
        for drawn in self.rows.len()..rows {
            let left = &self.rows[self.cards - drawn];
            let chances = left.chances.iter().rev().copied().collect();
            self.rows.push(Row { lowest: self.total + 1 - left.sums().end, chances });
        }
    }

    /// A draw of k from n cards has a new card in it with chance k/n. Rows past `most_rows` are never needed.
    fn add(&mut self, tag: i32, most_rows: usize) {
        self.extend_to(most_rows.min(self.cards.div_ceil(2) + 1));
        (self.cards, self.total) = (self.cards + 1, self.total + tag);
        let mut new = Row::default();
        for drawn in (1..self.rows.len()).rev() {
            let (share, fewer, old) = (drawn as f64 / self.cards as f64, &self.rows[drawn - 1], &self.rows[drawn]);
            new.clear_for([old.sums(), fewer.lowest + tag..fewer.sums().end + tag]);
            new.add(1.0 - share, old, 0);
            new.add(share, fewer, tag);
            new.trim();
            std::mem::swap(&mut self.rows[drawn], &mut new);
        }
    }
}

/// The chances of each sum when two cards are set aside: the shown one and the next.
pub(super) struct CountChances {
    /// The different tags, rising.
    tags: Vec<i32>,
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
        let tags = different_tags(rules);
        let cards_with = |tag: i32| (0..rules.levels()).filter(|&card| rules.tag(card) == tag).count() * rules.copies();
        let rows = rules.deal() - 1;
        let mut shared = Draws { cards: 0, total: 0, rows: vec![Row { lowest: 0, chances: vec![1.0] }] };
        // All but two of each tag are in every table. The commonest goes first, while a row still has just one sum.
        let mut by_cards = tags.clone();
        by_cards.sort_by_key(|&tag| std::cmp::Reverse(cards_with(tag)));
        for tag in by_cards {
            for _ in 2..cards_with(tag) {
                control.check("solving", shared.cards as u64, rules.cards() as u64)?;
                shared.add(tag, rows);
            }
        }
        let without = |(first, second): (i32, i32)| {
            control.check("solving", shared.cards as u64, rules.cards() as u64)?;
            let mut draws = shared.clone();
            for &tag in &tags {
                (usize::from(tag == first) + usize::from(tag == second)..cards_with(tag).min(2))
                    .for_each(|_| draws.add(tag, rows));
            }
            draws.extend_to(rows);
            Ok(draws)
        };
        let row =
            |(place, &first): (usize, &i32)| tags[..=place].iter().map(|&second| without((first, second))).collect();
        Ok(Self { without: tags.iter().enumerate().map(row).collect::<Result<_>>()?, tags })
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
        let (mut best, mut profits, mut total) = (Vec::new(), Row::default(), 0.0);
        for shown in 0..rules.levels() {
            let ((tables, shares), allowed) = (self.after(rules, shown), Situation::opening(rules, shown).allowed);
            for earlier in 0..rules.deal() - 1 {
                best.clear();
                for action in allowed.iter() {
                    profits.clear_for(tables.iter().map(|table| table.rows[earlier].sums()));
                    for (table, shares) in tables.iter().zip(&shares) {
                        profits.add(dot(rules.profits(shown, action), shares), &table.rows[earlier], 0);
                    }
                    best.resize(profits.chances.len(), f64::MIN);
                    for (best, &profit) in best.iter_mut().zip(&profits.chances) {
                        *best = if profit > *best { profit } else { *best };
                    }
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
        let sums: Vec<_> =
            (0..rules.deal() - 1).map(|row| joined(tables.iter().map(|table| table.rows[row].sums()))).collect();
        for sum in joined(sums.iter().cloned()) {
            for earlier in (0..sums.len()).rev().filter(|&earlier| sums[earlier].contains(&sum)) {
                let mut next = [0.0; 3];
                for (table, shares) in tables.iter().zip(&shares) {
                    let chance = table.rows[earlier].chance(sum);
                    next = [0, 1, 2].map(|relation| next[relation] + chance * shares[relation]);
                }
                let chance = next.iter().sum::<f64>();
                if chance > 1e-22 {
                    case(sum + own_tag, earlier, chance, next.map(|part| part / chance))?;
                }
            }
        }
        Ok(())
    }
}
