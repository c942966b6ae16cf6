//! Tables of odds.

use serde::{Deserialize, Serialize};

use super::action::Call;
use crate::error::{Result, require};
use crate::messages::ToFigure;

/// Decimal odds for each rank, lowest first. Zero marks a call that is not offered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Odds {
    pub high: Vec<f64>,
    pub low: Vec<f64>,
    /// Empty if the table has no Same column.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub same: Vec<f64>,
}

impl Odds {
    pub(crate) const MAX: f64 = 1e6;

    /// A table without a Same column.
    pub fn new(high: impl Into<Vec<f64>>, low: impl Into<Vec<f64>>) -> Self {
        Self { high: high.into(), low: low.into(), same: Vec::new() }
    }

    pub(crate) fn column(&self, call: Call) -> &[f64] {
        match call {
            Call::High => &self.high,
            Call::Low => &self.low,
            Call::Same => &self.same,
            Call::Skip | Call::CashOut => &[],
        }
    }

    /// Checks the odds of a bet that is not in a table.
    pub(super) fn check_one(place: &impl ToFigure, odds: f64) -> Result<()> {
        require!((1.0..=Self::MAX).contains(&odds), "odds-out-of-range", place, odds, most = Self::MAX as u64);
        Ok(())
    }

    pub(crate) fn check(&self) -> Result<()> {
        let ranks = self.high.len();
        for call in [Call::High, Call::Low, Call::Same] {
            let column = self.column(call);
            require!(
                column.len() == ranks || (call == Call::Same && column.is_empty()),
                "uneven-table",
                ranks,
                call = call.label(),
                count = column.len()
            );
            for &odds in column {
                require!(
                    odds == 0.0 || (1.0..=Self::MAX).contains(&odds),
                    "table-odds-out-of-range",
                    odds,
                    call = call.label(),
                    most = Self::MAX as u64
                );
            }
        }
        Ok(())
    }
}

/// A built-in table, or one of the user's.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Paytable {
    /// The table of the tutorial that the defaults come from, for 13 ranks.
    Classic,
    /// 2.00 on every call, for any number of ranks.
    Even,
    #[serde(untagged)]
    Custom(Odds),
}

impl From<Odds> for Paytable {
    fn from(odds: Odds) -> Self {
        Self::Custom(odds)
    }
}

const CLASSIC_HIGH: [f64; 13] = [1.00, 1.04, 1.10, 1.30, 1.45, 2.10, 1.80, 1.50, 2.70, 3.30, 4.20, 6.30, 13.4];
const CLASSIC_LOW: [f64; 13] = [13.4, 6.30, 4.20, 3.30, 2.70, 1.50, 1.80, 2.10, 1.45, 1.30, 1.10, 1.04, 1.00];

impl Paytable {
    /// The classic table with its columns exchanged and 1 added.
    pub(crate) fn generous() -> Self {
        let raised = |column: [f64; 13]| column.map(|odds| (odds * 100.0 + 100.0).round() / 100.0);
        Self::Custom(Odds::new(raised(CLASSIC_LOW), raised(CLASSIC_HIGH)))
    }

    /// How many ranks the table is for, if it says.
    pub(crate) fn ranks(&self) -> Option<usize> {
        match self {
            Self::Classic => Some(CLASSIC_HIGH.len()),
            Self::Even => None,
            Self::Custom(odds) => Some(odds.high.len()),
        }
    }

    pub(crate) fn odds(&self, ranks: usize) -> Odds {
        match self {
            Self::Classic => Odds::new(CLASSIC_HIGH, CLASSIC_LOW),
            Self::Even => Odds::new(vec![2.0; ranks], vec![2.0; ranks]),
            Self::Custom(odds) => odds.clone(),
        }
    }

    pub(crate) fn offers_same(&self) -> bool {
        matches!(self, Self::Custom(odds) if odds.same.iter().any(|&odds| odds > 0.0))
    }

    /// The built-in table with exactly these odds, else a custom one.
    pub(crate) fn recognise(odds: Odds) -> Self {
        let built_in = [Self::Classic, Self::Even].into_iter().find(|table| table.odds(odds.high.len()) == odds);
        built_in.unwrap_or(Self::Custom(odds))
    }
}
