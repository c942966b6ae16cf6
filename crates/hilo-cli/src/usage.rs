//! The language of a command line, and why one cannot be read.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use hilo_core::internal::words::quoted;
use hilo_core::internal::{language_named, language_of_user, setting_meant_by, suggestion};
use hilo_core::{Error, Language, Message, bad_input, say};

use crate::flags::as_flag;

/// `--lang`, or else the user's own language. It is read before clap runs, so that clap's complaints can be in it too.
pub fn language(arguments: &[OsString]) -> hilo_core::Result<Language> {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let value = |(place, word): (usize, &std::borrow::Cow<str>)| match word.strip_prefix("--lang")? {
        "" => words.get(place + 1).map(|code| code.to_string()),
        rest => rest.strip_prefix('=').map(str::to_owned),
    };
    let code = words.iter().enumerate().find_map(value);
    code.map_or_else(language_of_user, |code| language_named(&code).map_err(|error| error.within("--lang")))
}

/// What clap knows of one kind, such as the flags that conflict. A flag comes without the word for its value.
fn context(usage: &clap::Error, kind: ContextKind) -> Vec<String> {
    let texts = match usage.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    };
    let name = |text: String| match text.starts_with("--") && usage.kind() != ErrorKind::UnknownArgument {
        true => text.split([' ', '[']).next().unwrap_or_default().into(),
        false => text,
    };
    texts.into_iter().map(name).collect()
}

/// Words one of clap's errors from the catalogue. `command` is the one whose help would be of use.
pub fn refusal(usage: &clap::Error, command: &str) -> Error {
    let first = |kind| context(usage, kind).into_iter().next().unwrap_or_default();
    let (flag, value) = (first(ContextKind::InvalidArg), first(ContextKind::InvalidValue));
    if let Some(cause) = usage.source().and_then(|cause| cause.downcast_ref::<Error>()) {
        return cause.clone().within(flag);
    }
    let others = context(usage, ContextKind::PriorArg);
    let cause = match usage.kind() {
        ErrorKind::UnknownArgument => say!("command-unknown-flag", text = quoted(&flag)),
        ErrorKind::InvalidSubcommand => {
            say!("command-unknown-command", text = quoted(&first(ContextKind::InvalidSubcommand)))
        }
        ErrorKind::MissingRequiredArgument => {
            say!("command-missing", flags = Message::list(context(usage, ContextKind::InvalidArg)))
        }
        ErrorKind::ArgumentConflict if others == [flag.clone()] => say!("command-twice", flag),
        ErrorKind::ArgumentConflict => say!("command-conflict", flag, others = Message::list(others)),
        ErrorKind::InvalidValue if value.is_empty() => say!("command-needs-value", flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!("command-wrong-value", flag, text = quoted(&value))
        }
        _ => say!("command-unreadable"),
    };
    let other_word = flag.strip_prefix("--").and_then(setting_meant_by).map(as_flag);
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(|kind| context(usage, kind).pop());
    let known = context(usage, ContextKind::ValidValue);
    match other_word.or(similar.into_iter().flatten().next()) {
        Some(name) => Error::Input(Message::sentences([cause, say!("did-you-mean", name)])),
        None if known.is_empty() => bad_input!("command-see-help", cause, command),
        None => {
            let next_step = suggestion(&value, &known.iter().map(String::as_str).collect::<Vec<_>>());
            Error::Input(Message::sentences([cause, next_step]))
        }
    }
}
