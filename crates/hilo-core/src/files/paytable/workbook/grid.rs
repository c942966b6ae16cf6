//! A sheet's cells, whatever kind of file they come from.

use std::collections::{BTreeMap, BTreeSet};

use calamine::{Data, Dimensions};

use super::formats::shown;
use super::hidden::{Hidden, Runs, letters};
use crate::error::{Error, Result, bad_input, too_large};
use crate::files::paytable::lines::{DATE_OR_TIME, Line, MAX_CELLS};
use crate::files::paytable::numbers::looks_like_odds;
use crate::files::paytable::split::{cleaned, normalised};

pub fn unreadable(cause: impl std::fmt::Display) -> Error {
    bad_input!("workbook-unreadable", cause = cause.to_string())
}

pub fn too_many_cells() -> Error {
    too_large!("workbook-too-many-cells", most = MAX_CELLS)
}

pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    /// The cells that are seen.
    pub lines: Vec<Line>,
    pub hidden: Hidden,
}

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<u32, Vec<String>>,
    width: usize,
    pub hidden_rows: Runs,
    pub hidden_columns: Runs,
}

impl Grid {
    /// `format` is the cell's number format, in Excel's code.
    pub fn put_value(&mut self, place: (u32, u32), value: &Data, format: &str) -> Result<()> {
        let text = match *value {
            Data::Float(number) => shown(number, format),
            Data::Int(number) => shown(number as f64, format),
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE_OR_TIME.into(),
            _ => value.to_string(),
        };
        self.put(place, &text)
    }

    pub fn put(&mut self, (row, column): (u32, u32), text: &str) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.width = self.width.max((column as usize).saturating_add(1));
        if (self.rows.len() + 1).saturating_mul(self.width) > MAX_CELLS {
            return Err(too_many_cells());
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(self.width, String::new());
        cells[column as usize] = cleaned(&normalised(text));
        Ok(())
    }

    /// Odds in merged cells stand for every row and column that they cover and that has anything else in it.
    pub fn finish(mut self, name: &str, is_hidden: bool, merged: &[Dimensions]) -> Result<Worksheet> {
        self.rows.values_mut().for_each(|cells| cells.resize(self.width, String::new()));
        let used: BTreeSet<usize> =
            (0..self.width).filter(|&column| self.rows.values().any(|cells| !cells[column].is_empty())).collect();
        let mut room = MAX_CELLS;
        for &Dimensions { start, end } in
            merged.iter().filter(|range| range.start.0 <= range.end.0 && range.start.1 <= range.end.1)
        {
            let Some(text) = self.rows.get(&start.0).and_then(|cells| cells.get(start.1 as usize)).cloned() else {
                continue;
            };
            // What a merge covers is not seen, though a file may keep it.
            let fill = if looks_like_odds(&text) { text.as_str() } else { "" };
            // Words whose own cell is hidden still show in the rest of the merge.
            let mut unseen =
                Some(text.as_str()).filter(|_| self.hidden_rows.hides(start.0) || self.hidden_columns.hides(start.1));
            for (&row, cells) in self.rows.range_mut(start.0..=end.0) {
                for &column in
                    used.range(start.1 as usize..=end.1 as usize).filter(|&&column| (row, column as u32) != start)
                {
                    room = room.checked_sub(1).ok_or_else(too_many_cells)?;
                    let is_seen = !self.hidden_rows.hides(row) && !self.hidden_columns.hides(column as u32);
                    unseen.take_if(|_| is_seen).unwrap_or(fill).clone_into(&mut cells[column]);
                }
            }
        }
        let (lines, hidden) = self.into_seen();
        Ok(Worksheet { name: name.into(), is_hidden, lines, hidden })
    }

    fn into_seen(self) -> (Vec<Line>, Hidden) {
        let (mut lines, mut hidden) = (Vec::new(), Hidden::default());
        let mut columns: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for (row, cells) in self.rows {
            let number = (row as usize).saturating_add(1);
            if self.hidden_rows.hides(row) {
                hidden.rows.push((number.to_string(), cells));
                continue;
            }
            let mut seen = Vec::new();
            for (column, cell) in cells.into_iter().enumerate() {
                if !self.hidden_columns.hides(column as u32) {
                    seen.push(cell);
                } else if !cell.is_empty() {
                    columns.entry(column).or_default().push(cell);
                }
            }
            lines.push(Line::new(number, seen));
        }
        hidden.columns = columns.into_iter().map(|(column, cells)| (letters(column), cells)).collect();
        (lines, hidden)
    }
}
