//! Advice on one card after another.

use super::entry::Entry;
use super::game::Match;
use crate::control::Control;
use crate::error::Result;
use crate::game::{Position, Rules};
use crate::grade::Advice;
use crate::policy::Policy;

/// A game that someone else deals, as far as it has come. In a streak the player is taken to follow the advice, or
/// to make the best bet if a card comes in spite of advice to cash out.
#[derive(Debug, Clone)]
pub struct Following(Match);

impl Following {
    /// Just after a shuffle.
    pub fn new(rules: &Rules) -> Self {
        Self(Match::typed(rules))
    }

    /// `None` before the first card of a deal.
    pub fn now(&self) -> Option<&(Position, Advice)> {
        self.0.advised()
    }

    /// After one more card. If that ends the deal or the streak, it is as after a shuffle.
    pub fn after(&self, card: &str, agent: Option<&dyn Policy>, control: &Control) -> Result<Self> {
        let mut game = self.0.clone();
        game.enter(&[Entry::Card(card)], agent, control).map(|()| Self(game.without_history()))
    }
}
