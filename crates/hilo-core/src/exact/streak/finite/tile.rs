//! Values a tile of compositions at once, where every card offers the same bets and each ends in a win or a loss.

use std::ops::Range;

use super::numbering::{Block, TILE};
use crate::exact::state_value::{Criterion, StateValue};
use crate::exact::streak::payout::Payout;

/// Its rows hold an entry for each composition of a tile, so that sums run along them.
pub(super) struct Tile<'a, V> {
    block: &'a Block,
    /// For each bet: which next cards win it, and what a win multiplies the value by.
    bets: Vec<([f64; 3], f64)>,
    /// The value of cashing out, if that can be the choice.
    cash: Option<f64>,
    criterion: Criterion,
    lanes: usize,
    /// By rank: the chance of turning it times the value of that.
    draws: Vec<V>,
    /// By rank: whether a card of it has gone.
    are_touched: Vec<bool>,
    /// By rank, with one more row of zeros: the sum of the draws of that rank and of all higher ones.
    above: Vec<V>,
}

impl<'a, V: StateValue> Tile<'a, V> {
    /// The payout must ignore the rank. It gives `None` if hands can still differ, or can be pushed.
    pub fn new(payout: &Payout, block: &'a Block) -> Option<Self> {
        let (rules, wins) = (&payout.rules, block.wins.start);
        let choices =
            (block.columns() == 1 && !rules.offers_vary() && !payout.can_push).then(|| rules.allowed(0, wins))?;
        let (effects, lanes) = (choices.iter().map(|action| payout.effect(0, action)), block.compositions.min(TILE));
        let cash = effects.clone().any(|effect| effect.cashes_out).then(|| payout.cash(wins));
        Some(Self {
            block,
            bets: effects.filter(|effect| !effect.cashes_out).map(|bet| (bet.wins_on, bet.factor)).collect(),
            cash: cash.filter(|&cash| cash > 0.0 || payout.criterion.is_worst),
            criterion: payout.criterion,
            lanes,
            draws: vec![V::default(); block.shape.ranks * lanes],
            are_touched: vec![false; block.shape.ranks * lanes],
            above: vec![V::default(); (block.shape.ranks + 1) * lanes],
        })
    }

    /// A rank's draws in some lanes, and whether it is touched there.
    pub fn row(&mut self, rank: usize, lanes: Range<usize>) -> (&mut [V], &mut [bool]) {
        let places = rank * self.lanes + lanes.start..rank * self.lanes + lanes.end;
        (&mut self.draws[places.clone()], &mut self.are_touched[places])
    }

    /// Sets the draws of one lane, from a rank on.
    #[inline]
    pub fn set(&mut self, first_rank: usize, lane: usize, draws: impl Iterator<Item = (V, bool)>) {
        for (rank, draw) in (first_rank..).zip(draws) {
            (self.draws[rank * self.lanes + lane], self.are_touched[rank * self.lanes + lane]) = draw;
        }
    }

    /// Writes the values of the first `count` compositions.
    #[inline(never)]
    pub fn fill(&mut self, count: usize, tile: &mut [V]) {
        let (ranks, touched, lanes) = (self.block.shape.ranks, self.block.shape.touched, self.lanes);
        for rank in (0..ranks).rev() {
            let (from_here, above) = self.above[rank * lanes..].split_at_mut(lanes);
            let terms = above.iter().zip(&self.draws[rank * lanes..]);
            from_here.iter_mut().zip(terms).for_each(|(sum, (above, &draw))| *sum = above.plus(draw));
        }
        let [none, mut below, mut own] = [(); 3].map(|()| vec![V::default(); count]);
        let mut slots = vec![0_u16; count];
        for rank in 0..=ranks {
            if self.block.slots > touched {
                self.solve([&below, &none, &self.above[rank * lanes..]], &mut tile[(touched + rank) * TILE..][..count]);
            }
            let Some(equal) = self.draws.get(rank * lanes..rank * lanes + count) else { break };
            let (ahead, are_touched) =
                ([&below, equal, &self.above[(rank + 1) * lanes..]], &self.are_touched[rank * lanes..][..count]);
            let is_even = slots
                .iter()
                .zip(are_touched)
                .fold(true, |even, (&slot, &is_touched)| even & is_touched & (slot == slots[0]));
            // If every lane has this rank in the same slot, values go straight to their places, which gains 27%.
            if is_even {
                self.solve(ahead, &mut tile[usize::from(slots[0]) * TILE..][..count]);
            } else if are_touched.contains(&true) {
                self.solve(ahead, &mut own);
                for (lane, ((&slot, &value), _)) in
                    slots.iter().zip(&own).zip(are_touched).enumerate().filter(|(_, (_, is_touched))| **is_touched)
                {
                    tile[usize::from(slot) * TILE + lane] = value;
                }
            }
            slots.iter_mut().zip(are_touched).for_each(|(slot, &is_touched)| *slot += u16::from(is_touched));
            below.iter_mut().zip(equal).for_each(|(sum, &draw)| *sum = sum.plus(draw));
        }
    }

    /// [`Payout::solved`] for each of `values`, given what lies ahead of it with a win.
    #[inline(always)]
    fn solve(&self, [lower, equal, higher]: [&[V]; 3], values: &mut [V]) {
        let criterion = self.criterion;
        // The usual hand is the better of High and Low. Taking it in one pass gains 16%.
        if let ([first, second], None, false) = (&self.bets[..], self.cash, criterion.is_worst) {
            let ([first, second], criterion) = ([*first, *second], Criterion { is_worst: false, ..criterion });
            for (value, ((&lower, &equal), &higher)) in values.iter_mut().zip(lower.iter().zip(equal).zip(higher)) {
                let [a, b] =
                    [first, second].map(|(mask, factor)| V::masked_sum(&mask, &[lower, equal, higher]).grown(factor));
                *value = a.or(b, criterion);
            }
            return;
        }
        for (number, (mask, factor)) in self.bets.iter().enumerate() {
            for (value, ((&lower, &equal), &higher)) in values.iter_mut().zip(lower.iter().zip(equal).zip(higher)) {
                let bet = V::masked_sum(mask, &[lower, equal, higher]).grown(*factor);
                *value = if number == 0 { bet } else { value.or(bet, criterion) };
            }
        }
        if let Some(cash) = self.cash {
            values.iter_mut().for_each(|value| *value = value.or(V::paid(cash), criterion));
        }
    }
}
