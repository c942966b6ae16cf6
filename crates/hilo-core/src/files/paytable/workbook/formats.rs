//! What a number format adds to a number's meaning. The number keeps all its digits, however few are shown.

use crate::files::paytable::numbers::{AS_FRACTION, looks_like_odds};
use crate::files::paytable::split::normalised;

/// A percent sign that is only text makes 105 look like 105%, as Excel's own sign does with 1.05.
const PERCENT: &[&str] = &["%", "percent", "pct", "パーセント"];
const SCALING_SIGNS: [char; 9] = ['%', '‰', '¢', '割', '銭', '百', '千', '万', '億'];
const SCALING_WORDS: &[&str] = &["k", "m", "p", "c", "bp", "bps", "cent", "cents", "pence", "thousand"];

/// Stands for a number that its format hides, which is seen as a call that is not offered.
pub const BLANK: &str = "-";

/// A number with the words of its format, which is in Excel's code.
pub fn shown(number: f64, format: &str) -> String {
    let sections = sections(format);
    let Section { before, digits, after } = sections.get(2).filter(|_| number == 0.0).unwrap_or(&sections[0]);
    match digits.split_once('/') {
        // Without a place for digits, the words are all that is seen.
        None if digits.is_empty() && number == 0.0 && sections.len() > 2 => before.clone(),
        None if digits.is_empty() && before.trim().is_empty() && sections.len() > 1 => BLANK.into(),
        None => {
            // Each comma after the last digit divides by a thousand.
            let words = after.trim_start_matches(',');
            with_words(before, number / 1000_f64.powi((after.len() - words.len()) as i32), words)
        }
        Some((numerator, _)) => fraction(number, numerator.trim().contains(' ')),
    }
}

/// The text for a number that is shown as a fraction. `is_mixed` says that its whole part stands apart, as in `1 1/2`.
pub fn fraction(number: f64, is_mixed: bool) -> String {
    if is_mixed && !(number > 0.0 && number < 1.0) { format!("{number}{AS_FRACTION}") } else { format!("{number}/1") }
}

/// Words such as a currency change nothing, and are left out. Those that may speak of odds stay, and so does a unit
/// that changes the size of the number, which has the cell refused.
pub fn with_words(before: &str, number: f64, after: &str) -> String {
    // A spreadsheet shows 15 digits at most, and so no error of rounding.
    let whole = format!("{before}{}{after}", format!("{number:.14e}").parse().unwrap_or(number)).trim().to_owned();
    let words = normalised(&format!("{before} {after}")).to_lowercase();
    if PERCENT.contains(&words.trim()) {
        return format!("{number}e-2").parse::<f64>().unwrap_or(number).to_string();
    }
    let has_unit = words.contains(SCALING_SIGNS) || words.split_whitespace().any(|word| SCALING_WORDS.contains(&word));
    let may_be_odds = words.contains(|letter: char| letter.is_ascii_digit() || letter == ':')
        || words.split_whitespace().any(|word| ["to", "for"].contains(&word));
    if has_unit || may_be_odds || looks_like_odds(normalised(&whole).trim()) { whole } else { number.to_string() }
}

#[derive(Default)]
struct Section {
    before: String,
    /// The places for digits, with the space and the slash of a fraction.
    digits: String,
    after: String,
}

/// A format's sections: for positive numbers, negative ones, zero and text.
fn sections(format: &str) -> Vec<Section> {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    let format = format.replace("General", "0");
    let mut letters = format.chars();
    while let Some(letter) = letters.next() {
        let words: String = match letter {
            ';' => {
                sections.push(std::mem::take(&mut section));
                continue;
            }
            '0' | '#' | '?' | '@' => {
                // What stood between two places for digits is part of the number.
                section.digits += &std::mem::take(&mut section.after);
                section.digits.push(letter);
                continue;
            }
            '/' if section.after.is_empty() && section.digits.ends_with('?') => {
                section.digits.push(letter);
                continue;
            }
            '"' => letters.by_ref().take_while(|&letter| letter != '"').collect(),
            '\\' => letters.next().into_iter().collect(),
            // Colours, locales and padding.
            '[' => letters.by_ref().find(|&letter| letter == ']').map(|_| String::new()).unwrap_or_default(),
            '_' | '*' => letters.next().map(|_| String::new()).unwrap_or_default(),
            '.' | '%' => String::new(),
            _ => letter.into(),
        };
        *if section.digits.is_empty() { &mut section.before } else { &mut section.after } += &words;
    }
    sections.push(section);
    sections
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_format_adds_only_what_changes_the_meaning() {
        for (number, format, text) in [
            (1.804, "0.00\":1\"", "1.804:1"),
            (0.8, "0\" to 1\"", "0.8 to 1"),
            (0.8, "General\\ \\t\\o\\ \\1", "0.8 to 1"),
            (1.8, "[Red]\"×\"#,##0.00_)", "×1.8"),
            (2.0, "0\"/1\"", "2/1"),
            (1.8, "[$€-407] #,##0.00", "1.8"),
            (1.8, "0.00E+00", "1.8"),
            (1.8, "0.0%", "1.8"),
            (114.0, "0\"%\"", "1.14"),
            (104.5, "0.0\\ \\％", "1.045"),
            (105.0, "0\"¢\"", "105¢"),
            (1.8, "", "1.8"),
            (14.0, ";;;", "-"),
            (1050.0, "0.00,", "1.05"),
            (0.050_000_000_000_000_04, "0.00\":1\"", "0.05:1"),
            (0.0, "0.0\":1\";;\"n/a\"", "n/a"),
            (1.5, "?/?", "1.5/1"),
            (0.8, "# ??/100", "0.8/1"),
            (1.5, "#\\ ?/?", "1.5 as a fraction"),
        ] {
            assert_eq!(super::shown(number, format), text, "{format}");
        }
    }
}
