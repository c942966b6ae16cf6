//! What a user can say about a game that someone else deals.

use crate::error::{Result, require};
use crate::game::{Action, Call, Episode, Mode, reaches};
use crate::messages::{Message, Separator};
use crate::words::{narrow, odds};

#[derive(Debug, Clone, Copy)]
pub enum Entry<'a> {
    /// The name of the card that was turned, after the player did as advised.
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

/// The call and the stake that are meant, if the player can have made them. In flat play any amount can be bet, and any
/// hand sat out, since this records what happened. The stake may be left out where it changes nothing.
pub(super) fn action_meant(episode: &Episode, call: Call, stake: Option<f64>) -> Result<Action> {
    let (rules, allowed) = (episode.rules(), episode.situation().allowed);
    let (is_flat, least) = (rules.mode() == Mode::Flat, rules.stakes()[0]);
    let is_offered = allowed.iter().any(|action| rules.actions()[action].call == call);
    require!(is_offered || is_flat && call == Call::Skip, "play-not-allowed", call = call.label());
    let Some(stake) = stake else {
        require!(
            rules.stakes().len() == 1 || !call.is_bet() || rules.bankroll().is_none(),
            "follow-needs-stake",
            stakes = Message::joined(rules.stakes(), Separator::Or),
            example = written(call, least)
        );
        return Ok(Action { call, stake: if call.is_bet() { least } else { 0.0 } });
    };
    require!(call.is_bet(), "follow-has-no-stake", call = call.label());
    require!(is_flat || stake == least, "follow-pot-rides", example = call.name());
    require!(stake > 0.0 && stake.is_finite(), "follow-stake-is-no-amount", stake);
    if let Some(balance) = episode.balance() {
        require!(reaches(balance, stake), "follow-stake-above-balance", stake, balance = odds(balance));
    }
    Ok(Action { call, stake })
}
