//! A policy as a grid of characters.

use anstyle::{AnsiColor, Style};
use hilo_core::study::{MapCell, PolicyMap};
use hilo_core::words::joined;
use hilo_core::{Call, Rules};

use super::text::paragraph;
use crate::chart::{marks, offered_calls, range_start};

type Mark = (char, Style);

fn colour(call: Call) -> AnsiColor {
    match call {
        Call::High => AnsiColor::Yellow,
        Call::Low => AnsiColor::Blue,
        Call::Same => AnsiColor::Magenta,
        Call::CashOut => AnsiColor::Green,
        _ => AnsiColor::White,
    }
}

fn call_mark(rules: &Rules, action: Option<usize>, is_mistake: bool) -> Mark {
    let Some(action) = action else { return ('?', Style::new().dimmed()) };
    let call = rules.actions()[action].call;
    let [right, wrong] = marks(call);
    if is_mistake { (wrong, AnsiColor::Red.on_default().bold()) } else { (right, colour(call).on_default()) }
}

/// The agent's calls, and its bets where it has a choice of them.
pub fn policy(map: &PolicyMap, rules: &Rules) -> String {
    let mut text = grid(map, |cell| call_mark(rules, cell.action, cell.is_mistake)) + &legend(map, rules);
    if rules.stakes().len() > 1 {
        text += &format!("\nHow much it bets\n{}", stakes(map, rules));
    }
    text
}

/// The best policy's calls.
pub fn best(map: &PolicyMap, rules: &Rules) -> String {
    grid(map, |cell| call_mark(rules, cell.best, false))
}

fn legend(map: &PolicyMap, rules: &Rules) -> String {
    let calls = || offered_calls(rules);
    let cells = || map.cells.iter().flatten();
    let mut parts = vec![joined(calls().map(|call| format!("{} {}", marks(call)[0], call.title())), ", ")];
    if cells().flatten().any(|cell| cell.is_mistake) {
        parts.push(format!("{} the same, but a mistake", joined(calls().map(|call| marks(call)[1]), " ")));
    }
    parts.extend(cells().flatten().any(|cell| cell.action.is_none()).then(|| "? undecided".into()));
    parts.extend((!map.has_best && cells().any(Option::is_none)).then(|| "blank: never met".into()));
    parts.extend(map.has_boundary().then(|| "| the best call changes here".into()));
    parts.extend(map.is_summary.then(|| "each mark is the usual call there".into()));
    parts.extend(map.is_of_fresh_shoe.then(|| "drawn for a fresh shoe".into()));
    paragraph(&parts.join("; "))
}

fn stakes(map: &PolicyMap, rules: &Rules) -> String {
    let are_digits = rules.stakes().iter().all(|stake| stake.fract() == 0.0 && *stake < 10.0);
    let symbol =
        |number: usize| char::from(if are_digits { b'0' + rules.stakes()[number] as u8 } else { b'a' + number as u8 });
    let mark = |cell: &MapCell| {
        let Some(action) = cell.action else { return ('?', Style::new().dimmed()) };
        match rules.stakes().iter().position(|&stake| stake == rules.actions()[action].stake) {
            Some(number) => (symbol(number), if number == 0 { Style::new().dimmed() } else { Style::new().bold() }),
            None => ('.', Style::new().dimmed()),
        }
    };
    let key = rules.stakes().iter().enumerate().map(|(number, stake)| format!("{} bets {stake}", symbol(number)));
    grid(map, mark) + &if are_digits { String::new() } else { paragraph(&joined(key, ", ")) }
}

fn drawn(cell: Option<&MapCell>, width: usize, mark: impl Fn(&MapCell) -> Mark) -> String {
    let (letter, style) = cell.map_or((' ', Style::new()), mark);
    format!("{style}{letter}{style:#}{}", " ".repeat(width - 1))
}

fn grid(map: &PolicyMap, mark: impl Fn(&MapCell) -> Mark) -> String {
    let label_width = map.rows.iter().map(String::len).max().unwrap_or(0).max(4);
    let mut lines = Vec::new();
    if map.axis.is_empty() {
        // One column reads better as a row.
        let (width, per_line) = (label_width, 70 / label_width);
        for (cards, cells) in map.rows.chunks(per_line).zip(map.cells.chunks(per_line)) {
            lines.push(format!("  card  {}", joined(cards.iter().map(|card| format!("{card:width$}")), "")));
            lines.push(format!("  call  {}", joined(cells.iter().map(|row| drawn(row[0].as_ref(), width, &mark)), "")));
        }
    } else {
        let width = (52 / map.columns.len()).clamp(1, 4);
        lines.push(format!("{:label_width$}  {}", "", map.axis));
        lines.push(format!("{:>label_width$}  {}", "card", ticks(&map.columns, width)));
        for (card, row) in map.rows.iter().zip(&map.cells).rev() {
            let mut line = format!("{card:>label_width$}  ");
            for cell in row {
                // The boundary takes the gap before its cell.
                if cell.as_ref().is_some_and(|cell| cell.is_boundary) {
                    line.pop();
                    line.push('|');
                }
                line += &drawn(cell.as_ref(), width, &mark);
            }
            lines.push(line);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// Column labels, each starting over its column, as many as fit.
fn ticks(columns: &[String], width: usize) -> String {
    let starts: Vec<&str> = columns.iter().map(|label| range_start(label)).collect();
    let longest = starts.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let every = if width == 1 { (longest + 1).next_multiple_of(5) } else { (longest + 1).div_ceil(width) };
    starts.iter().step_by(every).map(|label| format!("{label:0$}", every * width)).collect()
}
