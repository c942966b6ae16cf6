//! A game in progress, as the page draws it.

use hilo_core::internal::{LastHand, Match, Offer};
use hilo_core::study::Review;
use hilo_core::{Agent, Episode, Policy};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::control;
use crate::reply::{Checked, Reply, Said, reply};
use crate::setup::Typed;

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
    is_bust: bool,
    has_reached_goal: bool,
    last_hand: Option<LastHand>,
    review: Option<Review>,
    luck: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    action: usize,
    exact: bool,
    /// The expected profit of each action.
    expected: Vec<f64>,
    reason: Said,
    /// With a bankroll, how much to bet.
    kelly: Option<Said>,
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
            exact: advice.exact,
            expected: (0..game.rules().actions().len()).filter_map(|action| advice.expected(action)).collect(),
            reason: Said::of(&advice.claims),
            kelly: advice.kelly.as_ref().map(|kelly| Said::of(&kelly.claims)),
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
            is_bust: episode.is_bust(),
            has_reached_goal: episode.has_reached_goal(),
            last_hand: game.last_hand(),
            review: game.review().cloned(),
            luck: game.review().map(|review| review.luck(episode.profit())),
        })
    }
}
