//! Each kind of block as text.

use comfy_table::{CellAlignment, presets};
use hilo_core::internal::Voice;
use textwrap::core::display_width;

use super::text::{MAY_BREAK, WIDTH, bold, heading, labelled, padded, paragraph};
use super::{curve, grid, trace};
use crate::chart::Chart;
use crate::document::{Block, Document};
use crate::table::Table;

pub fn text(document: &Document, voice: Voice) -> String {
    let sections = document.sections.iter().map(|it| it.blocks.iter().map(|it| block(it, voice)).collect::<String>());
    sections.filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

fn block(content: &Block, voice: Voice) -> String {
    match content {
        Block::Verdict(text) => bold(&paragraph(&text.text(voice))),
        Block::Text(text) => paragraph(&text.text(voice)),
        Block::Trace(rules, updates) => trace::updates(rules, updates, voice),
        Block::Labelled(label, text) => labelled(&label.text(voice), &text.text(voice)),
        Block::List(items) => items.iter().map(|item| labelled("  - ", &item.text(voice))).collect(),
        Block::Table(rows) | Block::Standings(rows, _) => table(rows, voice),
        Block::Figures(figures) => {
            let width = figures.iter().map(|(name, _)| display_width(&name.text(voice))).max().unwrap_or(0);
            let lines = figures.iter().map(|(name, cell)| (padded(&name.text(voice), width), cell.plain(voice)));
            lines.map(|(name, figure)| format!("  {name}  {figure}\n")).collect()
        }
        Block::Charts(charts) => charts.iter().filter_map(|it| chart(it, voice)).collect::<Vec<_>>().join("\n"),
        Block::OnPage(_) => String::new(),
        Block::InTerminal(inner) => block(inner, voice),
    }
}

/// A chart as text, or `None` for the kinds that characters cannot draw.
fn chart(chart: &Chart, voice: Voice) -> Option<String> {
    match chart {
        Chart::Calls { map, rules, .. } => Some(grid::policy(map, rules, voice)),
        Chart::BestCalls { title, map, rules } => Some(title.text(voice) + "\n" + &grid::best(map, rules, voice)),
        Chart::Lines(lines) => curve::curves(lines, voice),
        _ => None,
    }
}

/// The headings of these columns. They take several lines where the table would otherwise be too wide.
fn headings(table: &Table, columns: &[usize], voice: Voice) -> Vec<String> {
    const NARROWEST: usize = 6;
    let widest_cell = |column: usize| table.rows.iter().map(|row| display_width(&row[column].plain(voice))).max();
    let cells: Vec<usize> = columns.iter().map(|&column| widest_cell(column).unwrap_or(0)).collect();
    let headers: Vec<String> = columns.iter().map(|&column| table.header[column].text(voice)).collect();
    let within = |most: usize| -> Vec<String> {
        headers.iter().zip(&cells).map(|(header, &cell)| heading(header, most.max(cell))).collect()
    };
    let fits = |headings: &Vec<String>| {
        let width = |(heading, &cell): (&String, &usize)| 2 + heading.lines().map(display_width).fold(cell, usize::max);
        headings.iter().zip(&cells).map(width).sum::<usize>() <= WIDTH
    };
    (NARROWEST..WIDTH).rev().map(within).find(fits).unwrap_or_else(|| within(NARROWEST))
}

fn table(table: &Table, voice: Voice) -> String {
    let mut shown = table.columns();
    shown.retain(|&column| column < table.header.len() - table.extra_columns);
    // A table that is too wide goes on below, with the columns that name its rows repeated.
    let names = shown.iter().take_while(|&&column| column < table.text_columns).count();
    let (names, mut rest) = shown.split_at(if names == shown.len() { names.min(1) } else { names });
    let mut parts = Vec::new();
    loop {
        let with = |count: usize| columns(table, &[names, &rest[..count]].concat(), voice);
        let fits = |&count: &usize| with(count).lines().all(|line| display_width(line) <= WIDTH);
        let count = (1..=rest.len()).rev().find(fits).unwrap_or(rest.len());
        parts.push(with(count));
        rest = &rest[count..];
        if rest.is_empty() {
            return parts.join("\n");
        }
    }
}

fn columns(table: &Table, shown: &[usize], voice: Voice) -> String {
    let mut drawn = comfy_table::Table::new();
    drawn.load_style(presets::NOTHING).set_header(headings(table, shown, voice));
    drawn.add_rows(table.rows.iter().map(|row| shown.iter().map(|&column| row[column].plain(voice))));
    for (column, &number) in drawn.column_iter_mut().zip(shown) {
        column.set_padding((2, 0));
        column.set_cell_alignment(if number < table.text_columns { CellAlignment::Left } else { CellAlignment::Right });
    }
    drawn.trim_fmt().replace(MAY_BREAK, "") + "\n"
}
