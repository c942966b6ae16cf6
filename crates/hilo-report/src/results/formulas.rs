//! A linear learner's formulas, beside the true ones.

use hilo_core::study::{Formula, Term};

use crate::document::{Block, Section};
use crate::table::{Cell, Table};

const MOST_ROWS: usize = 200;

fn written(terms: &[Term]) -> String {
    let term = |term: &Term| {
        format!("{:+.2}{}", term.factor, term.share.map_or(String::new(), |share| format!("·{share:.1}")))
    };
    hilo_core::words::joined(terms.iter().map(term), " ").replace("-0.00", "+0.00")
}

pub fn formulas(formulas: &[Formula]) -> Section {
    let Some(first) = formulas.first() else { return Section::default() };
    let has = |name: &str| first.learned.iter().any(|term| term.share == Some(name));
    let remarks = [
        (true, "Each Q value is a formula."),
        (has("higher"), " In it l, e and h are the shares of the undealt cards that are lower, equal and higher."),
        (has("wins"), " The wins, as a share of their most, are w."),
        (has("balance"), " The balance, as a share of its most, is b."),
        (has("higher") && first.exact.is_some(), " A true factor is what the call wins or loses if such a card comes."),
        (first.exact.is_none(), " Q also holds later hands here, so no true formula stands beside it."),
        (formulas.len() > MOST_ROWS, " These are the first; show --json has all."),
    ];
    let row = |formula: &Formula| {
        let exact = Cell::maybe(formula.exact.as_deref(), written);
        vec![Cell::text(&formula.card), Cell::text(&formula.action), Cell::text(written(&formula.learned)), exact]
    };
    let table = Table::new(&["card", "action", "learned", "true"], 4, formulas.iter().take(MOST_ROWS).map(row));
    Section::of([Block::remarks(&remarks), Block::Table(table)]).headed("formulas", "Its formulas")
}
