//! Whether a game can be beaten.

use hilo_core::study::{Audit, Baseline, Bet, PlayerReturn, SideBetReturn};
use hilo_core::words::{decimals_of_odds, figure, odds, percent, signed};
use hilo_core::{Call, Rules};

use super::strategies;
use crate::chart::{Bar, Chart, Level, LineChart, Series};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table};

const CALLS: [Call; 3] = [Call::High, Call::Low, Call::Same];
const MOST_BARS: usize = 60;
const MOST_FINDINGS: usize = 30;
const MOST_DEPTHS: usize = 420;

pub fn audit(rules: &Rules, audit: &Audit) -> Document {
    let sections = vec![
        Section::verdict(&audit.verdict, &audit.notes),
        Section::game(rules),
        bets(rules, &audit.bets),
        side_bets(&audit.side_bets),
        findings(audit),
        players(rules, audit).and(audit.kelly_growth.filter(|&growth| growth > 0.0).map(kelly)),
        strategies::sheet(rules, &audit.strategies),
        strategies::cap(&audit.strategies),
        strategies::payouts(&audit.strategies),
        strategies::cash_out(rules, audit),
        depths(rules, audit),
    ];
    Document { title: "Can this game be beaten?", sections, setup: vec![("Rules", rules.to_resolved_json())] }
}

fn bets(rules: &Rules, bets: &[Bet]) -> Section {
    let columns = CALLS
        .iter()
        .flat_map(|call| [format!("{} odds", call.title()), format!("{} wins", call.title()), "RTP ".into()]);
    let header: Vec<String> = ["card".into()].into_iter().chain(columns).collect();
    let decimals = decimals_of_odds(bets.iter().filter_map(|bet| bet.odds));
    let cells = |bet: &Bet| {
        let rtp = Cell::maybe(bet.rtp, |rtp| format!("{}{}", percent(rtp), if bet.has_edge() { "!" } else { " " }));
        [Cell::maybe(bet.odds, |odds| format!("{odds:.decimals$}")), Cell::text(percent(bet.win_chance)), rtp]
    };
    let row = |card: String| {
        let calls = CALLS.map(|call| bets.iter().find(|bet| bet.card == card && bet.action == call).map(cells));
        [Cell::text(card)].into_iter().chain(calls.into_iter().flat_map(Option::unwrap_or_default)).collect()
    };
    let table = Table::new(&header, 1, (0..rules.levels()).map(|card| row(rules.card_name(card))));
    let charts: Vec<Chart> = CALLS.into_iter().filter_map(|call| returns(bets, call)).collect();
    let key = "The upright line is 100%. A striped bar passes it, and is an edge for the player.";
    let has_charts = !charts.is_empty();
    Section::of([Block::Text(key.into()).on_page(), Block::Charts(charts).on_page()])
        .only_if(has_charts)
        .and([Block::Table(table)])
        .captioned("bets", "Each bet off a fresh shoe (! is an edge for the player)")
}

fn returns(bets: &[Bet], call: Call) -> Option<Chart> {
    let bar = |(number, bet): (usize, &Bet)| {
        let (rtp, pays) = bet.rtp.zip(bet.odds).filter(|_| bet.action == call)?;
        Some(Bar {
            label: bet.card.clone(),
            share: rtp,
            has_edge: bet.has_edge(),
            figure: Cell::figure(format!("bets.{number}.rtp"), rtp, percent(rtp)),
            tip: format!("{} on {}\nOdds {}, wins {}", call.title(), bet.card, odds(pays), percent(bet.win_chance)),
        })
    };
    let bars: Vec<Bar> = bets.iter().enumerate().filter_map(bar).collect();
    let every = bars.len().div_ceil(MOST_BARS);
    (every > 0).then(|| Chart::Bars {
        mark: Some(1.0),
        title: format!("{}{}", call.title(), if every > 1 { format!(" (one card in {every})") } else { String::new() }),
        most: bets.iter().filter_map(|bet| bet.rtp).fold(1.05, f64::max),
        bars: bars.into_iter().step_by(every).collect(),
    })
}

fn side_bets(bets: &[SideBetReturn]) -> Section {
    let row = |bet: &SideBetReturn| {
        [
            bet.cards.clone(),
            odds(bet.odds),
            percent(bet.win_chance),
            format!("{:.2}%", bet.rtp * 100.0),
            figure(bet.counter_profit),
        ]
        .map(Cell::text)
        .into()
    };
    let table = Table::new(&["Side bet", "odds", "wins", "RTP", "a counter wins, a deal"], 1, bets.iter().map(row));
    Section::of([Block::Table(table)]).headed("side-bets", "Side bets").only_if(!bets.is_empty())
}

fn findings(Audit { findings, .. }: &Audit) -> Section {
    let mut listed: Vec<String> = findings.iter().take(MOST_FINDINGS).map(|finding| finding.message.clone()).collect();
    if findings.len() > MOST_FINDINGS {
        listed.push(format!("and {} more, which --json lists", findings.len() - MOST_FINDINGS));
    }
    match listed.is_empty() {
        true => Section::of([Block::Text("No findings.".into())]).headed("findings", "Findings"),
        false => Section::of([Block::List(listed)]).captioned("findings", "Findings"),
    }
}

fn players(rules: &Rules, audit: &Audit) -> Section {
    let row = |(key, name, player): (&str, &str, PlayerReturn)| {
        let cell = |field: &str, number: Option<f64>, show: fn(f64) -> String| {
            number
                .map(|number| Cell::figure(format!("players.{key}.{field}"), number, show(number)))
                .unwrap_or_default()
        };
        let rtp = cell("rtp", player.rtp, |rtp| format!("{:.2}%", rtp * 100.0));
        let (hit_rate, sd) =
            (cell("hit_rate", player.hit_rate, percent), cell("sd_per_hand", player.sd_per_hand, figure));
        player.per_episode.map(|_| vec![Cell::text(name), rtp, hit_rate, sd])
    };
    let counter = if Baseline::perfect(rules) == Baseline::Counter { "counts cards" } else { "plays perfectly" };
    let players = [("card", "sees only the card", audit.players.card), ("counts", counter, audit.players.counts)];
    let table = Table::new(
        &["The best player who", "RTP", "hit rate", "standard deviation a hand"],
        1,
        players.into_iter().filter_map(row),
    );
    let key = "RTP is the expected return as a share of the stakes: above 100% the player has the edge. All figures are exact.";
    let is_shown = !table.rows.is_empty() && rules.most_wins() == 0;
    Section::of([Block::Text(key.into()).on_page(), Block::Table(table)])
        .headed("players", "What players get back")
        .only_if(is_shown)
}

fn kelly(growth: f64) -> Block {
    Block::Text(format!(
        "Kelly bets, if any amount or none may be bet, add {} a deal to the logarithm of the balance.",
        figure(growth)
    ))
}

fn depths(rules: &Rules, audit: &Audit) -> Section {
    let depths = audit.depths.iter().step_by(audit.depths.len().div_ceil(MOST_DEPTHS).max(1));
    let points: Vec<_> =
        depths.map(|depth| (depth.deal as f64, depth.rtp.map_or(0.0, |rtp| (rtp - 1.0) * 100.0))).collect();
    let chart = (points.len() > 1).then(|| LineChart {
        x_title: "cards dealt before the shuffle".into(),
        y_title: "edge, % of stakes".into(),
        tips: points
            .iter()
            .map(|&(deal, edge)| (deal, format!("Dealing {deal} cards\nEdge {}%", signed(edge))))
            .collect(),
        series: vec![Series { name: Some("a counter's edge".into()), points, band: Vec::new() }],
        levels: vec![Level { key: "best", name: "a fair game", y: 0.0 }],
        ..LineChart::default()
    });
    Section::of(audit.safe_deal_sentence(rules).map(Block::Text))
        .and(chart.map(|chart| Block::Charts(vec![Chart::Lines(chart)]).on_page()))
        .headed("depth", "How deep the house can deal")
}
