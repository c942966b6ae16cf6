//! What a linear learner has learned, as a formula for each card and action.

use serde::Serialize;

use crate::game::{Mode, Situation};
use crate::learn::{Agent, Model};
use crate::messages::{Message, say};
use crate::policy::dot;

/// A factor on a share: `lower`, `equal` or `higher` of the undealt cards, or `wins` or `balance` of their most.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Term {
    pub factor: f64,
    /// `None` for a constant.
    #[cfg_attr(feature = "typescript", tsify(type = r#""lower" | "equal" | "higher" | "wins" | "balance" | null"#))]
    pub share: Option<&'static str>,
}

/// An action's value on a card is the sum of its terms.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Formula {
    /// The card, and the skips that are left where those are limited.
    pub card: Message,
    pub action: String,
    /// The action's place among the game's actions, so that a front end can name it in its own language.
    pub action_number: usize,
    pub learned: Vec<Term>,
    /// The expected profit of the hand. `None` in a streak, and where γ adds later hands to Q.
    pub exact: Option<Vec<Term>>,
}

/// The formula of each card and action. The list is empty for an agent that is not linear.
pub fn formulas(agent: &Agent) -> Vec<Formula> {
    let (Model::Linear(linear), rules) = (&agent.model, agent.rules()) else { return Vec::new() };
    let extra = agent.view.parts().into_iter().map(|(name, _)| name).find(|name| ["wins", "balance"].contains(name));
    let has_exact = rules.mode() == Mode::Flat && agent.learning.gamma == 0.0 && !rules.has_moving_odds();
    let formula = |(card, skips, action): (usize, usize, usize)| {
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
        let factors = linear.factors(rules, card, skips, action);
        let mut learned = terms(&factors);
        learned.extend(extra.map(|name| Term { factor: factors[3], share: Some(name) }));
        let exact = has_exact.then(|| terms(rules.profits(card, action)));
        let left = rules.max_skips().map(|_| say!("situation-skips", skips));
        let place = Message::list([Message::verbatim(rules.card_name(card))].into_iter().chain(left));
        Formula { card: place, action: rules.action_name(action), action_number: action, learned, exact }
    };
    let choices = |(card, skips)| {
        let with_a_win =
            Situation::opening(rules, card).with_skips(rules, skips).after_wins(rules, rules.most_wins().min(1));
        with_a_win.allowed.iter().map(move |action| (card, skips, action))
    };
    let rows = (0..rules.levels()).flat_map(|card| (0..rules.skip_counts()).map(move |skips| (card, skips)));
    rows.flat_map(choices).map(formula).collect()
}
