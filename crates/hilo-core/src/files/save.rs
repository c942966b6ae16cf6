//! Atomic writes.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::error::{Error, Result, bad_input, require};

/// Through a link, the file that it points to is the one to replace.
fn destination(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Refuses a destination that cannot be written, so that no work is done for nothing.
pub fn check_writable(path: &Path) -> Result<()> {
    let name = path.display();
    let is_folder = path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    require!(!is_folder, "cannot write {name}: it is a folder. Add a file name.");
    if let Ok(existing) = fs::metadata(path) {
        require!(existing.is_file(), "cannot write {name}: it is no ordinary file. Pick another path.");
        require!(!existing.permissions().readonly(), "cannot write {name}: it is read-only. Pick another path.");
    }
    let trial = AtomicWriteFile::open(destination(path)).and_then(AtomicWriteFile::discard);
    trial.map_err(|cause| bad_input!("cannot write {name}: {cause}. Create the folder, or pick another path."))
}

/// Writes a file so that it is either whole or as it was before.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    check_writable(path)?;
    let attempt = || {
        let mut file = BufWriter::new(AtomicWriteFile::open(destination(path))?);
        write(&mut file)?;
        file.into_inner()?.commit()
    };
    attempt().map_err(|cause| {
        Error::System(format!(
            "cannot write {}: {cause}. The file is as it was; free some space or pick another path.",
            path.display()
        ))
    })
}
