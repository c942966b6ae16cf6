//! Streaks on a finite shoe: dynamic programming over the shoe's compositions, from the last card dealt back to the
//! first. The *depth* of a composition is the number of cards that are gone from it.

mod decisions;
mod numbering;
mod runs;
mod tile;
mod walk;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use decisions::Decisions;
use numbering::{Block, Numbering, Shape, Start, TILE};
use tile::Tile;
use walk::Walk;

use super::payout::{Ahead, Foresight, Payout};
use crate::control::Control;
use crate::error::{Result, too_large};
use crate::exact::budget::check_budget;
use crate::exact::state_value::StateValue;
use crate::game::{Position, Relation, Score, Situation, sums_around};
use crate::memory::filled;
use crate::policy::Policy;
use crate::threads;

/// The number of values that are computed between two reports of progress.
const CHUNK: usize = 1 << 18;

/// The number of values that [`opening_value`] holds at once. Work past the memory limit is refused.
pub(super) fn values_held(payout: &Payout, policy: Option<&dyn Policy>, control: &Control) -> Result<usize> {
    Induction::new(payout, &Start::of_episode(&payout.rules), policy, control)?.room::<f64>()
}

/// The value of a whole episode under a policy, or else under the payout's goal.
pub(super) fn opening_value<V: StateValue>(
    payout: &Payout,
    policy: Option<&dyn Policy>,
    control: &Control,
) -> Result<V> {
    let start = Start::of_episode(&payout.rules);
    let draws = Induction::new(payout, &start, policy, control)?.first_draws(&[payout.rules.new_streak().score])?;
    Ok(draws[0].iter().copied().fold(V::default(), V::plus))
}

/// What lies ahead of a position under the payout's goal.
pub(super) fn ahead(payout: &Payout, position: &Position, control: &Control) -> Result<Ahead> {
    let (card, wanted @ [won, pushed, _]) = (position.situation.card, payout.successors(position.situation.score()));
    let start =
        Start { undealt: position.undealt.clone(), draws: position.hands_left, wins: pushed.wins..won.wins + 1 };
    let draws = Induction::new(payout, &start, None, control)?.first_draws::<f64>(&wanted)?;
    Ok(Ahead {
        won: sums_around(&draws[0], card),
        pushed: sums_around(&draws[1], card),
        skipped: draws[2].iter().sum(),
    })
}

/// Keeps the values of every depth, and lets `work` look ahead of any position that an episode can reach.
pub(super) fn with_foresight<T>(
    payout: &Payout,
    control: &Control,
    work: impl FnOnce(Foresight) -> Result<T>,
) -> Result<T> {
    let start = Start::of_episode(&payout.rules);
    let induction = Induction::new(payout, &start, None, control)?;
    let (numbering, depth) = (&induction.numbering, induction.numbering.depth);
    let states = (1..=depth).map(|dealt| induction.size(dealt) as u64).fold(0, u64::saturating_add);
    check_budget(states.saturating_mul(8), induction.total_steps, control)?;
    let mut kept = vec![(Vec::new(), Vec::new()); depth + 2];
    for dealt in (1..=depth).rev() {
        let mut values = filled(0.0, induction.size(dealt))?;
        for block in &numbering.blocks(dealt) {
            induction.fill((dealt, block), None, &mut values[block.start..block.end()], (0, &kept[dealt + 1].1))?;
        }
        kept[dealt] = (numbering.blocks(dealt), values);
    }
    work(&|position| {
        let (Situation { card, remaining, .. }, mut undealt) = (position.situation, position.undealt.clone());
        let ((blocks, values), mut ahead) = (&kept[payout.rules.cards() - remaining + 1], Ahead::default());
        for next in (0..undealt.len()).filter(|&next| position.undealt[next] > 0) {
            undealt[next] -= 1;
            let found = numbering.find(blocks, &undealt, next);
            undealt[next] += 1;
            let [won, pushed, skipped] = payout.successors(position.situation.score()).map(|Score { wins, skips }| {
                let value = found
                    .filter(|(block, _)| block.wins.contains(&wins))
                    .map(|(block, first)| values[first + ((wins - block.wins.start) * block.skips + skips) * TILE]);
                value.unwrap_or(payout.at_end(wins)) * undealt[next] as f64 / remaining as f64
            });
            let relation = Relation::of(next, card) as usize;
            ahead.won[relation] += won;
            ahead.pushed[relation] += pushed;
            ahead.skipped += skipped;
        }
        ahead
    })
}

/// One backward pass through the depths.
struct Induction<'a> {
    payout: &'a Payout,
    policy: Option<&'a dyn Policy>,
    control: &'a Control<'a>,
    numbering: Numbering<'a>,
    total_steps: u64,
    steps_done: AtomicU64,
}

impl<'a> Induction<'a> {
    fn new(payout: &'a Payout, start: &'a Start, policy: Option<&'a dyn Policy>, control: &'a Control) -> Result<Self> {
        // A policy tells ranks apart even where the payouts do not.
        let numbering =
            Numbering::new(payout, start, policy.is_none()).ok_or_else(|| too_large!("streak-too-many-states"))?;
        let blocks = (1..=numbering.depth).flat_map(|dealt| numbering.blocks(dealt));
        let total_steps =
            blocks.map(|block| steps(&block).saturating_mul(block.compositions as u64)).fold(0, u64::saturating_add);
        Ok(Self { payout, policy, control, numbering, total_steps, steps_done: AtomicU64::new(0) })
    }

    fn size(&self, dealt: usize) -> usize {
        self.numbering.blocks(dealt).last().map_or(0, Block::end)
    }

    /// Two depths share one array: an odd one fills it from the start, and an even one from the end. A depth's values
    /// overwrite the deeper ones that are no longer needed. This gives its blocks in the order in which they are
    /// computed, each with the range of deeper values that is still needed.
    fn plan(&self, dealt: usize) -> Vec<(Block, Range<usize>)> {
        let (mut blocks, deeper, size) =
            (self.numbering.blocks(dealt), self.numbering.blocks(dealt + 1), self.size(dealt + 1));
        let (is_odd, mut needed) = (dealt % 2 == 1, if dealt % 2 == 1 { size..size } else { 0..0 });
        if is_odd {
            blocks.reverse();
        }
        let with_needs = |block: Block| {
            for source in Walk::<f64>::sources(&self.numbering, &block, &deeper).into_iter().flatten() {
                needed = if is_odd { needed.start.min(source.start)..size } else { 0..needed.end.max(source.end()) };
            }
            (block, needed.clone())
        };
        let mut plan: Vec<_> = blocks.into_iter().map(with_needs).collect();
        plan.reverse();
        plan
    }

    /// The length of the array that two depths share. A length past the memory limit is refused.
    fn room<V>(&self) -> Result<usize> {
        let at_depth = |dealt: usize| {
            let size = self.size(dealt);
            let written = move |block: &Block| if dealt % 2 == 1 { block.end() } else { size - block.start };
            self.plan(dealt).into_iter().map(move |(block, needed)| written(&block).saturating_add(needed.len()))
        };
        let room = (1..=self.numbering.depth).flat_map(at_depth).fold(0, usize::max);
        let [bytes, steps] = [room as u64, self.total_steps].map(|count| count.saturating_mul(size_of::<V>() as u64));
        check_budget(bytes, steps / 8, self.control).map(|()| room)
    }

    fn decisions(&self, dealt: usize) -> Result<Option<Decisions>> {
        self.policy.map(|policy| Decisions::ask(policy, self.payout, &self.numbering, dealt)).transpose()
    }

    /// Computes a block's values. `deeper` holds the values of the next depth, from position `first` on.
    fn fill<V: StateValue>(
        &self,
        (dealt, block): (usize, &Block),
        decisions: Option<&Decisions>,
        values: &mut [V],
        (first, deeper): (usize, &[V]),
    ) -> Result<()> {
        let Self { payout, numbering, .. } = self;
        let mut deeper_blocks = numbering.blocks(dealt + 1);
        deeper_blocks.retain(|block| block.start >= first);
        deeper_blocks.iter_mut().for_each(|block| block.start -= first);
        let compositions_per_chunk = CHUNK.div_ceil(block.stride()).next_multiple_of(TILE);
        threads::fill_chunks(values, compositions_per_chunk * block.stride(), |chunk, values| {
            let first = chunk * compositions_per_chunk;
            let count = compositions_per_chunk.min(block.compositions - first);
            let mut walk = Walk::new(numbering, payout, block, dealt, &deeper_blocks, deeper);
            match numbering.drops_ranks.then(|| Tile::new(payout, block)).flatten() {
                Some(tile) => runs::fill(&mut walk, tile, first..first + count, values),
                None => walk.fill(first..first + count, decisions, values),
            }
            let steps = count as u64 * steps(block);
            self.control.check("solving", self.steps_done.fetch_add(steps, Ordering::Relaxed) + steps, self.total_steps)
        })
    }

    /// For each wanted score and each card: the chance of turning it first, times the value of that state.
    fn first_draws<V: StateValue>(&self, wanted: &[Score]) -> Result<Vec<Vec<V>>> {
        let (Self { payout, numbering, .. }, room) = (self, self.room::<V>()?);
        let mut both = filled(V::default(), room)?;
        for dealt in (1..=numbering.depth).rev() {
            let (decisions, size) = (self.decisions(dealt)?, self.size(dealt));
            for (block, needed) in self.plan(dealt) {
                let (values, deeper) = if dealt % 2 == 1 {
                    let (own, deeper) = both.split_at_mut(room - needed.len());
                    (&mut own[block.start..block.end()], deeper)
                } else {
                    let (deeper, own) = both.split_at_mut(room - (size - block.start));
                    (&mut own[..block.end() - block.start], deeper)
                };
                self.fill((dealt, &block), decisions.as_ref(), values, (needed.start, deeper))?;
            }
        }
        let shape = Shape { ranks: numbering.start.undealt.len(), gone: 0, touched: 0 };
        let root = Block { shape, compositions: 1, slots: 0, wins: 0..0, skips: payout.rules.skip_counts(), start: 0 };
        let mut draws = Vec::new();
        Walk::new(numbering, payout, &root, 0, &numbering.blocks(1), &both).each_composition(
            0..1,
            &mut |walk, number| {
                draws = wanted.iter().map(|&score| walk.draws(number, score).collect()).collect();
            },
        );
        Ok(draws)
    }
}

fn steps(block: &Block) -> u64 {
    (block.shape.ranks * block.columns()) as u64
}
