//! What a network learns from in one round.

use crate::game::random::Rng;
use crate::game::{Situation, Step};
use crate::learn::network_settings::NetworkSettings;

/// One hand as it was played.
pub(super) struct PlayedHand {
    /// The episode's number.
    pub episode: u64,
    pub situation: Situation,
    pub action: usize,
    pub step: Step,
    /// The next situation and the action that was taken there.
    pub next: Option<(Situation, usize)>,
}

pub(super) struct Round<'a> {
    pub settings: &'a NetworkSettings,
    pub gamma: f64,
    pub learning_rate: f64,
    pub hands: &'a [PlayedHand],
    pub rng: Rng,
}
