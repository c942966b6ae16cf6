//! A game in progress, as the page draws it.

use hilo_core::internal::{LastHand, Match, Offer, ReviewLine};
use hilo_core::study::verdict;
use hilo_core::{Agent, Episode, Message, Policy};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::control;
use crate::reply::{Checked, Reply, reply};
use crate::typed::Typed;

#[derive(Serialize, Tsify)]
pub struct Scene {
    card: usize,
    hands: usize,
    most_hands: usize,
    wins: usize,
    undealt: Vec<usize>,
    offers: Vec<Offer>,
    hint: Option<Hint>,
    you: Money,
    rival: Option<Money>,
    rivals_action: Option<usize>,
    ending: Message,
    last_hand: Option<LastHand>,
    last_hand_in_words: Option<Message>,
    review: Vec<ReviewLine>,
    /// The decimals of the review, which the lines below it share.
    decimals: usize,
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    action: usize,
    is_decided: bool,
    /// What each action leads to on average, and what that figure means.
    averages: Vec<Message>,
    key: Message,
    reason: Message,
    /// With a bankroll, how much to bet.
    kelly: Option<Message>,
}

#[derive(Serialize, Tsify)]
pub struct Money {
    profit: f64,
    pot: Option<f64>,
    balance: Option<f64>,
    is_done: bool,
}

fn money(episode: &Episode) -> Money {
    Money { profit: episode.profit(), pot: episode.pot(), balance: episode.balance(), is_done: episode.is_done() }
}

/// A person's game, and the agent that plays the same cards.
#[wasm_bindgen]
pub struct Table(Match, Option<Agent>);

#[wasm_bindgen]
impl Table {
    pub fn new(settings: Ts<Typed>, agent: Option<Vec<u8>>, seed: u32) -> Checked<Self> {
        let (rules, agent) = (settings.to_rust()?.rules()?, agent.map(|file| Agent::read(&file)).transpose()?);
        Ok(Self(Match::dealt(&rules, seed.into(), agent.is_some(), &control())?, agent))
    }

    pub fn call(&mut self, action: usize) -> Checked<()> {
        let player = self.1.as_ref().map(|agent| agent.player_in(self.0.rules())).transpose()?;
        Ok(self.0.call(action, player.as_ref().map(|player| player as &dyn Policy), &control())?)
    }

    pub fn scene(&self) -> Reply<Scene> {
        let (game, episode, situation) = (&self.0, self.0.episode(), self.0.episode().situation());
        let hint = game.advice().map(|advice| Hint {
            action: advice.best_action,
            is_decided: advice.undecided.is_empty(),
            averages: (0..game.rules().actions().len()).filter_map(|action| game.average(action)).collect(),
            key: game.average_key(),
            reason: verdict(&advice.claims),
            kelly: advice.kelly.as_ref().map(|kelly| verdict(&kelly.claims)),
        });
        reply(Scene {
            card: situation.card,
            hands: episode.hands(),
            most_hands: game.rules().hands(),
            wins: situation.wins,
            undealt: episode.undealt(),
            offers: Offer::all(episode),
            hint,
            you: money(episode),
            rival: game.rival().map(|rival| money(&rival.episode)),
            rivals_action: game.rival().and_then(|rival| rival.same_hand_action),
            ending: game.ending(),
            last_hand: game.last_hand(),
            last_hand_in_words: game.last_hand().map(|hand| hand.label(game.rules())),
            review: game.review().map_or(Vec::new(), |review| review.lines(episode.profit())),
            decimals: game.review().map_or(2, |review| review.decimals(episode.profit())),
        })
    }
}
