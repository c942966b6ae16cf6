//! SARSA(λ) with replacing traces (Sutton and Barto, section 12.7): each error also corrects the calls
//! that led here.

use super::environment::{Environment, Parameters, State};
use super::table::Q;
use crate::learn::trace::{Next, Why};

/// Fainter traces are dropped, so a step costs the same however large the table is.
pub(in crate::learn) const FAINTEST: f64 = 1e-9;

pub(super) fn episode(game: &mut impl Environment, q: &mut Q, Parameters { gamma, lambda, .. }: Parameters) {
    let mut traces: Vec<(State, usize, f64)> = Vec::with_capacity(64);
    let mut s = game.state();
    let mut a = game.choose(s, q.row(s));
    loop {
        let step = game.step(a);
        let following = (!step.done).then(|| {
            let s2 = game.state();
            (s2, game.choose(s2, q.row(s2)))
        });
        let next = following.map(|(s2, a2)| q.get(s2, a2));
        let target = next.map_or(step.reward, |next| step.reward + gamma * step.carry * next);
        let delta = target - q.get(s, a);

        // This call's trace is replaced by 1, which makes its own update plain SARSA's.
        traces.retain(|&(earlier, call, trace)| (earlier.number, call) != (s.number, a) && trace > FAINTEST);
        let why = next.map_or(Why::end(step), |next| Why::new(step, Next::Action, next));
        q.move_toward(s, a, target, why.shared_with(traces.len()));
        for &(earlier, call, trace) in &traces {
            q.correct(earlier, call, delta, trace);
        }

        let Some(following) = following else { return };
        traces.push((s, a, 1.0));
        for (_, _, trace) in &mut traces {
            *trace *= gamma * lambda * step.carry;
        }
        (s, a) = following;
    }
}
