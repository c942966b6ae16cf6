//! The learners. They know nothing of the solver, so none can peek.

mod agent;
mod algorithm;
mod episodes;
mod explorer;
mod gradient;
mod learning;
mod linear;
mod network;
mod network_settings;
mod paused;
mod player;
mod schedule;
mod tabular;
mod trace;

pub(crate) use agent::Model;
pub use agent::{Agent, Given};
pub use algorithm::Algorithm;
pub(crate) use algorithm::Family;
pub use learning::Learning;
pub(crate) use linear::Linear;
pub(crate) use network::Network;
pub(crate) use network_settings::NetworkSettings;
pub use paused::PausedTraining;
pub use player::Player;
pub(crate) use schedule::check_share;
pub use schedule::{Schedule, StepSize};
pub(crate) use tabular::Table;
pub use trace::Update;
