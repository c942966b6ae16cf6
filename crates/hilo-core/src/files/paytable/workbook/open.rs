//! Tells the kinds of workbook apart.

use super::grid::Worksheet;
use super::{archive, ods, quiet, xls, xlsx};
use crate::error::{Result, bad_input, require};

/// The sheets of a workbook of any kind, or `None` if the bytes are not a workbook.
pub fn worksheets(bytes: &[u8]) -> Option<Result<Vec<Worksheet>>> {
    // calamine panics at some damaged files.
    quiet::catch_panic(|| read(bytes)).unwrap_or_else(|| Some(Err(bad_input!("workbook-damaged"))))
}

fn read(bytes: &[u8]) -> Option<Result<Vec<Worksheet>>> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Some(xls::worksheets(bytes));
    }
    bytes.starts_with(b"PK\x03\x04").then(|| {
        archive::check_unpacked_size(bytes)?;
        if let Some(content) = archive::text_of(bytes, "content.xml") {
            return ods::worksheets(&content);
        }
        require!(!archive::has(bytes, "workbook.bin"), "workbook-is-binary");
        require!(archive::has(bytes, "workbook.xml"), "archive-is-no-workbook");
        xlsx::worksheets(bytes)
    })
}
