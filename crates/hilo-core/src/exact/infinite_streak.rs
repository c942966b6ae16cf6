//! Streaks on an infinite shoe, where a state is just the card, the wins and the hands left.

use std::collections::BTreeMap;

use super::budget::check_budget;
use super::payout::{Ahead, Payout};
use super::truths::{Truths, add_regrets};
use crate::control::Control;
use crate::error::Result;
use crate::game::{ActionSet, Observe, Outcome, Relation, Situation, View};
use crate::memory::filled;
use crate::policy::{Policy, ask, dot, rows};

/// The value of every state under one way of playing.
pub(super) struct Endless<'a> {
    payout: &'a Payout,
    /// The chance of drawing each card.
    draws: Vec<f64>,
    /// By hands left, then wins, then card.
    values: Vec<f64>,
}

/// How many states so many hands have, if they fit the budget.
pub(super) fn states(payout: &Payout, hands: usize, control: &Control) -> Result<usize> {
    let states = (hands as u64 + 1) * (payout.wins_that_matter as u64 + 1) * payout.rules.levels() as u64;
    check_budget(states * 8, states, control).map(|()| usize::try_from(states).unwrap_or(usize::MAX))
}

impl<'a> Endless<'a> {
    /// Solves for a policy, or without one for perfect play.
    pub fn solve(payout: &'a Payout, policy: Option<&dyn Policy>, control: &Control) -> Result<Self> {
        let rules = &payout.rules;
        Self::solve_with_draws(payout, &vec![1; rules.levels()], rules.hands(), policy, control)
    }

    /// As [`Self::solve`], for `hands` hands whose cards are drawn from `deck` and put back.
    pub fn solve_with_draws(
        payout: &'a Payout,
        deck: &[usize],
        hands: usize,
        policy: Option<&dyn Policy>,
        control: &Control,
    ) -> Result<Self> {
        let (levels, actions) = (deck.len(), payout.rules.actions().len());
        let states = states(payout, hands, control)?;
        let total: usize = deck.iter().sum();
        let draws = deck.iter().map(|&count| count as f64 / total as f64).collect();
        let mut solved = Self { payout, draws, values: filled(0.0, states)? };
        let mut chances = Vec::new();
        for left in 0..=hands {
            control.check("solving", left as u64, hands as u64)?;
            if let Some(policy) = policy {
                ask(policy, &solved.situations(left), actions, &mut chances)?;
            }
            for wins in 0..=payout.wins_that_matter {
                let start = solved.row_start(left, wins);
                if left == 0 || wins == payout.most_wins {
                    solved.values[start..][..levels].fill(payout.cash(wins));
                    continue;
                }
                for (card, ahead) in solved.ahead(left, wins).iter().enumerate() {
                    solved.values[start + card] = match chances.get((wins * levels + card) * actions..) {
                        Some(rest) if !rest.is_empty() => payout.mixed(card, wins, ahead, &rest[..actions]),
                        _ => payout.best(card, wins, left == 1, ahead),
                    };
                }
            }
        }
        Ok(solved)
    }

    fn row_start(&self, left: usize, wins: usize) -> usize {
        (left * (self.payout.wins_that_matter + 1) + wins) * self.draws.len()
    }

    fn row(&self, left: usize, wins: usize) -> &[f64] {
        &self.values[self.row_start(left, wins)..][..self.draws.len()]
    }

    /// The situations with so many hands left, by wins and then card.
    fn situations(&self, left: usize) -> Vec<Situation> {
        let rules = &self.payout.rules;
        let possible_wins = if left == 0 { 0 } else { self.payout.most_wins.min(rules.hands() - left + 1) };
        let at = |wins, card| Situation { remaining: left, ..Situation::opening(rules, card) }.after_wins(rules, wins);
        (0..possible_wins).flat_map(|wins| (0..rules.levels()).map(move |card| at(wins, card))).collect()
    }

    /// What lies ahead of each card.
    pub fn ahead(&self, left: usize, wins: usize) -> Vec<Ahead> {
        let weighted = |wins: usize| -> Vec<f64> {
            self.row(left - 1, wins).iter().zip(&self.draws).map(|(value, chance)| value * chance).collect()
        };
        let (won, stayed) = (weighted(self.payout.after_win(wins)), weighted(wins));
        around_each(&won).zip(around_each(&stayed)).map(|(won, stayed)| Ahead { won, stayed }).collect()
    }

    /// The value before the first card is shown.
    pub fn opening_value(&self) -> f64 {
        dot(self.row(self.payout.rules.hands(), 0), &self.draws)
    }

    /// Gives each situation and what each action gains there, from the last hand back to the first.
    pub fn each_situation(&self, mut visit: impl FnMut(&Situation, &[f64])) {
        let rules = &self.payout.rules;
        for left in 1..=rules.hands() {
            for row in self.situations(left).chunks(rules.levels()) {
                for (situation, ahead) in row.iter().zip(self.ahead(left, row[0].wins)) {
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
            let is_straight = situation.remaining + situation.wins == rules.hands();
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
        let mut reach = self.draws.clone();
        let mut chances = Vec::new();
        for left in (1..=rules.hands()).rev() {
            let situations = self.situations(left);
            ask(policy, &situations, actions, &mut chances)?;
            let mut next = vec![0.0; situations.len() + levels];
            for (wins, row) in situations.chunks(levels).enumerate() {
                // What flows from each card to lower, equal and higher cards, without and with a win.
                let mut flows = [vec![[0.0; 3]; levels], vec![[0.0; 3]; levels]];
                for ((card, situation), ahead) in row.iter().enumerate().zip(self.ahead(left, wins)) {
                    let state = wins * levels + card;
                    let row = &chances[state * actions..][..actions];
                    visit(situation, reach[state], &ahead);
                    // The last action cashes out, and nothing flows on from it.
                    for (action, chance) in row[..actions - 1].iter().enumerate() {
                        for relation in Relation::ALL.map(|relation| relation as usize) {
                            let flow = reach[state] * chance;
                            match rules.outcomes(card, action)[relation] {
                                Outcome::Push => flows[0][card][relation] += flow,
                                Outcome::Win => flows[1][card][relation] += flow * payout.factor(card, action),
                                Outcome::Loss => {}
                            }
                        }
                    }
                }
                for (gain, flows) in flows.iter().enumerate() {
                    self.spread(flows, &mut next[(wins + gain) * levels..][..levels]);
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
            reach[card] += self.draws[card] * (down[2] + flows[card][1] + up[0]);
        }
    }
}

/// For each term: the sum of those before it, itself, and the sum of those after it.
pub(super) fn around_each(terms: &[f64]) -> impl Iterator<Item = [f64; 3]> {
    let mut after = vec![0.0; terms.len()];
    for position in (1..terms.len()).rev() {
        after[position - 1] = after[position] + terms[position];
    }
    terms.iter().zip(after).scan(0.0, |before, (&term, after)| {
        let around = [*before, term, after];
        *before += term;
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
