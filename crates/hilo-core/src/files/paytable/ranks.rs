//! Checks that a table has each card once, and reads the ranks' order from it.

use super::lines::Entry;
use crate::error::{Result, refuse, require};
use crate::game::{Ace, rank_name, rank_number};

pub(super) struct Order {
    pub is_descending: bool,
    /// `None` unless there are 13 ranks.
    pub ace: Option<Ace>,
}

pub(super) fn order(entries: &[Entry]) -> Result<Order> {
    let Some(last) = entries.last() else { refuse!("the table has no cards. Give each a row, such as 7,1.80,1.80.") };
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
        require!(
            (1..=ranks).contains(&number),
            "line {line}: {card} is no card of this table. Use A to K, or numbers from 1."
        );
        if let Some(first) = lines.insert(number, line) {
            refuse!("line {line}: the card {card} has odds twice, here and on line {first}. Keep one of them.");
        }
    }
    if let Some(missing) = (1..=ranks).find(|number| !lines.contains_key(number)) {
        let name = if has_names { rank_name(missing - 1, ranks, Ace::Low) } else { missing.to_string() };
        let near = lines.range(missing..).next().map_or(last.card.line, |(_, &line)| line);
        refuse!("line {near}: the card {name} is missing. Add it; a game without 13 ranks numbers its cards from 1.");
    }

    let mut longest_match = 0;
    for (ace, is_descending) in [(Ace::Low, false), (Ace::Low, true), (Ace::High, false), (Ace::High, true)] {
        let expected = |row: usize| {
            let position = if is_descending { ranks - 1 - row } else { row };
            if ace == Ace::High { (position + 1) % 13 + 1 } else { position + 1 }
        };
        let matching = numbers.iter().enumerate().take_while(|&(row, &number)| number == expected(row)).count();
        if matching == ranks && (ace == Ace::Low && !ace_is_14 || ace == Ace::High && ranks == 13) {
            return Ok(Order { is_descending, ace: (ranks == 13).then_some(ace) });
        }
        longest_match = longest_match.max(matching);
    }
    let card = &entries[longest_match.min(ranks - 1)].card;
    refuse!(
        "line {}: the card {} is out of order. Run the cards from lowest to highest, or from highest to lowest.",
        card.line,
        card.text
    )
}
