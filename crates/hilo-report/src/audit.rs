//! Whether a game can be beaten.

use hilo_core::study::{Audit, Bet, PlayerReturn};
use hilo_core::words::{self, odds, percent, signed};
use hilo_core::{Call, Mode, Rules};
use maud::{Markup, html};

use crate::page::{figure, or_dash, page, table, text};
use crate::plot::{Plot, Scale};

const MOST_BETS_PER_CALL: usize = 60;
const MOST_FINDINGS: usize = 60;
const MOST_DEPTHS: usize = 420;

pub fn audit(rules: &Rules, audit: &Audit, command: &str) -> String {
    let body = html! {
        p .note { "Game: " (rules.summary()) "." }
        (players(rules, audit))
        (bets(audit))
        section #findings {
            h2 { "Findings" }
            @if audit.findings.is_empty() { p { "None." } }
            ul { @for finding in audit.findings.iter().take(MOST_FINDINGS) { li { (finding.message) } } }
            @if audit.findings.len() > MOST_FINDINGS { p { "There are " (audit.findings.len()) " in all, which " code { "--json" } " lists." } }
        }
        (depths(rules, audit))
    };
    page(
        "Can this game be beaten?",
        &audit.verdict,
        &audit.notes,
        body,
        &[("Rules", rules.to_resolved_json())],
        command,
    )
}

fn players(rules: &Rules, audit: &Audit) -> Markup {
    let row = |(key, name, player): (&str, &str, PlayerReturn)| {
        let cell = |field: &str, number: Option<f64>, show: fn(f64) -> String| {
            or_dash(number.map(|number| figure(&format!("players.{key}.{field}"), number, show(number))))
        };
        let rtp = cell("rtp", player.rtp, |rtp| format!("{:.2}%", rtp * 100.0));
        player.per_episode.map(|_| {
            vec![
                text(name),
                rtp,
                cell("hit_rate", player.hit_rate, percent),
                cell("sd_per_hand", player.sd_per_hand, words::figure),
            ]
        })
    };
    let counter = if rules.mode() == Mode::Flat { "counts cards" } else { "plays perfectly" };
    let players = [("card", "sees only the card", audit.players.card), ("counts", counter, audit.players.counts)];
    html! {
        section {
            h2 { "What players get back" }
            (table(&["the best player who", "RTP", "hit rate", "spread a hand"], 1, players.into_iter().filter_map(row)))
            p .note { "RTP is the expected return as a share of the stakes: above 100% the player has the edge. All figures are exact." }
        }
    }
}

fn bets(audit: &Audit) -> Markup {
    let priced: Vec<(usize, &Bet, f64)> =
        audit.bets.iter().enumerate().filter_map(|(number, bet)| Some((number, bet, bet.rtp?))).collect();
    let scale = Scale::over(priced.iter().map(|&(.., rtp)| rtp).chain([0.0, 1.05]));
    let of_call = |call: Call| priced.iter().filter(move |(_, bet, _)| bet.action == call);
    html! {
        @if !priced.is_empty() {
            section #bets {
                h2 { "Each bet's RTP off a fresh shoe" }
                p { "The upright line is 100%. A striped bar passes it, and is an edge for the player." }
                .maps {
                    @for call in [Call::High, Call::Low, Call::Same].into_iter().filter(|&call| of_call(call).next().is_some()) {
                        @let every = of_call(call).count().div_ceil(MOST_BETS_PER_CALL);
                        figure {
                            figcaption { (call.title()) @if every > 1 { " (one card in " (every) ")" } }
                            .rows.figures {
                                @for &(number, bet, rtp) in of_call(call).step_by(every) {
                                    span { (bet.card) }
                                    .track data-tip=(format!("{} on {}\nOdds {}, wins {}", call.title(), bet.card, odds(bet.odds.unwrap_or(0.0)), percent(bet.win_chance))) {
                                        i .fill.edge[bet.has_edge()] style={ "width:" (scale.percent(rtp)) "%" } {}
                                        i .mark style={ "left:" (scale.percent(1.0)) "%" } {}
                                    }
                                    (figure(&format!("bets.{number}.rtp"), rtp, percent(rtp)))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn depths(rules: &Rules, audit: &Audit) -> Markup {
    let every = audit.depths.len().div_ceil(MOST_DEPTHS).max(1);
    let edges: Vec<(f64, f64)> = audit
        .depths
        .iter()
        .step_by(every)
        .map(|depth| (depth.deal as f64, depth.rtp.map_or(0.0, |rtp| (rtp - 1.0) * 100.0)))
        .collect();
    let mut plot = Plot::new(
        Scale::over(edges.iter().map(|&(deal, _)| deal)),
        Scale::over(edges.iter().map(|&(_, edge)| edge).chain([0.0])).padded(),
    );
    plot.name("series-0", "a counter's edge");
    plot.level("best", "a fair game", 0.0);
    plot.line("series-0", edges.iter().copied());
    plot.tips(
        &edges
            .iter()
            .map(|&(deal, edge)| (deal, format!("Dealing {deal} cards\nEdge {}%", signed(edge))))
            .collect::<Vec<_>>(),
    );
    html! {
        @if let Some(sentence) = audit.safe_deal_sentence(rules) {
            section #depth {
                h2 { "How deep the house can deal" }
                p { (sentence) }
                @if edges.len() > 1 { (plot.draw("cards dealt before the shuffle", "edge, % of stakes")) }
            }
        }
    }
}
