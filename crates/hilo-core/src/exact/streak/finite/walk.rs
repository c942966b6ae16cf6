//! Computes the values of a block of compositions from those of the next depth.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering};

use rustc_hash::FxHashMap;

use super::hands::{ByHand, Gone};
use super::numbering::{Block, Numbering, Shape, TILE, tiled};
use super::offers::Offers;
use crate::exact::state_value::StateValue;
use crate::exact::streak::payout::{Ahead, Payout};
use crate::game::Score;

/// The number of compositions whose deeper values are prefetched at a time.
pub(super) const PREFETCHED: usize = 64;

/// An ending has as many digits as keep its possible values below this number.
const ENDINGS: usize = 1024;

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
    fn before(rest: Shape) -> Self {
        Self { rest, first: 0, deeper_first: [0; 3] }
    }
}

/// The values of the next depth.
#[derive(Clone, Copy)]
pub(super) struct Deeper<'a, V> {
    pub blocks: &'a [Block],
    pub values: &'a [V],
    /// The values at [`Numbering::last_win`], or past the horizon at every score, each with its action.
    pub by_hand: &'a ByHand<(V, u8)>,
}

/// Where the next depth has its values for one score.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub wins: usize,
    pub column: usize,
    /// Where its values start, if they are by hand.
    first_hand: Option<usize>,
}

/// Walks through a block's compositions in order, keeping each rank's [`Successor`] up to date.
pub(super) struct Walk<'a, V> {
    pub numbering: &'a Numbering<'a>,
    pub payout: &'a Payout,
    pub block: &'a Block,
    deeper_blocks: [Option<&'a Block>; 3],
    pub deeper: Deeper<'a, V>,
    dealt: usize,
    chance_per_card: f64,
    pub links: Vec<Successor>,
    /// For a win and for a push, by rank: the sum of the draws of all earlier ranks, its own, and that of all later ones.
    sums: [Vec<[V; 3]>; 2],
    /// Room for a list of the touched ranks.
    touched: Vec<usize>,
}

impl<'a, V: StateValue> Walk<'a, V> {
    pub fn new(numbering: &'a Numbering, block: &'a Block, dealt: usize, deeper: Deeper<'a, V>) -> Self {
        Self {
            numbering,
            payout: numbering.payout,
            block,
            deeper_blocks: Self::sources(numbering, block, deeper.blocks),
            deeper,
            dealt,
            chance_per_card: 1.0 / (numbering.start.undealt.iter().sum::<usize>() - dealt) as f64,
            links: vec![Successor::default(); block.shape.ranks],
            sums: [(); 2].map(|()| vec![[V::default(); 3]; block.shape.ranks + 1]),
            touched: vec![0; block.shape.ranks],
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

    pub fn each_composition(&mut self, numbers: Range<usize>, mut visit: impl FnMut(&mut Self, usize)) {
        self.each_run(numbers, |walk, prefix, numbers, endings| {
            let known = walk.links.len() - prefix.rest.ranks;
            let shifts = prefix.deeper_first.map(|first| first.wrapping_sub(prefix.first));
            for (number, ending) in numbers.zip(endings.chunks(prefix.rest.ranks)) {
                for (link, own) in walk.links[known..].iter_mut().zip(ending) {
                    *link = Successor { shift: own.shift.wrapping_add(shifts[own.change]), ..own.clone() };
                }
                visit(walk, number);
            }
        });
    }

    /// Compositions that differ only in their last few digits, their *ending*, form a run. This visits each run with
    /// its numbers, and with the successors of each of its endings, which are found only once.
    pub fn each_run(
        &mut self,
        numbers: Range<usize>,
        mut visit: impl FnMut(&mut Self, &Prefix, Range<usize>, &[Successor]),
    ) {
        let open = ENDINGS.ilog(self.numbering.start.undealt.iter().copied().fold(2, usize::max)).max(1) as usize;
        let mut endings = FxHashMap::<_, Vec<Successor>>::default();
        self.descend(Prefix::before(self.block.shape), (&numbers, open), &mut |walk, prefix| {
            let (Shape { ranks: open, gone, touched }, count) = (prefix.rest, walk.numbering.rows(prefix.rest));
            let links = endings.entry((gone, touched)).or_insert_with(|| {
                let mut links = Vec::with_capacity(count * open);
                walk.descend(Prefix::before(prefix.rest), (&(0..count), 1), &mut |walk, last| {
                    // The last digit is what is left.
                    walk.link(last, last.rest.gone, last.first);
                    links.extend_from_slice(&walk.links[walk.links.len() - open..]);
                });
                links
            });
            let run = prefix.first.max(numbers.start)..(prefix.first + count).min(numbers.end);
            visit(walk, prefix, run.clone(), &links[(run.start - prefix.first) * open..]);
        });
    }

    /// Visits each prefix of some compositions that leaves the last `open` ranks undecided.
    fn descend(
        &mut self,
        prefix: Prefix,
        (numbers, open): (&Range<usize>, usize),
        visit: &mut dyn FnMut(&mut Self, &Prefix),
    ) {
        // Each prefix waits with its next digit. Recursion through thousands of ranks would overflow WebAssembly's stack.
        let (numbering, mut waiting) = (self.numbering, vec![(prefix.first, 0, prefix)]);
        while let Some((first, digit, prefix @ Prefix { rest, mut deeper_first, .. })) = waiting.pop() {
            if rest.ranks <= open {
                visit(self, &prefix);
                continue;
            }
            let largest = if rest.touched == 0 { 0 } else { numbering.largest_digit(rest.ranks).min(rest.gone) };
            let end = first + numbering.rows(rest.after(digit));
            waiting.extend((digit < largest).then_some((end, digit + 1, prefix)));
            if end > first.max(numbers.start) && first < numbers.end {
                self.link(&prefix, digit, first);
                for change in [TOUCH, DEEPEN, DROP] {
                    if let Some(shape) = self.deeper_blocks[change].and(Self::changed(numbering, rest, change)) {
                        deeper_first[change] += numbering.rows_before(shape, digit);
                    }
                }
                waiting.push((first, 0, Prefix { rest: rest.after(digit), first, deeper_first }));
            }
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
        let ByHand { numbers, entries } = self.deeper.by_hand;
        let hand = if undealt > 0 && !entries.is_empty() { numbers.of([rank, gone[0], digit + 1]) } else { 0 };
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
        let numbers = &self.deeper.by_hand.numbers;
        let first_hand = numbers.place_of(score).map(|place| place * numbers.count);
        Target { wins: score.wins, column: self.block.column(score), first_hand }
    }

    /// The chance of turning a card of this rank, times the value of then having the target's score.
    #[inline(always)]
    pub fn draw(&self, link: &Successor, number: usize, Target { wins, column, first_hand }: Target) -> V {
        let value = match first_hand {
            Some(first) => self.deeper.by_hand.entries[first + link.hand].0,
            None if link.wins.contains(&wins) => self.deeper.values[link.place(number, column)],
            None => V::paid(self.payout.cash(wins)),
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
        let (block, first, slot_size) = (self.block, numbers.start, self.block.columns() * TILE);
        let scores = self.numbering.scores_in(block, self.dealt);
        let prepared = |score: Score| {
            let targets = self.payout.successors(score).map(|score| self.target(score));
            Some((score, targets, offers.hands.place_of(score)? * offers.hands.count))
        };
        let scores: Vec<_> = scores.filter_map(prepared).collect();
        self.each_composition(numbers, |walk, number| {
            if number.is_multiple_of(PREFETCHED) {
                walk.links.iter().for_each(|link| walk.prefetch_for(link, number));
            }
            let start = tiled(number - first, block.stride());
            for &(score, targets, first_hand) in &scores {
                let start = start + block.place(0, score);
                walk.each_slot(
                    number,
                    (score, targets),
                    #[inline(always)]
                    |slot, hand, ahead| {
                        let (place, hand) = (start + slot * slot_size, first_hand + offers.hands.of(hand));
                        // Leaving the action out where it is not wanted lets the compiler drop the work of finding it.
                        match actions.get(place) {
                            None => values[place] = offers.value(hand, ahead).0,
                            Some(kept) => {
                                let (value, action) = offers.value(hand, ahead);
                                values[place] = value;
                                kept.store(action, Ordering::Relaxed);
                            }
                        }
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
    fn each_slot(
        &mut self,
        number: usize,
        (score, [after_win, after_push, after_skip]): (Score, [Target; 3]),
        mut visit: impl FnMut(usize, Gone, &Ahead<V>),
    ) {
        let (payout, block, none) = (self.payout, self.block, V::default());
        let Shape { ranks, gone, touched } = block.shape;
        // Only a free skip is pushed on a lower or a higher card.
        let skips_freely = payout.rules.most_skips().is_none();
        for (event, after) in [after_win, after_push].into_iter().enumerate().take(1 + usize::from(skips_freely)) {
            let (mut sums, mut below, mut above) = (std::mem::take(&mut self.sums[event]), none, none);
            for (link, sum) in self.links.iter().zip(&mut sums) {
                (sum[0], sum[1]) = (below, self.draw(link, number, after));
                below = below.plus(sum[1]);
            }
            sums[ranks][0] = below;
            for sum in sums[..ranks].iter_mut().rev() {
                (sum[2], above) = (above, above.plus(sum[1]));
            }
            self.sums[event] = sums;
        }
        let skipped = if score.skips > 0 { self.draws(number, after_skip).fold(none, V::plus) } else { none };
        for rank in 0..block.slots - touched {
            let [won, pushed] =
                [0, 1].map(|event| self.sums[event][rank]).map(|sum| [sum[0], none, sum[1].plus(sum[2])]);
            let lower_gone = self.links.get(rank).map_or(gone, |link| link.gone[0]);
            visit(touched + rank, [rank, lower_gone, self.numbering.cards_of(1)], &Ahead { won, pushed, skipped });
        }
        // Listing the touched ranks first spares a branch that cannot be predicted.
        let mut found = 0;
        for (rank, link) in self.links.iter().enumerate() {
            self.touched[found] = rank;
            found += usize::from(link.is_touched);
        }
        for (slot, &rank) in self.touched[..touched].iter().enumerate() {
            let (link, mut pushed) = (&self.links[rank], [none; 3]);
            if skips_freely {
                pushed = self.sums[1][rank];
            } else if payout.can_push {
                pushed[1] = self.draw(link, number, after_push);
            }
            visit(slot, [rank, link.gone[0], link.gone[1]], &Ahead { won: self.sums[0][rank], pushed, skipped });
        }
    }
}
