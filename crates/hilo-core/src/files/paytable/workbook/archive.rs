//! The zip file around an xlsx or ods workbook.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::grid::unreadable;
use crate::error::{Result, too_large};

const MAX_UNPACKED_MB: u64 = 16;

/// Unpacks everything once to measure it, since the sizes that a file declares may be false.
pub fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_UNPACKED_MB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room =
            room.checked_sub(size).ok_or_else(|| too_large!("workbook-unpacks-too-large", most = MAX_UNPACKED_MB))?;
    }
    Ok(())
}

/// The index of the part whose name ends like this. Programs differ in the case and the slashes of names.
fn find(archive: &ZipArchive<Cursor<&[u8]>>, ending: &str) -> Option<usize> {
    let ending = format!("/{}", ending.trim_start_matches('/').to_lowercase());
    let named = |index: usize| {
        Some((format!("/{}", archive.name_for_index(index)?.ok()?.replace('\\', "/").to_lowercase()), index))
    };
    // An embedded chart has parts of the same names, in a folder of its own.
    (0..archive.len())
        .filter_map(named)
        .filter(|(name, _)| name.ends_with(&ending))
        .min_by_key(|(name, _)| name.len())
        .map(|(_, index)| index)
}

pub fn has(bytes: &[u8], part: &str) -> bool {
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|archive| find(&archive, part).is_some())
}

pub fn text_of(bytes: &[u8], part: &str) -> Option<String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    io::read_to_string(archive.by_index(find(&archive, part)?).ok()?).ok()
}
