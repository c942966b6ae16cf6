//! What the best player with one observation gets back.

use serde::Serialize;

use super::bets::{ROUNDING, without_noise};
use crate::bounds::Bounds;
use crate::error::Result;
use crate::exact::{HandTotals, Solver};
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

    /// In a streak this is not known: there only perfect play has a return.
    pub(super) fn of(solver: &Solver, observe: Observe) -> Result<Self> {
        solver.flat().map_or(Ok(Self::default()), |flat| Ok(Self::from_hands(&flat.hand_by_hand(observe)?)))
    }

    pub(super) fn of_streak(rules: &Rules, proven: Bounds) -> Self {
        let rtp = proven.exact().map(without_noise);
        let per_episode = rtp.map(|rtp| (rtp - 1.0) * rules.stakes()[0]);
        Self { rtp, per_episode, rtp_bounds: rtp.is_none().then_some(proven), ..Self::default() }
    }

    pub(super) fn has_edge(&self) -> bool {
        self.rtp.is_some_and(|rtp| rtp > 1.0 + ROUNDING)
    }
}
