//! What a number format adds to a number's meaning. The number keeps all its digits, however few are shown.

use super::quiet;
use crate::files::paytable::numbers::{AS_FRACTION, looks_like_odds};
use crate::files::paytable::split::normalised;

/// A percent sign that is only text makes 105 look like 105%, as Excel's own sign does with 1.05.
const PERCENT: &[&str] = &["%", "percent", "pct", "パーセント"];
const SCALING_SIGNS: [char; 9] = ['%', '‰', '¢', '割', '銭', '百', '千', '万', '億'];
const SCALING_WORDS: &[&str] = &["k", "m", "p", "c", "bp", "bps", "cent", "cents", "pence", "thousand"];

/// Stands for a number that its format hides, which is seen as a call that is not offered.
const BLANK: &str = "-";

/// A number with the words of its format, which is in Excel's code.
pub fn shown(number: f64, format: &str) -> String {
    if number < 0.0 || ["", "General", "@"].contains(&format) {
        return with_words("", number, "");
    }
    // The library takes an empty section for General, where Excel shows nothing.
    let filled =
        |section: &str| format!("{section}{}", if section.is_empty() || section.ends_with(']') { "\"\"" } else { "" });
    let format = format.split(';').map(filled).collect::<Vec<_>>().join(";");
    // Excel shows the numbers that a lone condition does not cover as General.
    let is_lone = !format.contains(';') && ["[=", "[<", "[>"].iter().any(|condition| format.contains(condition));
    let format = if is_lone { format + ";General" } else { format };
    let render = |number: f64| quiet::catch_panic(|| ssfmt::format_default(number, &format).ok()).flatten();
    // A format for fractions shows a whole number without one.
    let has_fractions = || render(number.floor() + 0.5).is_some_and(|half| half.contains('/'));
    match render(number) {
        // With its format beside it, the cell is refused.
        None => format!("{number} ({format})"),
        Some(text) if number > 0.0 && text.trim().parse::<u64>().is_ok() && has_fractions() => fraction(number, true),
        Some(text) => as_seen(number, &text, &['.']),
    }
}

/// The text that a cell shows, with all the digits of its number. `marks` are those that may stand before decimals.
pub fn as_seen(number: f64, text: &str, marks: &[char]) -> String {
    let text = text.trim();
    let runs: Vec<&str> = text
        .split(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter))
        .map(|run| run.trim_end_matches(['.', ',']))
        .filter(|run| run.contains(|letter: char| letter.is_ascii_digit()))
        .collect();
    let distance = |run: &str, from: f64| {
        let read =
            |&mark: &char| run.replace(if mark == '.' { ',' } else { '.' }, "").replace(mark, ".").parse::<f64>().ok();
        marks.iter().filter_map(read).map(|shown| (shown - from).abs()).fold(f64::INFINITY, f64::min)
    };
    let parts: Vec<f64> = runs.iter().filter_map(|run| run.parse().ok()).collect();
    match (&runs[..], &parts[..]) {
        // A 0 may be shown as a dash, or as its unit alone.
        ([], _) => return if text.is_empty() || number == 0.0 && !looks_like_odds(text) { BLANK } else { text }.into(),
        _ if number < 0.0 || text.contains("E+") || text.contains("E-") => return number.to_string(),
        ([run], _) if text.contains('%') && distance(run, number * 100.0) <= distance(run, number) => {
            return with_words("", number, "");
        }
        ([_, _, _], _) if text.contains('/') => return fraction(number, true),
        (_, &[top, bottom]) if text.contains('/') && (top / bottom - number).abs() <= (top - number).abs() => {
            return fraction(number, false);
        }
        _ => {}
    }
    // The format's own words may hold digits too, and it may show the number in thousands or millions.
    let in_place = |value: f64| {
        let run = *runs.iter().min_by(|a, b| distance(a, value).total_cmp(&distance(b, value)))?;
        let start = run.as_ptr() as usize - text.as_ptr() as usize;
        let after = text[start + run.len()..].trim_start_matches('.');
        (distance(run, value) <= 0.5).then(|| with_words(&text[..start], value, after))
    };
    [1.0, 1e3, 1e6]
        .into_iter()
        .filter(|&unit| unit == 1.0 || number >= unit)
        .find_map(|unit| in_place(number / unit))
        .unwrap_or_else(|| text.into())
}

/// The text for a number that is shown as a fraction. `is_mixed` says that its whole part stands apart, as in `1 1/2`.
fn fraction(number: f64, is_mixed: bool) -> String {
    if is_mixed && number >= 1.0 { format!("{number}{AS_FRACTION}") } else { format!("{number}/1") }
}

/// Words such as a currency change nothing, and are left out. Those that may speak of odds stay, and so does a unit
/// that changes the size of the number, which has the cell refused.
fn with_words(before: &str, number: f64, after: &str) -> String {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::tests::seeded(500))]

        #[test]
        fn a_plain_format_keeps_every_digit(
            cents in 1..2_000_000,
            format in r#"(\[Red\]|\[\$€-407\]|"\$"|\[=0\]"n/a";)?(0|#,##0|#)(\.0{1,4}|\.0#)?(%|_\)|" pts"|E\+00)?"#,
        ) {
            let number = 1.0 + f64::from(cents) / 1000.0;
            prop_assert_eq!(super::shown(number, &format).parse::<f64>().map(|seen| (seen - number).abs() < 1e-9), Ok(true));
        }
    }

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
            (0.0, "0.0\":1\";;\"n/a\"", "-"),
            (0.0, "_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\);_(\"$\"* \"-\"??_);_(@_)", "-"),
            (0.0, "#.##\"x\"", "-"),
            (0.0, "#,###\"倍\"", "-"),
            (0.0, "#%", "-"),
            (0.0, "[=0]\"-\"", "-"),
            (1.804, "[=0]\"-\"", "1.804"),
            (1.5, "?/?", "1.5/1"),
            (0.8, "# ??/100", "0.8/1"),
            (1.5, "#\\ ?/?", "1.5 as a fraction"),
            (2.0, "# ?/?", "2 as a fraction"),
            (0.02, "# ?/?", "0.02/1"),
            (0.0, "# ?/?", "0"),
            (0.75, "0/8", "0.75/1"),
            (3.0, "0\"/2\"", "3/2"),
            (1.804, "0.00\"/1\"", "1.804/1"),
            (0.0, "[=0]\"n/a\";0\":1\"", "-"),
            (2.4, "[=0]\"n/a\";0\":1\"", "2.4:1"),
            (1.0, "[=1]\"evens\";0\" to 1\"", "evens"),
            (0.0, "[=0]\"\";0.00", "-"),
            (0.0, "[=0];0.00", "-"),
            (0.0, "0.00;;", "-"),
            (1.804, "[=0]\"\";0.00", "1.804"),
            (0.5, "[<1]0.0\":1\";0.00\"x\"", "0.5:1"),
            (2.0, "[<1]?/?;0.00", "2"),
            (1.8, "\"1:\"0.0", "1:1.8"),
            (0.8, "#.00", "0.8"),
            (1050.0, "#,##0", "1050"),
            (1050.0, "0.000,", "1.05"),
            (-1.8, "0.00;(0.00)", "-1.8"),
            (0.0, "_(* #,##0.00_);_(* \\(#,##0.00\\);_(* \"-\"??_);_(@_)", "-"),
            (1.8, "_(* #,##0.00_);_(* \\(#,##0.00\\);_(* \"-\"??_);_(@_)", "1.8"),
            (1.8, "0.0\"倍\"", "1.8倍"),
            (1.8, "0.0倍", "1.8倍"),
            (1.8, "0.00x", "1.8x"),
            (1.8, "[$-411]0.00_ ;[Red]\\-0.00\\ ", "1.8"),
            (1.8, "GENERAL", "1.8"),
        ] {
            assert_eq!(super::shown(number, format), text, "{format}");
        }
    }
}
