//! Paytable files: the samples, workbooks, and what must be refused.

use std::io::Write;

use hilo_core::{Ace, Result, Rules, Settings};
use rust_xlsxwriter::Workbook;

use crate::{Said, assert_refused, data, try_settings};

pub fn read_with(settings: Settings, bytes: &[u8]) -> Result<Settings> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    settings.with("paytable", file.path().display())
}

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Rules> {
    read_with(Settings::new(), bytes.as_ref())?.rules()
}

fn classic() -> String {
    std::fs::read_to_string(data("paytables/classic.csv")).unwrap()
}

pub fn workbook(sheets: &[&[Vec<String>]]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for rows in sheets {
        let sheet = workbook.add_worksheet();
        for (row, column, cell) in rows
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| cells.iter().enumerate().map(move |(column, cell)| (row, column, cell)))
        {
            let (row, column) = (row as u32 + 1, column as u16 + 1);
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn cells(csv: &str) -> Vec<Vec<String>> {
    csv.lines().map(|line| line.split(',').map(String::from).collect()).collect()
}

#[test]
fn every_sample_reads_as_the_classic_table() {
    let samples: Vec<_> =
        std::fs::read_dir(data("paytables/same-as-classic")).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(samples.len(), 6);
    for path in samples.iter().chain([&data("paytables/classic.csv")]) {
        assert_eq!(read(std::fs::read(path).unwrap()), Ok(Rules::default()), "{}", path.display());
    }
    assert_eq!(read(workbook(&[&cells("About,this game"), &cells(&classic())])), Ok(Rules::default()));
}

#[test]
fn the_refused_samples_name_their_line_and_cause() {
    for (name, causes) in [
        ("no-header", ["line 1", "header"]),
        ("seven-twice", ["line 9", "7 has odds both here and on line 8"]),
        ("letter-in-number", ["line 5", "\"1.3O\" cannot be read as odds"]),
        ("below-one", ["line 2", "odds_format = \"net\""]),
    ] {
        let refusal =
            try_settings(&format!("--paytable paytables/refused/{name}.csv")).and_then(|settings| settings.rules());
        assert_refused(refusal, &[name, causes[0], causes[1]]);
    }
}

#[test]
fn nothing_is_guessed_where_a_guess_could_change_the_odds() {
    let good = classic();
    for (text, cause) in [
        (good.replace("K,13.4,1.00\n", ""), "no row for K"),
        (good.replace("7,1.80,1.80\n", ""), "no row for 7"),
        (good.replace("K,13.4,1.00", "K,13.4"), "line 14: a cell is missing"),
        (good.replace("Q,", "Joker,"), "\"Joker\" is not a card"),
        (good.replace("1.04", "1,04"), "more numbers"),
        (good.replace("13.4", "\"1,340\""), "decimals or thousands"),
        (good.replace("1.45", "1.4²"), "cannot be read as odds"),
        (good.replace("1.45", "-1.45"), "cannot be read as odds"),
        (good.replace("1.45", "1e999"), "cannot be read as odds"),
        (good.replace("1.45", "1:0"), "limit"),
        (good.replace("2,1.04,6.30\n3,1.10,4.20", "3,1.10,4.20\n2,1.04,6.30"), "line 3: the card 3 is out of order"),
        (good.repeat(2), "both here and on line 2"),
        ("card,high,low,hi odds\n1,2,2,3\n2,2,2,3".into(), "two sets of odds for High"),
        ("card high low\n1 1.5\n2 1.5 1.5\n3 1.5".into(), "a cell is missing"),
        ("card,high chance,low chance\n1,2,2\n2,2,2".into(), "no header says which odds are for High"),
        ("x".repeat(3 << 20), "limit"),
    ] {
        assert_refused(read(text), &[cause]);
    }
    assert_refused(read(workbook(&[&cells(&good), &cells(&good.replace("2.10", "2.20"))])), &["more than one sheet"]);
}

#[test]
fn net_odds_get_the_stake_added_and_a_plain_zero_is_refused() {
    let net =
        |text: &str| read_with(Settings::new().with("odds_format", "net").unwrap(), text.as_bytes()).unwrap().rules();
    assert_eq!(net("card,high,low\n1,0.14,-\n2,x3,4 to 5").unwrap().paytable().high, [1.14, 3.0]);
    assert_refused(net("card,high,low\n1,0.5,0\n2,1,1"), &["line 2", "earns nothing"]);
}

#[test]
fn numbers_as_programs_write_them_are_read() {
    let plain = read("card,high,low\n1,1.5,20\n2,3,1.25");
    assert_eq!(read("card,high,low\n1.0,1.500000E+00,2E+01\n2.0,3.0,1.25e0"), plain);
    assert_eq!(read("card,1.0,2e0\nhigh,1.5,3\nlow,20,1.25"), plain);
}

#[test]
fn the_rows_set_the_ace_and_the_ranks() {
    let rows: String = (2..=14).map(|card| format!("{card},2,3\n")).collect();
    let table = |settings: Settings| read_with(settings, format!("card,high,low\n{rows}").as_bytes()).unwrap();
    assert_eq!(table(Settings::new()).table_file().unwrap().unwrap().ace, Some(Ace::High));
    assert_eq!(table(Settings::new()).rules().unwrap().card_name(12), "A");
    assert_refused(table(crate::settings("--ace low")).rules(), &["ace = \"low\"", "ace high"]);
    assert_refused(table(crate::settings("--ranks 10")).rules(), &["ranks is 10", "13"]);
}

#[test]
fn other_columns_are_passed_over_with_a_note() {
    let settings = read_with(
        Settings::new(),
        b",Card,High chance,Higher or same,Under,Snap\n1,2,0.3,3,1.5,9\n2,1,0.9,1.1,,9\nTotal,,,4.1,1.5,18",
    )
    .unwrap();
    let file = settings.table_file().unwrap().unwrap();
    assert_eq!((file.odds.high, file.odds.low, file.odds.same), (vec![1.1, 3.0], vec![0.0, 1.5], vec![9.0, 9.0]));
    assert!(file.notes[0].said().contains("High chance") && file.notes[1].said().contains("Line 4"));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(&vec![b' '; 17 << 20]).unwrap();
    assert_refused(read(archive.finish().unwrap().into_inner()), &["unpacks to more than"]);
}

#[test]
fn a_table_reads_in_the_code_page_of_its_system() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
    use hilo_core::Language::{English, Japanese};
    let read =
        |bytes: &[u8], language| Settings::new().with_language(language).with_paytable_file("t.csv", bytes).rules();
    for (encoding, language, text) in [
        (SHIFT_JIS, Japanese, "札,上,下\r\n1,1.5倍,－\r\n2,－,2.5倍\r\n"),
        (SHIFT_JIS, English, "カード,ハイ,ロー\r\n1,1.5,\r\n2,,2.5\r\n"),
        (WINDOWS_1252, English, "Joe’s table\r\nCard;High (£);Low (£)\r\n1;×1.5;–\r\n2;–;×2.5\r\n"),
    ] {
        let rules = read(&encoding.encode(text).0, language).unwrap();
        assert_eq!(
            (&rules.paytable().high[..], &rules.paytable().low[..]),
            (&[1.5, 0.0][..], &[0.0, 2.5][..]),
            "{text}"
        );
    }
    let unmarked: Vec<u8> = classic().encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(read(&unmarked, English), &["garbled", "Save it as UTF-8"]);
    // Whatever is guessed, a table gives its own game or none.
    for header in
        ["High,Low,セイム", "High,Low,Same配当", "High,Low,Tie ×", "High(同数含む),Low,Same", "ハイ,ロー,ｽﾅｯﾌﾟ"]
    {
        let text = format!("Card,{header}\n1,1.5,2,9\n2,2,2.5,9\n");
        for (encoding, language) in [(SHIFT_JIS, English), (SHIFT_JIS, Japanese), (WINDOWS_1252, Japanese)] {
            let (bytes, _, is_lossy) = encoding.encode(&text);
            match read(&bytes, language) {
                _ if is_lossy => {}
                Ok(rules) => assert_eq!(Ok(rules), read(text.as_bytes(), English), "{header}"),
                refused => assert_refused(refused, &["Save it as UTF-8"]),
            }
        }
    }
}
