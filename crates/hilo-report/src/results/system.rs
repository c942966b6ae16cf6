//! A counting system, as a card to keep in a pocket.

use hilo_core::internal::words::signed_count;
use hilo_core::study::{Baseline, System, Zone};
use hilo_core::{Call, Message, Rules, say};

use super::grade::standings;
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table};

/// How the true count is worked out in this game.
pub fn true_count(tags: &[i32]) -> Message {
    let total = tags.iter().sum::<i32>();
    let correction = format!("{} {}/{}", if total > 0 { '−' } else { '+' }, total.abs(), tags.len());
    say!("system-step-true-count", correction = (total != 0).then_some(correction))
}

/// The lowest true count of some zones that lie together, and the count that follows them. Either may have no limit.
fn span(zones: &[Zone], is_wanted: impl Fn(&Zone) -> bool) -> Option<[Option<i32>; 2]> {
    let (first, last) = zones.iter().position(&is_wanted).zip(zones.iter().rposition(&is_wanted))?;
    Some([zones[first].from, zones.get(last + 1).and_then(|next| next.from)])
}

fn span_label(span: [Option<i32>; 2]) -> Message {
    match span.map(|count| count.map(signed_count)) {
        [None, None] => say!("zone-always"),
        [None, Some(to)] => say!("zone-below", to),
        [Some(from), None] => say!("zone-from", from),
        [Some(from), Some(to)] => say!("zone-between", from, to),
    }
}

/// What the chart says of one card, in sentences.
pub fn rule_for_card(system: &System, card: usize) -> Message {
    let zones = &system.zones[card];
    let is_low_otherwise = zones.iter().all(|zone| matches!(zone.action, Call::High | Call::Low));
    match span(zones, |zone| zone.action == Call::High) {
        None => say!("system-rule-never"),
        Some([None, None]) => say!("system-rule-always"),
        Some(span) => {
            let otherwise = is_low_otherwise.then(|| say!("system-otherwise-low"));
            Message::sentences([say!("system-rule", zone = span_label(span))].into_iter().chain(otherwise))
        }
    }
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
    let is_called = |call: Call| system.zones.iter().flatten().any(|zone| zone.action == call);
    let calls = [Call::High, Call::Low, Call::Same].into_iter().filter(|&call| call != Call::Same || is_called(call));
    // Low needs no column where it is the only other call.
    let columns: Vec<(Call, Option<f64>)> =
        (calls.clone().filter(|&call| call != Call::Low || has_other_calls(system)).map(|call| (call, None)))
            .chain(calls.filter(|_| top.is_some()).map(|call| (call, top)))
            .collect();
    let row = |(card, zones): (usize, &Vec<Zone>)| {
        let when = |&(call, stake): &(Call, Option<f64>)| {
            let span = span(zones, |zone| zone.action == call && stake.is_none_or(|_| zone.stake == stake));
            Cell::text(span.map_or_else(|| say!("zone-never"), span_label))
        };
        let tag = signed_count(system.tags[card * system.tags.len() / system.cards.len()]);
        [Cell::text(&system.cards[card]), Cell::text(tag)].into_iter().chain(columns.iter().map(when)).collect()
    };
    let heading = |&(call, stake): &(Call, Option<f64>)| match stake {
        None => say!("column-call-if", call = call.label()),
        Some(stake) => say!("column-raise-if", call = call.label(), stake),
    };
    let header: Vec<Message> =
        [say!("card"), say!("column-tag")].into_iter().chain(columns.iter().map(heading)).collect();
    Table::new(&header, 1, system.zones.iter().enumerate().map(row))
}

pub fn system(system: &System) -> Document {
    let rules = &system.rules;
    let is_skipped = system.zones.iter().flatten().any(|zone| zone.action == Call::Skip);
    let otherwise = match has_other_calls(system) {
        false => Some(say!("system-otherwise-low")),
        true => is_skipped.then(|| say!("system-otherwise-skip")),
    };
    let stake = match (stakes(system).reduce(f64::min), stakes(system).reduce(f64::max)) {
        (Some(stake), Some(most)) if stake < most => Some(say!("system-small-stake", stake)),
        (Some(stake), _) if rules.stakes().len() > 1 => Some(say!("system-one-stake", stake)),
        _ => None,
    };
    let call = Message::sentences([say!("system-step-call")].into_iter().chain(otherwise).chain(stake));
    let steps = vec![say!("system-step-count"), true_count(&system.tags), call];
    let players = [
        ("card_value", say!("best-by-card"), Some(system.card_value)),
        ("chart_value", say!("system-this-chart"), Some(system.chart_value)),
        ("value", say!("system-best-use"), Some(system.value)),
        ("best", Baseline::perfect(rules).label(), system.best),
    ];
    let sections = vec![
        Section::game(rules.label()),
        Section::claims(&system.claims, &system.notes),
        Section::of([Block::List(steps)]).captioned("steps", say!("system-how")),
        Section::of([Block::Table(chart(rules, system))]).headed("chart", say!("system-chart")),
        standings(rules, &players),
    ];
    Document {
        title: Some(say!("system-title")),
        sections,
        setup: vec![(say!("page-rules"), rules.to_resolved_json())],
    }
}
