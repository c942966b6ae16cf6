//! How much results vary.

use hilo_core::internal::words::{percent, signed};
use hilo_core::study::{Grade, Risk, Unit};
use hilo_core::{Message, Mode, Rules, say};

use crate::chart::{Bin, Chart, LineChart, Series};
use crate::document::{Block, Section};
use crate::table::{Cell, Table};

pub fn risk(rules: &Rules, grade: &Grade, risk: &Risk) -> Section {
    let (unit, quantiles) = (Unit::of(rules).label(), risk.quantiles);
    let middle = |share: u64, low: f64, high: f64| {
        let range = Cell::profit(low, true).then(Cell::text(say!("range-link"))).then(Cell::profit(high, true));
        (say!("risk-middle", share), range)
    };
    let mean = grade.simulated.map(|mean| (say!("risk-mean"), Cell::value(mean)));
    let rows = mean.into_iter().chain([
        (say!("risk-sd", exact = risk.sd_exact), Cell::amount(risk.sd, true)),
        (say!("risk-median"), Cell::profit(quantiles.p50, true)),
        middle(50, quantiles.p25, quantiles.p75),
        middle(90, quantiles.p5, quantiles.p95),
        middle(98, quantiles.p1, quantiles.p99),
        (say!("risk-mean-drawdown"), Cell::amount(risk.mean_drawdown, true)),
        (say!("risk-deepest-drawdown"), Cell::amount(risk.deepest_drawdown, true)),
        (say!("risk-losing"), Cell::text(risk.losing)),
    ]);
    let header = [say!("risk-title", unit, count = risk.episodes), Message::verbatim("")];
    let table = Table::new(&header, 1, rows.map(|(name, figure)| vec![Cell::text(name), figure]));
    let charts = Block::Charts(vec![histogram(rules, risk), paths(rules, risk)]);
    let is_sharper = grade.agent.std_error.is_some() && grade.simulated != Some(grade.agent);
    let key = Block::sentences([Some(say!("risk-error-key")), is_sharper.then(|| say!("risk-sharper-grade"))]);
    Section::of([charts.on_page(), Block::Table(table), key]).headed("risk", say!("risk-heading"))
}

fn histogram(rules: &Rules, risk: &Risk) -> Chart {
    let unit = Unit::of(rules).label();
    let width = if let [(first, _), (second, _), ..] = risk.histogram[..] { second - first } else { rules.stakes()[0] };
    let bin = |&(middle, share): &(f64, f64)| Bin {
        edges: (middle - width / 2.0, middle + width / 2.0),
        height: share * 100.0,
        tip: say!("risk-bin", profit = signed(middle), share = percent(share), unit),
    };
    let bins = risk.histogram.iter().map(bin).collect();
    Chart::Histogram { x_title: say!("risk-x", unit), y_title: say!("risk-y", unit), bins }
}

fn paths(rules: &Rules, risk: &Risk) -> Chart {
    let start = rules.bankroll().unwrap_or(0.0);
    let series = |path: &Vec<f64>| Series {
        points: path.iter().enumerate().map(|(step, profit)| (step as f64, start + profit)).collect(),
        ..Series::default()
    };
    Chart::Lines(LineChart::new(
        say!("risk-paths-x", streaks = rules.mode() == Mode::Streak),
        say!("risk-paths-y", bankroll = rules.bankroll().is_some(), players = risk.paths.len()),
        risk.paths.iter().map(series).collect(),
    ))
}
