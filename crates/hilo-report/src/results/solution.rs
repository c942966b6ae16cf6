//! A game's optima.

use hilo_core::internal::words::{is_negligible, joined, percent_with_error};
use hilo_core::internal::{Sweep, SweepRow, earns};
use hilo_core::study::{Baseline, Solution, Value};
use hilo_core::{Message, Mode, Rules, say};

use super::grade::{chances, standings};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table, unquoted};

pub fn solution(rules: &Rules, solution: &Solution) -> Document {
    let flat = |value: Option<Value>| value.filter(|_| rules.mode() == Mode::Flat);
    let players = [
        ("random", Baseline::chance(rules).label(), Some(solution.random)),
        ("by_observation.card", say!("best-by-card"), flat(solution.by_observation.card)),
        ("by_observation.remaining", say!("best-by-remaining"), flat(solution.by_observation.remaining)),
        ("best_calls", say!("best-calls"), solution.best_calls),
        ("best", Baseline::perfect(rules).label(), solution.best),
    ];
    Document::of([
        Section::game(rules.label()),
        Section::claims(&solution.claims, &solution.notes),
        standings(rules, &players).and(solution.best_calls.map(|_| Block::Text(say!("best-calls-key")))),
        chances(&[
            ("ruin", say!("chance-of-ruin-best-calls"), solution.ruin),
            ("best_ruin", say!("chance-of-ruin-perfect"), solution.best_ruin),
        ]),
    ])
}

/// The game of a table's first row, and the names of the rules that differ in the other rows.
pub(super) fn varied_game<'a>(first: Option<Rules>, varied: impl Iterator<Item = &'a str>) -> Message {
    let (game, settings): (_, Vec<&str>) = (first.map(|rules| rules.label()), varied.collect());
    match game {
        Some(game) if settings.is_empty() => game,
        _ => say!("game-varies", game, settings = Message::list(settings)),
    }
}

/// Where perfect play does best and worst.
fn extremes(sweep: &Sweep) -> Message {
    let mut known: Vec<_> =
        sweep.rows.iter().filter_map(|row| Some((row, row.solution.best.filter(Value::is_known)?))).collect();
    known.sort_by(|(_, a), (_, b)| a.per_episode.total_cmp(&b.per_episode));
    let label =
        |row: &SweepRow| joined(row.settings.iter().map(|(name, value)| format!("{name}={}", unquoted(value))), " ");
    match known[..] {
        _ if sweep.rows.iter().any(|row| row.solution.best.is_some_and(|best| !best.is_known())) => {
            say!("sweep-answer-bounded")
        }
        [] => say!("sweep-answer-unknown"),
        [(worst, least), .., (best, most)] if !is_negligible(most.per_episode - least.per_episode) => {
            say!("sweep-answer", best = label(best), most = earns(most), worst = label(worst), least = earns(least))
        }
        [(_, value), ..] => say!("sweep-answer-same", earns = earns(value)),
    }
}

pub fn sweep(sweep: &Sweep) -> Document {
    let varied: Vec<&str> = sweep.rows.iter().take(1).flat_map(|row| row.settings.keys().map(String::as_str)).collect();
    let figures = [
        Baseline::Random.label(),
        say!("best-by-card"),
        say!("best-calls"),
        Baseline::Perfect.label(),
        say!("sweep-perfect-per-hand"),
        say!("chance-of-ruin"),
    ];
    let header: Vec<Message> = varied.iter().map(Message::verbatim).chain(figures).collect();
    let row = |SweepRow { settings, solution, .. }: &SweepRow| {
        let settings = settings.values().map(|value| Cell::text(unquoted(value)));
        let values = [Some(solution.random), solution.by_observation.card, solution.best_calls, solution.best];
        let per_hand = solution.best.and_then(|best| best.per_hand).map(|profit| Cell::profit(profit, true));
        let ruin = Cell::maybe(solution.best_ruin.or(solution.ruin), |ruin| {
            percent_with_error(ruin.chance, Some(ruin.std_error).filter(|_| !ruin.exact), 2)
        });
        let figures = values.map(|value| value.map(Cell::value)).into_iter().chain([per_hand]);
        settings.chain(figures.map(Option::unwrap_or_default)).chain([ruin]).collect()
    };
    let table = Table::new(&header, varied.len(), sweep.rows.iter().map(row));
    let ruin = sweep.rows.iter().any(|row| row.solution.ruin.is_some()).then(|| say!("sweep-ruin-key"));
    Document::of([
        Section::game(varied_game(sweep.rows.first().map(|row| row.rules.clone()), varied.iter().copied())),
        Section::verdict(extremes(sweep), &[]),
        Section::of([Block::Table(table), Block::sentences([Some(say!("sweep-key")), ruin])]),
    ])
}
