//! One-step actor-critic (Sutton and Barto, section 13.5): a learned value stands in for the rest of the episode.

use super::actor::Actor;
use crate::learn::trace::{Next, Why};

pub(super) fn episode(actor: &mut Actor, gamma: f64) {
    loop {
        let s = actor.state();
        let a = actor.choose(s);
        let step = actor.step(a);
        let next = if step.done { 0.0 } else { actor.value(actor.state()) };
        let target = step.reward + gamma * step.carry * next;
        let why = if step.done { Why::end(step) } else { Why::new(step, Next::StateValue, next) };
        actor.reinforce(s, a, target, Some(actor.value(s)), why);
        actor.move_value_toward(s, target);
        if step.done {
            return;
        }
    }
}
