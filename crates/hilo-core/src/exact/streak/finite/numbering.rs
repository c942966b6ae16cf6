//! Numbers the compositions of a finite shoe, so that values live in plain arrays with no keys.
//!
//! A composition is a row of digits: how many cards of each rank have gone. A rank is *touched* if its digit is
//! not zero. The rows with the same numbers of cards gone, of ranks and of touched ranks form a *block*, within which
//! they are numbered in dictionary order. If payouts ignore the rank, a used-up rank is dropped from the row, so that
//! many shoes share one composition.

use std::ops::Range;

use crate::exact::streak::payout::Payout;
use crate::game::{Position, Score, Ties};

/// A counting table with more entries than this belongs to a shoe far past any memory limit.
const MAX_COUNTS: usize = 1 << 24;

/// The number of compositions whose values lie side by side. Neighbours read the same slot, so memory is read in runs.
/// It is not a power of two, or the slots would compete for the same places in the cache.
pub(super) const TILE: usize = 264;

/// Where a composition starts in a block that holds `stride` values for each.
pub(super) fn tiled(number: usize, stride: usize) -> usize {
    number + number / TILE * TILE * (stride - 1)
}

/// Where play starts.
pub(super) struct Start {
    /// How many of each card are undealt.
    pub undealt: Vec<usize>,
    /// How many of them can still be turned.
    pub draws: usize,
    /// The scores that the player can have once the first of them is turned.
    pub scores: Vec<Score>,
}

impl Start {
    /// The start of an episode, or the draw after a position.
    pub fn of(payout: &Payout, from: Option<&Position>) -> Self {
        let Some(Position { undealt, situation, hands_left, .. }) = from else {
            let (rules, scores) = (&payout.rules, vec![payout.rules.new_streak().score]);
            return Self { undealt: vec![rules.copies(); rules.levels()], draws: rules.deal(), scores };
        };
        let scores = payout.successors(situation.score()).into_iter().zip([true, payout.can_push, situation.skips > 0]);
        Self { undealt: undealt.clone(), draws: *hands_left, scores: scores.filter(|it| it.1).map(|it| it.0).collect() }
    }
}

/// Every hand that is not pushed raises this by one, since it is either a win or a spent skip.
fn lead(Score { wins, skips }: Score) -> isize {
    wins as isize - skips as isize
}

/// The shape of a row of digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    pub ranks: usize,
    /// The sum of the digits.
    pub gone: usize,
    /// How many digits are not zero.
    pub touched: usize,
}

impl Shape {
    /// The rest of a row that starts with this digit.
    pub fn after(self, digit: usize) -> Self {
        Self { ranks: self.ranks - 1, gone: self.gone - digit, touched: self.touched - usize::from(digit > 0) }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Block {
    pub shape: Shape,
    pub compositions: usize,
    /// Where the shown card can be: on a touched rank, or, if ranks have left, in any gap between ranks.
    pub slots: usize,
    pub wins: Range<usize>,
    /// How many values the skips that are left can take with the same wins.
    pub skips: usize,
    /// The block's place among those of its depth. Its values run by tile, then slot, wins, skips, and composition within the tile.
    pub start: usize,
}

impl Block {
    /// The number of values in one slot: one for each score.
    pub fn columns(&self) -> usize {
        self.wins.len() * self.skips
    }

    /// A score's column, as if the wins started at 0.
    #[inline]
    pub fn column(&self, Score { wins, skips }: Score) -> usize {
        wins * self.skips + skips.min(self.skips - 1)
    }

    /// Where a slot's value for a score is, counted from the first value of its composition.
    #[inline]
    pub fn place(&self, slot: usize, score: Score) -> usize {
        (slot * self.columns() + self.column(score) - self.wins.start * self.skips) * TILE
    }

    pub fn stride(&self) -> usize {
        self.slots * self.columns()
    }

    pub fn end(&self) -> usize {
        self.start.saturating_add(self.compositions.div_ceil(TILE).saturating_mul(TILE * self.stride()))
    }
}

pub(super) struct Numbering<'a> {
    pub start: Start,
    pub payout: &'a Payout,
    pub drops_ranks: bool,
    /// The most different ranks that are gone in a state where the player still acts.
    pub most_seen: usize,
    /// [`crate::Rules::last_win`], if states tell that score apart. The value of such a state depends only on the lower, equal
    /// and higher cards, so no block holds it. That spares half or more of all the states.
    pub last_win: Option<Score>,
    /// The most cards that are gone in a state where the player still acts, and in a state that a block holds.
    pub last_depth: usize,
    pub depth: usize,
    most: Shape,
    /// Entry (r, t, g) counts the rows of the last r ranks that have t touched ranks and fewer than g cards gone.
    rows_below: Vec<u64>,
}

impl<'a> Numbering<'a> {
    /// Blocks reach no deeper than the `horizon`. It gives `None` if their compositions are too many even to count.
    pub fn new(payout: &'a Payout, start: Start, may_drop_ranks: bool, horizon: usize) -> Option<Self> {
        let ranks = start.undealt.len();
        let deepest = start.undealt.iter().copied().max().unwrap_or(0);
        let drops_ranks =
            may_drop_ranks && payout.ignores_rank() && start.undealt.iter().all(|&count| count == deepest);
        let most_skips = payout.rules.most_skips();
        // Every card of a new rank is a win, a skip or the end.
        let most_wins = payout.rules.most_wins();
        let to_go = |&score: &Score| most_wins.saturating_add_signed(-lead(score));
        let most_touched = most_skips.and(start.scores.iter().map(to_go).max()).unwrap_or(ranks);
        let last_win = payout.rules.last_win().filter(|_| payout.wins_that_matter == most_wins);
        let longest_stay = if payout.rules.ties() == Ties::Push { deepest } else { 1 };
        let last_depth = most_skips.map_or(usize::MAX, |_| most_touched * longest_stay).min(start.draws - 1);
        let depth = last_depth.min(horizon);
        let gone = if drops_ranks { depth.min(ranks * (deepest - 1)) } else { depth };
        let most = Shape { ranks, gone, touched: most_touched.min(ranks).min(gone) };
        let entries = ((ranks + 1) * (most.touched + 1)).saturating_mul(most.gone + 2);
        if entries > MAX_COUNTS {
            return None;
        }
        let mut numbering = Self {
            start,
            payout,
            drops_ranks,
            most_seen: most_touched,
            last_win,
            last_depth,
            depth,
            most,
            rows_below: vec![0; entries],
        };
        numbering.count_rows()?;
        Some(numbering)
    }

    fn count_rows(&mut self) -> Option<()> {
        for ranks in 0..=self.most.ranks {
            for touched in 0..=self.most.touched {
                for gone in 0..=self.most.gone {
                    let rows = match ranks {
                        0 => u64::from(gone == 0 && touched == 0),
                        _ => {
                            let shape = Shape { ranks, gone, touched };
                            self.try_rows_before(shape, self.largest_digit(ranks) + 1)?
                        }
                    };
                    let entry = self.entry(ranks, touched) + gone;
                    self.rows_below[entry + 1] = self.rows_below[entry].checked_add(rows)?;
                }
            }
        }
        Some(())
    }

    fn entry(&self, ranks: usize, touched: usize) -> usize {
        (ranks * (self.most.touched + 1) + touched) * (self.most.gone + 2)
    }

    /// The number of cards that a rank started with, given how many ranks there are from it to the end of the row.
    pub fn cards_of(&self, ranks: usize) -> usize {
        self.start.undealt[self.most.ranks - ranks]
    }

    pub fn largest_digit(&self, ranks: usize) -> usize {
        self.cards_of(ranks) - usize::from(self.drops_ranks)
    }

    /// How many rows have this shape.
    pub fn rows(&self, shape: Shape) -> usize {
        usize::try_from(self.all_rows(shape)).unwrap_or(usize::MAX)
    }

    fn all_rows(&self, shape: Shape) -> u64 {
        let entry = self.entry(shape.ranks, shape.touched) + shape.gone;
        self.rows_below[entry + 1] - self.rows_below[entry]
    }

    /// How many rows of this shape start with less than `digit`.
    #[inline]
    pub fn rows_before(&self, shape: Shape, digit: usize) -> usize {
        self.try_rows_before(shape, digit).unwrap_or(u64::MAX) as usize
    }

    #[inline(always)]
    fn try_rows_before(&self, shape: Shape, digit: usize) -> Option<u64> {
        if digit == 0 {
            return Some(0);
        }
        let with_zero = self.all_rows(Shape { ranks: shape.ranks - 1, ..shape });
        let Some(touched) = shape.touched.checked_sub(1) else { return Some(with_zero) };
        let below = &self.rows_below[self.entry(shape.ranks - 1, touched)..];
        with_zero.checked_add(below[shape.gone] - below[(shape.gone + 1).saturating_sub(digit)])
    }

    /// The blocks with `dealt` cards gone. There are none where the player no longer acts.
    pub fn blocks(&self, dealt: usize) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        if dealt > self.depth {
            return blocks;
        }
        let per_rank = self.start.undealt[0];
        let most_dropped = if self.drops_ranks { dealt / per_rank } else { 0 };
        // In this order a block's sources lie close together, so two depths can overlap the most.
        for touched in 0..=self.most.touched.min(dealt) {
            for dropped in 0..=most_dropped {
                let (ranks, gone) = (self.most.ranks - dropped, dealt - dropped * per_rank);
                if gone > self.most.gone || touched > gone {
                    continue;
                }
                let shape = Shape { ranks, gone, touched };
                let block = Block {
                    shape,
                    compositions: self.rows(shape),
                    slots: touched + if dropped > 0 { ranks + 1 } else { 0 },
                    wins: self.held_wins(dealt, touched + dropped),
                    skips: self.skip_columns(),
                    start: blocks.last().map_or(0, Block::end),
                };
                if block.compositions > 0 && block.stride() > 0 {
                    blocks.push(block);
                }
            }
        }
        blocks
    }

    /// The place of a state among those of its depth, which has these blocks. Play must have started from a whole shoe.
    pub fn find(&self, blocks: &[Block], undealt: &[usize], card: usize, score: Score) -> Option<usize> {
        let digit = |&left: &usize| (left > 0 || !self.drops_ranks).then(|| self.start.undealt[0] - left);
        let shape_of = |undealt: &[usize]| {
            undealt.iter().filter_map(digit).fold(Shape { ranks: 0, gone: 0, touched: 0 }, |row, digit| Shape {
                ranks: row.ranks + 1,
                gone: row.gone + digit,
                touched: row.touched + usize::from(digit > 0),
            })
        };
        let (shape, before) = (shape_of(undealt), shape_of(&undealt[..card]));
        let block = blocks.iter().find(|block| block.shape == shape && block.wins.contains(&score.wins))?;
        let (mut rest, mut number) = (shape, 0);
        for digit in undealt.iter().filter_map(digit) {
            number += self.rows_before(rest, digit);
            rest = rest.after(digit);
        }
        let slot = digit(&undealt[card]).map_or(shape.touched + before.ranks, |_| before.touched);
        Some(block.start + tiled(number, block.stride()) + block.place(slot, score))
    }

    /// Without pushes, the skips that are left follow from the wins and the depth.
    pub fn skip_columns(&self) -> usize {
        if self.last_win.is_some() && !self.payout.can_push { 1 } else { self.payout.rules.skip_counts() }
    }

    /// The least [`lead`] of a player who still acts, when `dealt` cards of `ranks_seen` different ranks are gone.
    fn least_lead(&self, dealt: usize, ranks_seen: usize) -> isize {
        let rules = &self.payout.rules;
        let not_pushed = if rules.ties() == Ties::Push { ranks_seen.saturating_sub(1) } else { dealt - 1 };
        let first = self.start.scores.iter().copied().map(lead).min().unwrap_or(0);
        first + rules.most_skips().map_or(0, |_| not_pushed as isize)
    }

    fn wins(&self, dealt: usize, ranks_seen: usize) -> Range<usize> {
        let (first, cap) = (self.start.scores.iter().map(|score| score.wins), self.payout.wins_that_matter);
        let least = first.clone().min().unwrap_or(0).max(self.least_lead(dealt, ranks_seen).max(0) as usize);
        least.min(cap)..(first.max().unwrap_or(0) + dealt).min(cap + 1).min(self.payout.rules.most_wins())
    }

    /// The wins that a block has columns for.
    fn held_wins(&self, dealt: usize, ranks_seen: usize) -> Range<usize> {
        let Range { start, end } = self.wins(dealt, ranks_seen);
        let has_no_skip_left =
            |&last: &Score| self.payout.rules.skip_counts() == 1 || self.least_lead(dealt, ranks_seen) >= lead(last);
        start..self.last_win.filter(has_no_skip_left).map_or(end, |last| end.min(last.wins))
    }

    /// The scores that a player who still acts can have, by wins and then skips.
    pub fn scores(&self, dealt: usize, ranks_seen: usize) -> impl Iterator<Item = Score> {
        let least = self.least_lead(dealt, ranks_seen);
        let most = self.start.scores.iter().copied().map(lead).max().unwrap_or(0) + dealt as isize - 1;
        // Wins past those that matter are not counted, so the lead may then be higher than it looks.
        let is_reached = move |&score: &Score| {
            lead(score) <= most && (lead(score) >= least || score.wins == self.payout.wins_that_matter)
        };
        self.payout.rules.scores(self.wins(dealt, ranks_seen)).filter(is_reached)
    }

    /// The scores whose values a block holds.
    pub fn scores_in(&self, block: &Block, dealt: usize) -> impl Iterator<Item = Score> {
        let ranks_seen = block.shape.touched + self.most.ranks - block.shape.ranks;
        self.scores(dealt, ranks_seen).filter(|&score| Some(score) != self.last_win)
    }
}
