//! Solves a streak whose pot is capped: it lists every node that play can reach, then works back through them.

use super::forward::{ForwardPass, Frontier, Then, blank, branches, cards_giving, first_frontier, following};
use super::payout::DecisionPoint;
use crate::control::Control;
use crate::error::Result;
use crate::exact::state_value::Criterion;
use crate::game::{Position, Rules};
use crate::policy::Random;
use crate::threads;

/// The number of nodes that a thread values at a time.
const CHUNK: usize = 1024;

pub(super) struct Capped {
    /// The expected payout of each node and card, in stakes. The first entry is for the last hand.
    frontiers: Vec<Frontier>,
}

impl Capped {
    /// Solves the streak from a position, or else from a fresh shuffle.
    pub fn solve(rules: &Rules, from: Option<&Position>, criterion: Criterion, control: &Control) -> Result<Self> {
        let hands = from.map_or(rules.hands(), |from| from.hands_left);
        let (anything, mut reached) = (following(&Random), vec![first_frontier(rules, from)]);
        let mut pass = ForwardPass::new(rules, criterion, &anything, control);
        for played in 1..hands {
            let last = &reached[played - 1];
            // The last frontier is the largest by far, and leads to no other.
            let goes_on = !last.keys().all(|node| node.is_final(rules));
            reached.push(if goes_on { pass.step(last, hands + 1 - played)? } else { Frontier::default() });
            pass.check_growth([&reached[played - 1], &reached[played]], hands - played)?;
        }
        let mut solved = Self { frontiers: Vec::new() };
        for (mut frontier, hands_left) in reached.into_iter().rev().zip(1..) {
            threads::fill_chunks(&mut frontier.iter_mut().collect::<Vec<_>>(), CHUNK, |_, nodes| {
                let position = &mut blank(rules);
                for (node, values) in nodes {
                    for (card, value) in values.iter_mut().enumerate().filter(|(_, reach)| **reach > 0.0) {
                        node.show(card, hands_left, position);
                        *value = solved.value_for(criterion, position);
                    }
                }
                control.check("solving", hands_left as u64, hands as u64)
            })?;
            solved.frontiers.push(frontier);
        }
        Ok(solved)
    }

    fn value_for(&self, criterion: Criterion, position: &Position) -> f64 {
        let values = DecisionPoint::at(position)
            .choices(&position.rules, criterion)
            .iter()
            .map(|action| self.value(position, action));
        values.reduce(if criterion.is_worst { f64::min } else { f64::max }).or(criterion.unplayed).unwrap_or(0.0)
    }

    /// What is paid in the end after an action, in stakes.
    pub fn value(&self, position: &Position, action: usize) -> f64 {
        let value = |(outcome, chance, then)| match then {
            Then::Paid(pot) => chance * pot,
            // Only a node whose chance is too small for a float is missing.
            Then::Goes(node) => self.frontiers[position.hands_left - 2].get(&node).map_or(0.0, |values| {
                cards_giving(position, action, outcome).map(|(card, chance)| chance * values[card]).sum()
            }),
        };
        branches(position, action).map(value).sum()
    }

    /// The value before an episode's first card is shown.
    pub fn opening_value(&self) -> f64 {
        self.frontiers.last().into_iter().flat_map(Frontier::values).map(|values| crate::stats::mean(values)).sum()
    }
}
