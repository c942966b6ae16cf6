//! A game's sheet, and when to cash out.

use hilo_core::study::{Audit, Band, Move, Stage, Strategy};
use hilo_core::words::{figure, grouped};
use hilo_core::{Mode, Rules};

use crate::chart::{Bar, Chart};
use crate::document::{Block, Section};
use crate::table::{Cell, Table, mark};

/// The number of columns that fit the width of a terminal.
const BANDS_IN_A_TABLE: usize = 5;
const STAGES_IN_A_TABLE: usize = 5;

pub fn title(strategy: &Strategy) -> String {
    strategy.kind.to_string()
}

fn rtp(rtp: f64, std_error: Option<f64>) -> String {
    match std_error {
        None => format!("{:.4}%", rtp * 100.0),
        Some(error) => format!("≈ {:.2}% ± {:.2}", rtp * 100.0, (error * 100.0).max(0.01)),
    }
}

fn chance(chance: f64, is_exact: bool) -> String {
    let decimals = if is_exact { 3 } else { 1 };
    mark(is_exact).to_owned()
        + &match chance {
            0.0 => "0".into(),
            0.001.. => format!("{:.*}%", decimals + usize::from(!is_exact && chance < 0.01), chance * 100.0),
            _ => format!("{chance:.*e}", decimals.min(2)),
        }
}

pub fn band_name(band: &Band) -> String {
    match band.to {
        Some(0.0) => "nothing".into(),
        Some(to) if band.from == 0.0 => format!("under {to}"),
        Some(to) => format!("{} to {}", band.from, grouped(to as u64)),
        None => format!("{} up", grouped(band.from as u64)),
    }
}

pub fn sheet(rules: &Rules, strategies: &[Strategy]) -> Section {
    let cell = |strategy: &Strategy| {
        Cell::figure(format!("strategies.{}.rtp", strategy.name), strategy.rtp, rtp(strategy.rtp, strategy.std_error))
    };
    let row = |strategy: &Strategy| {
        let rough = mark(strategy.exact);
        vec![
            Cell::text(title(strategy)),
            cell(strategy),
            Cell::text(chance(strategy.hit_rate, strategy.exact)),
            Cell::text(format!("{rough}{}", figure(strategy.sd))),
            Cell::maybe(strategy.max_win, figure),
            Cell::maybe(strategy.max_win_chance, |top| chance(top, strategy.exact)),
        ]
    };
    let bar = |strategy: &Strategy| Bar {
        label: title(strategy),
        share: strategy.rtp,
        has_edge: strategy.rtp > 1.0 + 1e-12,
        figure: cell(strategy),
        tip: format!("Hit rate {}", chance(strategy.hit_rate, strategy.exact)),
    };
    let most = strategies.iter().map(|strategy| strategy.rtp).fold(1.05, f64::max);
    let chart = Chart::Bars { title: "RTP".into(), most, mark: Some(1.0), bars: strategies.iter().map(bar).collect() };
    let table =
        Table::new(&["Strategy", "RTP", "hit rate", "sd", "largest win", "its chance"], 1, strategies.iter().map(row));
    let caption =
        format!("What a {} pays back, in stakes", if rules.mode() == Mode::Streak { "streak" } else { "bet" });
    let key = (rules.mode() == Mode::Streak).then(|| {
        Block::Text("Cashing out after so many wins takes the likelier call, and never skips by choice.".into())
            .on_page()
    });
    Section::of([Block::Charts(vec![chart]).on_page(), Block::Table(table)])
        .and(key)
        .captioned("strategies", &caption)
        .only_if(!strategies.is_empty())
}

pub fn cap(strategies: &[Strategy]) -> Section {
    let row = |strategy: &Strategy| {
        let open = strategy.rtp_without_cap?;
        let points = format!(
            "{}{:.*}",
            mark(strategy.exact),
            if strategy.exact { 4 } else { 2 },
            ((open - strategy.rtp) * 1e6).round() / 1e4 + 0.0
        );
        Some([title(strategy), rtp(open, None), points].map(Cell::text).into())
    };
    let table = Table::new(&["Strategy", "RTP without the cap", "points off"], 1, strategies.iter().filter_map(row));
    let has_rows = !table.rows.is_empty();
    Section::of([Block::Table(table)]).captioned("cap", "What the cap takes off the RTP").only_if(has_rows)
}

pub fn payouts(strategies: &[Strategy]) -> Section {
    let known: Vec<&Strategy> = strategies.iter().filter(|strategy| !strategy.payouts.is_empty()).collect();
    let Some(first) = known.first() else { return Section::default() };
    let bands: Vec<usize> = (0..first.payouts.len())
        .filter(|&band| known.iter().any(|strategy| strategy.payouts[band].chance > 0.0))
        .collect();
    let shown = |band: &Band| Cell::text(chance(band.chance, band.exact));
    let table = |bands: &[usize]| {
        let header: Vec<String> =
            ["Strategy".into()].into_iter().chain(bands.iter().map(|&band| band_name(&first.payouts[band]))).collect();
        let row = |strategy: &&Strategy| {
            [Cell::text(title(strategy))]
                .into_iter()
                .chain(bands.iter().map(|&band| shown(&strategy.payouts[band])))
                .collect()
        };
        Block::Table(Table::new(&header, 1, known.iter().map(row)))
    };
    let chart = |strategy: &&Strategy| {
        let bar = |band: Band| Bar {
            label: band_name(&band),
            share: band.chance,
            has_edge: false,
            figure: shown(&band),
            tip: format!("{}\nPays {}: {}", title(strategy), band_name(&band), chance(band.chance, band.exact)),
        };
        Chart::Bars {
            title: title(strategy),
            most: 1.0,
            mark: None,
            bars: bands.iter().map(|&band| bar(strategy.payouts[band])).collect(),
        }
    };
    Section::of([Block::Charts(known.iter().take(2).map(chart).collect()).on_page(), table(&bands).on_page()])
        .and(bands.chunks(BANDS_IN_A_TABLE).map(|bands| table(bands).in_terminal()))
        .captioned("payouts", "The chance of each payout, in stakes")
}

fn stage_name(stage: &Stage) -> String {
    match stage.wins {
        [0, 0] => "no win yet".into(),
        [1, 1] => "1 win".into(),
        [first, last] if first == last => format!("{first} wins"),
        [first, last] => format!("{first} to {last} wins"),
    }
}

fn move_name(Move { action, otherwise, .. }: Move) -> String {
    otherwise.map_or(action.title().into(), |other| format!("{} / {}", action.title(), other.title()))
}

pub fn cash_out_header(stages: &[Stage]) -> Vec<String> {
    ["card".into()].into_iter().chain(stages.iter().map(stage_name)).collect()
}

/// A row for each card, lowest first: its name, and then its move at each stage.
pub fn cash_out_rows(
    cards: &[String],
    stages: &[Stage],
) -> impl DoubleEndedIterator<Item = impl Iterator<Item = String>> {
    cards.iter().enumerate().map(move |(card, name)| {
        [name.clone()].into_iter().chain(stages.iter().map(move |stage| move_name(stage.moves[card])))
    })
}

pub fn cash_out(rules: &Rules, audit: &Audit) -> Section {
    let Some(chart) = &audit.cash_out else { return Section::default() };
    let table = |stages: &[Stage]| {
        let header = cash_out_header(stages);
        let rows = cash_out_rows(&chart.cards, stages).rev().map(|row| row.map(Cell::text).collect());
        Block::Table(Table::new(&header, header.len(), rows))
    };
    let has_skips = chart.stages.iter().flat_map(|stage| &stage.moves).any(|step| step.otherwise.is_some());
    let remarks = [
        has_skips.then(|| "Where it says Skip and you cannot, do what follows the stroke.".into()),
        rules
            .max_win()
            .filter(|_| rules.ladder().is_none())
            .map(|_| "The chart does not know the pot, so it may be wrong near the cap.".into()),
        chart.rtp.map(|own| format!("Playing by this chart gets back {}.", rtp(own, chart.std_error))),
        audit.players.counts.rtp.map(|best| format!("Perfect play gets back {}.", rtp(best, None))),
    ];
    let caption =
        format!("When to cash out{}", if rules.is_infinite() { "" } else { ", for a player who does not count" });
    Section::of([table(&chart.stages).on_page()])
        .and(chart.stages.chunks(STAGES_IN_A_TABLE - usize::from(has_skips)).map(|stages| table(stages).in_terminal()))
        .and([Block::Text(remarks.into_iter().flatten().collect::<Vec<String>>().join(" "))])
        .captioned("cash-out", &caption)
}
