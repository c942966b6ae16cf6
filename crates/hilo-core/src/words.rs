//! Numbers and names as people read them, the same in messages, the terminal and reports.

use std::fmt::Display;

/// A [`figure`] with its sign: `+4.91`, `-0.0854`.
pub fn signed(amount: f64) -> String {
    let text = figure(amount);
    if amount >= NEGLIGIBLE { format!("+{text}") } else { text }
}

/// Smaller amounts are what rounding leaves of zero.
const NEGLIGIBLE: f64 = 1e-11;

/// Whether an amount is only what rounding leaves of zero.
pub fn is_negligible(amount: f64) -> bool {
    amount.abs() < NEGLIGIBLE
}

/// An amount in whole cents if it is one, else with at least three significant digits.
pub fn figure(amount: f64) -> String {
    match amount.abs() {
        size if is_negligible(size) => "0.00".into(),
        size if !(1e-5..1e9).contains(&size) => format!("{amount:.2e}"),
        size if (size * 100.0 - (size * 100.0).round()).abs() < 1e-9 => format!("{amount:.2}"),
        size => format!("{amount:.*}", (2.0 - size.log10().floor()).max(2.0) as usize),
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// With more decimals where one would hide which side of 100% it is on.
pub(crate) fn precise_percent(share: f64) -> String {
    match (share - 1.0).abs() {
        gap if gap > 1e-12 && gap < 0.0005 => format!("{:.*}%", (-gap.log10() - 1.0).ceil() as usize, share * 100.0),
        _ => percent(share),
    }
}

/// Odds with two decimals, or rounded to three.
pub fn odds(odds: f64) -> String {
    format!("{odds:.*}", decimals_of_odds([odds]))
}

/// A bound on odds, which rounding must not raise.
pub(crate) fn odds_at_most(most: f64) -> String {
    odds((most * 1000.0 + 1e-9).floor() / 1000.0)
}

/// Higher odds and lower ones, with enough decimals to tell them apart.
pub(crate) fn odds_apart(more: f64, less: f64) -> [String; 2] {
    [more, less].map(if more - less < 0.002 { whole_odds } else { odds })
}

/// The decimals that some odds all get, so that they line up.
pub fn decimals_of_odds(odds: impl IntoIterator<Item = f64>) -> usize {
    if odds.into_iter().all(|odds| (odds * 1000.0).round() % 10.0 == 0.0) { 2 } else { 3 }
}

/// Odds for a file: with two decimals, or with all that they have.
pub(crate) fn whole_odds(odds: f64) -> String {
    let short = format!("{odds:.2}");
    if short.parse() == Ok(odds) { short } else { odds.to_string() }
}

/// A whole number with its thousands set apart: `20,839`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 hand`, `51 hands`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Users' text for a message: short, and with nothing in it that a terminal would obey.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("\"{start}{}\"", if text.chars().count() > SHOWN { "…" } else { "" })
}

/// The next step after an unknown name: the nearest known one, or all of them.
pub(crate) fn suggestion(unknown: &str, known: &[&str]) -> String {
    let likeness = |name: &str| strsim::jaro_winkler(&unknown.to_lowercase(), name);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.8 => format!("Did you mean {nearest}?"),
        _ => format!("Use one of: {}.", known.join(", ")),
    }
}

/// Declares a public enum whose variants have fixed names in flags, files and JSON.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum $name { $($(#[$note])* #[serde(rename = $text)] $variant,)+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const NAMES: &[&str] = &[$($text),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> $crate::error::Result<Self> {
                let wanted = text.trim().replace('_', "-");
                let is_wanted = |item: &Self| item.name().replace('_', "-").eq_ignore_ascii_case(&wanted);
                Self::ALL.iter().copied().find(is_wanted).ok_or_else(|| {
                    let next_step = $crate::words::suggestion(text, Self::NAMES);
                    $crate::error::bad_input!("{} is not known. {next_step}", $crate::words::quoted(text))
                })
            }
        }
    };
}

pub(crate) use named_enum;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_keep_three_digits_and_zero_has_no_sign() {
        let shown = [4.9108, -0.085385, 194.723, -1e-15, 3e20].map(signed);
        assert_eq!(shown, ["+4.91", "-0.0854", "+194.72", "0.00", "+3.00e20"]);
        assert_eq!(grouped(1_020_839), "1,020,839");
        assert_eq!([odds(1.8), odds(1.125)], ["1.80", "1.125"]);
        assert_eq!([odds(13.0 / 12.0), odds(1.1 * 3.0), whole_odds(1.0625)], ["1.083", "3.30", "1.0625"]);
    }
}
