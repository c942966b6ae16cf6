//! OpenDocument workbooks. calamine gives neither their merged cells nor what a cell shows, so the XML is read here.

use calamine::Dimensions;
use roxmltree::{Document, Node};

use super::formats::as_seen;
use super::grid::{Grid, Worksheet, too_many_cells, unreadable};
use super::xml::{all, attribute};
use crate::error::Result;
use crate::files::paytable::lines::{DATE_OR_TIME, MAX_CELLS, NEVER_COMPUTED};

fn count(node: Node, name: &str) -> u32 {
    attribute(node, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

fn is_hidden_line(node: Node) -> bool {
    attribute(node, "visibility").is_some_and(|visibility| visibility != "visible")
}

pub fn worksheets(content: &str) -> Result<Vec<Worksheet>> {
    let document = Document::parse(content).map_err(unreadable)?;
    let hiding = all(document.root(), "table-properties")
        .filter(|&properties| attribute(properties, "display") == Some("false"));
    let hiding: Vec<_> = hiding.filter_map(|properties| attribute(properties.parent()?, "name")).collect();
    let mut room = MAX_CELLS;
    let read = |table: Node| {
        worksheet(table, attribute(table, "style-name").is_some_and(|style| hiding.contains(&style)), &mut room)
    };
    all(document.root(), "table").map(read).collect()
}

/// A few bytes can repeat a cell a billion times, so all sheets share one `room` for cells.
fn worksheet(table: Node, is_hidden: bool, room: &mut usize) -> Result<Worksheet> {
    let (mut grid, mut merged, mut top) = (Grid::default(), Vec::new(), 0_u32);
    all(table, "table-column").fold(0_u32, |first, column| {
        let next = first.saturating_add(count(column, "number-columns-repeated"));
        if is_hidden_line(column) {
            grid.hidden_columns.hide(first, next - 1);
        }
        next
    });
    for row in all(table, "table-row") {
        let (rows, mut left) = (top..top.saturating_add(count(row, "number-rows-repeated")), 0_u32);
        for cell in row.children().filter(|cell| cell.tag_name().name().ends_with("table-cell")) {
            let (columns, text) = (left..left.saturating_add(count(cell, "number-columns-repeated")), shown(cell));
            let span = (count(cell, "number-rows-spanned") - 1, count(cell, "number-columns-spanned") - 1);
            left = columns.end;
            if text.is_empty() {
                continue;
            }
            for start in rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))) {
                *room = room.checked_sub(1 + text.len() / 32).ok_or_else(too_many_cells)?;
                grid.put(start, &text)?;
                let end = (start.0.saturating_add(span.0), start.1.saturating_add(span.1));
                merged.extend((end != start).then_some(Dimensions { start, end }));
            }
        }
        if is_hidden_line(row) {
            grid.hidden_rows.hide(top, rows.end - 1);
        }
        top = rows.end;
    }
    grid.finish(attribute(table, "name").unwrap_or(""), is_hidden, &merged)
}

/// The cell's text, with all the digits of its value in place of those that are shown.
fn shown(cell: Node) -> String {
    let paragraphs = cell.children().filter(|child| child.tag_name().name() == "p");
    let pieces = paragraphs.flat_map(|paragraph| paragraph.descendants());
    let text: String = pieces
        .filter_map(|piece| {
            if piece.is_text() { piece.text() } else { ["s", "p"].contains(&piece.tag_name().name()).then_some(" ") }
        })
        .collect();
    let text = text.trim();
    let Some(number) = attribute(cell, "value").and_then(|value| value.parse::<f64>().ok()) else {
        return match attribute(cell, "value-type") {
            Some("date" | "time") => DATE_OR_TIME.into(),
            None if text.is_empty() && attribute(cell, "formula").is_some() && !cell.has_children() => {
                NEVER_COMPUTED.into()
            }
            _ => attribute(cell, "string-value").filter(|_| text.is_empty()).unwrap_or(text).into(),
        };
    };
    // Some programs save no text beside the number.
    match attribute(cell, "value-type") == Some("percentage") && text.contains('%') || !cell.has_children() {
        true => number.to_string(),
        false => as_seen(number, text, &['.', ',']),
    }
}
