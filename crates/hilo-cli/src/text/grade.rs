//! A grade: who earns what, the risk, and the verdict.

use hilo_core::study::{Grade, Risk, Value, episode_name};
use hilo_core::words::{figure, grouped, signed};
use hilo_core::{Agent, Rules};

use super::{bold, game, labelled, notes, or_dash, paragraph, table};

pub fn heading(agent: &Agent, rules: &Rules) -> String {
    game(rules) + &labelled("Agent: ", &agent.summary())
}

pub fn standings(rules: &Rules, players: &[(&str, Value)]) -> String {
    let title = if players.iter().all(|(_, value)| value.exact) {
        "Expected profit (exact)"
    } else {
        "Expected profit (≈ is simulated)"
    };
    let row = |(name, value): &(&str, Value)| {
        let per_hand =
            or_dash(value.per_hand, |per_hand| format!("{}{}", if value.exact { "" } else { "≈ " }, signed(per_hand)));
        vec![(*name).to_owned(), value.to_string(), per_hand]
    };
    table(&[title, &format!("a {}", episode_name(rules)), "a hand"], 1, players.iter().map(row))
}

/// The standings and the verdict, and the risk if it was asked for.
pub fn grade(rules: &Rules, grade: &Grade, with_risk: bool) -> String {
    let players: Vec<_> = grade.standings(rules).iter().map(|standing| (standing.name, standing.value)).collect();
    let mut text = standings(rules, &players);
    if let Some(ruin) = grade.ruin {
        text += &format!("\n  Chance of going bust: {ruin}\n");
        text += &grade.goal_reached.map_or(String::new(), |goal| format!("  Chance of the goal:   {goal}\n"));
    }
    if let Some((simulated, risk)) = grade.simulated.zip(grade.risk.as_ref()).filter(|_| with_risk) {
        text += &format!("\n{}", self::risk(episode_name(rules), simulated, risk));
    }
    format!("{text}\n{}{}", bold(&paragraph(&grade.verdict)), notes(&grade.notes))
}

fn risk(episode: &str, simulated: Value, risk: &Risk) -> String {
    let between = |low: f64, high: f64| format!("{} to {}", signed(low), signed(high));
    let quantiles = risk.quantiles;
    let rows = [
        ("mean".into(), simulated.to_string()),
        ("spread (standard deviation)".into(), figure(risk.sd)),
        (format!("chance of a losing {episode}"), risk.losing.to_string()),
        ("median".into(), signed(quantiles.p50)),
        ("middle half".into(), between(quantiles.p25, quantiles.p75)),
        ("5% to 95%".into(), between(quantiles.p5, quantiles.p95)),
        ("1% to 99%".into(), between(quantiles.p1, quantiles.p99)),
        (format!("drawdown in a {episode}: mean"), figure(risk.mean_drawdown)),
        (format!("drawdown in a {episode}: deepest"), figure(risk.deepest_drawdown)),
    ];
    table(
        &[&format!("Risk ({} simulated {episode}s)", grouped(risk.episodes)), ""],
        1,
        rows.map(|(name, figure)| vec![name, figure]),
    )
}
