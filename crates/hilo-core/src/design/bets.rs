//! Each single bet off a fresh shoe.

use serde::Serialize;

use crate::game::{Call, Outcome, Rules, Situation};
use crate::messages::{Message, say};

/// Profits this close to zero, per stake, are rounding. It allows for odds that were written with 12 digits, and for
/// their errors adding up over a long streak.
pub(super) const ROUNDING: f64 = 1e-9;

/// An RTP, or 1 if it differs from that only by rounding.
pub(super) fn without_noise(rtp: f64) -> f64 {
    if (rtp - 1.0).abs() <= ROUNDING { 1.0 } else { rtp }
}

/// One call on one card, off a fresh shoe.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bet {
    pub card: String,
    pub action: Call,
    /// `None`, like the RTP, where a ladder pays in place of the odds.
    pub odds: Option<f64>,
    pub win_chance: f64,
    pub push_chance: f64,
    pub rtp: Option<f64>,
    #[serde(skip)]
    pub(super) level: usize,
}

impl Bet {
    /// Whether it returns more than it costs.
    pub fn has_edge(&self) -> bool {
        self.rtp.is_some_and(|rtp| rtp > 1.0 + ROUNDING)
    }
}

pub(super) fn bets(rules: &Rules) -> Vec<Bet> {
    let at_smallest_stake = |&action: &usize| rules.actions()[action].stake == rules.stakes()[0];
    let bet = |level: usize, action: usize| {
        let opening = Situation::opening(rules, level);
        let [win_chance, push_chance] =
            [Outcome::Win, Outcome::Push].map(|outcome| opening.chance_of(outcome, rules, action));
        let odds = rules.ladder().is_none().then(|| rules.odds(level, action));
        let rtp = odds.map(|odds| win_chance * odds + push_chance);
        Bet {
            card: rules.card_name(level),
            action: rules.actions()[action].call,
            odds,
            win_chance,
            push_chance,
            rtp,
            level,
        }
    };
    let on_card =
        |level| rules.allowed(level, 0).iter().filter(at_smallest_stake).map(move |action| bet(level, action));
    (0..rules.levels()).flat_map(on_card).collect()
}

/// The note for a result that ignores the bankroll, if the game has one.
pub(super) fn bankroll_note(rules: &Rules) -> Option<Message> {
    rules.bankroll().map(|_| say!("note-bankroll-ignored"))
}
