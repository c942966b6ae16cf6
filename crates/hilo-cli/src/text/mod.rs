//! Results as text for a terminal of 80 columns. Colour only ever repeats what the characters say.

pub mod chart;
pub mod curve;
pub mod grade;
pub mod trace;

use anstyle::Style;
use comfy_table::{CellAlignment, Table, presets};

const WIDTH: usize = 80;

pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, WIDTH) + "\n"
}

/// A paragraph whose later lines are indented under the text of the first.
pub fn labelled(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.chars().count());
    textwrap::fill(text, textwrap::Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent)) + "\n"
}

pub fn bold(text: &str) -> String {
    let bold = Style::new().bold();
    text.lines().map(|line| format!("{bold}{line}{bold:#}\n")).collect()
}

pub fn game(rules: &hilo_core::Rules) -> String {
    labelled("Game:  ", &rules.summary())
}

pub fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| labelled("Note: ", note)).collect()
}

/// What stands in a table for a figure that cannot be had.
pub fn or_dash<T>(figure: Option<T>, show: impl Fn(T) -> String) -> String {
    figure.map_or("-".into(), show)
}

/// A table whose first `text_columns` are set left and the rest right. Columns with nothing but dashes are left out.
pub fn table(header: &[impl AsRef<str>], text_columns: usize, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    let shown: Vec<usize> = (0..header.len()).filter(|&column| rows.iter().any(|row| row[column] != "-")).collect();
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(shown.iter().map(|&column| header[column].as_ref()));
    table.add_rows(rows.iter().map(|row| shown.iter().map(|&column| &row[column])));
    for (column, &number) in table.column_iter_mut().zip(&shown) {
        column.set_padding((2, 0));
        column.set_cell_alignment(if number < text_columns { CellAlignment::Left } else { CellAlignment::Right });
    }
    table.trim_fmt() + "\n"
}
