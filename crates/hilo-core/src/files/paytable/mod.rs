//! Paytables as people save them. Where a wrong guess would change the answer, the file is refused.
//!
//! Bytes become lines of cells (`split`, `workbook`). Lines become an entry for each card, by their `headers`
//! (`layout`) or by what the user says of them (`columns`). Entries become odds (`numbers`, `ranks`).

mod columns;
mod headers;
mod layout;
mod left_out;
mod lines;
mod numbers;
mod ranks;
mod source;
mod split;
mod workbook;
mod write;

pub use numbers::parse_odds;
pub(super) use source::TableSource;
