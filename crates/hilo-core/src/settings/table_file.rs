//! What settings know of a paytable file.

use serde::Serialize;

use crate::error::{Result, require};
use crate::game::{Ace, Call, LeftOut, Odds, Ties};
use crate::messages::Message;
use crate::words::{named_enum, quoted};

named_enum! {
    /// Whether a file's plain numbers include the stake.
    #[derive(Default)]
    OddsFormat {
        #[default]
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
pub struct TableFile {
    pub name: Message,
    pub odds: Odds,
    /// Where the rows have the ace, if there are 13.
    pub ace: Option<Ace>,
    /// The names of the ranks, if the file leaves out some of a deck's.
    pub rank_names: Option<Vec<String>>,
    /// The calls whose headers say that an equal card wins too.
    pub or_same: Vec<Call>,
    #[serde(skip)]
    pub(crate) tie_headers: Vec<TieHeader>,
    /// The format and layout that were found, in a sentence.
    pub read_as: Message,
    /// Notes on the parts of the file that were ignored.
    pub notes: Vec<Message>,
    /// Those of them that look like odds.
    pub left_out: Vec<LeftOut>,
}

/// A header which says that an equal card does not win, and the tie rules that fit it, the likeliest first.
pub(crate) type TieHeader = (String, Vec<Ties>);

impl TableFile {
    /// Refuses a tie rule that the headers contradict.
    pub(super) fn check_ties(&self, ties: Ties) -> Result<()> {
        let file = &self.name;
        for (header, fitting) in &self.tie_headers {
            require!(
                fitting.contains(&ties),
                "header-against-ties",
                file,
                header = quoted(header),
                ties,
                fitting = fitting[0]
            );
        }
        match [Call::High, Call::Low].map(|call| self.or_same.contains(&call)) {
            [true, true] => {
                require!([Ties::Both, Ties::OrSame].contains(&ties), "headers-against-ties-of-both", file, ties)
            }
            [false, false] => {}
            [is_high, _] => {
                let (call, fitting) = if is_high { (Call::High, Ties::High) } else { (Call::Low, Ties::Low) };
                require!(ties == fitting, "headers-against-ties", file, call = call.label(), ties, fitting);
            }
        }
        Ok(())
    }
}

/// The settings that say how to read a paytable file.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Reading {
    pub odds_format: OddsFormat,
    pub sheet: Option<String>,
    pub columns: Option<Vec<Column>>,
    /// How many ranks the game is said to have.
    pub ranks: Option<usize>,
}

/// The contents of a paytable file, which can be interpreted once the settings for reading it are known.
pub(crate) trait ReadTable: std::fmt::Debug + Send + Sync + std::panic::RefUnwindSafe {
    fn read(&self, reading: &Reading) -> Result<TableFile>;
}
