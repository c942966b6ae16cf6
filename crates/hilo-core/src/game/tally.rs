//! The lower, equal and higher cards left, kept up card by card.

use super::rules::Rules;

const LANES: usize = 16;

/// For each card and one more, how many below it are undealt. One instruction moves many of them.
#[derive(Debug, Clone)]
pub(crate) struct Tally {
    fresh: Vec<[i16; LANES]>,
    below: Vec<[i16; LANES]>,
    cards: usize,
}

impl Tally {
    pub fn new(rules: &Rules) -> Self {
        let lanes =
            |first: usize| std::array::from_fn(|lane| ((first + lane).min(rules.levels()) * rules.copies()) as i16);
        let fresh: Vec<_> = (0..=rules.levels()).step_by(LANES).map(lanes).collect();
        Self { below: fresh.clone(), fresh, cards: rules.cards() }
    }

    /// The counts on each card of a deal from a finite shoe.
    #[inline(always)]
    pub fn through<'a>(&'a mut self, cards: &'a [u16]) -> impl Iterator<Item = (usize, [usize; 3])> + 'a {
        self.below.copy_from_slice(&self.fresh);
        cards.iter().zip(1..).map(|(&card, dealt)| {
            let mut first = 0;
            for lanes in &mut self.below {
                let place = card as i16 - first;
                (0..LANES).for_each(|lane| lanes[lane] -= i16::from(lane as i16 > place));
                first += LANES as i16;
            }
            let (card, below) = (usize::from(card), self.below.as_flattened());
            let (lower, up_to) = (usize::from(below[card] as u16), usize::from(below[card + 1] as u16));
            (card, [lower, up_to - lower, self.cards - dealt - up_to])
        })
    }
}
