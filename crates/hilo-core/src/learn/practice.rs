//! The game as a learner meets it: numbered states, ε-greedy choices and steps.

use std::hint::select_unpredictable;

use crate::game::random::{Dice, Purpose, Shuffler};
use crate::game::{ActionSet, Episode, Observe, Outcome, Relation, Rules, Shoe, Step, View};

#[derive(Debug, Clone, Copy)]
pub(super) struct State {
    /// The row of the table.
    pub number: usize,
    /// The width of the row.
    pub actions: usize,
    pub allowed: ActionSet,
}

pub(super) trait Practice {
    fn state(&self) -> State;
    fn step(&mut self, action: usize) -> Step;
    /// With chance ε any allowed action, else a greedy one.
    fn choose(&mut self, state: State, values: &[f64]) -> usize;
    /// One of the allowed actions with the highest value.
    fn greedy(&mut self, state: State, values: &[f64]) -> usize;
    fn coin(&mut self) -> bool;
}

/// ε-greedy choice. Whether to explore, and a coin, are drawn ahead for 64 choices at a time.
pub(super) struct Explorer {
    dice: Dice,
    epsilon: f64,
    explores: u64,
    coins: u64,
    drawn_ahead: u32,
}

impl Explorer {
    #[inline]
    pub fn new(seed: u64, episode: u64, epsilon: f64) -> Self {
        Self { dice: Dice::new(seed, Purpose::Training, episode), epsilon, explores: 0, coins: 0, drawn_ahead: 0 }
    }

    /// Takes and gives the dice by value, so that the explorer can stay in registers.
    #[cold]
    fn draw_ahead(mut dice: Dice, epsilon: f64) -> (Dice, u64, u64) {
        let explores = if epsilon < 1.0 { dice.flags((epsilon * 2_f64.powi(64)) as u64) } else { u64::MAX };
        let coins = dice.word();
        (dice, explores, coins)
    }

    /// Whether to explore, and a coin.
    #[inline(always)]
    fn roll(&mut self) -> (bool, usize) {
        if self.drawn_ahead == 0 {
            (self.dice, self.explores, self.coins) = Self::draw_ahead(self.dice.clone(), self.epsilon);
            self.drawn_ahead = u64::BITS;
        }
        let roll = (self.explores & 1 == 1, self.coins as usize & 1);
        (self.explores, self.coins, self.drawn_ahead) = (self.explores >> 1, self.coins >> 1, self.drawn_ahead - 1);
        roll
    }

    /// With chance ε any allowed action, else one of the greedy ones, which are worked out only then.
    #[inline(always)]
    pub fn pick(&mut self, allowed: ActionSet, greedy: impl FnOnce() -> ActionSet) -> usize {
        let (explores, coin) = self.roll();
        let candidates = if explores { allowed } else { greedy() };
        let which = match candidates.len() {
            1 => 0,
            2 => coin,
            count => self.dice.below(count),
        };
        candidates.iter().nth(which).unwrap_or(0)
    }

    /// [`Self::pick`] for two allowed actions, without a branch that could be mispredicted.
    #[inline(always)]
    fn pick_of_two(&mut self, values: &[f64], may_explore: bool) -> usize {
        let (explores, coin) = self.roll();
        let (low_leads, high_leads) = (values[0] > values[1], values[1] > values[0]);
        select_unpredictable((explores & may_explore) | (low_leads == high_leads), coin, usize::from(high_leads))
    }

    #[inline(always)]
    fn coin(&mut self) -> bool {
        self.roll().1 == 1
    }
}

/// Any game, through the episode's state machine.
pub(super) struct AnyGame<'a> {
    pub episode: &'a mut Episode,
    pub view: &'a View,
    pub explorer: Explorer,
}

impl Practice for AnyGame<'_> {
    #[inline(always)]
    fn state(&self) -> State {
        let situation = self.episode.observed(self.view.observe());
        State {
            number: self.view.state(&situation),
            actions: self.view.rules().actions().len(),
            allowed: situation.allowed,
        }
    }

    #[inline(always)]
    fn step(&mut self, action: usize) -> Step {
        self.episode.play(action)
    }

    #[inline(always)]
    fn choose(&mut self, state: State, values: &[f64]) -> usize {
        self.explorer.pick(state.allowed, || state.allowed.best(values))
    }

    #[inline]
    fn greedy(&mut self, state: State, values: &[f64]) -> usize {
        let best = state.allowed.best(values);
        self.explorer.pick(best, || best)
    }

    fn coin(&mut self) -> bool {
        self.explorer.coin()
    }
}

/// The tables for the fast path: a flat game in which Low and High are always the only choice, seen
/// without counting. A test holds it equal to [`AnyGame`].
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
            && view.observe() != Observe::Counts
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
}

impl Practice for PlainGame<'_> {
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
