//! The language, and messages in it.

use std::sync::{PoisonError, RwLock};

use hilo_core::internal::{FrontEnd, ToFigure, Voice, language_named, language_of_user};
use hilo_core::study::Value;
use hilo_core::{Language, Message};
use pyo3::prelude::*;

use crate::convert::{from_json, raised};

static LANGUAGE: RwLock<Language> = RwLock::new(Language::English);

pub fn voice() -> Voice {
    Voice { language: *LANGUAGE.read().unwrap_or_else(PoisonError::into_inner), front_end: FrontEnd::Python }
}

pub fn said(message: Message) -> String {
    message.text(voice())
}

pub fn texts(messages: impl IntoIterator<Item = Message>) -> Vec<String> {
    messages.into_iter().map(said).collect()
}

/// Sets a language, or else the user's own.
#[pyfunction]
pub fn set_language(code: Option<&str>) -> PyResult<()> {
    let language = code.map_or_else(language_of_user, language_named).map_err(raised)?;
    *LANGUAGE.write().unwrap_or_else(PoisonError::into_inner) = language;
    Ok(())
}

#[pyfunction]
pub fn language() -> &'static str {
    voice().language.code()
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
