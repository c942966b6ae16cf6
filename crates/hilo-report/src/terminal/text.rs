//! Paragraphs that fit the width. A Japanese character takes two columns.

use anstyle::Style;
use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};

pub(super) const WIDTH: usize = 80;
pub(super) const MAY_BREAK: char = '\u{200b}';

/// Japanese may break between most characters. Other text breaks only at spaces, which keeps `1/n` and flags whole.
fn options(text: &str, width: usize) -> Options<'static> {
    let has_wide_characters = display_width(text) > text.chars().count();
    let separator = if has_wide_characters { WordSeparator::UnicodeBreakProperties } else { WordSeparator::AsciiSpace };
    Options::new(width).word_separator(separator).word_splitter(WordSplitter::NoHyphenation)
}

pub fn wrapped(text: &str, width: usize) -> String {
    textwrap::fill(text, options(text, width))
}

/// A table's heading, which breaks only at spaces and where its catalogue has put a zero-width space.
pub fn heading(text: &str, width: usize) -> String {
    // A space in Japanese only sets a number apart from its unit.
    let pieces = WordSeparator::Custom(|line| {
        let place = if line.contains(MAY_BREAK) { MAY_BREAK } else { ' ' };
        Box::new(line.split_inclusive(place).map(Word::from))
    });
    textwrap::fill(text, options(text, width).word_separator(pieces).break_words(false))
}

pub fn paragraph(text: &str) -> String {
    wrapped(text, WIDTH) + "\n"
}

/// A paragraph whose later lines are indented under the text of the first.
pub fn labelled(label: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(label));
    textwrap::fill(text, options(text, WIDTH).initial_indent(label).subsequent_indent(&indent)) + "\n"
}

/// The text with spaces after it, up to this number of columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

pub fn bold(text: &str) -> String {
    let bold = Style::new().bold();
    text.lines().map(|line| format!("{bold}{line}{bold:#}\n")).collect()
}
