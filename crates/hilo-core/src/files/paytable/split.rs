//! Cuts text into rows of cells, in each way that people write tables.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::headers;
use super::lines::{Line, MAX_CELLS};
use crate::game::rank_number;
use crate::messages::{Message, say};

/// Full-width and other look-alike characters as their plain forms.
pub(super) fn normalised(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' | '\u{ad}' => None,
        '│' | '┃' | '║' => Some('|'),
        '、' => Some(','),
        '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '╳' => Some('x'),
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

/// The text cut into rows by each separator in turn. Separators that can also occur inside a cell come last.
pub(super) fn every_way(text: &str) -> impl Iterator<Item = (Message, Vec<Line>)> {
    type Cut = fn(&str) -> Vec<Line>;
    let ways: [(Message, Cut); 6] = [
        (say!("separator-bars"), barred),
        (say!("separator-tabs"), |text| delimited(text, b'\t')),
        (say!("separator-semicolons"), |text| delimited(text, b';')),
        (say!("separator-commas"), |text| delimited(text, b',')),
        (say!("separator-alignment"), |text| spaced(text, true)),
        (say!("separator-spaces"), |text| spaced(text, false)),
    ];
    ways.into_iter().map(move |(name, cut)| (name, cut(text)))
}

fn delimited(text: &str, separator: u8) -> Vec<Line> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of the empty lines before it.
        let (byte, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let skipped = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        Line::new(line + skipped, record.iter().map(cleaned).collect())
    };
    reader.into_records().flatten().map(row).collect()
}

/// Markdown and drawn tables, with or without bars at the edges.
fn barred(text: &str) -> Vec<Line> {
    let row = |(index, line): (usize, &str)| {
        let line = line.trim();
        let inner = line.strip_prefix('|').map_or(line, |rest| rest.strip_suffix('|').unwrap_or(rest));
        Line::new(index + 1, inner.split('|').map(cleaned).collect())
    };
    text.lines().enumerate().map(row).collect()
}

/// A cell and the columns of the line that it covers.
type Piece = (String, Range<usize>);

/// Cells set apart by wide gaps, or by any space. An empty cell shows only in the alignment.
fn spaced(text: &str, needs_wide_gaps: bool) -> Vec<Line> {
    let lines: Vec<Vec<Piece>> = text.lines().map(|line| pieces(line, needs_wide_gaps)).collect();
    // Cards such as 10 are wider than the rest, so a single space can be a gap in some rows only.
    if needs_wide_gaps && lines.iter().flatten().any(|(text, _)| is_several_figures(text)) {
        return Vec::new();
    }
    let table: Vec<&[Piece]> = lines.iter().map(Vec::as_slice).filter(|pieces| is_of_a_table(pieces)).collect();
    let width = table.iter().map(|pieces| pieces.len()).max().unwrap_or(0);
    let columns = columns(&table, width);
    let row = |(index, pieces): (usize, &Vec<Piece>)| {
        let aligned = columns.as_ref().filter(|_| is_of_a_table(pieces)).and_then(|columns| aligned(pieces, columns));
        let is_unclear = aligned.is_none() && pieces.len() < width;
        let cells = aligned.unwrap_or_else(|| pieces.iter().map(|(text, _)| text.clone()).collect());
        Line { line: index + 1, cells, is_unclear }
    };
    lines.iter().enumerate().map(row).collect()
}

/// Whether a line is a header or a row of figures, and no title or note.
fn is_of_a_table(pieces: &[Piece]) -> bool {
    let count = |test: fn(&str) -> bool| pieces.iter().filter(|(text, _)| test(text)).count();
    let calls = count(|text| headers::call(text).is_some());
    let is_header = calls > 1 && !pieces.iter().any(|(text, _)| text.ends_with(','));
    pieces.len() > 1 && (is_header || 2 * (calls + count(is_figure)) > pieces.len())
}

fn is_figure(text: &str) -> bool {
    rank_number(text).is_some() || !super::numbers::is_prose(text)
}

/// The stretches that the table's lines have text in, if they line up as columns.
fn columns(table: &[&[Piece]], width: usize) -> Option<Vec<Range<usize>>> {
    let mut spans: Vec<&Range<usize>> = table.iter().copied().flatten().map(|(_, span)| span).collect();
    spans.sort_by_key(|span| span.start);
    let mut columns: Vec<(Range<usize>, usize)> = Vec::new();
    for span in spans {
        match columns.last_mut().filter(|(column, _)| span.start < column.end) {
            Some((column, members)) => (column.end, *members) = (column.end.max(span.end), *members + 1),
            None => columns.push((span.clone(), 1)),
        }
    }
    // The corner above the labels may be empty, so that no line is full.
    let has_empty_corner = table.first()?[0].1.start >= columns[0].0.end;
    let is_regular =
        columns.len() <= width + usize::from(has_empty_corner) && columns.iter().all(|&(_, members)| members > 1);
    // Without padding, a row that is short of a cell looks as if its last were the empty one.
    let is_padded = table.iter().flat_map(|pieces| pieces.windows(2)).any(|pair| pair[1].1.start > pair[0].1.end + 1);
    let columns: Vec<Range<usize>> = columns.into_iter().map(|(column, _)| column).collect();
    let is_small = table.len().saturating_mul(columns.len()) <= MAX_CELLS;
    (is_regular && is_padded && is_small && table.iter().all(|pieces| aligned(pieces, &columns).is_some()))
        .then_some(columns)
}

fn is_several_figures(text: &str) -> bool {
    let pieces = pieces(text, false);
    pieces.len() > 1 && pieces.iter().all(|(text, _)| is_figure(text))
}

/// Puts each piece in its column, unless two share one.
fn aligned(pieces: &[Piece], columns: &[Range<usize>]) -> Option<Vec<String>> {
    let mut cells = vec![String::new(); columns.len()];
    for (text, span) in pieces {
        let cell = cells.get_mut(columns.partition_point(|column| column.end <= span.start))?;
        cell.is_empty().then(|| cell.clone_from(text))?;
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
        let is_link = ["to", "for", "or", "(or", ":"].contains(&lower.as_str());
        let last = pieces.last_mut().filter(|(_, last)| last.end + 1 == span.start);
        let is_tail = |last: &str| {
            (word.starts_with('(') && headers::call(last).is_some())
                || last.matches('(').count() > last.matches(')').count()
                || headers::is_beside_a_call(word) && (headers::call(last).is_some() || word.len() == 1 || word == "倍")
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
