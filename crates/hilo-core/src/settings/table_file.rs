//! What settings know of a paytable file.

use serde::Serialize;

use crate::error::{Result, require};
use crate::game::{Ace, Call, Odds, Ties};
use crate::words::named_enum;

named_enum! {
    /// Whether a file's plain numbers include the stake.
    OddsFormat {
        Decimal = "decimal",
        Net = "net",
    }
}

named_enum! {
    /// What a column of a paytable file holds.
    Column {
        Card = "card",
        High = "high",
        Low = "low",
        Same = "same",
        Other = "-",
    }
}

/// How a paytable file was understood.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TableFile {
    pub name: String,
    pub odds: Odds,
    /// Where the rows have the ace, if there are 13.
    pub ace: Option<Ace>,
    /// The names of the ranks, if the file leaves out some of a deck's.
    pub rank_names: Option<Vec<String>>,
    /// The calls whose headers say that an equal card wins too.
    pub or_same: Vec<Call>,
    /// The format and layout that were found, in a sentence.
    pub read_as: String,
    /// Notes on the parts of the file that were ignored.
    pub notes: Vec<String>,
}

impl TableFile {
    /// Refuses a tie rule that the headers contradict.
    pub(super) fn check_ties(&self, ties: Ties) -> Result<()> {
        let (fitting, calls, next_step): (&[Ties], _, _) = match [Call::High, Call::Low]
            .map(|call| self.or_same.contains(&call))
        {
            [true, true] => (
                &[Ties::Both, Ties::OrSame],
                "High and Low",
                "both if it always does, or to or-same if High on the lowest card and Low on the highest need a different card",
            ),
            [true, false] => (&[Ties::High], "High", "high"),
            [false, true] => (&[Ties::Low], "Low", "low"),
            [false, false] => return Ok(()),
        };
        require!(
            fitting.contains(&ties),
            "{}: the headers say that an equal card wins for {calls}, but ties is {ties}. Set ties to {next_step}.",
            self.name
        );
        Ok(())
    }
}

/// The settings that say how to read a paytable file.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reading {
    pub odds_format: OddsFormat,
    pub sheet: Option<String>,
    pub columns: Option<Vec<Column>>,
    /// How many ranks the game is said to have.
    pub ranks: Option<usize>,
}

impl Default for Reading {
    fn default() -> Self {
        Self { odds_format: OddsFormat::Decimal, sheet: None, columns: None, ranks: None }
    }
}

/// The contents of a paytable file, which can be interpreted once the settings for reading it are known.
pub(crate) trait ReadTable: std::fmt::Debug + Send + Sync + std::panic::RefUnwindSafe {
    fn read(&self, reading: &Reading) -> Result<TableFile>;
}
