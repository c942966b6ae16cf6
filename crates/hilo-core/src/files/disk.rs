//! Bounded reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result, bad_input, require, too_large};
use crate::messages::{Message, ToFigure, say};

const MB: u64 = 1 << 20;

/// Reads a file of at most `limit_mb`.
pub(super) fn read(path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    require!(cfg!(feature = "files"), "cannot-open-files", name);
    let file = File::open(path).map_err(|cause| unreadable(&name, &cause))?;
    check_size(&name, file.metadata().map_or(0, |metadata| metadata.len()), limit_mb)?;
    read_from(file, &name, limit_mb)
}

/// Reads a stream, and stops as soon as it passes `limit_mb`.
pub(super) fn read_from(source: impl Read, name: &(impl ToFigure + ?Sized), limit_mb: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit_mb * MB + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(name, &cause))?;
    check_size(name, bytes.len() as u64, limit_mb).map(|()| bytes)
}

/// Why the system refused, in the reader's language where the cause is a common one.
pub(super) fn io_cause(cause: &io::Error) -> Message {
    match cause.kind() {
        io::ErrorKind::NotFound => say!("io-not-found"),
        io::ErrorKind::PermissionDenied => say!("io-denied"),
        io::ErrorKind::IsADirectory => say!("io-folder"),
        io::ErrorKind::NotADirectory => say!("io-not-a-folder"),
        io::ErrorKind::StorageFull => say!("io-full"),
        _ => say!("io-other", cause = cause.to_string()),
    }
}

fn unreadable(name: &(impl ToFigure + ?Sized), cause: &io::Error) -> Error {
    bad_input!("cannot-read", name, cause = io_cause(cause))
}

pub(super) fn check_size(name: &(impl ToFigure + ?Sized), bytes: u64, limit_mb: u64) -> Result<()> {
    if bytes <= limit_mb * MB {
        return Ok(());
    }
    Err(too_large!("file-too-large", name, most = limit_mb))
}
