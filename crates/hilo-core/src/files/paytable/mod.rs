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

/// The names of a workbook's sheets, or `None` if the bytes are no workbook. One that cannot be read has no names.
#[cfg(feature = "files")]
pub(super) fn sheet_names(bytes: &[u8]) -> Option<Vec<String>> {
    Some(workbook::worksheets(bytes)?.unwrap_or_default().into_iter().map(|sheet| sheet.name).collect())
}
