//! What each side bet returns.

use serde::Serialize;

use crate::error::Result;
use crate::exact::Solver;
use crate::verdict::Claim;

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SideBetReturn {
    pub cards: String,
    pub odds: f64,
    /// Like the RTP, for a player who takes no notice of the cards that were shown.
    pub win_chance: f64,
    pub rtp: f64,
    /// What a counter wins in a deal by staking 1 on it whenever it has the edge.
    pub counter_profit: f64,
}

impl SideBetReturn {
    pub(super) fn claim(&self) -> Option<Claim> {
        (self.counter_profit > 0.0).then(|| Claim::SideBetBeaten {
            cards: self.cards.clone(),
            rtp: self.rtp,
            profit: self.counter_profit,
        })
    }
}

pub(super) fn side_bets(solver: &Solver) -> Result<Vec<SideBetReturn>> {
    let sheet = solver.rules.sheet();
    let priced = sheet.side_bets().map(|bet| {
        let (winners, odds) = (sheet.winners_of(bet)?, bet.odds);
        let (win_chance, counter_profit) =
            (winners as f64 / solver.rules.cards() as f64, solver.side_bet_profit(winners, odds));
        Ok(SideBetReturn { cards: bet.cards.clone(), odds, win_chance, rtp: win_chance * odds, counter_profit })
    });
    priced.collect()
}
