//! Messages and values in words, for the Python package.

use hilo_core::internal::{ToFigure, Voice, decode_from, language_named, language_of_user};
use hilo_core::study::Value;
use hilo_core::{Language, Message};
use pyo3::prelude::*;

use crate::convert::{from_json, raised};
use crate::voice::{speak, voice};

/// Sets a language, or else the user's own.
#[pyfunction]
pub fn set_language(code: Option<&str>) -> PyResult<()> {
    code.map_or_else(language_of_user, language_named).map(speak).map_err(raised)
}

#[pyfunction]
pub fn language() -> &'static str {
    voice().language.code()
}

/// The text of a program or of a file's name, however it was saved. With any other hint, a few Japanese letters would
/// be garbled, and one byte of them could become a backslash.
#[pyfunction]
pub fn decoded(content: &[u8]) -> String {
    decode_from(Language::Japanese, content).0
}

/// A message, which is given as JSON, in a language or else in the current one.
#[pyfunction]
pub fn worded(message: &str, language: Option<&str>) -> PyResult<String> {
    let language = language.map_or(Ok(voice().language), language_named).map_err(raised)?;
    Ok(from_json::<Message>(message)?.text(Voice { language, ..voice() }))
}

#[pyfunction]
pub fn value_text(value: &str) -> PyResult<String> {
    Ok(from_json::<Value>(value)?.to_figure().text(voice()))
}
