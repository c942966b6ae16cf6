//! What counting cards wins on a side bet.

use super::enumeration::LnFactorials;
use crate::game::Rules;

/// What a counter wins by staking 1 whenever the bet has the edge. `winners` cards of the shoe win it, and `reached`
/// has, for each hand, at least the chance that it is played. Where that is below 1, the result is an upper bound.
pub(crate) fn side_bet_profit(rules: &Rules, winners: usize, odds: f64, reached: &[f64]) -> f64 {
    let cards = rules.cards();
    let edge =
        |winners: usize, cards: usize| Some(odds * winners as f64 / cards as f64 - 1.0).filter(|&edge| edge > 1e-9);
    if rules.is_infinite() {
        return reached.iter().sum::<f64>() * edge(winners, cards).unwrap_or(0.0);
    }
    let ln = LnFactorials::up_to(cards);
    let with_left = |left: usize| {
        let term = |own: usize| {
            let ln_chance = ln.choose(winners, own) + ln.choose(cards - winners, left - own) - ln.choose(cards, left);
            Some(ln_chance.exp() * edge(own, left)?)
        };
        (left.saturating_sub(cards - winners)..=winners.min(left)).filter_map(term).fold(0.0, |sum, term| sum + term)
    };
    let of_hand =
        |(left, reach): (usize, &f64)| with_left(left).min(reach * edge(winners.min(left), left).unwrap_or(0.0));
    (cards - reached.len()..cards).zip(reached.iter().rev()).map(of_hand).sum()
}
