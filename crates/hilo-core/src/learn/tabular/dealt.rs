//! Games in which no call changes what follows. A whole episode is dealt and numbered before the learner sees it,
//! which trains 4.5 times as fast. A test holds this path equal to the episode's state machine.

use super::environment::{Environment, State};
use super::table::Table;
use crate::game::random::Shuffler;
use crate::game::{ActionSet, Counter, Outcome, Relation, Rules, Shoe, Step, View};
use crate::learn::explorer::Explorer;

/// For [`Dealt`]: the number of actions is not known to the compiler, or not all are always allowed.
pub(super) const ANY_WIDTH: usize = 0;

/// One deal after another.
pub(super) struct Dealer<'a> {
    view: &'a View,
    shoe: Shoe,
    counter: Counter,
    /// Rows of each action's reward: by shown card and how the next compares, or with moving odds by hand.
    rewards: Vec<f64>,
    /// These three are by hand.
    states: Vec<u32>,
    reward_rows: Vec<u16>,
    allowed: Vec<ActionSet>,
}

impl<'a> Dealer<'a> {
    pub fn new(view: &'a View) -> Self {
        let (rules, hands, actions) = (view.rules(), view.rules().hands(), view.rules().actions().len());
        let row = |row: usize| (0..actions).map(move |action| rules.profits(row / 3, action)[row % 3]);
        let rewards = if rules.has_moving_odds() {
            vec![0.0; hands * actions]
        } else {
            (0..3 * rules.levels()).flat_map(row).collect()
        };
        let (shoe, counter, allowed) = (Shoe::new(rules), view.counter(), vec![ActionSet::default(); hands]);
        Self { view, shoe, counter, rewards, states: vec![0; hands], reward_rows: (0..hands as u16).collect(), allowed }
    }

    /// The number of actions, if all are always allowed.
    pub fn width(rules: &Rules) -> usize {
        let actions = rules.actions().len();
        let is_open =
            !rules.has_moving_odds() && (0..rules.levels()).all(|card| rules.allowed(card, 0).len() == actions);
        if is_open { actions } else { ANY_WIDTH }
    }

    #[inline(always)]
    pub fn deal<const WIDTH: usize>(
        &mut self,
        shuffler: Shuffler,
        explorer: Explorer,
        table: &Table,
    ) -> Dealt<'_, WIDTH> {
        let (rules, actions) = (self.view.rules(), self.view.rules().actions().len());
        self.shoe.start(shuffler);
        let cards = self.shoe.first(rules.deal());
        self.view.number_deal(cards, &self.counter, &mut self.states);
        table.prefetch(&self.states);
        if WIDTH == ANY_WIDTH && rules.has_moving_odds() {
            let hands =
                self.states.iter().zip(&cards[1..]).zip(self.rewards.chunks_mut(actions).zip(&mut self.allowed));
            for ((&state, &turned), (rewards, allowed)) in hands {
                let situation = self.view.situation(state as usize);
                let relation = Relation::of(turned.into(), situation.card) as usize;
                *allowed = situation.allowed;
                allowed.iter().for_each(|action| rewards[action] = situation.profits(rules, action)[relation]);
            }
        } else {
            for ((row, &shown), &turned) in self.reward_rows.iter_mut().zip(cards).zip(&cards[1..]) {
                *row = 3 * shown + Relation::of(turned.into(), shown.into()) as u16;
            }
            if WIDTH == ANY_WIDTH {
                self.allowed
                    .iter_mut()
                    .zip(cards)
                    .for_each(|(allowed, &card)| *allowed = rules.allowed(card.into(), 0));
            }
        }
        let Self { rewards, states, reward_rows, allowed, .. } = self;
        // Equal lengths let one bounds check serve all.
        let (reward_rows, allowed) = (&reward_rows[..states.len()], &allowed[..states.len()]);
        Dealt { rewards, states, reward_rows, allowed, actions, hand: 0, explorer, profit: 0.0 }
    }
}

/// One episode. It is small enough to live in registers.
pub(super) struct Dealt<'a, const WIDTH: usize> {
    rewards: &'a [f64],
    states: &'a [u32],
    reward_rows: &'a [u16],
    allowed: &'a [ActionSet],
    actions: usize,
    hand: usize,
    explorer: Explorer,
    pub profit: f64,
}

impl<const WIDTH: usize> Environment for Dealt<'_, WIDTH> {
    fn state(&self) -> State {
        let (actions, allowed) =
            if WIDTH == ANY_WIDTH { (self.actions, self.allowed[self.hand]) } else { (WIDTH, ActionSet::below(WIDTH)) };
        State { number: self.states[self.hand] as usize, actions, allowed }
    }

    /// Only `reward`, `carry` and `done` are filled in: the rest is for traces, which take the other path.
    fn step(&mut self, action: usize) -> Step {
        let reward = self.rewards[usize::from(self.reward_rows[self.hand]) * self.state().actions + action];
        (self.hand, self.profit) = (self.hand + 1, self.profit + reward);
        Step {
            reward,
            carry: 1.0,
            profit: reward,
            outcome: Outcome::Push,
            turned: None,
            done: self.hand >= self.states.len(),
        }
    }

    #[inline(always)]
    fn choose(&mut self, state: State, values: &[f64]) -> usize {
        match WIDTH {
            2 => self.explorer.pick_of_two(values, true),
            _ => self.explorer.pick_by(state.allowed, values),
        }
    }

    fn greedy(&mut self, state: State, values: &[f64]) -> usize {
        match WIDTH {
            2 => self.explorer.pick_of_two(values, false),
            _ => self.explorer.pick_greedily(state.allowed.best(values)),
        }
    }

    fn coin(&mut self) -> bool {
        self.explorer.coin()
    }
}
