//! The lower, equal and higher cards left on each hand of a deal.

use super::rules::Rules;

/// One instruction counts down many of these. A pass over the deal serves one card fewer.
const LANES: usize = 16;

#[derive(Debug, Clone)]
pub(crate) struct Tally {
    levels: usize,
    copies: usize,
    /// By hand, from the pass that serves the shown card: the undealt cards below each card.
    kept: Vec<[i16; LANES]>,
}

impl Tally {
    pub fn new(rules: &Rules) -> Self {
        Self { levels: rules.levels(), copies: rules.copies(), kept: vec![[0; LANES]; rules.deal()] }
    }

    /// Each card of a deal from a finite shoe, and its counts.
    #[inline(always)]
    pub fn through<'a>(&'a mut self, cards: &'a [u16]) -> impl Iterator<Item = (usize, [usize; 3])> + 'a {
        for first in (0..self.levels).step_by(LANES - 1) {
            let mut below: [i16; LANES] =
                std::array::from_fn(|lane| ((first + lane).min(self.levels) * self.copies) as i16);
            for (&card, kept) in cards.iter().zip(&mut self.kept) {
                let place = card as i16 - first as i16;
                below = std::array::from_fn(|lane| below[lane] - i16::from(lane as i16 > place));
                if (place as usize) < LANES - 1 {
                    *kept = below;
                }
            }
        }
        let all = self.levels * self.copies;
        cards.iter().zip(&self.kept).enumerate().map(move |(hand, (&card, below))| {
            let lane = usize::from(card % (LANES as u16 - 1));
            let (lower, up_to) = (below[lane] as usize, below[lane + 1] as usize);
            (usize::from(card), [lower, up_to - lower, all - 1 - hand - up_to])
        })
    }
}
