//! The lower, equal and higher cards left on each hand of a deal.

use super::rules::Rules;

/// One instruction counts down many of these. A pass over the deal serves one card fewer.
const LANES: usize = 16;

#[derive(Debug, Clone)]
pub(crate) struct Tally {
    levels: usize,
    copies: usize,
    /// By hand: the undealt cards below the shown one, and those up to and with it.
    bounds: Vec<[i16; 2]>,
}

impl Tally {
    pub fn new(rules: &Rules) -> Self {
        Self { levels: rules.levels(), copies: rules.copies(), bounds: vec![[0; 2]; rules.deal()] }
    }

    /// Each card of a deal from a finite shoe, and its counts.
    #[inline(always)]
    pub fn through<'a>(&'a mut self, cards: &'a [u16]) -> impl Iterator<Item = (usize, [usize; 3])> + 'a {
        for first in (0..self.levels).step_by(LANES - 1) {
            let mut below: [i16; LANES] =
                std::array::from_fn(|lane| ((first + lane).min(self.levels) * self.copies) as i16);
            for (&card, bounds) in cards.iter().zip(&mut self.bounds) {
                let place = card as i16 - first as i16;
                below = std::array::from_fn(|lane| below[lane] - i16::from(lane as i16 > place));
                if let Some(&[lower, up_to]) = below.get(place as usize..).and_then(<[i16]>::first_chunk) {
                    *bounds = [lower, up_to];
                }
            }
        }
        let all = self.levels * self.copies;
        cards.iter().zip(&self.bounds).enumerate().map(move |(hand, (&card, &[lower, up_to]))| {
            let (lower, up_to) = (lower as usize, up_to as usize);
            (usize::from(card), [lower, up_to - lower, all - 1 - hand - up_to])
        })
    }
}
