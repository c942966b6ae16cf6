//! The zip file around an xlsx or ods workbook.

use std::io::{self, Cursor, Read};

use super::grid::unreadable;
use crate::error::{Result, too_large};

const MAX_UNPACKED_MB: u64 = 16;

/// Unpacks everything once to measure it, since the sizes that a file declares may be false.
pub fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_UNPACKED_MB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room =
            room.checked_sub(size).ok_or_else(|| too_large!("workbook-unpacks-too-large", most = MAX_UNPACKED_MB))?;
    }
    Ok(())
}

pub fn text_of(bytes: &[u8], part: &str) -> Option<String> {
    io::read_to_string(zip::ZipArchive::new(Cursor::new(bytes)).ok()?.by_name(part).ok()?).ok()
}
