//! Streaks in which the card, the wins, the call and the next card decide a hand. Every hand is worked out once and then
//! looked up, which trains about 25% faster. A test holds this path equal to the episode's state machine.

use super::environment::{Environment, State};
use crate::game::random::Shuffler;
use crate::game::{ActionSet, Mode, Outcome, Relation, Shoe, Situation, Step, View};
use crate::learn::explorer::LazyExplorer;

/// What one action leads to, if the next card compares in one way.
struct HandOutcome {
    reward: f64,
    carry: f64,
    /// The pot afterwards is `pot_kept` times the pot before, plus `pot_set`.
    pot_kept: f64,
    pot_set: f64,
    /// The place of the lowest card with the wins that follow.
    next: u32,
    is_over: bool,
}

/// Every hand of a game. A *place* numbers the wins and the shown card.
pub(super) struct Hands {
    /// By place: the state on the first hand of the deal, and the actions that are allowed.
    states: Vec<(usize, ActionSet)>,
    /// By place, then action, then a lower, an equal and a higher next card.
    hands: Vec<HandOutcome>,
    actions: usize,
    /// How much a state's number falls with each card that is turned.
    per_card_left: usize,
    deal: usize,
}

impl Hands {
    /// `None` if more decides a hand, if the view counts cards, or if there are too few episodes to repay the work.
    pub fn new(view: &View, episodes: u64) -> Option<Self> {
        let (rules, [_, per_card_left]) = (view.rules(), view.strides()?);
        let (levels, actions) = (rules.levels(), rules.actions().len());
        if rules.mode() != Mode::Streak
            || rules.cap().is_some()
            || (rules.most_wins() * levels * actions) as u64 > episodes
        {
            return None;
        }
        let at = |place: usize| Situation::opening(rules, place % levels).after_wins(rules, place / levels);
        let situations: Vec<Situation> = (0..rules.most_wins() * levels).map(at).collect();
        let hand = |situation: &Situation, action: usize, outcome: Outcome| {
            let step = situation.transition(rules, action, outcome);
            let (pot_kept, pot_set) =
                if rules.odds_multiply_pot() { (step.next.pot, 0.0) } else { (0.0, step.next.pot) };
            let next = (step.next.score.wins * levels) as u32;
            HandOutcome { reward: step.reward, carry: step.carry, pot_kept, pot_set, next, is_over: step.is_over }
        };
        let mut hands = Vec::new();
        for situation in &situations {
            for action in 0..actions {
                hands.extend(rules.outcomes(situation.card, action).map(|outcome| hand(situation, action, outcome)));
            }
        }
        let states = situations.iter().map(|situation| (view.state(situation), situation.allowed)).collect();
        Some(Self { states, hands, actions, per_card_left, deal: rules.hands() + 1 })
    }

    #[inline(always)]
    pub fn shuffle(&self, shoe: &mut Shoe, shuffler: Shuffler) {
        shoe.start(shuffler);
        shoe.first(1);
    }

    #[inline(always)]
    pub fn open<'a>(&'a self, shoe: &'a mut Shoe, explorer: LazyExplorer) -> LookedUp<'a> {
        let card = usize::from(shoe.dealt(1)[0]);
        LookedUp { all: self, shoe, explorer, card, place: card, dealt: 1, pot: 1.0 }
    }
}

/// One streak.
pub(super) struct LookedUp<'a> {
    all: &'a Hands,
    shoe: &'a mut Shoe,
    explorer: LazyExplorer,
    card: usize,
    place: usize,
    dealt: usize,
    /// In stakes.
    pub pot: f64,
}

impl Environment for LookedUp<'_> {
    #[inline(always)]
    fn state(&self) -> State {
        let (at_first, allowed) = self.all.states[self.place];
        State { number: at_first - (self.dealt - 1) * self.all.per_card_left, actions: self.all.actions, allowed }
    }

    /// Even a cash-out turns a card, which spares a branch. Nobody sees that card, since the streak is over.
    /// Only `reward`, `carry` and `done` are filled in: the rest is for traces, which take the other path.
    #[inline(always)]
    fn step(&mut self, action: usize) -> Step {
        let turned = usize::from(self.shoe.first(self.dealt + 1)[self.dealt]);
        let relation = Relation::of(turned, self.card) as usize;
        let hand = &self.all.hands[3 * (self.place * self.all.actions + action) + relation];
        (self.card, self.place, self.dealt) = (turned, hand.next as usize + turned, self.dealt + 1);
        self.pot = self.pot * hand.pot_kept + hand.pot_set;
        let done = hand.is_over | (self.dealt == self.all.deal);
        Step { reward: hand.reward, carry: hand.carry, profit: 0.0, outcome: Outcome::Push, turned: None, done }
    }

    #[inline(always)]
    fn choose(&mut self, state: State, values: &[f64]) -> usize {
        self.explorer.pick_by(state.allowed, values)
    }

    fn greedy(&mut self, state: State, values: &[f64]) -> usize {
        self.explorer.drawn().pick_greedily(state.allowed.best(values))
    }

    fn coin(&mut self) -> bool {
        self.explorer.drawn().coin()
    }
}
