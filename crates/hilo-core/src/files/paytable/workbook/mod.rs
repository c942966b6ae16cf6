//! The sheets of a workbook as their owner sees them.

mod archive;
mod formats;
mod grid;
mod hidden;
mod ods;
mod open;
mod quiet;
mod xls;
mod xlsx;
mod xml;

pub(super) use grid::Worksheet;
pub(super) use open::worksheets;
