//! An agent's Q values, and the mistakes that follow from them.

use hilo_core::study::{Grade, Inspection, Mistake, PolicyMap, QError, Row, episode_name};
use hilo_core::words::{counted, figure, grouped, signed};
use hilo_core::{Given, Player};

use crate::chart::Chart;
use crate::document::{Block, Section};
use crate::table::{Cell, Table};

/// Keeps a page small: the heat maps of Q together have no more cells than this, or show one action.
const MOST_Q_CELLS: usize = 5_500;

pub fn mistakes(player: &Player, inspection: &Inspection, grade: &Grade, top: usize) -> Section {
    let blocks = match &inspection.mistakes {
        Some(mistakes) => ranked(player, inspection, grade, &mistakes[..top.min(mistakes.len())]),
        None => vec![Block::Text(
            "Mistakes are not ranked: the best policy with this view of this game is not known.".into(),
        )],
    };
    Section::of(blocks).headed("mistakes", "Its costliest mistakes")
}

pub fn explanation(inspection: &Inspection) -> Option<Block> {
    inspection.explanation.as_ref().map(|claim| Block::Text(claim.to_string()))
}

fn q_error(player: &Player, inspection: &Inspection, grade: &Grade) -> String {
    if let Some(QError { rms, gamma, epsilon, .. }) = grade.q_star_error.filter(|error| error.gamma > 0.0) {
        let (rms, epsilon) = (figure(rms), (epsilon * 1e4).round() / 1e4);
        return format!(
            " Against the true ones for gamma {gamma} and epsilon {epsilon}, its Q values are off by {rms} (root mean square)."
        );
    }
    let Some(error) = inspection.q_error.map(figure) else { return String::new() };
    let measured = match player.rules().most_wins() {
        _ if inspection.q_error_is_of_gaps => {
            "Its Q values also hold later hands, so only the gaps between actions are measured: less the mean of their situation, they"
        }
        0 => "Against the expected profit of the hand, its Q values",
        _ => "Against those of perfect play, its Q values",
    };
    format!(" {measured} are off by {error} (root mean square).")
}

fn ranked(player: &Player, inspection: &Inspection, grade: &Grade, shown: &[Mistake]) -> Vec<Block> {
    let error = q_error(player, inspection, grade);
    if inspection.mistake_count == 0 {
        return vec![Block::Text(format!("It makes no mistake that it could see.{error}"))];
    }
    let row = |words: [&str; 3], visits: Option<u64>, cost: f64| {
        words.map(Cell::text).into_iter().chain([Cell::maybe(visits, grouped), Cell::text(figure(cost))]).collect()
    };
    let listed =
        |mistake: &Mistake| row([&mistake.situation, &mistake.action, &mistake.best], mistake.visits, mistake.cost);
    let (mut rows, total): (Vec<Vec<Cell>>, f64) = (shown.iter().map(listed).collect(), inspection.total_cost());
    if inspection.mistake_count > shown.len() {
        let more = format!("{} more", grouped((inspection.mistake_count - shown.len()) as u64));
        rows.push(row([&more, "", ""], None, total - shown.iter().map(|mistake| mistake.cost).sum::<f64>()));
    }
    let regret = if grade.observation_regret.is_some() { ", its observation regret" } else { " without the bankroll" };
    let summary = format!(
        "The cost of its {} is {} a {}{regret}.{error}",
        counted(inspection.mistake_count as u64, "mistake"),
        figure(total),
        episode_name(player.view().rules())
    );
    let table = Table::new(&["situation", "plays", "best", "visits", "cost"], 3, rows);
    [Block::Text(summary), Block::Table(table)].into_iter().chain(explanation(inspection)).collect()
}

/// The rows of a small table; of a large one, the middle column of the chart.
pub fn q_table(player: &Player, map: &PolicyMap, rows: Option<&[Row]>) -> Section {
    if player.agent().given() == Some(Given::Chances) {
        return Section::of([Block::Text("It has no Q values; in their place, --csv prints its chances.".into())]);
    }
    let cells = |name: String, q: &[Option<f64>], visits: Option<u64>| {
        let q = q.iter().map(|&q| Cell::maybe(q, signed));
        [Cell::text(name)].into_iter().chain(q).chain([Cell::maybe(visits, grouped)]).collect()
    };
    let table = |first: &str, rows: Vec<Vec<Cell>>| {
        let actions = map.actions.iter().map(|action| format!("Q {action}"));
        let header: Vec<String> = [first.into()].into_iter().chain(actions).chain(["visits".into()]).collect();
        Block::Table(Table::new(&header, 1, rows))
    };
    Section::of(match rows {
        Some([]) => vec![Block::Text("The Q table is as it started.".into())],
        Some(rows) => {
            let visits =
                |row: &Row| row.visits.as_ref().map(|visits| visits.iter().copied().fold(0, u64::saturating_add));
            let rows = rows.iter().map(|row| cells(player.view().describe(&row.situation), &row.q, visits(row)));
            vec![table("situation", rows.collect())]
        }
        None => {
            let column =
                if player.rules().most_wins() > 0 { 1.min(map.columns.len() - 1) } else { map.columns.len() / 2 };
            let rows = map.rows.iter().zip(&map.cells);
            let rows = rows
                .filter_map(|(card, row)| row[column].as_ref().map(|cell| cells(card.clone(), &cell.q, cell.visits)));
            let place =
                if map.axis.is_empty() { String::new() } else { format!(" at {} ({})", map.columns[column], map.axis) };
            vec![Block::Text(format!("Q values{place}; --csv prints the whole table")), table("card", rows.collect())]
        }
    })
}

pub fn heat_maps(inspection: &Inspection) -> Section {
    let map = &inspection.policy;
    let is_known = |&action: &usize| map.cells.iter().flatten().flatten().any(|cell| cell.q[action].is_some());
    let mut actions: Vec<usize> = (0..map.actions.len()).filter(is_known).collect();
    let most = (MOST_Q_CELLS / (map.rows.len() * map.columns.len())).clamp(1, 6);
    let mut text =
        String::from("Q is the agent's estimate of what an action leads to; it takes the action with the highest.");
    if actions.len() > most {
        actions.truncate(most);
        text += &format!(" Only the first {most} actions are drawn; hilo show --csv has all.");
    }
    let charts = vec![Chart::Values { map: map.clone(), actions }, Chart::Visits(map.clone())];
    Section::of([Block::Text(text), Block::Charts(charts)]).headed("values", "What it believes")
}
