//! From the bytes of a file to its odds.

use std::path::Path;

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1252};

use super::lines::{Arrangement, Line};
use super::workbook::{Worksheet, worksheets};
use super::{columns, headers, numbers, ranks, split};
use crate::error::{Error, Result, bad_input, refuse, require};
use crate::files::{disk, text};
use crate::game::{Call, Odds};
use crate::messages::{Language, Message, say};
use crate::settings::{OddsFormat, ReadTable, Reading, TableFile, TieHeader};
use crate::words::{joined, quoted};

const MAX_MB: u64 = 2;

/// The bytes of a paytable file, kept because standard input can be read only once.
#[derive(Debug)]
pub(crate) struct TableSource {
    name: Message,
    bytes: Vec<u8>,
    /// The language of the system that it comes from.
    language: Language,
}

impl ReadTable for TableSource {
    fn read(&self, reading: &Reading) -> Result<TableFile> {
        disk::check_size(&self.name, self.bytes.len() as u64, MAX_MB)?;
        let reading =
            &Reading { columns: reading.columns.as_deref().map(columns::completed).transpose()?, ..reading.clone() };
        let file = match worksheets(&self.bytes) {
            Some(sheets) => sheets.and_then(|sheets| self.read_workbook(&sheets, reading)),
            None => self.read_text(reading).map_err(|error| other_kind(&self.bytes).unwrap_or(error)),
        };
        file.map_err(|error| error.within(&self.name))
    }
}

impl TableSource {
    pub fn new(name: &str, bytes: &[u8], language: Language) -> Self {
        Self { name: Message::verbatim(name), bytes: bytes.into(), language }
    }

    pub fn open(path: &Path, language: Language) -> Result<Self> {
        require!(
            path.exists() || path.extension().is_some(),
            "unknown-paytable",
            text = quoted(&path.to_string_lossy())
        );
        Ok(Self::new(&path.to_string_lossy(), &disk::read(path, MAX_MB)?, language))
    }

    pub fn from_standard_input(language: Language) -> Result<Self> {
        let name = say!("standard-input");
        Ok(Self { bytes: disk::read_from(std::io::stdin(), &name, MAX_MB)?, name, language })
    }

    fn read_text(&self, reading: &Reading) -> Result<TableFile> {
        require!(reading.sheet.is_none(), "text-has-no-sheets");
        let (text, encoding) = text::decode_from(self.language, &self.bytes);
        let is_guessed = text.contains('\0') || !encoding.name().starts_with("UTF");
        let file = self.read_decoded(&split::normalised(&text), encoding, is_guessed, reading);
        let advised = |cause| say!("save-as-utf-8", cause, encoding = encoding.name());
        file.map_err(|error| if is_guessed { error.reworded(advised) } else { error })
    }

    /// A wrong guess garbles words, and a garbled word may be one that changes the game, such as the header of Same.
    fn read_decoded(
        &self,
        text: &str,
        encoding: &'static Encoding,
        is_guessed: bool,
        reading: &Reading,
    ) -> Result<TableFile> {
        require!(!text.contains('\0'), "table-is-garbled");
        // The first way of cutting the text that shows a table settles how it is read.
        let Some((separator, table)) =
            split::every_way(text).find_map(|(name, lines)| Some((name, arrange(&lines, reading)?)))
        else {
            return Err(no_table(reading, split::first_line_with_a_digit(text)));
        };
        let table = table?;
        // Western words have an accent or two, and two Japanese characters garble into more.
        let most_foreign = if encoding == WINDOWS_1252 { 2 } else { 0 };
        let is_garbled = |header: &String| header.chars().filter(|letter| !letter.is_ascii()).count() > most_foreign;
        let has_garbled_header = encoding != SHIFT_JIS && table.headers.iter().any(is_garbled);
        let may_have_lost_a_call = table.left_out.iter().any(|part| encoding != SHIFT_JIS || !part.name.is_ascii());
        require!(!is_guessed || !(has_garbled_header || may_have_lost_a_call), "table-is-garbled");
        self.understand(table, reading, &say!("source-text", encoding = encoding.name(), separator))
    }

    fn read_workbook(&self, sheets: &[Worksheet], reading: &Reading) -> Result<TableFile> {
        let names = |sheets: &[&Worksheet]| Message::list(sheets.iter().take(20).map(|sheet| quoted(&sheet.name)));
        let is_wanted = |sheet: &&Worksheet| {
            reading
                .sheet
                .as_ref()
                .map_or(!sheet.is_hidden, |name| sheet.name.trim().to_lowercase() == name.to_lowercase())
        };
        let (wanted, others): (Vec<&Worksheet>, Vec<&Worksheet>) = sheets.iter().partition(is_wanted);
        if let Some(name) = reading.sheet.as_ref().filter(|_| wanted.is_empty()) {
            refuse!("no-such-sheet", name = quoted(name), known = names(&others));
        }
        let read = |&sheet: &&'_ Worksheet| {
            let (table, name) = (arrange(&sheet.lines, reading)?, quoted(&sheet.name));
            let file = table
                .and_then(|table| self.understand(sheet.hidden.noted_in(table), reading, &say!("source-sheet", name)));
            Some(file.map_err(|error| sheet.hidden.explain(error).within(say!("sheet", name))))
        };
        let (holding, mut files): (Vec<&Worksheet>, Vec<_>) =
            wanted.iter().filter_map(|sheet| Some((*sheet, read(sheet)?))).unzip();
        let hidden: Vec<&Worksheet> =
            others.into_iter().filter(|sheet| reading.sheet.is_none() && read(sheet).is_some()).collect();
        let meaning =
            |file: &Result<TableFile>| file.clone().map(|file| (file.odds, file.ace, file.or_same, file.rank_names));
        require!(
            files.iter().all(|file| files.len() == 1 || file.is_ok() && meaning(file) == meaning(&files[0])),
            "several-sheets",
            names = names(&holding)
        );
        if files.is_empty() {
            require!(hidden.is_empty(), "only-hidden-sheets", names = names(&hidden));
            return Err(wanted.iter().take(1).fold(no_table(reading, 1), |error, sheet| sheet.hidden.explain(error)));
        }
        let mut file = files.swap_remove(0)?;
        file.notes.extend(hidden.iter().map(|sheet| say!("hidden-sheet-ignored", name = quoted(&sheet.name))));
        Ok(file)
    }

    fn understand(&self, mut table: Arrangement, reading: &Reading, source: &Message) -> Result<TableFile> {
        let (order, format) = (ranks::order(&table.entries, reading.ranks)?, reading.odds_format);
        if order.is_descending {
            table.entries.reverse();
        }
        let (or_same, tie_headers) = heed_headers(&table, format)?;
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
                let place = say!("odds-cell", line = cell.line, call = call.label(), card = entry.card.text);
                column.push(reader.odds(&cell.text, may_be_net).map_err(|error| error.within(place))?);
            }
        }
        for call in table.calls.iter().filter(|&&call| odds.column(call).iter().all(|&odds| odds == 0.0)) {
            table.notes.push(say!("call-never-offered", call = call.label()));
        }
        let calls = Message::list(table.calls.iter().map(|call| call.label()));
        let (ranks, across, descending) = (odds.high.len(), table.is_across, order.is_descending);
        let read_as = say!("read-as", source, ranks, across, descending, calls, format);
        Ok(TableFile {
            name: self.name.clone(),
            odds,
            ace: order.ace,
            rank_names: order.names,
            or_same,
            tie_headers,
            left_out: table.left_out,
            read_as,
            notes: table.notes,
        })
    }
}

fn arrange(lines: &[Line], reading: &Reading) -> Option<Result<Arrangement>> {
    let table = reading
        .columns
        .as_ref()
        .map_or_else(|| Arrangement::find(lines), |columns| columns::arrange(lines, columns))?;
    Some(table.map_err(|error| bad_input!("other-layouts", cause = error.message())))
}

/// The refusal of a file that holds no table because it is empty, or is not text.
fn other_kind(bytes: &[u8]) -> Option<Error> {
    if text::decode(bytes).trim().is_empty() {
        return Some(bad_input!("table-file-empty"));
    }
    // A short signature such as BM can also begin a line of text.
    let kind = infer::get(bytes).filter(|kind| kind.extension() == "pdf" || bytes.contains(&0))?;
    let is_image = kind.matcher_type() == infer::MatcherType::Image;
    (kind.matcher_type() != infer::MatcherType::Text)
        .then(|| bad_input!("table-file-of-another-kind", kind = kind.extension().to_uppercase(), is_image))
}

fn no_table(reading: &Reading, line: usize) -> Error {
    let cause = match &reading.columns {
        Some(columns) => say!("no-table-with-columns", line, columns = joined(columns, ",")),
        None => say!("no-table", line),
    };
    bad_input!("other-layouts", cause)
}

/// Acts on the words in the headers that change the game, so that none is silently ignored. It gives the calls that an
/// equal card wins, and the headers that say otherwise.
fn heed_headers(table: &Arrangement, format: OddsFormat) -> Result<(Vec<Call>, Vec<TieHeader>)> {
    let (mut or_same, mut tie_headers) = (Vec::new(), Vec::new());
    for (place, (&call, header)) in table.calls.iter().zip(&table.headers).enumerate() {
        let has_plain_numbers = table.entries.iter().any(|entry| numbers::is_plain(&entry.odds[place].text));
        require!(
            !headers::says_net(header) || format == OddsFormat::Net || !has_plain_numbers,
            "header-says-net",
            header = quoted(header)
        );
        match call {
            Call::Same => {}
            _ if headers::says_or_same(header) => or_same.push(call),
            _ => tie_headers.extend(headers::ties_that_fit(header, call).map(|fitting| (header.clone(), fitting))),
        }
    }
    Ok((or_same, tie_headers))
}
