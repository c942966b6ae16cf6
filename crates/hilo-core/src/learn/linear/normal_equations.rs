//! What least squares keeps of all the hands that it has seen.

use ndarray::{Array1, Array2};
use serde::{Deserialize, Serialize};

use crate::policy::dot;

pub(super) const FEATURES: usize = 4;
/// The ε of Sutton and Barto's Â, which makes it solvable from the first hand on.
const RIDGE: f64 = 1e-3;

pub(super) type Vector = [f64; FEATURES];
type Block = [Vector; FEATURES];

/// Â and b̂ in blocks, one for each pair of a card and an action. Features are zero outside their own block.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct NormalEquations {
    /// Σ x xᵀ
    own: Vec<Block>,
    /// Σ γ · carry · x x′ᵀ, by pair and next pair. Empty as long as γ is 0.
    onward: Vec<Block>,
    /// Σ r x
    rewards: Vec<Vector>,
}

pub(super) fn add_scaled(sum: &mut Vector, factor: f64, x: &Vector) {
    sum.iter_mut().zip(x).for_each(|(sum, x)| *sum += factor * x);
}

fn add_outer(block: &mut Block, factor: f64, x: &Vector, y: &Vector) {
    block.iter_mut().zip(x).for_each(|(row, x)| add_scaled(row, factor * x, y));
}

impl NormalEquations {
    pub fn new(pairs: usize) -> Self {
        Self { own: vec![Block::default(); pairs], onward: Vec::new(), rewards: vec![Vector::default(); pairs] }
    }

    pub fn fits(&self, pairs: usize) -> bool {
        self.own.len() == pairs && self.rewards.len() == pairs && [0, pairs * pairs].contains(&self.onward.len())
    }

    pub fn is_finite(&self) -> bool {
        self.own.iter().chain(&self.onward).flatten().chain(&self.rewards).flatten().all(|sum| sum.is_finite())
    }

    pub fn add(&mut self, (pair, x): (usize, &Vector), reward: f64) {
        add_outer(&mut self.own[pair], 1.0, x, x);
        add_scaled(&mut self.rewards[pair], reward, x);
    }

    pub fn add_onward(&mut self, (pair, x): (usize, &Vector), discount: f64, (next, x2): (usize, &Vector)) {
        let pairs = self.own.len();
        self.onward.resize(pairs * pairs, Block::default());
        add_outer(&mut self.onward[pair * pairs + next], discount, x, x2);
    }

    /// w = Â⁻¹ b̂. No hand gives a skip back, so the pairs with each number of skips left are solved for in turn, from
    /// none left upward. Weights whose system is singular stay as they are.
    pub fn solve(&self, weights: &mut [Vector], skips_left: impl Fn(usize) -> usize) {
        let mut pairs: Vec<usize> = (0..self.own.len()).collect();
        pairs.sort_by_key(|&pair| skips_left(pair));
        // Where no hand looks ahead, each pair has a small system of its own.
        let looks_ahead = !self.onward.is_empty();
        let mut done = 0;
        for together in pairs.chunk_by(|&a, &b| looks_ahead && skips_left(a) == skips_left(b)) {
            self.solve_for(together, if looks_ahead { &pairs[..done] } else { &[] }, weights);
            done += together.len();
        }
    }

    /// Solves for some pairs, which look ahead only to each other and to pairs whose weights are `known`.
    fn solve_for(&self, pairs: &[usize], known: &[usize], weights: &mut [Vector]) {
        let onward = |pair: usize, next: usize| self.onward.get(pair * self.own.len() + next);
        let entry = |(row, column): (usize, usize)| {
            let (pair, next) = (pairs[row / FEATURES], pairs[column / FEATURES]);
            let of = |block: &Block| block[row % FEATURES][column % FEATURES];
            let own = if pair == next { of(&self.own[pair]) } else { 0.0 };
            own - onward(pair, next).map_or(0.0, of) + RIDGE * f64::from(row == column)
        };
        let reward = |row: usize| {
            let (pair, feature) = (pairs[row / FEATURES], row % FEATURES);
            let later = known.iter().filter_map(|&next| Some(dot(&onward(pair, next)?[feature], &weights[next])));
            later.fold(self.rewards[pair][feature], |sum, later| sum + later)
        };
        let size = pairs.len() * FEATURES;
        let (a, b) = (Array2::from_shape_fn((size, size), entry), Array1::from_shape_fn(size, reward));
        for (row, new) in lair::equation::solve(&a, &b).into_iter().flatten().enumerate() {
            weights[pairs[row / FEATURES]][row % FEATURES] = new;
        }
    }
}
