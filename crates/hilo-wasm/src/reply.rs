//! Results and refusals, as the page gets them.

use hilo_core::{Error, Message, bad_input};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// Why a call was refused. It is thrown as JSON text, which tells it apart from the browser's own errors.
#[derive(Serialize, Tsify)]
pub struct Problem {
    pub message: Message,
    /// The setting that is at fault.
    pub field: Option<String>,
    /// Whether only a browser's limit is in the way, so that the command could do the work.
    too_large: bool,
    /// Changes of settings that were tried and cure it. An empty text clears a setting.
    pub fixes: Vec<Vec<(String, String)>>,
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
        let message = error.message();
        Self { too_large: message.kind().starts_with("lab-too-many"), message, field: None, fixes: Vec::new() }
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
