//! The frame of a page, and each kind of block in it.

use hilo_core::internal::Voice;
use hilo_core::{Message, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value as Json;

use super::charts::{cell, charts};
use super::grid::marks_style;
use crate::document::{Block, Document};
use crate::table::Table;

/// A page that opens with its game and its conclusion, and ends with the command that reproduces it.
pub fn page(Document { title, sections, setup }: &Document, command: &str, voice: Voice) -> String {
    let title = title.as_ref().map(|title| title.text(voice)).unwrap_or_default();
    let page = html! {
        (DOCTYPE)
        html lang=(voice.language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
                link rel="icon" href="data:,";
                title { (title) " · hilo-lab" }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(marks_style())) }
            }
            body {
                main {
                    h1 { (title) }
                    @for section in sections.iter().filter(|section| !section.blocks.is_empty()) {
                        section id=[section.id] {
                            @if let Some(heading) = &section.heading { h2 { (heading.text(voice)) } }
                            @for content in &section.blocks { (block(content, voice)) }
                        }
                    }
                    section #reproduce {
                        h2 { (say!("page-reproduce").text(voice)) }
                        @for (name, settings) in setup { h3 { (name.text(voice)) } (settings_list(settings)) }
                        h3 { (say!("page-command").text(voice)) }
                        pre { code { (command) } }
                        p .note { (say!("page-made-with", version = env!("CARGO_PKG_VERSION")).text(voice)) }
                    }
                }
                div #tip role="status" hidden {}
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string()
}

fn settings_list(settings: &Json) -> Markup {
    let shown = |value: &Json| value.as_str().map_or_else(|| value.to_string().replace(',', ", "), str::to_owned);
    html! {
        p .settings {
            @for (name, value) in settings.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
                span { (name) " " b { (shown(value)) } } " "
            }
        }
    }
}

fn block(content: &Block, voice: Voice) -> Markup {
    let (said, cell) = (|message: &Message| message.text(voice), |content| cell(content, voice));
    html! {
        @match content {
            Block::Verdict(verdict) => p #conclusion { (said(verdict)) },
            Block::InTerminal(_) | Block::Trace(..) => {}
            Block::Text(text) => p { (said(text)) },
            Block::Labelled(label, text) => p .note { (said(label)) (said(text)) },
            Block::List(items) => ul { @for item in items { li { (said(item)) } } },
            Block::Table(rows) => (table(rows, voice)),
            Block::Standings(table, marked) => .tiles {
                @for (number, row) in table.rows.iter().enumerate() {
                    .tile.mine[*marked == Some(number)] { strong { (cell(&row[1])) } (cell(&row[0])) }
                }
            },
            Block::Figures(figures) => .tiles { @for (name, figure) in figures { .tile { strong { (cell(figure)) } (said(name)) } } },
            Block::Charts(drawn) => (charts(drawn, voice)),
            Block::OnPage(inner) => (block(inner, voice)),
        }
    }
}

/// Draws a table, which scrolls sideways on a narrow screen.
fn table(table: &Table, voice: Voice) -> Markup {
    let columns = table.columns();
    html! {
        .scroll {
            table {
                thead { tr { @for &column in &columns { th .number[column >= table.text_columns] { (table.header[column].text(voice)) } } } }
                tbody {
                    @for row in &table.rows {
                        tr { @for &column in &columns { td .number[column >= table.text_columns] { (cell(&row[column], voice)) } } }
                    }
                }
            }
        }
    }
}
