//! What the best player with one observation gets back.

use serde::Serialize;

use super::bets::{ROUNDING, without_noise};
use crate::bounds::Bounds;
use crate::error::Result;
use crate::exact::{HandTotals, Solver, StreakSolver};
use crate::game::{Observe, Rules};

/// What a player gets who makes the best use of one observation.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct PlayerReturn {
    /// `None` if the player never bets or cannot be solved.
    pub rtp: Option<f64>,
    /// The share of bets that win.
    pub hit_rate: Option<f64>,
    /// The standard deviation of the profit of a hand picked at random.
    pub sd_per_hand: Option<f64>,
    pub per_episode: Option<f64>,
    /// What is proven of the RTP of a streak that cannot be solved.
    pub rtp_bounds: Option<Bounds>,
}

impl PlayerReturn {
    pub(super) fn from_hands(hands: &[HandTotals]) -> Self {
        let (total, count) = (hands.iter().fold(HandTotals::default(), HandTotals::plus), hands.len() as f64);
        Self {
            rtp: total.rtp().map(without_noise),
            rtp_bounds: None,
            hit_rate: (total.bets > 0.0).then(|| total.wins / total.bets),
            sd_per_hand: Some((total.squares / count - (total.profit / count).powi(2)).max(0.0).sqrt()),
            per_episode: Some(total.profit),
        }
    }

    /// In a streak only the counter's return is known, and that is perfect play's.
    pub(super) fn of(solver: &Solver, observe: Observe) -> Result<Self> {
        if let Some(flat) = solver.flat() {
            return Ok(Self::from_hands(&flat.hand_by_hand(observe)?));
        }
        let rtp = solver.streak().filter(|_| observe == Observe::Counts).map(StreakSolver::best_rtp).transpose()?;
        Ok(rtp.map_or_else(Self::default, |rtp| Self::of_streak(solver.rules, rtp)))
    }

    pub(super) fn of_streak(rules: &Rules, rtp: f64) -> Self {
        let rtp = without_noise(rtp);
        Self { rtp: Some(rtp), per_episode: Some((rtp - 1.0) * rules.stakes()[0]), ..Self::default() }
    }

    pub(super) fn has_edge(&self) -> bool {
        self.rtp.is_some_and(|rtp| rtp > 1.0 + ROUNDING)
    }
}
