//! Groups of runs side by side.

use hilo_core::study::{Baseline, Comparison, Group};
use hilo_core::words::{counted, figure, signed};

use crate::chart::{Chart, DotRow, Level, LineChart, Series};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table, mark};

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
        sections.extend([ranking(groups), Section::of(curves).headed("curve", "How they learned"), seeds(groups)]);
    }
    let setup = vec![
        ("Shared rules", comparison.rules.clone().into()),
        ("Shared learning settings", comparison.settings.clone().into()),
    ];
    Document { title: "Which settings learn best", sections, setup }
}

fn ranking(groups: &[Group]) -> Section {
    let best_varies = groups.iter().any(|group| group.best != groups[0].best);
    let is_level = |group: &Group| group.behind_previous.as_ref().is_some_and(|gap| !gap.is_clear);
    let row = |(rank, group): (usize, &Group)| {
        let (key, mark) = (|name: &str| format!("groups.{rank}.{name}"), mark(group.exact));
        let end = |name: &str, end: f64| Cell::figure(key(name), end, signed(end));
        let interval =
            group.ci95.map(|[low, high]| end("ci95.0", low).then(Cell::text(" to ")).then(end("ci95.1", high)));
        vec![
            Cell::text(format!("{}{}", rank + 1, if is_level(group) { "=" } else { "" })),
            Cell::text(&group.label),
            Cell::figure(key("mean"), group.mean, group.shown_mean()),
            interval.unwrap_or_default(),
            group.best.filter(|_| best_varies).map(|best| Cell::value(&key("best"), best)).unwrap_or_default(),
            Cell::maybe(group.regret, |regret| format!("{mark}{}", figure(regret))),
            Cell::maybe(group.exploring_mean, |mean| format!("{mark}{}", signed(mean))),
            Cell::maybe(group.behind_first.as_ref(), |gap| {
                if gap.is_clear { figure(gap.mean) } else { "no clear gap".into() }
            }),
        ]
    };
    let header = ["", "settings", "mean", "95% interval", "optimum", "regret", "exploring", "behind the first"];
    let table = Table { extra_columns: 1, ..Table::new(&header, 2, groups.iter().enumerate().map(row)) };
    let mut key = String::from("Profit of an episode, played greedily and, under exploring, with the final ε.");
    if let Some(best) = groups[0].best.filter(|_| !best_varies) {
        key += &format!(" Regret is against perfect play, {best}.");
    }
    if groups.iter().any(is_level) {
        key += " A rank with = cannot be told apart from the one above (paired by seed, 95%).";
    }
    Section::of([Block::Table(table), Block::Text(key)]).headed("ranking", "Ranking")
}

/// The mean learning curves of the first groups.
pub fn mean_curves(comparison: &Comparison) -> LineChart {
    let groups = &comparison.groups[..comparison.groups.len().min(MOST_CURVES)];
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
        let means: String = groups.iter().filter_map(at).collect();
        (episodes as f64, format!("After {}{means}", counted(episodes, "episode")))
    };
    let in_reach = groups.first().and_then(|first| first.best_for_observation);
    let in_reach = in_reach.filter(|&best| groups.iter().all(|group| group.best_for_observation == Some(best)));
    let kind = if groups.iter().all(|group| group.exact) { "exact" } else { "simulated" };
    LineChart {
        x_title: "episodes of training".into(),
        y_title: format!("mean {kind} profit of an episode"),
        series: groups.iter().map(series).collect(),
        levels: Vec::from_iter(in_reach.map(|best| Level {
            key: "best",
            name: Baseline::SameView.title(),
            y: best.per_episode,
        })),
        tips: groups.iter().take(1).flat_map(|first| &first.curve).map(|point| tip(point.episodes)).collect(),
        hides_first_climb: true,
    }
}

fn seeds(groups: &[Group]) -> Section {
    let row = |group: &Group| {
        let runs = group.runs.iter().take(MOST_SEEDS);
        let dots = runs.map(|run| (run.agent.per_episode, format!("Seed {}\n{}", run.seed, run.agent))).collect();
        DotRow { label: group.label.clone(), mean: group.mean, dots }
    };
    let key = format!(
        "A dot is a run, and the upright line the mean; for up to {MOST_DOT_ROWS} groups and {MOST_SEEDS} seeds."
    );
    let dots = Chart::Dots(groups.iter().take(MOST_DOT_ROWS).map(row).collect());
    Section::of([Block::Text(key).on_page(), Block::Charts(vec![dots]).on_page()])
        .headed("seeds", "Each seed's final value")
}
