//! Numbers the hands at one depth. A hand is the shown card, and how many lower and equal cards have gone.

use std::ops::Range;

use crate::game::sums_around;

/// The shown card, and the lower and the equal cards that have gone. The shown card counts among the equal ones.
pub(super) type Gone = [usize; 3];

#[derive(Clone, Default)]
pub(super) struct HandNumbers {
    dealt: usize,
    /// By card: the lower, equal and higher cards that play starts with.
    at_first: Vec<[usize; 3]>,
    /// By card and lower cards gone: the hand's number minus the equal cards gone, in wrapping arithmetic.
    shifts: Vec<usize>,
    pub count: usize,
}

impl HandNumbers {
    pub fn new(undealt: &[usize], dealt: usize) -> Self {
        let at_first = (0..undealt.len()).map(|card| sums_around(undealt, card)).collect();
        let mut numbers = Self { dealt, at_first, ..Self::default() };
        for row in 0..undealt.len() * dealt {
            let equal_gone = numbers.equal_gone(row / dealt, row % dealt);
            numbers.shifts.push(numbers.count.wrapping_sub(equal_gone.start));
            numbers.count += equal_gone.len();
        }
        numbers
    }

    fn equal_gone(&self, card: usize, lower_gone: usize) -> Range<usize> {
        let ([lower, equal, higher], others) = (self.at_first[card], self.dealt - lower_gone);
        if lower_gone > lower { 0..0 } else { others.saturating_sub(higher).max(1)..others.min(equal) + 1 }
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
