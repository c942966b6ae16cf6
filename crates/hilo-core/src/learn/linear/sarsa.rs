//! Episodic semi-gradient SARSA (Sutton and Barto, section 10.1).

use super::model::State;
use super::normal_equations::{Vector, add_scaled};
use crate::game::Step;

/// w ← w + α (r + γ · carry · Q(s′, a′) − Q(s, a)) x(s)
pub(super) fn learn(w: &mut [Vector], (s, a): (&State, usize), step: &Step, next: f64, gamma: f64, alpha: f64) {
    let error = step.reward + gamma * step.carry * next - s.q(w, a);
    let (pair, x) = s.with(a);
    add_scaled(&mut w[pair], alpha * error, x);
}
