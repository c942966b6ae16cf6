//! How many cards are dealt when the rules do not say.

use statrs::distribution::{DiscreteCDF, NegativeBinomial};

use super::action::Ties;
use super::paytable::Odds;
use super::spec::{Decks, MAX_CARDS, RuleSpec};

/// A chance that is lost in the rounding of any figure.
const NEGLIGIBLE: f64 = 1e-15;

impl RuleSpec {
    /// The whole shoe. An infinite one deals one deck, or more if a streak needs more to reach its last win.
    pub(super) fn default_deal(&self) -> usize {
        let needed = self
            .streak_limit()
            .filter(|_| self.decks == Decks::Infinite)
            .map_or(0, |wins| 1 + wins + self.max_skips.unwrap_or(0) + self.most_idle_hands(wins));
        self.card_count().max(needed)
    }

    /// The pushes and the cards without a call that must be allowed for, on the way to this number of wins.
    fn most_idle_hands(&self, wins: usize) -> usize {
        let (Odds { high, low, same }, ranks) = (self.odds(), self.rank_count());
        let offers_nothing = |&rank: &usize| high[rank] + low[rank] + same.get(rank).unwrap_or(&0.0) == 0.0;
        let per_rank = if self.suit_order.is_some() { 4.0 } else { 1.0 };
        let ties = if self.ties == Ties::Push { 1.0 / per_rank } else { 0.0 };
        // Where only one rank has a call the sum reaches 1, though that rank's ties cannot come on every hand.
        let idle = ((0..ranks).filter(offers_nothing).count() as f64 + ties).min(ranks as f64 - 0.5) / ranks as f64;
        NegativeBinomial::new(wins as f64, 1.0 - idle)
            .ok()
            .filter(|_| idle > 0.0)
            .map_or(0, |hands| (0..MAX_CARDS).find(|&most| hands.sf(most as u64) < NEGLIGIBLE).unwrap_or(MAX_CARDS))
    }
}
