//! Sends episodes to a policy-gradient learner.

use super::actor::Actor;
use super::{actor_critic, reinforce, reinforce_baseline};
use crate::game::Episode;
use crate::game::random::{Purpose, Streams};
use crate::learn::algorithm::Algorithm;
use crate::learn::episodes::Episodes;
use crate::learn::tabular::Table;

pub(in crate::learn) fn train(table: &mut Table, batch: Episodes) {
    let Episodes { view, learning, episodes, mut trace, earned } = batch;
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
