//! Where results go: standard output and files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, RwLock};

use anyhow::Result;
use hilo_core::internal::{self, FileKind, FrontEnd, Voice, check_place, check_writable, destination, replaces_any};
use hilo_core::{Language, Message, bad_input, say};
use hilo_report::Document;
use serde::Serialize;

/// Writes to standard output. Colour is stripped unless it is a terminal and `NO_COLOR` is unset.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Writes to standard error.
pub fn print_aside(text: &str) {
    // There is nobody to tell if this fails.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub fn print_json(result: &impl Serialize) -> Result<()> {
    print(&(serde_json::to_string_pretty(&hilo_report::json(result, voice()))? + "\n"))
}

/// Prints the result as JSON if that was asked for, else its document.
pub fn show(as_json: bool, result: &impl Serialize, document: &Document) -> Result<()> {
    if as_json { print_json(result) } else { print(&hilo_report::text(document, voice())) }
}

/// Writes a document as a page, if one was asked for.
pub fn write_page(path: &Option<PathBuf>, typed: &str, document: impl Fn() -> Result<Document>) -> Result<()> {
    let Some(_) = path else { return Ok(()) };
    let page = hilo_report::page(&document()?, typed, reader());
    save(path, |path| internal::save(path, FileKind::Report, |file| file.write_all(page.as_bytes())))
}

/// The language of standard error and of reports, and that of standard output. People read the first two even when
/// the output is English JSON.
static LANGUAGES: RwLock<[Language; 2]> = RwLock::new([Language::English; 2]);

pub fn set_languages(of_reader: Language, of_output: Language) {
    *LANGUAGES.write().unwrap_or_else(PoisonError::into_inner) = [of_reader, of_output];
}

fn voices() -> [Voice; 2] {
    LANGUAGES
        .read()
        .unwrap_or_else(PoisonError::into_inner)
        .map(|language| Voice { language, front_end: FrontEnd::Command })
}

pub fn reader() -> Voice {
    voices()[0]
}

/// The voice of standard output.
pub fn voice() -> Voice {
    voices()[1]
}

/// A message for standard output.
pub fn said(message: Message) -> String {
    message.text(voice())
}

/// A message on standard error, after a label such as `error: `.
pub fn tell(label: Message, message: Message) {
    let (bold, [label, message]) = (anstyle::Style::new().bold(), [label, message].map(|it| it.text(reader())));
    print_aside(&format!("{bold}{label}{bold:#}{message}\n"));
}

pub fn warn(message: Message) {
    tell(say!("command-warning"), message);
}

/// Warns of a flag that does nothing in this command line.
pub fn warn_if(is_idle: bool, message: Message) {
    if is_idle {
        warn(message);
    }
}

/// `hilo` and its arguments, quoted for a shell.
pub fn command_line(arguments: impl Iterator<Item = impl AsRef<str>>) -> String {
    let quoted = |word: &str| match word.chars().all(|letter| letter.is_alphanumeric() || "-_./:=,".contains(letter)) {
        true if !word.is_empty() => word.to_owned(),
        _ => shlex::try_quote(word).unwrap_or_default().into_owned(),
    };
    arguments.fold("hilo".into(), |line, word| line + " " + &quoted(word.as_ref()))
}

static SAVED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Saves a file if one was asked for, and notes it, so that a command which ends early can say what it saved.
pub fn save(path: &Option<PathBuf>, write: impl FnOnce(&Path) -> hilo_core::Result<()>) -> Result<()> {
    if let Some(path) = path {
        write(path)?;
        SAVED.lock().unwrap_or_else(PoisonError::into_inner).push(path.clone());
    }
    Ok(())
}

/// The files that were saved since the last call.
pub fn take_saved() -> Vec<PathBuf> {
    std::mem::take(&mut SAVED.lock().unwrap_or_else(PoisonError::into_inner))
}

/// A file that a command may be asked to write, and its kind.
pub type Destination<'a> = (&'a Option<PathBuf>, FileKind);

/// Refuses, before any work, a destination that cannot be written, or that would replace a file in use or of another kind.
pub fn check_destinations(destinations: &[Destination], inputs: &[PathBuf]) -> Result<()> {
    check_places(destinations.iter().filter_map(|(path, _)| path.as_deref()), inputs)?;
    Ok(destinations.iter().try_for_each(|(path, kind)| path.iter().try_for_each(|path| check_writable(path, *kind)))?)
}

/// Like [`check_destinations`], whatever kind of file is there now.
pub fn check_places<'a>(paths: impl Iterator<Item = &'a Path>, inputs: &[PathBuf]) -> Result<()> {
    // Replacing a file that output is redirected to would lose what was printed.
    let (streams, mut written) = (["/dev/stdout", "/dev/stderr"].map(PathBuf::from), Vec::new());
    for path in paths {
        check_place(path)?;
        let place = destination(path)?;
        if replaces_any(path, inputs) || replaces_any(path, &streams) || written.contains(&place) {
            return Err(bad_input!("command-path-in-use", name = path).into());
        }
        written.push(place);
    }
    Ok(())
}
