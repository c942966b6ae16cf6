//! Lines, bands, bars and dots on two axes.

use hilo_core::internal::Voice;
use hilo_core::internal::words::{grouped, joined};
use hilo_core::{Message, say};
use maud::{Markup, html};

/// A range of values and the round numbers in it.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
    /// Whether the values are logarithms to base 10.
    counts_decades: bool,
}

impl Scale {
    pub fn over(values: impl IntoIterator<Item = f64>) -> Self {
        let (low, high) = values
            .into_iter()
            .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = match high - low {
            span if span > 1e-9 * high.abs().max(1e-3) => (low, high),
            _ if low.is_finite() => (low - low.abs().max(1.0) * 0.1, high + high.abs().max(1.0) * 0.1),
            _ => (0.0, 1.0),
        };
        Self { low, high, counts_decades: false }
    }

    pub fn counting_decades(self, counts_decades: bool) -> Self {
        Self { counts_decades, ..self }
    }

    pub fn padded(self) -> Self {
        let margin = (self.high - self.low) * 0.06;
        Self { low: self.low - margin, high: self.high + margin, ..self }
    }

    /// Where a value lies on the scale, from 0 at the low end to 100 at the high one.
    pub fn percent(self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low) * 1e4).round().clamp(-1e6, 1e6) / 100.0
    }

    pub fn ticks(self) -> Vec<(f64, String)> {
        if self.counts_decades {
            let label =
                |decade: usize| format!("{}{}", ["1", "10", "100"][decade % 3], ["", "k", "M", "G", "T"][decade / 3]);
            let decades = self.low.ceil() as usize..=(self.high + 1e-9) as usize;
            let zero = (self.low < 0.0).then(|| (0.0, "0".into()));
            return zero
                .into_iter()
                .chain(decades.map(|decade| (self.percent(decade as f64), label(decade))))
                .collect();
        }
        let rough = (self.high - self.low) / 6.5;
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .map(|factor| factor * power)
            .find(|&step| step >= rough)
            .unwrap_or(10.0 * power);
        let label = |value: f64| match value.abs() {
            size if size >= 1e10 => format!("{value:.1e}"),
            size if size >= 1e6 && step >= 1e4 => format!("{}M", value / 1e6),
            _ if step >= 1e3 && value != 0.0 => {
                format!("{}{}k", if value < 0.0 { "-" } else { "" }, grouped((value.abs() / 1e3) as u64))
            }
            _ => format!("{:.*}", (-step.log10().floor()).max(0.0) as usize, value + 0.0),
        };
        let multiples = (self.low / step).ceil() as i64..=(self.high / step).floor() as i64;
        multiples.map(|multiple| multiple as f64 * step).map(|value| (self.percent(value), label(value))).collect()
    }
}

pub struct Plot {
    x: Scale,
    y: Scale,
    voice: Voice,
    shapes: Vec<Markup>,
    /// HTML over the drawing, which does not stretch with it.
    overlay: Vec<Markup>,
    key: Vec<Markup>,
}

impl Plot {
    pub fn new(x: Scale, y: Scale, voice: Voice) -> Self {
        Self { x, y, voice, shapes: Vec::new(), overlay: Vec::new(), key: Vec::new() }
    }

    fn path(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        joined(points.map(|(x, y)| format!("{},{:.2}", self.x.percent(x), 100.0 - self.y.percent(y))), " ")
    }

    /// `class` sets the colour and the dashes.
    pub fn line(&mut self, class: &str, points: impl Iterator<Item = (f64, f64)>) {
        self.shapes.push(html! { polyline class=(class) points=(self.path(points)) {} });
    }

    pub fn name(&mut self, class: &str, name: &Message) {
        let name = name.text(self.voice);
        self.key.push(
            html! { span { svg .sample viewBox="0 0 28 8" { polyline class=(class) points="0,4 28,4" {} } (name) } },
        );
    }

    /// A named line across the whole plot.
    pub fn level(&mut self, class: &str, name: &Message, y: f64) {
        self.line(class, [(self.x.low, y), (self.x.high, y)].into_iter());
        self.name(class, name);
    }

    pub fn band(&mut self, class: &str, edges: &[(f64, [f64; 2])]) {
        let outline =
            edges.iter().map(|&(x, [low, _])| (x, low)).chain(edges.iter().rev().map(|&(x, [_, high])| (x, high)));
        self.shapes.push(html! { polygon class=(class) points=(self.path(outline)) {} });
    }

    pub fn bar(&mut self, class: &str, (left, right): (f64, f64), height: f64, tip: &str) {
        let (left, right) = (self.x.percent(left), self.x.percent(right));
        let place = format!("left:{left}%;width:{:.2}%;height:{}%", right - left, self.y.percent(height));
        self.overlay.push(html! { i class={ "bar " (class) } style=(place) data-tip=(tip) {} });
    }

    /// An upright strip around each x, which tells its numbers on hover.
    pub fn tips(&mut self, tips: &[(f64, String)]) {
        let at = |index: usize| self.x.percent(tips[index.min(tips.len() - 1)].0);
        for (index, (_, tip)) in tips.iter().enumerate() {
            let (left, right) = (at(index).midpoint(at(index.saturating_sub(1))), at(index).midpoint(at(index + 1)));
            self.overlay.push(
                html! { i .strip style=(format!("left:{left:.2}%;width:{:.2}%", right - left)) data-tip=(tip) {} },
            );
        }
    }

    pub fn draw(self, x_title: &Message, y_title: &Message) -> Markup {
        let (voice, x_title, y_title) = (self.voice, x_title.text(self.voice), y_title.text(self.voice));
        html! {
            figure .plot {
                .axis-title { (y_title) }
                .area role="img" aria-label=(say!("chart-description", x = x_title, y = y_title).text(voice)) {
                    @for (at, label) in self.y.ticks() { .y-tick style={ "bottom:" (at) "%" } { span { (label) } } }
                    @for (at, label) in self.x.ticks() { .x-tick style={ "left:" (at) "%" } { (label) } }
                    svg viewBox="0 0 100 100" preserveAspectRatio="none" { @for shape in &self.shapes { (shape) } }
                    @for item in &self.overlay { (item) }
                }
                .axis-title.x { (x_title) }
                @if !self.key.is_empty() { .key { @for item in &self.key { (item) } } }
            }
        }
    }
}
