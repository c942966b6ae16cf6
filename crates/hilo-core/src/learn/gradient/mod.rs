//! Policy gradient: learners that keep a preference for each action, and play by its softmax.

mod actor;
mod actor_critic;
mod reinforce;
mod reinforce_baseline;
mod train;

pub(super) use actor::softmax;
pub(super) use train::train;
