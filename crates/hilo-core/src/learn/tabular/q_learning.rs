//! Q-learning (Sutton and Barto, section 6.5): learn from the best next call, whichever is made.

use super::environment::{Environment, Parameters};
use super::table::Q;
use crate::learn::trace::{Next, Why};

#[inline(always)]
pub(super) fn episode(game: &mut impl Environment, q: &mut Q, Parameters { gamma, .. }: Parameters) {
    let mut s = game.state();
    loop {
        let a = game.choose(s, q.row(s));
        let step = game.step(a);
        if step.done {
            return q.move_toward(s, a, step.reward, Why::end(step));
        }
        let s2 = game.state();
        let next = q.max(s2);
        let target = step.reward + gamma * step.carry * next;
        q.move_toward(s, a, target, Why::new(step, Next::Max, next));
        s = s2;
    }
}
