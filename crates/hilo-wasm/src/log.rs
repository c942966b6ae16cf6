//! The Advisor's log of what the user did, played through with the meanings of `--follow`.

use hilo_core::internal::{Aim, Entry, Match, Start, parse_number, setting};
use hilo_core::{Call, Message, Result, Rules, bad_input, say};
use serde::Deserialize;
use tsify::Tsify;

use crate::limits::{QUICK_MB, control};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Tap {
    /// Unless the user said what they did, it came after the advice for `aim`. That is `advised`, if it is known.
    Card {
        card: usize,
        aim: Aim,
        advised: Option<usize>,
    },
    /// What the user did before the next card.
    Did {
        action: usize,
    },
    CashOut,
    Reshuffle,
    New,
    /// A game that is joined in its middle. The pot and the cards that are gone are as they were typed.
    Join {
        wins: usize,
        skips: Option<usize>,
        pot: String,
        seen: String,
    },
}

pub struct Played {
    /// It has no advice yet.
    pub game: Match,
    /// For each tap, the advised action that it was taken to follow.
    pub advised: Vec<Option<usize>>,
    /// The numbers of the taps that could not have happened, and so change nothing.
    pub refused: Vec<usize>,
    /// What the last tap was taken to mean, or why it was refused.
    pub recorded: Option<Message>,
}

pub fn play(rules: &Rules, log: &[Tap]) -> Played {
    let fresh = || Match::typed_for(rules, Aim::all_in(rules));
    let mut played = Played { game: fresh(), advised: vec![None; log.len()], refused: Vec::new(), recorded: None };
    let mut said = None;
    for (number, tap) in log.iter().enumerate() {
        let game = &mut played.game;
        let recorded = match *tap {
            Tap::Did { action } => {
                said = Some(action);
                continue;
            }
            Tap::Card { card, aim, advised } if said.is_none() && game.is_open() => {
                advised.map_or_else(|| advice(game, aim), Ok).and_then(|action| {
                    played.advised[number] = Some(action);
                    turn(game, Some(action), card)
                })
            }
            Tap::Card { card, .. } => turn(game, said, card),
            Tap::CashOut => game.record(&[Entry::Did(Call::CashOut, None)], &control()),
            Tap::Reshuffle => game.record(&[Entry::Reshuffle], &control()),
            Tap::New => {
                *game = fresh();
                Ok(Vec::new())
            }
            Tap::Join { wins, skips, ref pot, ref seen } => {
                start(wins, skips, pot, seen).and_then(|start| fresh().joining(start)).map(|joined| {
                    *game = joined;
                    Vec::new()
                })
            }
        };
        // A call that was made stands through a shuffle.
        said = said.filter(|_| matches!(tap, Tap::Reshuffle));
        played.refused.extend(recorded.is_err().then_some(number));
        let sentences = recorded.unwrap_or_else(|error| vec![say!("lab-not-counted", cause = error.message())]);
        played.recorded = (!sentences.is_empty()).then(|| Message::sentences(sentences));
    }
    played
}

/// The advised action. A quick answer serves, unless its bounds do not decide.
fn advice(game: &Match, aim: Aim) -> Result<usize> {
    let within = |memory_mb: u64| {
        let mut game = game.aiming_at(vec![aim]);
        game.enter(&[], None, &control().with_memory_mb(memory_mb)).map(|_| game)
    };
    let quick = within(QUICK_MB)?;
    let advised = if quick.undecided().is_empty() { quick } else { within(Match::MEMORY_MB)? };
    advised.best_action().ok_or_else(|| bad_input!("no-call-here"))
}

fn turn(game: &mut Match, action: Option<usize>, card: usize) -> Result<Vec<Message>> {
    let (name, action) = (game.rules().card_name(card), action.and_then(|action| game.rules().actions().get(action)));
    let did = action.map(|action| Entry::Did(action.call, action.call.is_bet().then_some(action.stake)));
    game.record(&did.into_iter().chain([Entry::Card(&name)]).collect::<Vec<_>>(), &control())
}

fn start(wins: usize, skips: Option<usize>, pot: &str, seen: &str) -> Result<Start> {
    let pot = (!pot.is_empty()).then(|| parse_number(pot).map_err(|error| error.within(setting("pot")))).transpose()?;
    let seen = seen.split([',', '、', ' ']).filter(|name| !name.is_empty()).map(String::from).collect();
    Ok(Start { seen, wins, skips, pot })
}
