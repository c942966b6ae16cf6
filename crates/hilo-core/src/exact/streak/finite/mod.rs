//! Streaks on a finite shoe: dynamic programming over the shoe's compositions, from the last card dealt back to the
//! first. The *depth* of a composition is the number of cards that are gone from it.

mod hands;
mod numbering;
mod offers;
mod relaxation;
mod runs;
mod tile;
mod walk;

use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering};

use hands::{ByHand, HandNumbers};
use numbering::{Block, Numbering, Shape, Start, TILE};
use offers::{NO_ACTION, Offers};
use tile::Tile;
use walk::{Deeper, Walk};

use super::payout::{Ahead, DecisionPoint, Payout, SolvedPolicy};
use crate::control::Control;
use crate::error::{Result, too_large};
use crate::exact::budget::check_budget;
use crate::exact::state_value::{Interval, PayoutStats, StateValue, around_each};
use crate::game::{Position, Score, Situation};
use crate::memory::{filled, filled_with};
use crate::policy::Policy;
use crate::threads;

/// The bytes of values that a thread computes at a time, between two reports of progress.
const CHUNK: usize = 1 << 21;

/// Bounds on [`Induction::values`]. Compositions are followed to the furthest horizon that fits the budget, and only hands past it.
pub(super) fn bounds(
    payout: &Payout,
    policy: Option<&dyn Policy>,
    from: Option<&Position>,
    control: &Control,
) -> Result<Vec<Interval>> {
    let up_to = |horizon: usize| Induction::new(payout, policy, from, horizon, control);
    let horizons: Vec<usize> = (1..=up_to(0)?.numbering.last_depth).collect();
    let fits = |&horizon: &usize| up_to(horizon).is_ok_and(|induction| induction.room::<Interval>().is_ok());
    // Short horizons are tried first, since even counting the compositions of a long one takes time.
    let too_far = (0..).map(|power| 1 << power).find(|horizon| *horizon > horizons.len() || !fits(horizon));
    let mut induction = up_to(horizons[..too_far.unwrap_or(1).min(horizons.len())].partition_point(fits))?;
    let beyond = relaxation::past_horizon(&induction.numbering, policy, control)?;
    induction.values(from, beyond)
}

/// The value of a whole episode under the payout's criterion, and the action that this play takes in any position.
pub(super) fn solved_play<'a, V: StateValue>(payout: &'a Payout, control: &Control) -> Result<(V, SolvedPolicy<'a>)> {
    let mut induction = Induction::new(payout, None, None, usize::MAX, control)?;
    let depths = 1..=induction.numbering.depth;
    let states = depths.clone().map(|dealt| induction.size(dealt) as u64).fold(0, u64::saturating_add);
    let bytes = states.saturating_add((induction.room::<V>()? * size_of::<V>()) as u64);
    // Keeping the actions rules out the fast path, so even a plain mean is charged as much time as all the statistics.
    check_budget(bytes, induction.total_steps.saturating_mul(size_of::<PayoutStats>() as u64) / 8, control)?;
    for dealt in depths {
        let in_blocks = filled_with(|| AtomicU8::new(NO_ACTION), induction.size(dealt))?;
        induction.kept.push(Actions {
            blocks: induction.numbering.blocks(dealt),
            in_blocks,
            at_last_win: ByHand::default(),
        });
    }
    let value = induction.values(None, ByHand::default())?[0];
    let Induction { numbering, kept, .. } = induction;
    let choice = move |Position { rules, situation, undealt, .. }: &Position| {
        let Situation { card, counts: [lower, equal, _], remaining, wins, skips, .. } = *situation;
        let (dealt, score) = (rules.cards() - remaining, Score { wins: wins.min(payout.wins_that_matter), skips });
        let Actions { blocks, in_blocks, at_last_win } = kept.get(dealt - 1)?;
        let action = if Some(score) == numbering.last_win {
            *at_last_win.get(score, [card, card * rules.copies() - lower, rules.copies() - equal])?
        } else {
            in_blocks[numbering.find(blocks, undealt, card, score)?].load(Ordering::Relaxed)
        };
        (action != NO_ACTION).then_some(action.into())
    };
    Ok((value, Box::new(choice)))
}

/// The action of solved play in each state at one depth.
struct Actions {
    blocks: Vec<Block>,
    in_blocks: Vec<AtomicU8>,
    at_last_win: ByHand<u8>,
}

/// One backward pass through the depths.
pub(super) struct Induction<'a, 'b> {
    policy: Option<&'b dyn Policy>,
    control: &'b Control<'b>,
    numbering: Numbering<'a>,
    total_steps: u64,
    steps_done: AtomicU64,
    /// By depth, from 1 on. It is empty unless the actions are wanted.
    kept: Vec<Actions>,
}

impl<'a, 'b> Induction<'a, 'b> {
    /// Play starts after a position or else from a shuffle, and compositions are followed up to the `horizon`.
    pub fn new(
        payout: &'a Payout,
        policy: Option<&'b dyn Policy>,
        from: Option<&Position>,
        horizon: usize,
        control: &'b Control,
    ) -> Result<Self> {
        // A policy tells ranks apart even where the payouts do not.
        let numbering = Numbering::new(payout, Start::of(payout, from), policy.is_none(), horizon)
            .ok_or_else(|| too_large!("streak-too-many-states"))?;
        let blocks = (1..=numbering.depth).flat_map(|dealt| numbering.blocks(dealt));
        let total_steps =
            blocks.map(|block| steps(&block).saturating_mul(block.compositions as u64)).fold(0, u64::saturating_add);
        Ok(Self { policy, control, numbering, total_steps, steps_done: AtomicU64::new(0), kept: Vec::new() })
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
    pub fn room<V>(&self) -> Result<usize> {
        let at_depth = |dealt: usize| {
            let size = self.size(dealt);
            let written = move |block: &Block| if dealt % 2 == 1 { block.end() } else { size - block.start };
            self.plan(dealt).into_iter().map(move |(block, needed)| written(&block).saturating_add(needed.len()))
        };
        let room = (1..=self.numbering.depth).flat_map(at_depth).fold(0, usize::max);
        let [bytes, steps] = [room as u64, self.total_steps].map(|count| count.saturating_mul(size_of::<V>() as u64));
        check_budget(bytes, steps / 8, self.control).map(|()| room)
    }

    /// The fast path, if a block can take it. It keeps no actions.
    fn tile<'t, V: StateValue>(&self, block: &'t Block) -> Option<Tile<'t, V>> {
        (self.numbering.drops_ranks && self.kept.is_empty()).then(|| Tile::new(self.numbering.payout, block)).flatten()
    }

    fn fill<V: StateValue>(
        &self,
        (dealt, block): (usize, &Block),
        offers: &Offers,
        values: &mut [V],
        deeper: Deeper<V>,
    ) -> Result<()> {
        let (numbering, kept) = (&self.numbering, self.kept.get(dealt - 1));
        let compositions_per_chunk = CHUNK.div_ceil(block.stride() * size_of::<V>()).next_multiple_of(TILE);
        threads::fill_chunks(values, compositions_per_chunk * block.stride(), |chunk, values| {
            let first = chunk * compositions_per_chunk;
            let count = compositions_per_chunk.min(block.compositions - first);
            let mut walk = Walk::new(numbering, block, dealt, deeper);
            let actions = kept.map_or(&[][..], |kept| &kept.in_blocks[block.start + first * block.stride()..]);
            match self.tile(block) {
                Some(tile) => runs::fill(&mut walk, tile, first..first + count, values),
                None => walk.fill(first..first + count, offers, values, actions),
            }
            let steps = count as u64 * steps(block);
            self.control.check("solving", self.steps_done.fetch_add(steps, Ordering::Relaxed) + steps, self.total_steps)
        })
    }

    /// The value of each action, or of the episode. `beyond` has the values at the first depth past the horizon.
    pub fn values<V: StateValue>(&mut self, from: Option<&Position>, beyond: ByHand<(V, u8)>) -> Result<Vec<V>> {
        let (payout, sum) = (self.numbering.payout, |draws: &[V]| draws.iter().copied().fold(V::default(), V::plus));
        let Some(hand) = from.map(DecisionPoint::at) else {
            return Ok(vec![sum(&self.first_draws(&[payout.rules.new_streak().score], beyond)?[0])]);
        };
        let draws = self.first_draws(&payout.successors(hand.score), beyond)?;
        let [won, pushed] = [0, 1].map(|event| around_each(&draws[event]).nth(hand.card).unwrap_or_default());
        Ok(payout.values(&hand, &Ahead { won, pushed, skipped: sum(&draws[2]) }))
    }

    /// For each wanted score and each card: the chance of turning it first, times the value of that state.
    fn first_draws<V: StateValue>(&mut self, wanted: &[Score], mut by_hand: ByHand<(V, u8)>) -> Result<Vec<Vec<V>>> {
        let (numbering, room) = (&self.numbering, self.room::<V>()?);
        let mut both = filled(V::default(), room)?;
        for dealt in (1..=numbering.depth).rev() {
            // The fast path needs no offers.
            let is_walked = numbering.blocks(dealt).iter().any(|block| self.tile::<V>(block).is_none());
            let scores = numbering.scores(dealt, 1).filter(|&score| is_walked || Some(score) == numbering.last_win);
            let (offers, size) = (
                Offers::new(
                    numbering,
                    HandNumbers::new(numbering, dealt, scores.collect()),
                    self.policy,
                    self.control,
                )?,
                self.size(dealt),
            );
            for (block, needed) in self.plan(dealt) {
                let (values, deeper) = if dealt % 2 == 1 {
                    let (own, deeper) = both.split_at_mut(room - needed.len());
                    (&mut own[block.start..block.end()], deeper)
                } else {
                    let (deeper, own) = both.split_at_mut(room - (size - block.start));
                    (&mut own[..block.end() - block.start], deeper)
                };
                let mut blocks = numbering.blocks(dealt + 1);
                blocks.retain(|block| block.start >= needed.start);
                blocks.iter_mut().for_each(|block| block.start -= needed.start);
                self.fill(
                    (dealt, &block),
                    &offers,
                    values,
                    Deeper { blocks: &blocks, values: deeper, by_hand: &by_hand },
                )?;
            }
            by_hand = relaxation::by_hand(numbering, offers, |score| Some(score) == numbering.last_win, &by_hand);
            if let Some(kept) = self.kept.get_mut(dealt - 1) {
                let entries = by_hand.entries.iter().map(|&(_, action)| action).collect();
                kept.at_last_win = ByHand { numbers: by_hand.numbers.clone(), entries };
            }
        }
        let shape = Shape { ranks: numbering.start.undealt.len(), gone: 0, touched: 0 };
        let root = Block { shape, compositions: 1, slots: 0, wins: 0..0, skips: numbering.skip_columns(), start: 0 };
        let (deeper, mut draws) =
            (Deeper { blocks: &numbering.blocks(1), values: &both, by_hand: &by_hand }, Vec::new());
        Walk::new(numbering, &root, 0, deeper).each_composition(0..1, |walk, number| {
            draws = wanted.iter().map(|&score| walk.draws(number, walk.target(score)).collect()).collect();
        });
        Ok(draws)
    }
}

fn steps(block: &Block) -> u64 {
    (block.shape.ranks * block.columns()) as u64
}
