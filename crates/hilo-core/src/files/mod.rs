//! Reading and writing: agents, rules and paytables.

mod agent_file;
mod disk;
mod given;
#[cfg(feature = "files")]
mod kind;
mod paytable;
#[cfg(feature = "files")]
mod priced;
mod rules_file;
#[cfg(feature = "files")]
mod save;
mod text;

#[cfg(feature = "files")]
pub use kind::FileKind;
pub use paytable::parse_odds;
#[cfg(feature = "files")]
pub use priced::{kind_of_priced, save_priced};
#[cfg(feature = "files")]
pub use save::{check_place, check_writable, destination, replaces_any, save};
pub use text::decode_from;

/// The text of a file of at most `limit_mb`, however it was saved.
#[cfg(feature = "files")]
pub(crate) fn read_text(path: &std::path::Path, limit_mb: u64) -> crate::error::Result<String> {
    disk::read(path, limit_mb).map(|bytes| text::decode(&bytes))
}
