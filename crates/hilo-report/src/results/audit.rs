//! Whether a game can be beaten.

use hilo_core::internal::words::{decimals_of_odds, fixed, odds, percent, percent_fixed, signed};
use hilo_core::study::{Audit, Baseline, Bet, Bounds, PlayerReturn, SideBetReturn};
use hilo_core::{Call, Message, Mode, Rules, say};

use super::strategies;
use crate::chart::{Bar, Chart, Level, LineChart, Series};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table};

const CALLS: [Call; 3] = [Call::High, Call::Low, Call::Same];
const MOST_BARS: usize = 60;
const MOST_FINDINGS: usize = 30;
const MOST_DEPTHS: usize = 420;
/// These two keep a brief audit to about 50 lines.
const BRIEF_FINDINGS: usize = 3;
const BRIEF_CARDS: usize = 13;

/// The whole audit.
pub fn audit(rules: &Rules, audit: &Audit) -> Document {
    let sections = vec![
        Section::game(rules.label()),
        Section::claims(&audit.claims, &audit.notes),
        players(rules, audit).and(audit.kelly_growth.filter(|&growth| growth > 0.0).map(kelly)),
        strategies::sheet(rules, &audit.strategies),
        strategies::rungs(audit),
        bets(rules, &audit.bets),
        side_bets(&audit.side_bets),
        findings(audit, MOST_FINDINGS),
        strategies::cap(&audit.strategies),
        strategies::payouts(&audit.strategies),
        strategies::cash_out(rules, audit),
        depths(rules, audit),
    ];
    Document { title: Some(say!("audit-title")), sections, setup: vec![(say!("page-rules"), rules.to_resolved_json())] }
}

/// The answer, and only the tables that support it.
pub fn brief_audit(rules: &Rules, audit: &Audit) -> Document {
    let streak = rules.mode() == Mode::Streak;
    Document::of([
        Section::game(rules.label()),
        Section::claims(&audit.claims, &audit.notes_without_payouts()),
        players(rules, audit),
        strategies::sheet(rules, &audit.strategies).only_if(streak),
        Section::of(audit.top_rung().map(Block::Text)),
        bets(rules, &audit.bets).only_if(!streak && rules.levels() <= BRIEF_CARDS),
        side_bets(&audit.side_bets),
        findings(audit, BRIEF_FINDINGS),
        depths(rules, audit).and([Block::Text(say!("audit-more", streak))]),
    ])
}

fn bets(rules: &Rules, bets: &[Bet]) -> Section {
    let columns =
        CALLS.map(Call::label).map(|call| [say!("bets-odds", call), say!("bets-wins", call), say!("bets-rtp", call)]);
    let header: Vec<Message> = [say!("card")].into_iter().chain(columns.into_iter().flatten()).collect();
    let decimals = decimals_of_odds(bets.iter().filter_map(|bet| bet.odds));
    let cells = |bet: &Bet| {
        let edge = if bet.has_edge() { "!" } else { " " };
        let rtp = Cell::maybe(bet.rtp, |rtp| percent_fixed(rtp, 1) + edge);
        [Cell::maybe(bet.odds, |odds| fixed(odds, decimals)), Cell::text(percent_fixed(bet.win_chance, 1)), rtp]
    };
    let row = |card: String| {
        let calls = CALLS.map(|call| bets.iter().find(|bet| bet.card == card && bet.action == call).map(cells));
        [Cell::text(card)].into_iter().chain(calls.into_iter().flat_map(Option::unwrap_or_default)).collect()
    };
    let table = Table::new(&header, 1, (0..rules.levels()).map(|card| row(rules.card_name(card))));
    let charts: Vec<Chart> = CALLS.into_iter().filter_map(|call| returns(bets, call)).collect();
    let has_charts = !charts.is_empty();
    Section::of([Block::Text(say!("bets-chart-key")).on_page(), Block::Charts(charts).on_page()])
        .only_if(has_charts)
        .and([Block::Table(table)])
        .captioned("bets", say!("bets-heading", has_edge = bets.iter().any(Bet::has_edge)))
}

fn returns(bets: &[Bet], call: Call) -> Option<Chart> {
    let bar = |(number, bet): (usize, &Bet)| {
        let (rtp, pays) = bet.rtp.zip(bet.odds).filter(|_| bet.action == call)?;
        let tip =
            say!("bets-tip", call = call.label(), card = bet.card, odds = odds(pays), wins = percent(bet.win_chance));
        Some(Bar {
            label: Message::verbatim(&bet.card),
            share: rtp,
            has_edge: bet.has_edge(),
            figure: Cell::text(percent_fixed(rtp, 1)).keyed(format!("bets.{number}.rtp"), rtp),
            tip,
        })
    };
    let bars: Vec<Bar> = bets.iter().enumerate().filter_map(bar).collect();
    let every = bars.len().div_ceil(MOST_BARS);
    (every > 0).then(|| Chart::Bars {
        mark: Some(1.0),
        title: if every > 1 { say!("bets-some-cards", call = call.label(), every) } else { call.label() },
        most: bets.iter().filter_map(|bet| bet.rtp).fold(1.05, f64::max),
        bars: bars.into_iter().step_by(every).collect(),
    })
}

fn side_bets(bets: &[SideBetReturn]) -> Section {
    let decimals = decimals_of_odds(bets.iter().map(|bet| bet.odds));
    let row = |bet: &SideBetReturn| {
        let texts =
            [bet.cards.clone(), fixed(bet.odds, decimals), percent_fixed(bet.win_chance, 1), percent_fixed(bet.rtp, 2)];
        let profit = match bet.exact {
            true => Cell::amount(bet.counter_profit, true),
            false => Cell::text(Bounds(None, Some(bet.counter_profit)).as_amount()),
        };
        texts.map(Cell::text).into_iter().chain([profit]).collect()
    };
    let header = [
        say!("side-bets-heading"),
        say!("column-odds"),
        say!("column-win-chance"),
        say!("rtp"),
        say!("side-bets-profit"),
    ];
    let table = Table::new(&header, 1, bets.iter().map(row));
    Section::of([Block::Table(table)]).headed("side-bets", say!("side-bets-heading")).only_if(!bets.is_empty())
}

fn findings(Audit { findings, .. }: &Audit, most: usize) -> Section {
    let listed = findings.iter().take(most).map(|finding| finding.message.clone());
    let more = (findings.len() > most).then(|| say!("findings-more", count = findings.len() - most));
    match findings.is_empty() {
        true => Section::of([Block::Text(say!("findings-none"))]).headed("findings", say!("findings-heading")),
        false => {
            Section::of([Block::List(listed.chain(more).collect())]).captioned("findings", say!("findings-heading"))
        }
    }
}

fn players(rules: &Rules, audit: &Audit) -> Section {
    let row = |(key, name, player): (&str, Message, PlayerReturn)| {
        let cell = |field: &str, number: Option<f64>, show: fn(f64) -> Cell| {
            number.map(|number| show(number).keyed(format!("players.{key}.{field}"), number)).unwrap_or_default()
        };
        let rtp = cell("rtp", player.rtp, |rtp| Cell::text(percent_fixed(rtp, 2)));
        let hit_rate = cell("hit_rate", player.hit_rate, |share| Cell::text(percent_fixed(share, 1)));
        let sd = cell("sd_per_hand", player.sd_per_hand, |sd| Cell::amount(sd, true));
        player.per_episode.map(|_| vec![Cell::text(name), rtp, hit_rate, sd])
    };
    let best =
        if Baseline::perfect(rules) == Baseline::Counter { say!("players-counter") } else { say!("players-perfect") };
    let players = [("card", say!("players-card"), audit.players.card), ("counts", best, audit.players.counts)];
    let header = [say!("players-column"), say!("rtp"), say!("hit-rate"), say!("players-sd")];
    let table = Table::new(&header, 1, players.into_iter().filter_map(row));
    let is_shown = !table.rows.is_empty() && rules.mode() == Mode::Flat;
    Section::of([Block::Table(table), strategies::key(rules)])
        .headed("players", say!("players-heading"))
        .only_if(is_shown)
}

/// `growth` is what a deal adds to the logarithm of the balance.
fn kelly(growth: f64) -> Block {
    Block::Text(say!("kelly-growth", growth = percent(growth.exp_m1())))
}

fn depths(rules: &Rules, audit: &Audit) -> Section {
    let depths = audit.depths.iter().step_by(audit.depths.len().div_ceil(MOST_DEPTHS).max(1));
    let points: Vec<_> =
        depths.map(|depth| (depth.deal as f64, depth.rtp.map_or(0.0, |rtp| (rtp - 1.0) * 100.0))).collect();
    let tip = |&(cards, edge): &(f64, f64)| (cards, say!("depth-tip", cards, edge = signed(edge)));
    let chart = (points.len() > 1).then(|| LineChart {
        tips: points.iter().map(tip).collect(),
        levels: vec![Level { key: "best", name: say!("depth-fair"), y: 0.0 }],
        ..LineChart::new(
            say!("depth-x"),
            say!("depth-y"),
            vec![Series { name: Some(say!("depth-counter")), points, band: Vec::new() }],
        )
    });
    Section::of(audit.safe_deal_claim(rules).map(|claim| Block::Text(claim.message())))
        .and(chart.map(|chart| Block::Charts(vec![Chart::Lines(chart)]).on_page()))
        .headed("depth", say!("depth-heading"))
}
