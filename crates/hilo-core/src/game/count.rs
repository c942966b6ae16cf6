//! Counting by one number.

use super::rules::Rules;

/// The true count is the running count scaled to this number of cards left.
const DECK: i64 = 52;

impl Rules {
    /// What each rank adds to the running count, lowest first.
    pub fn tags(&self) -> Option<&[i32]> {
        self.spec().tags.as_deref()
    }

    /// A card's tag, or 0 in a game without tags.
    pub(crate) fn tag(&self, card: usize) -> i32 {
        self.tags().map_or(0, |tags| tags[if self.spec().suit_order.is_some() { card / 4 } else { card }])
    }

    /// The lowest running count that the shoe can give. An observation holds the count minus this.
    pub fn lowest_count(&self) -> i32 {
        (0..self.levels()).map(|card| self.tag(card).min(0)).sum::<i32>() * self.copies() as i32
    }

    pub(crate) fn highest_count(&self) -> i32 {
        (0..self.levels()).map(|card| self.tag(card).max(0)).sum::<i32>() * self.copies() as i32
    }

    /// The running count, given how many of each card are undealt.
    pub(crate) fn count_with(&self, undealt: &[usize]) -> i32 {
        self.tags().map_or(0, |_| {
            undealt.iter().enumerate().map(|(card, left)| self.tag(card) * (self.copies() - left) as i32).sum()
        })
    }

    /// The running count for every 52 cards left, rounded down. The mean tag is first taken off for each card shown.
    pub fn true_count(&self, count: i32, remaining: usize) -> i32 {
        let tags = self.tags().unwrap_or(&[0]);
        let (ranks, total) = (tags.len() as i64, i64::from(tags.iter().sum::<i32>()));
        let lead = i64::from(count) * ranks - total * self.cards().saturating_sub(remaining) as i64;
        (lead * DECK).div_euclid(ranks * remaining.max(1) as i64) as i32
    }
}
