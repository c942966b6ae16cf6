//! What a user can say about a game that someone else deals.

use crate::error::{Result, bad_input, require};
use crate::game::{ActionSet, Call, Rules};
use crate::messages::{Link, Message};
use crate::words::narrow;

#[derive(Debug, Clone, Copy)]
pub enum Entry<'a> {
    /// The name of the card that was turned.
    Card(&'a str),
    /// What the player did, and at what stake. Unless it is a cash-out, the card that came must follow.
    Did(Call, Option<f64>),
    /// A new deal, and in a streak a new game.
    Shuffle,
    /// All cards but the one that is showing go back, and the game goes on.
    Reshuffle,
    Undo,
}

impl<'a> Entry<'a> {
    /// Reads a word in lower case. `k` stays a king and `s` a shuffle, so Skip and Same are written out.
    pub fn read(word: &'a str) -> Self {
        let plain = narrow(word);
        let (name, stake) = plain.split_at(plain.find(|letter: char| letter.is_ascii_digit()).unwrap_or(plain.len()));
        let call = match name {
            "h" | "high" | "ハイ" => Call::High,
            "l" | "low" | "ロー" => Call::Low,
            "same" | "セイム" => Call::Same,
            "skip" | "swap" | "スキップ" => Call::Skip,
            "cash" | "cash_out" | "キャッシュアウト" => Call::CashOut,
            "u" | "undo" if stake.is_empty() => return Self::Undo,
            "s" | "shuffle" | "new" if stake.is_empty() => return Self::Shuffle,
            "reshuffle" if stake.is_empty() => return Self::Reshuffle,
            _ => return Self::Card(word),
        };
        match stake.parse() {
            Ok(stake) => Self::Did(call, Some(stake)),
            Err(_) if stake.is_empty() => Self::Did(call, None),
            Err(_) => Self::Card(word),
        }
    }
}

/// A bet as it can be typed, such as `low5`.
pub(super) fn written(call: Call, stake: impl std::fmt::Display) -> String {
    format!("{call}{stake}")
}

/// The number of the action that is meant. The stake may be left out where it changes nothing.
pub(super) fn action_meant(rules: &Rules, allowed: ActionSet, call: Call, stake: Option<f64>) -> Result<usize> {
    let fitting: Vec<usize> = allowed.iter().filter(|&action| rules.actions()[action].call == call).collect();
    require!(!fitting.is_empty(), "play-not-allowed", call = call.label());
    let stakes = Message::joined(fitting.iter().map(|&action| rules.actions()[action].stake), Link::Or);
    let Some(stake) = stake else {
        require!(
            rules.stakes().len() == 1 || !call.is_bet() || rules.bankroll().is_none(),
            "follow-needs-stake",
            stakes,
            example = written(call, rules.stakes()[0])
        );
        return Ok(fitting[0]);
    };
    require!(call.is_bet(), "follow-has-no-stake", call = call.label());
    let found = fitting.into_iter().find(|&action| rules.actions()[action].stake == stake);
    found.ok_or_else(|| bad_input!("play-wrong-stake", stake, stakes))
}
