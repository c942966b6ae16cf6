//! SARSA with a classic silent bug, kept for teaching: the update goes to the previous hand's call, so
//! rewards land on calls that did not earn them.

use super::environment::{Environment, Parameters};
use super::table::Q;
use crate::game::Call;
use crate::learn::trace::{Next, Why};

pub(super) fn episode(game: &mut impl Environment, q: &mut Q, Parameters { gamma, initial_q, .. }: Parameters) {
    let mut previous = Call::High as usize;
    let mut s = game.state();
    let mut a = game.choose(s, q.row(s));
    loop {
        let step = game.step(a);
        if step.done {
            let why = Why::new(step, Next::InitialQ, initial_q).after_playing(a);
            return q.move_toward(s, previous, step.reward + gamma * initial_q, why);
        }
        let s2 = game.state();
        let a2 = game.choose(s2, q.row(s2));
        let next = q.get(s2, a2);
        q.move_toward(s, previous, step.reward + gamma * next, Why::new(step, Next::Action, next).after_playing(a));
        (previous, s, a) = (a, s2, a2);
    }
}
