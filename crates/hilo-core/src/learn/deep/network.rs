//! A network's settings, its weights and its forward pass.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, require};
use crate::game::random::{Dice, Purpose};
use crate::game::{ActionSet, Situation, View};
use crate::learn::{Schedule, check_share};
use crate::words::grouped;

const MAX_LAYERS: usize = 8;
const MAX_WIDTH: usize = 1024;
const MAX_BATCH: usize = 16_384;
const MAX_REPLAY: usize = 1_000_000;
/// In numbers: 400 MB.
const MAX_REPLAY_NUMBERS: usize = 100_000_000;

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
        let numbers = self.replay_size.max(view.rules().hands()) * view.feature_count();
        if numbers <= MAX_REPLAY_NUMBERS {
            return Ok(());
        }
        Err(Error::TooLarge(format!(
            "the hands that this network keeps in memory take {} numbers, and the limit is {}. Lower replay_size or max_hands, or use fewer ranks.",
            grouped(numbers as u64),
            grouped(MAX_REPLAY_NUMBERS as u64)
        )))
    }

    /// The inputs and outputs of each layer.
    fn shapes(&self, view: &View) -> Vec<(usize, usize)> {
        let widths = [&[view.feature_count()], &self.hidden[..], &[view.rules().actions().len()]].concat();
        widths.windows(2).map(|pair| (pair[0], pair[1])).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    /// By input, then output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

/// A situation as a replay buffer keeps it: card, counts, wins, balance and allowed actions.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen(usize, [usize; 3], usize, usize, ActionSet);

impl From<&Situation> for Seen {
    fn from(situation: &Situation) -> Self {
        Self(situation.card, situation.counts, situation.wins, situation.balance, situation.allowed)
    }
}

impl From<Seen> for Situation {
    fn from(Seen(card, counts, wins, balance, allowed): Seen) -> Self {
        Self { card, counts, wins, balance, allowed, ..Self::default() }
    }
}

/// One hand in a replay buffer: situation, action, reward, carry and the next situation, if there is one.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory(pub Seen, pub usize, pub f64, pub f64, pub Option<Seen>);

/// A multilayer perceptron with ReLU units, and all that training it further needs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Network {
    pub layers: Vec<Layer>,
    /// Outputs are multiplied by this, so that the weights need not know the size of the stake.
    pub scale: f64,
    /// Gradient steps so far.
    pub steps: u64,
    /// Adam's running means of the gradient and of its square.
    pub moments: [Vec<Layer>; 2],
    /// DQN's frozen copy of the layers.
    pub target: Vec<Layer>,
    /// DQN's replay buffer, oldest first.
    pub replay: std::collections::VecDeque<Memory>,
}

impl Network {
    pub fn new(view: &View, settings: &NetworkSettings, seed: u64) -> Result<Self> {
        let mut dice = Dice::new(seed, Purpose::Network, u64::MAX);
        let mut layers = |spread: f64| -> Vec<Layer> {
            let layer = |(inputs, outputs): (usize, usize)| {
                let bound = spread / (inputs as f64).sqrt();
                let weights = (0..inputs * outputs).map(|_| (2.0 * bound * dice.fraction() - bound) as f32).collect();
                Layer { weights, biases: vec![0.0; outputs] }
            };
            settings.shapes(view).into_iter().map(layer).collect()
        };
        let (layers, moments) = (layers(1.0), [layers(0.0), layers(0.0)]);
        let rules = view.rules();
        let pays_money = rules.most_wins() == 0 || rules.ladder().is_some();
        let scale = if pays_money { rules.stakes()[rules.stakes().len() - 1] } else { 1.0 };
        Ok(Self { layers, scale, steps: 0, moments, target: Vec::new(), replay: std::collections::VecDeque::new() })
    }

    /// Checks a network that was read from a file.
    pub fn check(&self, view: &View, settings: &NetworkSettings) -> Result<()> {
        let shapes = settings.shapes(view);
        let target = (!self.target.is_empty()).then_some(&self.target);
        for layers in [&self.layers, &self.moments[0], &self.moments[1]].into_iter().chain(target) {
            let fits = |(layer, &(inputs, outputs)): (&Layer, &(usize, usize))| {
                layer.weights.len() == inputs * outputs && layer.biases.len() == outputs
            };
            require!(
                layers.len() == shapes.len() && layers.iter().zip(&shapes).all(fits),
                "the network's weights have the wrong shape for its rules and its hidden sizes"
            );
            require!(are_finite(layers), "the network has weights that are not finite");
        }
        require!(self.scale > 0.0 && self.steps < 1 << 62, "the network's scale or count of steps is out of range");
        let (rules, every_action) = (view.rules(), ActionSet::below(view.rules().actions().len()));
        let can_occur = |&Seen(card, counts, wins, balance, allowed): &Seen| {
            card < rules.levels()
                && counts.iter().all(|&count| count <= rules.cards())
                && wins.max(balance) <= u32::MAX as usize
                && !allowed.is_empty()
                && allowed.without(every_action).is_empty()
        };
        let is_sound = |Memory(seen, action, .., next): &Memory| {
            can_occur(seen) && seen.4.contains(*action) && next.iter().all(can_occur)
        };
        require!(self.replay.iter().all(is_sound), "the replay buffer holds a hand that cannot occur");
        Ok(())
    }

    /// The Q values: a row for each situation.
    pub fn outputs(&self, view: &View, situations: &[Situation]) -> Vec<f64> {
        self.forward(&self.layers, view, situations)
    }

    #[cfg(feature = "deep")]
    pub fn target_outputs(&self, view: &View, situations: &[Situation]) -> Vec<f64> {
        self.forward(&self.target, view, situations)
    }

    /// Plain arithmetic in a fixed order, so that every build gives a saved network the same grade.
    fn forward(&self, layers: &[Layer], view: &View, situations: &[Situation]) -> Vec<f64> {
        let (mut units, mut next, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
        for situation in situations {
            units.resize(view.feature_count(), 0.0);
            inputs(view, situation, &mut units);
            for (depth, layer) in layers.iter().enumerate() {
                next.clone_from(&layer.biases);
                for (&unit, weights) in units.iter().zip(layer.weights.chunks_exact(next.len())) {
                    // A hidden unit below zero is off, which is all that ReLU does.
                    if unit > 0.0 || (depth == 0 && unit != 0.0) {
                        next.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += unit * weight);
                    }
                }
                std::mem::swap(&mut units, &mut next);
            }
            outputs.extend(units.iter().map(|&output| f64::from(output) * self.scale));
        }
        outputs
    }
}

pub(super) fn are_finite(layers: &[Layer]) -> bool {
    layers.iter().flat_map(|layer| layer.weights.iter().chain(&layer.biases)).all(|weight| weight.is_finite())
}

/// The view's features, with each share taken as its distance from a fresh shoe's and magnified: small
/// shifts there decide the call. Saved weights depend on this, so it never changes.
pub(super) fn inputs(view: &View, situation: &Situation, inputs: &mut [f32]) {
    const GAIN: f32 = 4.0;
    view.features(situation, inputs);
    let (levels, card) = (view.rules().levels(), situation.card);
    for (share, fresh) in inputs[levels..].iter_mut().zip([card, 1, levels - 1 - card]) {
        *share = (*share - fresh as f32 / levels as f32) * GAIN;
    }
}
