//! The language that a user has asked for, or that the system is set to.

use crate::error::{Result, bad_input};
use crate::messages::{Language, Message, Separator};
use crate::words::quoted;

/// The language with a code such as `ja`. One without a catalogue is refused.
pub fn language_named(code: &str) -> Result<Language> {
    let known = Message::joined(Language::ALL.iter().map(|language| language.code()), Separator::Or);
    Language::of_tag(code).ok_or_else(|| bad_input!("unknown-language", text = quoted(code), known))
}

/// The language of `HILO_LANG`, or else the system's, or else English.
pub fn language_of_user() -> Result<Language> {
    match std::env::var_os("HILO_LANG").filter(|code| !code.is_empty()) {
        Some(code) => language_named(&code.to_string_lossy()).map_err(|error| error.within("HILO_LANG")),
        None => Ok(sys_locale::get_locale().as_deref().and_then(Language::of_tag).unwrap_or(Language::English)),
    }
}
