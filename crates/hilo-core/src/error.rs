//! The one error type. Every message gives the cause and then the next step.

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
}

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Says where bad input came from, such as a file.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Input(message) => Self::Input(format!("{place}: {message}")),
            Self::TooLarge(message) => Self::TooLarge(format!("{place}: {message}")),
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

macro_rules! bad_input {
    ($($message:tt)*) => { $crate::error::Error::Input(format!($($message)*)) };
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

pub(crate) use {bad_input, refuse, require};
