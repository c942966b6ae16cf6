//! The state number that each card would have under `counts`, kept up to date for all cards at once as cards go.

/// The number of cards whose numbers are updated together, by vector instructions.
const LANES: usize = 16;

type Lanes = [u32; LANES];

#[derive(Debug, Clone, Default)]
pub(crate) struct Counter {
    fresh: Vec<Lanes>,
    /// For each stretch of lanes, by the card that goes.
    taken: Vec<Vec<Lanes>>,
}

impl Counter {
    /// `fresh` gives a card's number before any card has gone, and `taken` what it loses when some other card goes.
    pub(super) fn new(cards: usize, fresh: impl Fn(usize) -> usize, taken: impl Fn(usize, usize) -> usize) -> Self {
        let lanes = |first: usize, of: &dyn Fn(usize) -> usize| {
            std::array::from_fn(|lane| of((first + lane).min(cards - 1)) as u32)
        };
        let firsts = (0..cards).step_by(LANES);
        Self {
            fresh: firsts.clone().map(|first| lanes(first, &fresh)).collect(),
            taken: firsts
                .map(|first| (0..cards).map(|gone| lanes(first, &|card| taken(card, gone))).collect())
                .collect(),
        }
    }

    /// The number of each card of a deal, once it and those before it have gone.
    #[inline(always)]
    pub(super) fn through(&self, cards: &[u16], numbers: &mut [u32]) {
        for (stretch, (fresh, taken)) in self.fresh.iter().zip(&self.taken).enumerate() {
            let mut now = *fresh;
            for (number, &card) in numbers.iter_mut().zip(cards) {
                let card = usize::from(card);
                now.iter_mut().zip(&taken[card]).for_each(|(now, taken)| *now = now.wrapping_sub(*taken));
                if card / LANES == stretch {
                    *number = now[card % LANES];
                }
            }
        }
    }
}
