//! Internal to hilo-lab: conversions between Python and the core. Results cross as JSON text, which the
//! Python package turns into objects.

mod agent;
mod convert;
mod env;
mod mdp;
mod observer;
mod oracle;
mod policy;
mod questions;
mod rules;
mod seat;
mod text;
mod voice;
mod work;

use std::path::PathBuf;

use hilo_core::internal;
use pyo3::prelude::*;

use crate::convert::{from_json, raised};

/// Runs the `hilo` command and gives its exit status.
#[pyfunction]
fn run_command(py: Python, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| hilo_cli::run(arguments))
}

#[pyfunction]
fn write_text(path: PathBuf, kind: &str, text: &str) -> PyResult<()> {
    kind.parse().and_then(|kind| internal::save(&path, kind, |file| file.write_all(text.as_bytes()))).map_err(raised)
}

/// Saves a workbook, given as JSON: the name, the header and the rows of each sheet.
#[pyfunction]
fn save_marks(path: PathBuf, sheets: &str) -> PyResult<()> {
    hilo_report::Workbook::of(from_json(sheets)?).save_as(&path, internal::FileKind::Marks).map_err(raised)
}

/// Unlike Python's count, this heeds a container's limits.
#[pyfunction]
fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[pyfunction]
fn check_writable(path: PathBuf, kind: &str) -> PyResult<()> {
    kind.parse().and_then(|kind| internal::check_writable(&path, kind)).map_err(raised)
}

#[pyfunction]
fn audit_tables() -> Vec<(&'static str, &'static [&'static str])> {
    hilo_core::study::Audit::TABLES.into()
}

#[pyfunction]
fn is_setting(name: &str) -> bool {
    hilo_core::Settings::canonical_name(name).is_ok()
}

#[pyfunction]
fn is_rule(name: &str) -> bool {
    hilo_core::Settings::RULES.iter().any(|rule| rule.name == name && !rule.reads_a_file)
}

/// Refuses a destination that is one of the files that a result was made from.
#[pyfunction]
fn check_not_read(path: PathBuf, files_read: Vec<PathBuf>) -> PyResult<()> {
    match internal::replaces_any(&path, &files_read) {
        true => Err(raised(hilo_core::bad_input!("python-path-was-read", name = path.as_path()))),
        false => Ok(()),
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        agent::Agent,
        audit_tables, check_not_read, check_writable,
        convert::GradeOptions,
        cores,
        env::{Game, Games},
        is_rule, is_setting,
        mdp::Mdp,
        observer::Observer,
        oracle::Judge,
        policy::{grade_function, grade_with_memory},
        questions::{
            Audit, Plan, System, advise, chance, comparison_chart, price, report_comparison, run_job, solve, solve_each,
        },
        rules::{Rules, Settings, Task, is_learning_setting},
        run_command, save_marks,
        text::{decoded, language, set_language, value_text, worded},
        work::Work,
        write_text,
    };

    #[pymodule_export]
    const ALGORITHMS: &[&str] = hilo_core::Algorithm::NAMES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
