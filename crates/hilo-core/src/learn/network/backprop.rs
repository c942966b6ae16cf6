//! Backpropagation and Adam, for a perceptron with ReLU units. A matrix has a row for each example.

use ndarray::{ArrayView2, aview1};

use super::perceptron::Layer;
use super::product::multiply;

fn matrix(numbers: &[f32], columns: usize) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((numbers.len() / columns, columns), numbers).expect("the rows are whole")
}

fn column_sums(numbers: &[f32], columns: usize) -> Vec<f32> {
    let mut sums = vec![0.0; columns];
    numbers.chunks_exact(columns).for_each(|row| sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += number));
    sums
}

/// Keeps some columns of a matrix.
fn select(numbers: &[f32], columns: usize, wanted: &[usize], kept: &mut Vec<f32>) {
    kept.clear();
    numbers.chunks_exact(columns).for_each(|row| kept.extend(wanted.iter().map(|&column| row[column])));
}

/// The numbers of a pass through the layers and back. They are kept from step to step.
#[derive(Default)]
pub(super) struct Backprop {
    /// The inputs, and then what each layer gives.
    pub units: Vec<Vec<f32>>,
    /// After [`Self::differentiate`]: the output that each example named, and the gradient.
    pub named_outputs: Vec<f32>,
    pub gradient: Vec<Layer>,
    /// The units of the layer in hand that have a δ. Many units of the last hidden layer are off in a
    /// whole batch, and leaving them out trains 12% faster.
    live: Vec<usize>,
    /// ∂loss/∂sum for each of them.
    delta: Vec<f32>,
    scratch: [Vec<f32>; 2],
}

impl Backprop {
    pub fn new(layers: &[Layer]) -> Self {
        Self { units: vec![Vec::new(); layers.len() + 1], gradient: layers.to_vec(), ..Self::default() }
    }

    /// The outputs for the inputs in `units[0]`.
    pub fn forward(&mut self, layers: &[Layer]) -> &[f32] {
        let last = layers.len() - 1;
        (0..last).for_each(|depth| self.pass(&layers[depth], depth, 0.0));
        self.pass(&layers[last], last, f32::NEG_INFINITY);
        &self.units[last + 1]
    }

    /// y = max(x W + b, floor)
    fn pass(&mut self, layer: &Layer, depth: usize, floor: f32) {
        let (earlier, later) = self.units.split_at_mut(depth + 1);
        let (x, y, width) = (matrix(&earlier[depth], layer.inputs()), &mut later[0], layer.outputs());
        multiply(x, matrix(&layer.weights, width), y);
        for row in y.chunks_exact_mut(width) {
            for (unit, bias) in row.iter_mut().zip(&layer.biases) {
                *unit = if *unit + bias < floor { floor } else { *unit + bias };
            }
        }
    }

    /// Each example in `units[0]` names one output and what it should be. Gives their share of the mean
    /// squared error over `count` examples.
    pub fn differentiate(&mut self, layers: &[Layer], wanted: impl Iterator<Item = (usize, f32)>, count: usize) -> f32 {
        let last = layers.len() - 1;
        (0..last).for_each(|depth| self.pass(&layers[depth], depth, 0.0));
        for layer in &mut self.gradient {
            layer.weights.fill(0.0);
            layer.biases.fill(0.0);
        }
        let loss = self.back_from_outputs(&layers[last], last, wanted, count);
        (0..last).rev().for_each(|depth| self.back_through(&layers[depth], depth));
        loss
    }

    pub fn add_gradient_of(&mut self, other: &Self) {
        for (sums, layer) in self.gradient.iter_mut().zip(&other.gradient) {
            sums.weights.iter_mut().zip(&layer.weights).for_each(|(sum, slope)| *sum += slope);
            sums.biases.iter_mut().zip(&layer.biases).for_each(|(sum, slope)| *sum += slope);
        }
    }

    /// In the last layer an example touches one output, and so only that output's column of weights.
    fn back_from_outputs(
        &mut self,
        layer: &Layer,
        depth: usize,
        wanted: impl Iterator<Item = (usize, f32)>,
        count: usize,
    ) -> f32 {
        let (inputs, outputs, count) = (layer.inputs(), layer.outputs(), count as f32);
        let activity = column_sums(&self.units[depth], inputs);
        self.live = (0..inputs).collect();
        self.live.sort_by_key(|&unit| activity[unit] == 0.0);
        // A few that are off fill the last vector register, which is quicker than leaving them out.
        self.live.truncate(activity.iter().filter(|&&sum| sum != 0.0).count().max(1).next_multiple_of(8));
        let (width, gradient) = (self.live.len(), &mut self.gradient[depth]);
        let places = (0..outputs).flat_map(|output| self.live.iter().map(move |unit| unit * outputs + output));
        let columns: Vec<f32> = places.clone().map(|place| layer.weights[place]).collect();
        let (mut slopes, mut loss) = (vec![0.0; columns.len()], 0.0);

        // Each row starts as the live units, and is turned into their δ.
        select(&self.units[depth], inputs, &self.live, &mut self.delta);
        self.named_outputs.clear();
        for (row, (output, target)) in self.delta.chunks_exact_mut(width).zip(wanted) {
            let column = &columns[output * width..][..width];
            let y = aview1(row).dot(&aview1(column)) + layer.biases[output];
            let d = 2.0 * (y - target) / count;
            loss += (y - target) * (y - target) / count;
            gradient.biases[output] += d;
            for ((x, w), slope) in row.iter_mut().zip(column).zip(&mut slopes[output * width..]) {
                *slope += d * *x;
                *x = d * w * f32::from(*x > 0.0);
            }
            self.named_outputs.push(y);
        }
        places.zip(slopes).for_each(|(place, slope)| gradient.weights[place] = slope);
        loss
    }

    /// ∂W = xᵀ δ, and ∂b is the sum of δ's rows. The layer before gets δ Wᵀ, for those of its units that were on.
    fn back_through(&mut self, layer: &Layer, depth: usize) {
        let (inputs, outputs, width) = (layer.inputs(), layer.outputs(), self.live.len());
        let (x, d) = (matrix(&self.units[depth], inputs), matrix(&self.delta, width));
        let ([weights, delta_before], gradient) = (&mut self.scratch, &mut self.gradient[depth]);
        multiply(x.t(), d, weights);
        for (row, slopes) in gradient.weights.chunks_exact_mut(outputs).zip(weights.chunks_exact(width)) {
            self.live.iter().zip(slopes).for_each(|(&unit, &slope)| row[unit] = slope);
        }
        self.live.iter().zip(column_sums(&self.delta, width)).for_each(|(&unit, slope)| gradient.biases[unit] = slope);
        if depth == 0 {
            return;
        }
        select(&layer.weights, outputs, &self.live, weights);
        multiply(d, matrix(weights, width).t(), delta_before);
        for (delta, &unit) in delta_before.iter_mut().zip(&self.units[depth]) {
            *delta = if unit > 0.0 { *delta } else { 0.0 };
        }
        std::mem::swap(&mut self.delta, delta_before);
        self.live = (0..inputs).collect();
    }
}

/// Step number `t` of Adam (Kingma and Ba, 2015), counted from 1. `m` and `v` are the running means of the
/// gradient and of its square.
pub(super) fn adam(layers: &mut [Layer], [m, v]: &mut [Vec<Layer>; 2], gradient: &[Layer], t: u64, rate: f64) {
    const BETA_1: f32 = 0.9;
    const BETA_2: f32 = 0.999;
    const EPSILON: f32 = 1e-5;
    // The means of a unit that is never on would fade into subnormal numbers, which are very slow.
    let unless_faint = |mean: f32| if mean.abs() < 1e-30 { 0.0 } else { mean };
    let unbiased = |beta: f32| 1.0 / (1.0 - f64::from(beta).powf(t as f64));
    let (m_rate, v_scale) = ((rate * unbiased(BETA_1)) as f32, unbiased(BETA_2) as f32);
    let update = |w: &mut [f32], m: &mut [f32], v: &mut [f32], g: &[f32]| {
        for (((w, m), v), g) in w.iter_mut().zip(m).zip(v).zip(g) {
            *m = unless_faint(BETA_1 * *m + (1.0 - BETA_1) * g);
            *v = unless_faint(BETA_2 * *v + (1.0 - BETA_2) * g * g);
            *w -= m_rate * *m / ((v_scale * *v).sqrt() + EPSILON);
        }
    };
    for (((layer, m), v), g) in layers.iter_mut().zip(m).zip(v).zip(gradient) {
        update(&mut layer.weights, &mut m.weights, &mut v.weights, &g.weights);
        update(&mut layer.biases, &mut m.biases, &mut v.biases, &g.biases);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::random::{Purpose, Rng};

    fn pass(layers: &[Layer], inputs: &[f32], wanted: &[(usize, f32)]) -> (f32, Vec<Layer>) {
        let mut backprop = Backprop::new(layers);
        backprop.units[0] = inputs.to_vec();
        (backprop.differentiate(layers, wanted.iter().copied(), wanted.len()), backprop.gradient)
    }

    fn numbers(layers: &mut [Layer]) -> Vec<&mut f32> {
        layers.iter_mut().flat_map(|layer| layer.weights.iter_mut().chain(&mut layer.biases)).collect()
    }

    #[track_caller]
    fn assert_numbers(mut got: Vec<Layer>, wanted: &[f32], tolerance: f32) {
        let got = numbers(&mut got);
        let is_near = got.iter().zip(wanted).all(|(got, wanted)| (**got - wanted).abs() <= tolerance);
        assert!(got.len() == wanted.len() && is_near, "{got:?} is not {wanted:?}");
    }

    #[test]
    fn the_gradient_is_that_of_finite_differences() {
        const NUDGE: f32 = 1e-3;
        let mut rng = Rng::new(1, Purpose::Network, 0);
        let mut random = |count: usize| (0..count).map(|_| rng.fraction() as f32 * 2.0 - 0.9).collect::<Vec<_>>();
        let layers = [(3, 5), (5, 4), (4, 3)].map(|(a, b)| Layer { weights: random(a * b), biases: random(b) });
        let (inputs, wanted) = (random(4 * 3), [(0, 1.0), (2, -0.5), (1, 0.0), (2, 2.0)]);
        let loss_with = |number: usize, nudge: f32| {
            let mut layers = layers.clone();
            *numbers(&mut layers)[number] += nudge;
            pass(&layers, &inputs, &wanted).0
        };
        let slopes: Vec<f32> = (0..59).map(|n| (loss_with(n, NUDGE) - loss_with(n, -NUDGE)) / (2.0 * NUDGE)).collect();
        assert!(slopes.iter().filter(|slope| slope.abs() > 0.02).count() > 30, "{slopes:?}");
        assert_numbers(pass(&layers, &inputs, &wanted).1, &slopes, 2e-3);
    }

    #[test]
    fn one_update_gives_its_hand_worked_numbers() {
        // The input 2 makes the hidden sums 2 × 0.5 + 0.5 = 1.5 and −2, which is off. The output is 1.5 × 2 + 1 = 4.
        let mut layers = vec![
            Layer { weights: vec![0.5, -1.0], biases: vec![0.5, 0.0] },
            Layer { weights: vec![2.0, 3.0], biases: vec![1.0] },
        ];
        // It should be 3, so δ is 2 at the output and 2 × 2 = 4 at the unit that is on.
        let (loss, gradient) = pass(&layers, &[2.0], &[(0, 3.0)]);
        assert_eq!(loss, 1.0);
        assert_numbers(gradient.clone(), &[8.0, 0.0, 4.0, 0.0, 3.0, 0.0, 2.0], 0.0);

        // As step 2 from means of 1: m = 0.9 + 0.1 g over 0.19, and v = 0.999 + 0.001 g² over 0.001999.
        // For g = 8 the weight falls by 0.1 × (1.7 / 0.19) / √(1.063 / 0.001999) = 0.038800.
        let mut ones = layers.clone();
        numbers(&mut ones).into_iter().for_each(|number| *number = 1.0);
        let mut moments = [ones.clone(), ones];
        adam(&mut layers, &mut moments, &gradient, 2, 0.1);
        assert_numbers(layers, &[0.461_200, -1.021_189, 0.469_636, -0.021_189, 1.971_874, 2.978_811, 0.974_154], 2e-6);
        assert_numbers(moments[0].clone(), &[1.7, 0.9, 1.3, 0.9, 1.2, 0.9, 1.1], 1e-6);
    }
}
