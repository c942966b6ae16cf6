//! Any table, written in any of the styles that people use, reads back the same. No bytes cause a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rust_xlsxwriter::{Format, Workbook};

use crate::paytables::read;
use crate::{data, seeded};

#[derive(Debug, Clone)]
struct Style {
    separator: &'static str,
    words: [&'static str; 3],
    number: &'static str,
    not_offered: &'static str,
    encoding: &'static str,
    is_across: bool,
    is_descending: bool,
    is_low_first: bool,
    has_decimal_commas: bool,
    has_title_and_notes: bool,
    has_long_names: bool,
    /// In a workbook: odds by number format, equal odds merged, a hidden sheet, and a header of two lines.
    features: [bool; 4],
}

fn style() -> impl Strategy<Value = Style> {
    let words = vec![
        ["card", "high", "low"],
        ["Rank", "Hi Odds", "Lo Odds"],
        ["Number", "Higher payout", "Lower payout"],
        ["", "Over", "Under"],
        ["カード", "ハイ", "ロー"],
    ];
    (
        select(vec![",", ";", "\t", "|", "aligned", " ", "xlsx", "xlsx"]),
        select(words),
        select(vec!["#", "x#", "#×", "#倍", "# for 1", "net:1", "net to 1"]),
        select(vec!["", "-", "0", "n/a", "Not Applicable"]),
        select(vec!["utf-8", "bom", "crlf", "utf-16le", "utf-16be", "shift-jis", "full-width"]),
        any::<[bool; 6]>(),
        any::<[bool; 4]>(),
    )
        .prop_map(|(separator, words, number, not_offered, encoding, switches, features)| {
            let [is_across, is_descending, is_low_first, has_decimal_commas, has_title_and_notes, has_long_names] =
                switches;
            Style {
                separator,
                words,
                number,
                not_offered,
                encoding,
                is_across,
                is_descending,
                is_low_first,
                has_decimal_commas,
                has_title_and_notes,
                has_long_names,
                features,
            }
        })
        // With single spaces an empty cell cannot be seen, and such a file is rightly refused.
        .prop_filter("ambiguous", |style| {
            style.separator != " " || !(style.not_offered.is_empty() || style.words[0].is_empty())
        })
}

fn grid(cents: &[[u32; 2]], style: &Style) -> Vec<Vec<String>> {
    let names =
        if style.has_long_names { "Ace 2 3 4 5 6 7 8 9 Ten Jack Queen King" } else { "A 2 3 4 5 6 7 8 9 T J Q K" };
    let name = |rank: usize| {
        if cents.len() == 13 { names.split(' ').nth(rank).unwrap().into() } else { (rank + 1).to_string() }
    };
    let digits =
        |cents: u32| format!("{}{}{:02}", cents / 100, if style.has_decimal_commas { ',' } else { '.' }, cents % 100);
    let cell = |cents: u32| match cents {
        0 => style.not_offered.into(),
        _ => style.number.replace('#', &digits(cents)).replace("net", &digits(cents - 100)),
    };
    let mut rows: Vec<Vec<String>> =
        cents.iter().enumerate().map(|(rank, &[high, low])| vec![name(rank), cell(high), cell(low)]).collect();
    if style.is_descending {
        rows.reverse();
    }
    rows.insert(0, style.words.map(String::from).to_vec());
    if style.is_low_first {
        rows.iter_mut().for_each(|row| row.swap(1, 2));
    }
    if style.is_across {
        (0..3).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect()
    } else {
        rows
    }
}

fn workbook(rows: &[Vec<String>], style: &Style) -> Vec<u8> {
    let [by_format, merges, hides, has_two_lines] = style.features;
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    // Under a header of two lines, each call's odds come after a column of something else.
    let step = if has_two_lines && !style.is_across { 2 } else { 1 };
    let top = step as u32;
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let (line, place) = (top + row as u32, 1 + (column * step) as u16);
            if step == 2 && column > 0 && row == 0 {
                sheet.merge_range(line - 1, place - 1, line - 1, place, cell, &Format::new()).unwrap();
                sheet.write_row(line, place - 1, ["Ways", "Pays"]).unwrap();
                continue;
            }
            if step == 2 && column > 0 {
                sheet.write(line, place - 1, 7).unwrap();
            }
            let is_odds = |column: usize| row > 0 && (1..cells.len()).contains(&column);
            let is_pair = |left: usize| {
                merges && step == 1 && left % 2 == 1 && is_odds(left + 1) && cells[left] == cells[left + 1]
            };
            if column > 0 && is_pair(column - 1) {
                continue;
            }
            if is_pair(column) {
                sheet.merge_range(line, place, line, place + 1, "", &Format::new()).unwrap();
            }
            let (before, after) = style.number.split_once('#').or(style.number.split_once("net")).unwrap();
            let inner = cell
                .strip_prefix(before)
                .and_then(|rest| rest.strip_suffix(after))
                .filter(|_| by_format && is_odds(column));
            let format = Format::new().set_num_format(format!("\"{before}\"0.0\"{after}\""));
            match (inner.and_then(|number| number.replace(',', ".").parse::<f64>().ok()), cell.parse::<f64>()) {
                (Some(number), _) => sheet.write_with_format(line, place, number, &format).unwrap(),
                (_, Ok(number)) => sheet.write(line, place, number).unwrap(),
                _ => sheet.write(line, place, cell).unwrap(),
            };
        }
    }
    if hides {
        workbook
            .add_worksheet()
            .set_hidden(true)
            .write_row_matrix(0, 0, [["card", "high", "low"], ["1", "9", "9"]])
            .unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn file(rows: &[Vec<String>], style: &Style) -> Vec<u8> {
    let line = |cells: &Vec<String>| match style.separator {
        "," => cells
            .iter()
            .map(|cell| if cell.contains(',') { format!("\"{cell}\"") } else { cell.clone() })
            .collect::<Vec<_>>()
            .join(","),
        "|" => format!("| {} |", cells.join(" | ")),
        "aligned" => cells.iter().map(|cell| format!("{cell:18}")).collect::<String>().trim_end().into(),
        separator => cells.join(separator),
    };
    let mut text = rows.iter().map(line).collect::<Vec<_>>().join("\n");
    if style.has_title_and_notes {
        text = format!("High, Low\nHi-Lo payouts for 2026\n\n{text}\n\nOdds include the stake; see page 2, or ask.\n");
    }
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    let widened =
        |letter: char| if letter.is_ascii_graphic() { char::from_u32(letter as u32 + 0xfee0).unwrap() } else { letter };
    match style.encoding {
        _ if style.separator == "xlsx" => workbook(rows, style),
        "bom" => format!("\u{feff}{text}").into(),
        "crlf" => text.replace('\n', "\r\n").into(),
        "utf-16le" => utf16(u16::to_le_bytes),
        "utf-16be" => utf16(u16::to_be_bytes),
        "shift-jis" => encoding_rs::SHIFT_JIS.encode(&text).0.into(),
        "full-width" => text.chars().map(widened).collect::<String>().into(),
        _ => text.into(),
    }
}

fn table() -> impl Strategy<Value = Vec<[u32; 2]>> {
    let middle = || prop_oneof![4 => prop::array::uniform2(100..5000_u32), 1 => Just([180, 180])];
    // As in real tables, the calls that cannot win may be left out.
    (
        prop_oneof![Just(11), 1..20_usize].prop_flat_map(move |ranks| prop::collection::vec(middle(), ranks)),
        middle(),
        any::<bool>(),
    )
        .prop_map(|(middle, [high, low], offers_all)| {
            let hopeless = if offers_all { 100 } else { 0 };
            [vec![[high, hopeless]], middle, vec![[hopeless, low]]].concat()
        })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn slow_any_table_in_any_style_reads_back_the_same(cents in table(), style in style()) {
        let bytes = file(&grid(&cents, &style), &style);
        let saved = hilo_core::Settings::new().with_language(hilo_core::Language::Japanese).with_paytable_file("t", &bytes);
        let rules = saved.rules().map_err(|error| TestCaseError::fail(error.to_string()))?;
        let column = |call: usize| cents.iter().map(|row| f64::from(row[call]) / 100.0).collect::<Vec<_>>();
        prop_assert_eq!((&rules.paytable().high, &rules.paytable().low), (&column(0), &column(1)));
    }

    #[test]
    fn slow_a_mangled_file_is_read_or_refused_with_a_next_step(
        cents in table(),
        style in style(),
        edits in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), select(b"0123456789,.;|: \t\n\"x-".to_vec())], 0..4), 1..6),
    ) {
        let mut bytes = file(&grid(&cents, &style), &style);
        for (place, byte, kind) in edits {
            let place = place.index(bytes.len().max(1)).min(bytes.len());
            match kind {
                0 => bytes.insert(place, byte),
                1 => bytes.truncate(place.max(bytes.len() / 2)),
                _ => drop(bytes.splice(place..bytes.len().min(place + 1), (kind == 2).then_some(byte))),
            }
        }
        match read(&bytes) {
            Ok(rules) => prop_assert!(rules.paytable().high.iter().all(|&odds| odds == 0.0 || odds >= 1.0)),
            Err(error) => prop_assert!(error.to_string().ends_with('.'), "{error}"),
        }
    }
}

#[test]
fn a_table_cut_short_is_never_read_as_another() {
    let whole = std::fs::read_to_string(data("paytables/classic.csv")).unwrap();
    let last_row = whole.find("K,").unwrap();
    assert!(
        (0..last_row + "K,13.4".len()).all(|length| matches!(read(&whole[..length]), Err(hilo_core::Error::Input(_))))
    );
}
