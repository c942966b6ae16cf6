//! Paragraphs that fit the width.

use anstyle::Style;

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
