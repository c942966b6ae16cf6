//! Atomic writes.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::disk::io_cause;
use super::kind::FileKind;
use crate::error::{Error, Result, bad_input, refuse, require};
use crate::learn::Agent;
use crate::messages::say;

/// A file with such a name is no text.
const FOREIGN_KINDS: [&str; 10] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "docx", "pdf", "png", "jpg", "parquet"];
const MOST_LINKS: usize = 40;

/// The file that writing to `path` replaces or makes: through links, the one that they lead to.
pub fn destination(path: &Path) -> Result<PathBuf> {
    let mut place = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = place.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let folder = folder.canonicalize().map_err(|cause| unwritable(path, &cause))?;
        // Replacing the file behind an open stream would lose what is in it.
        require!(!folder.starts_with("/proc") && !folder.starts_with("/dev/fd"), "cannot-write-stream", name = path);
        place = folder.join(place.file_name().unwrap_or_default());
        match fs::read_link(&place) {
            Ok(target) => place = folder.join(target),
            Err(_) => return Ok(place.canonicalize().unwrap_or(place)),
        }
    }
    refuse!("cannot-write-links", name = path)
}

/// Whether writing to `path` would replace one of these files, under whatever name.
pub fn replaces_any(path: &Path, files: &[PathBuf]) -> bool {
    destination(path).is_ok_and(|place| files.iter().any(|file| file.canonicalize().is_ok_and(|file| file == place)))
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    bad_input!("cannot-write", name = path, cause = io_cause(cause))
}

/// Refuses a destination that cannot be written, or that holds another kind of file, so that no work is done for nothing.
pub fn check_writable(path: &Path, kind: FileKind) -> Result<()> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_workbook = ending == "xlsx" && matches!(kind, FileKind::Sheet | FileKind::Marks);
    let is_foreign = FOREIGN_KINDS.contains(&ending.as_str()) && !is_workbook;
    require!(!is_foreign, "cannot-write-kind", name = path, ending);
    check_place(path)?;
    let may_replace = !path.exists() || kind.may_replace(path).map_err(|cause| unwritable(path, &cause))?;
    require!(may_replace, "cannot-replace", name = path, what = kind);
    Ok(())
}

/// Like [`check_writable`], whatever is there now.
pub fn check_place(path: &Path) -> Result<()> {
    require!(path != Path::new("-"), "cannot-write-output");
    let is_folder = path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    require!(!is_folder, "cannot-write-folder", name = path);
    if let Ok(existing) = fs::metadata(path) {
        require!(existing.is_file(), "cannot-write-special", name = path);
        require!(!existing.permissions().readonly(), "cannot-write-read-only", name = path);
    }
    let trial = AtomicWriteFile::open(destination(path)?).and_then(AtomicWriteFile::discard);
    trial.map_err(|cause| unwritable(path, &cause))
}

/// Writes a file so that it is either whole or as it was before.
pub fn save(path: &Path, kind: FileKind, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    check_writable(path, kind)?;
    let destination = destination(path)?;
    let attempt = || {
        let mut file = BufWriter::new(AtomicWriteFile::open(&destination)?);
        write(&mut file)?;
        file.into_inner()?.commit()
    };
    attempt().map_err(|cause| Error::System(say!("write-failed", name = path, cause = io_cause(&cause))))
}

impl Agent {
    /// Writes the agent file, atomically.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.check_finite()?;
        save(path.as_ref(), FileKind::Agent, |file| self.write(file))
    }
}
