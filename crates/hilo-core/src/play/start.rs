//! Joining a game in its middle.

use crate::error::Result;
use crate::game::{Position, Rules};

/// Where the user joins a game, apart from the card that is showing.
#[derive(Debug, Clone, Default)]
pub struct Start {
    /// The cards that are gone. No call is played on them.
    pub seen: Vec<String>,
    pub wins: usize,
    /// The skips that are left, or else all of them.
    pub skips: Option<usize>,
    pub pot: Option<f64>,
}

impl Start {
    pub fn position(&self, rules: &Rules, card: &str) -> Result<Position> {
        Position::after(rules, &self.seen, card, self.wins)?.holding(self.skips, self.pot)
    }
}
