//! The language, and messages in it.

use hilo_core::internal::{FrontEnd, Voice, language_named, language_of_user};
use hilo_core::study::Value;
use hilo_core::{Language, Message};
use pyo3::prelude::*;

use crate::convert::{from_json, raised};

/// Names settings as Python keywords from now on, in the user's language. It gives a warning if that is not known.
#[pyfunction]
pub fn start_speaking() -> Vec<String> {
    let language = language_of_user();
    Voice { language: *language.as_ref().unwrap_or(&Language::English), front_end: FrontEnd::Python }.make_current();
    language.err().iter().map(ToString::to_string).collect()
}

#[pyfunction]
pub fn set_language(code: &str) -> PyResult<()> {
    language_named(code).map(hilo_core::set_language).map_err(raised)
}

#[pyfunction]
pub fn language() -> &'static str {
    Voice::current().language.code()
}

/// A message, which is given as JSON, in a language or else in the current one.
#[pyfunction]
pub fn worded(message: &str, language: Option<&str>) -> PyResult<String> {
    let language = language.map_or(Ok(Voice::current().language), language_named).map_err(raised)?;
    Ok(from_json::<Message>(message)?.in_language(language))
}

#[pyfunction]
pub fn value_text(value: &str) -> PyResult<String> {
    Ok(from_json::<Value>(value)?.to_string())
}

pub fn texts(messages: impl IntoIterator<Item = Message>) -> Vec<String> {
    messages.into_iter().map(|message| message.to_string()).collect()
}
