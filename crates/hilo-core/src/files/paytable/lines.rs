//! What passes between the steps of reading.

use crate::game::Call;

/// Counted over the rectangle that the cells span.
pub(super) const MAX_CELLS: usize = 1_000_000;

/// A row of cells, whatever they were cut from.
#[derive(Debug, Clone)]
pub(super) struct Line {
    pub line: usize,
    pub cells: Vec<String>,
    /// It has too few cells, and its spacing does not say which are missing.
    pub is_unclear: bool,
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

/// An entry for each card, and how they were found.
#[derive(Default)]
pub(super) struct Arrangement {
    pub calls: Vec<Call>,
    /// All that is written over each call's odds.
    pub headers: Vec<String>,
    pub entries: Vec<Entry>,
    pub is_across: bool,
    pub notes: Vec<String>,
}
