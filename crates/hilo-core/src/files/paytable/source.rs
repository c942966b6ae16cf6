//! From the bytes of a file to its odds.

use std::path::Path;
use std::sync::Arc;

use super::layout::Arrangement;
use super::{numbers, ranks, split, xlsx};
use crate::error::{Error, Result, bad_input, require};
use crate::files::{disk, text};
use crate::game::{Call, Odds};
use crate::settings::{OddsFormat, ReadTable, Reading, TableFile};
use crate::words;

const MAX_MB: u64 = 2;

/// The bytes of a paytable file, kept because standard input can be read only once.
#[derive(Debug, Clone)]
pub(crate) struct TableSource {
    name: String,
    bytes: Arc<[u8]>,
}

impl ReadTable for TableSource {
    fn read(&self, reading: &Reading) -> Result<TableFile> {
        let format = reading.odds_format;
        disk::check_size(&self.name, self.bytes.len() as u64, MAX_MB)?;
        require!(
            !self.bytes.starts_with(b"\xd0\xcf\x11\xe0"),
            "{}: this is an old xls file or a locked workbook. Save it as plain xlsx or CSV.",
            self.name
        );
        let file =
            if self.bytes.starts_with(b"PK\x03\x04") { self.read_workbook(format) } else { self.read_text(format) };
        file.map_err(|error| error.within(&self.name))
    }
}

impl TableSource {
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    pub fn open(path: &Path) -> Result<Self> {
        require!(
            path.exists() || path.extension().is_some(),
            "{} is neither a built-in table nor a file. Use classic, even, or the path of a file.",
            words::quoted(&path.to_string_lossy())
        );
        Ok(Self { name: path.display().to_string(), bytes: disk::read(path, MAX_MB)?.into() })
    }

    pub fn from_standard_input() -> Result<Self> {
        const NAME: &str = "standard input";
        Ok(Self { name: NAME.into(), bytes: disk::read_from(std::io::stdin(), NAME, MAX_MB)?.into() })
    }

    /// Where the encoding is a guess, a wrong one garbles words, so the one that makes most sense is taken.
    fn read_text(&self, format: OddsFormat) -> Result<TableFile> {
        let readings = text::encodings(&self.bytes).into_iter().filter_map(|encoding| {
            let text = split::normalised(&text::decode_as(encoding, &self.bytes));
            // The first way of cutting the text that shows a header settles how it is read.
            let (separator, layout) =
                split::every_way(&text).find_map(|(name, rows)| Some((name, Arrangement::find(&rows)?)))?;
            let source = format!("{} text with {separator}", encoding.name());
            Some(layout.and_then(|layout| self.understand(layout, format, &source)))
        });
        let best = readings.min_by_key(|reading| reading.as_ref().map_or(usize::MAX, |file| file.notes.len()));
        best.unwrap_or_else(|| Err(no_header(split::first_line_with_a_digit(&text::decode(&self.bytes)))))
    }

    fn read_workbook(&self, format: OddsFormat) -> Result<TableFile> {
        let mut found: Option<(String, TableFile)> = None;
        for (sheet, rows) in xlsx::sheets(&self.bytes)? {
            let Some(layout) = Arrangement::find(&rows) else { continue };
            let sheet = words::quoted(&sheet);
            let file =
                layout.and_then(|layout| self.understand(layout, format, &format!("sheet {sheet} of a workbook")));
            let file = file.map_err(|error| error.within(format!("sheet {sheet}")))?;
            let (first_sheet, first) = found.get_or_insert_with(|| (sheet.clone(), file.clone()));
            require!(
                (&first.odds, first.ace) == (&file.odds, file.ace),
                "the sheets {first_sheet} and {sheet} both hold a paytable. Save the one that you mean as a file of its own."
            );
        }
        found.map(|(_, file)| file).ok_or_else(|| no_header(1))
    }

    fn understand(&self, mut layout: Arrangement, format: OddsFormat, source: &str) -> Result<TableFile> {
        let order = ranks::order(&layout.entries)?;
        let reader = numbers::Reader::new(format, layout.entries.iter().flat_map(|entry| &entry.odds));
        let mut odds = Odds { high: Vec::new(), low: Vec::new(), same: Vec::new() };
        for entry in &layout.entries {
            for (call, cell) in layout.calls.iter().zip(&entry.odds) {
                let column = match call {
                    Call::High => &mut odds.high,
                    Call::Low => &mut odds.low,
                    _ => &mut odds.same,
                };
                let place = format!("line {}: {} on {}", cell.line, call.title(), entry.card.text);
                column.push(reader.odds(&cell.text).map_err(|error| error.within(place))?);
            }
        }
        for call in layout.calls.iter().filter(|&&call| odds.column(call).iter().all(|&odds| odds == 0.0)) {
            layout.notes.push(format!("{} has no odds on any card, so it is never offered", call.title()));
        }
        if order.is_descending {
            [&mut odds.high, &mut odds.low, &mut odds.same].into_iter().for_each(|column| column.reverse());
        }
        let read_as = format!(
            "{source}, {} ranks {}, {} first, columns {}, {format} odds",
            odds.high.len(),
            if layout.is_across { "across" } else { "down" },
            if order.is_descending { "highest" } else { "lowest" },
            words::joined(layout.calls.iter().map(|call| call.title()), ", ")
        );
        Ok(TableFile {
            name: self.name.clone(),
            odds,
            ace: order.ace,
            read_as,
            notes: std::mem::take(&mut layout.notes),
        })
    }
}

fn no_header(line: usize) -> Error {
    bad_input!(
        "line {line}: no odds stand under a header that says which are High and which are Low. Write a line such as card,high,low, and then a line for each card."
    )
}
