//! Tells whether a part of a table that is not read looks like odds, which a verdict must then mention.

use super::headers;
use super::numbers::{card_name, is_not_offered, is_prose, looks_like_odds, may_be_odds};
use crate::game::LeftOut;
use crate::words::quoted;

/// The column or row, if it looks like odds. `place` names it where its header is not enough.
pub(super) fn under<'a>(
    (place, header): (Option<String>, &str),
    cells: impl Iterator<Item = &'a str>,
    is_row: bool,
) -> Option<LeftOut> {
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let mut cards: Vec<String> = cells.iter().filter_map(|cell| card_name(cell)).collect();
    cards.sort();
    cards.dedup();
    let offered = cells.iter().filter(|cell| !is_not_offered(&cell.to_lowercase()) && **cell != "0");
    let is_mostly_odds = 2 * offered.clone().filter(|cell| may_be_odds(cell)).count() > offered.count();
    let numbers_the_cards = cells.len() > 1 && cards.len() == cells.len();
    let name = match place {
        Some(place) if header.is_empty() => place,
        Some(place) => format!("{place} ({})", quoted(header)),
        None => quoted(header),
    };
    let is_odds = is_mostly_odds && !numbers_the_cards && !headers::names_another_figure(header);
    is_odds.then_some(LeftOut { name, is_row, is_hidden: false })
}

/// The same for all the cells of a column or a row, whose header is the words before its first number.
pub(super) fn whole(place: String, cells: &[String], is_row: bool) -> Option<LeftOut> {
    let (words, numbers) = cells.split_at(cells.iter().position(|cell| looks_like_odds(cell))?);
    let header = words.iter().rfind(|cell| is_prose(cell) && card_name(cell).is_none()).map_or("", String::as_str);
    under((Some(place), header), numbers.iter().map(String::as_str), is_row)
}
