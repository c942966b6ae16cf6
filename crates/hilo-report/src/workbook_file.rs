//! Saves a workbook as xlsx or as CSV.

use std::io;
use std::path::Path;

use hilo_core::bad_input;
use hilo_core::internal::{FileKind, save};
use rust_xlsxwriter::{Format, FormatAlign, XlsxError};
use serde_json::Value as Json;
use textwrap::core::display_width;

use crate::workbook::{Sheet, Workbook};

/// The greatest width of a column, in characters. Longer text wraps.
const WIDEST: usize = 70;

fn is_xlsx(path: &Path) -> hilo_core::Result<bool> {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        kind @ ("xlsx" | "csv") => Ok(kind == "xlsx"),
        _ => Err(bad_input!("cannot-write-sheet", name = path)),
    }
}

impl Workbook {
    /// Refuses a name that ends in neither `.xlsx` nor `.csv`.
    pub fn check_name(path: &Path) -> hilo_core::Result<()> {
        is_xlsx(path).map(drop)
    }

    /// Saves it as xlsx or as CSV, by the ending of the name.
    pub fn save(&self, path: &Path) -> hilo_core::Result<()> {
        self.save_as(path, FileKind::Sheet)
    }

    pub fn save_as(&self, path: &Path, kind: FileKind) -> hilo_core::Result<()> {
        let is_xlsx = is_xlsx(path)?;
        save(path, kind, |file| match is_xlsx {
            true => file.write_all(&self.xlsx().map_err(io::Error::other)?),
            false => self.csv(file),
        })
    }

    fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut book = rust_xlsxwriter::Workbook::new();
        for Sheet { name, header, rows, percentages } in &self.0 {
            let sheet = book
                .add_worksheet()
                .set_name(name)?
                .set_freeze_panes(1, 0)?
                .set_landscape()
                .set_print_fit_to_pages(1, 0);
            // LibreOffice does not make room for wrapped text by itself.
            for (number, row) in (1..).zip(rows) {
                let lines = row.iter().filter_map(Json::as_str).map(|text| textwrap::wrap(text, WIDEST).len());
                sheet.set_row_height(number, (15 * lines.fold(1, usize::max)).min(400) as f64)?;
            }
            for (column, title) in (0..).zip(header) {
                let cells = || rows.iter().map(|row| &row[usize::from(column)]);
                let longest =
                    cells().map(|cell| cell.as_str().map_or(12, display_width)).fold(display_width(title), usize::max);
                let side = if cells().any(Json::is_string) { FormatAlign::Left } else { FormatAlign::Right };
                let figures = Format::new().set_align(FormatAlign::Top).set_align(side).set_indent(1);
                let words = figures.clone().set_text_wrap();
                let figures = if percentages.contains(&usize::from(column)) {
                    figures.set_num_format("0.0000%")
                } else {
                    figures
                };
                sheet.set_column_width(column, (longest.min(WIDEST) + 5) as f64)?;
                sheet.write_string_with_format(0, column, title, &words.clone().set_bold())?;
                for (row, cell) in (1..).zip(cells()) {
                    match (cell, cell.as_f64()) {
                        (_, Some(number)) => sheet.write_number_with_format(row, column, number, &figures)?,
                        (Json::Bool(is_so), _) => sheet.write_boolean_with_format(row, column, *is_so, &figures)?,
                        (Json::String(text), _) => sheet.write_string_with_format(row, column, text, &words)?,
                        _ => continue,
                    };
                }
            }
        }
        book.save_to_buffer()
    }
}
