//! Streaks on an infinite shoe, where a state is just the card, the wins, the skips and the hands left.

use std::collections::BTreeMap;

use super::budget::check_budget;
use super::payout::{Ahead, Hand, Payout};
use super::truths::{Truths, add_regrets};
use super::worth::Worth;
use crate::control::Control;
use crate::error::Result;
use crate::game::{ActionSet, Observe, Outcome, Relation, Rules, Situation, View, sums_around};
use crate::memory::filled;
use crate::policy::{Policy, ask, rows};

/// Cards that are put back after each hand.
pub(super) struct Deck {
    /// By shown card: the lower, equal and higher cards.
    counts: Vec<[usize; 3]>,
    /// By card: the chance of drawing it on another card, and on itself.
    draws: Vec<[f64; 2]>,
}

impl Deck {
    /// With so many of each card.
    pub fn of(cards: &[usize]) -> Self {
        let total = cards.iter().sum::<usize>() as f64;
        let counts = (0..cards.len()).map(|card| sums_around(cards, card)).collect();
        Self { counts, draws: cards.iter().map(|&count| [count as f64 / total; 2]).collect() }
    }

    /// The game's whole shoe, less the shown card if it is finite.
    pub fn fresh(rules: &Rules) -> Self {
        let counts: Vec<_> = (0..rules.levels()).map(|card| Situation::opening(rules, card).counts).collect();
        let total = counts[0].iter().sum::<usize>() as f64;
        Self { draws: vec![[rules.copies(), counts[0][1]].map(|count| count as f64 / total); counts.len()], counts }
    }
}

/// The value of every state under one way of playing.
pub(super) struct Endless<'a, W = f64> {
    payout: &'a Payout,
    deck: Deck,
    /// By hands left, then wins, then skips, then card.
    values: Vec<W>,
}

/// How many states so many hands have, if they fit the budget.
pub(super) fn states<W>(payout: &Payout, hands: usize, control: &Control) -> Result<usize> {
    let per_row = (payout.rules.skip_counts() * payout.rules.levels()) as u64;
    let states = (hands as u64 + 1) * (payout.wins_that_matter as u64 + 1) * per_row;
    check_budget(states * size_of::<W>() as u64, states, control)
        .map(|()| usize::try_from(states).unwrap_or(usize::MAX))
}

impl<'a, W: Worth> Endless<'a, W> {
    /// Solves for a policy, or without one for the payout's goal.
    pub fn solve(payout: &'a Payout, policy: Option<&dyn Policy>, control: &Control) -> Result<Self> {
        Self::solve_with(payout, Deck::fresh(&payout.rules), payout.rules.hands(), policy, control)
    }

    /// As [`Self::solve`], for so many hands from another deck.
    pub fn solve_with(
        payout: &'a Payout,
        deck: Deck,
        hands: usize,
        policy: Option<&dyn Policy>,
        control: &Control,
    ) -> Result<Self> {
        let (levels, actions) = (deck.draws.len(), payout.rules.actions().len());
        let mut solved = Self { payout, deck, values: filled(W::default(), states::<W>(payout, hands, control)?)? };
        let mut chances = Vec::new();
        for left in 0..=hands {
            control.check("solving", left as u64, hands as u64)?;
            if let Some(policy) = policy {
                ask(policy, &solved.situations(left), actions, &mut chances)?;
            }
            for (row, (wins, skips)) in stages(&payout.rules, payout.wins_that_matter + 1).enumerate() {
                let start = solved.row_start(left, wins, skips);
                if left == 0 || wins == payout.most_wins {
                    solved.values[start..][..levels].fill(W::paid(payout.cash(wins)));
                    continue;
                }
                for (card, ahead) in solved.ahead(left, wins, skips).iter().enumerate() {
                    let hand = Hand { card, counts: solved.deck.counts[card], wins, skips, is_last: left == 1 };
                    solved.values[start + card] = match chances.get((row * levels + card) * actions..) {
                        Some(rest) if !rest.is_empty() => payout.mixed(&hand, ahead, &rest[..actions]),
                        _ => payout.solved(&hand, ahead),
                    };
                }
            }
        }
        Ok(solved)
    }

    fn row_start(&self, left: usize, wins: usize, skips: usize) -> usize {
        ((left * (self.payout.wins_that_matter + 1) + wins) * self.payout.rules.skip_counts() + skips)
            * self.deck.draws.len()
    }

    fn row(&self, left: usize, wins: usize, skips: usize) -> &[W] {
        &self.values[self.row_start(left, wins, skips)..][..self.deck.draws.len()]
    }

    /// The situations with so many hands left, by wins, then skips, then card.
    fn situations(&self, left: usize) -> Vec<Situation> {
        let rules = &self.payout.rules;
        let possible_wins = if left == 0 { 0 } else { self.payout.most_wins.min(rules.hands() - left + 1) };
        let at = |(wins, skips), card| {
            Situation { remaining: left, skips, ..Situation::opening(rules, card) }.after_wins(rules, wins)
        };
        stages(rules, possible_wins).flat_map(|stage| (0..rules.levels()).map(move |card| at(stage, card))).collect()
    }

    /// What lies ahead of one card.
    pub fn ahead_of(&self, card: usize, left: usize, wins: usize, skips: usize) -> Ahead<W> {
        let around = |wins: usize, skips: usize| {
            let (row, draws) = (self.row(left - 1, wins, skips), &self.deck.draws);
            let sum = |cards: std::ops::Range<usize>| {
                cards.fold(W::default(), |sum, next| sum.plus(row[next].reached(draws[next][0])))
            };
            [sum(0..card), row[card].reached(draws[card][1]), sum(card + 1..row.len())]
        };
        let skipped =
            skips.checked_sub(1).into_iter().flat_map(|fewer| around(wins, fewer)).fold(W::default(), W::plus);
        Ahead { won: around(self.payout.after_win(wins), skips), stayed: around(wins, skips), skipped }
    }

    /// The same for each card, from running sums.
    pub fn ahead(&self, left: usize, wins: usize, skips: usize) -> Vec<Ahead<W>> {
        let around = |wins: usize, skips: usize| -> Vec<[W; 3]> {
            let draws = || self.row(left - 1, wins, skips).iter().zip(&self.deck.draws);
            let others: Vec<W> = draws().map(|(value, [chance, _])| value.reached(*chance)).collect();
            let with_own = |([lower, _, higher], (value, [_, chance])): ([W; 3], (&W, &[f64; 2]))| {
                [lower, value.reached(*chance), higher]
            };
            around_each(&others).zip(draws()).map(with_own).collect()
        };
        let skipped = skips.checked_sub(1).map(|fewer| around(wins, fewer));
        let ahead = |(card, (won, stayed))| {
            let skipped = skipped.iter().flat_map(|by_card: &Vec<[W; 3]>| by_card[card]).fold(W::default(), W::plus);
            Ahead { won, stayed, skipped }
        };
        around(self.payout.after_win(wins), skips).into_iter().zip(around(wins, skips)).enumerate().map(ahead).collect()
    }

    /// The value before the first card is shown.
    pub fn opening_value(&self) -> W {
        let rules = &self.payout.rules;
        let first = self.row(rules.hands(), 0, rules.skip_counts() - 1);
        first.iter().fold(W::default(), |sum, value| sum.plus(value.reached(1.0 / first.len() as f64)))
    }
}

/// Each pair of fewer wins than this and of skips left.
pub(super) fn stages(rules: &Rules, wins: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
    let skips = rules.skip_counts();
    (0..wins).flat_map(move |wins| (0..skips).map(move |skips| (wins, skips)))
}

impl Endless<'_> {
    /// Gives each situation and what each action gains there, from the last hand back to the first.
    pub fn each_situation(&self, mut visit: impl FnMut(&Situation, &[f64])) {
        let rules = &self.payout.rules;
        for left in 1..=rules.hands() {
            for row in self.situations(left).chunks(rules.levels()) {
                for (situation, ahead) in row.iter().zip(self.ahead(left, row[0].wins, row[0].skips)) {
                    visit(situation, &self.payout.gains(situation, &ahead));
                }
            }
        }
    }

    /// The observations that a policy reaches or that are wanted. A streak's regret is the sum, over the states
    /// that it reaches, of the pot that reaches them times what its choice gives up there.
    pub fn truths(&self, view: &View, policy: &dyn Policy, is_wanted: impl Fn(&Situation) -> bool) -> Result<Truths> {
        let rules = &self.payout.rules;
        let (actions, money) = (rules.actions().len(), if rules.ladder().is_some() { 1.0 } else { rules.stakes()[0] });
        let mut states = BTreeMap::new();
        self.follow(policy, |situation, reach, ahead| {
            // A chart shows the straight path to each number of wins, even if this policy never takes it.
            let skipped = rules.skip_counts() - 1 - situation.skips;
            let is_straight = situation.remaining + situation.wins + skipped == rules.hands();
            if reach > 0.0 || is_straight || is_wanted(situation) {
                let gains = &self.payout.gains(situation, ahead)[..actions];
                let first = || (*situation, 0.0, gains.to_vec(), vec![0.0; actions]);
                let (_, weight, _, regrets) = states.entry(view.state(situation)).or_insert_with(first);
                *weight += reach + if is_straight { 1e-12 } else { 0.0 };
                add_regrets(situation.allowed, gains, reach * money, regrets);
            }
        })?;
        let mut truths = Truths::default();
        for (situation, weight, values, regrets) in states.into_values() {
            truths.situations.push(situation);
            truths.weights.push(weight);
            truths.next.push(situation.next_card());
            truths.values.extend(values);
            truths.regrets.extend(regrets);
        }
        Ok(truths)
    }

    /// Follows a policy forward. `visit` gets each situation, the pot that reaches it on average (the
    /// chance, on a ladder), and what lies ahead under the solved play.
    fn follow(&self, policy: &dyn Policy, mut visit: impl FnMut(&Situation, f64, &Ahead)) -> Result<()> {
        let (payout, rules) = (self.payout, &self.payout.rules);
        let (levels, actions) = (rules.levels(), rules.actions().len());
        let per_win = rules.skip_counts() * levels;
        let mut reach = vec![0.0; per_win];
        reach[per_win - levels..].fill(1.0 / levels as f64);
        let mut chances = Vec::new();
        for left in (1..=rules.hands()).rev() {
            let situations = self.situations(left);
            ask(policy, &situations, actions, &mut chances)?;
            let mut next = vec![0.0; situations.len() + per_win];
            for (stage, row) in situations.chunks(levels).enumerate() {
                let Situation { wins, skips, .. } = row[0];
                // What flows from each card to lower, equal and higher cards: as it is, with a win, and with a skip less.
                let mut flows = [(); 3].map(|()| vec![[0.0; 3]; levels]);
                for ((card, situation), ahead) in row.iter().enumerate().zip(self.ahead(left, wins, skips)) {
                    let state = stage * levels + card;
                    let row = &chances[state * actions..][..actions];
                    visit(situation, reach[state], &ahead);
                    // The last action cashes out, and nothing flows on from it.
                    for (action, chance) in row[..actions - 1].iter().enumerate() {
                        for relation in Relation::ALL.map(|relation| relation as usize) {
                            let flow = reach[state] * chance;
                            match rules.outcomes(card, action)[relation] {
                                _ if rules.spends_skip(card, situation.counts, action) => {
                                    flows[2][card][relation] += flow
                                }
                                Outcome::Push => flows[0][card][relation] += flow,
                                Outcome::Win => flows[1][card][relation] += flow * payout.factor(card, action),
                                Outcome::Loss => {}
                            }
                        }
                    }
                }
                for (stage, flows) in [stage, stage + rules.skip_counts(), stage - skips.min(1)].into_iter().zip(&flows)
                {
                    self.spread(flows, &mut next[stage * levels..][..levels]);
                }
            }
            reach = next;
        }
        Ok(())
    }

    /// Adds to each card what flows to it from the cards above, from itself and from the cards below.
    fn spread(&self, flows: &[[f64; 3]], reach: &mut [f64]) {
        let toward = |relation: usize| flows.iter().map(|flow| flow[relation]).collect::<Vec<_>>();
        let (downward, upward) = (toward(0), toward(2));
        for (card, (down, up)) in around_each(&downward).zip(around_each(&upward)).enumerate() {
            reach[card] += self.deck.draws[card][0] * (down[2] + flows[card][1] + up[0]);
        }
    }
}

/// For each term: the sum of those before it, itself, and the sum of those after it.
pub(super) fn around_each<W: Worth>(terms: &[W]) -> impl Iterator<Item = [W; 3]> {
    let mut after = vec![W::default(); terms.len()];
    for position in (1..terms.len()).rev() {
        after[position - 1] = after[position].plus(terms[position]);
    }
    terms.iter().zip(after).scan(W::default(), |before, (&term, after)| {
        let around = [*before, term, after];
        *before = before.plus(term);
        Some(around)
    })
}

/// Plays in each observation what perfect play does the first time that it can come up.
pub(super) struct EarliestBest {
    view: View,
    best: Vec<ActionSet>,
}

impl EarliestBest {
    pub fn new(perfect: &Endless, view: View) -> Self {
        let mut best = vec![ActionSet::default(); view.states()];
        perfect.each_situation(|situation, gains| best[view.state(situation)] = situation.allowed.nearly_best(gains));
        Self { view, best }
    }
}

impl Policy for EarliestBest {
    fn observe(&self) -> Observe {
        self.view.observe()
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        rows(situations, chances).for_each(|(situation, row)| self.best[self.view.state(situation)].share(1.0, row));
        Ok(())
    }
}
