//! Tables, and the cells in them.

use hilo_core::internal::words::{decimals, decimals_of_column, fixed, mark, signed_fixed};
use hilo_core::internal::{Figure, ToFigure, Voice};
use hilo_core::study::Value;
use serde::Serialize;
use serde_json::Value as Json;

/// A stretch of a cell's text.
#[derive(Clone, Serialize)]
pub(crate) struct Span {
    pub text: Figure,
    /// The key of a figure in `--json` and its whole value, which a page carries for programs.
    pub source: Option<(String, f64)>,
    /// An amount whose decimals are those of its column.
    #[serde(skip)]
    amount: Option<Amount>,
}

#[derive(Clone, Copy)]
struct Amount {
    value: f64,
    has_sign: bool,
    is_exact: bool,
}

impl Amount {
    fn text(self, decimals: usize) -> Figure {
        let digits = if self.has_sign { signed_fixed(self.value, decimals) } else { fixed(self.value, decimals) };
        Figure::Text(format!("{}{digits}", mark(self.is_exact)))
    }
}

/// A cell of a table. One with no spans stands for a figure that is not known.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Cell(pub Vec<Span>);

impl Cell {
    pub fn text(text: impl ToFigure) -> Self {
        Self(vec![Span { text: text.to_figure(), source: None, amount: None }])
    }

    fn of(amount: Amount) -> Self {
        Self(vec![Span { text: amount.text(decimals(amount.value)), source: None, amount: Some(amount) }])
    }

    pub fn amount(value: f64, is_exact: bool) -> Self {
        Self::of(Amount { value, has_sign: false, is_exact })
    }

    /// An amount with its sign.
    pub fn profit(value: f64, is_exact: bool) -> Self {
        Self::of(Amount { value, has_sign: true, is_exact })
    }

    /// An estimate keeps the digits that its error supports.
    pub fn value(value: Value) -> Self {
        if value.std_error.is_some() || value.bounds.is_some() {
            Self::text(value)
        } else {
            Self::profit(value.per_episode, value.exact)
        }
    }

    /// Names the key in JSON of the figure that it shows.
    pub fn keyed(mut self, key: impl Into<String>, number: f64) -> Self {
        self.0[0].source = Some((key.into(), number));
        self
    }

    pub fn maybe<T, Shown: ToFigure>(figure: Option<T>, show: impl Fn(T) -> Shown) -> Self {
        figure.map(show).map(Self::text).unwrap_or_default()
    }

    pub fn then(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    pub fn plain(&self, voice: Voice) -> String {
        if self.0.is_empty() { "-".into() } else { self.0.iter().map(|span| span.text.text(voice)).collect() }
    }
}

#[derive(Serialize)]
pub struct Table {
    pub header: Vec<Figure>,
    /// The number of columns at the start that hold words and are set left. The rest are set right.
    pub text_columns: usize,
    /// The number of columns at the end that a terminal leaves out.
    pub extra_columns: usize,
    pub(crate) rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(crate) fn new(
        header: &[impl ToFigure],
        text_columns: usize,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        let header = header.iter().map(ToFigure::to_figure).collect();
        Self { header, text_columns, extra_columns: 0, rows: rows.into_iter().collect() }.with_decimals(2)
    }

    /// Writes the amounts of each column with the same decimals, and at least this number of them.
    pub fn with_decimals(mut self, least: usize) -> Self {
        for column in 0..self.header.len() {
            let amounts = self.rows.iter().flat_map(|row| &row[column].0).filter_map(|span| span.amount);
            let decimals = decimals_of_column(amounts.map(|amount| amount.value)).max(least);
            for span in self.rows.iter_mut().flat_map(|row| &mut row[column].0) {
                span.amount.into_iter().for_each(|amount| span.text = amount.text(decimals));
            }
        }
        self
    }

    /// The columns that have anything in them.
    pub fn columns(&self) -> Vec<usize> {
        (0..self.header.len()).filter(|&column| self.rows.iter().any(|row| !row[column].0.is_empty())).collect()
    }
}

/// A JSON value as text, without the quotes of a string.
pub(crate) fn unquoted(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
