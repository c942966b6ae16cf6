//! Tables of plain figures for other programs: a workbook, or one CSV file.

use std::io;

use serde_json::Value as Json;

pub(crate) struct Sheet {
    pub name: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Json>>,
    /// The columns that a workbook shows as percentages.
    #[cfg_attr(not(feature = "files"), expect(dead_code))]
    pub percentages: &'static [usize],
}

impl Sheet {
    pub fn with_percentages(self, percentages: &'static [usize]) -> Self {
        Self { percentages, ..self }
    }
}

pub struct Workbook(pub(crate) Vec<Sheet>);

pub fn csv_cell(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        // A spreadsheet would run such text as a formula.
        Json::String(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => format!("'{text}"),
        Json::String(text) => text.clone(),
        other => other.to_string(),
    }
}

impl Workbook {
    /// From the name, the header and the rows of each sheet.
    pub fn of(sheets: Vec<(String, Vec<String>, Vec<Vec<Json>>)>) -> Self {
        Self(sheets.into_iter().map(|(name, header, rows)| Sheet { name, header, rows, percentages: &[] }).collect())
    }

    /// Each sheet under its name, with an empty row after it.
    pub fn csv(&self, file: &mut dyn io::Write) -> io::Result<()> {
        let width = self.0.iter().map(|sheet| sheet.header.len()).max().unwrap_or(0);
        let mut out = csv::Writer::from_writer(file);
        for Sheet { name, header, rows, .. } in &self.0 {
            let rows = rows.iter().map(|row| row.iter().map(csv_cell).collect());
            for mut row in [vec![name.clone()], header.clone()].into_iter().chain(rows).chain([Vec::new()]) {
                row.resize(width, String::new());
                out.write_record(row)?;
            }
        }
        out.flush()
    }
}
