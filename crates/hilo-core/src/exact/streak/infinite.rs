//! Streaks on an infinite shoe, where a state is just the card, the wins, the skips and the hands left.

use super::payout::{Ahead, DecisionPoint, Payout};
use crate::control::Control;
use crate::error::Result;
use crate::exact::budget::check_budget;
use crate::exact::state_value::{StateValue, around_each};
use crate::game::{Position, Rules, Score, Situation};
use crate::memory::filled;
use crate::policy::{Policy, ask};

/// Cards that are put back after each hand.
pub(super) struct Deck {
    /// By shown card: the lower, equal and higher cards.
    pub counts: Vec<[usize; 3]>,
    /// The chance of drawing a card on another card, and on itself.
    pub draws: [f64; 2],
}

impl Deck {
    /// The game's whole shoe, without the shown card if it is finite.
    pub fn fresh(rules: &Rules) -> Self {
        let counts: Vec<_> = (0..rules.levels()).map(|card| Situation::opening(rules, card).counts).collect();
        let total = counts[0].iter().sum::<usize>() as f64;
        Self { draws: [rules.copies(), counts[0][1]].map(|count| count as f64 / total), counts }
    }
}

/// The value of every state under one way of playing.
pub(super) struct ValueTable<'a, V = f64> {
    pub payout: &'a Payout,
    deck: Deck,
    /// By hands left, then wins, then skips, then card.
    values: Vec<V>,
}

/// The number of states in a deal of `hands` hands. A number past the memory limit is refused.
pub(super) fn states<V>(payout: &Payout, hands: usize, control: &Control) -> Result<usize> {
    let per_row = (payout.rules.skip_counts() * payout.rules.levels()) as u64;
    let states = (hands as u64 + 1) * (payout.wins_that_matter as u64 + 1) * per_row;
    check_budget(states * size_of::<V>() as u64, states, control)
        .map(|()| usize::try_from(states).unwrap_or(usize::MAX))
}

impl<'a, V: StateValue> ValueTable<'a, V> {
    /// Solves the hands from a position on, or else all, for a policy or else for the payout's criterion.
    pub fn solve(
        payout: &'a Payout,
        from: Option<&Position>,
        policy: Option<&dyn Policy>,
        control: &Control,
    ) -> Result<Self> {
        let hands = from.map_or(payout.rules.hands(), |from| from.hands_left);
        let (deck, levels, actions) = (Deck::fresh(&payout.rules), payout.rules.levels(), payout.rules.actions().len());
        let mut solved = Self { payout, deck, values: filled(V::default(), states::<V>(payout, hands, control)?)? };
        let mut chances = Vec::new();
        for left in 0..=hands {
            control.check("solving", left as u64, hands as u64)?;
            if let Some(policy) = policy {
                ask(policy, &solved.situations(left), actions, &mut chances)?;
            }
            for (row, score) in payout.rules.scores(0..payout.wins_that_matter + 1).enumerate() {
                let start = solved.row_start(left, score);
                if left == 0 || score.wins == payout.rules.most_wins() {
                    solved.values[start..][..levels].fill(V::paid(payout.cash(score.wins)));
                    continue;
                }
                for (card, ahead) in solved.ahead(left, score).iter().enumerate() {
                    let hand = DecisionPoint { card, counts: solved.deck.counts[card], score, is_last: left == 1 };
                    solved.values[start + card] = match chances.get((row * levels + card) * actions..) {
                        Some(rest) if !rest.is_empty() => payout.mixed(&hand, ahead, &rest[..actions]),
                        _ => payout.solved(&hand, ahead),
                    };
                }
            }
        }
        Ok(solved)
    }

    fn row_start(&self, left: usize, score: Score) -> usize {
        let (rules, wins) = (&self.payout.rules, self.payout.wins_that_matter + 1);
        (left * wins * rules.skip_counts() + rules.score_number(score)) * self.deck.counts.len()
    }

    fn row(&self, left: usize, score: Score) -> &[V] {
        &self.values[self.row_start(left, score)..][..self.deck.counts.len()]
    }

    /// The situations that can occur with `left` hands left, by score and then by card.
    pub fn situations(&self, left: usize) -> Vec<Situation> {
        let rules = &self.payout.rules;
        let possible_wins = if left == 0 { 0 } else { rules.most_wins().min(rules.hands() - left + 1) };
        let at =
            |score, card| Situation { remaining: left, ..Situation::opening(rules, card) }.with_score(rules, score);
        rules.scores(0..possible_wins).flat_map(|score| (0..rules.levels()).map(move |card| at(score, card))).collect()
    }

    /// What lies ahead of one position.
    pub fn ahead_of(&self, Position { situation, hands_left, .. }: &Position) -> Ahead<V> {
        let (card, [on_another, on_itself]) = (situation.card, self.deck.draws);
        let [won, pushed, skipped] = self.payout.successors(situation.score()).map(|score| {
            let row = self.row(hands_left - 1, score);
            let sum = |cards: std::ops::Range<usize>| {
                cards.fold(V::default(), |sum, next| sum.plus(row[next].reached(on_another)))
            };
            [sum(0..card), row[card].reached(on_itself), sum(card + 1..row.len())]
        });
        Ahead { won, pushed, skipped: skipped.into_iter().fold(V::default(), V::plus) }
    }

    /// What lies ahead of each card. Running sums make this linear in the number of cards.
    pub fn ahead(&self, left: usize, score: Score) -> Vec<Ahead<V>> {
        let around = |score: Score| -> Vec<[V; 3]> {
            let (row, [on_another, on_itself]) = (self.row(left - 1, score), self.deck.draws);
            let others: Vec<V> = row.iter().map(|value| value.reached(on_another)).collect();
            let with_own = |([lower, _, higher], own): ([V; 3], &V)| [lower, own.reached(on_itself), higher];
            around_each(&others).zip(row).map(with_own).collect()
        };
        let [won, pushed, skipped] = self.payout.successors(score);
        let skipped = (score.skips > 0).then(|| around(skipped));
        let ahead = |(card, (won, pushed))| {
            let skipped = skipped.iter().flat_map(|by_card: &Vec<[V; 3]>| by_card[card]).fold(V::default(), V::plus);
            Ahead { won, pushed, skipped }
        };
        around(won).into_iter().zip(around(pushed)).enumerate().map(ahead).collect()
    }

    /// The same table with only the mean of each value, which is all that a choice goes by.
    pub fn into_means(self) -> ValueTable<'a> {
        // Collecting an owned vector uses its memory again.
        let values = self.values.into_iter().map(|value| value.mean()).collect();
        ValueTable { payout: self.payout, deck: self.deck, values }
    }

    /// The value before the first card is shown.
    pub fn opening_value(&self) -> V {
        let first = self.row(self.payout.rules.hands(), self.payout.rules.new_streak().score);
        first.iter().fold(V::default(), |sum, value| sum.plus(value.reached(1.0 / first.len() as f64)))
    }
}

impl ValueTable<'_> {
    /// Visits each situation with what each action gains there, from the last hand back to the first.
    pub fn each_situation(&self, mut visit: impl FnMut(&Situation, &[f64])) {
        let rules = &self.payout.rules;
        for left in 1..=rules.hands() {
            for row in self.situations(left).chunks(rules.levels()) {
                for (situation, ahead) in row.iter().zip(self.ahead(left, row[0].score())) {
                    visit(situation, &self.payout.gains(&DecisionPoint::of(situation, left), &ahead));
                }
            }
        }
    }
}
