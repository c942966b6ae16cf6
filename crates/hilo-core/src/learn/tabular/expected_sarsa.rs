//! Expected SARSA (Sutton and Barto, section 6.6): learn from the average over the ε-greedy next call.

use super::environment::{Environment, Parameters};
use super::table::Q;
use crate::learn::trace::{Next, Why};

#[inline(always)]
pub(super) fn episode(game: &mut impl Environment, q: &mut Q, Parameters { gamma, epsilon, .. }: Parameters) {
    let mut s = game.state();
    loop {
        let a = game.choose(s, q.row(s));
        let step = game.step(a);
        if step.done {
            return q.move_toward(s, a, step.reward, Why::end(step));
        }
        let s2 = game.state();
        let next = epsilon * q.mean(s2) + (1.0 - epsilon) * q.max(s2);
        let target = step.reward + gamma * step.carry * next;
        q.move_toward(s, a, target, Why::new(step, Next::Expected, next));
        s = s2;
    }
}
