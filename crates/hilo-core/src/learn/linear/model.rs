//! Q(s, a) = w(card, a) · x(s), as an agent file holds it.

use serde::{Deserialize, Serialize};

use super::normal_equations::{NormalEquations, Vector};
use crate::error::{Result, require, too_large};
use crate::game::{ActionSet, Rules, Situation, View};
use crate::learn::algorithm::Algorithm;
use crate::learn::learning::Learning;
use crate::policy::dot;

/// Shares stray little from a fresh shoe's. These make their weights learn about as fast as the constant's.
const SCALES: [f64; 2] = [6.0, 12.0];
/// Least squares that looks ahead solves for all pairs of a card and an action at once.
const MOST_PAIRS: usize = 256;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Linear {
    /// By card, then the skips left where they are limited, then action.
    pub(super) weights: Vec<Vector>,
    /// Only least squares has them.
    pub(super) sums: Option<NormalEquations>,
}

fn pairs(rules: &Rules) -> usize {
    rules.levels() * rules.skip_counts() * rules.actions().len()
}

/// The share of lower cards minus that of higher ones, and the share of equal cards.
/// Unlike the three shares, these two hardly move together.
fn lean_and_equal([lower, equal, higher]: [f64; 3]) -> [f64; 2] {
    [lower - higher, equal]
}

/// The [`lean_and_equal`] of a card in a whole deck.
fn centre(rules: &Rules, card: usize) -> [f64; 2] {
    lean_and_equal([card, 1, rules.levels() - 1 - card].map(|count| count as f64 / rules.levels() as f64))
}

/// A situation as a linear learner meets it.
pub(super) struct State {
    first_pair: usize,
    pub allowed: ActionSet,
    pub x: Vector,
}

impl State {
    /// `view` is of the game that is played, and `actions` is the number of actions that the weights know.
    pub fn of(view: &View, actions: usize, situation: &Situation) -> Self {
        let (now, fresh) = (lean_and_equal(situation.next_card()), centre(view.rules(), situation.card));
        let x = [1.0, SCALES[0] * (now[0] - fresh[0]), SCALES[1] * (now[1] - fresh[1]), view.extra_share(situation)];
        let row = situation.card * view.rules().skip_counts() + situation.skips;
        Self { first_pair: row * actions, allowed: situation.allowed, x }
    }

    /// Where an action's weights are, and the features that they meet.
    pub fn with(&self, action: usize) -> (usize, &Vector) {
        (self.first_pair + action, &self.x)
    }

    pub fn q(&self, weights: &[Vector], action: usize) -> f64 {
        dot(&weights[self.first_pair + action], &self.x)
    }

    pub fn greedy(&self, weights: &[Vector]) -> ActionSet {
        let mut values = [0.0; ActionSet::CAPACITY];
        self.allowed.iter().for_each(|action| values[action] = self.q(weights, action));
        self.allowed.best(&values)
    }
}

impl Linear {
    pub fn new(rules: &Rules, learning: &Learning) -> Self {
        let sums = (learning.algorithm == Algorithm::LeastSquares).then(|| NormalEquations::new(pairs(rules)));
        Self { weights: vec![Vector::default(); pairs(rules)], sums }
    }

    pub fn check_size(rules: &Rules, learning: &Learning) -> Result<()> {
        if learning.algorithm != Algorithm::LeastSquares || learning.gamma == 0.0 || pairs(rules) <= MOST_PAIRS {
            return Ok(());
        }
        Err(too_large!("least-squares-too-large", most = MOST_PAIRS, pairs = pairs(rules)))
    }

    /// Checks a model that was read from a file.
    pub fn check(&self, rules: &Rules, learning: &Learning) -> Result<()> {
        let has_its_sums = match learning.algorithm {
            Algorithm::LeastSquares => self.sums.as_ref().is_some_and(|sums| sums.fits(pairs(rules))),
            _ => self.sums.is_none(),
        };
        require!(self.weights.len() == pairs(rules) && has_its_sums, "damage-shape");
        Ok(())
    }

    pub fn is_finite(&self) -> bool {
        self.weights.as_flattened().iter().all(|weight| weight.abs() < 1e150)
            && self.sums.as_ref().is_none_or(NormalEquations::is_finite)
    }

    /// The Q values: a row for each situation.
    pub fn outputs(&self, view: &View, situations: &[Situation]) -> Vec<f64> {
        let actions = self.weights.len() / view.rules().levels() / view.rules().skip_counts();
        let mut outputs = Vec::with_capacity(situations.len() * actions);
        for state in situations.iter().map(|situation| State::of(view, actions, situation)) {
            outputs.extend((0..actions).map(|action| state.q(&self.weights, action)));
        }
        outputs
    }

    /// One action's Q, rewritten as factors on the shares of lower, equal and higher cards, and on that of the wins or the balance.
    pub fn factors(&self, rules: &Rules, card: usize, skips: usize, action: usize) -> [f64; 4] {
        let [constant, lean, equal, extra] =
            self.weights[(card * rules.skip_counts() + skips) * rules.actions().len() + action];
        let (lean, equal) = (SCALES[0] * lean, SCALES[1] * equal);
        // The three shares add up to 1, so each carries the constant.
        let constant = constant - dot(&[lean, equal], &centre(rules, card));
        [constant + lean, constant + equal, constant - lean, extra]
    }
}
