//! Results and refusals, as the page gets them.

use hilo_core::{Error, Message, bad_input};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// Why a call was refused. It is thrown as JSON text, which tells it apart from the browser's own errors.
#[derive(Serialize, Tsify)]
pub struct Problem {
    message: Message,
    /// The setting that is at fault.
    field: Option<String>,
    too_large: bool,
}

pub type Checked<T> = Result<T, Problem>;
pub type Reply<T> = Checked<Ts<T>>;

pub fn reply<T: Tsify + Serialize>(result: T) -> Reply<T> {
    Ok(result.into_ts()?)
}

impl Problem {
    pub fn of(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { message: error.message(), field: None, too_large: matches!(error, Error::TooLarge(_)) }
    }
}

impl From<tsify::Error> for Problem {
    fn from(error: tsify::Error) -> Self {
        bad_input!("lab-browser-error", cause = error.to_string()).into()
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        serde_json::to_string(&problem).unwrap_or_default().into()
    }
}
