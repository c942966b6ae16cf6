//! The text form of each kind of setting.

use serde_json::Value as Json;

use super::table_file::{Column, OddsFormat};
use crate::error::{Result, bad_input, refuse, require};
use crate::game::{Ace, Decks, Edge, Mode, Observe, Paytable, SideBets, Ties};
use crate::learn::{Algorithm, Schedule, StepSize};
use crate::words::{joined, narrow, quoted};

pub(super) trait Parse: Sized {
    /// The names that it takes, if it is a choice among them.
    const CHOICES: &[&str] = &[];

    fn parse(text: &str) -> Result<Self>;
}

/// A value from TOML, JSON or Python as it would be typed after a flag.
pub fn as_typed(value: &Json) -> String {
    match value {
        Json::Null => "none".into(),
        Json::String(text) => text.clone(),
        Json::Array(items) => format!("[{}]", joined(items.iter().map(as_typed), ",")),
        other => other.to_string(),
    }
}

/// Reads a whole number, also as `100_000`, `100,000` or `1e6`.
pub fn parse_count(text: &str) -> Result<u64> {
    let digits = narrow(text).replace('_', "");
    let is_grouped = digits
        .split_once(',')
        .is_some_and(|(first, rest)| (1..=3).contains(&first.len()) && rest.split(',').all(|group| group.len() == 3));
    let digits = if is_grouped { digits.replace(',', "") } else { digits };
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..=9e15).contains(number);
    let count = digits.parse().ok().or_else(|| digits.parse().ok().filter(is_whole).map(|number| number as u64));
    count.ok_or_else(|| bad_input!("not-a-count", text = quoted(text)))
}

/// Reads `1..5`, which includes both ends, or one number.
pub fn parse_range(text: &str) -> Result<std::ops::RangeInclusive<usize>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = usize::parse(first).and_then(|first| Ok(first..=usize::parse(last)?));
    range.map_err(|_| bad_input!("not-a-range", text = quoted(text)))
}

/// Reads a number as a setting does.
pub fn parse_number(text: &str) -> Result<f64> {
    f64::parse(text)
}

/// Reads a share, as `0.96` or `96%`.
pub fn parse_share(text: &str) -> Result<f64> {
    // Moving the point in the text keeps 96.1% the very number 0.961.
    let share = text
        .trim()
        .strip_suffix('%')
        .map_or_else(|| f64::parse(text), |percent| f64::parse(&format!("{}e-2", percent.trim())));
    share.map_err(|_| bad_input!("not-a-share", text = quoted(text)))
}

impl Parse for u64 {
    fn parse(text: &str) -> Result<Self> {
        parse_count(text)
    }
}

impl Parse for usize {
    fn parse(text: &str) -> Result<Self> {
        parse_count(text).map(|count| Self::try_from(count).unwrap_or(Self::MAX))
    }
}

impl Parse for i32 {
    fn parse(text: &str) -> Result<Self> {
        let number =
            f64::parse(&text.replace('−', "-")).ok().filter(|number| number.fract() == 0.0 && number.abs() < 1e9);
        number.map(|number| number as Self).ok_or_else(|| bad_input!("not-an-integer", text = quoted(text)))
    }
}

impl Parse for f64 {
    fn parse(text: &str) -> Result<Self> {
        // Adding zero turns -0 into 0.
        let number = narrow(text).parse().ok().filter(|number: &f64| number.is_finite()).map(|number| number + 0.0);
        number.ok_or_else(|| bad_input!("not-a-number", text = quoted(text)))
    }
}

impl Parse for bool {
    const CHOICES: &[&str] = &["false", "true"];

    fn parse(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(true),
            "false" | "off" | "no" => Ok(false),
            _ => refuse!("not-a-switch", text = quoted(text)),
        }
    }
}

impl Parse for String {
    fn parse(text: &str) -> Result<Self> {
        Ok(text.trim().to_lowercase())
    }
}

impl<T: Parse> Parse for Option<T> {
    const CHOICES: &[&str] = T::CHOICES;

    fn parse(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("none") { Ok(None) } else { T::parse(text).map(Some) }
    }
}

impl<T: Parse> Parse for Vec<T> {
    fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        let items = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        require!(!items.trim().is_empty(), "empty-list");
        items.split([',', '、', '，']).map(T::parse).collect()
    }
}

macro_rules! parse_by_name {
    ($($type:ty),+) => {
        $(impl Parse for $type {
            const CHOICES: &[&str] = Self::NAMES;

            fn parse(text: &str) -> Result<Self> {
                text.parse()
            }
        })+
    };
}

parse_by_name!(Ace, Algorithm, Column, Edge, Mode, Observe, OddsFormat);

impl Parse for Ties {
    const CHOICES: &[&str] = Self::NAMES;

    fn parse(text: &str) -> Result<Self> {
        require!(!text.trim().eq_ignore_ascii_case("same"), "same-is-a-call");
        text.parse()
    }
}

/// Side bets may also be written as a list in brackets, or as a table from cards to odds.
impl Parse for SideBets {
    fn parse(text: &str) -> Result<Self> {
        match serde_json::from_str::<serde_json::Map<String, Json>>(text) {
            Ok(table) => joined(table.iter().map(|(cards, odds)| format!("{cards}={}", as_typed(odds))), ",").parse(),
            Err(_) => text.trim().trim_matches(['[', ']']).parse(),
        }
    }
}

impl Parse for Decks {
    fn parse(text: &str) -> Result<Self> {
        if ["infinite", "inf"].contains(&text.trim().to_lowercase().as_str()) {
            return Ok(Self::Infinite);
        }
        let decks = usize::parse(text).map(Self::Finite);
        decks.map_err(|_| bad_input!("not-decks", text = quoted(text)))
    }
}

impl Parse for Schedule {
    fn parse(text: &str) -> Result<Self> {
        match text.split(':').collect::<Vec<_>>()[..] {
            [value] => f64::parse(value).map(Self::constant),
            [from, to, episodes] => {
                let schedule = Self { from: f64::parse(from)?, to: f64::parse(to)?, episodes: u64::parse(episodes)? };
                require!(schedule.episodes > 0, "empty-schedule", text = quoted(text));
                Ok(schedule)
            }
            _ => refuse!("not-a-schedule", text = quoted(text)),
        }
    }
}

impl Parse for StepSize {
    fn parse(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("1/n") {
            Ok(Self::Average)
        } else {
            Schedule::parse(text).map(Self::Scheduled)
        }
    }
}

/// Whether the value of `paytable` is a table by name or inline, and no file.
pub(crate) fn names_a_table(text: &str) -> bool {
    ["classic", "even"].contains(&text.trim()) || text.trim().starts_with('{')
}

impl Parse for Paytable {
    fn parse(text: &str) -> Result<Self> {
        Ok(match text.trim() {
            "classic" => Self::Classic,
            "even" => Self::Even,
            inline => {
                let as_toml = || inline.parse::<toml::Value>().ok().map(|table| serde_json::json!(table));
                let table = serde_json::from_str(inline).ok().or_else(as_toml);
                let table = table.ok_or_else(|| bad_input!("not-an-inline-table", text = quoted(inline)))?;
                Self::Custom(
                    serde_json::from_value(table)
                        .map_err(|cause| bad_input!("wrong-inline-table", cause = cause.to_string()))?,
                )
            }
        })
    }
}
