//! From the bytes of a file to its odds.

use std::path::Path;
use std::sync::Arc;

use super::lines::{Arrangement, Line};
use super::workbook::{Worksheet, worksheets};
use super::{columns, headers, numbers, ranks, split};
use crate::error::{Error, Result, bad_input, refuse, require};
use crate::files::{disk, text};
use crate::game::{Call, Odds};
use crate::settings::{OddsFormat, ReadTable, Reading, TableFile};
use crate::words::{joined, quoted};

const MAX_MB: u64 = 2;

/// The bytes of a paytable file, kept because standard input can be read only once.
#[derive(Debug, Clone)]
pub(crate) struct TableSource {
    name: String,
    bytes: Arc<[u8]>,
}

impl ReadTable for TableSource {
    fn read(&self, reading: &Reading) -> Result<TableFile> {
        disk::check_size(&self.name, self.bytes.len() as u64, MAX_MB)?;
        let reading =
            &Reading { columns: reading.columns.as_deref().map(columns::completed).transpose()?, ..reading.clone() };
        let file = match worksheets(&self.bytes) {
            Some(sheets) => sheets.and_then(|sheets| self.read_workbook(&sheets, reading)),
            None => self.read_text(reading),
        };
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
            quoted(&path.to_string_lossy())
        );
        Ok(Self { name: path.display().to_string(), bytes: disk::read(path, MAX_MB)?.into() })
    }

    pub fn from_standard_input() -> Result<Self> {
        const NAME: &str = "standard input";
        Ok(Self { name: NAME.into(), bytes: disk::read_from(std::io::stdin(), NAME, MAX_MB)?.into() })
    }

    /// Where the encoding is a guess, a wrong one garbles words, so the one that makes most sense is taken.
    fn read_text(&self, reading: &Reading) -> Result<TableFile> {
        require!(reading.sheet.is_none(), "sheet is set, but this is text and has no sheets. Leave sheet out.");
        let readings = text::encodings(&self.bytes).into_iter().filter_map(|encoding| {
            let text = split::normalised(&text::decode_as(encoding, &self.bytes));
            // The first way of cutting the text that shows a table settles how it is read.
            let (separator, table) =
                split::every_way(&text).find_map(|(name, lines)| Some((name, arrange(&lines, reading)?)))?;
            let source = format!("{} text with {separator}", encoding.name());
            Some(table.and_then(|table| self.understand(table, reading, &source)))
        });
        let best = readings.min_by_key(|reading| reading.as_ref().map_or(usize::MAX, |file| file.notes.len()));
        best.unwrap_or_else(|| Err(no_table(reading, split::first_line_with_a_digit(&text::decode(&self.bytes)))))
    }

    fn read_workbook(&self, sheets: &[Worksheet], reading: &Reading) -> Result<TableFile> {
        let names = |sheets: &[&Worksheet]| joined(sheets.iter().take(20).map(|sheet| quoted(&sheet.name)), ", ");
        let is_wanted = |sheet: &&Worksheet| {
            reading
                .sheet
                .as_ref()
                .map_or(!sheet.is_hidden, |name| sheet.name.trim().to_lowercase() == name.to_lowercase())
        };
        let (wanted, others): (Vec<&Worksheet>, Vec<&Worksheet>) = sheets.iter().partition(is_wanted);
        if let Some(name) = reading.sheet.as_ref().filter(|_| wanted.is_empty()) {
            refuse!("it has no sheet {}. Give --sheet one of {}.", quoted(name), names(&others));
        }
        let read = |&sheet: &&'_ Worksheet| {
            let (table, place) = (arrange(&sheet.lines, reading)?, format!("sheet {}", quoted(&sheet.name)));
            let file = table.and_then(|table| self.understand(table, reading, &format!("{place} of a workbook")));
            Some(file.map_err(|error| error.within(place)))
        };
        let (holding, mut files): (Vec<&Worksheet>, Vec<_>) =
            wanted.iter().filter_map(|sheet| Some((*sheet, read(sheet)?))).unzip();
        let hidden: Vec<&Worksheet> =
            others.into_iter().filter(|sheet| reading.sheet.is_none() && read(sheet).is_some()).collect();
        let meaning =
            |file: &Result<TableFile>| file.clone().map(|file| (file.odds, file.ace, file.or_same, file.rank_names));
        require!(
            files.iter().all(|file| files.len() == 1 || file.is_ok() && meaning(file) == meaning(&files[0])),
            "the sheets {} {} hold a paytable, or something like one. Name the one that you mean with --sheet.",
            names(&holding),
            if files.len() == 2 { "both" } else { "all" }
        );
        if files.is_empty() {
            require!(
                hidden.is_empty(),
                "only hidden sheets hold a paytable: {}. Name one with --sheet.",
                names(&hidden)
            );
            return Err(no_table(reading, 1));
        }
        let mut file = files.swap_remove(0)?;
        file.notes
            .extend(hidden.iter().map(|sheet| format!("the hidden sheet {} is passed over", quoted(&sheet.name))));
        Ok(file)
    }

    fn understand(&self, mut table: Arrangement, reading: &Reading, source: &str) -> Result<TableFile> {
        let (order, format) = (ranks::order(&table.entries, reading.ranks)?, reading.odds_format);
        if order.is_descending {
            table.entries.reverse();
        }
        let or_same = heed_headers(&mut table, format)?;
        let cells = table.entries.iter().flat_map(|entry| &entry.odds);
        let reader = numbers::Reader::new(format, cells);
        let may_be_net: Vec<bool> = (0..table.calls.len()).map(|place| numbers::may_be_net(&table, place)).collect();
        let mut odds = Odds::new([], []);
        for entry in &table.entries {
            for ((call, cell), &may_be_net) in table.calls.iter().zip(&entry.odds).zip(&may_be_net) {
                let column = match call {
                    Call::High => &mut odds.high,
                    Call::Low => &mut odds.low,
                    _ => &mut odds.same,
                };
                let place = format!("line {}: {} on {}", cell.line, call.title(), entry.card.text);
                column.push(reader.odds(&cell.text, may_be_net).map_err(|error| error.within(place))?);
            }
        }
        for call in table.calls.iter().filter(|&&call| odds.column(call).iter().all(|&odds| odds == 0.0)) {
            table.notes.push(format!("{} has no odds on any card, so it is never offered", call.title()));
        }
        let read_as = format!(
            "{source}, {} ranks {}, {} first, columns {}, {format} odds",
            odds.high.len(),
            if table.is_across { "across" } else { "down" },
            if order.is_descending { "highest" } else { "lowest" },
            joined(table.calls.iter().map(|call| call.title()), ", ")
        );
        let (name, notes) = (self.name.clone(), table.notes);
        Ok(TableFile { name, odds, ace: order.ace, rank_names: order.names, or_same, read_as, notes })
    }
}

const OTHER_LAYOUTS: &str =
    "For any layout, --columns says what each column is, as in card,-,high,low, and --sheet picks a workbook's sheet.";

fn arrange(lines: &[Line], reading: &Reading) -> Option<Result<Arrangement>> {
    let table = reading
        .columns
        .as_ref()
        .map_or_else(|| Arrangement::find(lines), |columns| columns::arrange(lines, columns))?;
    Some(table.map_err(|error| bad_input!("{error} {OTHER_LAYOUTS}")))
}

fn no_table(reading: &Reading, line: usize) -> Error {
    let cause = match &reading.columns {
        Some(columns) => format!("no lines of cards and odds have the columns {}.", joined(columns, ",")),
        None => "no odds stand under a header that says which are High and which are Low. Write a line such as card,high,low over them.".into(),
    };
    bad_input!("line {line}: {cause} {OTHER_LAYOUTS}")
}

/// Acts on the words in the headers that change the game, so that none is silently ignored. It gives the calls that an
/// equal card wins.
fn heed_headers(table: &mut Arrangement, format: OddsFormat) -> Result<Vec<Call>> {
    let mut or_same = Vec::new();
    for (place, (&call, header)) in table.calls.iter().zip(&table.headers).enumerate() {
        let has_plain_numbers = table.entries.iter().any(|entry| numbers::is_plain(&entry.odds[place].text));
        require!(
            !headers::says_net(header) || format == OddsFormat::Net || !has_plain_numbers,
            "the header {} says that its numbers leave out the stake. Add --odds-format net.",
            quoted(header)
        );
        match call {
            Call::Same => {}
            _ if headers::says_or_same(header) => or_same.push(call),
            _ if headers::speaks_of_ties(header) => table
                .notes
                .push(format!("the header {} speaks of equal cards, which only ties decides", quoted(header))),
            _ => {}
        }
    }
    Ok(or_same)
}
