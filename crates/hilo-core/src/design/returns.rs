//! What the best player with one observation gets back.

use serde::Serialize;

use super::bets::ROUNDING;
use crate::error::Result;
use crate::exact::{HandSums, Solver};
use crate::game::Observe;

/// What a player gets who makes the best use of one observation.
#[derive(Debug, Clone, Copy, Default, Serialize)]
#[non_exhaustive]
pub struct PlayerReturn {
    /// `None` if the player never bets or cannot be solved.
    pub rtp: Option<f64>,
    /// The share of bets that win.
    pub hit_rate: Option<f64>,
    /// The standard deviation of the profit of a hand picked at random.
    pub sd_per_hand: Option<f64>,
    pub per_episode: Option<f64>,
}

impl PlayerReturn {
    pub(super) fn from_hands(hands: &[HandSums]) -> Self {
        let (total, count) = (hands.iter().fold(HandSums::default(), HandSums::plus), hands.len() as f64);
        Self {
            rtp: total.rtp(),
            hit_rate: (total.bets > 0.0).then(|| total.wins / total.bets),
            sd_per_hand: Some((total.squares / count - (total.profit / count).powi(2)).max(0.0).sqrt()),
            per_episode: Some(total.profit),
        }
    }

    /// Where hands are not apart, as in a streak, only the counter is known, who plays perfectly.
    pub(super) fn of(solver: &Solver, observe: Observe) -> Result<Self> {
        if let Some(hands) = solver.hand_by_hand(observe)? {
            return Ok(Self::from_hands(&hands));
        }
        let rtp = (observe == Observe::Counts).then(|| solver.streak_return()).transpose()?;
        Ok(Self { rtp, per_episode: rtp.map(|rtp| (rtp - 1.0) * solver.rules.stakes()[0]), ..Self::default() })
    }

    pub(super) fn has_edge(&self) -> bool {
        self.rtp.is_some_and(|rtp| rtp > 1.0 + ROUNDING)
    }
}
