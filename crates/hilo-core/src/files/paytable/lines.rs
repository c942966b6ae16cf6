//! What passes between the steps of reading.

use crate::game::{Call, LeftOut};
use crate::messages::{Message, say};
use crate::words::quoted;

/// The most cells that a table may have, counted over the whole rectangle that they span.
pub(super) const MAX_CELLS: usize = 1_000_000;

/// A row of cells, whatever they were cut from.
#[derive(Debug, Clone)]
pub(super) struct Line {
    pub line: usize,
    pub cells: Vec<String>,
    /// Whether the row has too few cells, and its spacing does not say which are missing.
    pub is_unclear: bool,
}

impl Line {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, is_unclear: false }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Cell {
    pub line: usize,
    pub text: String,
}

/// A card and its cell for each of the layout's calls.
pub(super) struct Entry {
    pub card: Cell,
    pub odds: Vec<Cell>,
}

/// Stands for a formula whose value a workbook does not hold.
pub(super) const NEVER_COMPUTED: &str = "(a formula that was never worked out)";
/// Stands for a date or a time. A spreadsheet makes a time of 4:1 and a date of 4/5, and what was typed is lost.
pub(super) const DATE_OR_TIME: &str = "(a date or time)";

/// A cell as a message quotes it.
pub(super) fn shown(cell: &str) -> Message {
    if cell == DATE_OR_TIME { say!("a-date-or-time") } else { Message::verbatim(quoted(cell)) }
}

/// An entry for each card, and how they were found.
#[derive(Default)]
pub(super) struct Arrangement {
    pub calls: Vec<Call>,
    /// All that is written over each call's odds.
    pub headers: Vec<String>,
    pub entries: Vec<Entry>,
    pub is_across: bool,
    pub notes: Vec<Message>,
    pub left_out: Vec<LeftOut>,
}
