//! What each allowed action offers a player who is about to choose.

use serde::Serialize;

use super::action::{Action, Call, Outcome};
use super::episode::Episode;

/// What is written beside an action.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "amount", rename_all = "snake_case")]
pub enum Terms {
    /// A bet at these decimal odds.
    Odds(f64),
    /// A bet on a ladder, whose win brings the pot to this much money.
    Rung(f64),
    /// A cash-out, which pays this much money.
    Take(f64),
    /// A skip, and how many are left if they are limited.
    Skip(Option<usize>),
}

/// An action that is allowed now.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer {
    /// The action's number.
    pub action: usize,
    pub call: Call,
    /// Zero for a skip or a cash-out.
    pub stake: f64,
    pub terms: Terms,
    /// Where odds multiply a pot: the money in it after a win, and whether that is its cap.
    pub pot_after_win: Option<(f64, bool)>,
}

impl Offer {
    /// In the order of the actions' numbers. There are none once the episode is over.
    pub fn all(episode: &Episode) -> Vec<Self> {
        let (rules, situation) = (episode.rules(), episode.situation());
        let offer = |action: usize| {
            let Action { call, stake } = rules.actions()[action];
            let terms = match call {
                Call::CashOut => Terms::Take(episode.pot().unwrap_or(0.0)),
                Call::Skip => Terms::Skip(rules.max_skips().map(|_| situation.skips)),
                _ if rules.ladder().is_none() => Terms::Odds(situation.odds(rules, action)),
                _ => Terms::Rung(situation.transition(rules, action, Outcome::Win).next.pot * stake),
            };
            let pot_after_win = (call.is_bet() && rules.odds_multiply_pot()).then(|| {
                let pot = situation.transition(rules, action, Outcome::Win).next.pot;
                (pot * stake, rules.cap() == Some(pot))
            });
            Self { action, call, stake, terms, pot_after_win }
        };
        situation.allowed.iter().filter(|_| !episode.is_done()).map(offer).collect()
    }
}
