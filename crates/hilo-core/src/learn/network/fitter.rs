//! Fits a network's outputs to a learner's targets, a batch at a time.

use super::backprop::{Backprop, adam};
use super::model::Network;
use super::perceptron::{Layer, inputs};
use super::round::PlayedHand;
use crate::game::{Situation, View};
use crate::learn::trace::{Next, Trace, Why};
use crate::threads;

/// Situations valued in one pass, which keeps the matrices in the cache.
const ROWS: usize = 256;
/// A batch with more products of a weight and a unit than this is worth a second thread.
const WORTH_A_THREAD: u64 = 500_000;

/// Q(situation, action) should be `target`.
pub(super) struct Example<'a> {
    pub situation: Situation,
    pub action: usize,
    pub target: f64,
    /// For a trace: the hand as it was played, and the name and value of what follows it.
    pub origin: Option<(&'a PlayedHand, Next, f64)>,
}

pub(super) struct Fitter<'a> {
    view: &'a View,
    scale: f64,
    halves: [Backprop; 2],
    trace: Option<&'a mut Trace>,
    /// The worst batch's root mean square error, in units of the network's scale.
    pub largest_error: f32,
    is_stopped: &'a dyn Fn() -> bool,
    /// From then on it does nothing, and the round must be taken back.
    pub was_stopped: bool,
}

impl<'a> Fitter<'a> {
    pub fn new(
        network: &Network,
        view: &'a View,
        trace: Option<&'a mut Trace>,
        is_stopped: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            view,
            scale: network.scale,
            halves: [(); 2].map(|()| Backprop::new(&network.layers)),
            trace,
            largest_error: 0.0,
            is_stopped,
            was_stopped: false,
        }
    }

    fn stops(&mut self) -> bool {
        self.was_stopped |= (self.is_stopped)();
        self.was_stopped
    }

    /// The value of what follows each hand: `pick` takes it from the hand's number and the Q values of its next
    /// situation. It is 0 after an episode's end, and with γ = 0, where it is not needed.
    pub fn next_values(
        &mut self,
        layers: &[Layer],
        gamma: f64,
        next: impl ExactSizeIterator<Item = Option<Situation>>,
        pick: impl Fn(usize, &Situation, &[f64]) -> f64,
    ) -> Vec<f64> {
        let mut values = vec![0.0; next.len()];
        if gamma == 0.0 && self.trace.is_none() {
            return values;
        }
        let (scale, actions) = (self.scale, self.view.rules().actions().len());
        let going_on: Vec<(usize, Situation)> = next.enumerate().filter_map(|(hand, s2)| Some((hand, s2?))).collect();
        for batch in going_on.chunks(ROWS) {
            if self.stops() {
                break;
            }
            load(&mut self.halves[0], self.view, batch.iter().map(|(_, s2)| s2));
            let outputs = self.halves[0].forward(layers);
            let q: Vec<f64> = outputs.iter().map(|&output| f64::from(output) * scale).collect();
            for ((hand, s2), q) in batch.iter().zip(q.chunks(actions)) {
                values[*hand] = pick(*hand, s2, q);
            }
        }
        values
    }

    /// One step of Adam on the mean squared error.
    pub fn step(&mut self, network: &mut Network, batch: &[Example], learning_rate: f64) {
        if self.stops() {
            return;
        }
        let (view, scale, layers) = (self.view, self.scale, &network.layers);
        let differentiate = |backprop: &mut Backprop, half: &[Example]| {
            load(backprop, view, half.iter().map(|example| &example.situation));
            let wanted = half.iter().map(|example| (example.action, (example.target / scale) as f32));
            backprop.differentiate(layers, wanted, batch.len())
        };
        // A batch is always taken in two halves, so that the sums are the same on one core and on two.
        let ([one, other], (first, second)) = (&mut self.halves, batch.split_at(batch.len().div_ceil(2)));
        let is_large = batch.len() as u64 * network.weights() > WORTH_A_THREAD;
        let losses = threads::both(is_large, || differentiate(one, first), || differentiate(other, second));
        one.add_gradient_of(other);
        self.record(batch);
        let error = (losses.0 + losses.1).sqrt();
        self.largest_error = if error.is_nan() { f32::INFINITY } else { self.largest_error.max(error) };
        network.steps += 1;
        adam(&mut network.layers, &mut network.moments, &self.halves[0].gradient, network.steps, learning_rate);
    }

    /// A trace gets the very targets and outputs that the step is taken on.
    fn record(&mut self, batch: &[Example]) {
        let Some(trace) = &mut self.trace else { return };
        for (example, &output) in batch.iter().zip(self.halves.iter().flat_map(|half| &half.named_outputs)) {
            let Some((hand, name, next)) = example.origin else { continue };
            let why = if hand.step.done { Why::end(hand.step) } else { Why::new(hand.step, name, next) };
            let before = f64::from(output) * self.scale;
            trace.episode = hand.episode;
            trace.record(&example.situation, example.action, why, example.target, before);
        }
    }
}

fn load<'a>(backprop: &mut Backprop, view: &View, situations: impl ExactSizeIterator<Item = &'a Situation>) {
    let (width, rows) = (view.feature_count(), &mut backprop.units[0]);
    rows.resize(situations.len() * width, 0.0);
    rows.chunks_exact_mut(width).zip(situations).for_each(|(row, situation)| inputs(view, situation, row));
}
