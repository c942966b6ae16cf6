//! A fast path for payouts that ignore the rank, which makes a long run's chance three times as fast. Compositions
//! that differ only in their last few digits, their *ending*, form a run. Each earlier rank's draws then lie side by side.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::numbering::{Shape, TILE};
use super::tile::Tile;
use super::walk::{PREFETCHED, Prefix, Successor, Target, Walk};
use crate::exact::state_value::StateValue;
use crate::game::Score;

/// An ending has as many digits as keep its possible values below this number. Its successors are found only once.
const ENDINGS: usize = 1024;

/// Computes the values of some compositions, the first of which starts a tile.
pub(super) fn fill<V: StateValue>(walk: &mut Walk<V>, mut tile: Tile<V>, numbers: Range<usize>, values: &mut [V]) {
    let [won, ..] =
        walk.payout.successors(Score { wins: walk.block.wins.start, skips: 0 }).map(|score| walk.target(score));
    let open = ENDINGS.ilog(walk.numbering.cards_of(1).max(2)).max(1) as usize;
    let (mut endings, stride) = (FxHashMap::<_, Vec<Successor>>::default(), walk.block.stride());
    walk.descend(Prefix::before(walk.block.shape), (&numbers, open), &mut |walk, prefix| {
        let (Shape { ranks: open, gone, touched }, count) = (prefix.rest, walk.numbering.rows(prefix.rest));
        let known = walk.links.len() - open;
        let ending = endings.entry((gone, touched)).or_insert_with(|| {
            let mut links = Vec::with_capacity(count * open);
            walk.each_ending(prefix.rest, 0..count, &mut |walk, _| links.extend_from_slice(&walk.links[known..]));
            links
        });
        let (mut number, end) = (prefix.first.max(numbers.start), (prefix.first + count).min(numbers.end));
        while number < end {
            let lanes = number % TILE..(number % TILE + end - number).min(TILE);
            if number / PREFETCHED != (number + lanes.len()) / PREFETCHED {
                walk.links[..known].iter().for_each(|link| walk.prefetch_for(link, number));
                for row in [0, count - 1] {
                    let links = &ending[row * open..][..open];
                    links.iter().for_each(|link| walk.prefetch_for(link, prefix.deeper_first[link.change] + row));
                }
            }
            for (rank, link) in walk.links[..known].iter().enumerate() {
                let (draws, are_touched) = tile.row(rank, lanes.clone());
                are_touched.fill(link.is_touched);
                draw_run(walk, link, number, won, draws);
            }
            let rows = (number - prefix.first..).zip(ending[(number - prefix.first) * open..].chunks(open));
            for (lane, (row, links)) in lanes.clone().zip(rows) {
                let draw =
                    |link: &Successor| (walk.draw(link, prefix.deeper_first[link.change] + row, won), link.is_touched);
                tile.set(known, lane, links.iter().map(draw));
            }
            number += lanes.len();
            if lanes.end == TILE || number == numbers.end {
                tile.fill(lanes.end, &mut values[(number - lanes.end - numbers.start) * stride..]);
            }
        }
    });
}

/// Fills in [`Walk::draw`] for up to a tile of compositions from `number` on, which share this successor.
#[inline]
fn draw_run<V: StateValue>(walk: &Walk<V>, link: &Successor, number: usize, target: Target, draws: &mut [V]) {
    if !link.wins.contains(&target.wins) {
        return draws.fill(walk.draw(link, number, target));
    }
    // The deeper values may cross from one tile into the next.
    let in_tile = (TILE - number.wrapping_add(link.shift) % TILE).min(draws.len());
    let (before, after) = draws.split_at_mut(in_tile);
    for (draws, number) in [(before, number), (after, number + in_tile)] {
        if !draws.is_empty() {
            let values = &walk.deeper.values[link.place(number, target.column)..];
            draws.iter_mut().zip(values).for_each(|(draw, value)| *draw = value.reached(link.chance));
        }
    }
}
