//! One cell of odds.

use super::lines::{Arrangement, Cell, NEVER_COMPUTED, shown};
use crate::error::{Result, bad_input, require};
use crate::game::{Call, Odds, rank_number};
use crate::messages::say;
use crate::settings::OddsFormat;

/// The cross `×` has become an `x` by the time that a cell is read.
const NOT_OFFERED: &[&str] = &["", "n/a", "na", "n.a.", "not applicable", "not offered", "none", "x", "/", "\\"];
const NOT_OFFERED_IN_JAPANESE: &[&str] =
    &["なし", "ナシ", "無し", "無", "ー", "不可", "選択不可", "対象外", "該当なし", "設定なし", "提供なし", "発売なし"];

/// The workbook readers put this after the value of a cell that is shown as a whole number and a fraction.
pub(super) const AS_FRACTION: &str = " as a fraction";

/// A cell as it is written, before its numbers are read.
enum Written<'a> {
    /// `1.8`, which `odds_format` explains.
    Plain(&'a str),
    /// `x1.8` or `9 for 5`: the stake is included.
    Total(&'a str, &'a str),
    /// `4 to 5`, `4:5` or `4/5`: the stake comes on top.
    Profit(&'a str, &'a str),
    /// `1 1/2`, which is how a spreadsheet shows 3/2, but also just a number.
    Mixed(&'a str),
}

fn written(cell: &str) -> Option<Written<'_>> {
    fn pair<'a>(cell: &'a str, link: &str) -> Option<(&'a str, &'a str)> {
        cell.split_once(link).map(|(left, right)| (left.trim_matches([' ', '-']), right.trim_matches([' ', '-'])))
    }
    let multiple = cell.strip_prefix('x').or(cell.strip_suffix(['x', '倍']));
    let written = if let Some(number) = cell.strip_suffix(AS_FRACTION) {
        Written::Mixed(number)
    } else if let Some((total, stake)) = pair(cell, "for") {
        Written::Total(total, stake)
    } else if let Some((profit, stake)) = ["to", ":", "/"].iter().find_map(|link| pair(cell, link)) {
        Written::Profit(profit, stake)
    } else if cell == "evens" {
        Written::Profit("1", "1")
    } else {
        multiple.map_or(Written::Plain(cell), |number| Written::Total(number.trim(), "1"))
    };
    let is_number = |text: &&str| decimal(text).is_some();
    (!cell.starts_with('-') && written.numbers().iter().all(is_number)).then_some(written)
}

impl<'a> Written<'a> {
    fn numbers(&self) -> [&'a str; 2] {
        match *self {
            Self::Plain(number) | Self::Mixed(number) => [number, "1"],
            Self::Total(number, stake) | Self::Profit(number, stake) => [number, stake],
        }
    }
}

/// Reads the last point or comma as the decimal mark, and any of the other kind as setting thousands apart.
fn decimal(text: &str) -> Option<f64> {
    if let Some((mantissa, exponent)) = text.split_once('e') {
        return format!("{}e{exponent}", decimal(mantissa)?).parse().ok().filter(|number: &f64| number.is_finite());
    }
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let mut groups = whole.split(if text[whole.len()..].starts_with('.') { ',' } else { '.' });
    let digits: String = groups.clone().collect();
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit()) && !fraction.starts_with(['+', '-']);
    let is_grouped = groups.next().is_some() && groups.all(|group| group.len() == 3);
    let number: f64 = format!("{digits}.{fraction}").parse().ok()?;
    (is_plain && is_grouped && !text.is_empty() && number.is_finite()).then_some(number)
}

/// The mark of a number such as 1,250, which may be a decimal mark or set off thousands.
fn doubtful_mark(text: &str) -> Option<char> {
    let (whole, fraction) = text.split_once(['.', ','])?;
    let is_doubtful =
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3 && !fraction.contains('e');
    text[whole.len()..].chars().next().filter(|_| is_doubtful)
}

/// A card's name, where a program may have written the number 7 as 7.0 or 7e0.
pub(super) fn card_name(cell: &str) -> Option<String> {
    let whole = cell.replace(',', ".").parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    Some(whole.map_or_else(|| cell.into(), |number| number.to_string())).filter(|name| rank_number(name).is_some())
}

pub(super) fn looks_like_odds(cell: &str) -> bool {
    written(&cell.to_lowercase()).is_some()
}

/// Whether a cell is written as odds, and is not a plain number below 1, such as a chance.
pub(super) fn may_be_odds(cell: &str) -> bool {
    match written(&cell.to_lowercase()) {
        Some(Written::Plain(number)) => decimal(number).is_some_and(|number| number >= 1.0),
        other => other.is_some(),
    }
}

pub(super) fn is_not_offered(cell: &str) -> bool {
    NOT_OFFERED.contains(&cell) || NOT_OFFERED_IN_JAPANESE.contains(&cell) || cell.chars().all(|letter| letter == '-')
}

/// Whether a cell is words, and nothing that a table of odds would hold.
pub(super) fn is_prose(cell: &str) -> bool {
    !looks_like_odds(cell) && !is_not_offered(&cell.to_lowercase())
}

/// Whether most bets of one call would return about their stake if the plain numbers left it out. The table must have
/// its lowest card first.
pub(super) fn may_be_net(table: &Arrangement, place: usize) -> bool {
    let ranks = table.entries.len() as f64;
    let mut returns = Vec::new();
    for (rank, entry) in table.entries.iter().enumerate() {
        let lower = (rank as f64 + 0.5) / ranks;
        let chance = match table.calls[place] {
            Call::High => 1.0 - lower,
            Call::Low => lower,
            _ => 1.0 / ranks,
        };
        returns.extend(decimal(&entry.odds[place].text).map(|number| chance * (number + 1.0)));
    }
    3 * returns.iter().filter(|rtp| (0.55..1.2).contains(*rtp)).count() >= 2 * returns.len()
}

pub(super) fn is_plain(cell: &str) -> bool {
    matches!(written(cell), Some(Written::Plain(_)))
}

/// Reads the cells of one table, whose clear numbers show what its decimal mark is.
#[derive(Default)]
pub(super) struct Reader {
    format: OddsFormat,
    has_decimal_commas: bool,
    has_decimal_points: bool,
    /// A fraction below 1 can only leave out the stake, and then so do the mixed ones beside it.
    has_fractions: bool,
    has_mixed: bool,
}

impl Reader {
    pub fn new<'a>(format: OddsFormat, cells: impl Iterator<Item = &'a Cell>) -> Self {
        let mut reader = Self { format, ..Self::default() };
        for cell in cells.map(|cell| cell.text.to_lowercase()) {
            reader.has_fractions |= cell.contains('/') && looks_like_odds(&cell);
            reader.has_mixed |= cell.ends_with(AS_FRACTION);
            for number in
                written(&cell).iter().flat_map(Written::numbers).filter(|number| doubtful_mark(number).is_none())
            {
                let mark = number.chars().rfind(|mark| ['.', ','].contains(mark));
                reader.has_decimal_commas |= mark == Some(',');
                reader.has_decimal_points |= mark == Some('.');
            }
        }
        reader
    }

    /// Decimal odds, or zero for a call that is not offered.
    pub fn odds(&self, cell: &str, may_be_net: bool) -> Result<f64> {
        let (shown, cell) = (shown(cell), cell.to_lowercase());
        if is_not_offered(&cell) {
            return Ok(0.0);
        }
        require!(cell != NEVER_COMPUTED, "odds-never-computed");
        let written = written(&cell).ok_or_else(|| bad_input!("not-odds", text = shown))?;
        for mark in written.numbers().into_iter().filter_map(doubtful_mark) {
            let is_decimal_mark = if mark == ',' {
                self.has_decimal_commas && !self.has_decimal_points
            } else {
                !self.has_decimal_commas
            };
            require!(is_decimal_mark, "doubtful-mark", text = shown);
        }
        let [number, stake] = written.numbers().map(|number| decimal(number).unwrap_or(f64::NAN));
        let is_mixed = matches!(written, Written::Mixed(_)) || matches!(written, Written::Plain(_)) && self.has_mixed;
        let odds = match (written, self.format) {
            _ if is_mixed && number == 0.0 => return Ok(0.0),
            _ if is_mixed => {
                require!(self.has_fractions || self.format == OddsFormat::Net, "doubtful-fraction", text = shown);
                plus_stake(number)
            }
            (Written::Plain(_), OddsFormat::Decimal) | (Written::Total(..), _) if number == 0.0 => return Ok(0.0),
            (Written::Plain(_), OddsFormat::Net) => {
                require!(number > 0.0, "doubtful-zero", text = shown);
                plus_stake(number)
            }
            (Written::Profit(..), _) => plus_stake(number / stake),
            _ => number / stake,
        };
        require!(odds <= Odds::MAX, "odds-too-large", text = shown, most = Odds::MAX as u64);
        let next_step = match may_be_net && self.format == OddsFormat::Decimal {
            true => say!("odds-seem-net"),
            false => say!("odds-start-at-one"),
        };
        require!(odds >= 1.0, "odds-below-one", text = shown, next_step);
        Ok(odds)
    }
}

/// Rounded to 13 digits, so that 0.14 to 1 is the very number 1.14.
fn plus_stake(profit: f64) -> f64 {
    format!("{:.12e}", profit + 1.0).parse().unwrap_or(f64::NAN)
}

/// Reads odds that stand alone, in any way that a table may write them. Zero is a call that is not offered.
pub fn parse_odds(text: &str) -> Result<f64> {
    // In a file, a cross cannot be told from this letter. Typed alone, it is a slip.
    require!(!text.trim().eq_ignore_ascii_case("x"), "not-odds", text = shown(text));
    let cell = Cell { line: 0, text: text.trim().replace('×', "x") };
    Reader::new(OddsFormat::Decimal, [&cell].into_iter()).odds(&cell.text, false)
}
