//! An agent's Q values, and the mistakes that follow from them.

use hilo_core::internal::words::{adding_up, decimals_of_column, figure, fixed, grouped, operand};
use hilo_core::internal::{Row, Separator};
use hilo_core::study::{Grade, Inspection, Mistake, PolicyMap, QError, Unit};
use hilo_core::{ActionSet, Given, Message, Player, Rules, say};

use crate::chart::Chart;
use crate::document::{Block, Section};
use crate::table::{Cell, Table};

/// Keeps a page small: the heat maps of Q together have no more cells than this, or show one action.
const MOST_Q_CELLS: usize = 5_500;

pub fn mistakes(player: &Player, inspection: &Inspection, grade: &Grade, top: usize) -> Section {
    let blocks = match &inspection.mistakes {
        Some(mistakes) => ranked(player, inspection, grade, &mistakes[..top.min(mistakes.len())]),
        None => vec![Block::Text(say!("mistakes-unknown"))],
    };
    Section::of(blocks).headed("mistakes", say!("mistakes-heading"))
}

pub fn explanation(inspection: &Inspection) -> Option<Block> {
    inspection.explanation.as_ref().map(|claim| Block::Text(claim.message()))
}

fn q_error(player: &Player, inspection: &Inspection, grade: &Grade) -> Option<Message> {
    if let Some(QError { rms, gamma, epsilon, .. }) = grade.q_star_error.filter(|error| error.gamma > 0.0) {
        return Some(say!("q-error-against-true", error = figure(rms), gamma, epsilon = operand(epsilon)));
    }
    let error = figure(inspection.q_error?);
    Some(match player.rules().most_wins() {
        _ if inspection.q_error_is_of_gaps => say!("q-error-of-gaps", error),
        0 => say!("q-error-of-hand", error),
        _ => say!("q-error-of-streak", error),
    })
}

fn ranked(player: &Player, inspection: &Inspection, grade: &Grade, shown: &[Mistake]) -> Vec<Block> {
    let (rules, error) = (player.view().rules(), q_error(player, inspection, grade));
    let (count, total, unit) = (inspection.mistake_count, inspection.total_cost(), Unit::of(rules).label());
    if count == 0 {
        return vec![Block::sentences([Some(say!("mistakes-none")), error])];
    }
    let named = |actions: ActionSet| {
        Cell::text(Message::joined(actions.iter().map(|action| rules.action_label(action)), Separator::Or))
    };
    let listed = |mistake: &Mistake| {
        let [taken, best] = mistake.actions.map(named);
        vec![Cell::text(&mistake.situation), taken, best, Cell::maybe(mistake.visits, grouped)]
    };
    let (mut rows, mut costs): (Vec<_>, Vec<f64>) = shown.iter().map(|mistake| (listed(mistake), mistake.cost)).unzip();
    let digits = decimals_of_column(costs.iter().copied().chain([total]));
    if count > shown.len() {
        let more = say!("mistakes-more", count = count - shown.len());
        rows.push(vec![Cell::text(more), Cell::text(""), Cell::text(""), Cell::default()]);
        costs.push(total - costs.iter().sum::<f64>());
    }
    // Rounding may take one of two equal costs up and the other down, which must not upset their order.
    let mut costs = adding_up(&costs, digits);
    costs[..shown.len()].sort_by(|a, b| b.total_cmp(a));
    rows.iter_mut().zip(costs).for_each(|(row, cost)| row.push(Cell::text(fixed(cost, digits))));
    let summary = Block::sentences([
        Some(say!("mistakes-cost", count, cost = fixed(total, digits), unit)),
        grade.observation_regret.is_none().then(|| say!("mistakes-without-bankroll")),
        error,
    ]);
    let header = [
        say!("column-situation"),
        say!("column-chooses"),
        say!("column-best"),
        say!("column-visits"),
        say!("column-cost", unit),
    ];
    [summary, Block::Table(Table::new(&header, 3, rows))].into_iter().chain(explanation(inspection)).collect()
}

/// The rows of a small table; of a large one, the middle column of the chart.
pub fn q_table(player: &Player, map: &PolicyMap, rows: Option<&[Row]>) -> Section {
    let (rules, preferences) = (player.rules(), map.are_preferences);
    if player.agent().given() == Some(Given::Chances) {
        return Section::of([Block::sentences([Some(say!("q-of-policy")), Some(say!("q-whole-table"))])]);
    }
    let cells = |name: Message, q: &[Option<f64>], visits: Option<u64>| {
        let q = q.iter().map(|q| q.map(|q| Cell::profit(q, true)).unwrap_or_default());
        [Cell::text(name)].into_iter().chain(q).chain([Cell::maybe(visits, grouped)]).collect()
    };
    let table = |first: Message, rows: Vec<Vec<Cell>>| {
        let actions =
            (0..rules.actions().len()).map(|action| say!("q-of", action = rules.action_label(action), preferences));
        let header: Vec<Message> = [first].into_iter().chain(actions).chain([say!("column-visits")]).collect();
        Block::Table(Table::new(&header, 1, rows))
    };
    Section::of(match rows {
        Some([]) => vec![Block::Text(say!("q-untrained"))],
        Some(rows) => {
            let visits =
                |row: &Row| row.visits.as_ref().map(|visits| visits.iter().copied().fold(0, u64::saturating_add));
            let rows = rows.iter().map(|row| cells(player.view().situation_label(&row.situation), &row.q, visits(row)));
            vec![Block::Text(say!("q-meaning", preferences)), table(say!("column-situation"), rows.collect())]
        }
        None => {
            let column = if rules.most_wins() > 0 { 1.min(map.columns.len() - 1) } else { map.columns.len() / 2 };
            let rows = map.rows.iter().zip(&map.cells);
            let rows = rows.filter_map(|(card, row)| {
                row[column].as_ref().map(|cell| cells(Message::verbatim(card), &cell.q, cell.visits))
            });
            let place = (map.columns.len() > 1).then(|| say!("q-at-column", column = map.columns[column]));
            let remarks = Block::sentences([Some(say!("q-meaning", preferences)), place, Some(say!("q-whole-table"))]);
            vec![remarks, table(say!("card"), rows.collect())]
        }
    })
}

pub fn heat_maps(rules: &Rules, inspection: &Inspection) -> Section {
    let (map, preferences) = (&inspection.policy, inspection.policy.are_preferences);
    let is_known = |&action: &usize| map.cells.iter().flatten().flatten().any(|cell| cell.q[action].is_some());
    let mut actions: Vec<usize> = (0..map.actions.len()).filter(is_known).collect();
    let count = (MOST_Q_CELLS / (map.rows.len() * map.columns.len())).clamp(1, 6);
    let is_cut = actions.len() > count;
    actions.truncate(count);
    let remarks = [
        Some(say!("q-meaning", preferences)),
        is_cut.then(|| say!("q-some-actions", count)),
        is_cut.then(|| say!("q-whole-table")),
    ];
    let charts = vec![Chart::Values { map: map.clone(), rules: rules.clone(), actions }, Chart::Visits(map.clone())];
    Section::of([Block::sentences(remarks), Block::Charts(charts)]).headed("values", say!("q-heading", preferences))
}
