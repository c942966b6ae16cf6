//! A learning curve as CSV.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::history::CurvePoint;
use crate::error::{Result, bad_input, require};
use crate::files::{FileKind, read_text, save};
use crate::value::Value;

const MAX_MB: u64 = 64;
const HEADER: [&str; 7] = ["episodes", "per_episode", "per_hand", "exact", "std_error", "exploring", "earned"];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    episodes: u64,
    per_episode: f64,
    per_hand: Option<f64>,
    exact: bool,
    std_error: Option<f64>,
    exploring: Option<f64>,
    earned: Option<f64>,
}

pub fn save_curve(path: &Path, curve: &[CurvePoint]) -> Result<()> {
    save(path, FileKind::Curve, |file| {
        let mut out = csv::WriterBuilder::new().has_headers(false).from_writer(file);
        out.write_record(HEADER)?;
        for &CurvePoint { episodes, value, exploring, earned } in curve {
            let Value { per_episode, per_hand, exact, std_error, .. } = value;
            out.serialize(Row { episodes, per_episode, per_hand, exact, std_error, exploring, earned })?;
        }
        out.flush()
    })
}

/// The points of a curve that was saved. A file that does not exist has none.
pub fn read_curve(path: &Path) -> Result<Vec<CurvePoint>> {
    // Spreadsheets write TRUE, and pandas True.
    let text = if path.exists() { read_text(path, MAX_MB)?.to_lowercase() } else { String::new() };
    let mut curve: Vec<CurvePoint> = Vec::new();
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).flexible(true).from_reader(text.as_bytes());
    let header = reader.headers().cloned().unwrap_or_default();
    for record in reader.records().flatten().filter(|record| record.iter().any(|cell| !cell.is_empty())) {
        let line = record.position().map_or(0, csv::Position::line);
        let row = record.deserialize(Some(&header)).ok().filter(|_| record.len() == header.len());
        let Row { episodes, per_episode, per_hand, exact, std_error, exploring, earned } =
            row.ok_or_else(|| bad_input!("curve-unreadable", name = path, line))?;
        require!(curve.last().is_none_or(|last| last.episodes < episodes), "curve-unreadable", name = path, line);
        let value = Value { per_episode, per_hand, exact, std_error, ..Value::default() };
        curve.push(CurvePoint { episodes, value, exploring, earned });
    }
    Ok(curve)
}
