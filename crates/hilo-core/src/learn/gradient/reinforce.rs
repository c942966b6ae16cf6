//! REINFORCE (Sutton and Barto, section 13.3): play to the end, then make each call likelier by what followed it.

use super::actor::Actor;

pub(super) fn episode(actor: &mut Actor, gamma: f64) {
    for (s, a, g, why) in actor.play_to_the_end(gamma) {
        actor.reinforce(s, a, g, None, why);
    }
}
