//! Groups of runs side by side.

use hilo_core::study::{Baseline, Comparison, Group, PerStake, Value};
use hilo_core::words::{counted, figure, joined, signed};

use crate::chart::{Chart, DotRow, Level, LineChart, Series};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table, mark, profit, unquoted};

const MOST_CURVES: usize = 6;
const MOST_DOT_ROWS: usize = 50;
const MOST_SEEDS: usize = 100;

pub fn comparison(comparison: &Comparison) -> Document {
    let Comparison { runs_done, runs_planned, groups, .. } = comparison;
    let cut_short = (runs_done < runs_planned).then(|| format!("Only {runs_done} of {runs_planned} runs finished."));
    let mut sections = vec![Section::verdict(&comparison.verdict, cut_short.as_slice())];
    if !groups.is_empty() {
        let key =
            format!("The mean over the seeds, in a band that is its 95% interval, for up to {MOST_CURVES} groups.");
        let curves = [Block::Text(key).on_page(), Block::Charts(vec![Chart::Lines(mean_curves(comparison))])];
        sections.extend([
            ranking(comparison),
            other_settings(comparison),
            Section::of(curves).headed("curve", "How they learned"),
            seeds(comparison),
        ]);
    }
    let setup = vec![
        ("Shared rules", comparison.rules.clone().into()),
        ("Shared learning settings", comparison.settings.clone().into()),
    ];
    let title = if comparison.rules_vary { "What is learned in each game" } else { "Which settings learn best" };
    Document { title, sections, setup }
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
    let cell = |name: &str, number: f64, shown: String| Cell::figure(format!("groups.{place}.{name}"), number, shown);
    let between = |[low, high]: [f64; 2]| {
        cell("ci95.0", low, signed(low)).then(Cell::text(" to ")).then(cell("ci95.1", high, signed(high)))
    };
    vec![
        Cell::text(format!("{}{}", row + 1, if is_level(group) { "=" } else { "" })),
        Cell::text(&group.label),
        cell("mean", group.mean, group.shown_mean()),
        group.ci95.map(between).unwrap_or_default(),
    ]
}

fn regret(group: &Group, regret: Option<f64>) -> Cell {
    Cell::maybe(regret, |regret| {
        format!("{}{}", mark(group.exact && group.best.is_none_or(|best| best.exact)), figure(regret))
    })
}

fn ranking(comparison: &Comparison) -> Section {
    let table = |header: &[&str], rest: fn(&Group) -> [Cell; 3]| {
        let row = |(row, entry): (usize, (usize, &Group))| [opening(row, entry), rest(entry.1).into()].concat();
        let header = [&["", "settings", "mean", "95% interval"], header].concat();
        Table::new(&header, 2, rows(comparison).into_iter().enumerate().map(row))
    };
    let (table, mut key) = if comparison.rules_vary {
        let table = table(&["mean*", "optimum*", "regret*"], |group| {
            let PerStake { mean, best, regret: behind, .. } = group.per_stake;
            let best = best.zip(group.best).map(|(share, best)| profit(share, best.exact));
            [Cell::text(profit(mean, group.exact)), Cell::maybe(best, |best| best), regret(group, behind)]
        });
        let key = "Profit of an episode, played greedily. * For each hand and smallest stake; in a streak or with a bankroll, for each stake.";
        (table, key.into())
    } else {
        let table = table(&["regret", "exploring", "behind the first"], |group| {
            let gap = group.behind_first.as_ref().map(|gap| gap.is_clear.then_some(gap.mean));
            let gap = Cell::maybe(gap, |gap| gap.map_or("no clear gap".into(), figure));
            [regret(group, group.regret), Cell::maybe(group.exploring_mean, |mean| profit(mean, group.exact)), gap]
        });
        let best =
            comparison.groups[0].best.map_or(String::new(), |best| format!(" Regret is against perfect play, {best}."));
        let key = format!("Profit of an episode, played greedily and, under exploring, with the final ε.{best}");
        (Table { extra_columns: 1, ..table }, key)
    };
    if comparison.groups.iter().any(is_level) {
        key += " A row with = cannot be told apart from the one above (paired by seed, 95%).";
    }
    let heading = if comparison.rules_vary { "Each against its own optimum" } else { "Ranking" };
    Section::of([Block::Table(table), Block::Text(key)]).headed("ranking", heading)
}

fn other_settings(comparison: &Comparison) -> Section {
    let line = |(row, (_, group)): (usize, (usize, &Group))| {
        let settings = group.other_settings.iter().map(|(name, value)| format!("{name}={}", unquoted(value)));
        (!group.other_settings.is_empty()).then(|| format!("row {}: {}", row + 1, joined(settings, " ")))
    };
    let lines: Vec<String> = rows(comparison).into_iter().enumerate().filter_map(line).collect();
    let has_lines = !lines.is_empty();
    Section::of([Block::List(lines)]).captioned("differences", "What else differs").only_if(has_lines)
}

/// The mean learning curves of the first groups.
pub fn mean_curves(comparison: &Comparison) -> LineChart {
    let groups: Vec<&Group> = rows(comparison).into_iter().take(MOST_CURVES).map(|(_, group)| group).collect();
    let series = |group: &Group| Series {
        name: Some(group.label.clone()),
        points: group.curve.iter().map(|point| (point.episodes as f64, point.mean)).collect(),
        band: group.curve.iter().filter_map(|point| point.ci95).collect(),
    };
    let tip = |episodes: u64| {
        let at = |group: &Group| {
            let point = group.curve.iter().find(|point| point.episodes == episodes)?;
            Some(format!("\n{}: {}", group.label, signed(point.mean)))
        };
        let means: String = groups.iter().copied().filter_map(at).collect();
        (episodes as f64, format!("After {}{means}", counted(episodes, "episode")))
    };
    let level = |key, name, of: fn(&Group) -> Option<Value>| {
        let shared = of(groups.first()?).filter(|&value| groups.iter().all(|group| of(group) == Some(value)))?;
        Some(Level { key, name, y: shared.per_episode })
    };
    let optimum = level("best", Baseline::SameView.title(), |group| group.best_for_observation)
        .or_else(|| level("best", Baseline::Perfect.title(), |group| group.best));
    let chance = level("random", Baseline::Random.title(), |group| group.random);
    let kind = if groups.iter().all(|group| group.exact) { "exact" } else { "simulated" };
    LineChart {
        x_title: "episodes of training".into(),
        y_title: format!("mean {kind} profit of an episode"),
        series: groups.iter().copied().map(series).collect(),
        levels: optimum.into_iter().chain(chance).collect(),
        tips: groups.iter().take(1).flat_map(|first| &first.curve).map(|point| tip(point.episodes)).collect(),
        ..LineChart::default()
    }
    .over_episodes()
}

fn seeds(comparison: &Comparison) -> Section {
    let row = |(_, group): (usize, &Group)| {
        let runs = group.runs.iter().take(MOST_SEEDS);
        let dots = runs.map(|run| (run.agent.per_episode, format!("Seed {}\n{}", run.seed, run.agent))).collect();
        DotRow { label: group.label.clone(), mean: group.mean, dots }
    };
    let key = format!(
        "A dot is a run, and the upright line the mean; for up to {MOST_DOT_ROWS} groups and {MOST_SEEDS} seeds."
    );
    let dots = Chart::Dots(rows(comparison).into_iter().take(MOST_DOT_ROWS).map(row).collect());
    Section::of([Block::Text(key).on_page(), Block::Charts(vec![dots]).on_page()])
        .headed("seeds", "Each seed's final value")
}
