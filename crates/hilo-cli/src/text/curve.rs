//! Learning curves drawn with characters.

use hilo_core::study::Group;
use hilo_core::words::{grouped, signed};

const COLUMNS: usize = 64;
const ROWS: usize = 11;
const MOST_CURVES: usize = 6;

/// The mean curves of the best groups, each drawn with its rank.
pub fn curves(groups: &[Group]) -> String {
    let groups = &groups[..groups.len().min(MOST_CURVES)];
    let points = || groups.iter().flat_map(|group| &group.curve);
    let last = points().map(|point| point.episodes).max().unwrap_or(0);
    // The first climb would flatten all the rest, so it may start below the chart.
    let settled = groups.iter().flat_map(|group| &group.curve[group.curve.len() / 5..]);
    let low = settled.map(|point| point.mean).fold(f64::INFINITY, f64::min);
    let high = points().map(|point| point.mean).fold(f64::NEG_INFINITY, f64::max);
    if last == 0 || high - low < 1e-9 {
        return String::new();
    }
    let mut canvas = [[' '; COLUMNS]; ROWS];
    for (rank, group) in groups.iter().enumerate().rev() {
        for column in 0..COLUMNS {
            let value = value_at(group, last as f64 * column as f64 / (COLUMNS - 1) as f64);
            let row = value.map(|value| ((high - value) / (high - low) * (ROWS - 1) as f64).round() as usize);
            if let Some(cell) = row.and_then(|row| canvas.get_mut(row)).map(|row| &mut row[column]) {
                // Curves that share a cell take turns, so that none is hidden.
                if *cell == ' ' || column % groups.len() >= rank {
                    *cell = char::from(b'1' + rank as u8);
                }
            }
        }
    }
    let mut text = String::from("Mean value while training (each digit is a rank above)\n");
    for (row, marks) in canvas.iter().enumerate() {
        let label =
            if row % 5 == 0 { signed(high - (high - low) * row as f64 / (ROWS - 1) as f64) } else { String::new() };
        text += format!("{label:>10} |{}", String::from_iter(marks)).trim_end();
        text += "\n";
    }
    text + &format!("{:10} 0{:>COLUMNS$}\n", "", format!("{} episodes", grouped(last)))
}

fn value_at(group: &Group, episodes: f64) -> Option<f64> {
    let pair = group.curve.windows(2).find(|pair| episodes <= pair[1].episodes as f64)?;
    let share = (episodes - pair[0].episodes as f64) / (pair[1].episodes - pair[0].episodes) as f64;
    Some(pair[0].mean + share * (pair[1].mean - pair[0].mean))
}
