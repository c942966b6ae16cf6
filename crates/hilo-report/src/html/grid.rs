//! Policy charts and heat maps: a grid of cells that tell their numbers on hover.

use hilo_core::internal::Voice;
use hilo_core::internal::words::{figure, grouped, signed};
use hilo_core::study::{AxisKind, MapCell, PolicyMap};
use hilo_core::{Call, Message, Rules, say};
use maud::{Markup, html};

use super::plot::Scale;
use crate::chart::{chosen_wrongly, marks, offered_calls, range_start};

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
    if map.axis_kind == AxisKind::None {
        return vec![rows.map(|row| (row, 0)).collect()];
    }
    rows.rev().map(|row| (0..map.columns.len()).map(|column| (row, column)).collect()).collect()
}

fn grid(
    map: &PolicyMap,
    voice: Voice,
    id: Option<&str>,
    title: &Message,
    look: impl Fn(&MapCell) -> Look,
    caption: Markup,
) -> Markup {
    let (is_sideways, title) = (map.axis_kind == AxisKind::None, title.text(voice));
    let (labels, across) = if is_sideways { (&map.rows, say!("card")) } else { (&map.columns, map.axis_kind.label()) };
    let every = if labels.len() <= 13 { 1 } else { labels.len().div_ceil(7) };
    let place = |(row, column): (usize, usize)| match is_sideways {
        true => say!("tip-card", card = map.rows[row]),
        false => Message::list([
            say!("tip-card", card = map.rows[row]),
            say!("within", place = map.axis_kind.label(), cause = map.columns[column]),
        ]),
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
                                data-place=(place((row, column)).text(voice)) data-tip=(look.tip) {}
                        } @else { i data-place=(place((row, column)).text(voice)) {} }
                    }
                }
                b {}
                @for (column, label) in labels.iter().enumerate() {
                    u { @if column % every == 0 { (range_start(label)) } }
                }
            }
            .axis-title.x { (across.text(voice)) }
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
fn action_class(rules: &Rules, action: Option<usize>, is_mistake: bool, is_mixed: bool) -> String {
    let Some(action) = action.map(|action| rules.actions()[action]) else { return "undecided".into() };
    let is_small = action.call.is_bet() && action.stake < rules.stakes()[rules.stakes().len() - 1];
    let kinds = [(is_small, " small"), (is_mistake, " mistake"), (is_mixed, " mixed")];
    kinds.iter().filter(|(is_so, _)| *is_so).fold(action.call.to_string(), |class, (_, kind)| class + kind)
}

fn title(rules: &Rules, action: Option<usize>) -> Message {
    action.map_or_else(|| say!("key-undecided"), |action| rules.action_label(action))
}

fn agent_look(map: &PolicyMap, rules: &Rules, cell: &MapCell, voice: Voice) -> Look {
    let lines = [
        Some(say!("tip-agent", action = title(rules, cell.action))),
        cell.is_mixed.then(|| say!("key-mixed")),
        map.has_best.then(|| say!("tip-best", action = title(rules, cell.best))),
        (cell.cost > 0.0).then(|| say!("tip-cost", cost = figure(cell.cost))),
    ];
    let tip = Message::lines(lines.into_iter().flatten()).text(voice);
    let class = action_class(rules, cell.action, cell.is_mistake, cell.is_mixed)
        + if cell.is_boundary { " boundary" } else { "" };
    Look { class, heat: None, tip }
}

/// The agent's policy, with a line drawn over it wherever the best call changes.
pub fn policy(map: &PolicyMap, rules: &Rules, voice: Voice) -> Markup {
    grid(map, voice, Some("policy"), &say!("policy-of-agent"), |cell| agent_look(map, rules, cell, voice), html! {})
}

pub fn best_policy(map: &PolicyMap, rules: &Rules, caption: &Message, voice: Voice) -> Markup {
    let look = |cell: &MapCell| Look {
        class: action_class(rules, cell.best, false, cell.is_best_mixed),
        heat: None,
        tip: say!("tip-best", action = title(rules, cell.best)).text(voice),
    };
    grid(map, voice, Some("best-policy"), caption, look, html! {})
}

/// Two characters a cell, in the order of the grid: the action's number in base 36 (`?` for undecided,
/// `-` for none), and a digit that adds 1 for a mistake and 2 for mixed calls.
pub fn frame_code(map: &PolicyMap) -> String {
    let code = |(row, column): (usize, usize)| match &map.cells[row][column] {
        Some(cell) => [
            cell.action.and_then(|action| char::from_digit(action as u32, 36)).unwrap_or('?'),
            char::from(b'0' + u8::from(cell.is_mistake) + 2 * u8::from(cell.is_mixed)),
        ],
        None => ['-', '0'],
    };
    places(map).into_iter().flatten().flat_map(code).collect()
}

/// The class and the tooltip of each action and then of an undecided cell, for the script that draws frames.
pub fn action_looks(rules: &Rules, voice: Voice) -> Vec<[String; 2]> {
    let look = |action| {
        [action_class(rules, action, false, false), say!("tip-agent", action = title(rules, action)).text(voice)]
    };
    (0..rules.actions().len()).map(Some).chain([None]).map(look).collect()
}

pub fn key(map: &PolicyMap, rules: &Rules, voice: Voice) -> Markup {
    html! {
        .key.swatches {
            @for call in offered_calls(rules) { span { i class=(call) {} (call.label().text(voice)) } }
            @if rules.stakes().len() > 1 { span { i .high.small {} (say!("key-small-stake").text(voice)) } }
            @if map.has_best { @for call in offered_calls(rules) { span { i class={ (call) " mistake" } {} (chosen_wrongly(call).text(voice)) } } }
            @if map.has_boundary() { span { i .high.boundary {} (say!("key-boundary").text(voice)) } }
            @if map.has_mixed_cells() { span { i .high.mixed {} (say!("key-mixed").text(voice)) } }
            span { i .undecided {} (say!("key-undecided").text(voice)) }
        }
    }
}

fn heat_map(
    map: &PolicyMap,
    voice: Voice,
    title: &Message,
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
    grid(map, voice, None, title, look, html! { .ramp { (ends[0]) i {} (ends[1]) } })
}

/// A heat map for each of the actions. They share one scale, which leaves out the most extreme cells.
pub fn q_values(map: &PolicyMap, rules: &Rules, actions: &[usize], voice: Voice) -> Markup {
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
    let name = |action: usize| say!("q-of", action = rules.action_label(action), preferences = map.are_preferences);
    let tip = |cell: &MapCell| {
        let line = |&action: &usize| Some(say!("within", place = name(action), cause = signed(cell.q[action]?)));
        Message::lines(actions.iter().filter_map(line)).text(voice)
    };
    html! {
        @for &action in actions {
            (heat_map(map, voice, &name(action), ends.clone(), |cell| Some((scale.percent(cell.q[action]?), tip(cell)))))
        }
    }
}

/// The heat map of visits, or `None` for a network, which counts none.
pub fn visits(map: &PolicyMap, voice: Voice) -> Option<Markup> {
    let counts = || map.cells.iter().flatten().flatten().filter_map(|cell| cell.fewest_visits);
    let (fewest, most) = counts().min().zip(counts().max().filter(|&most| most > 0))?;
    let scale = Scale::over([fewest, most].map(|visits| (visits as f64).ln_1p()));
    let look = |cell: &MapCell| {
        let (visits, fewest) = cell.visits.zip(cell.fewest_visits)?;
        let tip = Message::lines([say!("tip-visits", visits), say!("tip-fewest-visits", visits = fewest)]).text(voice);
        Some((scale.percent((fewest as f64).ln_1p()), tip))
    };
    Some(heat_map(map, voice, &say!("visits-title"), [fewest, most].map(grouped), look))
}
