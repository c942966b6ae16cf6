//! Reading and writing: agents, rules and paytables.

mod agent_file;
mod disk;
mod given;
mod paytable;
mod rules_file;
mod text;

pub use disk::{check_writable, write_atomically};
