//! Every setting, declared once. Builders, flags, TOML, agent files, `--vary` and Python keywords all come through
//! here. Nothing here opens a file.

mod build;
mod declared;
mod named;
mod parse;
mod resume;
mod table_file;
mod warnings;

pub use declared::{LearningBuilder, RulesBuilder, Setting};
pub(crate) use named::canonical;
pub use named::{Settings, setting_meant_by};
pub(crate) use parse::names_a_table;
pub use parse::{as_typed, parse_count, parse_number, parse_range, parse_share};
pub use table_file::{Column, OddsFormat, TableFile};
pub(crate) use table_file::{ReadTable, Reading, TieHeader};
pub use warnings::{Task, training_warning};
