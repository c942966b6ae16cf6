//! Numbers as people read them, the same in the terminal, in reports, in Python and in the lab.

use std::fmt::Display;

/// Smaller amounts are what rounding leaves of zero.
const NEGLIGIBLE: f64 = 1e-11;
/// From here on a number is written with an exponent.
const ASTRONOMICAL: f64 = 1e15;
const MOST_DECIMALS: usize = 13;

/// Whether an amount is only what rounding leaves of zero.
pub fn is_negligible(amount: f64) -> bool {
    amount.abs() < NEGLIGIBLE
}

/// An amount with this number of decimals. One that rounds to zero has no minus sign.
pub fn fixed(amount: f64, decimals: usize) -> String {
    if amount.abs() >= ASTRONOMICAL {
        return format!("{amount:.2e}");
    }
    let digits = format!("{:.decimals$}", amount.abs());
    let sign = if amount < 0.0 && !is_zero(&digits) { "-" } else { "" };
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    format!("{sign}{}{fraction}", whole.parse().map_or_else(|_| whole.into(), grouped))
}

/// Like [`fixed`], with a plus sign before a positive amount.
pub fn signed_fixed(amount: f64, decimals: usize) -> String {
    let text = fixed(amount, decimals);
    if amount > 0.0 && !is_zero(&text) { format!("+{text}") } else { text }
}

fn is_zero(digits: &str) -> bool {
    digits.chars().all(|digit| matches!(digit, '0' | '.'))
}

/// Two decimals for a whole number of cents, and otherwise enough for three significant digits.
pub fn decimals(amount: f64) -> usize {
    let cents = amount.abs() * 100.0;
    let is_whole = (cents - cents.round()).abs() < 1e-9;
    if is_whole { 2 } else { (2.0 - amount.abs().log10().floor()).clamp(2.0, MOST_DECIMALS as f64) as usize }
}

/// An amount with its own [`decimals`].
pub fn figure(amount: f64) -> String {
    fixed(amount, decimals(amount))
}

/// A [`figure`] with its sign: `+4.91`, `-0.0854`.
pub fn signed(amount: f64) -> String {
    signed_fixed(amount, decimals(amount))
}

/// The decimals that all the amounts of a column share. A very small amount adds at most one to those of the largest.
pub fn decimals_of_column(amounts: impl IntoIterator<Item = f64>) -> usize {
    let each = amounts.into_iter().filter(|&amount| !is_negligible(amount)).map(decimals);
    let (fewest, most) = each.fold((MOST_DECIMALS, 2), |(fewest, most), own| (own.min(fewest), own.max(most)));
    most.min(fewest + 1)
}

/// Like [`decimals_of_column`], for players' values. A verdict may say that one is behind another, so they must differ.
pub fn decimals_of_standings(values: &[f64]) -> usize {
    let pairs = values.iter().flat_map(|&first| values.iter().map(move |&second| decimals_apart(first, second, 2)));
    pairs.fold(decimals_of_column(values.iter().copied()), usize::max)
}

/// The fewest decimals, from `least` on, with which two different amounts look different.
pub fn decimals_apart(first: f64, second: f64, least: usize) -> usize {
    let differ = |&decimals: &usize| fixed(first, decimals) != fixed(second, decimals);
    (least..=MOST_DECIMALS).find(differ).filter(|_| !is_negligible(first - second)).unwrap_or(least)
}

/// The decimals that an estimate with this standard error supports. The error then shows one digit, or two if the
/// first is a 1 that rounding would blur.
pub fn decimals_of_error(error: f64) -> usize {
    let shows = |&decimals: &usize| {
        let units = error * 10_f64.powi(decimals as i32);
        (0.85..1.15).contains(&units) || units >= 1.85
    };
    (0..=MOST_DECIMALS).find(shows).unwrap_or(2)
}

/// Rounds parts so that they add up to their rounded sum. The part that lost most in rounding takes the difference.
pub fn adding_up(parts: &[f64], decimals: usize) -> Vec<f64> {
    let scale = 10_f64.powi(decimals as i32);
    let mut units: Vec<f64> = parts.iter().map(|part| (part * scale).round()).collect();
    let missing = (parts.iter().sum::<f64>() * scale).round() - units.iter().sum::<f64>();
    for _ in 0..(missing.abs() as usize).min(parts.len()) {
        let lost = |&place: &usize| (parts[place] * scale - units[place]) * missing.signum();
        let place = (0..parts.len()).max_by(|a, b| lost(a).total_cmp(&lost(b))).unwrap_or(0);
        units[place] += missing.signum();
    }
    units.into_iter().map(|units| units / scale).collect()
}

/// `≈ ` before a figure that is not exact.
pub fn mark(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "≈ " }
}

/// A share with one decimal, or with more where one would hide that it is not 0% or not 100%.
pub fn percent(share: f64) -> String {
    let points = share * 100.0;
    let decimals = decimals_apart(points, 0.0, 1).max(decimals_apart(points, 100.0, 1));
    format!("{}%", fixed(points, decimals))
}

/// A share for a column, in which all have the same decimals. One that is too small to show is `<0.01%`.
pub fn percent_fixed(share: f64, decimals: usize) -> String {
    let (text, step) = (fixed(share * 100.0, decimals), 0.1_f64.powi(decimals as i32));
    if share > 0.0 && is_zero(&text) { format!("<{step:.decimals$}%") } else { format!("{text}%") }
}

/// A share that may be an estimate: `97.00%` or `≈ 37.4% ± 0.2%`. An exact one has the given decimals.
pub fn percent_with_error(share: f64, error: Option<f64>, decimals: usize) -> String {
    let Some(error) = error else { return percent_fixed(share, decimals) };
    let decimals = decimals_of_error(error * 100.0).min(6);
    format!("≈ {} ± {}", percent_fixed(share, decimals), percent_fixed(error, decimals))
}

/// A number as a user would type it.
pub fn plain(number: f64) -> String {
    let is_extreme = number != 0.0 && !(1e-9..ASTRONOMICAL).contains(&number.abs());
    if is_extreme { format!("{number:e}") } else { number.to_string() }
}

/// A share that the user gave, as a percentage with the digits that it has.
pub(crate) fn plain_percent(share: f64) -> String {
    format!("{}%", plain((share * 1e10).round() / 1e8))
}

/// Up to four decimals, and none that are not needed, so that a reader can check a line of arithmetic.
pub fn operand(number: f64) -> String {
    plain((number * 1e4).round() / 1e4 + 0.0)
}

/// Odds with two decimals, or with up to four if they have them.
pub fn odds(odds: f64) -> String {
    fixed(odds, decimals_of_odds([odds]))
}

/// Rounds down to four decimals, for a figure that must not rise when the user types it back.
pub(crate) fn rounded_down(number: f64) -> f64 {
    (number * 1e4 + 1e-9).floor() / 1e4
}

/// The decimals that some odds all get, so that they line up.
pub fn decimals_of_odds(odds: impl IntoIterator<Item = f64>) -> usize {
    let own = |odds: f64| (2..4).find(|&decimals| (odds * 1e4).round() % 10_f64.powi(4 - decimals) == 0.0);
    odds.into_iter().map(|odds| own(odds).unwrap_or(4) as usize).fold(2, usize::max)
}

/// Odds for a file or an input field: with two decimals, or with all that they have.
pub fn whole_odds(odds: f64) -> String {
    let short = format!("{odds:.2}");
    if short.parse() == Ok(odds) { short } else { odds.to_string() }
}

/// A count or a tag with its sign: `+3`, `0`, `-1`.
pub fn signed_count(count: i32) -> String {
    if count == 0 { "0".into() } else { format!("{count:+}") }
}

/// A whole number with its thousands set apart: `20,839`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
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

/// Typed text in its plain form. A Japanese keyboard gives full-width digits and letters.
pub(crate) fn narrow(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text.trim()).collect()
}

/// Declares a public enum whose variants have fixed names in flags, files and JSON.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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

        impl $crate::messages::ToFigure for $name {
            fn to_figure(&self) -> $crate::messages::Figure {
                $crate::messages::Figure::Text(self.name().into())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> $crate::error::Result<Self> {
                let wanted = text.trim().replace('_', "-");
                let is_wanted = |item: &Self| item.name().replace('_', "-").eq_ignore_ascii_case(&wanted);
                Self::ALL.iter().copied().find(is_wanted).ok_or_else(|| {
                    let next_step = $crate::messages::suggestion(text, Self::NAMES);
                    $crate::error::bad_input!("unknown-value", text = $crate::words::quoted(text), next_step)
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
        let shown = [4.9108, -0.085385, 194.723, -1e-15, 0.00000245, 1234567.891, 3e20].map(signed);
        assert_eq!(shown, ["+4.91", "-0.0854", "+194.72", "0.00", "+0.00000245", "+1,234,567.89", "+3.00e20"]);
        assert_eq!([signed_fixed(-0.001, 2), operand(-0.00001), grouped(1_020_839)], ["0.00", "0", "1,020,839"]);
    }

    #[test]
    fn odds_keep_the_digits_that_decide_a_payout() {
        assert_eq!(
            [1.8, 1.125, 1.0625, 13.0 / 12.0, 1.1 * 3.0].map(odds),
            ["1.80", "1.125", "1.0625", "1.0833", "3.30"]
        );
    }

    #[test]
    fn a_share_is_never_rounded_to_nothing_or_to_everything() {
        let shown = [0.0, 0.00037, 0.392, 0.99996, 1.0, 1.00004].map(percent);
        assert_eq!(shown, ["0.0%", "0.04%", "39.2%", "99.996%", "100.0%", "100.004%"]);
        assert_eq!([0.0, 1e-9, 0.5].map(|share| percent_fixed(share, 2)), ["0.00%", "<0.01%", "50.00%"]);
    }

    #[test]
    fn an_error_decides_the_digits_of_its_estimate() {
        let shown = [0.00894, 0.0141, 0.034, 0.6, 12.3].map(|error| fixed(error, decimals_of_error(error)));
        assert_eq!(shown, ["0.01", "0.014", "0.03", "0.6", "12"]);
    }

    #[test]
    fn different_figures_look_different_and_parts_add_up() {
        assert_eq!([decimals_apart(4.91029, 4.91083, 2), decimals_apart(4.91, 4.91, 2)], [3, 2]);
        assert_eq!(adding_up(&[0.334, 0.333, 0.333], 2), [0.34, 0.33, 0.33]);
        assert_eq!(adding_up(&[2.456, 0.0, -1.453, 0.007], 2), [2.45, 0.0, -1.45, 0.01]);
    }
}
