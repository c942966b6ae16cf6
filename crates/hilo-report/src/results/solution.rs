//! A game's optima.

use hilo_core::study::{Baseline, Solution, Sweep, SweepRow, Value};
use hilo_core::words::signed;
use hilo_core::{Mode, Rules};

use super::grade::{chances, standings};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table, unquoted};

pub fn solution(rules: &Rules, solution: &Solution) -> Document {
    let flat = |value: Option<Value>| value.filter(|_| rules.mode() == Mode::Flat);
    let players = [
        ("random", Baseline::chance(rules).title(), Some(solution.random)),
        ("by_observation.card", "best, seeing the card", flat(solution.by_observation.card)),
        ("by_observation.remaining", "best, seeing how many are left too", flat(solution.by_observation.remaining)),
        ("best_calls", "the best call on every hand", solution.best_calls),
        ("best", Baseline::perfect(rules).title(), solution.best),
    ];
    Document::of([
        Section::game(rules),
        standings(rules, &players),
        chances(&[
            ("ruin", "Chance of going bust with the best calls", solution.ruin),
            ("best_ruin", "Chance of going bust with perfect play", solution.best_ruin),
        ]),
        Section::verdict(&solution.verdict, &solution.notes),
    ])
}

pub fn sweep(sweep: &Sweep) -> Document {
    let varied: Vec<&str> = sweep.rows.iter().take(1).flat_map(|row| row.settings.keys().map(String::as_str)).collect();
    let header =
        [&varied[..], &["random", "best by card", "best calls", "perfect play", "perfect, a hand", "ruin"]].concat();
    let row = |SweepRow { settings, solution, .. }: &SweepRow| {
        let settings = settings.values().map(|value| Cell::text(unquoted(value)));
        let values = [Some(solution.random), solution.by_observation.card, solution.best_calls, solution.best];
        let per_hand = Cell::maybe(solution.best.and_then(|best| best.per_hand), signed);
        settings
            .chain(values.map(|value| Cell::maybe(value, |value| value)))
            .chain([per_hand, Cell::maybe(solution.best_ruin.or(solution.ruin), |ruin| ruin)])
            .collect()
    };
    let table = Table::new(&header, varied.len(), sweep.rows.iter().map(row));
    let key = "Expected profit of an episode, exact unless marked ≈";
    let ruin = sweep
        .rows
        .iter()
        .any(|row| row.solution.ruin.is_some())
        .then(|| Block::Text("Ruin is that of perfect play where it is known, and else of the best calls.".into()));
    Document::of([Section::of([Block::Text(key.into()), Block::Table(table)]).and(ruin)])
}
