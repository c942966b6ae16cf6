//! An agent: what it earns, how it learned and what it does.

use hilo_core::internal::Portrait;
use hilo_core::study::{Grade, History, Inspection, PolicyMap, Row, episode_name};
use hilo_core::words::counted;
use hilo_core::{Given, Player, Rules};

use super::beliefs::{explanation, heat_maps, mistakes, q_table};
use super::formulas::formulas;
use super::{grade, risk, trace};
use crate::chart::{Chart, Level, LineChart, Series};
use crate::document::{Block, Document, Section};

const MISTAKES_ON_A_PAGE: usize = 12;

/// What `train` prints.
pub fn trained(
    player: &Player,
    grade: &Grade,
    inspection: &Inspection,
    history: &History,
    with_risk: bool,
) -> Document {
    let trace = Section::of([Block::Verbatim(trace::updates(&history.trace))]);
    let calls = Chart::Calls { map: inspection.policy.clone(), rules: player.rules().clone(), frames: Vec::new() };
    let opening =
        [trace, heading(player), Section::of([Block::Charts(vec![calls])]), Section::of(explanation(inspection))];
    let formulas = formulas(&inspection.formulas);
    Document::of(opening.into_iter().chain([formulas]).chain(graded(player.rules(), grade, with_risk)))
}

/// What `eval` prints.
pub fn evaluated(player: &Player, grade: &Grade, epsilon: f64) -> Document {
    let exploring = (epsilon > 0.0).then(|| Block::Labelled("Play: ", format!("at random with chance {epsilon}")));
    Document::of([heading(player).and(exploring)].into_iter().chain(graded(player.rules(), grade, true)))
}

/// What `show` prints: the Q table's `rows` if they are few, and the `top` mistakes.
pub fn shown(player: &Player, grade: &Grade, inspection: &Inspection, rows: Option<&[Row]>, top: usize) -> Document {
    let charts = calls(player.rules(), &inspection.policy, inspection.mistake_count > 0, &History::default());
    Document::of([
        heading(player),
        Section::of([Block::Charts(charts)]),
        formulas(&inspection.formulas),
        q_table(player, &inspection.policy, rows),
        mistakes(player, inspection, grade, top),
        Section::verdict(&grade.verdict, &grade.notes),
    ])
}

/// The page of an agent. `history` may be empty, as it is for one from a file.
pub fn portrait(player: &Player, grade: &Grade, portrait: &Portrait, history: &History) -> Document {
    let (agent, rules, inspection) = (player.agent(), player.rules(), &portrait.inspection);
    let [standings, ends] = grade::grade(rules, grade);
    let curve = learning_curve(rules, grade, history).map(|chart| Block::Charts(vec![Chart::Lines(chart)]));
    let sections = vec![
        Section::verdict(&grade.verdict, &grade.notes),
        heading(player),
        standings,
        ends,
        Section::of(curve).headed("curve", "How it learned"),
        formulas(&inspection.formulas),
        policy(rules, portrait, history),
        mistakes(player, inspection, grade, MISTAKES_ON_A_PAGE),
        if agent.given() == Some(Given::Chances) { Section::default() } else { heat_maps(inspection) },
        risk::risk(rules, grade, &portrait.risk),
    ];
    let observe = [("observe", agent.view().observe().name())].into_iter().collect();
    let learning = match agent.is_solved() {
        true => ("Solved for", observe),
        false if agent.given().is_some() => ("Given for", observe),
        false => ("Learning", agent.learning().to_json(agent.episodes())),
    };
    let setup = vec![("Rules", rules.to_resolved_json()), learning];
    Document { title: "What the agent learned", sections, setup }
}

fn heading(player: &Player) -> Section {
    Section::game(player.rules()).and([Block::Labelled("Agent:", player.agent().summary())])
}

fn graded(rules: &Rules, grade: &Grade, with_risk: bool) -> impl Iterator<Item = Section> {
    let risk = grade.risk.as_ref().filter(|_| with_risk).map(|known| risk::risk(rules, grade, known));
    grade::grade(rules, grade).into_iter().chain(risk).chain([Section::verdict(&grade.verdict, &grade.notes)])
}

/// The greedy policy's value as training went, between the lines of the other players.
pub fn learning_curve(rules: &Rules, grade: &Grade, History { curve, .. }: &History) -> Option<LineChart> {
    let others = grade.standings(rules).into_iter().rev().filter(|player| player.key != "agent");
    let points = curve.iter().map(|point| (point.episodes as f64, point.value.per_episode)).collect();
    let tips = curve
        .iter()
        .map(|point| (point.episodes as f64, format!("After {}\n{}", counted(point.episodes, "episode"), point.value)));
    let kind = if curve.iter().all(|point| point.value.exact) { "exact" } else { "simulated" };
    (curve.len() > 1).then(|| {
        LineChart {
            x_title: "episodes of training".into(),
            y_title: format!("{kind} profit a {}", episode_name(rules)),
            series: vec![Series { name: Some("this agent, played greedily".into()), points, band: Vec::new() }],
            levels: others
                .map(|player| Level { key: player.key, name: player.name, y: player.value.per_episode })
                .collect(),
            tips: tips.collect(),
            ..LineChart::default()
        }
        .over_episodes()
    })
}

fn calls(rules: &Rules, map: &PolicyMap, with_best: bool, history: &History) -> Vec<Chart> {
    let frames = history.frames.iter().map(|frame| {
        (format!("after {}: {}", counted(frame.point.episodes, "episode"), frame.point.value), frame.map.clone())
    });
    let mut charts = vec![Chart::Calls { map: map.clone(), rules: rules.clone(), frames: frames.collect() }];
    if with_best && map.has_best {
        charts.push(Chart::BestCalls {
            title: "The best policy with the same view",
            map: map.clone(),
            rules: rules.clone(),
        });
    }
    charts
}

fn policy(rules: &Rules, portrait: &Portrait, history: &History) -> Section {
    let map = &portrait.inspection.policy;
    let remarks = [
        (true, "Each row is a shown card."),
        (map.is_summary, " A cell stands for several situations, and shows the usual call among them."),
        (map.is_of_fresh_shoe, " It is asked about a fresh shoe only."),
        (!map.has_best, " The best policy with this view is not known, so no mistakes are marked."),
        (map.cells.iter().flatten().any(Option::is_none), " A blank cell does not come up."),
    ];
    let mut charts = calls(rules, map, true, history);
    let title = "For comparison: the best on an infinite shoe";
    charts.extend(portrait.fresh_deck.clone().map(|map| Chart::BestCalls { title, map, rules: rules.clone() }));
    Section::of([Block::remarks(&remarks), Block::Charts(charts)]).headed("calls", "What it does")
}
