//! How much of a bankroll to bet.

use serde::Serialize;

use crate::exact::{kelly_bet, log_growth};
use crate::game::{Call, Outcome, Position, reaches};
use crate::verdict::Claim;

/// The call and the share of the balance with the highest expected logarithm of the balance after the hand.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Kelly {
    /// `None` where no call has the edge. The fraction and the stake are then 0.
    pub action: Option<Call>,
    pub fraction: f64,
    pub stake: f64,
    /// The chance that this bet leaves too little for another.
    pub ruin: f64,
    /// Of the game's own stakes on that call, the one that does most for the logarithm; `None` if each lowers it.
    pub allowed_stake: Option<f64>,
    /// The chance that the bet with the highest expected profit leaves too little for another.
    pub best_action_ruin: f64,
    pub advice: String,
    /// The advice as data.
    pub claims: Vec<Claim>,
}

/// The Kelly bet in a position, or `None` if there is no bankroll.
pub(super) fn kelly(position: &Position, best_action: usize) -> Option<Kelly> {
    let (Position { rules, situation, .. }, balance) = (position, position.balance?);
    let (bet, actions) = (kelly_bet(rules, situation), rules.actions());
    let ruin_of = |action: usize, stake: f64| {
        if reaches(balance - stake, rules.stakes()[0]) {
            0.0
        } else {
            situation.chance_of(Outcome::Loss, rules, action)
        }
    };
    let (action, fraction) = (bet.map(|bet| actions[bet.action].call), bet.map_or(0.0, |bet| bet.fraction));
    let (stake, best) = (fraction * balance, actions[best_action]);
    let (ruin, best_action_ruin) =
        (bet.map_or(0.0, |bet| ruin_of(bet.action, stake)), ruin_of(best_action, best.stake));
    let own = situation.allowed.iter().filter(|&own| Some(actions[own].call) == action);
    let growths = own.map(|own| (actions[own].stake, log_growth(rules, situation, own, actions[own].stake / balance)));
    let allowed_stake =
        growths.filter(|&(_, growth)| growth > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(stake, _)| stake);
    let mut claims =
        vec![action.map_or(Claim::NoKellyBet, |call| Claim::KellyBet { call, fraction, stake, ruin, allowed_stake })];
    claims.extend(best.call.is_bet().then_some(Claim::RichestBetRisks {
        call: best.call,
        stake: best.stake,
        ruin: best_action_ruin,
    }));
    Some(Kelly {
        action,
        fraction,
        stake,
        ruin,
        allowed_stake,
        best_action_ruin,
        advice: crate::verdict::sentences(&claims),
        claims,
    })
}
