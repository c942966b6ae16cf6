//! Policy charts and heat maps: a grid of cells that tell their numbers on hover.

use hilo_core::study::{MapCell, PolicyMap};
use hilo_core::words::{figure, grouped, joined, signed};
use hilo_core::{Call, Rules};
use maud::{Markup, html};

use super::plot::Scale;
use crate::chart::{marks, offered_calls, range_start};

/// How one cell looks.
#[derive(Default)]
struct Look {
    class: String,
    /// How strongly a heat map's colour shows, in percent.
    heat: Option<f64>,
    tip: String,
}

/// Rows run from the highest card down. A map with one column is laid on its side.
fn places(map: &PolicyMap) -> Vec<Vec<(usize, usize)>> {
    let rows = 0..map.rows.len();
    if map.axis.is_empty() {
        return vec![rows.map(|row| (row, 0)).collect()];
    }
    rows.rev().map(|row| (0..map.columns.len()).map(|column| (row, column)).collect()).collect()
}

fn grid(map: &PolicyMap, id: Option<&str>, title: &str, look: impl Fn(&MapCell) -> Look, caption: Markup) -> Markup {
    let is_sideways = map.axis.is_empty();
    let labels = if is_sideways { &map.rows } else { &map.columns };
    let every = if labels.len() <= 13 { 1 } else { labels.len().div_ceil(7) };
    let place = |(row, column): (usize, usize)| match is_sideways {
        true => format!("Card {}", map.rows[row]),
        false => format!("Card {}; {}: {}", map.rows[row], map.axis, map.columns[column]),
    };
    html! {
        figure .map id=[id] {
            figcaption { (title) }
            .grid.dense[labels.len() > 30] role="img" aria-label=(title) style={ "--columns:" (labels.len()) } {
                @for line in places(map) {
                    b { @if !is_sideways { (map.rows[line[0].0]) } }
                    @for (row, column) in line {
                        @if let Some(look) = map.cells[row][column].as_ref().map(&look) {
                            i class=(look.class) style=[look.heat.map(|heat| format!("--heat:{heat:.0}%"))]
                                data-place=(place((row, column))) data-tip=(look.tip) {}
                        } @else { i data-place=(place((row, column))) {} }
                    }
                }
                b {}
                @for (column, label) in labels.iter().enumerate() {
                    u { @if column % every == 0 { (range_start(label)) } }
                }
            }
            .axis-title.x { (if is_sideways { "card" } else { map.axis }) }
            (caption)
        }
    }
}

/// The rules of style that write each call's mark into its cell.
pub fn marks_style() -> String {
    let rules = |&call: &Call| {
        let [right, wrong] = marks(call);
        format!(".{call}::after {{ content: \"{right}\"; }} .{call}.mistake::after {{ content: \"{wrong}\"; }}\n")
    };
    Call::ALL.iter().map(rules).collect()
}

/// A class for the call, and one for the stake where there is a choice.
fn action_class(rules: &Rules, action: Option<usize>, is_mistake: bool) -> String {
    let Some(action) = action.map(|action| rules.actions()[action]) else { return "undecided".into() };
    let is_small = action.call.is_bet() && action.stake < rules.stakes()[rules.stakes().len() - 1];
    format!("{}{}{}", action.call, if is_small { " small" } else { "" }, if is_mistake { " mistake" } else { "" })
}

fn title(map: &PolicyMap, action: Option<usize>) -> &str {
    action.map_or("undecided", |action| &map.actions[action])
}

fn agent_look(map: &PolicyMap, rules: &Rules, cell: &MapCell) -> Look {
    let mut tip = format!("Agent: {}", title(map, cell.action));
    if map.has_best {
        tip += &format!("\nBest: {}", title(map, cell.best));
    }
    if cell.cost > 0.0 {
        tip += &format!("\nMistakes here cost {}", figure(cell.cost));
    }
    let class = action_class(rules, cell.action, cell.is_mistake) + if cell.is_boundary { " boundary" } else { "" };
    Look { class, heat: None, tip }
}

/// The agent's policy, with a line drawn over it wherever the best call changes.
pub fn policy(map: &PolicyMap, rules: &Rules) -> Markup {
    grid(map, Some("policy"), "The agent", |cell| agent_look(map, rules, cell), html! {})
}

pub fn best_policy(map: &PolicyMap, rules: &Rules, caption: &str) -> Markup {
    let look = |cell: &MapCell| Look {
        class: action_class(rules, cell.best, false),
        heat: None,
        tip: format!("Best: {}", title(map, cell.best)),
    };
    grid(map, Some("best-policy"), caption, look, html! {})
}

/// Two characters a cell, in the order of the grid: the action's number in base 36 (`?` for undecided,
/// `-` for none), and `!` for a mistake.
pub fn frame_code(map: &PolicyMap) -> String {
    let code = |(row, column): (usize, usize)| match &map.cells[row][column] {
        Some(cell) => [
            cell.action.and_then(|action| char::from_digit(action as u32, 36)).unwrap_or('?'),
            if cell.is_mistake { '!' } else { '.' },
        ],
        None => ['-', '.'],
    };
    places(map).into_iter().flatten().flat_map(code).collect()
}

/// The class and the title of each action, for the script that draws frames.
pub fn action_looks(rules: &Rules) -> Vec<[String; 2]> {
    (0..rules.actions().len())
        .map(|action| [action_class(rules, Some(action), false), rules.action_title(action)])
        .collect()
}

pub fn key(map: &PolicyMap, rules: &Rules) -> Markup {
    html! {
        .key.swatches {
            @for call in offered_calls(rules) { span { i class=(call) {} (call.title()) } }
            @if rules.stakes().len() > 1 { span { i .high.small {} "pale: less than the top stake" } }
            @if map.has_best { span { @for call in offered_calls(rules) { i class={ (call) " mistake" } {} } "the same, but a mistake" } }
            @if map.has_boundary() { span { i .high.boundary {} "the best call changes here" } }
            span { i .undecided {} "undecided" }
        }
    }
}

fn heat_map(
    map: &PolicyMap,
    title: &str,
    ends: [String; 2],
    look: impl Fn(&MapCell) -> Option<(f64, String)>,
) -> Markup {
    let look = |cell: &MapCell| {
        look(cell).map_or_else(Look::default, |(heat, tip)| Look {
            class: "heat".into(),
            heat: Some(heat.clamp(0.0, 100.0)),
            tip,
        })
    };
    grid(map, None, title, look, html! { .ramp { (ends[0]) i {} (ends[1]) } })
}

/// A heat map for each of the actions. They share one scale, which leaves out the most extreme cells.
pub fn q_values(map: &PolicyMap, actions: &[usize]) -> Markup {
    let mut values: Vec<f64> = map
        .cells
        .iter()
        .flatten()
        .flatten()
        .flat_map(|cell| actions.iter().filter_map(|&action| cell.q[action]))
        .collect();
    values.sort_by(f64::total_cmp);
    let trimmed = &values[values.len() / 50..values.len() - values.len() / 50];
    let scale = Scale::over(trimmed.iter().copied());
    let ends = [trimmed.first(), trimmed.last()].map(|end| end.map_or(String::new(), |&end| signed(end)));
    let tip = |cell: &MapCell| {
        joined(
            actions
                .iter()
                .filter_map(|&action| Some(format!("Q {}: {}", map.actions[action], signed(cell.q[action]?)))),
            "\n",
        )
    };
    html! {
        @for &action in actions {
            (heat_map(map, &format!("Q of {}", map.actions[action]), ends.clone(), |cell| Some((scale.percent(cell.q[action]?), tip(cell)))))
        }
    }
}

/// The heat map of visits, or `None` for a network, which counts none.
pub fn visits(map: &PolicyMap) -> Option<Markup> {
    let counts = || map.cells.iter().flatten().flatten().filter_map(|cell| cell.fewest_visits);
    let (fewest, most) = counts().min().zip(counts().max().filter(|&most| most > 0))?;
    let scale = Scale::over([fewest, most].map(|visits| (visits as f64).ln_1p()));
    let look = |cell: &MapCell| {
        let (visits, fewest) = cell.visits.zip(cell.fewest_visits)?;
        let tip = format!("Visits: {}\nOf the least tried action: {}", grouped(visits), grouped(fewest));
        Some((scale.percent((fewest as f64).ln_1p()), tip))
    };
    Some(heat_map(map, "Visits of the least tried action (logarithmic)", [fewest, most].map(grouped), look))
}
