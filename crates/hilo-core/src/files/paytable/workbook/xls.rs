//! Excel's workbooks from 1997 to 2003. calamine gives their values but not their number formats or what is hidden,
//! which are read here from the records of [MS-XLS].

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls};

use super::grid::{Grid, Worksheet, unreadable};
use crate::error::{Result, bad_input};
use crate::files::paytable::lines::NEVER_COMPUTED;

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const COLUMNS: u16 = 0x007d;
const SHEET: u16 = 0x0085;
const SEVERAL_NUMBERS: u16 = 0x00bd;
const STYLE: u16 = 0x00e0;
const MERGES: u16 = 0x00e5;
const SHARED_TEXT: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const TEXT: u16 = 0x0204;
const TRUTH: u16 = 0x0205;
const ROW: u16 = 0x0208;
const SHORT_NUMBER: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
/// The version that the first record of a workbook has, since Excel 97.
const BIFF8: u16 = 0x0600;

fn word(bytes: &[u8], at: usize) -> u16 {
    bytes.get(at..at + 2).map_or(0, |word| u16::from_le_bytes([word[0], word[1]]))
}

/// The kind and the data of each record, up to the end of the part.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, (data, rest)) = (word(stream, 0), stream.get(4..)?.split_at_checked(word(stream, 2).into())?);
        stream = rest;
        (kind != END).then_some((kind, data))
    })
}

/// The code of each style's number format.
fn formats(stream: &[u8]) -> Vec<String> {
    let mut codes = HashMap::from([(12, "# ?/?".to_owned()), (13, "# ??/??".to_owned())]);
    for (_, data) in records(stream).filter(|&(kind, data)| kind == FORMAT && data.len() > 5) {
        let encoding = if data[4] & 1 == 1 { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
        codes.insert(word(data, 0), encoding.decode(&data[5..]).0.into());
    }
    let styles = records(stream).filter(|&(kind, _)| kind == STYLE);
    styles.map(|(_, data)| codes.get(&word(data, 2)).cloned().unwrap_or_default()).collect()
}

/// The style of each number in a sheet, and whether it is a formula's.
fn numbers(sheet: &[u8]) -> HashMap<(u32, u32), (usize, bool)> {
    let mut numbers = HashMap::new();
    for (kind, data) in records(sheet) {
        let count = if kind == SEVERAL_NUMBERS { data.len().saturating_sub(6) / 6 } else { 1 };
        for number in (0..count).filter(|_| [FORMULA, SEVERAL_NUMBERS, NUMBER, SHORT_NUMBER].contains(&kind)) {
            let place = (word(data, 0).into(), u32::from(word(data, 2)) + number as u32);
            numbers.insert(place, (word(data, 4 + 6 * number).into(), kind == FORMULA));
        }
    }
    numbers
}

fn hide(grid: &mut Grid, sheet: &[u8]) {
    for (kind, data) in records(sheet) {
        let [first, last] = [0, 2].map(|at| u32::from(word(data, at)));
        match kind {
            COLUMNS if word(data, 8) & 1 != 0 || word(data, 4) == 0 => grid.hidden_columns.hide(first, last),
            ROW if word(data, 12) & 0x20 != 0 => grid.hidden_rows.hide(first, first),
            _ => {}
        }
    }
}

/// calamine trusts the places and the counts that records give, and would ask for any amount of memory.
fn is_inside_a_sheet(kind: u16, data: &[u8]) -> bool {
    const WIDTH: u16 = 256;
    match kind {
        SEVERAL_NUMBERS => (word(data, 2)..WIDTH).contains(&word(data, data.len().saturating_sub(2))),
        FORMULA | NUMBER | SHORT_NUMBER | TEXT | SHARED_TEXT | TRUTH => word(data, 2) < WIDTH,
        MERGES => data.len() >= 2 + 8 * usize::from(word(data, 0)),
        _ => true,
    }
}

pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?, Vec::new());
    let name = if file.is_stream("/Workbook") { "/Workbook" } else { "/Book" };
    let part = file.open_stream(name).map_err(|_| bad_input!("workbook-damaged"))?;
    part.take(bytes.len() as u64).read_to_end(&mut stream).map_err(unreadable)?;
    let starts: Vec<usize> = records(&stream)
        .filter(|&(kind, _)| kind == SHEET)
        .map(|(_, data)| usize::from(word(data, 0)) | usize::from(word(data, 2)) << 16)
        .collect();
    let is_whole = |sheet| records(sheet).all(|(kind, data)| is_inside_a_sheet(kind, data));
    if word(&stream, 4) != BIFF8 || !starts.iter().all(|&start| stream.get(start..).is_some_and(is_whole)) {
        return Err(bad_input!("workbook-damaged"));
    }
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (formats, sheets) = (formats(&stream), workbook.sheets_metadata().to_vec());
    let read = |(sheet, start): (calamine::Sheet, usize)| {
        let (values, numbers) = (workbook.worksheet_range(&sheet.name).map_err(unreadable)?, numbers(&stream[start..]));
        let (mut grid, (top, left)) = (Grid::default(), values.start().unwrap_or_default());
        for (row, column, value) in values.used_cells() {
            let place = (top + row as u32, left + column as u32);
            grid.put_value(
                place,
                value,
                numbers.get(&place).and_then(|&(style, _)| formats.get(style)).map_or("", String::as_str),
            )?;
        }
        // Nothing marks formulas that were never worked out, but then all of them are empty.
        let formulas = numbers.iter().filter(|(_, (_, is_formula))| *is_formula).map(|(&place, _)| place);
        if formulas.clone().all(|place| values.get_value(place).map_or(String::new(), Data::to_string).is_empty()) {
            formulas.into_iter().try_for_each(|place| grid.put(place, NEVER_COMPUTED))?;
        }
        hide(&mut grid, &stream[start..]);
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)?;
        grid.finish(&sheet.name, sheet.visible != SheetVisible::Visible, &merged)
    };
    sheets.into_iter().zip(starts).filter(|(sheet, _)| sheet.typ == SheetType::WorkSheet).map(read).collect()
}
