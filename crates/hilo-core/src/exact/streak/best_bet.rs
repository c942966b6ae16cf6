//! The most that a single bet can ever return. Where that is less than the stake, riding on is never better.

use crate::game::{Call, Outcome, Rules, Situation};

/// The highest return of any bet at the game's odds, whichever cards have gone.
pub(super) fn highest_return(rules: &Rules) -> f64 {
    let most_gone = if rules.is_infinite() { 0 } else { rules.most_hands_in_a_streak() - 1 };
    let most_returned = |(card, action): (usize, usize)| {
        let opening = Situation::opening(rules, card);
        let cards = opening.counts.iter().sum::<usize>() as f64;
        let [won, pushed, lost] = [Outcome::Win, Outcome::Push, Outcome::Loss]
            .map(|outcome| opening.chance_of(outcome, rules, action) * cards);
        match rules.spec().live_odds.filter(|_| rules.has_moving_odds() && rules.actions()[action].call != Call::Same) {
            Some(rtp) => rtp,
            // The bet is best once losing cards have gone. Without any, it returns its stake or more.
            None if lost <= most_gone as f64 + 0.5 => rules.odds(card, action).max(1.0) * f64::from(won + pushed > 0.0),
            None => (won * rules.odds(card, action) + pushed) / (cards - most_gone as f64),
        }
    };
    let bets = (0..rules.actions().len()).filter(|&action| rules.actions()[action].call.is_bet());
    let offers = bets.flat_map(|action| (0..rules.levels()).map(move |card| (card, action)));
    let offers = offers.filter(|&(card, action)| rules.has_moving_odds() || rules.odds(card, action) > 0.0);
    offers.map(most_returned).fold(0.0, f64::max)
}

/// The game that ends with one more than `wins` wins, if every later bet would be worse than cashing out.
pub(super) fn until_next_win(rules: &Rules, wins: usize) -> Option<Rules> {
    // If the edge is taken once, later bets are fair, and so as good as cashing out.
    let loses = rules.odds_multiply_pot() && !rules.takes_edge_once() && highest_return(rules) < 1.0 - 1e-9;
    let shorter =
        (loses && wins + 1 < rules.most_wins()).then(|| rules.stopping_at(wins + 1, rules.spec().skip).ok())?;
    shorter.filter(|shorter| shorter.actions() == rules.actions())
}
