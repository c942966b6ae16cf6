//! Internal to hilo-lab: conversions between Python and the core. Results cross as JSON text, which the
//! Python package turns into objects.

mod agent;
mod env;
mod observer;
mod questions;
mod rules;
mod work;

use hilo_core::Error;
use pyo3::exceptions::{PyFloatingPointError, PyKeyboardInterrupt, PyOSError, PyValueError};
use pyo3::prelude::*;

fn raised(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        Error::Diverged(_) => PyFloatingPointError::new_err(message),
        Error::System(_) => PyOSError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// A count from Python, where `1e6` is a usual way to write one.
fn count(name: &str, text: &str) -> PyResult<u64> {
    hilo_core::parse_count(text).map_err(|cause| raised(Error::Input(format!("{name}: {cause}"))))
}

fn to_json(result: &impl serde::Serialize) -> String {
    serde_json::json!(result).to_string()
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|cause| PyValueError::new_err(cause.to_string()))
}

/// Runs the `hilo` command and gives its exit status.
#[pyfunction]
fn run_command(py: Python, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| hilo_cli::run(arguments))
}

#[pyfunction]
fn write_text(path: std::path::PathBuf, text: &str) -> PyResult<()> {
    hilo_core::write_atomically(&path, |file| file.write_all(text.as_bytes())).map_err(raised)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        agent::Agent,
        env::{Game, Games},
        observer::Observer,
        questions::{
            Plan, advise, audit, chance, grade_function, price, report_audit, report_comparison, run_job, solve,
            solve_each,
        },
        rules::{Rules, Settings},
        run_command,
        work::Work,
        write_text,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_MEMORY: u64 = hilo_core::Control::DEFAULT_MEMORY_MB;
}
