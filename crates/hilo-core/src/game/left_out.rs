//! Odds in a paytable file that the game does not use.

use serde::{Deserialize, Serialize};

/// A column or a row of a paytable file that looks like odds, and was not read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LeftOut {
    /// Its header, its place in the file, or both.
    pub name: String,
    pub is_row: bool,
    pub is_hidden: bool,
}
