//! The language that Python's user reads.

use std::sync::{PoisonError, RwLock};

use hilo_core::internal::{FrontEnd, Voice};
use hilo_core::{Language, Message};

static LANGUAGE: RwLock<Language> = RwLock::new(Language::English);

pub fn speak(language: Language) {
    *LANGUAGE.write().unwrap_or_else(PoisonError::into_inner) = language;
}

pub fn voice() -> Voice {
    Voice { language: *LANGUAGE.read().unwrap_or_else(PoisonError::into_inner), front_end: FrontEnd::Python }
}

pub fn said(message: Message) -> String {
    message.text(voice())
}

pub fn texts(messages: impl IntoIterator<Item = Message>) -> Vec<String> {
    messages.into_iter().map(said).collect()
}
