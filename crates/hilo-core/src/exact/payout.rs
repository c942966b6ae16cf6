//! What a streak pays, in the form that dynamic programming needs.
//!
//! A state's value is the pot that is finally paid, on average: per unit of the present pot where odds
//! multiply it, and per stake on a ladder.

use crate::game::{ActionSet, Outcome, Rules, Situation};
use crate::policy::dot;

/// For a lower, an equal and a higher next card: its chance times the value of going on from it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Ahead {
    /// With one more win.
    pub won: [f64; 3],
    /// With the wins as they are.
    pub stayed: [f64; 3],
}

pub(super) struct Payout {
    pub rules: Rules,
    /// The streak ends at this many wins.
    pub most_wins: usize,
    /// Wins past this many change nothing, so they are not told apart.
    pub wins_that_matter: usize,
    /// The value of stopping, by wins.
    cash: Vec<f64>,
    actions: usize,
    /// What a win multiplies the value by, by card and then action; zero where not offered.
    factors: Vec<f64>,
    /// In the same order: 1 for each next card that wins, and for each that pushes.
    masks: Vec<Ahead>,
    /// If set, a player with no win yet may not skip the last hand, and a card that offers no call there pays this.
    pub unplayed: Option<f64>,
}

impl Payout {
    /// The payout of a streak game, for grading a policy.
    pub fn of(rules: &Rules) -> Self {
        let most_wins = rules.most_wins();
        match rules.ladder() {
            Some(ladder) => Self::new(rules, [&[1.0], &ladder[..most_wins]].concat(), |odds| f64::from(odds > 0.0)),
            None => Self::new(rules, vec![1.0; most_wins + 1], |odds| odds),
        }
    }

    /// As [`Self::of`], for perfect play: without a limit to reach, all wins after the first are alike.
    pub fn for_perfect_play(rules: &Rules) -> Self {
        let payout = Self::of(rules);
        let is_open_ended = rules.ladder().is_none() && payout.most_wins == rules.hands();
        Self { wins_that_matter: if is_open_ended { 1 } else { payout.most_wins }, ..payout }
    }

    /// Pays 1 for reaching the streak's limit and nothing else, so that a value is a chance.
    pub fn for_reaching_limit(rules: &Rules) -> Self {
        let mut cash = vec![0.0; rules.most_wins()];
        cash.push(1.0);
        Self::new(rules, cash, |odds| f64::from(odds > 0.0))
    }

    /// Pays the square of the pot, so that a policy's value is the pot's second moment.
    pub fn squared(mut self) -> Self {
        self.cash.iter_mut().chain(&mut self.factors).for_each(|amount| *amount *= *amount);
        self
    }

    fn new(rules: &Rules, cash: Vec<f64>, factor: impl Fn(f64) -> f64) -> Self {
        let actions = rules.actions().len();
        let places = (0..rules.levels()).flat_map(|card| (0..actions).map(move |action| (card, action)));
        let factors = places.clone().map(|(card, action)| factor(rules.odds(card, action))).collect();
        let masks = places.map(|(card, action)| {
            let mask = |wanted: Outcome| rules.outcomes(card, action).map(|outcome| f64::from(outcome == wanted));
            Ahead { won: mask(Outcome::Win), stayed: mask(Outcome::Push) }
        });
        let most_wins = cash.len() - 1;
        Self {
            rules: rules.clone(),
            most_wins,
            wins_that_matter: most_wins,
            cash,
            actions,
            factors,
            masks: masks.collect(),
            unplayed: None,
        }
    }

    #[inline]
    pub fn cash(&self, wins: usize) -> f64 {
        self.cash[wins]
    }

    #[inline]
    pub fn after_win(&self, wins: usize) -> usize {
        (wins + 1).min(self.wins_that_matter)
    }

    #[inline]
    pub fn factor(&self, card: usize, action: usize) -> f64 {
        self.factors[card * self.actions + action]
    }

    /// Whether every card offers the same, so that only the order of the cards matters.
    pub fn ignores_rank(&self) -> bool {
        let as_on_first = |place: usize| {
            (self.factors[place], self.masks[place])
                == (self.factors[place % self.actions], self.masks[place % self.actions])
        };
        (0..self.factors.len()).all(as_on_first)
    }

    #[inline]
    pub fn value(&self, card: usize, wins: usize, action: usize, ahead: &Ahead) -> f64 {
        // Cash out is the last action of every streak game.
        if action + 1 == self.actions {
            return self.cash(wins);
        }
        let mask = &self.masks[card * self.actions + action];
        self.factor(card, action) * dot(&mask.won, &ahead.won) + dot(&mask.stayed, &ahead.stayed)
    }

    /// What each allowed action is expected to add to the pot, in a learner's terms: per unit of pot, or on a
    /// ladder in money.
    pub fn gains(&self, situation: &Situation, ahead: &Ahead) -> [f64; ActionSet::CAPACITY] {
        let Situation { card, wins, allowed, .. } = *situation;
        let unit = if self.rules.ladder().is_some() { self.rules.stakes()[0] } else { 1.0 };
        let mut gains = [0.0; ActionSet::CAPACITY];
        for action in allowed.iter() {
            gains[action] = (self.value(card, wins, action, ahead) - self.cash(wins)) * unit;
        }
        gains
    }

    /// The value of the best action. No value is negative.
    #[inline]
    pub fn best(&self, card: usize, wins: usize, is_last_hand: bool, ahead: &Ahead) -> f64 {
        let mut allowed = self.rules.allowed(card, wins);
        if let Some(unplayed) = self.unplayed.filter(|_| is_last_hand && wins == 0) {
            allowed = self.rules.bets_on(card);
            if allowed.is_empty() {
                return unplayed;
            }
        }
        let values = allowed.iter().map(|action| self.value(card, wins, action, ahead));
        values.fold(0.0, |best, value| if value > best { value } else { best })
    }

    /// The value of acting with these chances.
    #[inline]
    pub fn mixed(&self, card: usize, wins: usize, ahead: &Ahead, chances: &[f64]) -> f64 {
        chances.iter().enumerate().map(|(action, chance)| chance * self.value(card, wins, action, ahead)).sum()
    }

    /// The expected profit of an episode whose first state has this value.
    pub fn profit(&self, value: f64) -> f64 {
        (value - 1.0) * self.rules.stakes()[0]
    }
}
