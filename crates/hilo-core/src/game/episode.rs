//! One episode as a state machine: what is allowed, what is seen, and a step.

use super::action::{ActionSet, Outcome, Relation};
use super::observation::{Observe, View};
use super::random::{Purpose, Shuffler};
use super::rules::{Rules, reaches};
use super::score::Score;
use super::seen::Seen;
use super::shoe::Shoe;
use super::situation::Situation;
use super::spec::Mode;
use super::streak::{Streak, Transition};
use crate::error::{Result, require};

/// What one action led to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    /// What a learner is paid. In a streak without a ladder this is per unit of pot.
    pub reward: f64,
    /// The factor on all that follows: the pot's growth after a win that rides, else 1.
    pub carry: f64,
    /// The change in money. An episode's profits add up to its result.
    pub profit: f64,
    pub outcome: Outcome,
    /// The card that was turned. After a cash-out there is none.
    pub turned: Option<usize>,
    pub done: bool,
}

/// Play from a fresh shuffle to its end.
#[derive(Debug, Clone)]
pub struct Episode {
    rules: Rules,
    pub(super) shoe: Shoe,
    /// Cards shown since the last shuffle.
    pub(super) dealt: usize,
    pub(super) card: usize,
    pub(super) hands: usize,
    /// It stays as it began in flat play.
    pub(super) streak: Streak,
    pub(super) profit: f64,
    pub(super) done: bool,
}

impl Episode {
    /// Episode 0 of this seed.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let (shoe, streak) = (Shoe::new(rules), rules.new_streak());
        let mut episode =
            Self { rules: rules.clone(), shoe, dealt: 0, card: 0, hands: 0, streak, profit: 0.0, done: false };
        episode.restart(seed, 0);
        episode
    }

    /// An episode whose first card is given. [`Self::turn_next`] can give each later one.
    pub(crate) fn opening_with(rules: &Rules, card: usize) -> Self {
        let mut episode = Self::new(rules, 0);
        episode.reopen_with(&[card]);
        episode
    }

    /// A new deal that opens with this card, in which the money and the streak go on as they stand.
    pub(crate) fn reopened_with(&self, card: usize) -> Self {
        let hands = if self.rules.bankroll().is_some() { self.hands } else { 0 };
        Self { streak: self.streak, profit: self.profit, hands, ..Self::opening_with(&self.rules, card) }
    }

    /// An episode that is joined when these cards have been shown, and a streak stands as given.
    pub(crate) fn joined(rules: &Rules, cards: &[usize], streak: Streak) -> Self {
        let mut episode = Self::new(rules, 0);
        episode.reopen_with(cards);
        (1..cards.len()).for_each(|_| episode.turn_card());
        let hands = if rules.bankroll().is_some() { 0 } else { cards.len() - 1 };
        Self { streak, hands, profit: (streak.pot - 1.0) * rules.stakes()[0], ..episode }
    }

    /// Makes these the first cards of a deal that has just begun. The shoe must hold them.
    pub(crate) fn reopen_with(&mut self, cards: &[usize]) {
        cards.iter().enumerate().for_each(|(position, &card)| self.shoe.bring(card as u16, position));
        self.dealt = 0;
        self.turn_card();
    }

    /// Deals these cards first, in an episode that has just been started. The rest follow at random.
    pub fn deal_first(&mut self, names: &[impl AsRef<str>]) -> Result<()> {
        let cards = self.rules.script(names)?;
        require!(self.hands == 0, "script-after-start");
        self.reopen_with(&cards);
        Ok(())
    }

    /// Starts over. The cards depend only on the seed and the episode's number.
    pub fn restart(&mut self, seed: u64, number: u64) {
        self.start(Shuffler::new(seed, Purpose::Play, number));
    }

    #[inline(always)]
    pub(crate) fn start(&mut self, shuffler: Shuffler) {
        self.shoe.start(shuffler);
        (self.hands, self.streak, self.profit, self.done) = (0, self.rules.new_streak(), 0.0, false);
        self.open_deal();
    }

    #[inline]
    pub(super) fn shuffle_if_dealt(&mut self) {
        if self.hands_in_deal() == 0 {
            self.shoe.reshuffle();
            self.open_deal();
        }
    }

    /// The card before the shown one, unless the cards were just shuffled.
    pub fn previous_card(&self) -> Option<usize> {
        self.dealt.checked_sub(2).map(|place| usize::from(self.shoe.dealt(self.dealt)[place]))
    }

    /// An episode that deals exactly these cards.
    #[cfg(test)]
    pub(crate) fn stacked(rules: &Rules, cards: &[u16]) -> Self {
        let mut episode = Self::new(rules, 0);
        episode.restack(cards);
        episode
    }

    /// Opens the deal again, with these cards.
    #[cfg(test)]
    pub(crate) fn restack(&mut self, cards: &[u16]) {
        self.shoe.stack(&cards[..cards.len().min(self.rules.deal())]);
        self.open_deal();
    }

    #[inline(always)]
    fn open_deal(&mut self) {
        // Only a streak is likely to end early. Otherwise ordering all cards at once is quicker.
        self.shoe.first(if self.rules.mode() == Mode::Flat {
            self.rules.deal().min(self.rules.hands() + 1)
        } else {
            1
        });
        self.dealt = 0;
        self.turn_card();
    }

    #[inline]
    pub(super) fn turn_card(&mut self) {
        self.card = usize::from(self.shoe.first(self.dealt + 1)[self.dealt]);
        self.dealt += 1;
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    /// Hands played so far.
    pub fn hands(&self) -> usize {
        self.hands
    }

    /// The money won so far. A pot that still rides counts as won.
    pub fn profit(&self) -> f64 {
        self.profit
    }

    /// The money that rides, in a streak.
    pub fn pot(&self) -> Option<f64> {
        (self.rules.mode() == Mode::Streak).then(|| self.streak.pot * self.rules.stakes()[0])
    }

    /// The money in hand, with a bankroll.
    pub fn balance(&self) -> Option<f64> {
        self.rules.bankroll().map(|bankroll| bankroll + self.profit)
    }

    /// Whether the balance covers no stake.
    pub fn is_bust(&self) -> bool {
        self.balance().is_some_and(|balance| !reaches(balance, self.rules.stakes()[0]))
    }

    #[inline]
    pub fn has_reached_goal(&self) -> bool {
        self.balance().zip(self.rules.goal()).is_some_and(|(balance, goal)| reaches(balance, goal))
    }

    /// How many of each card are undealt; a whole deck's if the shoe is infinite.
    pub fn undealt(&self) -> Vec<usize> {
        let mut undealt = vec![self.rules.copies(); self.rules.levels()];
        self.gone().iter().for_each(|&card| undealt[usize::from(card)] -= 1);
        undealt
    }

    /// The cards that are missing from the shoe.
    fn gone(&self) -> &[u16] {
        self.shoe.dealt(if self.rules.is_infinite() { 0 } else { self.dealt })
    }

    /// Makes an undealt card the next to be turned.
    pub(crate) fn turn_next(&mut self, card: usize) {
        self.shoe.bring(card as u16, self.dealt);
    }

    /// The number of hands that the deal still has.
    pub(crate) fn hands_in_deal(&self) -> usize {
        self.rules.deal() - self.dealt
    }

    pub fn situation(&self) -> Situation {
        self.observed(Observe::Counts)
    }

    /// The situation, without the work of counting for a player who does not: `counts` and `count` are then zero.
    #[inline(always)]
    pub fn observed(&self, observe: Observe) -> Situation {
        let (rules, card) = (&self.rules, self.card);
        let (remaining, Streak { score: Score { wins, skips }, pot }) = (rules.before_deal() - self.dealt, self.streak);
        // This shortcut makes a streak's environment 12% faster.
        if rules.shows_only_cards() && matches!(observe, Observe::Card | Observe::Remaining) {
            let allowed = rules.allowed(card, wins);
            return Situation { card, remaining, wins, pot, allowed, ..Situation::default() };
        }
        let counts = match rules.revealing(observe) {
            Observe::Counts => self.counts(),
            Observe::Card | Observe::Remaining | Observe::RunningCount => [0; 3],
        };
        let is_counted = observe.counts_cards() && rules.tags().is_some();
        let count = if is_counted { self.gone().iter().map(|&card| rules.tag(card.into())).sum() } else { 0 };
        let allowed = rules.allowed_with(card, counts, self.streak.score);
        let situation = Situation { card, remaining, counts, count, wins, skips, balance: 0, pot, allowed };
        self.balance().map_or(situation, |balance| situation.with_balance(rules, balance))
    }

    /// The number of the state that a view sees now, and the actions that are allowed.
    #[inline(always)]
    pub(crate) fn numbered(&self, view: &View) -> (usize, ActionSet) {
        // The most common views need no `Situation`, which makes a streak train 5% faster.
        if let Some([per_card, per_remaining]) = view.strides() {
            let (remaining, wins) = (view.rules().before_deal() - self.dealt, self.streak.score.wins);
            return (self.card * per_card + remaining * per_remaining + wins, view.rules().allowed(self.card, wins));
        }
        let situation = self.observed(view.observe());
        (view.state(&situation), situation.allowed)
    }

    fn counts(&self) -> [usize; 3] {
        // This loop is vectorised, so counting on demand costs less than keeping counts up to date at every step.
        let (gone, shown, copies) = (self.gone(), self.card as u16, self.rules.copies());
        let count = |(lower, equal): (u16, u16), &card: &u16| {
            (lower + u16::from(card < shown), equal + u16::from(card == shown))
        };
        let (lower_gone, equal_gone) = gone.iter().fold((0, 0), count);
        let (lower, equal) = (self.card * copies - usize::from(lower_gone), copies - usize::from(equal_gone));
        [lower, equal, self.rules.cards() - gone.len() - lower - equal]
    }

    /// Plays one action, which must be allowed.
    pub fn step(&mut self, action: usize) -> Result<Step> {
        require!(!self.done, "episode-is-over");
        require!(self.observed(Observe::Card).allowed.contains(action), "action-not-allowed", action);
        Ok(self.play(action))
    }

    /// Plays the action, or if it is not allowed [`Rules::nearest_allowed`]. `None` once the episode is over.
    #[inline]
    pub fn step_nearest(&mut self, action: usize) -> Option<Step> {
        if self.done {
            return None;
        }
        Some(self.play(self.rules.nearest_allowed(action, self.observed(Observe::Card).allowed)))
    }

    /// Plays an action that is known to be allowed.
    #[inline(always)]
    pub(crate) fn play(&mut self, action: usize) -> Step {
        let (shown, counts) = (self.card, if self.rules.has_moving_odds() { self.counts() } else { [0; 3] });
        if self.rules.cashes_out(action) {
            return self.ride((shown, counts), action, Outcome::Push, None);
        }
        self.turn_card();
        self.hands += 1;
        self.done = self.hands == self.rules.hands();
        let (turned, relation) = (Some(self.card), Relation::of(self.card, shown) as usize);
        let outcome = self.rules.outcomes(shown, action)[relation];
        if self.rules.mode() == Mode::Streak {
            return self.ride((shown, counts), action, outcome, turned);
        }
        let profit = self.rules.payoff(shown, counts, action).profits[relation];
        self.bank(profit);
        Step { reward: profit, carry: 1.0, profit, outcome, turned, done: self.done }
    }

    /// Moves a streak on. `seen` has the card that was shown, and the lower, equal and higher cards that were left.
    #[inline(always)]
    fn ride(&mut self, seen: (usize, [usize; 3]), action: usize, outcome: Outcome, turned: Option<usize>) -> Step {
        let Transition { next, is_over, profit, reward, carry } =
            self.rules.transition(self.streak, seen, action, outcome);
        (self.streak, self.profit, self.done) = (next, (next.pot - 1.0) * self.rules.stakes()[0], self.done | is_over);
        Step { reward, carry, profit, outcome, turned, done: self.done }
    }

    /// Adds a flat hand's profit. A bankroll then ends at ruin or at its goal, and otherwise plays on past a shuffle.
    #[inline]
    fn bank(&mut self, profit: f64) {
        self.profit += profit;
        if self.rules.bankroll().is_some() {
            self.done |= self.is_bust() || self.has_reached_goal();
            if !self.done {
                self.shuffle_if_dealt();
            }
        }
    }

    /// In flat play, turns a card on which the player bets any amount on a call, or does not bet. It gives the outcome.
    /// The episode ends with the deal, so that the player can say which card opens the next.
    pub(crate) fn watch(&mut self, bet: Option<(usize, f64)>) -> Outcome {
        let (shown, counts) = (self.card, self.counts());
        self.turn_card();
        self.hands += 1;
        let outcome = bet.map_or(Outcome::Push, |(action, stake)| {
            let (payoff, relation) = (self.rules.payoff(shown, counts, action), Relation::of(self.card, shown));
            self.profit += payoff.profits[relation as usize] * (stake / self.rules.actions()[action].stake);
            payoff.outcomes[relation as usize]
        });
        self.done = self.hands_in_deal() == 0 || self.is_bust() || self.has_reached_goal() || self.is_out_of_hands();
        outcome
    }

    /// Whether a limit on a bankroll's hands was given, and has been reached.
    pub(crate) fn is_out_of_hands(&self) -> bool {
        self.rules.spec().max_hands.is_some_and(|most| self.hands >= most)
    }
}

impl Rules {
    /// The cards with these names, if one deal can begin with them.
    pub fn script(&self, names: &[impl AsRef<str>]) -> Result<Vec<usize>> {
        require!(names.len() <= self.deal(), "script-too-long", count = names.len(), most = self.deal());
        Ok(Seen::of(self, names)?.cards().collect())
    }
}
