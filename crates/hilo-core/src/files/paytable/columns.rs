//! A table whose columns the user has named, so that it needs no header.

use super::headers;
use super::lines::{Arrangement, Line};
use super::numbers::{card_name, is_prose};
use crate::error::{Result, require};
use crate::game::Call;
use crate::messages::say;
use crate::settings::Column;
use crate::words::quoted;

/// The columns, with the cards first if they are not named.
pub(super) fn completed(columns: &[Column]) -> Result<Vec<Column>> {
    let count = |wanted: Column| columns.iter().filter(|&&column| column == wanted).count();
    require!(
        count(Column::High) == 1 && count(Column::Low) == 1 && count(Column::Same) <= 1 && count(Column::Card) <= 1,
        "wrong-columns"
    );
    Ok((count(Column::Card) == 0).then_some(Column::Card).into_iter().chain(columns.iter().copied()).collect())
}

fn call_of(column: Column) -> Option<Call> {
    headers::call(column.name())
}

/// `None` if the lines do not have these columns, so that another way of cutting them can be tried.
pub(super) fn arrange(lines: &[Line], columns: &[Column]) -> Option<Result<Arrangement>> {
    // Empty columns to the left of a table may be counted or not.
    let figures = lines.iter().filter(|line| line.has_odds());
    let margin = figures.filter_map(|line| line.cells.iter().position(|cell| !cell.is_empty())).min()?;
    down(lines, columns, margin).or_else(|| down(lines, columns, 0)).or_else(|| across(lines, columns))
}

fn down(lines: &[Line], columns: &[Column], margin: usize) -> Option<Result<Arrangement>> {
    let cards = margin + columns.iter().position(|&column| column == Column::Card)?;
    let calls: Vec<usize> =
        (0..columns.len()).filter(|&place| call_of(columns[place]).is_some()).map(|place| margin + place).collect();
    let is_entry = |line: &&Line| card_name(line.text(cards)).is_some() && line.cells.len() > 1;
    let first = lines.iter().position(|line| {
        is_entry(&line)
            || calls.iter().all(|&column| !is_prose(line.text(column)))
                && line.has_odds()
                && line.cells.len() > cards + 1
                && !line.text(calls[0]).is_empty()
    })?;
    let width =
        lines.iter().filter(is_entry).filter_map(|line| line.cells.iter().rposition(|cell| !cell.is_empty())).max()?
            + 1;
    if lines.iter().filter(is_entry).count() < 2 || width <= calls[calls.len() - 1] {
        return None;
    }
    // Under a dash, whatever stands there is ignored without a note.
    let names =
        columns.iter().map(|&column| if column == Column::Other { "-".into() } else { column.name().to_owned() });
    let header = Line::new(lines[first].line, vec![String::new(); margin].into_iter().chain(names).collect());
    // An empty header belongs to the one to its left, as under a merged cell.
    let written = |&column: &usize| {
        let above = lines[..first]
            .iter()
            .rev()
            .filter(|line| line.cells.iter().filter(|cell| is_prose(cell)).count() > 1)
            .take(2);
        let words =
            above.filter_map(|line| (0..=column).rev().map(|column| line.text(column)).find(|text| !text.is_empty()));
        words.collect::<Vec<_>>().join(" ")
    };
    let body: Vec<Line> = lines[first..].iter().filter(|line| is_entry(line) || line.has_odds()).cloned().collect();
    Some(
        Arrangement::down(&header, &body)
            .map(|found| noted(Arrangement { headers: calls.iter().map(written).collect(), ..found })),
    )
}

/// Reads a table whose cards run across. `columns` then names its rows, from the top.
fn across(lines: &[Line], columns: &[Column]) -> Option<Result<Arrangement>> {
    let table: Vec<&Line> = lines.iter().filter(|line| line.has_odds() && line.cells.len() > 2).collect();
    let cards = *table
        .get(columns.iter().position(|&column| column == Column::Card)?)
        .filter(|_| table.len() == columns.len())?;
    let calls: Vec<(&Line, Call)> =
        table.iter().zip(columns).filter_map(|(&line, &column)| Some((line, call_of(column)?))).collect();
    Some(Arrangement::across(cards, &calls, &[]).map(noted))
}

fn noted(mut found: Arrangement) -> Arrangement {
    for (call, header) in found.calls.iter().zip(&found.headers) {
        if headers::call(header).is_some_and(|named| named != *call) {
            found.notes.push(say!("column-overridden", header = quoted(header), call = call.label()));
        }
    }
    found
}
