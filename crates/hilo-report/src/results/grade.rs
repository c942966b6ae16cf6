//! Who earns what.

use hilo_core::internal::words::decimals_of_standings;
use hilo_core::study::{Grade, Proportion, Unit, Value};
use hilo_core::{Message, Rules, say};

use crate::document::{Block, Section};
use crate::table::{Cell, Table};

/// The table of who earns what. Each player has its key in JSON, its name and its value, and is left out if that is
/// not known.
pub fn standings(rules: &Rules, players: &[(&str, Message, Option<Value>)]) -> Section {
    let players: Vec<_> = players.iter().filter_map(|(key, name, value)| Some((*key, name, (*value)?))).collect();
    let title = say!("standings-title", exact = players.iter().all(|(.., value)| value.exact));
    let row = |&(key, name, value): &(&str, &Message, Value)| {
        let per_hand = value.per_hand.map(|per_hand| Cell::profit(per_hand, value.exact)).unwrap_or_default();
        vec![Cell::text(name), Cell::value(value).keyed(format!("{key}.per_episode"), value.per_episode), per_hand]
    };
    let exact: Vec<f64> =
        players.iter().filter(|(.., value)| value.exact).map(|(.., value)| value.per_episode).collect();
    let each = say!("per-unit", unit = Unit::of(rules).label());
    let table = Table::new(&[&title, &each, &say!("per-hand")], 1, players.iter().map(row));
    let agent = players.iter().position(|&(key, ..)| key == "agent");
    Section::of([Block::Standings(table.with_decimals(decimals_of_standings(&exact)), agent)])
        .headed("standings", Message::list([title, each]))
}

/// Shows the chances that are known. Each comes with its key in JSON and its name.
pub fn chances(chances: &[(&str, Message, Option<Proportion>)]) -> Section {
    let figure = |(key, name, chance): &(&str, Message, Option<Proportion>)| {
        chance.map(|known| (name.clone(), Cell::text(known).keyed(format!("{key}.chance"), known.chance)))
    };
    let figures: Vec<_> = chances.iter().filter_map(figure).collect();
    Section::of((!figures.is_empty()).then_some(Block::Figures(figures)))
}

pub fn grade(rules: &Rules, grade: &Grade) -> [Section; 2] {
    let players: Vec<_> = grade.standings(rules).into_iter().map(|it| (it.key, it.player, Some(it.value))).collect();
    let ends =
        [("ruin", say!("chance-of-ruin"), grade.ruin), ("goal_reached", say!("chance-of-goal"), grade.goal_reached)];
    [standings(rules, &players), chances(&ends)]
}
