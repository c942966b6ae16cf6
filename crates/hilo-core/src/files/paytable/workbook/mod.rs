//! The sheets of a workbook as their owner sees them.

mod archive;
mod formats;
mod grid;
mod ods;
mod open;
mod xls;
mod xlsx;

pub(super) use grid::Worksheet;
pub(super) use open::worksheets;
