//! What an agent learned.

use hilo_core::study::{Grade, History, Inspection, PolicyMap, Risk, episode_name, fresh_deck_map, inspect, risk};
use hilo_core::words::{self, counted, grouped, percent, signed};
use hilo_core::{Control, Mode, Player, Result, Rules};
use maud::{Markup, html};
use serde_json::json;

use crate::grid;
use crate::page::{figure, or_dash, page, table, text, value};
use crate::plot::{Plot, Scale};

const MOST_MISTAKES: usize = 12;
/// Keeps the page small: the heat maps of Q together have no more cells than this, or show one action.
const MOST_Q_CELLS: usize = 5_500;

/// The page for an agent. `history` may be empty, as it is for one from a file.
pub fn agent(player: &Player, grade: &Grade, history: &History, command: &str, control: &Control) -> Result<String> {
    let (agent, rules) = (player.agent(), player.rules());
    let inspection = inspect(player, control)?;
    let risk = grade.risk.clone().map_or_else(|| risk(rules, player, control), Ok)?;
    let body = html! {
        p .note { "Game: " (rules.summary()) ". Agent: " (agent.summary()) "." }
        (standings(rules, grade))
        (learning_curve(rules, grade, history))
        (policy(player, &inspection.policy, fresh_deck_map(rules, control)?, history))
        (mistakes(player, &inspection))
        (values(&inspection))
        (spread(rules, &risk))
    };
    let setup = [("Rules", rules.to_resolved_json()), ("Learning", agent.learning().to_json(agent.episodes()))];
    Ok(page("What the agent learned", &grade.verdict, &grade.notes, body, &setup, command))
}

fn standings(rules: &Rules, grade: &Grade) -> Markup {
    html! {
        section {
            h2 { "Expected profit a " (episode_name(rules)) }
            .tiles {
                @for standing in grade.standings(rules) {
                    .tile.mine[standing.key == "agent"] { strong { (value(standing.key, standing.value)) } (standing.name) }
                }
                @if let Some(ruin) = grade.ruin { .tile { strong { (figure("ruin.chance", ruin.chance, ruin)) } "chance of going bust" } }
            }
            p .note { "Figures are exact unless they are marked ≈." }
        }
    }
}

fn learning_curve(rules: &Rules, grade: &Grade, history: &History) -> Markup {
    if history.curve.len() < 2 {
        return html! {};
    }
    let points = || history.curve.iter().map(|point| (point.episodes as f64, point.value.per_episode));
    let levels: Vec<_> = grade.standings(rules).into_iter().filter(|standing| standing.key != "agent").collect();
    let heights = points().map(|(_, value)| value).chain(levels.iter().map(|level| level.value.per_episode));
    let mut plot = Plot::new(Scale::over(points().map(|(episodes, _)| episodes)), Scale::over(heights).padded());
    plot.name("series-0", "this agent, played greedily");
    for level in levels.iter().rev() {
        plot.level(level.key, level.name, level.value.per_episode);
    }
    plot.line("series-0", points());
    let tips = history
        .curve
        .iter()
        .map(|point| (point.episodes as f64, format!("After {}\n{}", counted(point.episodes, "episode"), point.value)));
    plot.tips(&tips.collect::<Vec<_>>());
    let is_exact = history.curve.iter().all(|point| point.value.exact);
    html! {
        section #curve {
            h2 { "How it learned" }
            (plot.draw("episodes of training", &format!("{} profit a {}", if is_exact { "exact" } else { "simulated" }, episode_name(rules))))
        }
    }
}

fn policy(player: &Player, map: &PolicyMap, fresh_deck: Option<PolicyMap>, history: &History) -> Markup {
    let rules = player.rules();
    let frames: Vec<_> = (history.frames.iter())
        .map(|frame| {
            json!([
                format!("after {}: {}", counted(frame.point.episodes, "episode"), frame.point.value),
                grid::frame_code(&frame.map)
            ])
        })
        .collect();
    html! {
        section {
            h2 { "What it does" }
            p {
                "Each row is a shown card. "
                @if map.is_summary { "A cell stands for several situations, and shows the usual call among them. " }
                @if !map.has_best { "The best policy with this view is not known, so no mistakes are marked. " }
                @if map.cells.iter().flatten().any(Option::is_none) { "A blank cell does not come up. " }
                span .screen-only { "Point at a cell, or tap it, for its numbers." }
            }
            @if frames.len() > 1 {
                label .slider {
                    input #time type="range" min="0" max=(frames.len() - 1) value=(frames.len() - 1) autocomplete="off"
                        data-frames=(json!(frames).to_string()) data-actions=(json!(grid::action_looks(rules)).to_string());
                    span { "The policy " output #moment {} }
                }
            }
            .maps {
                (grid::policy(map, rules))
                @if map.has_best { (grid::best_policy(map, rules, "The best policy with the same view")) }
                @if let Some(map) = &fresh_deck { (grid::best_policy(map, rules, "For comparison: the best on an infinite shoe")) }
            }
            (grid::key(map, rules))
        }
    }
}

fn mistakes(player: &Player, inspection: &Inspection) -> Markup {
    let Some(mistakes) = &inspection.mistakes else { return html! {} };
    let total = inspection.total_cost();
    let episode = episode_name(player.view().rules());
    let rows = mistakes.iter().take(MOST_MISTAKES).map(|mistake| {
        let visits = or_dash(mistake.visits.map(|visits| text(grouped(visits))));
        vec![
            text(&mistake.situation),
            text(&mistake.action),
            text(&mistake.best),
            visits,
            text(words::figure(mistake.cost)),
        ]
    });
    html! {
        section #mistakes {
            h2 { "Its costliest mistakes" }
            @if mistakes.is_empty() { p { "It makes none that it could see." } } @else {
                p { "The cost of its " (counted(inspection.mistake_count as u64, "mistake")) " is " (words::figure(total)) " a " (episode) "." }
                (table(&["situation", "plays", "best", "visits", &format!("cost a {episode}")], 3, rows))
            }
        }
    }
}

fn values(inspection: &Inspection) -> Markup {
    let map = &inspection.policy;
    let is_known = |&action: &usize| map.cells.iter().flatten().flatten().any(|cell| cell.q[action].is_some());
    let known: Vec<usize> = (0..map.actions.len()).filter(is_known).collect();
    let shown = &known[..known.len().min((MOST_Q_CELLS / (map.rows.len() * map.columns.len())).clamp(1, 6))];
    html! {
        section #values {
            h2 { "What it believes" }
            p {
                "Q is the agent's estimate of what an action leads to; it takes the action with the highest. "
                @if let Some(error) = inspection.q_error { "These estimates are typically off by " (words::figure(error)) ". " }
                @if shown.len() < known.len() { "Only the first " (shown.len()) " actions are drawn; " code { "hilo show --csv" } " has all." }
            }
            .maps { (grid::q_values(map, shown)) @if let Some(visits) = grid::visits(map) { (visits) } }
        }
    }
}

fn spread(rules: &Rules, risk: &Risk) -> Markup {
    let episode = episode_name(rules);
    let width = if let [(first, _), (second, _), ..] = risk.histogram[..] { second - first } else { rules.stakes()[0] };
    let edges = risk.histogram.iter().flat_map(|&(middle, _)| [middle - width / 2.0, middle + width / 2.0]);
    let mut histogram =
        Plot::new(Scale::over(edges), Scale::over(risk.histogram.iter().map(|&(_, share)| share * 106.0).chain([0.0])));
    for &(middle, share) in &risk.histogram {
        let tip = format!("Around {}\n{} of {episode}s", signed(middle), percent(share));
        histogram.bar(
            if middle < 0.0 { "loss" } else { "gain" },
            (middle - width / 2.0, middle + width / 2.0),
            share * 100.0,
            &tip,
        );
    }

    let start = rules.bankroll().unwrap_or(0.0);
    let longest = risk.paths.iter().map(|path| path.len() - 1).max().unwrap_or(0);
    let mut paths = Plot::new(
        Scale::over([0.0, longest as f64]),
        Scale::over(risk.paths.iter().flatten().map(|profit| start + profit)).padded(),
    );
    for path in &risk.paths {
        paths.line("path", path.iter().enumerate().map(|(step, profit)| (step as f64, start + profit)));
    }
    let (quantiles, step) = (risk.quantiles, if rules.mode() == Mode::Streak { "streaks" } else { "hands" });
    html! {
        section #risk {
            h2 { "How results scatter" }
            p {
                "In " (grouped(risk.episodes)) " simulated " (episode) "s, " (percent(risk.losing.chance)) " lost money, and nine in ten ended between "
                (signed(quantiles.p5)) " and " (signed(quantiles.p95)) ". The deepest fall within one was " (words::figure(risk.deepest_drawdown)) "."
            }
            .maps {
                (histogram.draw(&format!("profit of a {episode}"), &format!("% of {episode}s")))
                (paths.draw(&format!("{step} played"), &format!("{} of {} sample players", if rules.bankroll().is_some() { "balance" } else { "profit" }, risk.paths.len())))
            }
        }
    }
}
