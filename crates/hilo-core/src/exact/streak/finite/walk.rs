//! Computes the values of a block of compositions from those of the next depth.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering};

use super::hands::{ByHand, Gone};
use super::numbering::{Block, Numbering, Shape, TILE, tiled};
use super::offers::Offers;
use crate::exact::state_value::StateValue;
use crate::exact::streak::payout::{Ahead, Payout};
use crate::game::Score;

/// The number of compositions whose deeper values are prefetched at a time.
pub(super) const PREFETCHED: usize = 64;

/// The three things that turning a card can do to its rank's digit.
const TOUCH: usize = 0;
const DEEPEN: usize = 1;
const DROP: usize = 2;

/// One rank of the composition in hand, and where turning a card of it leads.
#[derive(Clone, Default)]
pub(super) struct Successor {
    pub is_touched: bool,
    pub change: usize,
    /// The cards that have gone of lower ranks, and of this one.
    gone: [usize; 2],
    pub chance: f64,
    /// The number of the hand that it leads to, if the next depth has values by hand.
    hand: usize,
    /// The deeper composition's number is this one's plus `shift`, in wrapping arithmetic. That holds for all compositions
    /// that share the digits up to this rank, since both sides count the later digits alike.
    pub shift: usize,
    /// The position of the slot in the deeper block's first composition, as if its wins started at 0.
    offset: usize,
    stride: usize,
    /// The wins for which the deeper block has values. With any others, the streak has ended.
    pub wins: Range<usize>,
}

impl Successor {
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
}

impl Prefix {
    pub fn before(rest: Shape) -> Self {
        Self { rest, first: 0, deeper_first: [0; 3] }
    }
}

/// The values of the next depth.
#[derive(Clone, Copy)]
pub(super) struct Deeper<'a, V> {
    pub blocks: &'a [Block],
    pub values: &'a [V],
    /// The values at [`Numbering::last_win`], each with its action.
    pub last_wins: &'a ByHand<(V, u8)>,
}

/// Where the next depth has its values for one score.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub wins: usize,
    pub column: usize,
    is_last_win: bool,
}

/// Walks through a block's compositions in order, keeping each rank's [`Successor`] up to date.
pub(super) struct Walk<'a, V> {
    pub numbering: &'a Numbering<'a>,
    pub payout: &'a Payout,
    pub block: &'a Block,
    deeper_blocks: [Option<&'a Block>; 3],
    pub deeper: Deeper<'a, V>,
    /// Set only if the next depth has values for it.
    last_win: Option<Score>,
    dealt: usize,
    chance_per_card: f64,
    pub links: Vec<Successor>,
    /// For a win and for a push, by rank: its draw, and the sum of the draws of all later ranks.
    sums: [Vec<[V; 2]>; 2],
}

impl<'a, V: StateValue> Walk<'a, V> {
    pub fn new(numbering: &'a Numbering, block: &'a Block, dealt: usize, deeper: Deeper<'a, V>) -> Self {
        Self {
            numbering,
            payout: numbering.payout,
            block,
            deeper_blocks: Self::sources(numbering, block, deeper.blocks),
            deeper,
            last_win: numbering.last_win.filter(|_| !deeper.last_wins.entries.is_empty()),
            dealt,
            chance_per_card: 1.0 / (numbering.start.undealt.iter().sum::<usize>() - dealt) as f64,
            links: vec![Successor::default(); block.shape.ranks],
            sums: [(); 2].map(|()| vec![[V::default(); 2]; block.shape.ranks + 1]),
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
                self.descend(Prefix { rest: after, first, deeper_first }, (numbers, open), visit);
            }
            first = end;
        }
    }

    /// Sets the successor of the next rank, which has this digit in the compositions from number `first` on.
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
        let gone = [self.block.shape.gone - rest.gone, digit];
        let hand = self
            .last_win
            .filter(|_| undealt > 0)
            .map_or(0, |_| self.deeper.last_wins.numbers.of([rank, gone[0], digit + 1]));
        let mut link = Successor { is_touched: digit > 0, change, gone, chance, hand, ..Successor::default() };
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

    #[inline]
    pub fn target(&self, score: Score) -> Target {
        Target { wins: score.wins, column: self.block.column(score), is_last_win: Some(score) == self.last_win }
    }

    /// The chance of turning a card of this rank, times the value of then having the target's score.
    #[inline(always)]
    pub fn draw(&self, link: &Successor, number: usize, Target { wins, column, is_last_win }: Target) -> V {
        let value = match link.wins.contains(&wins) {
            _ if is_last_win => self.deeper.last_wins.entries[link.hand].0,
            true => self.deeper.values[link.place(number, column)],
            false => V::paid(self.payout.at_end(wins)),
        };
        value.reached(link.chance)
    }

    /// The [`Self::draw`] of each rank.
    pub fn draws(&self, number: usize, target: Target) -> impl Iterator<Item = V> {
        self.links.iter().map(move |link| self.draw(link, number, target))
    }

    /// Computes the values of some compositions, the first of which starts a tile. If `actions` has room for them, it
    /// gets the actions of solved play, in the same order.
    pub fn fill(&mut self, numbers: Range<usize>, offers: &Offers, values: &mut [V], actions: &[AtomicU8]) {
        let (block, first) = (self.block, numbers.start);
        let scores = self.numbering.scores_in(block, self.dealt);
        let scores: Vec<_> = scores.filter_map(|score| Some((score, offers.first_of(score)?))).collect();
        self.each_composition(numbers, &mut |walk, number| {
            if number.is_multiple_of(PREFETCHED) {
                walk.links.iter().for_each(|link| walk.prefetch_for(link, number));
            }
            let start = tiled(number - first, block.stride());
            for &(score, first_hand) in &scores {
                walk.each_slot(
                    number,
                    score,
                    #[inline(always)]
                    |slot, hand, ahead| {
                        let (place, (value, action)) =
                            (start + block.place(slot, score), offers.value(first_hand + offers.hands.of(hand), ahead));
                        values[place] = value;
                        actions.get(place).inspect(|kept| kept.store(action, Ordering::Relaxed));
                    },
                );
            }
        });
    }

    /// Reads what the next compositions are likely to need, so that the waits for memory overlap. On a large
    /// shoe that gains 11% to 16%.
    pub fn prefetch_for(&self, link: &Successor, number: usize) {
        for ahead in (0..PREFETCHED).step_by(64 / size_of::<V>()).filter(|_| !link.wins.is_empty()) {
            std::hint::black_box(
                self.deeper.values.get(link.place(number + ahead, link.wins.start * self.block.skips)).copied(),
            );
        }
    }

    /// Visits each slot with its hand and what lies ahead of it. What a draw is worth does not depend on the
    /// shown card, so running sums over the ranks serve every slot.
    #[inline(always)]
    fn each_slot(&mut self, number: usize, score: Score, mut visit: impl FnMut(usize, Gone, &Ahead<V>)) {
        let (payout, block, none) = (self.payout, self.block, V::default());
        let Shape { ranks, gone, touched } = block.shape;
        let [after_win, after_push, after_skip] = payout.successors(score).map(|score| self.target(score));
        // Only a free skip is pushed on a lower or a higher card.
        let skips_freely = payout.rules.most_skips().is_none();
        for (event, after) in [after_win, after_push].into_iter().enumerate().take(1 + usize::from(skips_freely)) {
            let mut above = none;
            for rank in (0..ranks).rev() {
                let draw = self.draw(&self.links[rank], number, after);
                self.sums[event][rank] = [draw, above];
                above = above.plus(draw);
            }
        }
        let skipped = if score.skips > 0 { self.draws(number, after_skip).fold(none, V::plus) } else { none };
        let (mut ahead, mut slot) = (Ahead { won: [none; 3], pushed: [none; 3], skipped }, 0);
        for rank in 0..=ranks {
            let (link, [won, pushed]) = (self.links.get(rank), [&self.sums[0][rank], &self.sums[1][rank]]);
            if block.slots > touched {
                ahead.won[1..].copy_from_slice(&[none, won[0].plus(won[1])]);
                ahead.pushed[1..].copy_from_slice(&[none, pushed[0].plus(pushed[1])]);
                let lower_gone = link.map_or(gone, |link| link.gone[0]);
                visit(touched + rank, [rank, lower_gone, self.numbering.cards_of(1)], &ahead);
            }
            if let Some(link) = link.filter(|link| link.is_touched) {
                ahead.won[1..].copy_from_slice(won);
                if skips_freely {
                    ahead.pushed[1..].copy_from_slice(pushed);
                } else if payout.can_push {
                    ahead.pushed[1] = self.draw(link, number, after_push);
                }
                visit(slot, [rank, link.gone[0], link.gone[1]], &ahead);
                slot += 1;
            }
            ahead.won[0] = ahead.won[0].plus(won[0]);
            if skips_freely {
                ahead.pushed[0] = ahead.pushed[0].plus(pushed[0]);
            }
        }
    }
}
