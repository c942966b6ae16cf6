//! Who earns what.

use hilo_core::Rules;
use hilo_core::study::{Grade, Proportion, Value, episode_name};

use crate::document::{Block, Section};
use crate::table::{Cell, Table, profit};

/// The table of who earns what. Each player has its key in JSON, its name and its value, and is left out if that is
/// not known.
pub fn standings(rules: &Rules, players: &[(&str, &str, Option<Value>)]) -> Section {
    let players: Vec<_> = players.iter().filter_map(|&(key, name, value)| Some((key, name, value?))).collect();
    let is_exact = players.iter().all(|(.., value)| value.exact);
    let title = format!("Expected profit ({})", if is_exact { "exact" } else { "≈ is simulated" });
    let row = |&(key, name, value): &(&str, &str, Value)| {
        let per_hand = Cell::maybe(value.per_hand, |per_hand| profit(per_hand, value.exact));
        vec![Cell::text(name), Cell::value(key, value), per_hand]
    };
    let each = format!("a {}", episode_name(rules));
    let table = Table::new(&[&title, &each, "a hand"], 1, players.iter().map(row));
    let agent = players.iter().position(|&(key, ..)| key == "agent");
    Section::of([Block::Standings(table, agent)]).headed("standings", format!("{title}, {each}"))
}

/// Shows the chances that are known. Each comes with its key in JSON and its name.
pub fn chances(chances: &[(&str, &'static str, Option<Proportion>)]) -> Section {
    let figure = |&(key, name, chance): &(&str, &'static str, Option<Proportion>)| {
        chance.map(|known| (name, Cell::figure(format!("{key}.chance"), known.chance, known)))
    };
    let figures: Vec<_> = chances.iter().filter_map(figure).collect();
    Section::of((!figures.is_empty()).then_some(Block::Figures(figures)))
}

pub fn grade(rules: &Rules, grade: &Grade) -> [Section; 2] {
    let players: Vec<_> =
        grade.standings(rules).iter().map(|player| (player.key, player.name, Some(player.value))).collect();
    let ends =
        [("ruin", "Chance of going bust", grade.ruin), ("goal_reached", "Chance of the goal", grade.goal_reached)];
    [standings(rules, &players), chances(&ends)]
}
