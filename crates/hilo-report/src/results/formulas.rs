//! A linear learner's formulas, beside the true ones.

use hilo_core::internal::words::fixed;
use hilo_core::say;
use hilo_core::study::{Formula, Term};

use crate::document::{Block, Section};
use crate::table::{Cell, Table};

const MOST_ROWS: usize = 200;

fn written(terms: &[Term]) -> String {
    let sign = |factor: f64| if fixed(factor, 2).starts_with('-') { '-' } else { '+' };
    let term = |term: &Term| {
        format!(
            "{}{}{}",
            sign(term.factor),
            fixed(term.factor.abs(), 2),
            term.share.map_or(String::new(), |share| format!("·{share:.1}"))
        )
    };
    hilo_core::internal::words::joined(terms.iter().map(term), " ")
}

pub fn formulas(rules: &hilo_core::Rules, formulas: &[Formula]) -> Section {
    let Some(first) = formulas.first() else { return Section::default() };
    let has = |name: &str| first.learned.iter().any(|term| term.share == Some(name));
    let remarks = [
        Some(say!("formulas-meaning")),
        has("higher").then(|| say!("formulas-shares")),
        has("wins").then(|| say!("formulas-wins")),
        has("balance").then(|| say!("formulas-balance")),
        (has("higher") && first.exact.is_some()).then(|| say!("formulas-true")),
        first.exact.is_none().then(|| say!("formulas-no-true")),
        (formulas.len() > MOST_ROWS).then(|| say!("formulas-first-rows", count = MOST_ROWS)),
    ];
    let row = |formula: &Formula| {
        let exact = Cell::maybe(formula.exact.as_deref(), written);
        vec![
            Cell::text(&formula.card),
            Cell::text(rules.action_label(formula.action_number)),
            Cell::text(written(&formula.learned)),
            exact,
        ]
    };
    let table = Table::new(
        &[say!("card"), say!("column-action"), say!("column-learned"), say!("column-true")],
        4,
        formulas.iter().take(MOST_ROWS).map(row),
    );
    Section::of([Block::sentences(remarks), Block::Table(table)]).headed("formulas", say!("formulas-heading"))
}
