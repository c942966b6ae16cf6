//! Learning curves drawn with characters.

use hilo_core::internal::Voice;
use hilo_core::internal::words::{decimals_apart, signed_fixed};
use hilo_core::say;
use textwrap::core::display_width;

use crate::chart::{LineChart, Series};

const COLUMNS: usize = 64;
const ROWS: usize = 11;

/// Draws each series with the digit of its row in the ranking. It gives `None` if there is nothing to see.
pub fn curves(chart: &LineChart, voice: Voice) -> Option<String> {
    let groups = &chart.series;
    let range = |pick: fn((f64, f64)) -> f64| {
        chart.points().map(pick).fold((f64::MAX, f64::MIN), |(low, high), number| (number.min(low), number.max(high)))
    };
    let ((first, last), (low, high)) = (range(|(x, _)| x), range(|(_, y)| y));
    if last <= first || high - low < 1e-9 {
        return None;
    }
    let (left, width) = (chart.place(first), chart.place(last) - chart.place(first));
    let mut canvas = [[' '; COLUMNS]; ROWS];
    for (rank, group) in groups.iter().enumerate().rev() {
        for column in 0..COLUMNS {
            let value = value_at(chart, group, left + width * column as f64 / (COLUMNS - 1) as f64);
            let row = value.map(|value| ((high - value) / (high - low) * (ROWS - 1) as f64).round() as usize);
            if let Some(cell) = row.and_then(|row| canvas.get_mut(row)).map(|row| &mut row[column]) {
                // Curves that share a cell take turns, so that none is hidden.
                if *cell == ' ' || column % groups.len() >= rank {
                    *cell = char::from(b'1' + rank as u8);
                }
            }
        }
    }
    let mut text = say!("comparison-curves-caption").text(voice) + "\n";
    let height = |row: usize| high - (high - low) * row as f64 / (ROWS - 1) as f64;
    let decimals = decimals_apart(high, height(5), 2);
    for (row, marks) in canvas.iter().enumerate() {
        let label = if row % 5 == 0 { signed_fixed(height(row), decimals) } else { String::new() };
        text += format!("{label:>10} |{}", String::from_iter(marks)).trim_end();
        text += "\n";
    }
    let end = chart.with_scale(say!("episodes", count = last as u64)).text(voice);
    Some(text + &format!("{:10} 0{}{end}\n", "", " ".repeat(COLUMNS.saturating_sub(display_width(&end)))))
}

fn value_at(chart: &LineChart, series: &Series, x: f64) -> Option<f64> {
    let &[(x0, y0), (x1, y1)] = series.points.array_windows().find(|[_, (end, _)]| x <= chart.place(*end) + 1e-9)?;
    let (x0, x1) = (chart.place(x0), chart.place(x1));
    Some(y0 + (x - x0) / (x1 - x0) * (y1 - y0))
}
