//! Tells the kinds of workbook apart.

use super::grid::Worksheet;
use super::{archive, ods, xls, xlsx};
use crate::error::Result;

/// The sheets of a workbook of any kind, or `None` if the bytes are not a workbook.
pub fn worksheets(bytes: &[u8]) -> Option<Result<Vec<Worksheet>>> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Some(xls::worksheets(bytes));
    }
    bytes.starts_with(b"PK\x03\x04").then(|| {
        archive::check_unpacked_size(bytes)?;
        archive::text_of(bytes, "content.xml")
            .map_or_else(|| xlsx::worksheets(bytes), |content| ods::worksheets(&content))
    })
}
