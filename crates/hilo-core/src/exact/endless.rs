//! Streaks on an infinite shoe, where a state is just the card, the wins and the hands left.

use super::{Ahead, Payout};
use crate::control::Control;
use crate::error::Result;
use crate::game::{Outcome, Relation, Situation};
use crate::policy::{Policy, ask};

/// The value of every state under one way of playing.
pub(crate) struct Endless<'a> {
    payout: &'a Payout,
    /// The chance of drawing each card.
    draws: Vec<f64>,
    /// By hands left, then wins, then card.
    values: Vec<f64>,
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
        let states = (hands + 1) * (payout.wins_that_matter + 1) * levels;
        super::sweep::check_budget(states as u64 * 8, states as u64, control)?;
        let total: usize = deck.iter().sum();
        let draws = deck.iter().map(|&count| count as f64 / total as f64).collect();
        let mut solved = Self { payout, draws, values: super::sweep::zeroed(states)? };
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
                        _ => payout.best(card, wins, ahead),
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
    pub fn situations(&self, left: usize) -> Vec<Situation> {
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
        super::dot(self.row(self.payout.rules.hands(), 0), &self.draws)
    }

    /// Follows a policy forward. `visit` gets each situation, the pot that reaches it on average (the
    /// chance, on a ladder), the policy's chances there, and what lies ahead under the solved play.
    pub fn follow(&self, policy: &dyn Policy, mut visit: impl FnMut(&Situation, f64, &[f64], &Ahead)) -> Result<()> {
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
                    visit(situation, reach[state], row, &ahead);
                    // The last action cashes out, and nothing flows on from it.
                    for (action, chance) in row[..actions - 1].iter().enumerate() {
                        for relation in Relation::ALL.map(|relation| relation as usize) {
                            let flow = reach[state] * chance;
                            match rules.outcomes(action)[relation] {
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
fn around_each(terms: &[f64]) -> impl Iterator<Item = [f64; 3]> {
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
