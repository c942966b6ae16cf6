//! Paytables as people save them. Where a wrong guess would change the answer, the file is refused.
//!
//! Bytes become rows of cells (`split`, `xlsx`), rows become an entry for each card (`layout`, `headers`),
//! and entries become odds (`numbers`, `ranks`).

mod headers;
mod layout;
mod lines;
mod numbers;
mod ranks;
mod source;
mod split;
mod write;
mod xlsx;

pub(super) use source::TableSource;
