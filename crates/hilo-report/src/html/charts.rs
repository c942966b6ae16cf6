//! Each kind of chart on a page.

use hilo_core::internal::Voice;
use hilo_core::study::PolicyMap;
use hilo_core::{Message, Rules, say};
use maud::{Markup, html};
use serde_json::json;

use super::grid;
use super::plot::{Plot, Scale};
use crate::chart::{Bar, Bin, Chart, DotRow, LineChart};
use crate::table::Cell;

/// The number of colours that the style sheet has for series.
const COLOURS: usize = 6;

pub fn cell(cell: &Cell, voice: Voice) -> Markup {
    html! {
        @if cell.0.is_empty() { "–" }
        @for span in &cell.0 {
            @match &span.source {
                Some((key, number)) => data data-key=(key) value=(number) { (span.text.text(voice)) },
                None => (span.text.text(voice)),
            }
        }
    }
}

pub fn charts(charts: &[Chart], voice: Voice) -> Markup {
    html! {
        @match charts {
            [alone @ (Chart::Lines(_) | Chart::Dots(_))] => (chart(alone, voice)),
            [Chart::Calls { map, rules, frames }, ..] => {
                @if frames.len() > 1 { (slider(frames, rules, voice)) }
                .maps { @for each in charts { (chart(each, voice)) } }
                (grid::key(map, rules, voice))
                p .note.screen-only { (say!("page-point-at-a-cell").text(voice)) }
            }
            _ => .maps { @for each in charts { (chart(each, voice)) } },
        }
    }
}

fn chart(chart: &Chart, voice: Voice) -> Markup {
    match chart {
        Chart::Calls { map, rules, .. } => grid::policy(map, rules, voice),
        Chart::BestCalls { title, map, rules } => grid::best_policy(map, rules, title, voice),
        Chart::Values { map, rules, actions } => grid::q_values(map, rules, actions, voice),
        Chart::Visits(map) => grid::visits(map, voice).unwrap_or_default(),
        Chart::Lines(chart) => lines(chart, voice),
        Chart::Histogram { x_title, y_title, bins } => histogram(bins, voice).draw(x_title, y_title),
        Chart::Bars { title, most, mark, bars } => shares(title, Scale::over([0.0, *most]), *mark, bars, voice),
        Chart::Dots(rows) => dots(rows, voice),
    }
}

fn slider(frames: &[(Message, PolicyMap)], rules: &Rules, voice: Voice) -> Markup {
    let codes: Vec<_> =
        frames.iter().map(|(caption, map)| json!([caption.text(voice), grid::frame_code(map)])).collect();
    html! {
        label .slider {
            input #time type="range" min="0" max=(frames.len() - 1) value=(frames.len() - 1) autocomplete="off"
                data-frames=(json!(codes).to_string()) data-actions=(json!(grid::action_looks(rules, voice)).to_string());
            output #moment {}
        }
    }
}

fn lines(chart: &LineChart, voice: Voice) -> Markup {
    let edges = chart.series.iter().flat_map(|series| series.band.iter().flatten().copied());
    let heights = chart.points().map(|(_, y)| y).chain(edges).chain(chart.levels.iter().map(|level| level.y));
    let across = Scale::over(chart.points().map(|(x, _)| chart.place(x)));
    let mut plot = Plot::new(across.counting_decades(chart.is_logarithmic), Scale::over(heights).padded(), voice);
    for (number, series) in chart.series.iter().enumerate() {
        let class = if series.name.is_some() { format!("series-{number}") } else { "path".into() };
        let points = series.points.iter().map(|&(x, y)| (chart.place(x), y));
        plot.band(&class, &points.clone().zip(&series.band).map(|((x, _), &edges)| (x, edges)).collect::<Vec<_>>());
        plot.line(&class, points);
        series.name.iter().for_each(|name| plot.name(&class, name));
    }
    chart.levels.iter().for_each(|level| plot.level(level.key, &level.name, level.y));
    plot.tips(&chart.tips.iter().map(|(x, tip)| (chart.place(*x), tip.text(voice))).collect::<Vec<_>>());
    plot.draw(&chart.with_scale(chart.x_title.clone()), &chart.y_title)
}

fn histogram(bins: &[Bin], voice: Voice) -> Plot {
    let edges = Scale::over(bins.iter().flat_map(|bin| [bin.edges.0, bin.edges.1]));
    let mut plot = Plot::new(edges, Scale::over(bins.iter().map(|bin| bin.height * 1.06).chain([0.0])), voice);
    for Bin { edges, height, tip } in bins {
        plot.bar(if edges.0 + edges.1 < 0.0 { "loss" } else { "gain" }, *edges, *height, &tip.text(voice));
    }
    plot
}

fn shares(title: &Message, scale: Scale, mark: Option<f64>, bars: &[Bar], voice: Voice) -> Markup {
    html! {
        figure {
            figcaption { (title.text(voice)) }
            .rows.figures {
                @for bar in bars {
                    span { (bar.label.text(voice)) }
                    .track data-tip=(bar.tip.text(voice)) {
                        i .fill.edge[bar.has_edge] style={ "width:" (scale.percent(bar.share)) "%" } {}
                        @if let Some(mark) = mark { i .mark style={ "left:" (scale.percent(mark)) "%" } {} }
                    }
                    (cell(&bar.figure, voice))
                }
            }
        }
    }
}

fn dots(rows: &[DotRow], voice: Voice) -> Markup {
    let scale = Scale::over(rows.iter().flat_map(|row| &row.dots).map(|&(value, _)| value)).padded();
    let at = |value: f64| format!("left:{}%", scale.percent(value));
    html! {
        .rows {
            @for (rank, row) in rows.iter().enumerate() {
                span { (row.label.text(voice)) }
                div class={ "track series-" (rank % COLOURS) } {
                    @for (value, tip) in &row.dots { i .dot style=(at(*value)) data-tip=(tip.text(voice)) {} }
                    i .mark style=(at(row.mean)) {}
                }
            }
            span {}
            .track.bare { @for (at, label) in scale.ticks() { .x-tick style={ "left:" (at) "%" } { (label) } } }
        }
    }
}
