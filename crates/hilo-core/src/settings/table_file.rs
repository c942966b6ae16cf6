//! What settings know of a paytable file.

use serde::Serialize;

use crate::error::Result;
use crate::game::{Ace, Odds};
use crate::words::named_enum;

named_enum! {
    /// Whether a file's plain numbers include the stake.
    OddsFormat {
        Decimal = "decimal",
        Net = "net",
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
    /// The format and layout that were found, in a sentence.
    pub read_as: String,
    /// What was passed over.
    pub notes: Vec<String>,
}

/// The settings that say how to read one.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reading {
    pub odds_format: OddsFormat,
}

impl Default for Reading {
    fn default() -> Self {
        Self { odds_format: OddsFormat::Decimal }
    }
}

/// A paytable file that is in hand.
pub(crate) trait ReadTable: std::fmt::Debug + Send + Sync + std::panic::RefUnwindSafe {
    fn read(&self, reading: &Reading) -> Result<TableFile>;
}
