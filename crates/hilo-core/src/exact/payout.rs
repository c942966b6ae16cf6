//! What a streak pays, in the form that dynamic programming needs.
//!
//! A state's value is the pot that is finally paid, on average: per unit of the present pot where odds
//! multiply it, and per stake on a ladder.

use super::worth::{Goal, Worth};
use crate::game::{ActionSet, Outcome, Rules, Situation, Ties};

/// For a lower, an equal and a higher next card: its chance times the value of going on from it.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ahead<W = f64> {
    /// With one more win.
    pub won: [W; 3],
    /// With the wins as they are.
    pub stayed: [W; 3],
    /// With one skip less, for all three together.
    pub skipped: W,
}

/// All that the choices on a hand depend on.
#[derive(Debug, Clone, Copy)]
pub(super) struct Hand {
    pub card: usize,
    pub counts: [usize; 3],
    pub wins: usize,
    pub skips: usize,
    pub is_last: bool,
}

impl Hand {
    pub fn of(&Situation { card, counts, wins, skips, .. }: &Situation, hands_left: usize) -> Self {
        Self { card, counts, wins, skips, is_last: hands_left == 1 }
    }

    /// What a player with this goal may do. Nothing if the streak ends here without a bet.
    #[inline]
    pub fn choices(&self, rules: &Rules, goal: Goal) -> ActionSet {
        if self.is_last && self.wins == 0 && goal.unplayed.is_some() {
            return rules.bets_on(self.card, self.counts);
        }
        rules.allowed_with(self.card, self.counts, self.wins, self.skips)
    }

    /// The one of its choices that the goal prefers.
    pub fn choice(&self, rules: &Rules, goal: Goal, value: impl Fn(usize) -> f64) -> Option<usize> {
        let valued = self.choices(rules, goal).iter().map(|action| (action, value(action)));
        valued
            .reduce(|chosen, later| if goal.takes(later.1, chosen.1) { later } else { chosen })
            .map(|(action, _)| action)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pays {
    Pot,
    /// No single win passes the cap, which is as near to it as a state without the pot can come.
    Clipped,
    /// So that a policy's value is the pot's second moment.
    Square,
    /// 1 for reaching the streak's limit and nothing else, so that a value is a chance.
    Limit,
}

pub(super) struct Payout {
    pub rules: Rules,
    pub pays: Pays,
    pub goal: Goal,
    /// The streak ends at this many wins.
    pub most_wins: usize,
    /// Wins past this many change nothing, so they are not told apart.
    pub wins_that_matter: usize,
    /// The value of stopping, by wins.
    cash: Vec<f64>,
    actions: usize,
    /// What a win multiplies the value by off a fresh shoe, by card and then action; zero where not offered.
    factors: Vec<f64>,
    /// In the same order: 1 for each next card that wins, and for each that pushes.
    masks: Vec<[[f64; 3]; 2]>,
    offers_vary: bool,
    /// Whether a hand can leave the wins as they are.
    pub can_stay: bool,
}

impl Payout {
    /// The payout of a streak game, for grading a policy.
    pub fn of(rules: &Rules) -> Self {
        Self::new(rules, Pays::Pot)
    }

    /// As [`Self::of`], for solved play: without a limit to reach, all wins after the first are alike.
    pub fn for_goal(rules: &Rules, goal: Goal) -> Self {
        let payout = Self::of(rules);
        let is_open_ended = rules.ladder().is_none() && payout.most_wins == rules.hands();
        Self { wins_that_matter: if is_open_ended { 1 } else { payout.most_wins }, goal, ..payout }
    }

    pub fn for_perfect_play(rules: &Rules) -> Self {
        Self::for_goal(rules, Goal::default())
    }

    pub fn new(rules: &Rules, pays: Pays) -> Self {
        let (actions, most_wins) = (rules.actions().len(), rules.most_wins());
        let cash = |wins: usize| match (pays, rules.ladder().filter(|_| wins > 0)) {
            (Pays::Limit, _) => f64::from(wins == most_wins),
            (_, None) => 1.0,
            (Pays::Pot | Pays::Clipped, Some(ladder)) => ladder[wins - 1],
            (Pays::Square, Some(ladder)) => ladder[wins - 1].powi(2),
        };
        let places = (0..rules.levels()).flat_map(|card| (0..actions).map(move |action| (card, action)));
        let masks = places.clone().map(|(card, action)| {
            [Outcome::Win, Outcome::Push]
                .map(|wanted| rules.outcomes(card, action).map(|outcome| f64::from(outcome == wanted)))
        });
        Self {
            rules: rules.clone(),
            pays,
            goal: Goal::default(),
            most_wins,
            wins_that_matter: most_wins,
            cash: (0..=most_wins).map(cash).collect(),
            actions,
            factors: places.map(|(card, action)| factor_of(rules, pays, rules.odds(card, action))).collect(),
            masks: masks.collect(),
            offers_vary: rules.offers_vary(),
            can_stay: rules.can_skip() || rules.ties() == Ties::Push,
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

    /// 1 for each next card that wins.
    pub fn wins_on(&self, card: usize, action: usize) -> [f64; 3] {
        self.masks[card * self.actions + action][0]
    }

    #[inline]
    pub fn factor(&self, card: usize, action: usize) -> f64 {
        self.factors[card * self.actions + action]
    }

    /// Whether every card offers the same, so that only the order of the cards matters.
    pub fn ignores_rank(&self) -> bool {
        let as_on_first = |place: usize| {
            let first = place % self.actions;
            self.masks[place] == self.masks[first]
                && (self.rules.has_moving_odds() || self.factors[place] == self.factors[first])
        };
        (0..self.factors.len()).all(as_on_first)
    }

    #[inline(always)]
    pub fn value<W: Worth>(&self, hand: &Hand, action: usize, ahead: &Ahead<W>) -> W {
        let Hand { card, counts, wins, .. } = *hand;
        // Cash out is the last action of every streak game.
        if action + 1 == self.actions {
            return W::paid(self.cash(wins));
        }
        let factor = match self.offers_vary {
            false => self.factor(card, action),
            true if self.rules.spends_skip(card, counts, action) => return ahead.skipped,
            true => factor_of(&self.rules, self.pays, self.rules.odds_with(card, counts, action)),
        };
        let [wins_on, pushes_on] = &self.masks[card * self.actions + action];
        let won = masked_sum(wins_on, ahead.won).grown(factor);
        if self.can_stay { won.plus(masked_sum(pushes_on, ahead.stayed)) } else { won }
    }

    /// What each allowed action is expected to add to the pot, in a learner's terms: per unit of pot, or on a
    /// ladder in money.
    pub fn gains(&self, situation: &Situation, ahead: &Ahead) -> [f64; ActionSet::CAPACITY] {
        let unit = if self.rules.ladder().is_some() { self.rules.stakes()[0] } else { 1.0 };
        let (hand, mut gains) = (Hand::of(situation, 0), [0.0; ActionSet::CAPACITY]);
        for action in situation.allowed.iter() {
            gains[action] = (self.value(&hand, action, ahead) - self.cash(hand.wins)) * unit;
        }
        gains
    }

    /// The value of the action that the goal prefers. No value is negative.
    #[inline]
    pub fn solved<W: Worth>(&self, hand: &Hand, ahead: &Ahead<W>) -> W {
        let values = hand.choices(&self.rules, self.goal).iter().map(|action| self.value(hand, action, ahead));
        values.reduce(|chosen, later| chosen.or(later, self.goal)).unwrap_or_else(|| self.unplayed())
    }

    fn unplayed<W: Worth>(&self) -> W {
        W::unplayed(self.goal.unplayed.unwrap_or(0.0))
    }

    /// The value of acting with these chances.
    #[inline]
    pub fn mixed<W: Worth>(&self, hand: &Hand, ahead: &Ahead<W>, chances: &[f64]) -> W {
        if hand.is_last && hand.choices(&self.rules, self.goal).is_empty() {
            return self.unplayed();
        }
        let taken = chances.iter().enumerate().filter(|&(_, &chance)| chance != 0.0);
        taken.fold(W::default(), |sum, (action, &chance)| sum.plus(self.value(hand, action, ahead).reached(chance)))
    }

    /// The expected profit of an episode whose first state has this value.
    pub fn profit(&self, value: f64) -> f64 {
        (value - 1.0) * self.rules.stakes()[0]
    }
}

#[inline]
fn factor_of(rules: &Rules, pays: Pays, odds: f64) -> f64 {
    match pays {
        Pays::Pot if rules.ladder().is_none() => odds,
        Pays::Clipped if rules.ladder().is_none() => rules.cap().map_or(odds, |cap| odds.min(cap)),
        Pays::Square if rules.ladder().is_none() => odds * odds,
        _ => f64::from(odds > 0.0),
    }
}

#[inline(always)]
pub(super) fn masked_sum<W: Worth>(mask: &[f64; 3], [lower, equal, higher]: [W; 3]) -> W {
    lower.masked(mask[0]).plus(equal.masked(mask[1])).plus(higher.masked(mask[2]))
}
