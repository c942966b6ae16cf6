//! The one error type. Every message gives the cause and then the next step.

use std::fmt;
use std::ops::RangeInclusive;

use crate::messages::{Language, Message, ToFigure, say};

/// Why a call did not give its result.
#[derive(Debug, Clone, PartialEq)]
pub enum Error {
    /// A setting, a file or a policy is at fault.
    Input(Message),
    /// The work is past a stated limit and was not started.
    TooLarge(Message),
    /// Learned values stopped being finite.
    Diverged(Message),
    /// The system failed, as when a disk fills up.
    System(Message),
    /// The progress callback asked to stop.
    Interrupted,
    /// The progress callback asked to stop, and this says how far the work came.
    Stopped(Message),
}

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// In English. For another language, word [`Error::message`].
impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.message().in_language(Language::English))
    }
}

impl std::error::Error for Error {}

impl Error {
    /// The cause and the next step.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(it) | Self::TooLarge(it) | Self::Diverged(it) | Self::System(it) | Self::Stopped(it) => {
                it.clone()
            }
            Self::Interrupted => say!("interrupted"),
        }
    }

    /// Says where bad input came from, such as a file or a setting.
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
            Self::Input(cause) => Self::Input(wrap(cause)),
            Self::TooLarge(cause) => Self::TooLarge(wrap(cause)),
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
    ($($message:tt)*) => { $crate::Error::Input($crate::say!($($message)*)) };
}

/// An [`Error::TooLarge`], from what [`say!`] takes.
#[doc(hidden)]
#[macro_export]
macro_rules! too_large {
    ($($message:tt)*) => { $crate::Error::TooLarge($crate::say!($($message)*)) };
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

/// Refuses a setting whose value is outside a range.
pub(crate) fn check_range<T: PartialOrd + ToFigure>(name: &str, value: T, range: RangeInclusive<T>) -> Result<()> {
    require!(range.contains(&value), "out-of-range", name, value, least = range.start(), most = range.end());
    Ok(())
}
