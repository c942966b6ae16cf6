//! On-policy, every-visit Monte Carlo control (Sutton and Barto, section 5.4): play to the end, then
//! learn from what really followed each call.

use super::environment::{Environment, Parameters};
use super::table::Q;
use crate::learn::trace::{Next, Why};

pub(super) fn episode(game: &mut impl Environment, q: &mut Q, Parameters { gamma, .. }: Parameters) {
    let mut played = Vec::with_capacity(64);
    loop {
        let s = game.state();
        let a = game.choose(s, q.row(s));
        let step = game.step(a);
        played.push((s, a, step));
        if step.done {
            break;
        }
    }
    let mut g = 0.0;
    for (s, a, step) in played.into_iter().rev() {
        let why = if step.done { Why::end(step) } else { Why::new(step, Next::Return, g) };
        g = step.reward + gamma * step.carry * g;
        q.move_toward(s, a, g, why);
    }
}
