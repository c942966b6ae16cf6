//! Groups of runs side by side.

use hilo_core::internal::words::{joined, signed};
use hilo_core::internal::{Comparison, Group, PerStake};
use hilo_core::study::{Baseline, Value};
use hilo_core::{Message, Rules, Settings, say};
use serde_json::Map;

use super::solution::varied_game;
use crate::chart::{Chart, DotRow, Level, LineChart, Series, point_tip};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table, unquoted};

const MOST_CURVES: usize = 6;
const MOST_DOT_ROWS: usize = 50;
const MOST_SEEDS: usize = 100;

pub fn comparison(comparison: &Comparison) -> Document {
    let Comparison { runs_done, runs_planned, groups, .. } = comparison;
    let cut_short =
        (runs_done < runs_planned).then(|| say!("comparison-cut-short", done = runs_done, planned = runs_planned));
    let mut sections = vec![Section::game(game(comparison)), Section::claims(&comparison.claims, cut_short.as_slice())];
    if !groups.is_empty() {
        let key = Block::Text(say!("comparison-curves-key", most = MOST_CURVES));
        let curves = [key.on_page(), Block::Charts(vec![Chart::Lines(mean_curves(comparison))])];
        sections.extend([
            ranking(comparison),
            other_settings(comparison),
            Section::of(curves).headed("curve", say!("comparison-curves-heading")),
            seeds(comparison),
        ]);
    }
    let setup = vec![
        (say!("comparison-shared-rules"), comparison.rules.clone().into()),
        (say!("comparison-shared-settings"), comparison.settings.clone().into()),
    ];
    Document { title: Some(say!("comparison-title", games = comparison.rules_vary)), sections, setup }
}

/// The game of the first row, and the rules that differ in the others.
fn game(comparison: &Comparison) -> Message {
    let Some(&(_, first)) = rows(comparison).first() else {
        return Rules::from_json(&comparison.rules.clone().into())
            .map_or(Message::verbatim("?"), |rules| rules.label());
    };
    let is_rule = |name: &str| Settings::RULES.iter().any(|rule| rule.name == name);
    let mut rules = [comparison.rules.clone(), first.settings.clone(), first.other_settings.clone()]
        .into_iter()
        .flatten()
        .collect::<Map<_, _>>();
    rules.retain(|name, _| is_rule(name));
    varied_game(
        Rules::from_json(&rules.into()).ok(),
        first.settings.keys().map(String::as_str).filter(|name| is_rule(name)),
    )
}

/// The groups with their places in JSON, in the order of the rows: game by game, and the best first in each.
fn rows(comparison: &Comparison) -> Vec<(usize, &Group)> {
    let mut rows: Vec<_> = comparison.groups.iter().enumerate().collect();
    rows.sort_by_key(|(_, group)| group.game);
    rows
}

fn is_level(group: &Group) -> bool {
    group.behind_previous.as_ref().is_some_and(|gap| !gap.is_clear)
}

/// A row's number, settings, mean and interval.
fn opening(row: usize, (place, group): (usize, &Group)) -> Vec<Cell> {
    let cell =
        |name: &str, number: f64, exact| Cell::profit(number, exact).keyed(format!("groups.{place}.{name}"), number);
    let between = |[low, high]: [f64; 2]| {
        cell("ci95.0", low, true).then(Cell::text(say!("range-link"))).then(cell("ci95.1", high, true))
    };
    let (failed, seeds) = (group.failed, group.failed + group.runs.len());
    let (rank, label) = match failed {
        0 => (format!("{}{}", row + 1, if is_level(group) { "=" } else { "" }), group.label()),
        _ => ("-".into(), say!("comparison-failed-row", label = group.label(), failed, seeds)),
    };
    vec![
        Cell::text(rank),
        Cell::text(label),
        cell("mean", group.mean, group.exact),
        group.ci95.map(between).unwrap_or_default(),
    ]
}

fn regret(group: &Group, regret: Option<f64>) -> Cell {
    let is_exact = group.exact && group.best.is_none_or(|best| best.exact);
    regret.map(|regret| Cell::amount(regret, is_exact)).unwrap_or_default()
}

fn ranking(comparison: &Comparison) -> Section {
    let (groups, games) = (&comparison.groups, comparison.rules_vary);
    let table = |more: [Message; 3], rest: fn(&Group) -> [Cell; 3]| {
        let row = |(row, entry): (usize, (usize, &Group))| [opening(row, entry), rest(entry.1).into()].concat();
        let header = [Message::verbatim(""), say!("column-settings"), say!("column-mean"), say!("column-interval")];
        Table::new(&[&header[..], &more].concat(), 2, rows(comparison).into_iter().enumerate().map(row))
    };
    let table = if games {
        let header = [say!("column-mean-per-stake"), say!("column-best-per-stake"), say!("column-regret-per-stake")];
        table(header, |group| {
            let PerStake { mean, best, regret: behind, .. } = group.per_stake;
            let best = best.zip(group.best).map(|(share, best)| Cell::profit(share, best.exact));
            [Cell::profit(mean, group.exact), best.unwrap_or_default(), regret(group, behind)]
        })
    } else {
        let table = table([say!("column-regret"), say!("column-exploring"), say!("column-behind")], |group| {
            let gap = group.behind_first.as_ref().map(|gap| match gap.is_clear {
                true => Cell::amount(gap.mean, true),
                false => Cell::text(say!("no-clear-gap")),
            });
            let exploring = group.exploring_mean.map(|mean| Cell::profit(mean, group.exact));
            [regret(group, group.regret), exploring.unwrap_or_default(), gap.unwrap_or_default()]
        });
        Table { extra_columns: 1, ..table }
    };
    let best = groups[0].best.filter(|_| !games);
    let key = Block::sentences([
        Some(say!("comparison-key")),
        groups.iter().any(|group| group.regret.is_some()).then(|| say!("comparison-regret-key", best)),
        games.then(|| say!("comparison-per-stake-key")),
        (!games && groups.iter().any(|group| group.exploring_mean.is_some())).then(|| say!("comparison-exploring-key")),
        groups.iter().any(is_level).then(|| say!("comparison-level-key")),
    ]);
    Section::of([Block::Table(table), key]).headed("ranking", say!("comparison-heading", games))
}

fn other_settings(comparison: &Comparison) -> Section {
    let line = |(row, (_, group)): (usize, (usize, &Group))| {
        let settings = group.other_settings.iter().map(|(name, value)| format!("{name}={}", unquoted(value)));
        (!group.other_settings.is_empty())
            .then(|| say!("comparison-row", row = row + 1, settings = joined(settings, " ")))
    };
    let lines: Vec<Message> = rows(comparison).into_iter().enumerate().filter_map(line).collect();
    let has_lines = !lines.is_empty();
    Section::of([Block::List(lines)]).captioned("differences", say!("comparison-differences")).only_if(has_lines)
}

/// The mean learning curves of the first groups.
pub fn mean_curves(comparison: &Comparison) -> LineChart {
    let groups: Vec<&Group> = rows(comparison).into_iter().take(MOST_CURVES).map(|(_, group)| group).collect();
    let series = |group: &Group| Series {
        name: Some(group.label()),
        points: group.curve.iter().map(|point| (point.episodes as f64, point.mean)).collect(),
        band: group.curve.iter().filter_map(|point| point.ci95).collect(),
    };
    let tip = |episodes: u64| {
        let at = |group: &Group| {
            let point = group.curve.iter().find(|point| point.episodes == episodes)?;
            Some(say!("within", place = group.label(), cause = signed(point.mean)))
        };
        let means = groups.iter().copied().filter_map(at);
        (episodes as f64, Message::lines([say!("after-episodes", episodes)].into_iter().chain(means)))
    };
    let level = |key, name, of: fn(&Group) -> Option<Value>| {
        let shared = of(groups.first()?).filter(|&value| groups.iter().all(|group| of(group) == Some(value)))?;
        Some(Level { key, name, y: shared.per_episode })
    };
    let optimum = level("best", Baseline::SameView.label(), |group| group.best_for_observation)
        .or_else(|| level("best", Baseline::Perfect.label(), |group| group.best.filter(|best| best.bounds.is_none())));
    let chance = level("random", Baseline::Random.label(), |group| group.random);
    let y_title = say!("comparison-curves-y", exact = groups.iter().all(|group| group.exact));
    LineChart {
        levels: optimum.into_iter().chain(chance).collect(),
        tips: groups.iter().take(1).flat_map(|first| &first.curve).map(|point| tip(point.episodes)).collect(),
        ..LineChart::new(say!("curve-x"), y_title, groups.iter().copied().map(series).collect())
    }
    .over_episodes()
}

fn seeds(comparison: &Comparison) -> Section {
    let row = |(_, group): (usize, &Group)| {
        let runs = group.runs.iter().take(MOST_SEEDS);
        let dots = runs
            .map(|run| (run.agent.per_episode, point_tip(say!("learner-seed", seed = run.seed.to_string()), run.agent)))
            .collect();
        DotRow { label: group.label(), mean: group.mean, dots }
    };
    let key = say!("comparison-seeds-key", groups = MOST_DOT_ROWS, seeds = MOST_SEEDS);
    let dots = Chart::Dots(rows(comparison).into_iter().take(MOST_DOT_ROWS).map(row).collect());
    Section::of([Block::Text(key).on_page(), Block::Charts(vec![dots]).on_page()])
        .headed("seeds", say!("comparison-seeds-heading"))
}
