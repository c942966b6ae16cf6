//! An agent: what it earns, how it learned and what it does.

use hilo_core::internal::{AgentReport, Frame, History, Row};
use hilo_core::study::{Grade, Inspection, PolicyMap, Unit};
use hilo_core::{Given, Message, Player, Rules, say};

use super::beliefs::{explanation, heat_maps, mistakes, q_table};
use super::formulas::formulas;
use super::{grade, risk};
use crate::chart::{Chart, Level, LineChart, Series, point_tip, policy_remarks};
use crate::document::{Block, Document, Section};

/// What `train` prints.
pub fn trained(
    player: &Player,
    grade: &Grade,
    inspection: &Inspection,
    history: &History,
    with_risk: bool,
) -> Document {
    let rules = player.rules();
    let learned = [
        policy_in_terminal(rules, &inspection.policy, false),
        Section::of(explanation(inspection)),
        formulas(rules, &inspection.formulas),
        Section::of([Block::Trace(rules.clone(), history.trace.clone())]),
    ];
    Document::of([heading(player)].into_iter().chain(graded(rules, grade, with_risk)).chain(learned))
}

/// What `eval` prints.
pub fn evaluated(player: &Player, grade: &Grade, epsilon: f64) -> Document {
    let exploring = (epsilon > 0.0).then(|| Block::Labelled(say!("label-play"), say!("plays-at-random", epsilon)));
    Document::of([heading(player).and(exploring)].into_iter().chain(graded(player.rules(), grade, true)))
}

/// What `show` prints: the Q table's `rows` if they are few, and the `top` mistakes.
pub fn shown(player: &Player, grade: &Grade, inspection: &Inspection, rows: Option<&[Row]>, top: usize) -> Document {
    Document::of([
        heading(player),
        Section::claims(&grade.claims, &grade.notes),
        policy_in_terminal(player.rules(), &inspection.policy, inspection.mistake_count > 0),
        mistakes(player, inspection, grade, top),
        formulas(player.rules(), &inspection.formulas),
        q_table(player, &inspection.policy, rows),
    ])
}

/// The page of an agent. `history` may be empty, as it is for one from a file.
pub fn agent_page(player: &Player, grade: &Grade, report: &AgentReport, history: &History) -> Document {
    let (agent, rules, inspection) = (player.agent(), player.rules(), &report.inspection);
    let [standings, ends] = grade::grade(rules, grade);
    let curve = learning_curve(rules, grade, history).map(|chart| Block::Charts(vec![Chart::Lines(chart)]));
    let sections = vec![
        heading(player),
        Section::claims(&grade.claims, &grade.notes),
        standings,
        ends,
        Section::of(curve).headed("curve", say!("curve-heading")),
        formulas(rules, &inspection.formulas),
        policy(rules, report, history),
        mistakes(player, inspection, grade, usize::MAX),
        heat_maps(rules, inspection).only_if(agent.given() != Some(Given::Chances)),
        risk::risk(rules, grade, &report.risk),
    ];
    let observe = [("observe", agent.view().observe().name())].into_iter().collect();
    let learning = match agent.is_solved() {
        true => (say!("page-solved-for"), observe),
        false if agent.given().is_some() => (say!("page-given-for"), observe),
        false => (say!("page-learning"), agent.learning().to_json(agent.episodes())),
    };
    let setup = vec![(say!("page-rules"), rules.to_resolved_json()), learning];
    Document { title: Some(say!("agent-title")), sections, setup }
}

fn heading(player: &Player) -> Section {
    Section::game(player.rules().label()).and([Block::Labelled(say!("label-agent"), player.agent().label())])
}

fn graded(rules: &Rules, grade: &Grade, with_risk: bool) -> impl Iterator<Item = Section> {
    let risk = grade.risk.as_ref().filter(|_| with_risk).map(|known| risk::risk(rules, grade, known));
    [Section::claims(&grade.claims, &grade.notes)].into_iter().chain(grade::grade(rules, grade)).chain(risk)
}

/// The greedy policy's value as training went, between the lines of the other players.
pub fn learning_curve(rules: &Rules, grade: &Grade, History { curve, .. }: &History) -> Option<LineChart> {
    let others = grade.standings(rules).into_iter().rev().filter(|player| player.key != "agent");
    let levels = others.map(|player| {
        let bounded =
            player.value.bounds.map(|bounds| say!("within", place = player.player, cause = bounds.as_profit()));
        Level { key: player.key, name: bounded.unwrap_or(player.player), y: player.value.per_episode }
    });
    let points = curve.iter().map(|point| (point.episodes as f64, point.value.per_episode)).collect();
    let tips = curve.iter().map(|point| {
        (point.episodes as f64, point_tip(say!("after-episodes", episodes = point.episodes), point.value))
    });
    let y_title = say!("curve-y", unit = Unit::of(rules).label(), exact = curve.iter().all(|point| point.value.exact));
    let series = vec![Series { name: Some(say!("curve-agent")), points, band: Vec::new() }];
    let chart = LineChart::new(say!("curve-x"), y_title, series);
    (curve.len() > 1).then(|| LineChart { levels: levels.collect(), tips: tips.collect(), ..chart }.over_episodes())
}

fn calls(rules: &Rules, map: &PolicyMap, with_best: bool, frames: &[Frame]) -> Vec<Chart> {
    let frames = frames.iter().map(|Frame { point, map, .. }| {
        (say!("policy-frame", episodes = point.episodes, value = point.value), map.clone())
    });
    let mut charts = vec![Chart::Calls { map: map.clone(), rules: rules.clone(), frames: frames.collect() }];
    if with_best && map.has_best {
        charts.push(Chart::BestCalls { title: say!("policy-best"), map: map.clone(), rules: rules.clone() });
    }
    charts
}

fn policy_in_terminal(rules: &Rules, map: &PolicyMap, with_best: bool) -> Section {
    Section::of([Block::Charts(calls(rules, map, with_best, &[]))]).captioned("calls", say!("policy-heading"))
}

fn policy(rules: &Rules, report: &AgentReport, history: &History) -> Section {
    let map = &report.inspection.policy;
    let rows = (map.columns.len() > 1).then(|| say!("policy-rows"));
    let remarks = Message::sentences(rows.into_iter().chain(policy_remarks(map, rules)));
    let mut charts = calls(rules, map, true, &history.frames);
    let title = say!("policy-best-infinite");
    charts.extend(report.fresh_deck.clone().map(|map| Chart::BestCalls { title, map, rules: rules.clone() }));
    Section::of([Block::Text(remarks), Block::Charts(charts)]).headed("calls", say!("policy-heading"))
}
