//! A policy as a grid of characters.

use anstyle::{AnsiColor, Style};
use hilo_core::internal::Voice;
use hilo_core::internal::words::joined;
use hilo_core::study::{AxisKind, MapCell, PolicyMap};
use hilo_core::{Call, Message, Rules, say};
use textwrap::core::display_width;

use super::text::{padded, paragraph};
use crate::chart::{chosen_wrongly, marks, offered_calls, policy_remarks, range_start};

type Mark = (char, Style);

fn colour(call: Call) -> AnsiColor {
    match call {
        Call::High => AnsiColor::Yellow,
        Call::Low => AnsiColor::Blue,
        Call::Same => AnsiColor::Magenta,
        Call::CashOut => AnsiColor::Green,
        Call::Skip => AnsiColor::White,
    }
}

/// In a cell that mixes calls, a sign is rounder and a mistake's letter is small.
fn mark(call: Call, is_mistake: bool, is_mixed: bool) -> char {
    match (call, is_mistake, is_mixed) {
        (_, _, false) => marks(call)[usize::from(is_mistake)],
        (_, true, true) => marks(call)[1].to_ascii_lowercase(),
        (Call::High, ..) => 'n',
        (Call::Low, ..) => 'u',
        (Call::Same, ..) => '~',
        (Call::CashOut, ..) => '&',
        (Call::Skip, ..) => ',',
    }
}

fn call_mark(rules: &Rules, action: Option<usize>, is_mistake: bool, is_mixed: bool) -> Mark {
    let Some(action) = action else { return ('?', Style::new().dimmed()) };
    let call = rules.actions()[action].call;
    let style = if is_mistake { AnsiColor::Red.on_default().bold() } else { colour(call).on_default() };
    (mark(call, is_mistake, is_mixed), style)
}

/// The agent's calls, and its bets where it has a choice of them.
pub fn policy(map: &PolicyMap, rules: &Rules, voice: Voice) -> String {
    let mut text = grid(map, voice, |cell| call_mark(rules, cell.action, cell.is_mistake, cell.is_mixed))
        + &legend(map, rules, voice);
    if rules.stakes().len() > 1 {
        text += &format!("\n{}\n{}", say!("policy-stakes").text(voice), stakes(map, rules, voice));
    }
    text
}

/// The best policy's calls.
pub fn best(map: &PolicyMap, rules: &Rules, voice: Voice) -> String {
    grid(map, voice, |cell| call_mark(rules, cell.best, false, cell.is_best_mixed))
}

fn legend(map: &PolicyMap, rules: &Rules, voice: Voice) -> String {
    let cells = || map.cells.iter().flatten().flatten();
    let entry = |mark: char, meaning: Message| format!("{mark} {}", meaning.text(voice));
    let mistakes = |is_mixed: bool| {
        let is_made = move |&call: &Call| {
            let wrong = cells().filter(|cell| cell.is_mistake && cell.is_mixed == is_mixed);
            wrong.filter_map(|cell| cell.action).any(|action| rules.actions()[action].call == call)
        };
        offered_calls(rules).filter(is_made).map(move |call| entry(mark(call, true, is_mixed), chosen_wrongly(call)))
    };
    let signs = |is_mixed| offered_calls(rules).map(move |call| entry(mark(call, false, is_mixed), call.label()));
    let letters: Vec<String> = mistakes(false).collect();
    let sentences = [
        Some(say!("key-calls", marks = Message::list(signs(false)))),
        (!letters.is_empty()).then(|| say!("key-mistakes", marks = Message::list(&letters))),
        cells().any(|cell| cell.action.is_none()).then(|| say!("key-undecided-mark")),
        map.has_mixed_cells()
            .then(|| say!("key-mixed-marks", marks = Message::list(signs(true).chain(mistakes(true))))),
        map.has_boundary().then(|| say!("key-boundary-mark")),
    ];
    paragraph(&Message::sentences(sentences.into_iter().flatten().chain(policy_remarks(map, rules))).text(voice))
}

fn stakes(map: &PolicyMap, rules: &Rules, voice: Voice) -> String {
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
    let letter = |(number, stake): (usize, &f64)| say!("key-stake-letter", letter = symbol(number).to_string(), stake);
    let letters = say!("key-calls", marks = Message::list(rules.stakes().iter().enumerate().map(letter)));
    let key = [
        Some(if are_digits { say!("key-stake-digits") } else { letters }),
        offered_calls(rules).any(|call| !call.is_bet()).then(|| say!("key-no-bet")),
    ];
    grid(map, voice, mark) + &paragraph(&Message::sentences(key.into_iter().flatten()).text(voice))
}

fn drawn(cell: Option<&MapCell>, width: usize, mark: impl Fn(&MapCell) -> Mark) -> String {
    let (letter, style) = cell.map_or((' ', Style::new()), mark);
    format!("{style}{letter}{style:#}{}", " ".repeat(width - 1))
}

fn grid(map: &PolicyMap, voice: Voice, mark: impl Fn(&MapCell) -> Mark) -> String {
    let (card, call) = (say!("card").text(voice), say!("policy-call").text(voice));
    let label_width = map.rows.iter().map(String::len).fold(display_width(&card), usize::max);
    let mut lines = Vec::new();
    if map.axis_kind == AxisKind::None {
        // One column reads better as a row.
        let width = map.rows.iter().map(String::len).fold(4, usize::max);
        let (per_line, call) = (70 / width, padded(&call, display_width(&card)));
        for (cards, cells) in map.rows.chunks(per_line).zip(map.cells.chunks(per_line)) {
            lines.push(format!("  {card}  {}", joined(cards.iter().map(|card| format!("{card:width$}")), "")));
            lines.push(format!(
                "  {call}  {}",
                joined(cells.iter().map(|row| drawn(row[0].as_ref(), width, &mark)), "")
            ));
        }
    } else {
        let width = (52 / map.columns.len()).clamp(1, 4);
        lines.push(format!("{:label_width$}  {}", "", map.axis_kind.label().text(voice)));
        lines.push(format!("{}  {}", padded(&card, label_width), ticks(&map.columns, width)));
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
