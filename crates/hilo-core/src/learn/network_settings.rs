//! The settings that only a network has.

use serde::Serialize;

use super::schedule::{Schedule, check_share};
use crate::error::{Result, check_range, require, too_large};
use crate::game::{Mode, Rules, View};

const MAX_LAYERS: usize = 8;
const MAX_WIDTH: usize = 1024;
const MAX_BATCH: usize = 16_384;
const MAX_REPLAY: usize = 1_000_000;
/// The most numbers that the hands in memory may take, which is 400 MB.
const MAX_REPLAY_NUMBERS: u64 = 100_000_000;

/// Enough that a batch mixes many shuffles.
const BATCHES_PER_ROUND: usize = 8;
/// About how long a streak lasts.
const HANDS_PER_STREAK: usize = 2;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct NetworkSettings {
    pub hidden: Vec<usize>,
    pub learning_rate: Schedule,
    pub batch_size: usize,
    pub replay_size: usize,
    pub target_every: usize,
}

impl NetworkSettings {
    pub fn defaults(episodes: u64) -> Self {
        Self {
            hidden: vec![64, 64],
            learning_rate: Schedule { from: 0.003, to: 0.000_01, episodes: episodes.max(1) },
            batch_size: 256,
            replay_size: 50_000,
            target_every: 100,
        }
    }

    pub fn check(&self) -> Result<()> {
        require!(
            (1..=MAX_LAYERS).contains(&self.hidden.len())
                && self.hidden.iter().all(|width| (1..=MAX_WIDTH).contains(width)),
            "hidden-out-of-range",
            layers = MAX_LAYERS,
            units = MAX_WIDTH
        );
        check_share("learning_rate", self.learning_rate)?;
        let Self { batch_size, replay_size, target_every, .. } = *self;
        check_range("batch_size", batch_size, 1..=MAX_BATCH)?;
        require!(
            (batch_size..=MAX_REPLAY).contains(&replay_size),
            "replay-out-of-range",
            value = replay_size,
            least = batch_size,
            most = MAX_REPLAY
        );
        require!(target_every > 0, "at-least-one", name = "target_every");
        Ok(())
    }

    pub fn check_size(&self, view: &View) -> Result<()> {
        let numbers = self.replay_size.max(view.rules().hands()) as u64 * view.feature_count() as u64;
        if numbers <= MAX_REPLAY_NUMBERS {
            return Ok(());
        }
        Err(too_large!("replay-too-large", numbers, most = MAX_REPLAY_NUMBERS))
    }

    /// Weights with their copies and means, the units of a batch, and the hands that are kept.
    pub fn bytes(&self, view: &View) -> u64 {
        let layers = self
            .shapes(view)
            .into_iter()
            .map(|(inputs, outputs)| (inputs * (40 * outputs + 8 * self.batch_size)) as u64);
        layers.sum::<u64>() + 200 * (self.replay_size + view.rules().hands()) as u64
    }

    pub fn episodes_per_round(&self, rules: &Rules) -> u64 {
        let hands = if rules.mode() == Mode::Streak { HANDS_PER_STREAK } else { rules.hands() };
        (BATCHES_PER_ROUND * self.batch_size / hands).max(1) as u64
    }

    /// The inputs and outputs of each layer.
    pub fn shapes(&self, view: &View) -> Vec<(usize, usize)> {
        let widths = [&[view.feature_count()], &self.hidden[..], &[view.rules().actions().len()]].concat();
        widths.windows(2).map(|pair| (pair[0], pair[1])).collect()
    }
}
