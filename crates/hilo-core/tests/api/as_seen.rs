//! A table is read as it is seen. `draw-hi-lo.csv` has the published odds of Betsoft's Draw Hi-Lo.

use hilo_core::Control;
use hilo_core::study::{audit, solve};

use crate::paytables::{read, read_with};
use crate::{Said, assert_close, assert_refused, data, rules, settings};

const KINDS: [&str; 3] = ["xlsx", "ods", "xls"];

fn flags(name: &str) -> String {
    format!("--paytable paytables/as-seen/{name} --ties lose --decks infinite")
}

fn verdict(name: &str) -> String {
    audit(&rules(&flags(name)), Default::default(), &Control::default()).unwrap().claims.said()
}

#[test]
fn hidden_columns_units_and_japanese_words_give_the_odds_that_are_seen() {
    let books = ["hidden-same-column", "hidden-old-columns", "percent-sign-in-format"];
    let books = books.iter().flat_map(|name| KINDS.map(|kind| format!("{name}.{kind}")));
    let clean = rules(&flags("clean.csv"));
    for name in books.chain(["stream-named-book.xls", "japanese-higher.csv", "japanese-cross.csv"].map(String::from)) {
        let (read, seen) = (rules(&flags(&name)), clean.paytable());
        let columns = [(&read.paytable().high, &seen.high), (&read.paytable().low, &seen.low)];
        assert!(read.paytable().same.is_empty(), "{name}");
        columns.iter().flat_map(|(read, seen)| read.iter().zip(*seen)).for_each(|(a, b)| assert_close(*a, *b, 1e-12));
        assert!(verdict(&name).contains("cannot be beaten") && verdict(&name).contains("96.9%"), "{name}");
    }
}

#[test]
fn a_hidden_row_is_ignored_and_a_zero_is_not_offered() {
    for kind in KINDS {
        assert_eq!(rules(&flags(&format!("hidden-old-row.{kind}"))).paytable(), rules("").paytable());
        let mut classic = rules("").paytable().clone();
        classic.low[12] = 0.0;
        assert_eq!(rules(&flags(&format!("zero-shown-as-0x.{kind}"))).paytable(), &classic);
    }
}

#[test]
fn a_format_with_a_condition_or_a_fixed_denominator_is_read_as_it_shows() {
    for (name, twin, said) in [
        ("condition-to-one.xlsx", "plain-to-one.xlsx", ["can be beaten", "143.2%"]),
        ("condition-hides-zero.xlsx", "plain-decimal.xlsx", ["cannot be beaten", "93.4%"]),
    ] {
        assert_eq!(rules(&flags(name)), rules(&flags(twin)));
        assert!(said.iter().all(|words| verdict(name).contains(words)), "{}", verdict(name));
    }
    assert!(rules(&flags("eighths.xlsx")).paytable().high.contains(&1.75));
}

#[test]
fn a_zero_among_fractions_is_not_offered() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let (sheet, fraction) = (workbook.add_worksheet(), rust_xlsxwriter::Format::new().set_num_format_index(12));
    sheet.write_row(0, 0, ["card", "high", "low"]).unwrap().write_column(1, 0, [1, 2, 3]).unwrap();
    sheet.write_column_with_format(1, 1, [0.5, 2.0, 0.0], &fraction).unwrap();
    sheet.write_column_with_format(1, 2, [0.0, 1.5, 0.5], &fraction).unwrap();
    let rules = read(workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!((&rules.paytable().high[..], &rules.paytable().low[..]), (&[1.5, 3.0, 0.0][..], &[0.0, 2.5, 1.5][..]));
}

#[test]
fn a_header_that_says_what_ties_do_must_agree_with_the_game() {
    for (words, fitting, other) in
        [("ties lose", "lose", "push"), ("ties push", "push", "lose"), ("not same", "lose", "both")]
    {
        let table = format!("card,High ({words}),Low ({words})\n1,2,\n2,,2");
        let with =
            |ties: &str| read_with(settings(&format!("--ties {ties} --columns high,low")), table.as_bytes())?.rules();
        assert!(with(fitting).is_ok() && with(other).is_err(), "{words}");
        assert_refused(with("high"), &[words, fitting]);
    }
}

#[test]
fn snap_in_japanese_is_same() {
    assert!(verdict("japanese-snap.csv").contains("107.7%"));
}

#[test]
fn a_verdict_says_which_odds_it_leaves_out() {
    for name in KINDS.map(|kind| format!("hidden-same-column.{kind}")) {
        assert!(settings(&flags(&name)).table_file().unwrap().unwrap().notes[0].said().contains("Hidden columns"));
        assert!(verdict(&name).contains("leaves out") && verdict(&name).contains("hidden column"), "{name}");
    }
    let verdict = |text: &str| solve(&read(text).unwrap(), &Control::default()).unwrap().claims.said();
    assert!(verdict("card,high,low,jackpot\n1,1.5,,14\n2,,1.5,14").contains("the column \"jackpot\""));
    assert!(verdict("card,high,low,high (new)\n1,1.5,,1.4\n2,,1.5,2").contains("the column \"high (new)\""));
    assert!(!verdict("card,high,low,chance\n1,1.5,,50%\n2,,1.5,50%").contains("leaves out"));
}

#[test]
fn another_kind_of_file_is_refused_as_what_it_is() {
    assert_refused(read(b""), &["is empty"]);
    assert_refused(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), &["an image"]);
    assert_refused(read(b"%PDF-1.7\n"), &["a PDF file"]);
    let mut binary = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    binary.start_file("xl/workbook.bin", zip::write::SimpleFileOptions::default()).unwrap();
    assert_refused(read(binary.finish().unwrap().into_inner()), &[".xlsb"]);
}

#[test]
fn a_damaged_xls_is_refused() {
    let mut bytes = std::fs::read(data("paytables/workbooks/merged-odds.xls")).unwrap();
    bytes[4342] = 0;
    assert_refused(read_with(Default::default(), &bytes).and_then(|settings| settings.rules()), &["damaged"]);
}
