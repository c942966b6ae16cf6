//! How results scatter.

use hilo_core::study::{Grade, Risk, episode_name};
use hilo_core::words::{figure, grouped, percent, signed};
use hilo_core::{Mode, Rules};

use crate::chart::{Bin, Chart, LineChart, Series};
use crate::document::{Block, Section};
use crate::table::{Cell, Table};

pub fn risk(rules: &Rules, grade: &Grade, risk: &Risk) -> Section {
    let (episode, quantiles) = (episode_name(rules), risk.quantiles);
    let between = |low: f64, high: f64| format!("{} to {}", signed(low), signed(high));
    let mean = grade.simulated.map(|mean| ("mean".into(), mean.to_string()));
    let rows = mean.into_iter().chain([
        (format!("standard deviation{}", if risk.sd_exact { " (exact)" } else { "" }), figure(risk.sd)),
        (format!("chance of a losing {episode}"), risk.losing.to_string()),
        ("median".into(), signed(quantiles.p50)),
        ("middle half".into(), between(quantiles.p25, quantiles.p75)),
        ("5% to 95%".into(), between(quantiles.p5, quantiles.p95)),
        ("1% to 99%".into(), between(quantiles.p1, quantiles.p99)),
        (format!("drawdown in a {episode}: mean"), figure(risk.mean_drawdown)),
        (format!("drawdown in a {episode}: deepest"), figure(risk.deepest_drawdown)),
    ]);
    let title = format!("Risk ({} simulated {episode}s)", grouped(risk.episodes));
    let table = Table::new(&[&title, ""], 1, rows.map(|(name, figure)| vec![Cell::text(name), Cell::text(figure)]));
    let charts = Block::Charts(vec![histogram(rules, risk), paths(rules, risk)]);
    Section::of([charts.on_page(), Block::Table(table)]).headed("risk", "How results scatter")
}

fn histogram(rules: &Rules, risk: &Risk) -> Chart {
    let episode = episode_name(rules);
    let width = if let [(first, _), (second, _), ..] = risk.histogram[..] { second - first } else { rules.stakes()[0] };
    let bin = |&(middle, share): &(f64, f64)| Bin {
        edges: (middle - width / 2.0, middle + width / 2.0),
        height: share * 100.0,
        tip: format!("Around {}\n{} of {episode}s", signed(middle), percent(share)),
    };
    let bins = risk.histogram.iter().map(bin).collect();
    Chart::Histogram { x_title: format!("profit of a {episode}"), y_title: format!("% of {episode}s"), bins }
}

fn paths(rules: &Rules, risk: &Risk) -> Chart {
    let (start, money) = rules.bankroll().map_or((0.0, "profit"), |bankroll| (bankroll, "balance"));
    let series = |path: &Vec<f64>| Series {
        points: path.iter().enumerate().map(|(step, profit)| (step as f64, start + profit)).collect(),
        ..Series::default()
    };
    Chart::Lines(LineChart {
        x_title: format!("{} played", if rules.mode() == Mode::Streak { "streaks" } else { "hands" }),
        y_title: format!("{money} of {} sample players", risk.paths.len()),
        series: risk.paths.iter().map(series).collect(),
        ..LineChart::default()
    })
}
