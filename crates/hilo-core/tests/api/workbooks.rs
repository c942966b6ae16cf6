//! A workbook reads as its owner sees it. The ods and xls files are the xlsx ones, saved again by LibreOffice.

use proptest::prelude::*;
use rust_xlsxwriter::{Format, Formula, Workbook};

use crate::{Said, paytables::read};
use crate::{assert_refused, data, rules, seeded, settings};

fn book(name: &str) -> String {
    format!("--paytable paytables/workbooks/{name}")
}

#[test]
fn merged_cells_hidden_sheets_and_headers_of_two_lines_give_the_classic_table() {
    let kinds = ["xlsx", "ods", "xls"].into_iter();
    let files = kinds.flat_map(|kind| ["merged-odds", "hidden-old-sheet"].map(|name| format!("{name}.{kind}")));
    for name in files.chain(["two-row-header.xlsx".into(), "classic.ods".into()]) {
        assert_eq!(rules(&book(&name)), rules(""), "{name}");
    }
}

#[test]
fn a_number_format_that_says_to_one_is_heeded() {
    for kind in ["xlsx", "ods", "xls"] {
        let net = rules("--paytable paytables/classic.csv --odds-format net");
        assert_eq!(rules(&book(&format!("shown-as-to-one.{kind}"))), net, "{kind}");
    }
}

#[test]
fn a_sheet_can_be_named_and_is_never_guessed() {
    for kind in ["xlsx", "ods", "xls"] {
        let file = book(&format!("hidden-old-sheet.{kind}"));
        assert_eq!(rules(&format!("{file} --sheet old")).paytable().high[0], 2.0);
        assert!(settings(&file).table_file().unwrap().unwrap().notes[0].said().contains("hidden sheet \"Old\""));
        assert_refused(settings(&format!("{file} --sheet new")).rules(), &["\"Old\", \"Paytable\""]);
    }
    let both = book("probabilities-sheet.xlsx");
    assert_refused(settings(&both).rules(), &["\"Paytable\", \"Probabilities\"", "Choose one with sheet"]);
    assert_eq!(rules(&format!("{both} --sheet Paytable")), rules(""));
    let refusal = settings(&format!("{both} --sheet Probabilities")).rules().unwrap_err().to_string();
    assert!(refusal.contains("chances") && !refusal.contains("odds-format"), "{refusal}");
    assert_refused(settings("--paytable paytables/classic.csv --sheet one").rules(), &["no sheets"]);
    assert_refused(settings("--sheet one").rules(), &["sheet", "no such file is given"]);
}

/// Two cards, whose High odds are written by `write`.
fn with_high_odds(write: impl Fn(&mut rust_xlsxwriter::Worksheet, u32)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["card", "high", "low"]).unwrap();
    for card in 1..=2 {
        sheet.write(card, 0, card).unwrap().write(card, 2, "x2").unwrap();
        write(sheet, card);
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_formula_counts_only_once_it_is_worked_out() {
    assert_refused(settings(&book("formula-never-computed.xlsx")).rules(), &["line 7, High on 6", "spreadsheet"]);
    let computed =
        with_high_odds(|sheet, row| _ = sheet.write(row, 1, Formula::new("=3/2").set_result("1.5")).unwrap());
    assert_eq!(read(computed).unwrap().paytable().high, [1.5, 1.5]);
}

#[test]
fn mixed_fractions_are_odds_only_beside_a_plain_one() {
    let shown_as = |numbers: [f64; 2]| {
        let format = Format::new().set_num_format_index(12);
        read(with_high_odds(|sheet, row| {
            _ = sheet.write_with_format(row, 1, numbers[row as usize - 1], &format).unwrap()
        }))
    };
    assert_eq!(shown_as([0.8, 1.5]).unwrap().paytable().high, [1.8, 2.5]);
    assert_refused(shown_as([1.25, 1.5]), &["could be fractional odds"]);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_old_workbook_is_read_or_refused(edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..8)) {
        let mut bytes = std::fs::read(data("paytables/workbooks/merged-odds.xls")).unwrap();
        let length = bytes.len();
        edits.into_iter().for_each(|(place, byte)| bytes[place.index(length)] = byte);
        match read(&bytes) {
            Ok(rules) => prop_assert!(rules.paytable().high.iter().all(|&odds| odds == 0.0 || odds >= 1.0)),
            Err(error) => prop_assert!(error.to_string().ends_with('.'), "{error}"),
        }
    }
}
