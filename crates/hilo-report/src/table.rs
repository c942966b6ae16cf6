//! Tables, and the cells in them.

use hilo_core::study::Value;
use hilo_core::words::signed;
use serde_json::Value as Json;

/// A stretch of a cell's text.
#[derive(Clone)]
pub(crate) struct Span {
    pub text: String,
    /// The key of a figure in `--json` and its whole value, which a page carries for programs.
    pub source: Option<(String, f64)>,
}

/// A cell of a table. One with no spans stands for a figure that is not known.
#[derive(Clone, Default)]
pub(crate) struct Cell(pub Vec<Span>);

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self(vec![Span { text: text.to_string(), source: None }])
    }

    pub fn figure(key: impl Into<String>, number: f64, shown: impl ToString) -> Self {
        Self(vec![Span { text: shown.to_string(), source: Some((key.into(), number)) }])
    }

    pub fn value(key: &str, value: Value) -> Self {
        Self::figure(format!("{key}.per_episode"), value.per_episode, value)
    }

    pub fn maybe<T, Shown: ToString>(figure: Option<T>, show: impl Fn(T) -> Shown) -> Self {
        figure.map(show).map(Self::text).unwrap_or_default()
    }

    pub fn then(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    pub fn plain(&self) -> String {
        if self.0.is_empty() { "-".into() } else { self.0.iter().map(|span| span.text.as_str()).collect() }
    }
}

pub(crate) struct Table {
    pub header: Vec<String>,
    /// The number of columns at the start that hold words and are set left. The rest are set right.
    pub text_columns: usize,
    /// The number of columns at the end that a terminal leaves out.
    pub extra_columns: usize,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn new(header: &[impl ToString], text_columns: usize, rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        let header = header.iter().map(ToString::to_string).collect();
        Self { header, text_columns, extra_columns: 0, rows: rows.into_iter().collect() }
    }

    /// The columns that have anything in them.
    pub fn columns(&self) -> Vec<usize> {
        (0..self.header.len()).filter(|&column| self.rows.iter().any(|row| !row[column].0.is_empty())).collect()
    }
}

/// `≈ ` before a figure that is not exact.
pub(crate) fn mark(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "≈ " }
}

/// A profit with its sign, marked if it is not exact.
pub(crate) fn profit(amount: f64, is_exact: bool) -> String {
    format!("{}{}", mark(is_exact), signed(amount))
}

/// A JSON value as text, without the quotes of a string.
pub(crate) fn unquoted(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
