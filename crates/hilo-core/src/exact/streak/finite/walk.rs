//! Computes the values of a block of compositions from those of the next depth.

use std::ops::Range;

use super::decisions::Decisions;
use super::numbering::{Block, Numbering, Shape, TILE, tiled};
use crate::exact::state_value::StateValue;
use crate::exact::streak::payout::{Ahead, Hand, Payout};
use crate::game::Score;

/// The number of compositions whose deeper values are prefetched at a time.
pub(super) const PREFETCHED: usize = 64;

/// The three things that turning a card can do to its rank's digit.
const TOUCH: usize = 0;
const DEEPEN: usize = 1;
const DROP: usize = 2;

/// One rank of the composition in hand, and where turning a card of it leads.
#[derive(Clone, Default)]
pub(super) struct Link {
    pub is_touched: bool,
    pub change: usize,
    undealt: usize,
    undealt_below: usize,
    pub chance: f64,
    /// The deeper composition's number is this one's plus `shift`, in wrapping arithmetic. That holds for all compositions
    /// that share the digits up to this rank, since both sides count the later digits alike.
    pub shift: usize,
    /// The position of the slot in the deeper block's first composition, as if its wins started at 0.
    offset: usize,
    stride: usize,
    /// The wins for which the deeper block has values. With any others, the streak has ended.
    pub wins: Range<usize>,
}

impl Link {
    /// Where the deeper value is, by the column that it would have if wins started at 0.
    pub fn place(&self, number: usize, column: usize) -> usize {
        self.offset.wrapping_add(tiled(number.wrapping_add(self.shift), self.stride) + column * TILE)
    }
}

/// The digits chosen so far, in a walk through a block.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub rest: Shape,
    /// The number of the first composition that starts with these digits.
    pub first: usize,
    /// That number in each deeper block, if a later rank is the one that changes.
    pub deeper_first: [usize; 3],
    undealt: usize,
}

impl Prefix {
    pub fn before(rest: Shape) -> Self {
        Self { rest, first: 0, deeper_first: [0; 3], undealt: 0 }
    }
}

/// Walks through a block's compositions in order, keeping each rank's link up to date.
pub(super) struct Walk<'a, V> {
    pub numbering: &'a Numbering<'a>,
    pub payout: &'a Payout,
    pub block: &'a Block,
    deeper_blocks: [Option<&'a Block>; 3],
    pub deeper: &'a [V],
    undealt: usize,
    chance_per_card: f64,
    is_last_hand: bool,
    pub links: Vec<Link>,
    /// For each rank and one past the last: its draw after a win and after a push, and the sums of those over all later ranks.
    sums: Vec<[V; 4]>,
}

impl<'a, V: StateValue> Walk<'a, V> {
    pub fn new(
        numbering: &'a Numbering,
        payout: &'a Payout,
        block: &'a Block,
        dealt: usize,
        deeper_blocks: &'a [Block],
        deeper: &'a [V],
    ) -> Self {
        let undealt = numbering.start.undealt.iter().sum::<usize>() - dealt;
        Self {
            numbering,
            payout,
            block,
            deeper_blocks: Self::sources(numbering, block, deeper_blocks),
            deeper,
            undealt,
            chance_per_card: 1.0 / undealt as f64,
            is_last_hand: dealt + 1 == numbering.start.draws,
            links: vec![Link::default(); block.shape.ranks],
            sums: vec![[V::default(); 4]; block.shape.ranks + 1],
        }
    }

    /// The blocks of the next depth that a block's values come from.
    pub fn sources(numbering: &Numbering, block: &Block, deeper_blocks: &'a [Block]) -> [Option<&'a Block>; 3] {
        [TOUCH, DEEPEN, DROP].map(|change| {
            let shape = Self::changed(numbering, block.shape, change)?;
            deeper_blocks.iter().find(|block| block.shape == shape)
        })
    }

    /// The shape of a row after a change to one of its digits, if it can have that change.
    fn changed(numbering: &Numbering, Shape { ranks, gone, touched }: Shape, change: usize) -> Option<Shape> {
        match change {
            TOUCH => Some(Shape { ranks, gone: gone + 1, touched: touched + 1 }),
            DEEPEN => Some(Shape { ranks, gone: gone + 1, touched }),
            _ if numbering.drops_ranks => {
                let digit = numbering.start.undealt[0] - 1;
                Some(Shape {
                    ranks: ranks.checked_sub(1).filter(|&ranks| ranks > 0)?,
                    gone: gone.checked_sub(digit)?,
                    touched: touched.checked_sub(usize::from(digit > 0))?,
                })
            }
            _ => None,
        }
    }

    pub fn each_composition(&mut self, numbers: Range<usize>, visit: &mut impl FnMut(&mut Self, usize)) {
        self.each_ending(self.block.shape, numbers, visit);
    }

    /// Goes through the ways in which a row can end in digits of this shape, as if no other came before them.
    pub fn each_ending(&mut self, rest: Shape, numbers: Range<usize>, visit: &mut impl FnMut(&mut Self, usize)) {
        self.descend(Prefix::before(rest), (&numbers, 1), &mut |walk, prefix| {
            // The last digit is what is left.
            walk.link(prefix, prefix.rest.gone, prefix.first);
            visit(walk, prefix.first);
        });
    }

    /// Visits each prefix of some compositions that leaves the last `open` ranks undecided.
    pub fn descend(
        &mut self,
        prefix: Prefix,
        (numbers, open): (&Range<usize>, usize),
        visit: &mut impl FnMut(&mut Self, &Prefix),
    ) {
        let (numbering, rest) = (self.numbering, prefix.rest);
        if rest.ranks <= open {
            return visit(self, &prefix);
        }
        let cards = numbering.cards_of(rest.ranks);
        let largest = if rest.touched == 0 { 0 } else { numbering.largest_digit(rest.ranks).min(rest.gone) };
        let mut first = prefix.first;
        for digit in 0..=largest {
            let after = rest.after(digit);
            let end = first + numbering.rows(after);
            if end > first.max(numbers.start) && first < numbers.end {
                self.link(&prefix, digit, first);
                let mut deeper_first = prefix.deeper_first;
                for change in [TOUCH, DEEPEN, DROP] {
                    if let Some(shape) = self.deeper_blocks[change].and(Self::changed(numbering, rest, change)) {
                        deeper_first[change] += numbering.rows_before(shape, digit);
                    }
                }
                let undealt = prefix.undealt + cards - digit;
                self.descend(Prefix { rest: after, first, deeper_first, undealt }, (numbers, open), visit);
            }
            first = end;
        }
    }

    /// Sets the link of the next rank, which has this digit in the compositions from number `first` on.
    #[inline(always)]
    fn link(&mut self, prefix: &Prefix, digit: usize, first: usize) {
        let (numbering, rest) = (self.numbering, prefix.rest);
        let rank = self.block.shape.ranks - rest.ranks;
        let undealt = numbering.cards_of(rest.ranks) - digit;
        let change = match digit {
            _ if numbering.drops_ranks && undealt == 1 => DROP,
            0 => TOUCH,
            _ => DEEPEN,
        };
        let chance = undealt as f64 * self.chance_per_card;
        let mut link =
            Link { is_touched: digit > 0, change, undealt, undealt_below: prefix.undealt, chance, ..Link::default() };
        if let Some(deeper) = self.deeper_blocks[change].filter(|_| undealt > 0) {
            let (slot, own_rows) = match Self::changed(numbering, rest, change) {
                Some(shape) if change != DROP => {
                    (self.block.shape.touched - rest.touched, numbering.rows_before(shape, digit + 1))
                }
                _ => (deeper.shape.touched + rank, 0),
            };
            (link.stride, link.wins) = (deeper.stride(), deeper.wins.clone());
            link.shift = (prefix.deeper_first[change] + own_rows).wrapping_sub(first);
            link.offset =
                (deeper.start + slot * deeper.columns() * TILE).wrapping_sub(deeper.wins.start * deeper.skips * TILE);
        }
        self.links[rank] = link;
    }

    /// The chance of turning a card of this rank, times the value of then having this score.
    #[inline]
    pub fn draw(&self, link: &Link, number: usize, Score { wins, skips }: Score) -> V {
        let value = match link.wins.contains(&wins) {
            true => self.deeper[link.place(number, wins * self.block.skips + skips)],
            false => V::paid(self.payout.at_end(wins)),
        };
        value.reached(link.chance)
    }

    /// The [`Self::draw`] of each rank.
    pub fn draws(&self, number: usize, score: Score) -> impl Iterator<Item = V> {
        self.links.iter().map(move |link| self.draw(link, number, score))
    }

    /// Computes the values of some compositions, the first of which starts a tile.
    pub fn fill(&mut self, numbers: Range<usize>, decisions: Option<&Decisions>, values: &mut [V]) {
        let (block, first) = (self.block, numbers.start);
        let scores: Vec<Score> = self.payout.rules.scores(block.wins.clone()).collect();
        let mut row = vec![V::default(); block.stride()];
        self.each_composition(numbers, &mut |walk, number| {
            if number.is_multiple_of(PREFETCHED) {
                walk.links.iter().for_each(|link| walk.prefetch_for(link, number));
            }
            for (column, &score) in scores.iter().enumerate() {
                walk.fill_column(number, score, decisions, &mut row[column..]);
            }
            let tile = values[(number - first) / TILE * TILE * block.stride()..].as_chunks_mut::<TILE>().0;
            tile.iter_mut().zip(&row).for_each(|(side_by_side, &value)| side_by_side[number % TILE] = value);
        });
    }

    /// Reads what the next compositions are likely to need, so that the waits for memory overlap. On a large
    /// shoe that gains 11% to 16%.
    pub fn prefetch_for(&self, link: &Link, number: usize) {
        for ahead in (0..PREFETCHED).step_by(64 / size_of::<V>()).filter(|_| !link.wins.is_empty()) {
            std::hint::black_box(
                self.deeper.get(link.place(number + ahead, link.wins.start * self.block.skips)).copied(),
            );
        }
    }

    /// What a draw is worth does not depend on the shown card, so running sums over the ranks serve every slot.
    #[inline]
    fn fill_column(&mut self, number: usize, score: Score, decisions: Option<&Decisions>, values: &mut [V]) {
        let (payout, block, none) = (self.payout, self.block, V::default());
        let (ranks, touched, columns) = (block.shape.ranks, block.shape.touched, block.columns());
        let [after_win, after_push, after_skip] = payout.successors(score);
        let skipped = if score.skips > 0 { self.draws(number, after_skip).fold(none, V::plus) } else { none };
        let mut from_here = [none; 2];
        for rank in (0..ranks).rev() {
            let link = &self.links[rank];
            let won = self.draw(link, number, after_win);
            let pushed = if payout.can_push { self.draw(link, number, after_push) } else { none };
            self.sums[rank] = [won, pushed, from_here[0], from_here[1]];
            from_here = [from_here[0].plus(won), from_here[1].plus(pushed)];
        }
        let hand = |card: usize, lower: usize, equal: usize| {
            let counts = [lower, equal, self.undealt - lower - equal];
            Hand { card, counts, score, is_last: self.is_last_hand }
        };
        let (mut below, mut slot) = ([none; 2], 0);
        for (rank, &[won, pushed, won_above, pushed_above]) in self.sums.iter().enumerate() {
            let link = self.links.get(rank);
            if block.slots > touched {
                let (won, pushed) =
                    ([below[0], none, won.plus(won_above)], [below[1], none, pushed.plus(pushed_above)]);
                let in_gap = hand(0, link.map_or(self.undealt, |link| link.undealt_below), 0);
                values[(touched + rank) * columns] = payout.solved(&in_gap, &Ahead { won, pushed, skipped });
            }
            if let Some(link) = link.filter(|link| link.is_touched) {
                let ahead =
                    Ahead { won: [below[0], won, won_above], pushed: [below[1], pushed, pushed_above], skipped };
                let hand = hand(rank, link.undealt_below, link.undealt);
                values[slot * columns] = match decisions {
                    Some(decisions) => payout.mixed(&hand, &ahead, decisions.row(&hand)),
                    None => payout.solved(&hand, &ahead),
                };
                slot += 1;
            }
            below = [below[0].plus(won), below[1].plus(pushed)];
        }
    }
}
