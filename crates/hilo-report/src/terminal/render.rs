//! Each kind of block as text.

use comfy_table::{CellAlignment, presets};
use textwrap::core::display_width;

use super::text::{MAY_BREAK, WIDTH, bold, heading, labelled, padded, paragraph};
use super::{curve, grid};
use crate::chart::Chart;
use crate::document::{Block, Document};
use crate::table::Table;

pub fn text(document: &Document) -> String {
    let sections = document.sections.iter().map(|section| section.blocks.iter().map(block).collect::<String>());
    sections.filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

fn block(content: &Block) -> String {
    match content {
        Block::Verdict(text) => bold(&paragraph(text)),
        Block::Text(text) => paragraph(text),
        Block::Verbatim(text) => text.clone(),
        Block::Labelled(label, text) => labelled(&label.to_string(), text),
        Block::List(items) => items.iter().map(|item| labelled("  - ", item)).collect(),
        Block::Table(rows) | Block::Standings(rows, _) => table(rows),
        Block::Figures(figures) => {
            let width = figures.iter().map(|(name, _)| display_width(&name.to_string())).max().unwrap_or(0);
            figures.iter().map(|(name, cell)| format!("  {}  {}\n", padded(name, width), cell.plain())).collect()
        }
        Block::Charts(charts) => charts.iter().filter_map(chart).collect::<Vec<_>>().join("\n"),
        Block::OnPage(_) => String::new(),
        Block::InTerminal(inner) => block(inner),
    }
}

/// A chart as text, or `None` for the kinds that characters cannot draw.
fn chart(chart: &Chart) -> Option<String> {
    match chart {
        Chart::Calls { map, rules, .. } => Some(grid::policy(map, rules)),
        Chart::BestCalls { title, map, rules } => Some(format!("{title}\n{}", grid::best(map, rules))),
        Chart::Lines(lines) => curve::curves(lines),
        _ => None,
    }
}

/// The headings of these columns. They take several lines where the table would otherwise be too wide.
fn headings(table: &Table, columns: &[usize]) -> Vec<String> {
    const NARROWEST: usize = 6;
    let widest_cell = |column: usize| table.rows.iter().map(|row| display_width(&row[column].plain())).max();
    let cells: Vec<usize> = columns.iter().map(|&column| widest_cell(column).unwrap_or(0)).collect();
    let within = |most: usize| -> Vec<String> {
        columns.iter().zip(&cells).map(|(&column, &cell)| heading(&table.header[column], most.max(cell))).collect()
    };
    let fits = |headings: &Vec<String>| {
        let width = |(heading, &cell): (&String, &usize)| 2 + heading.lines().map(display_width).fold(cell, usize::max);
        headings.iter().zip(&cells).map(width).sum::<usize>() <= WIDTH
    };
    (NARROWEST..WIDTH).rev().map(within).find(fits).unwrap_or_else(|| within(NARROWEST))
}

fn table(table: &Table) -> String {
    let mut shown = table.columns();
    shown.retain(|&column| column < table.header.len() - table.extra_columns);
    // A table that is too wide goes on below, with the columns that name its rows repeated.
    let names = shown.iter().take_while(|&&column| column < table.text_columns).count();
    let (names, mut rest) = shown.split_at(if names == shown.len() { names.min(1) } else { names });
    let mut parts = Vec::new();
    loop {
        let with = |count: usize| columns(table, &[names, &rest[..count]].concat());
        let fits = |&count: &usize| with(count).lines().all(|line| display_width(line) <= WIDTH);
        let count = (1..=rest.len()).rev().find(fits).unwrap_or(rest.len());
        parts.push(with(count));
        rest = &rest[count..];
        if rest.is_empty() {
            return parts.join("\n");
        }
    }
}

fn columns(table: &Table, shown: &[usize]) -> String {
    let mut drawn = comfy_table::Table::new();
    drawn.load_style(presets::NOTHING).set_header(headings(table, shown));
    drawn.add_rows(table.rows.iter().map(|row| shown.iter().map(|&column| row[column].plain())));
    for (column, &number) in drawn.column_iter_mut().zip(shown) {
        column.set_padding((2, 0));
        column.set_cell_alignment(if number < table.text_columns { CellAlignment::Left } else { CellAlignment::Right });
    }
    drawn.trim_fmt().replace(MAY_BREAK, "") + "\n"
}
