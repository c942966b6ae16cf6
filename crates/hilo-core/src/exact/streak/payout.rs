//! A streak's transition as tables for dynamic programming, without the pot in the state.
//!
//! A state's value is the pot that is finally paid, on average. It is per unit of the present pot where odds multiply
//! the pot, and per stake on a ladder.

use crate::exact::backend::ByAction;
use crate::exact::state_value::{Criterion, StateValue};
use crate::game::{ActionSet, Event, Outcome, Position, Rules, Score, Situation};
use crate::policy::Policy;

/// The chance of the next card times the value of going on from it, after each of [`Event::CONTINUING`].
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ahead<V = f64> {
    /// These two are for a lower, an equal and a higher next card.
    pub won: [V; 3],
    pub pushed: [V; 3],
    /// A skip goes on whatever comes, so this is the sum over all next cards.
    pub skipped: V,
}

/// Gives the action that solved play takes in a position, unless the streak ends there without a bet.
pub(super) type SolvedPolicy<'a> = Box<dyn Fn(&Position) -> Option<usize> + Sync + 'a>;

/// All that the choices on a hand depend on.
#[derive(Debug, Clone, Copy)]
pub(super) struct DecisionPoint {
    pub card: usize,
    pub counts: [usize; 3],
    pub score: Score,
    pub is_last: bool,
}

impl DecisionPoint {
    pub fn of(situation: &Situation, hands_left: usize) -> Self {
        Self { card: situation.card, counts: situation.counts, score: situation.score(), is_last: hands_left == 1 }
    }

    pub fn at(position: &Position) -> Self {
        Self::of(&position.situation, position.hands_left)
    }

    /// The actions open to a player with this criterion. There are none if the streak ends here without a bet.
    pub fn choices(&self, rules: &Rules, criterion: Criterion) -> ActionSet {
        if self.is_last && self.score.wins == 0 && criterion.unplayed.is_some() {
            return rules.bets_on(self.card, self.counts);
        }
        rules.allowed_with(self.card, self.counts, self.score)
    }

    /// The one of its choices that the criterion prefers.
    pub fn choice(&self, rules: &Rules, criterion: Criterion, value: impl Fn(usize) -> f64) -> Option<usize> {
        self.equal_choices(rules, criterion, value).map(|[_, last]| last)
    }

    /// The first and the last of the choices that serve the criterion equally well.
    pub fn equal_choices(
        &self,
        rules: &Rules,
        criterion: Criterion,
        value: impl Fn(usize) -> f64,
    ) -> Option<[usize; 2]> {
        let valued = self.choices(rules, criterion).iter().map(|action| ([action; 2], value(action)));
        let chosen = valued.reduce(|chosen, later| {
            match (criterion.takes(later.1, chosen.1), criterion.takes(chosen.1, later.1)) {
                (true, true) => ([chosen.0[0], later.0[1]], later.1),
                (true, false) => later,
                (false, _) => chosen,
            }
        });
        chosen.map(|(actions, _)| actions)
    }
}

/// What the end of a streak counts as paying.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Pays {
    Pot,
    /// The pot, but no single win multiplies it by more than this. A state without the pot can come no nearer to a cap.
    Clipped(f64),
    /// The square of the pot, which gives a policy's variance.
    Square,
    /// 1 for reaching the streak's limit of wins and 0 otherwise, so that a value is a chance.
    Limit,
}

impl Pays {
    /// What a win at these odds multiplies the value by, or 0 for a bet that is not offered.
    fn factor(self, rules: &Rules, odds: f64) -> f64 {
        let growth = if odds > 0.0 { rules.growth(odds) } else { 0.0 };
        match self {
            Self::Pot => growth,
            Self::Clipped(most) => growth.min(most),
            Self::Square => growth * growth,
            Self::Limit => f64::from(odds > 0.0),
        }
    }
}

/// What one action does on one card off a fresh shoe.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Effect {
    pub cashes_out: bool,
    /// What a win multiplies the value by.
    pub factor: f64,
    /// It holds 1 or 0 for a lower, an equal and a higher next card, so that a sum needs no branch.
    pub wins_on: [f64; 3],
    /// Only a skip is pushed on a card that is not equal.
    pushes_on: [bool; 3],
}

/// What one action does on one hand.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Consequence {
    CashOut(f64),
    Skip { is_free: bool },
    Bet(Effect),
}

impl Consequence {
    #[inline(always)]
    pub fn value<V: StateValue>(&self, ahead: &Ahead<V>) -> V {
        match self {
            Self::CashOut(pot) => V::paid(*pot),
            Self::Skip { is_free: false } => ahead.skipped,
            Self::Skip { is_free: true } => ahead.pushed.into_iter().fold(V::default(), V::plus),
            Self::Bet(Effect { wins_on, pushes_on, factor, .. }) => {
                let won = V::masked_sum(wins_on, &ahead.won).grown(*factor);
                if pushes_on[1] { won.plus(ahead.pushed[1]) } else { won }
            }
        }
    }
}

pub(super) struct Payout {
    pub rules: Rules,
    pub pays: Pays,
    pub criterion: Criterion,
    /// Wins past this number change nothing, so states do not tell them apart.
    pub wins_that_matter: usize,
    /// The value of stopping with each number of wins.
    cash: Vec<f64>,
    /// By card and then by action.
    effects: Vec<Effect>,
    actions: usize,
    offers_vary: bool,
    /// [`Rules::can_push`], kept at hand for the inner loops.
    pub can_push: bool,
}

impl Payout {
    /// For evaluating a policy.
    pub fn of(rules: &Rules) -> Self {
        Self::new(rules, Pays::Pot, Criterion::default())
    }

    /// For a policy or else for solved play, which without a limit of wins plays alike with any wins after the first.
    pub fn for_play(rules: &Rules, criterion: Criterion, policy: Option<&dyn Policy>) -> Self {
        let is_open_ended = policy.is_none() && rules.odds_multiply_pot() && rules.most_wins() == rules.hands();
        Self { wins_that_matter: if is_open_ended { 1 } else { rules.most_wins() }, criterion, ..Self::of(rules) }
    }

    pub fn new(rules: &Rules, pays: Pays, criterion: Criterion) -> Self {
        let (actions, most_wins) = (rules.actions().len(), rules.most_wins());
        let cash = |wins: usize| match (pays, rules.rung(wins).unwrap_or(1.0)) {
            (Pays::Limit, _) => f64::from(wins == most_wins),
            (Pays::Pot | Pays::Clipped(_), pot) => pot,
            (Pays::Square, pot) => pot * pot,
        };
        let effect = |(card, action): (usize, usize)| {
            let outcomes = rules.outcomes(card, action);
            Effect {
                cashes_out: rules.cashes_out(action),
                factor: pays.factor(rules, rules.odds(card, action)),
                wins_on: outcomes.map(|outcome| f64::from(outcome == Outcome::Win)),
                pushes_on: outcomes.map(|outcome| outcome == Outcome::Push),
            }
        };
        let places = (0..rules.levels()).flat_map(|card| (0..actions).map(move |action| (card, action)));
        Self {
            rules: rules.clone(),
            pays,
            criterion,
            wins_that_matter: most_wins,
            cash: (0..=most_wins).map(cash).collect(),
            effects: places.map(effect).collect(),
            actions,
            offers_vary: rules.offers_vary() || rules.takes_edge_once(),
            can_push: rules.can_push(),
        }
    }

    pub fn cash(&self, wins: usize) -> f64 {
        self.cash[wins]
    }

    /// The score that states have after each of [`Event::CONTINUING`].
    pub fn successors(&self, score: Score) -> [Score; 3] {
        Event::CONTINUING.map(|event| {
            let next = score.after(event);
            Score { wins: next.wins.min(self.wins_that_matter), ..next }
        })
    }

    pub fn effect(&self, card: usize, action: usize) -> &Effect {
        &self.effects[card * self.actions + action]
    }

    /// Whether every card offers the same, so that only the order of the cards matters.
    pub fn ignores_rank(&self) -> bool {
        self.effects.iter().zip(self.effects[..self.actions].iter().cycle()).all(|(effect, on_first)| {
            let factor = if self.rules.has_moving_odds() { on_first.factor } else { effect.factor };
            Effect { factor, ..*effect } == *on_first
        })
    }

    #[inline(always)]
    pub fn consequence(
        &self,
        &DecisionPoint { card, counts, score, .. }: &DecisionPoint,
        action: usize,
    ) -> Consequence {
        let (rules, effect) = (&self.rules, self.effect(card, action));
        match self.offers_vary {
            _ if effect.cashes_out => Consequence::CashOut(self.cash(score.wins)),
            true if rules.event(card, counts, action, Outcome::Push) == Event::SpentSkip => {
                Consequence::Skip { is_free: false }
            }
            _ if effect.pushes_on[0] => Consequence::Skip { is_free: true },
            false => Consequence::Bet(*effect),
            true => {
                let factor = self.pays.factor(rules, rules.odds_with(card, counts, score.wins, action));
                Consequence::Bet(Effect { factor, ..*effect })
            }
        }
    }

    /// The value of one action.
    #[inline(always)]
    pub fn value<V: StateValue>(&self, hand: &DecisionPoint, action: usize, ahead: &Ahead<V>) -> V {
        self.consequence(hand, action).value(ahead)
    }

    /// The value of each action. Only those of the allowed ones count.
    pub fn values<V: StateValue>(&self, hand: &DecisionPoint, ahead: &Ahead<V>) -> Vec<V> {
        (0..self.actions).map(|action| self.value(hand, action, ahead)).collect()
    }

    /// What each allowed action is expected to add to the pot, in a learner's rewards.
    pub fn gains(&self, hand: &DecisionPoint, ahead: &Ahead) -> ByAction {
        let (mut gains, reward_per_stake) = (ByAction::default(), self.rules.reward_scale());
        for action in self.rules.allowed_with(hand.card, hand.counts, hand.score).iter() {
            gains[action] = (self.value(hand, action, ahead) - self.cash(hand.score.wins)) * reward_per_stake;
        }
        gains
    }

    /// The value of the action that the criterion prefers.
    #[inline]
    pub fn solved<V: StateValue>(&self, hand: &DecisionPoint, ahead: &Ahead<V>) -> V {
        let values = hand.choices(&self.rules, self.criterion).iter().map(|action| self.value(hand, action, ahead));
        values
            .reduce(|chosen, later| chosen.or(later, self.criterion))
            .unwrap_or_else(|| self.criterion.unplayed_value())
    }

    /// The value of taking each action with these chances.
    #[inline]
    pub fn mixed<V: StateValue>(&self, hand: &DecisionPoint, ahead: &Ahead<V>, chances: &[f64]) -> V {
        if hand.is_last && hand.choices(&self.rules, self.criterion).is_empty() {
            return self.criterion.unplayed_value();
        }
        let taken = chances.iter().enumerate().filter(|&(_, &chance)| chance != 0.0);
        taken.fold(V::default(), |sum, (action, &chance)| sum.plus(self.value(hand, action, ahead).reached(chance)))
    }
}
