//! What a player plays for.

use crate::game::Rules;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// The highest expected payout.
    Payout,
    /// The best chance of reaching a streak's limit of wins.
    Goal,
}

impl Aim {
    /// The aims that make sense in a game, the usual one first. A ladder that pays only at its top has just a prize.
    pub fn all_in(rules: &Rules) -> Vec<Self> {
        let has_goal = rules.spec().streak_limit().is_some() && rules.cap().is_none();
        let has_pot = rules.ladder().is_none_or(|pots| pots.iter().rev().skip(1).any(|&pot| pot > 0.0));
        [(Self::Payout, has_pot), (Self::Goal, has_goal)]
            .into_iter()
            .filter_map(|(aim, fits)| fits.then_some(aim))
            .collect()
    }
}
