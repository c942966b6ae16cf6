//! Cuts text into rows of cells, in each way that people write tables.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{Row, headers};
use crate::game::rank_number;

/// Full-width and other look-alike characters as their plain forms.
pub(super) fn normalised(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        '│' | '┃' | '║' => Some('|'),
        '、' => Some(','),
        '×' | '✕' => Some('x'),
        '–' | '—' | '―' | '−' => Some('-'),
        '“' | '”' => Some('"'),
        // A footnote mark such as ² must not become a digit.
        _ if letter.is_numeric() && !matches!(letter, '0'..='9' | '０'..='９') => Some('?'),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).nfkc().collect()
}

/// A cell without its padding, quotes and Markdown emphasis.
pub(super) fn cleaned(cell: &str) -> String {
    let cell = cell.trim();
    let cell = cell.strip_prefix("=\"").unwrap_or(cell);
    cell.trim_matches(['"', '\'', '*', '`', ' ']).to_owned()
}

pub(super) fn first_line_with_a_digit(text: &str) -> usize {
    text.lines().position(|line| line.contains(|letter: char| letter.is_ascii_digit())).unwrap_or(0) + 1
}

/// The rows under each separator. Those that can also occur inside a cell come last.
pub(super) fn every_way(text: &str) -> impl Iterator<Item = (&'static str, Vec<Row>)> {
    type Cut = fn(&str) -> Vec<Row>;
    let ways: [(&str, Cut); 6] = [
        ("bars", barred),
        ("tabs", |text| delimited(text, b'\t')),
        ("semicolons", |text| delimited(text, b';')),
        ("commas", |text| delimited(text, b',')),
        ("aligned columns", |text| spaced(text, true)),
        ("spaces", |text| spaced(text, false)),
    ];
    ways.into_iter().map(move |(name, cut)| (name, cut(text)))
}

fn delimited(text: &str, separator: u8) -> Vec<Row> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of the empty lines before it.
        let (byte, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let skipped = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { line: line + skipped, cells: record.iter().map(cleaned).collect(), is_unclear: false }
    };
    reader.into_records().flatten().map(row).collect()
}

/// Markdown and drawn tables, with or without bars at the edges.
fn barred(text: &str) -> Vec<Row> {
    let row = |(index, line): (usize, &str)| {
        let line = line.trim();
        let inner = line.strip_prefix('|').map_or(line, |rest| rest.strip_suffix('|').unwrap_or(rest));
        Row { line: index + 1, cells: inner.split('|').map(cleaned).collect(), is_unclear: false }
    };
    text.lines().enumerate().map(row).collect()
}

/// A cell and the columns of the line that it covers.
type Piece = (String, Range<usize>);

/// Cells set apart by wide gaps, or by any space. An empty cell shows only in the alignment.
fn spaced(text: &str, needs_wide_gaps: bool) -> Vec<Row> {
    let lines: Vec<Vec<Piece>> = text.lines().map(|line| pieces(line, needs_wide_gaps)).collect();
    let is_odds_row = |pieces: &&Vec<Piece>| {
        let is_label = |(text, _): &Piece| rank_number(text).is_some() || headers::call(text).is_some();
        let has_digit = |(text, _): &Piece| text.contains(|letter: char| letter.is_ascii_digit());
        pieces.first().is_some_and(is_label) && pieces.iter().skip(1).any(has_digit)
    };
    let width = lines.iter().filter(is_odds_row).map(Vec::len).max().unwrap_or(0);
    let mut columns: Vec<Range<usize>> = Vec::new();
    for pieces in lines.iter().filter(is_odds_row).filter(|pieces| pieces.len() == width) {
        columns.extend(pieces.iter().skip(columns.len()).map(|(_, span)| span.clone()));
        for (column, (_, span)) in columns.iter_mut().zip(pieces) {
            *column = column.start.min(span.start)..column.end.max(span.end);
        }
    }
    // Cards such as 10 are wider than the rest, so a single space can be a gap in some rows only.
    let has_narrow_gap = |pieces: &Vec<Piece>| {
        pieces.iter().any(|(text, _)| {
            text.split_once(' ').is_some_and(|_| self::pieces(text, false).len() > 1 && is_figures(text))
        })
    };
    if needs_wide_gaps && lines.iter().any(has_narrow_gap) {
        return Vec::new();
    }
    let row = |(index, pieces): (usize, Vec<Piece>)| {
        let aligned = (!pieces.is_empty() && pieces.len() < width).then(|| aligned(&pieces, &columns));
        let is_unclear = matches!(aligned, Some(None));
        let cells = aligned.flatten().unwrap_or_else(|| pieces.into_iter().map(|(text, _)| text).collect());
        Row { line: index + 1, cells, is_unclear }
    };
    lines.into_iter().enumerate().map(row).collect()
}

/// Whether text is a card or a number and then more numbers, as a row of a table is and a title is not.
fn is_figures(text: &str) -> bool {
    let is_figure =
        |(text, _): &Piece| rank_number(text).is_some() || super::numbers::looks_like_odds(text) || text == "-";
    pieces(text, false).iter().all(is_figure)
}

/// Puts each piece in the one column that it stands in.
fn aligned(pieces: &[Piece], columns: &[Range<usize>]) -> Option<Vec<String>> {
    if columns.windows(2).any(|pair| pair[0].end > pair[1].start) {
        return None;
    }
    // Without padding, a row that is short of a cell looks as if its last were the empty one.
    let is_padded = pieces[0].1.start > 0 || pieces.windows(2).any(|pair| pair[1].1.start > pair[0].1.end + 1);
    let mut cells = vec![String::new(); columns.len()];
    for (text, span) in pieces {
        let first = columns.partition_point(|column| column.end <= span.start);
        let overlapped = columns.partition_point(|column| column.start < span.end).saturating_sub(first);
        if !is_padded || overlapped != 1 || !cells[first].is_empty() {
            return None;
        }
        cells[first].clone_from(text);
    }
    Some(cells)
}

fn pieces(line: &str, needs_wide_gaps: bool) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let (mut column, mut joins_next) = (0, false);
    for word in line.split([' ', '\t']) {
        let span = column..column + word.chars().count();
        column = span.end + 1;
        if word.is_empty() {
            continue;
        }
        let lower = word.to_lowercase();
        let is_link = ["to", "for", "or", ":"].contains(&lower.as_str());
        let last = pieces.last_mut().filter(|(_, last)| last.end + 1 == span.start);
        let is_tail = |last: &str| {
            headers::is_beside_a_call(word) && (headers::call(last).is_some() || word.len() == 1 || word == "倍")
        };
        match last {
            Some((text, last)) if needs_wide_gaps || joins_next || is_link || is_tail(text) => {
                *text += &format!(" {word}");
                last.end = span.end;
                joins_next = is_link;
            }
            _ => {
                pieces.push((word.into(), span));
                joins_next = lower == "not" || headers::is_beside_a_call(word);
            }
        }
    }
    pieces.into_iter().map(|(text, span)| (cleaned(&text), span)).collect()
}
