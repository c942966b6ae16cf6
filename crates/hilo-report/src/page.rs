//! The frame that every report shares.

use hilo_core::study::Value;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value as Json;

/// A page that opens with its conclusion and ends with what reproduces it.
pub fn page(
    title: &str,
    conclusion: &str,
    notes: &[String],
    body: Markup,
    setup: &[(&str, Json)],
    command: &str,
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
                link rel="icon" href="data:,";
                title { (title) " · hilo-lab" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                main {
                    h1 { (title) }
                    p #conclusion { (conclusion) }
                    @for note in notes { p .note { (note) } }
                    (body)
                    section #reproduce {
                        h2 { "How to reproduce this" }
                        @for (name, settings) in setup { h3 { (name) } (settings_list(settings)) }
                        h3 { "Command" }
                        pre { code { (command) } }
                        p .note { "Made with hilo-lab " (env!("CARGO_PKG_VERSION")) "." }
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

/// A figure for people, which carries its key in `--json` and its whole value for programs.
pub fn figure(key: &str, number: f64, shown: impl std::fmt::Display) -> Markup {
    html! { data data-key=(key) value=(number) { (shown.to_string()) } }
}

pub fn value(key: &str, value: Value) -> Markup {
    figure(&format!("{key}.per_episode"), value.per_episode, value)
}

/// A table that scrolls sideways on a narrow screen. Its first `text_columns` are set left.
pub fn table(header: &[&str], text_columns: usize, rows: impl IntoIterator<Item = Vec<Markup>>) -> Markup {
    html! {
        .scroll {
            table {
                thead { tr { @for (column, name) in header.iter().enumerate() { th .number[column >= text_columns] { (name) } } } }
                tbody {
                    @for row in rows {
                        tr { @for (column, cell) in row.iter().enumerate() { td .number[column >= text_columns] { (cell) } } }
                    }
                }
            }
        }
    }
}

pub fn text(text: impl std::fmt::Display) -> Markup {
    html! { (text.to_string()) }
}

pub fn or_dash(cell: Option<Markup>) -> Markup {
    cell.unwrap_or_else(|| text("–"))
}
