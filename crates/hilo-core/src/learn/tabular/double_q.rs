//! Double Q-learning (Sutton and Barto, section 6.7): one table picks the best next call and the other
//! values it, so that a lucky estimate is not believed twice.

use std::hint::select_unpredictable;

use super::environment::{Environment, Parameters};
use super::table::Q;
use crate::learn::trace::{Next, Why};

#[inline(always)]
pub(super) fn episode(game: &mut impl Environment, q: &mut Q, Parameters { gamma, .. }: Parameters) {
    let mut s = game.state();
    loop {
        let a = game.choose(s, &q.row_of_both(s));
        let step = game.step(a);
        let (learner, judge) = select_unpredictable(game.coin(), (1, 0), (0, 1));
        let updated = q.in_table(learner, s);
        if step.done {
            return q.move_toward(updated, a, step.reward, Why::end(step));
        }
        let s2 = game.state();
        let best = game.greedy(s2, q.row(q.in_table(learner, s2)));
        let next = q.get(q.in_table(judge, s2), best);
        let target = step.reward + gamma * step.carry * next;
        q.move_toward(updated, a, target, Why::new(step, Next::OtherTable, next));
        s = s2;
    }
}
