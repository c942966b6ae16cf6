//! A game in which no call changes what follows, and odds stand still, as plain tables.

use super::action::{ActionSet, Relation};
use super::episode::Episode;
use super::rules::Rules;

/// Many episodes can step from these tables without asking their rules, which makes a vector environment twice as fast.
#[derive(Debug, Clone)]
pub struct FlatBoard {
    /// The profits of each card and action. An action that is not allowed has those of its substitute.
    profits: Vec<[f64; 3]>,
    actions: usize,
    allowed: Vec<ActionSet>,
    hands: usize,
    before_deal: usize,
}

impl FlatBoard {
    /// `None` for a game that these tables cannot describe.
    pub fn of(rules: &Rules) -> Option<Self> {
        (rules.has_fixed_length() && !rules.offers_vary()).then(|| {
            let allowed: Vec<_> = (0..rules.levels()).map(|card| rules.allowed(card, 0)).collect();
            let actions = rules.actions().len();
            let row = |(card, &allowed): (usize, &ActionSet)| {
                (0..actions).map(move |action| *rules.profits(card, rules.nearest_allowed(action, allowed)))
            };
            let profits = allowed.iter().enumerate().flat_map(row).collect();
            Self { profits, actions, allowed, hands: rules.hands(), before_deal: rules.before_deal() }
        })
    }

    /// Does what [`Episode::step_nearest`] does, and gives the profit and whether the episode has ended.
    #[inline]
    pub fn step(&self, episode: &mut Episode, action: usize) -> Option<(f64, bool)> {
        if episode.done {
            return None;
        }
        let (shown, turned) = (episode.card, usize::from(episode.shoe.dealt(episode.dealt + 1)[episode.dealt]));
        let profit = self.profits[shown * self.actions + action][Relation::of(turned, shown) as usize];
        (episode.card, episode.dealt, episode.hands) = (turned, episode.dealt + 1, episode.hands + 1);
        (episode.profit, episode.done) = (episode.profit + profit, episode.hands == self.hands);
        Some((profit, episode.done))
    }

    /// The shown card, the number of cards left, and the allowed actions.
    #[inline]
    pub fn seen(&self, episode: &Episode) -> (usize, usize, ActionSet) {
        (episode.card, self.before_deal - episode.dealt, self.allowed[episode.card])
    }
}
