//! Checks that a table has each card once, and reads the ranks' order from it.

use super::lines::Entry;
use crate::error::{Error, Result, bad_input, refuse, require};
use crate::game::{Ace, rank_name, rank_number, spelled};
use crate::messages::Message;

pub(super) struct Order {
    pub is_descending: bool,
    /// `None` unless there are 13 ranks.
    pub ace: Option<Ace>,
    /// The names of the ranks, lowest first, if the table leaves some cards out.
    pub names: Option<Vec<String>>,
}

/// Finds the order of the cards. A table that leaves cards out is accepted only if `said_ranks` is its number of rows.
pub(super) fn order(entries: &[Entry], said_ranks: Option<usize>) -> Result<Order> {
    let Some(last) = entries.last() else { refuse!("table-has-no-cards") };
    let mut numbers: Vec<usize> = entries.iter().filter_map(|entry| rank_number(&entry.card.text)).collect();
    let has_names = entries.iter().any(|entry| entry.card.text.parse::<usize>().is_err());
    let (lowest, highest) =
        numbers.iter().fold((usize::MAX, 0), |(low, high), &number| (low.min(number), high.max(number)));
    let ace_is_14 = highest == 14 && (lowest >= 2 || has_names);
    if ace_is_14 {
        numbers.iter_mut().filter(|number| **number == 14).for_each(|number| *number = 1);
    }
    let ranks = if has_names || ace_is_14 { 13 } else { highest };

    let mut lines = std::collections::BTreeMap::new();
    for (entry, &number) in entries.iter().zip(&numbers) {
        let (line, card) = (entry.card.line, &entry.card.text);
        require!((1..=ranks).contains(&number), "card-not-in-table", line, card);
        if let Some(first) = lines.insert(number, line) {
            refuse!("card-twice", line, card, first);
        }
    }
    if lines.len() < ranks {
        if said_ranks == Some(entries.len()) {
            return with_gaps(entries, &numbers, has_names || ace_is_14);
        }
        let missing: Vec<usize> = (1..=ranks).filter(|number| !lines.contains_key(number)).take(4).collect();
        let name =
            |&number: &usize| if has_names { rank_name(number - 1, ranks, Ace::Low) } else { number.to_string() };
        let more = (ranks - lines.len() > missing.len()).then(|| "…".to_owned());
        let cards = Message::list(missing.iter().map(name).chain(more));
        let near = lines.range(missing[0]..).next().map_or(last.card.line, |(_, &line)| line);
        refuse!("cards-missing", line = near, cards, ranks = entries.len().to_string());
    }

    let mut longest_match = 0;
    for (ace, is_descending) in [(Ace::Low, false), (Ace::Low, true), (Ace::High, false), (Ace::High, true)] {
        let expected = |row: usize| {
            let position = if is_descending { ranks - 1 - row } else { row };
            if ace == Ace::High { (position + 1) % 13 + 1 } else { position + 1 }
        };
        let matching = numbers.iter().enumerate().take_while(|&(row, &number)| number == expected(row)).count();
        if matching == ranks && (ace == Ace::Low && !ace_is_14 || ace == Ace::High && ranks == 13) {
            return Ok(Order { is_descending, ace: (ranks == 13).then_some(ace), names: None });
        }
        longest_match = longest_match.max(matching);
    }
    Err(out_of_order(&entries[longest_match.min(ranks - 1)]))
}

fn out_of_order(Entry { card, .. }: &Entry) -> Error {
    bad_input!("card-out-of-order", line = card.line, card = card.text)
}

fn with_gaps(entries: &[Entry], numbers: &[usize], has_ace: bool) -> Result<Order> {
    let ace_high: Vec<usize> = numbers.iter().map(|&number| if number == 1 && has_ace { 14 } else { number }).collect();
    let mut orders = [numbers, &ace_high]
        .into_iter()
        .flat_map(|numbers| [(numbers.is_sorted(), false), (numbers.iter().rev().is_sorted(), true)]);
    let (_, is_descending) = orders.find(|&(fits, _)| fits).ok_or_else(|| out_of_order(&entries[entries.len() / 2]))?;
    let mut names: Vec<String> = entries.iter().filter_map(|entry| spelled(&entry.card.text)).collect();
    if is_descending {
        names.reverse();
    }
    Ok(Order { is_descending, ace: None, names: Some(names) })
}
