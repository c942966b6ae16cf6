//! A fast path for payouts that ignore the rank, which makes a long run's chance three times as fast. Within a run of
//! compositions, the draws of each rank before the ending lie side by side.

use std::ops::Range;

use super::numbering::TILE;
use super::tile::Tile;
use super::walk::{PREFETCHED, Successor, Target, Walk};
use crate::exact::state_value::StateValue;
use crate::game::Score;

/// Computes the values of some compositions, the first of which starts a tile.
pub(super) fn fill<V: StateValue>(walk: &mut Walk<V>, mut tile: Tile<V>, numbers: Range<usize>, values: &mut [V]) {
    let [won, ..] =
        walk.payout.successors(Score { wins: walk.block.wins.start, skips: 0 }).map(|score| walk.target(score));
    let stride = walk.block.stride();
    walk.each_run(numbers.clone(), |walk, prefix, run, endings| {
        let (open, Range { start: mut number, end }) = (prefix.rest.ranks, run.clone());
        let known = walk.links.len() - open;
        while number < end {
            let lanes = number % TILE..(number % TILE + end - number).min(TILE);
            if number / PREFETCHED != (number + lanes.len()) / PREFETCHED {
                walk.links[..known].iter().for_each(|link| walk.prefetch_for(link, number));
                for ahead in [run.start, end - 1] {
                    let (links, row) = (&endings[(ahead - run.start) * open..][..open], ahead - prefix.first);
                    links.iter().for_each(|link| walk.prefetch_for(link, prefix.deeper_first[link.change] + row));
                }
            }
            for (rank, link) in walk.links[..known].iter().enumerate() {
                let (draws, are_touched) = tile.row(rank, lanes.clone());
                are_touched.fill(link.is_touched);
                draw_run(walk, link, number, won, draws);
            }
            let rows = (number - prefix.first..).zip(endings[(number - run.start) * open..].chunks(open));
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
