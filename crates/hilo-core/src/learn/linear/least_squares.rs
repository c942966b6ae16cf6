//! Least-squares TD for action values (Sutton and Barto, section 9.8). It has no step size: its weights are those
//! that fit all hands so far. As in Lagoudakis and Parr's LSTDQ, a′ is a greedy action.

use super::model::State;
use super::normal_equations::NormalEquations;
use crate::game::Step;

/// Â ← Â + x (x − γ · carry · x′)ᵀ and b̂ ← b̂ + r x
pub(super) fn learn(
    sums: &mut NormalEquations,
    (s, a): (&State, usize),
    step: &Step,
    next: Option<(&State, usize)>,
    gamma: f64,
) {
    sums.add(s.with(a), step.reward);
    if let Some((s2, a2)) = next {
        sums.add_onward(s.with(a), gamma * step.carry, s2.with(a2));
    }
}

/// Whether the weights are solved for after this number of episodes: always at first, then whenever up to 6% more have come.
/// It depends on their number alone, so a run can stop and resume anywhere.
pub(super) fn is_due(episodes: u64) -> bool {
    episodes.is_multiple_of(episodes.next_power_of_two().div_ceil(32))
}
