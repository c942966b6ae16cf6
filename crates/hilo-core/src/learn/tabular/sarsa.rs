//! SARSA (Sutton and Barto, section 6.4): learn from the call that is really made next.

use super::environment::{Environment, Parameters};
use super::table::Q;
use crate::learn::trace::{Next, Why};

#[inline(always)]
pub(super) fn episode(game: &mut impl Environment, q: &mut Q, Parameters { gamma, .. }: Parameters) {
    let mut s = game.state();
    let mut a = game.choose(s, q.row(s));
    loop {
        let step = game.step(a);
        if step.done {
            return q.move_toward(s, a, step.reward, Why::end(step));
        }
        let s2 = game.state();
        let a2 = game.choose(s2, q.row(s2));
        let next = q.get(s2, a2);
        let target = step.reward + gamma * step.carry * next;
        q.move_toward(s, a, target, Why::new(step, Next::Action, next));
        (s, a) = (s2, a2);
    }
}
