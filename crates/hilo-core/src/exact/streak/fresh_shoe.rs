//! The best play if every card came off a fresh shoe, which is what a chart for a player who does not count shows.

use super::infinite::ValueTable;
use super::payout::{DecisionPoint, Payout, Pays};
use crate::control::Control;
use crate::error::Result;
use crate::exact::state_value::Criterion;
use crate::game::{Rules, Score, Situation};

/// For each number of wins and each card: the best action, and the best once no skip is left.
pub(crate) fn fresh_choices(rules: &Rules, control: &Control) -> Result<Vec<Vec<[usize; 2]>>> {
    let (pays, skip) = (Pays::Clipped(rules.cap().unwrap_or(f64::INFINITY)), rules.skip_action());
    let payout = Payout::new(rules, pays, Criterion { is_worst: false, unplayed: Some(1.0) });
    let solved = ValueTable::solve(&payout, None, None, control)?;
    let with_wins = |wins: usize| {
        let left = rules.hands() - wins;
        let [all, none] = [rules.new_streak().score.skips, 0].map(|skips| Score { wins, skips });
        let [early, late] = [all, none].map(|score| solved.ahead(left, score));
        let on_card = |card: usize| {
            let hand = DecisionPoint { score: all, ..DecisionPoint::of(&Situation::opening(rules, card), left) };
            let first = hand.choice(rules, payout.criterion, |action| payout.value(&hand, action, &early[card]));
            let hand = DecisionPoint { score: none, ..hand };
            let second = hand.choice(rules, payout.criterion, |action| {
                if Some(action) == skip { -1.0 } else { payout.value(&hand, action, &late[card]) }
            });
            // On a last hand that offers no bet, only the skip is left.
            let first = first.or(skip).unwrap_or(0);
            [first, second.filter(|_| Some(first) == skip).unwrap_or(first)]
        };
        (0..rules.levels()).map(on_card).collect()
    };
    Ok((0..rules.most_wins()).map(with_wins).collect())
}
