//! The chance that the tags of k cards drawn from a shoe have a given sum.

use crate::control::Control;
use crate::error::Result;
use crate::game::{Relation, Rules};
use crate::memory::filled;

/// The coefficients of a product of one polynomial for each card, kept as chances so that none overflows.
#[derive(Clone)]
struct Draws {
    /// The number of cards that it draws from.
    cards: usize,
    width: usize,
    /// By the number of cards drawn, and then by the sum of their tags minus the lowest possible sum.
    chances: Vec<f64>,
}

impl Draws {
    /// A draw of k from n cards has a new card in it with chance k/n.
    fn add(&mut self, tag: i32) {
        self.cards += 1;
        let (shift, width) = (tag.unsigned_abs() as usize, self.width);
        for drawn in (1..=self.cards.min(self.chances.len() / width - 1)).rev() {
            let share = drawn as f64 / self.cards as f64;
            let (fewer, row) = self.chances[(drawn - 1) * width..][..2 * width].split_at_mut(width);
            row.iter_mut().for_each(|chance| *chance *= 1.0 - share);
            let (to, from) = if tag >= 0 { (&mut row[shift..], &fewer[..]) } else { (row, &fewer[shift..]) };
            to.iter_mut().zip(from).for_each(|(chance, before)| *chance += share * before);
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
        let mut shared = Draws { cards: 0, width, chances: filled(0.0, (rules.deal() - 1) * width)? };
        shared.chances[lowest.unsigned_abs() as usize] = 1.0;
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

    /// For a shown card: each running count and number of earlier cards, its chance, and the chances of a lower, an
    /// equal and a higher card after it.
    pub fn each(
        &self,
        rules: &Rules,
        shown: usize,
        mut case: impl FnMut(i32, usize, f64, [f64; 3]) -> Result<()>,
    ) -> Result<()> {
        let place = |card: usize| self.tags.partition_point(|&tag| tag < rules.tag(card));
        let (own, own_tag, mut shares) = (place(shown), rules.tag(shown), vec![[0.0; 3]; self.tags.len()]);
        for card in 0..rules.levels() {
            let copies = rules.copies() - usize::from(card == shown);
            shares[place(card)][Relation::of(card, shown) as usize] += copies as f64 / (rules.cards() - 1) as f64;
        }
        let tables: Vec<&Draws> = (0..shares.len()).map(|next| &self.without[own.max(next)][own.min(next)]).collect();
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
