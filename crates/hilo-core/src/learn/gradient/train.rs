//! Sends episodes to a policy-gradient learner.

use std::ops::Range;

use super::actor::Actor;
use super::{actor_critic, reinforce, reinforce_baseline};
use crate::game::random::{Purpose, Streams};
use crate::game::{Episode, View};
use crate::learn::algorithm::Algorithm;
use crate::learn::learning::Learning;
use crate::learn::tabular::Table;
use crate::learn::trace::Trace;

pub(in crate::learn) fn train(
    table: &mut Table,
    view: &View,
    learning: &Learning,
    episodes: Range<u64>,
    mut trace: Option<&mut Trace>,
    earned: &mut f64,
) {
    let learn = match learning.algorithm {
        Algorithm::Reinforce => reinforce::episode,
        Algorithm::ReinforceBaseline => reinforce_baseline::episode,
        Algorithm::ActorCritic => actor_critic::episode,
        _ => unreachable!("it has no preferences to update"),
    };
    let (episode, streams) = (&mut Episode::new(view.rules(), 0), Streams::new(learning.seed, Purpose::Training));
    for number in episodes {
        episode.start(streams.shuffler(number));
        let (rng, alpha) = (streams.rng(number), learning.alpha.at(number).unwrap_or_default());
        learn(&mut Actor { table, view, episode, rng, alpha, trace: trace.as_deref_mut() }, learning.gamma);
        *earned += episode.profit();
    }
}
