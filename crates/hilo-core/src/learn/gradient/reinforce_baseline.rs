//! REINFORCE with a baseline (Sutton and Barto, section 13.4): only what followed a call beyond the usual counts. The
//! mean update is the same, and its noise is less.

use super::actor::Actor;

pub(super) fn episode(actor: &mut Actor, gamma: f64) {
    for (s, a, g, why) in actor.play_to_the_end(gamma) {
        actor.reinforce(s, a, g, Some(actor.value(s)), why);
        actor.move_value_toward(s, g);
    }
}
