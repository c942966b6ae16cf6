//! Hidden rows and columns. They are not read, because their owner does not see them.

use std::collections::BTreeMap;

use crate::error::{Error, bad_input};
use crate::files::paytable::left_out;
use crate::files::paytable::lines::Arrangement;
use crate::game::LeftOut;
use crate::messages::{Message, say};

/// A note names at most this many rows or columns.
const MOST_NAMED: usize = 20;

/// Runs of hidden rows, or of hidden columns, from the first of each to its last. They count from 0.
#[derive(Default)]
pub struct Runs(BTreeMap<u32, u32>);

impl Runs {
    pub fn hide(&mut self, first: u32, last: u32) {
        self.0.insert(first, last);
    }

    pub fn hides(&self, place: u32) -> bool {
        self.0.range(..=place).next_back().is_some_and(|(_, &last)| place <= last)
    }
}

/// The hidden parts of a sheet that have something in them, each under its number or its letter.
#[derive(Default)]
pub struct Hidden {
    pub rows: Vec<(String, Vec<String>)>,
    pub columns: Vec<(String, Vec<String>)>,
}

impl Hidden {
    fn notes(&self) -> impl Iterator<Item = Message> {
        [(&self.columns, false), (&self.rows, true)].into_iter().filter(|(parts, _)| !parts.is_empty()).map(
            |(parts, is_row)| {
                let named = parts.iter().map(|(place, _)| place.as_str()).take(MOST_NAMED);
                say!(
                    "hidden-parts-ignored",
                    is_row,
                    places = Message::list(named.chain((parts.len() > MOST_NAMED).then_some("…")))
                )
            },
        )
    }

    pub fn noted_in(&self, mut table: Arrangement) -> Arrangement {
        let is_row = table.is_across;
        let parts = if is_row { &self.rows } else { &self.columns };
        let odds = parts.iter().filter_map(|(place, cells)| left_out::whole(place.clone(), cells, is_row));
        table.left_out.extend(odds.map(|part| LeftOut { is_hidden: true, ..part }));
        table.notes.extend(self.notes());
        table
    }

    /// What a refusal finds missing may only be hidden.
    pub fn explain(&self, error: Error) -> Error {
        match self.notes().next() {
            None => error,
            Some(_) => {
                bad_input!("verbatim", text = Message::sentences([error.message()].into_iter().chain(self.notes())))
            }
        }
    }
}

/// A column's name in a spreadsheet: A to Z, then AA.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}
