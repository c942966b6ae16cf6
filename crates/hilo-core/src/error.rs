//! The one error type. Every message gives the cause and then the next step.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use crate::messages::{Message, ToFigure, say};

/// Why a call did not give its result.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting, a file or a policy is at fault.
    #[error("{0}")]
    Input(String),
    /// The work is past a stated limit and was not started.
    #[error("{0}")]
    TooLarge(String),
    /// Learned values stopped being finite.
    #[error("{0}")]
    Diverged(String),
    /// The system failed, as when a disk fills up.
    #[error("{0}")]
    System(String),
    /// The progress callback asked to stop.
    #[error("interrupted")]
    Interrupted,
    /// The progress callback asked to stop, and this says how far the work came.
    #[error("{0}")]
    Stopped(String),
}

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How many of the latest errors keep their [`Message`].
const REMEMBERED: usize = 1024;

/// The released variants have room for text alone, so each text's message is kept beside them, newest last.
static MESSAGES: Mutex<VecDeque<(String, Message)>> = Mutex::new(VecDeque::new());

impl Error {
    /// Makes an error from a message, as in `Error::of(Error::Input, message)`.
    #[doc(hidden)]
    pub fn of(variant: fn(String) -> Self, message: Message) -> Self {
        let text = message.to_string();
        let mut known = MESSAGES.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() == REMEMBERED {
            known.pop_front();
        }
        known.push_back((text.clone(), message));
        variant(text)
    }

    /// The error as data, which can be worded in any language. An error that was made from plain text, or more than a
    /// thousand errors ago, gives that text as it stands.
    pub fn message(&self) -> Message {
        let (Self::Input(text)
        | Self::TooLarge(text)
        | Self::Diverged(text)
        | Self::System(text)
        | Self::Stopped(text)) = self
        else {
            return say!("interrupted");
        };
        let known = MESSAGES.lock().unwrap_or_else(PoisonError::into_inner);
        known.iter().rfind(|(known, _)| known == text).map_or_else(|| Message::verbatim(text), |(_, it)| it.clone())
    }

    /// Says where bad input came from, such as a file or a setting.
    #[doc(hidden)]
    pub fn within(self, place: impl ToFigure) -> Self {
        self.reworded(|cause| say!("within", place, cause))
    }

    /// Like [`Self::within`], for a file of settings, which are then named by their keys in it.
    pub(crate) fn within_file(self, place: impl ToFigure) -> Self {
        self.reworded(Message::about_a_file).within(place)
    }

    /// Wraps the message of bad or oversized input in another. Other errors stay as they are.
    pub(crate) fn reworded(self, wrap: impl FnOnce(Message) -> Message) -> Self {
        match self {
            Self::Input(_) => Self::of(Self::Input, wrap(self.message())),
            Self::TooLarge(_) => Self::of(Self::TooLarge, wrap(self.message())),
            other => other,
        }
    }
}

/// Turns "too large" into `None`, for callers that have another way to an answer.
pub(crate) fn unless_too_large<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::TooLarge(_)) => Ok(None),
        other => other.map(Some),
    }
}

/// An [`Error::Input`], from what [`say!`] takes.
#[doc(hidden)]
#[macro_export]
macro_rules! bad_input {
    ($($message:tt)*) => { $crate::Error::of($crate::Error::Input, $crate::say!($($message)*)) };
}

/// An [`Error::TooLarge`], from what [`say!`] takes.
#[doc(hidden)]
#[macro_export]
macro_rules! too_large {
    ($($message:tt)*) => { $crate::Error::of($crate::Error::TooLarge, $crate::say!($($message)*)) };
}

macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::error::bad_input!($($message)*)) };
}

/// Refuses unless the condition holds. A comparison with NaN does not hold.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        match $condition {
            true => {}
            false => $crate::error::refuse!($($message)*),
        }
    };
}

pub(crate) use {bad_input, refuse, require, too_large};
