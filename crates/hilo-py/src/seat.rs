//! One environment's place at the table: an episode, and where it stands in its seed's run of them.

use hilo_core::internal::words::{figure, odds, signed};
use hilo_core::internal::{Bookmark, Offer, Terms};
use hilo_core::{Episode, Message, Situation, say};
use serde::{Deserialize, Serialize};

use crate::observer::Observer;

#[derive(Clone)]
pub struct Seat {
    pub episode: Episode,
    /// The seed and the number of this episode, and of the next.
    deals: [(u64, u64); 2],
    /// Calls made in this episode. Only a vector environment counts them.
    pub steps: u64,
    /// The names of the cards that this episode deals first.
    script: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedSeat([(u64, u64); 2], u64, Bookmark, Vec<String>);

/// The card before, the shown one, how the game stands, and the calls on offer.
pub type Scene = (Option<String>, String, Message, Vec<Message>);

impl Seat {
    pub fn new(observer: &Observer) -> Self {
        Self { episode: Episode::new(observer.view.rules(), 0), deals: [(0, 0); 2], steps: 0, script: Vec::new() }
    }

    /// The next episode is this seed's first.
    pub fn seed_next(&mut self, seed: u64) {
        self.deals[1] = (seed, 0);
    }

    /// Starts the seed's first episode, or without a seed the next one.
    #[inline(never)]
    pub fn reset(&mut self, seed: Option<u64>) {
        let (seed, number) = seed.map_or(self.deals[1], |seed| (seed, 0));
        (self.deals, self.steps) = ([(seed, number), (seed, number.wrapping_add(1))], 0);
        self.episode.restart(seed, number);
        self.script.clear();
    }

    pub fn deal_first(&mut self, cards: &[String]) -> hilo_core::Result<()> {
        self.episode.deal_first(cards).map(|()| self.script = cards.into())
    }

    pub fn saved(&self) -> SavedSeat {
        SavedSeat(self.deals, self.steps, Bookmark::of(&self.episode), self.script.clone())
    }

    pub fn restore(&mut self, SavedSeat(deals, steps, bookmark, script): SavedSeat) {
        self.episode.restart(deals[0].0, deals[0].1);
        // The script was checked when it was given.
        let _ = self.deal_first(&script);
        bookmark.restore(&mut self.episode);
        (self.deals, self.steps) = (deals, steps);
    }

    #[inline(always)]
    pub fn situation(&self, observer: &Observer) -> Situation {
        self.episode.observed(observer.view.observe())
    }

    /// The pot or the balance, and its key in `info`.
    pub fn money(&self) -> Option<(&'static str, f64)> {
        self.episode.pot().map(|pot| ("pot", pot)).or(self.episode.balance().map(|balance| ("balance", balance)))
    }

    pub fn scene(&self) -> Scene {
        let (episode, rules, situation) = (&self.episode, self.episode.rules(), self.episode.situation());
        let money = match (episode.pot(), episode.balance()) {
            (Some(pot), _) => say!("python-scene-pot", amount = figure(pot)),
            (_, Some(balance)) => say!("python-scene-balance", amount = figure(balance)),
            _ => say!("python-scene-profit", amount = signed(episode.profit())),
        };
        let offer = |Offer { action, terms, .. }| {
            let pays = if let Terms::Odds(pays) = terms { Some(odds(pays)) } else { None };
            say!("python-scene-offer", number = action, action = rules.action_label(action), odds = pays)
        };
        let progress = match rules.most_wins() {
            0 => say!("python-scene-hands", hands = episode.hands(), all = rules.hands()),
            most => say!("play-wins", wins = situation.wins, most),
        };
        let offers =
            Offer::all(episode).into_iter().map(offer).chain(episode.is_done().then(|| say!("python-scene-over")));
        let previous = episode.previous_card().map(|card| rules.card_name(card));
        (previous, rules.card_name(situation.card), Message::list([progress, money]), offers.collect())
    }

    pub fn text(&self) -> String {
        let (_, card, status, offers) = self.scene();
        format!("[{card:>2}] {}", crate::voice::said(say!("within", place = status, cause = Message::list(offers))))
    }
}
