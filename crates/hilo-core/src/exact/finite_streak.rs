//! Streaks on a finite shoe: dynamic programming from the deepest layer of make-ups back to the first.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::budget::{SHORTEN, check_budget};
use super::numbering::{Block, Numbering, Shape, Start};
use super::payout::{Ahead, Payout};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::game::{Position, Rules, Situation, sums_around};
use crate::memory::filled;
use crate::policy::{Policy, ask};
use crate::threads;

/// Values computed between two reports of progress.
const CHUNK: usize = 1 << 16;

impl Start {
    fn of_episode(rules: &Rules) -> Self {
        Self { undealt: vec![rules.copies(); rules.levels()], draws: rules.deal(), wins: 0..1 }
    }
}

/// Refuses perfect play of a whole episode if it is past the budget.
pub(super) fn check_size(payout: &Payout, control: &Control) -> Result<()> {
    sized(payout, &Start::of_episode(&payout.rules), true, control).map(drop)
}

/// What grading a policy takes. What is past the budget is not started, and takes nothing.
pub(super) fn bytes(rules: &Rules, control: &Control) -> u64 {
    let start = Start::of_episode(rules);
    sized(&Payout::of(rules), &start, false, control).map_or(0, |(_, sizes, _)| 8 * (sizes[0] as u64 + sizes[1] as u64))
}

/// The value of a whole episode under a policy, or without one under perfect play.
pub(super) fn opening_value(payout: &Payout, policy: Option<&dyn Policy>, control: &Control) -> Result<f64> {
    Ok(first_draws(payout, &Start::of_episode(&payout.rules), policy, control)?[0].iter().sum())
}

/// What lies ahead of a position with so many wins, under perfect play.
pub(super) fn ahead(payout: &Payout, position: &Position, wins: usize, control: &Control) -> Result<Ahead> {
    let start =
        Start { undealt: position.undealt.clone(), draws: position.hands_left, wins: wins..payout.after_win(wins) + 1 };
    let (draws, card) = (first_draws(payout, &start, None, control)?, position.situation.card);
    Ok(Ahead { won: sums_around(&draws[draws.len() - 1], card), stayed: sums_around(&draws[0], card) })
}

/// The numbering, the largest even and odd layer, and the steps in all, if these fit the budget.
fn sized<'a>(
    payout: &'a Payout,
    start: &'a Start,
    may_drop_ranks: bool,
    control: &Control,
) -> Result<(Numbering<'a>, [usize; 2], u64)> {
    let numbering = Numbering::new(payout, start, may_drop_ranks)
        .ok_or_else(|| Error::TooLarge(format!("this streak has too many states to count. {SHORTEN}.")))?;
    let (mut sizes, mut total_steps) = ([0, 0], 0_u64);
    for dealt in 1..=numbering.depth {
        for block in numbering.layer(dealt) {
            sizes[dealt % 2] = block.end().max(sizes[dealt % 2]);
            total_steps = total_steps.saturating_add(steps(&block).saturating_mul(block.make_ups as u64));
        }
    }
    check_budget((sizes[0] as u64).saturating_add(sizes[1] as u64).saturating_mul(8), total_steps, control)?;
    Ok((numbering, sizes, total_steps))
}

/// For each of the start's wins and each card: the chance of turning it next, times the value of that state.
fn first_draws(
    payout: &Payout,
    start: &Start,
    policy: Option<&dyn Policy>,
    control: &Control,
) -> Result<Vec<Vec<f64>>> {
    // A policy tells ranks apart even where the payouts do not.
    let (numbering, sizes, total_steps) = sized(payout, start, policy.is_none(), control)?;
    let (mut even, mut odd) = (filled(0.0, sizes[0])?, filled(0.0, sizes[1])?);
    let steps_done = AtomicU64::new(0);
    let mut deeper_blocks = Vec::new();
    for dealt in (1..=numbering.depth).rev() {
        let (values, deeper) = if dealt % 2 == 0 { (&mut even, &odd) } else { (&mut odd, &even) };
        let decisions = policy.map(|policy| Decisions::ask(policy, payout, &numbering, dealt)).transpose()?;
        let blocks = numbering.layer(dealt);
        for block in &blocks {
            let make_ups_per_chunk = CHUNK.div_ceil(block.stride());
            let values = &mut values[block.start..block.end()];
            threads::fill_chunks(values, make_ups_per_chunk * block.stride(), |chunk, values| {
                let (first, count) = (chunk * make_ups_per_chunk, values.len() / block.stride());
                let mut walk = Walk::new(&numbering, payout, block, dealt, &deeper_blocks, deeper);
                walk.each_make_up(first..first + count, &mut |walk, number| {
                    let values = &mut values[(number - first) * block.stride()..][..block.stride()];
                    walk.fill(number, decisions.as_ref(), values);
                });
                let steps = count as u64 * steps(block);
                control.check("solving", steps_done.fetch_add(steps, Ordering::Relaxed) + steps, total_steps)
            })?;
        }
        deeper_blocks = blocks;
    }

    let shape = Shape { ranks: start.undealt.len(), gone: 0, touched: 0 };
    let root = Block { shape, make_ups: 1, slots: 0, wins: start.wins.clone(), start: 0 };
    let mut draws = Vec::new();
    Walk::new(&numbering, payout, &root, 0, &deeper_blocks, &odd).each_make_up(0..1, &mut |walk, number| {
        let by_card = |wins| walk.links.iter().map(|link| walk.draw(link, number, wins)).collect();
        draws = start.wins.clone().map(by_card).collect();
    });
    Ok(draws)
}

fn steps(block: &Block) -> u64 {
    (block.shape.ranks * block.wins.len()) as u64
}

/// What a policy does in every situation of one layer, asked once.
struct Decisions {
    /// The first row for a card and its undealt lower and equal cards. Rows then run by wins.
    first_rows: FxHashMap<[u16; 3], usize>,
    wins: Range<usize>,
    actions: usize,
    chances: Vec<f64>,
}

impl Decisions {
    fn ask(policy: &dyn Policy, payout: &Payout, numbering: &Numbering, dealt: usize) -> Result<Self> {
        let rules = &payout.rules;
        let (wins, actions) = (numbering.wins(dealt, 1), rules.actions().len());
        let remaining = rules.cards() - dealt;
        let mut decisions = Self { first_rows: FxHashMap::default(), wins: wins.clone(), actions, chances: Vec::new() };
        let (mut situations, mut chances) = (Vec::new(), Vec::new());
        for card in 0..rules.levels() {
            let opening = Situation::opening(rules, card);
            let [all_lower, all_equal, all_higher] = opening.counts;
            for lower in remaining.saturating_sub(all_equal + all_higher)..=all_lower.min(remaining) {
                for equal in remaining.saturating_sub(lower + all_higher)..=all_equal.min(remaining - lower) {
                    let first_row = decisions.chances.len() / actions + situations.len();
                    decisions.first_rows.insert([card, lower, equal].map(|part| part as u16), first_row);
                    let situation =
                        Situation { remaining, counts: [lower, equal, remaining - lower - equal], ..opening };
                    situations.extend(wins.clone().map(|wins| situation.after_wins(rules, wins)));
                }
            }
            ask(policy, &situations, actions, &mut chances)?;
            decisions.chances.append(&mut chances);
            situations.clear();
        }
        Ok(decisions)
    }

    #[inline]
    fn row(&self, card: usize, link: &Link, wins: usize) -> &[f64] {
        let first_row = self.first_rows[&[card, link.undealt_below, link.undealt].map(|part| part as u16)];
        &self.chances[(first_row + wins - self.wins.start) * self.actions..][..self.actions]
    }
}

/// The three things that turning a card can do to its rank's digit.
const TOUCH: usize = 0;
const DEEPEN: usize = 1;
const DROP: usize = 2;

/// One rank of the make-up in hand, and where turning a card of it leads.
#[derive(Clone, Default)]
struct Link {
    is_touched: bool,
    undealt: usize,
    undealt_below: usize,
    chance: f64,
    /// The deeper value is at `offset + number * stride + wins`, in wrapping arithmetic. That holds for all
    /// make-ups that share the digits up to this rank, since both sides count the later digits alike.
    offset: usize,
    stride: usize,
    /// With other wins, play has ended.
    wins: Range<usize>,
}

/// The digits chosen so far, in a walk through a block.
#[derive(Clone, Copy)]
struct Prefix {
    rest: Shape,
    /// The number of the first make-up that starts with these digits.
    first: usize,
    /// The same in each deeper block, if a later rank is the one that changes.
    deeper_first: [usize; 3],
    undealt: usize,
}

/// Walks through a block's make-ups in order, keeping each rank's link up to date.
struct Walk<'a> {
    numbering: &'a Numbering<'a>,
    payout: &'a Payout,
    block: &'a Block,
    deeper_blocks: [Option<&'a Block>; 3],
    deeper: &'a [f64],
    chance_per_card: f64,
    can_stay: bool,
    is_last_hand: bool,
    links: Vec<Link>,
    /// For each rank and one past the last: its draw with a win and without, and the same for all later ranks.
    sums: Vec<[f64; 4]>,
}

impl<'a> Walk<'a> {
    fn new(
        numbering: &'a Numbering,
        payout: &'a Payout,
        block: &'a Block,
        dealt: usize,
        deeper_blocks: &'a [Block],
        deeper: &'a [f64],
    ) -> Self {
        let find = |change| {
            let shape = Self::changed(numbering, block.shape, change)?;
            deeper_blocks.iter().find(|block| block.shape == shape)
        };
        Self {
            numbering,
            payout,
            block,
            deeper_blocks: [TOUCH, DEEPEN, DROP].map(find),
            deeper,
            chance_per_card: 1.0 / (numbering.start.undealt.iter().sum::<usize>() - dealt) as f64,
            can_stay: payout.rules.can_skip() || payout.rules.ties() == crate::game::Ties::Push,
            is_last_hand: dealt + 1 == numbering.start.draws,
            links: vec![Link::default(); block.shape.ranks],
            sums: vec![[0.0; 4]; block.shape.ranks + 1],
        }
    }

    /// The shape of a row after a change to one of its digits, if it can have that change.
    #[inline]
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

    fn each_make_up(&mut self, numbers: Range<usize>, visit: &mut impl FnMut(&mut Self, usize)) {
        self.descend(Prefix { rest: self.block.shape, first: 0, deeper_first: [0; 3], undealt: 0 }, &numbers, visit);
    }

    fn descend(&mut self, prefix: Prefix, numbers: &Range<usize>, visit: &mut impl FnMut(&mut Self, usize)) {
        let (numbering, rest) = (self.numbering, prefix.rest);
        if rest.ranks == 0 {
            return visit(self, prefix.first);
        }
        let cards = numbering.cards_of(rest.ranks);
        let largest = if rest.touched == 0 { 0 } else { numbering.largest_digit(rest.ranks).min(rest.gone) };
        let mut first = prefix.first;
        for digit in 0..=largest {
            let after = Shape {
                ranks: rest.ranks - 1,
                gone: rest.gone - digit,
                touched: rest.touched - usize::from(digit > 0),
            };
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
                self.descend(Prefix { rest: after, first, deeper_first, undealt }, numbers, visit);
            }
            first = end;
        }
    }

    /// Sets the link of the next rank, which has this digit in the make-ups from number `first` on.
    #[inline]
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
            Link { is_touched: digit > 0, undealt, undealt_below: prefix.undealt, chance, ..Link::default() };
        if let Some(deeper) = self.deeper_blocks[change].filter(|_| undealt > 0) {
            let (slot, own_rows) = match Self::changed(numbering, rest, change) {
                Some(shape) if change != DROP => {
                    (self.block.shape.touched - rest.touched, numbering.rows_before(shape, digit + 1))
                }
                _ => (deeper.shape.touched + rank, 0),
            };
            (link.stride, link.wins) = (deeper.stride(), deeper.wins.clone());
            let shift = (prefix.deeper_first[change] + own_rows).wrapping_sub(first).wrapping_mul(link.stride);
            link.offset = (deeper.start + slot * deeper.wins.len()).wrapping_add(shift).wrapping_sub(deeper.wins.start);
        }
        self.links[rank] = link;
    }

    /// The chance of turning a card of this rank, times the value of then having so many wins.
    #[inline]
    fn draw(&self, link: &Link, number: usize, wins: usize) -> f64 {
        link.chance
            * if link.wins.contains(&wins) {
                self.deeper[link.offset.wrapping_add(number * link.stride + wins)]
            } else {
                self.payout.cash(wins)
            }
    }

    /// Computes the values of the make-up in hand. What a draw is worth does not depend on the shown card,
    /// so running sums over the ranks serve every slot.
    #[inline]
    fn fill(&mut self, number: usize, decisions: Option<&Decisions>, values: &mut [f64]) {
        let (payout, block) = (self.payout, self.block);
        let (ranks, touched, depth) = (block.shape.ranks, block.shape.touched, block.wins.len());
        for (column, wins) in block.wins.clone().enumerate() {
            let mut from_here = [0.0; 2];
            for rank in (0..ranks).rev() {
                let link = &self.links[rank];
                let won = self.draw(link, number, payout.after_win(wins));
                let stayed = if self.can_stay { self.draw(link, number, wins) } else { 0.0 };
                self.sums[rank] = [won, stayed, from_here[0], from_here[1]];
                from_here = [from_here[0] + won, from_here[1] + stayed];
            }
            let (mut below, mut slot) = ([0.0; 2], 0);
            for (rank, &[won, stayed, won_above, stayed_above]) in self.sums.iter().enumerate() {
                if block.slots > touched {
                    let ahead =
                        Ahead { won: [below[0], 0.0, won + won_above], stayed: [below[1], 0.0, stayed + stayed_above] };
                    values[(touched + rank) * depth + column] = payout.best(0, wins, self.is_last_hand, &ahead);
                }
                if let Some(link) = self.links.get(rank).filter(|link| link.is_touched) {
                    let ahead = Ahead { won: [below[0], won, won_above], stayed: [below[1], stayed, stayed_above] };
                    values[slot * depth + column] = match decisions {
                        Some(decisions) => payout.mixed(rank, wins, &ahead, decisions.row(rank, link, wins)),
                        None => payout.best(rank, wins, self.is_last_hand, &ahead),
                    };
                    slot += 1;
                }
                below = [below[0] + won, below[1] + stayed];
            }
        }
    }
}
