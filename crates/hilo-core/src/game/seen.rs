//! The cards since a shuffle, as someone names them.

use super::rules::Rules;
use super::spec::Decks;
use crate::error::{Result, require};

/// Each card that was shown, with the letter of its suit if that was named. The shoe holds all of them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Seen(Vec<(usize, Option<char>)>);

impl Seen {
    pub fn of(rules: &Rules, names: &[impl AsRef<str>]) -> Result<Self> {
        let mut seen = Self::default();
        names.iter().try_for_each(|name| seen.add(rules, name.as_ref()).map(drop)).map(|()| seen)
    }

    /// Adds the card with this name and gives its number, unless the shoe has no such card left.
    pub fn add(&mut self, rules: &Rules, name: &str) -> Result<usize> {
        let (card, suit) = rules.card_and_suit(name)?;
        if let Decks::Finite(decks) = rules.spec().decks {
            let (of_rank, copies) = (self.cards().filter(|&other| other == card).count(), rules.copies());
            require!(of_rank < copies, "card-used-up", card = rules.card_name(card), copies);
            if let Some(letter) = suit {
                let of_suit = self.0.iter().filter(|&&other| other == (card, suit)).count();
                let copies = decks * rules.spec().suits.div_ceil(4);
                require!(of_suit < copies, "card-used-up", card = format!("{}{letter}", rules.card_name(card)), copies);
            }
        }
        self.0.push((card, suit));
        Ok(card)
    }

    pub fn cards(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&(card, _)| card)
    }

    /// How many of each card are undealt; a whole deck's if the shoe is infinite.
    pub fn undealt(&self, rules: &Rules) -> Vec<usize> {
        let mut undealt = vec![rules.copies(); rules.levels()];
        self.cards().filter(|_| !rules.is_infinite()).for_each(|card| undealt[card] -= 1);
        undealt
    }

    /// What is left after all cards but the last go back.
    pub fn last_alone(&self) -> Self {
        Self(self.0.last().copied().into_iter().collect())
    }
}
