//! Bounds on a capped streak whose pot takes too many values to list. Values are kept only for pots on a geometric
//! grid, and a pot between two points is given a value that is surely too low, or surely too high.
//!
//! Two facts give those values. A streak is worth more with a larger pot. And to the best player it is worth less per
//! unit of pot, because the cap is nearer.

use super::infinite::Deck;
use super::payout::{DecisionPoint, Payout};
use crate::control::Control;
use crate::error::{Result, too_large};
use crate::exact::state_value::Criterion;
use crate::game::{Event, Outcome, Position, Rules, Score};
use crate::memory::filled;

/// With this many points, the bounds on best play are within 0.01 percentage points of each other.
const MOST_POINTS: u64 = 4096;
const FEWEST_POINTS: u64 = 16;
/// The grid reaches no lower than this pot, which only odds below 1 can lead to.
const LOWEST_POT: f64 = 1e-3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Lower,
    Upper,
}

/// A pot as the grid point at or below it, and the factor by which it exceeds that point.
#[derive(Clone, Copy)]
struct Place {
    point: isize,
    excess: f64,
}

pub(super) struct PotGrid {
    payout: Payout,
    deck: Deck,
    side: Side,
    /// In stakes, from the lowest up to the cap.
    pots: Vec<f64>,
    /// The factor between neighbouring pots.
    ratio: f64,
    /// By hands left and then score: for each card and each pot, the sum over the cards below it of their chance times
    /// their value. A last entry has the sum over all cards. A score that cannot be reached has nothing.
    sums: Vec<Vec<Vec<f64>>>,
}

impl PotGrid {
    /// Solves the streak from a fresh shuffle, or from a position. The shoe must be infinite.
    pub fn solve(
        rules: &Rules,
        criterion: Criterion,
        side: Side,
        from: Option<&Position>,
        control: &Control,
    ) -> Result<Self> {
        let (payout, hands) =
            (Payout::for_play(rules, criterion, None), from.map_or(rules.hands(), |from| from.hands_left));
        let deck = Deck::fresh(rules);
        let most_wins =
            |left: usize| payout.wins_that_matter.min(from.map_or(0, |at| at.situation.wins) + hands - left);
        let rows: u64 = (0..=hands).map(|left| (most_wins(left) as u64 + 1) * rules.skip_counts() as u64).sum();
        let room = control.memory / (8 * rows * (rules.levels() as u64 + 1));
        if room < FEWEST_POINTS {
            return Err(too_large!("pot-needs-memory", limit = control.memory_mb()));
        }
        let (pots, ratio) = pots(rules, &deck, room.min(MOST_POINTS));
        let most_wins: Vec<usize> = (0..=hands).map(most_wins).collect();
        let mut grid = Self { payout, deck, side, pots, ratio, sums: Vec::new() };
        for (left, wins) in most_wins.into_iter().enumerate() {
            control.check("solving", left as u64, hands as u64)?;
            let layer = rules.scores(0..wins + 1).map(|score| grid.row(left, score)).collect::<Result<_>>()?;
            grid.sums.push(layer);
        }
        Ok(grid)
    }

    fn row(&self, left: usize, score: Score) -> Result<Vec<f64>> {
        let (Payout { rules, criterion, .. }, points) = (&self.payout, self.pots.len());
        let mut sums = filled(0.0, (rules.levels() + 1) * points)?;
        for card in 0..rules.levels() {
            let (hand, mut values) =
                (DecisionPoint { card, counts: self.deck.counts[card], score, is_last: left == 1 }, self.pots.clone());
            if left > 0 && score.wins < rules.most_wins() {
                let choices = hand.choices(rules, *criterion);
                // At the cap itself the streak is over.
                let open = &mut values[..points - 1];
                open.fill(if choices.is_empty() { criterion.unplayed.unwrap_or(0.0) } else { f64::NAN });
                for action in choices.iter() {
                    let worth = self.worth(&hand, left, action, self.pots[0]);
                    for (point, value) in open.iter_mut().enumerate() {
                        *value = if criterion.is_worst { value.min(worth(point)) } else { value.max(worth(point)) };
                    }
                }
            }
            for (point, value) in values.iter().enumerate() {
                sums[(card + 1) * points + point] = sums[card * points + point] + self.deck.draws[0] * value;
            }
        }
        Ok(sums)
    }

    fn place(&self, pot: f64) -> Place {
        // A pot that is on a point but for rounding must not be moved to the next.
        let steps = (pot / self.pots[0]).ln() / self.ratio.ln();
        let point = (steps + 1e-9).floor();
        Place { point: point as isize, excess: if steps - point < 1e-9 { 1.0 } else { self.ratio.powf(steps - point) } }
    }

    /// What an action leads to, if the pot is `pot` raised by a number of points.
    fn worth(
        &self,
        &DecisionPoint { card, counts, score, .. }: &DecisionPoint,
        left: usize,
        action: usize,
        pot: f64,
    ) -> impl Fn(usize) -> f64 {
        let (rules, points) = (&self.payout.rules, self.pots.len());
        let branch = |outcome: Outcome| {
            let event = rules.event(card, counts, action, outcome);
            let gives = rules.outcomes(card, action).map(|given| f64::from(given == outcome));
            let next = self.payout.successors(score).get(event as usize).copied().filter(|_| gives != [0.0; 3])?;
            let sums = &self.sums[left - 1][rules.score_number(next)];
            let [lower, through, all] = [card, card + 1, rules.levels()].map(|end| &sums[end * points..][..points]);
            let at = move |point: usize| {
                gives[0] * lower[point]
                    + gives[1] * (through[point] - lower[point])
                    + gives[2] * (all[point] - through[point])
            };
            let growth =
                if event == Event::Win { rules.growth(rules.odds_with(card, counts, score.wins, action)) } else { 1.0 };
            Some((at, self.place(pot * growth)))
        };
        let (cash, branches) =
            (rules.cashes_out(action).then(|| pot / self.pots[0]), [Outcome::Win, Outcome::Push].map(branch));
        move |raised| match cash {
            Some(cash) => cash * self.pots[raised],
            None => (branches.iter().flatten())
                .map(|(at, place)| self.bound(at, Place { point: place.point + raised as isize, ..*place }))
                .sum(),
        }
    }

    /// The bound on a value at any pot, given its bounds `at` the points.
    #[inline]
    fn bound(&self, at: impl Fn(usize) -> f64, Place { point, excess }: Place) -> f64 {
        let (cap, is_worst) = (self.pots.len() - 1, self.payout.criterion.is_worst);
        let Ok(below) = usize::try_from(point) else {
            return match self.side {
                Side::Upper => at(0),
                Side::Lower if is_worst => 0.0,
                Side::Lower => at(0) * self.ratio.powi(point as i32) * excess,
            };
        };
        match self.side {
            _ if below >= cap || excess == 1.0 => at(below.min(cap)),
            Side::Lower if is_worst => at(below),
            Side::Upper if is_worst => at(below + 1),
            Side::Lower => at(below).max(at(below + 1) * excess / self.ratio),
            Side::Upper => at(below + 1).min(at(below) * excess),
        }
    }

    /// The bound on what is paid in the end after an action, in stakes.
    pub fn value(&self, position: &Position, action: usize) -> f64 {
        self.worth(&DecisionPoint::at(position), position.hands_left, action, position.situation.pot)(0)
    }

    /// The bound on the value before an episode's first card is shown.
    pub fn opening_value(&self) -> f64 {
        let rules = &self.payout.rules;
        let sums = &self.sums[rules.hands()][rules.score_number(rules.new_streak().score)];
        self.bound(|point| sums[rules.levels() * self.pots.len() + point], self.place(1.0))
    }
}

/// About this number of pots, among them the stake and the cap, and the factor between them.
fn pots(rules: &Rules, deck: &Deck, points: u64) -> (Vec<f64>, f64) {
    let odds_on =
        |(card, &counts)| rules.bets_on(card, counts).iter().map(move |bet| rules.odds_with(card, counts, 0, bet));
    let shortest_odds = deck.counts.iter().enumerate().flat_map(odds_on).fold(1.0, f64::min);
    let (lowest, cap) = (shortest_odds.powi(rules.most_wins() as i32).max(LOWEST_POT), rules.cap().unwrap_or(1.0));
    let above = (points as f64 * cap.ln() / (cap / lowest).ln()).ceil();
    let ratio = cap.powf(1.0 / above);
    let below = (-lowest.ln() / ratio.ln()).ceil().min(points as f64);
    ((-below as i32..=above as i32).map(|point| cap.powf(f64::from(point) / above)).collect(), ratio)
}
