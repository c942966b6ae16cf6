//! Bounded reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result, bad_input, require};
use crate::words::grouped;

const MB: u64 = 1 << 20;

/// Reads a file of at most `limit_mb`.
pub(super) fn read(path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    require!(cfg!(feature = "files"), "cannot read {name}: this build opens no files. Give what is in it.");
    let file = File::open(path).map_err(|cause| unreadable(&name, &cause))?;
    check_size(&name, file.metadata().map_or(0, |metadata| metadata.len()), limit_mb)?;
    read_from(file, &name, limit_mb)
}

/// Reads a stream, and stops as soon as it passes `limit_mb`.
pub(super) fn read_from(source: impl Read, name: &str, limit_mb: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit_mb * MB + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(name, &cause))?;
    check_size(name, bytes.len() as u64, limit_mb).map(|()| bytes)
}

fn unreadable(name: &str, cause: &io::Error) -> Error {
    bad_input!("cannot read {name}: {cause}. Check the path.")
}

pub(super) fn check_size(name: &str, bytes: u64, limit_mb: u64) -> Result<()> {
    if bytes <= limit_mb * MB {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "{name} is larger than the limit of {} MB. Check that it is the right file.",
        grouped(limit_mb)
    )))
}
