//! The sheets of a workbook as rows of cells.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};

use super::lines::{Line, MAX_CELLS};
use super::split;
use crate::error::{Error, Result, bad_input};

const MAX_UNPACKED_MB: u64 = 16;

fn unreadable(cause: impl std::fmt::Display) -> Error {
    bad_input!("this is no readable xlsx workbook: {cause}. Save it again as xlsx or CSV.")
}

fn too_large(what: &str) -> Error {
    Error::TooLarge(format!("the workbook {what}. Copy the paytable into a workbook of its own."))
}

/// Unpacks everything once to measure it, since the sizes that a file declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_UNPACKED_MB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room
            .checked_sub(size)
            .ok_or_else(|| too_large(&format!("unpacks past the limit of {MAX_UNPACKED_MB} MB")))?;
    }
    Ok(())
}

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Line>)>> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let is_grid = |sheet: &&calamine::Sheet| sheet.typ == calamine::SheetType::WorkSheet;
    let names: Vec<String> =
        workbook.sheets_metadata().iter().filter(is_grid).map(|sheet| sheet.name.clone()).collect();
    names.into_iter().map(|name| Ok((name.clone(), rows(&mut workbook, &name)?))).collect()
}

fn rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Line>> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let mut rows: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    let mut width = 0;
    while let Some(cell) = reader.next_cell_with_formula().map_err(unreadable)? {
        let text = match cell.value {
            DataRef::Empty if cell.formula.is_some() => "(a formula that was never worked out)".into(),
            DataRef::Empty => continue,
            // A spreadsheet makes a time of 4:1 and a date of 4/5, and what was typed is lost.
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => "(a date or time)".into(),
            value => split::cleaned(&split::normalised(&calamine::Data::from(value).to_string())),
        };
        let (row, column) = (cell.pos.0, cell.pos.1 as usize);
        width = width.max(column + 1);
        if (rows.len() + 1).saturating_mul(width) > MAX_CELLS {
            return Err(too_large("has a sheet past the limit of a million cells"));
        }
        let cells = rows.entry(row).or_default();
        cells.resize(width, String::new());
        cells[column] = text;
    }
    let row = |(index, mut cells): (u32, Vec<String>)| {
        cells.resize(width, String::new());
        Line { line: index as usize + 1, cells, is_unclear: false }
    };
    Ok(rows.into_iter().map(row).collect())
}
