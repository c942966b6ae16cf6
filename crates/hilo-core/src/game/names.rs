//! What a game's cards and actions are called.

use super::action::Action;
use super::card::{Ace, rank_name, suit_letters};
use super::rules::Rules;
use crate::error::{Result, bad_input};
use crate::messages::Message;
use crate::words::quoted;

impl Rules {
    /// An action as people read it, with its stake if there are several.
    pub fn action_label(&self, action: usize) -> Message {
        self.actions()[action].call.label_with(self.chosen_stake(action))
    }

    /// An action's stake, if it is a bet and there are several stakes to choose from.
    pub(crate) fn chosen_stake(&self, action: usize) -> Option<f64> {
        let Action { call, stake } = self.actions()[action];
        (call.is_bet() && self.stakes().len() > 1).then_some(stake)
    }

    /// An action's English name for programs: `High`, or `High for 5` where there are several stakes.
    pub fn action_title(&self, action: usize) -> String {
        self.actions()[action].call.title().to_owned() + &self.for_stake(action)
    }

    /// An action in data: `high`, `cash_out`, or `high for 5` where there are several stakes.
    pub fn action_name(&self, action: usize) -> String {
        self.actions()[action].call.name().to_owned() + &self.for_stake(action)
    }

    fn for_stake(&self, action: usize) -> String {
        self.chosen_stake(action).map_or(String::new(), |stake| format!(" for {stake}"))
    }

    pub(crate) fn rank_of(&self, card: usize) -> usize {
        card / (self.levels() / self.spec().rank_count())
    }

    /// The names of the ranks, lowest first.
    pub fn rank_names(&self) -> Vec<String> {
        (0..self.spec().rank_count()).map(|rank| self.rank_name(rank)).collect()
    }

    fn rank_name(&self, rank: usize) -> String {
        let spec = self.spec();
        spec.rank_names.as_ref().map_or_else(
            || rank_name(rank, spec.rank_count(), spec.ace.unwrap_or(Ace::Low)),
            |names| names[rank].clone(),
        )
    }

    /// `A`, `10`, or with `suit_order` `7h`.
    pub fn card_name(&self, card: usize) -> String {
        let suit = self.spec().suit_order.as_ref().map_or("", |order| &order[card % 4..=card % 4]);
        self.rank_name(self.rank_of(card)) + suit
    }

    /// The card with this name. `Queen`, `q` and `12` are one card, and so is `Qh` where suits do not rank.
    pub fn card_named(&self, name: &str) -> Result<usize> {
        self.card_and_suit(name).map(|(card, _)| card)
    }

    /// [`Self::card_named`], with the letter of the suit if the name has one that the card's number does not hold.
    pub(super) fn card_and_suit(&self, name: &str) -> Result<(usize, Option<char>)> {
        self.find_card(name.trim()).or_else(|| self.find_card(&crate::words::narrow(name))).ok_or_else(|| {
            let (lowest, highest) = (self.card_name(0), self.card_name(self.levels() - 1));
            bad_input!("unknown-card", text = quoted(name), lowest, highest)
        })
    }

    fn find_card(&self, name: &str) -> Option<(usize, Option<char>)> {
        let rank = |name: &str| self.spec().rank_named(name);
        let name = suit_letters(name);
        let (start, suit) = name.char_indices().last()?;
        let Some(order) = &self.spec().suit_order else {
            let suited = || rank(&name[..start]).filter(|_| "cdhs".contains(suit)).map(|card| (card, Some(suit)));
            // A final s is a plural in "kings", and the spades in "Ks".
            let is_plural = name.len() > 3 && rank(&name).is_some();
            return suited().filter(|_| !is_plural).or_else(|| Some((rank(&name)?, None)));
        };
        Some((rank(&name[..start])? * 4 + order.find(suit)?, None))
    }
}
