//! Finds the table among a file's rows, whether its cards run down or across.

use super::headers;
use super::left_out;
use super::lines::{Arrangement, Cell, Entry, Line, NEVER_COMPUTED, shown};
use super::numbers::{card_name, is_prose, looks_like_odds};
use crate::error::{Result, bad_input, refuse, require};
use crate::game::Call;
use crate::messages::say;
use crate::words::quoted;

impl Line {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn calls(&self) -> Vec<(usize, Call)> {
        let plain: Vec<Call> = self.cells.iter().filter_map(|cell| headers::call(cell)).collect();
        let call = |cell| headers::call(cell).or(headers::revised_call(cell).filter(|call| !plain.contains(call)));
        self.cells.iter().enumerate().filter_map(|(column, cell)| Some((column, call(cell)?))).collect()
    }

    fn is_header(&self) -> bool {
        has_high_and_low(self.calls().iter().map(|&(_, call)| call))
    }

    /// One header of two lines. An upper cell reaches over the lower ones up to the next.
    fn over(&self, lower: &Self) -> Self {
        let mut group = "";
        let cell = |column: usize| {
            let (upper, own) = (self.text(column), lower.text(column));
            group = if upper.is_empty() && !own.is_empty() { group } else { upper };
            format!("{group} {own}").trim().to_owned()
        };
        Self { cells: (0..self.cells.len().max(lower.cells.len())).map(cell).collect(), ..lower.clone() }
    }

    /// The first cell that is not empty, and its column.
    fn label(&self) -> Option<(usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().find(|(_, cell)| !cell.is_empty())
    }

    /// The call that a row's first cell names, as in a table whose cards run across.
    fn label_call(&self) -> Option<Call> {
        headers::call(self.label()?.1)
    }

    pub fn has_odds(&self) -> bool {
        self.cells.iter().any(|cell| looks_like_odds(cell))
    }

    fn cell(&self, column: usize) -> Result<Cell> {
        require!(column < self.cells.len() && !self.is_unclear, "cell-missing", line = self.line);
        Ok(Cell { line: self.line, text: self.cells[column].clone() })
    }

    /// A number past the last header shows that the cells were not cut where they were meant to be.
    fn check_ends_by(&self, header: &Self) -> Result<()> {
        let named = header.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        require!(
            !self.cells.iter().skip(named).any(|cell| looks_like_odds(cell)),
            "too-many-numbers",
            line = self.line
        );
        Ok(())
    }
}

fn has_high_and_low(calls: impl Iterator<Item = Call> + Clone) -> bool {
    [Call::High, Call::Low].iter().all(|wanted| calls.clone().any(|call| call == *wanted))
}

impl Arrangement {
    /// `None` if these rows have no header, so that another way of cutting them can be tried.
    pub fn find(rows: &[Line]) -> Option<Result<Self>> {
        // A title can look like a header, so the header is the last of its kind before the first odds.
        let mut header = None;
        for (index, row) in rows.iter().enumerate() {
            if row.is_header() {
                header = Some(index);
            } else if let Some(header) = header.filter(|_| row.cells.len() > 1 && row.has_odds()) {
                let is_only_a_title = rows[header].cells.len() < 3;
                return Self::find_across(rows).or_else(|| {
                    (!is_only_a_title).then(|| Self::under_header(&rows[..index], header, &rows[header + 1..]))
                });
            }
        }
        Self::find_across(rows)
    }

    /// `top` is all that stands above the first odds. A header may take two of its lines.
    fn under_header(top: &[Line], header: usize, body: &[Line]) -> Result<Self> {
        let (own, calls) = (&top[header], top[header].calls());
        let is_of_header =
            |line: &&Line| line.cells.len() > 1 && calls.iter().any(|&(column, _)| is_prose(line.text(column)));
        let is_doubled =
            calls.iter().enumerate().any(|(place, (_, call))| calls[..place].iter().any(|(_, other)| other == call));
        let pair = match top[header + 1..].iter().find(is_of_header).filter(|_| !is_doubled) {
            Some(below) => Some((own, below)),
            None => top[..header].last().filter(|_| is_doubled).map(|above| (above, own)),
        };
        let Some((upper, lower)) = pair else { return Self::down(own, body) };
        let joined = upper.over(lower);
        if joined.is_header() {
            return Self::down(&joined, body);
        }
        // Words under a call that has only one column cannot choose among columns.
        let is_wide =
            |&(column, _): &(usize, Call)| own.text(column + 1).is_empty() && !lower.text(column + 1).is_empty();
        require!(is_doubled || !calls.iter().any(is_wide), "unclear-odds-column", line = lower.line);
        let headers = calls.iter().map(|&(column, _)| joined.text(column).into()).collect();
        Ok(Self { headers, ..Self::down(own, body)? })
    }

    fn find_across(rows: &[Line]) -> Option<Result<Self>> {
        let call_rows: Vec<(&Line, Call)> =
            rows.iter().filter(|row| row.has_odds()).filter_map(|row| Some((row, row.label_call()?))).collect();
        if !has_high_and_low(call_rows.iter().map(|&(_, call)| call)) {
            return None;
        }
        let first = call_rows[0].0;
        let names_cards = |row: &&Line| row.cells.iter().filter(|cell| card_name(cell).is_some()).count() > 1;
        let above: Vec<&Line> = rows.iter().filter(|row| row.line < first.line).filter(names_cards).collect();
        let sureness = |row: &&Line| row.label().map_or(0, |(_, label)| headers::names_cards(label));
        let no_cards = || bad_input!("no-row-of-cards", line = first.line);
        Some(
            above
                .into_iter()
                .max_by_key(sureness)
                .ok_or_else(no_cards)
                .and_then(|cards| Self::across(cards, &call_rows, rows)),
        )
    }

    fn with_calls(calls: impl Iterator<Item = (usize, Call)>) -> Result<Self> {
        let mut layout = Self::default();
        for (line, call) in calls {
            require!(!layout.calls.contains(&call), "two-sets-of-odds", line, call = call.label());
            layout.calls.push(call);
        }
        Ok(layout)
    }

    pub fn down(header: &Line, body: &[Line]) -> Result<Self> {
        let calls = header.calls();
        let mut layout = Self::with_calls(calls.iter().map(|&(_, call)| (header.line, call)))?;
        require!(!header.is_unclear, "headers-misaligned", line = header.line);
        layout.headers = calls.iter().map(|&(column, _)| header.text(column).into()).collect();
        let cards = Self::card_column(header, body)?;
        let entries: Vec<&Line> = body.iter().filter(|row| card_name(row.text(cards)).is_some()).collect();
        for (column, name) in header.cells.iter().enumerate() {
            if column == cards || name == "-" || calls.iter().any(|&(of_call, _)| of_call == column) {
                continue;
            }
            layout
                .notes
                .extend((!name.is_empty()).then(|| say!("column-ignored", line = header.line, name = quoted(name))));
            let cells = entries.iter().map(|row| row.text(column));
            layout.left_out.extend(left_out::under(
                (name.is_empty().then(|| (column + 1).to_string()), name),
                cells,
                false,
            ));
        }
        for row in body {
            let card = row.text(cards);
            if row.is_header() && row.cells.len() == header.cells.len() {
                require!(
                    row.calls() == calls || !body.iter().any(|later| later.line > row.line && later.has_odds()),
                    "second-header",
                    line = row.line
                );
            } else if let Some(text) = card_name(card) {
                row.check_ends_by(header)?;
                let odds = calls.iter().map(|&(column, _)| row.cell(column)).collect::<Result<_>>()?;
                layout.entries.push(Entry { card: Cell { text, ..row.cell(cards)? }, odds });
            } else if calls.iter().any(|&(column, _)| looks_like_odds(row.text(column))) {
                require!(card != NEVER_COMPUTED, "card-never-computed", line = row.line);
                // A sentence cut at its spaces or commas can have a number in it, but words as well.
                let is_sentence = row.cells.iter().filter(|cell| !cell.is_empty()).count() > header.cells.len()
                    || calls.iter().any(|&(column, _)| is_prose(row.text(column)));
                let is_note = is_sentence || row.label().is_some_and(|(_, label)| headers::is_total(label));
                require!(is_note, "line-is-no-card", line = row.line, text = shown(card));
                layout.notes.push(say!("line-ignored", line = row.line));
            }
        }
        Ok(layout)
    }

    /// The column that is called the cards, or else the only one that can be.
    fn card_column(header: &Line, body: &[Line]) -> Result<usize> {
        let holds_cards = |&column: &usize| {
            let mut rows = body.iter().filter(|row| row.has_odds()).take(3);
            headers::call(header.text(column)).is_none() && rows.any(|row| card_name(row.text(column)).is_some())
        };
        let sureness = |&column: &usize| {
            (headers::names_cards(header.text(column)), !headers::speaks_of_a_call(header.text(column)))
        };
        let mut columns: Vec<usize> = (0..header.cells.len()).filter(holds_cards).collect();
        let surest = columns.iter().map(sureness).max();
        columns.retain(|column| Some(sureness(column)) == surest);
        match columns[..] {
            [column] => Ok(column),
            [] => refuse!("no-card-column", line = header.line),
            _ => refuse!("several-card-columns", line = header.line),
        }
    }

    pub fn across(cards: &Line, call_rows: &[(&Line, Call)], rows: &[Line]) -> Result<Self> {
        let mut layout = Self::with_calls(call_rows.iter().map(|&(row, call)| (row.line, call)))?;
        layout.is_across = true;
        layout.headers = call_rows.iter().map(|(row, _)| row.label().map_or("", |(_, label)| label).into()).collect();
        call_rows.iter().try_for_each(|(row, _)| row.check_ends_by(cards))?;
        for row in rows.iter().filter(|row| row.line > cards.line && row.has_odds() && row.label_call().is_none()) {
            layout.notes.push(say!("line-ignored", line = row.line));
            layout.left_out.extend(left_out::whole(row.line.to_string(), &row.cells, true));
        }
        let first = call_rows[0].0.label().map_or(0, |(column, label)| column + usize::from(is_prose(label)));
        for (column, card) in cards.cells.iter().enumerate().skip(first) {
            if let Some(text) = card_name(card) {
                let odds = call_rows.iter().map(|(row, _)| row.cell(column)).collect::<Result<_>>()?;
                layout.entries.push(Entry { card: Cell { text, ..cards.cell(column)? }, odds });
            } else if !headers::is_total(card) && call_rows.iter().any(|(row, _)| looks_like_odds(row.text(column))) {
                refuse!("column-is-no-card", line = cards.line, text = shown(card));
            }
        }
        Ok(layout)
    }
}
