//! A bankroll on an infinite shoe: dynamic programming over the hands left, the card and the balance.

use std::ops::Range;

use super::money::Money;
use crate::control::Control;
use crate::error::Result;
use crate::game::{Observe, Rules, Situation, reaches};
use crate::memory::filled;
use crate::policy::{Policy, ask};
use crate::threads;

/// The number of balances that are worked on together, so that they stay in the cache.
const STRETCH: usize = 128;
/// The number of balances that a thread takes at a time.
const PART: usize = 4096;

/// The balances at which play goes on, in runs that look the same to an agent and afford the same stakes.
fn runs(rules: &Rules, money: &Money) -> Vec<Range<usize>> {
    let (mut runs, mut last, opening) = (Vec::<Range<usize>>::new(), None, Situation::opening(rules, 0));
    for units in 0..money.balances(rules.hands()).end.min(money.goal) {
        let balance = units as f64 * money.step;
        let look = (opening.with_balance(rules, balance).balance, rules.unaffordable(balance));
        match runs.last_mut() {
            _ if !reaches(balance, rules.stakes()[0]) => continue,
            Some(run) if last == Some(look) => run.end += 1,
            _ => runs.push(units..units + 1),
        }
        last = Some(look);
    }
    runs
}

/// What each card and balance leads to with a fixed number of hands left. An entry holds the first `MEANS` of four
/// means: of the profit, of its square, of ruin and of reaching the goal. Row k has, for each balance, the sum over the
/// cards up to k of their chance times their means.
#[derive(Clone)]
struct Values<const MEANS: usize> {
    balances: usize,
    sums: Vec<[f64; MEANS]>,
}

fn add<const MEANS: usize>(sums: &mut [[f64; MEANS]], factor: f64, terms: &[[f64; MEANS]]) {
    sums.as_flattened_mut().iter_mut().zip(terms.as_flattened()).for_each(|(sum, term)| *sum += factor * term);
}

impl<const MEANS: usize> Values<MEANS> {
    /// The values when no hand is left.
    fn ended(rules: &Rules, money: &Money) -> Result<Self> {
        let (balances, levels) = (money.balances(rules.hands()).end, rules.levels());
        let mut sums = filled([0.0; MEANS], balances * levels)?;
        for (place, sum) in sums.iter_mut().enumerate() {
            let (share, units) = ((place / balances + 1) as f64 / levels as f64, place % balances);
            let (profit, is_bust) = (
                (units as f64 - money.start as f64) * money.step,
                !reaches(units as f64 * money.step, rules.stakes()[0]),
            );
            let means = [profit, profit * profit, is_bust.into(), (units >= money.goal).into()];
            *sum = std::array::from_fn(|mean| share * means[mean]);
        }
        Ok(Self { balances, sums })
    }

    /// For each [`PART`] of the balances, its piece of every row.
    fn parts(&mut self) -> Vec<Vec<&mut [[f64; MEANS]]>> {
        let mut parts: Vec<Vec<_>> = (0..self.balances).step_by(PART).map(|_| Vec::new()).collect();
        for row in self.sums.chunks_mut(self.balances) {
            parts.iter_mut().zip(row.chunks_mut(PART)).for_each(|(part, piece)| part.push(piece));
        }
        parts
    }

    /// Adds a share of the means after a call on a card, for each balance from `first` on. `changes` are in units.
    fn add_after(
        &self,
        (card, first): (usize, usize),
        changes: [isize; 3],
        is_shuffled: bool,
        share: f64,
        means: &mut [[f64; MEANS]],
    ) {
        let levels = self.sums.len() / self.balances;
        let below =
            |card: usize, change: isize| &self.sums[(card - 1) * self.balances + first.wrapping_add_signed(change)..];
        let edges = [0, card, card + 1, levels];
        let mut relation = 0;
        // A tie mostly ends as a lower or a higher card does, and then the two take one sum.
        for alike in changes.chunk_by(isize::eq) {
            let (start, end, change) = (edges[relation], edges[relation + alike.len()], alike[0]);
            relation += alike.len();
            if is_shuffled {
                // The next hand opens on a new card.
                add(means, share * (end - start) as f64 / levels as f64, below(levels, change));
            } else if end > 0 {
                add(means, share, below(end, change));
                if start > 0 {
                    add(means, -share, below(start, change));
                }
            }
        }
    }
}

/// The means of a whole session under a policy, or without one under the play with the highest expected balance.
pub(super) fn means<const MEANS: usize>(
    rules: &Rules,
    money: &Money,
    policy: Option<&dyn Policy>,
    control: &Control,
) -> Result<[f64; MEANS]> {
    let (levels, actions, hands, runs) = (rules.levels(), rules.actions().len(), rules.hands(), runs(rules, money));
    let at =
        |run: &Range<usize>, card| Situation::opening(rules, card).with_balance(rules, run.start as f64 * money.step);
    let mut situations: Vec<Situation> =
        runs.iter().flat_map(|run| (0..levels).map(move |card| at(run, card))).collect();
    let in_units = |place: usize| {
        rules.profits(place / actions, place % actions).map(|profit| (profit / money.step).round() as isize)
    };
    let changes: Vec<[isize; 3]> = (0..levels * actions).map(in_units).collect();
    // Of equally good actions, the first is taken.
    let mut by_stake: Vec<usize> = (0..actions).collect();
    by_stake.sort_by(|&a, &b| rules.actions()[a].stake.total_cmp(&rules.actions()[b].stake));
    let mut later = Values::<MEANS>::ended(rules, money)?;
    let (mut now, mut chances) = (later.clone(), Vec::new());
    for hand in (0..hands).rev() {
        control.check("solving", (hands - hand) as u64, hands as u64)?;
        let (remaining, reach) = (rules.deal() - 1 - hand % (rules.deal() - 1), money.balances(hand));
        if let Some(policy) = policy.filter(|policy| chances.is_empty() || policy.observe() == Observe::Remaining) {
            situations.iter_mut().for_each(|situation| situation.remaining = remaining);
            ask(policy, &situations, actions, &mut chances)?;
        }
        // The means on a card, for the balances of one run from `first` on.
        let play = |(run, card, first): (usize, usize, usize), [chosen, other]: [&mut [[f64; MEANS]]; 2]| {
            let state = run * levels + card;
            chosen.fill([0.0; MEANS]);
            for (tried, &action) in
                by_stake.iter().filter(|&&action| situations[state].allowed.contains(action)).enumerate()
            {
                let add_after = |share, means: &mut [_]| {
                    later.add_after((card, first), changes[card * actions + action], remaining == 1, share, means)
                };
                match chances.get(state * actions + action) {
                    Some(0.0) => {}
                    Some(&chance) => add_after(chance, chosen),
                    None if tried == 0 => add_after(1.0, chosen),
                    None => {
                        other.fill([0.0; MEANS]);
                        add_after(1.0, other);
                        keep_better(chosen, other, rules.stakes()[0]);
                    }
                }
            }
        };
        threads::fill_chunks(&mut now.parts(), 1, |part, rows| {
            let (rows, offset, mut room) = (&mut rows[0], part * PART, [[[0.0; MEANS]; STRETCH]; 2]);
            for (number, run) in runs.iter().enumerate() {
                let end = run.end.min(reach.end).min(offset + PART);
                for first in (run.start.max(reach.start).max(offset)..end).step_by(STRETCH) {
                    for card in 0..levels {
                        let [chosen, other] = room.each_mut().map(|room| &mut room[..STRETCH.min(end - first)]);
                        play((number, card, first), [chosen, other]);
                        let (lower, own) = rows.split_at_mut(card);
                        let before = lower.last().map_or(&[[0.0; MEANS]; STRETCH][..], |row| &row[first - offset..]);
                        let (before, sums) = (before.as_flattened(), own[0][first - offset..].as_flattened_mut());
                        for ((sum, before), mean) in sums.iter_mut().zip(before).zip(chosen.as_flattened()) {
                            *sum = *before + 1.0 / levels as f64 * mean;
                        }
                    }
                }
            }
            Ok(())
        })?;
        std::mem::swap(&mut now, &mut later);
    }
    Ok(later.sums[(levels - 1) * later.balances + money.start])
}

fn keep_better<const MEANS: usize>(chosen: &mut [[f64; MEANS]], other: &[[f64; MEANS]], stake: f64) {
    for (chosen, other) in chosen.iter_mut().zip(other) {
        *chosen = if other[0] - chosen[0] > 1e-14 * (chosen[0].abs() + stake) { *other } else { *chosen };
    }
}
