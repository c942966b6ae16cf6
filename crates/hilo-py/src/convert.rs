//! Errors, counts and JSON between Python and the core.

use std::path::PathBuf;

use hilo_core::Error;
use hilo_core::internal::parse_count;
use hilo_core::study;
use pyo3::exceptions::{PyFloatingPointError, PyKeyboardInterrupt, PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat};

use crate::voice::{said, voice};

pub fn raised(error: Error) -> PyErr {
    let message = said(error.message());
    match error {
        Error::Interrupted | Error::Stopped(_) => PyKeyboardInterrupt::new_err(()),
        Error::Diverged(_) => PyFloatingPointError::new_err(message),
        Error::System(_) => PyOSError::new_err(message),
        Error::Input(_) | Error::TooLarge(_) => PyValueError::new_err(message),
    }
}

/// A count from Python. Whatever is not a plain whole number, such as `1e6`, is read or refused as a setting would be.
pub fn count(name: &str, number: &Bound<PyAny>) -> PyResult<u64> {
    match number.extract() {
        Ok(count) if !number.is_instance_of::<PyBool>() => Ok(count),
        _ => parse_count(&number.to_string()).map_err(|cause| raised(cause.within(name))),
    }
}

/// A [`count`] that may be left out.
pub fn size(name: &str, number: Option<&Bound<PyAny>>) -> PyResult<Option<usize>> {
    number.map(|number| count(name, number).map(|count| count as usize)).transpose()
}

/// A float from Python as it is. Anything else, such as `"97%"`, is read from its text.
pub fn number<E>(number: &Bound<PyAny>, parse: fn(&str) -> Result<f64, E>) -> Result<f64, E> {
    number.cast::<PyFloat>().map_or_else(|_| parse(&number.to_string()), |float| Ok(float.value()))
}

/// Paths that stay right when the working directory changes.
pub fn absolute<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<PathBuf> {
    paths.into_iter().filter_map(|path| std::path::absolute(path).ok()).collect()
}

/// A result, with its messages in the current language.
pub fn to_json(result: &impl serde::Serialize) -> String {
    hilo_report::json(result, voice()).to_string()
}

/// A chart, whose messages Python words itself, in a language that its fonts can draw.
pub fn unworded(chart: &impl serde::Serialize) -> String {
    serde_json::json!(chart).to_string()
}

pub fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|cause| PyValueError::new_err(cause.to_string()))
}

#[pyclass(frozen)]
pub struct GradeOptions(pub study::GradeOptions);

#[pymethods]
impl GradeOptions {
    #[new]
    fn new(epsilon: &Bound<PyAny>, simulate: Option<&Bound<PyAny>>, seed: &Bound<PyAny>) -> PyResult<Self> {
        // Anything that is not a number is refused by name, as NaN is.
        let epsilon = number(epsilon, str::parse).unwrap_or(f64::NAN);
        let simulate = simulate.map(|episodes| count("simulate", episodes)).transpose()?;
        Ok(Self(study::GradeOptions { epsilon, simulate, seed: count("seed", seed)? }))
    }
}
