//! Numbers the hands at one depth. A hand is the shown card, and how many lower and equal cards have gone.

use std::ops::Range;

use super::numbering::Numbering;
use crate::game::sums_around;

/// The shown card, and the lower and the equal cards that have gone. The shown card counts among the equal ones.
pub(super) type Gone = [usize; 3];

#[derive(Clone, Default)]
pub(super) struct HandNumbers {
    dealt: usize,
    /// The most cards that one rank has, and the most ranks that can be touched besides the shown one.
    deepest: usize,
    other_ranks: usize,
    /// By card: the lower, equal and higher cards that play starts with.
    at_first: Vec<[usize; 3]>,
    /// By card and lower cards gone: the hand's number minus the equal cards gone, in wrapping arithmetic.
    shifts: Vec<usize>,
    pub count: usize,
}

impl HandNumbers {
    pub fn new(numbering: &Numbering, dealt: usize) -> Self {
        let (undealt, other_ranks) = (&numbering.start.undealt, numbering.most_seen - 1);
        let deepest = undealt.iter().copied().fold(1, usize::max);
        let at_first = (0..undealt.len()).map(|card| sums_around(undealt, card)).collect();
        let mut numbers = Self { dealt, deepest, other_ranks, at_first, ..Self::default() };
        for row in 0..undealt.len() * dealt {
            let equal_gone = numbers.equal_gone(row / dealt, row % dealt);
            numbers.shifts.push(numbers.count.wrapping_sub(equal_gone.start));
            numbers.count += equal_gone.len();
        }
        numbers
    }

    fn equal_gone(&self, card: usize, lower_gone: usize) -> Range<usize> {
        let ([lower, equal, higher], others) = (self.at_first[card], self.dealt - lower_gone);
        match self.other_ranks.checked_sub(lower_gone.div_ceil(self.deepest)).filter(|_| lower_gone <= lower) {
            Some(ranks) => others.saturating_sub(higher.min(ranks * self.deepest)).max(1)..others.min(equal) + 1,
            None => 0..0,
        }
    }

    #[inline]
    pub fn of(&self, [card, lower_gone, equal_gone]: Gone) -> usize {
        self.shifts[card * self.dealt + lower_gone].wrapping_add(equal_gone)
    }

    /// Every hand in the order of its number, with the lower, equal and higher cards that are left.
    pub fn all(&self) -> impl Iterator<Item = (Gone, [usize; 3])> {
        (0..self.shifts.len()).flat_map(move |row| {
            let (card, lower_gone) = (row / self.dealt, row % self.dealt);
            let [lower, equal, higher] = self.at_first[card];
            self.equal_gone(card, lower_gone).map(move |equal_gone| {
                let higher_gone = self.dealt - lower_gone - equal_gone;
                ([card, lower_gone, equal_gone], [lower - lower_gone, equal - equal_gone, higher - higher_gone])
            })
        })
    }
}

/// Something for each hand at one depth, or for none.
#[derive(Default)]
pub(super) struct ByHand<T> {
    pub numbers: HandNumbers,
    pub entries: Vec<T>,
}

impl<T> ByHand<T> {
    #[inline]
    pub fn get(&self, gone: Gone) -> Option<&T> {
        (!self.entries.is_empty()).then(|| &self.entries[self.numbers.of(gone)])
    }
}
