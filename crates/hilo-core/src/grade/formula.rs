//! What a linear learner has learned, as a formula for each card and action.

use serde::Serialize;

use crate::game::{Mode, Situation};
use crate::learn::{Agent, Model};
use crate::policy::dot;

/// A factor on a share: `lower`, `equal` or `higher` of the undealt cards, or `wins` or `balance` of their most.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Term {
    pub factor: f64,
    /// `None` for a constant.
    pub share: Option<&'static str>,
}

/// An action's value on a card is the sum of its terms.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Formula {
    pub card: String,
    pub action: String,
    pub learned: Vec<Term>,
    /// The expected profit of the hand. `None` in a streak, and where γ adds later hands to Q.
    pub exact: Option<Vec<Term>>,
}

/// Empty for an agent that is not linear.
pub(super) fn formulas(agent: &Agent) -> Vec<Formula> {
    let (Model::Linear(linear), rules) = (&agent.model, agent.rules()) else { return Vec::new() };
    let extra = agent.view.parts().last().map(|&(name, _)| name).filter(|_| !rules.has_fixed_length());
    let has_exact = rules.mode() == Mode::Flat && agent.learning.gamma == 0.0;
    let formula = |(card, action): (usize, usize)| {
        let fresh = Situation::opening(rules, card).next_card();
        let terms = |factors: &[f64]| -> Vec<Term> {
            // Shares that never change, or are always 0, say nothing of their factors.
            if rules.is_infinite() {
                return vec![Term { factor: dot(factors, &fresh), share: None }];
            }
            let named = ["lower", "equal", "higher"].into_iter().zip(factors).zip(fresh);
            let possible = named.filter(|&(_, share)| share > 0.0);
            possible.map(|((name, &factor), _)| Term { factor, share: Some(name) }).collect()
        };
        let factors = linear.factors(rules, card, action);
        let mut learned = terms(&factors);
        learned.extend(extra.map(|name| Term { factor: factors[3], share: Some(name) }));
        let exact = has_exact.then(|| terms(rules.profits(card, action)));
        Formula { card: rules.card_name(card), action: rules.action_name(action), learned, exact }
    };
    let choices = |card| {
        let wins = [0, rules.most_wins().min(1)];
        (0..rules.actions().len())
            .filter(move |&action| wins.iter().any(|&wins| rules.allowed(card, wins).contains(action)))
            .map(move |action| (card, action))
    };
    (0..rules.levels()).flat_map(choices).map(formula).collect()
}
