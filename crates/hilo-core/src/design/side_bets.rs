//! What each side bet returns.

use serde::Serialize;

use crate::error::Result;
use crate::exact::side_bet_profit;
use crate::game::{Mode, Rules};
use crate::verdict::Claim;

#[derive(Debug, Clone, Serialize)]
pub struct SideBetReturn {
    pub cards: String,
    pub odds: f64,
    /// This and the RTP are for a player who takes no notice of the cards that were shown.
    pub win_chance: f64,
    pub rtp: f64,
    /// What a counter wins in a deal by staking 1 on it whenever it has the edge.
    pub counter_profit: f64,
    /// False where `counter_profit` is for a streak that lasts as long as it can, and so is only an upper bound.
    pub exact: bool,
}

impl SideBetReturn {
    pub(super) fn claim(&self) -> Option<Claim> {
        (self.counter_profit > 0.0).then(|| Claim::SideBetBeaten {
            cards: self.cards.clone(),
            rtp: self.rtp,
            profit: self.counter_profit,
            is_at_most: !self.exact,
        })
    }
}

pub(super) fn side_bets(rules: &Rules) -> Result<Vec<SideBetReturn>> {
    let (spec, is_streak) = (rules.spec(), rules.mode() == Mode::Streak);
    let hands = if is_streak { rules.most_hands_in_a_streak() } else { rules.deal() - 1 };
    let reached: Vec<f64> =
        (0..hands).map(|hand| if is_streak { rules.chance_of_lasting(hand) } else { 1.0 }).collect();
    let priced = spec.side_bets().map(|bet| {
        let (winners, odds) = (spec.winners_of(bet)?, bet.odds);
        let (win_chance, counter_profit) =
            (winners as f64 / rules.cards() as f64, side_bet_profit(rules, winners, odds, &reached));
        let exact = !is_streak || hands == 1 || counter_profit == 0.0;
        Ok(SideBetReturn { cards: bet.cards.clone(), odds, win_chance, rtp: win_chance * odds, counter_profit, exact })
    });
    priced.collect()
}
