//! A counting system, as a card to keep in a pocket.

use hilo_core::study::{Baseline, System, Zone};
use hilo_core::words::joined;
use hilo_core::{Call, Rules};

use super::grade::standings;
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table};

pub fn whole(number: i32) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}") }
}

/// How the true count is worked out in this game.
pub fn true_count(tags: &[i32]) -> String {
    let lead = match tags.iter().sum::<i32>() {
        0 => "count".into(),
        total => format!("(count {} {}/{} × cards shown)", if total > 0 { '−' } else { '+' }, total.abs(), tags.len()),
    };
    format!("True count = {lead} × 52 / cards left.")
}

/// The true counts of some zones that lie together.
fn span(zones: &[Zone], is_wanted: impl Fn(&Zone) -> bool) -> Option<String> {
    let (first, last) = zones.iter().position(&is_wanted).zip(zones.iter().rposition(&is_wanted))?;
    Some(match (zones[first].from.map(whole), zones.get(last + 1).and_then(|next| next.from).map(whole)) {
        (None, None) => "always".into(),
        (None, Some(to)) => format!("below {to}"),
        (Some(from), None) => format!("from {from}"),
        (Some(from), Some(to)) => format!("from {from}, below {to}"),
    })
}

/// When the chart calls High on a card: `from +3`, `always` or `never`.
pub fn when_high(zones: &[Zone]) -> String {
    span(zones, |zone| zone.action == Call::High).unwrap_or("never".into())
}

fn stakes(system: &System) -> impl Iterator<Item = f64> {
    system.zones.iter().flatten().filter_map(|zone| zone.stake)
}

/// Whether the chart ever does anything but call High or Low.
fn has_other_calls(system: &System) -> bool {
    system.zones.iter().flatten().any(|zone| !matches!(zone.action, Call::High | Call::Low))
}

fn chart(rules: &Rules, system: &System) -> Table {
    let top = rules.stakes().last().copied().filter(|&top| stakes(system).any(|stake| stake < top));
    let needs_low = has_other_calls(system);
    let row = |(card, zones): (usize, &Vec<Zone>)| {
        let raised = |call: Call| span(zones, |zone| zone.action == call && top.is_some() && zone.stake == top);
        let low = needs_low.then(|| span(zones, |zone| zone.action == Call::Low).unwrap_or("never".into()));
        let tag = whole(system.tags[card * system.tags.len() / system.cards.len()]);
        let cells = [
            Some(system.cards[card].clone()),
            Some(tag),
            Some(when_high(zones)),
            low,
            raised(Call::High),
            raised(Call::Low),
        ];
        cells.map(|cell| Cell::maybe(cell, |text| text)).into()
    };
    let bet = |call: &str| format!("bet {} on {call}", joined(top, ""));
    Table::new(
        &["card", "tag", "call High", "call Low", &bet("High"), &bet("Low")],
        1,
        system.zones.iter().enumerate().map(row),
    )
}

pub fn system(system: &System) -> Document {
    let rules = &system.rules;
    let has_others = has_other_calls(system);
    let otherwise = if has_others { "Otherwise skip, or call Same if you must." } else { "Otherwise call Low." };
    let otherwise = if has_others && rules.paytable().same.is_empty() { "Otherwise skip." } else { otherwise };
    let stake = match (stakes(system).reduce(f64::min), stakes(system).reduce(f64::max)) {
        (Some(least), Some(most)) if least < most => format!(" Bet {least} unless it says to raise."),
        (Some(always), _) if rules.stakes().len() > 1 => format!(" Always bet {always}."),
        _ => String::new(),
    };
    let steps = vec![
        "Start at 0 with each shuffle, and add the tag of every card as it is shown.".into(),
        true_count(&system.tags),
        format!("Find the shown card, and go by the true count. {otherwise}{stake}"),
    ];
    let players = [
        ("card_value", "best play by the card", Some(system.card_value)),
        ("chart_value", "this chart", Some(system.chart_value)),
        ("value", "best use of this count", Some(system.value)),
        ("best", Baseline::perfect(rules).title(), system.best),
    ];
    let sections = vec![
        Section::game(rules),
        Section::of([Block::Table(chart(rules, system))]).headed("chart", "The chart"),
        Section::of([Block::List(steps)]),
        standings(rules, &players),
        Section::verdict(&system.verdict, &system.notes),
    ];
    Document { title: "A way to count", sections, setup: vec![("Rules", rules.to_resolved_json())] }
}
