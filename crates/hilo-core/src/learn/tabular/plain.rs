//! The fast path.

use super::environment::{Environment, State};
use crate::game::random::Shuffler;
use crate::game::{ActionSet, Observe, Outcome, Relation, Rules, Shoe, Step, View};
use crate::learn::explorer::Explorer;

/// The tables for the fast path: a flat game in which Low and High are always the only choice, seen
/// without counting. A test holds it equal to the general path.
pub(super) struct PlainTables {
    shoe: Shoe,
    deal: usize,
    /// By shown card, turned card and action.
    rewards: Box<[[[f64; 2]; Self::MOST_LEVELS]; Self::MOST_LEVELS]>,
    states_per_card: usize,
    /// 1 if the observation has the cards left in it, else 0.
    states_per_hand: usize,
}

impl PlainTables {
    const MOST_LEVELS: usize = 64;
    const BOTH: ActionSet = ActionSet::below(2);

    pub fn new(view: &View) -> Option<Self> {
        let rules: &Rules = view.rules();
        let cards = 0..rules.levels();
        let is_plain = rules.has_fixed_length()
            && matches!(view.observe(), Observe::Card | Observe::Remaining)
            && rules.levels() <= Self::MOST_LEVELS
            && rules.actions().len() == 2
            && cards.clone().all(|card| rules.allowed(card, 0) == Self::BOTH);
        is_plain.then(|| {
            let mut rewards = Box::new([[[0.0; 2]; Self::MOST_LEVELS]; Self::MOST_LEVELS]);
            for (shown, turned) in cards.clone().flat_map(|shown| cards.clone().map(move |turned| (shown, turned))) {
                rewards[shown][turned] =
                    [0, 1].map(|call| rules.profits(shown, call)[Relation::of(turned, shown) as usize]);
            }
            Self {
                shoe: Shoe::new(rules),
                deal: rules.deal(),
                rewards,
                states_per_card: view.states() / rules.levels(),
                states_per_hand: usize::from(view.observe() == Observe::Remaining),
            }
        })
    }

    #[inline(always)]
    pub fn deal(&mut self, shuffler: Shuffler, explorer: Explorer) -> PlainGame<'_> {
        self.shoe.start(shuffler);
        let cards = self.shoe.first(self.deal);
        PlainGame {
            rewards: &self.rewards,
            card: usize::from(cards[0]) % Self::MOST_LEVELS,
            rest: &cards[1..],
            states_per_card: self.states_per_card,
            states_per_hand: self.states_per_hand,
            within_card: self.states_per_card - 1,
            explorer,
            profit: 0.0,
        }
    }
}

/// One episode on the fast path. It is small enough to live in registers.
pub(super) struct PlainGame<'a> {
    rewards: &'a [[[f64; 2]; PlainTables::MOST_LEVELS]; PlainTables::MOST_LEVELS],
    card: usize,
    rest: &'a [u16],
    states_per_card: usize,
    states_per_hand: usize,
    within_card: usize,
    explorer: Explorer,
    pub profit: f64,
}

impl Environment for PlainGame<'_> {
    #[inline(always)]
    fn state(&self) -> State {
        State { number: self.card * self.states_per_card + self.within_card, actions: 2, allowed: PlainTables::BOTH }
    }

    /// Only `reward`, `carry` and `done` are filled in: the rest is for traces, which take the general path.
    #[inline(always)]
    fn step(&mut self, action: usize) -> Step {
        // The remainder changes nothing, but spares a bounds check.
        let turned = usize::from(self.rest[0]) % PlainTables::MOST_LEVELS;
        let reward = self.rewards[self.card][turned][action];
        (self.card, self.rest) = (turned, &self.rest[1..]);
        self.within_card -= self.states_per_hand;
        self.profit += reward;
        Step { reward, carry: 1.0, profit: reward, outcome: Outcome::Push, turned: None, done: self.rest.is_empty() }
    }

    #[inline(always)]
    fn choose(&mut self, _: State, values: &[f64]) -> usize {
        self.explorer.pick_of_two(values, true)
    }

    #[inline(always)]
    fn greedy(&mut self, _: State, values: &[f64]) -> usize {
        self.explorer.pick_of_two(values, false)
    }

    #[inline(always)]
    fn coin(&mut self) -> bool {
        self.explorer.coin()
    }
}
