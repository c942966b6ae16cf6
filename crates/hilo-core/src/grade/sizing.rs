//! How much of a bankroll to bet.

use serde::Serialize;

use crate::exact::{kelly_bet, log_growth};
use crate::game::{Action, Call, Outcome, Position, reaches};
use crate::verdict::Claim;

/// The call and the share of the balance with the highest expected logarithm of the balance after the hand.
#[derive(Debug, Clone, Serialize)]
pub struct Kelly {
    /// `None` where no call has the edge. The fraction and the stake are then 0.
    pub action: Option<Call>,
    pub fraction: f64,
    pub stake: f64,
    /// The chance that this bet leaves too little for another.
    pub ruin: f64,
    /// Of the game's own stakes on that call, the one that does most for the logarithm; `None` if each lowers it.
    pub allowed_stake: Option<f64>,
    /// The action with the highest expected profit, its stake, and the chance that it leaves too little for another bet.
    pub best_action: Call,
    pub best_action_stake: Option<f64>,
    pub best_action_ruin: f64,
    #[serde(flatten, serialize_with = "crate::verdict::as_advice")]
    pub claims: Vec<Claim>,
}

/// What each action adds to the logarithm of the balance on average, or `None` if there is no bankroll.
pub(super) fn growths(position: &Position) -> Option<Vec<f64>> {
    let (Position { rules, situation, .. }, balance) = (position, position.balance?);
    let growth = |(number, action): (usize, &Action)| log_growth(rules, situation, number, action.stake / balance);
    Some(rules.actions().iter().enumerate().map(growth).collect())
}

/// The Kelly bet in a position, beside the action that is advised and the one with the highest expected profit. It is
/// `None` if there is no bankroll.
pub(super) fn kelly(position: &Position, advised: usize, best_action: usize) -> Option<Kelly> {
    let (Position { rules, situation, .. }, balance, growths) = (position, position.balance?, growths(position)?);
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
    let fastest = own.filter(|&own| growths[own] > 0.0).max_by(|&a, &b| growths[a].total_cmp(&growths[b]));
    let allowed_stake = fastest.map(|own| actions[own].stake);
    let mut claims =
        vec![action.map_or(Claim::NoKellyBet, |call| Claim::KellyBet { call, fraction, stake, ruin, allowed_stake })];
    let Action { call, stake: forced } = actions[advised];
    claims.extend((growths[advised] < 0.0).then_some(Claim::LeastHarmfulBet { call, stake: forced }));
    claims.extend(
        (best.call.is_bet() && (best_action != advised || best_action_ruin > 0.0)).then_some(Claim::RichestBetRisks {
            call: best.call,
            stake: best.stake,
            ruin: best_action_ruin,
        }),
    );
    Some(Kelly {
        action,
        fraction,
        stake,
        ruin,
        allowed_stake,
        best_action: best.call,
        best_action_stake: best.call.is_bet().then_some(best.stake),
        best_action_ruin,
        claims,
    })
}
