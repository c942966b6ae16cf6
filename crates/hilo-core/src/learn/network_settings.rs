//! The settings that only a network has.

use serde::Serialize;

use super::schedule::{Schedule, check_share};
use crate::error::{Error, Result, require};
use crate::game::{Mode, Rules, View};
use crate::words::grouped;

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
            "hidden is out of range. Use 1 to {MAX_LAYERS} layers of 1 to {MAX_WIDTH} units, as in 64,64."
        );
        check_share("learning_rate", self.learning_rate)?;
        let Self { batch_size, replay_size, target_every, .. } = *self;
        require!(
            (1..=MAX_BATCH).contains(&batch_size),
            "batch_size is {batch_size}, which is out of range. Use 1 to {MAX_BATCH}."
        );
        require!(
            (batch_size..=MAX_REPLAY).contains(&replay_size),
            "replay_size is {replay_size}, which is out of range. Use from batch_size ({batch_size}) to {MAX_REPLAY}."
        );
        require!(target_every > 0, "target_every is 0. Use 1 or more.");
        Ok(())
    }

    pub fn check_size(&self, view: &View) -> Result<()> {
        let numbers = self.replay_size.max(view.rules().hands()) as u64 * view.feature_count() as u64;
        if numbers <= MAX_REPLAY_NUMBERS {
            return Ok(());
        }
        Err(Error::TooLarge(format!(
            "the hands that this network keeps in memory take {} numbers, and the limit is {}. Lower replay_size or max_hands, or use fewer ranks.",
            grouped(numbers),
            grouped(MAX_REPLAY_NUMBERS)
        )))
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
