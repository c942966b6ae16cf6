//! Errors, counts and JSON between Python and the core.

use hilo_core::Error;
use hilo_core::study::GradeOptions;
use pyo3::exceptions::{PyFloatingPointError, PyKeyboardInterrupt, PyOSError, PyValueError};
use pyo3::prelude::*;

pub fn raised(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        Error::Diverged(_) => PyFloatingPointError::new_err(message),
        Error::System(_) => PyOSError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// A count from Python, where `1e6` is a usual way to write one.
pub fn count(name: &str, text: &str) -> PyResult<u64> {
    hilo_core::parse_count(text).map_err(|cause| raised(Error::Input(format!("{name}: {cause}"))))
}

pub fn to_json(result: &impl serde::Serialize) -> String {
    serde_json::json!(result).to_string()
}

pub fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|cause| PyValueError::new_err(cause.to_string()))
}

pub fn grade_options(json: &str) -> PyResult<GradeOptions> {
    let (epsilon, simulate, seed): (String, Option<String>, String) = from_json(json)?;
    let mut options = GradeOptions::default();
    options.epsilon = epsilon.parse().unwrap_or(f64::NAN);
    (options.simulate, options.seed) =
        (simulate.map(|text| count("simulate", &text)).transpose()?, count("seed", &seed)?);
    Ok(options)
}
