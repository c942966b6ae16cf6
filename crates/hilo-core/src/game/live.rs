//! Odds that follow the cards that are left.

use super::action::Outcome;
use crate::words::named_enum;

named_enum! {
    /// Which wins of a streak carry the house edge of live odds.
    Edge {
        Each = "each",
        /// Only the first. Later wins pay fair odds.
        Once = "once",
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct LiveOdds {
    /// What a bet returns before rounding.
    pub rtp: f64,
    /// 0 for no rounding.
    pub step: f64,
}

impl LiveOdds {
    pub const DEFAULT_STEP: f64 = 0.01;

    /// The odds of a call with these outcomes on the lower, equal and higher cards left. Zero if it is not offered.
    pub fn of(self, outcomes: &[Outcome; 3], counts: [usize; 3]) -> f64 {
        self.paying(cards(outcomes, counts, Outcome::Win), cards(outcomes, counts, Outcome::Push), counts.iter().sum())
    }

    /// Whether a call is offered. Without a push its odds cannot round to zero, so it only needs a card that wins.
    pub fn offers(self, outcomes: &[Outcome; 3], counts: [usize; 3]) -> bool {
        if outcomes[1] == Outcome::Push {
            self.of(outcomes, counts) > 0.0
        } else {
            cards(outcomes, counts, Outcome::Win) > 0
        }
    }

    /// The odds when `wins` of the `cards` that are left win, and `pushes` of them push.
    pub fn paying(self, wins: usize, pushes: usize, cards: usize) -> f64 {
        let odds = (self.rtp * cards as f64 - pushes as f64) / wins as f64;
        match () {
            () if wins == 0 || odds < 1e-9 => 0.0,
            () if self.step == 0.0 => odds,
            () => rounded_down(odds, self.step),
        }
    }
}

fn cards(outcomes: &[Outcome; 3], counts: [usize; 3], wanted: Outcome) -> usize {
    (0..3).map(|next| counts[next] * usize::from(outcomes[next] == wanted)).sum()
}

/// Down to a multiple of `step`. A product that is a hair short of one counts as reaching it.
pub(crate) fn rounded_down(amount: f64, step: f64) -> f64 {
    let per_unit = step.recip();
    (amount * per_unit * (1.0 + 1e-13)).floor() / per_unit
}
