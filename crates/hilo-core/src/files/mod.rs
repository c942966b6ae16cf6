//! Reading and writing: agents, rules and paytables.

mod agent_file;
mod disk;
mod paytable;
mod rules_file;
mod text;

pub use disk::{check_writable, write_atomically};
pub use paytable::TableFile;
pub(crate) use paytable::{OddsFormat, TableSource};
pub(crate) use rules_file::read_rules;
