//! Numbers the hands at one depth. A hand is the shown card, and how many lower and equal cards have gone.

use std::ops::Range;

use super::numbering::Numbering;
use crate::game::{Score, sums_around};

/// The shown card, and the lower and the equal cards that have gone. The shown card counts among the equal ones.
pub(super) type Gone = [usize; 3];

#[derive(Clone, Default)]
pub(in crate::exact::streak) struct HandNumbers {
    pub dealt: usize,
    /// Each has an entry for every hand. They run by wins and then skips.
    pub scores: Vec<Score>,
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
    pub(super) fn new(numbering: &Numbering, dealt: usize, scores: Vec<Score>) -> Self {
        let (undealt, other_ranks) = (&numbering.start.undealt, numbering.most_seen - 1);
        let deepest = undealt.iter().copied().fold(1, usize::max);
        let at_first = (0..undealt.len()).map(|card| sums_around(undealt, card)).collect();
        let mut numbers = Self { dealt, scores, deepest, other_ranks, at_first, ..Self::default() };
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

    pub fn states(&self) -> usize {
        self.scores.len() * self.count
    }

    /// The number of a score among those that have entries.
    #[inline]
    pub fn place_of(&self, score: Score) -> Option<usize> {
        self.scores.binary_search_by_key(&(score.wins, score.skips), |it| (it.wins, it.skips)).ok()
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

/// Something for each score and hand at one depth.
#[derive(Default)]
pub(in crate::exact::streak) struct ByHand<T> {
    pub numbers: HandNumbers,
    pub entries: Vec<T>,
}

impl<T> ByHand<T> {
    #[inline]
    pub fn get(&self, score: Score, gone @ [card, lower_gone, equal_gone]: Gone) -> Option<&T> {
        let first = self.numbers.place_of(score)? * self.numbers.count;
        let can_occur =
            lower_gone < self.numbers.dealt && self.numbers.equal_gone(card, lower_gone).contains(&equal_gone);
        can_occur.then(|| &self.entries[first + self.numbers.of(gone)])
    }
}
