//! Reading and writing: agents, rules and paytables.

mod agent_file;
mod disk;
mod given;
mod paytable;
mod rules_file;
#[cfg(feature = "files")]
mod save;
mod text;

pub use paytable::parse_odds;
#[cfg(feature = "files")]
pub use save::{check_place, check_writable, destination, replace_file, replaces_any, write_atomically};
