//! A sheet's cells, whatever kind of file they come from.

use std::collections::{BTreeMap, BTreeSet};

use calamine::{Data, Dimensions};

use super::formats::shown;
use crate::error::{Error, Result, bad_input, too_large};
use crate::files::paytable::lines::{DATE_OR_TIME, Line, MAX_CELLS, NEVER_COMPUTED};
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
    pub lines: Vec<Line>,
}

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<u32, Vec<String>>,
    width: usize,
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

    pub fn put_never_computed(&mut self, place: (u32, u32)) -> Result<()> {
        self.put(place, NEVER_COMPUTED)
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
            for (&row, cells) in self.rows.range_mut(start.0..=end.0) {
                for &column in
                    used.range(start.1 as usize..=end.1 as usize).filter(|&&column| (row, column as u32) != start)
                {
                    room = room.checked_sub(1).ok_or_else(too_many_cells)?;
                    fill.clone_into(&mut cells[column]);
                }
            }
        }
        let line = |(index, cells): (u32, Vec<String>)| Line::new((index as usize).saturating_add(1), cells);
        Ok(Worksheet { name: name.into(), is_hidden, lines: self.rows.into_iter().map(line).collect() })
    }
}
