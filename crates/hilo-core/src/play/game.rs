//! A game in progress. The command and the lab only draw it.

use serde::Serialize;

use super::aim::Aim;
use super::review::Review;
use super::start::Start;
use crate::control::Control;
use crate::design::Chance;
use crate::error::{Result, require, unless_too_large};
use crate::game::{ActionSet, Episode, Mode, Outcome, Position, Rules, Seen, reaches};
use crate::grade::{Advice, advise};
use crate::messages::{Message, say};
use crate::policy::{Policy, ask};
use crate::words::{fixed, signed, signed_fixed};

/// The hand that was played last.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LastHand {
    pub shown: usize,
    /// A cash-out turns no card.
    pub turned: Option<usize>,
    pub action: usize,
    pub outcome: Outcome,
    pub profit: f64,
    /// Whether the cards were then shuffled for play to go on.
    pub is_shuffled: bool,
}

impl LastHand {
    /// What happened, in sentences.
    pub fn label(self, rules: &Rules) -> Message {
        let Some(turned) = self.turned else { return say!("play-cashed-out") };
        let (shown, turned, outcome) = (rules.card_name(self.shown), rules.card_name(turned), self.outcome.label());
        let profit = (self.outcome != Outcome::Push).then(|| signed(self.profit));
        let hand = say!("play-last-hand", action = rules.action_label(self.action), shown, turned, outcome, profit);
        Message::sentences([hand].into_iter().chain(self.is_shuffled.then(|| say!("play-shuffled"))))
    }
}

/// An agent's game on the same cards.
#[derive(Debug, Clone)]
pub struct Rival {
    pub episode: Episode,
    /// The latest action that it took, on any hand.
    pub last_action: Option<usize>,
    /// Its action on the user's last hand. `None` if its own game had ended before that hand.
    pub same_hand_action: Option<usize>,
}

/// A game whose cards are dealt from a seed, or typed in as they come. Methods that move it on take the agent that
/// plays or advises beside the user, if there is one. If they fail, the game stays as it was.
#[derive(Debug, Clone)]
pub struct Match {
    pub(super) now: MatchState,
    /// What a typed game is played for. A dealt game has none.
    pub(super) aims: Vec<Aim>,
    /// Whether it is a bare run of right calls, which has no pot to cash out.
    pub(super) is_for_a_prize: bool,
    /// The states before each typed entry, for undoing.
    pub(super) earlier: Vec<MatchState>,
}

#[derive(Debug, Clone)]
pub(super) struct MatchState {
    pub episode: Episode,
    /// In a typed game, whether a card is showing on which a call is to be made.
    pub is_open: bool,
    pub chance: Option<Chance>,
    /// `None` if there is no call to make, or if the game is too large even for bounds.
    pub advised: Option<(Position, Advice)>,
    /// `None` once a call has been made without advice.
    pub review: Option<Review>,
    pub rival: Option<Rival>,
    pub last_hand: Option<LastHand>,
    /// In a typed game, the cards since the shuffle.
    pub seen: Seen,
    /// Where the user joins a typed game, until its first card is known.
    pub start: Option<Start>,
    /// False if the user joined a streak without saying what its pot was, and the rules do not fix it.
    pub knows_pot: bool,
    /// What the entry that led here was taken to mean.
    pub recorded: Vec<Message>,
}

impl Match {
    /// The memory limit for advice during play. This much is solved in about a second, and a larger streak gets bounds.
    pub const MEMORY_MB: u64 = 128;

    /// A game dealt from a seed. With `has_rival`, an agent plays the same cards.
    pub fn dealt(rules: &Rules, seed: u64, has_rival: bool, control: &Control) -> Result<Self> {
        let mut now = MatchState::of(Episode::new(rules, seed), true);
        now.rival =
            has_rival.then(|| Rival { episode: now.episode.clone(), last_action: None, same_hand_action: None });
        now.advise_if_possible(control)?;
        Ok(Self { now, aims: Vec::new(), is_for_a_prize: false, earlier: Vec::new() })
    }

    pub fn episode(&self) -> &Episode {
        &self.now.episode
    }

    pub fn rules(&self) -> &Rules {
        self.now.episode.rules()
    }

    /// The position and its best call. A typed game has none until the first card of a deal.
    pub fn advised(&self) -> Option<&(Position, Advice)> {
        self.now.advised.as_ref()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advised().map(|(_, advice)| advice)
    }

    pub fn review(&self) -> Option<&Review> {
        self.now.review.as_ref()
    }

    pub fn rival(&self) -> Option<&Rival> {
        self.now.rival.as_ref()
    }

    pub fn last_hand(&self) -> Option<LastHand> {
        self.now.last_hand
    }

    /// What an action leads to on average, for a hint: its profit, or in a streak the final payout.
    pub fn average(&self, action: usize) -> Option<Message> {
        let advice = self.advice()?;
        let expected = advice.expected(action)?;
        let choice = advice.actions.iter().find(|choice| choice.call == self.rules().actions()[action].call);
        let amount = match choice.filter(|choice| choice.bounds.is_some()) {
            Some(choice) => advice.outcome(choice).as_short(2, fixed),
            None => advice.pot.map_or_else(|| signed_fixed(expected, 2), |pot| fixed(pot + expected, 2)),
        };
        Some(say!("play-hint-average", amount))
    }

    /// What [`Self::average`] means in this game.
    pub fn average_key(&self) -> Message {
        say!("play-hint-key", streak = self.rules().mode() == Mode::Streak)
    }

    /// How the game ended, or that the user stopped before its end.
    pub fn ending(&self) -> Message {
        match self.episode() {
            episode if episode.is_bust() => say!("review-bust"),
            episode if episode.has_reached_goal() => say!("review-goal"),
            episode if !episode.is_done() => say!("review-stopped"),
            _ if self.rules().mode() == Mode::Flat => say!("review-over"),
            episode => match (self.last_hand(), episode.situation()) {
                (Some(LastHand { turned: None, .. }), _) => say!("review-cashed-out"),
                (Some(LastHand { outcome: Outcome::Loss, .. }), _) => say!("review-missed"),
                (_, end) if self.rules().max_win().is_some_and(|cap| reaches(end.pot, cap)) => say!("review-capped"),
                (_, end) if end.wins == self.rules().most_wins() => say!("review-longest"),
                _ => say!("review-out-of-cards"),
            },
        }
    }

    /// Plays an allowed action in a dealt game.
    pub fn call(&mut self, action: usize, agent: Option<&dyn Policy>, control: &Control) -> Result<()> {
        require!(self.aims.is_empty(), "typed-game-takes-no-calls");
        let mut next = self.now.clone();
        next.play(action)?;
        if let Some((rival, agent)) = next.rival.as_mut().zip(agent) {
            rival.keep_up(agent, next.episode.is_done())?;
        }
        next.advise_if_possible(control).map(|()| self.now = next)
    }
}

impl MatchState {
    pub fn of(episode: Episode, is_open: bool) -> Self {
        let review = Some(Review::new(episode.rules()));
        let (chance, advised, rival, last_hand, seen, start, recorded) = Default::default();
        Self { episode, is_open, review, chance, advised, rival, last_hand, seen, start, knows_pot: true, recorded }
    }

    pub fn advise(&self, agent: Option<&dyn Policy>, control: &Control) -> Result<Option<(Position, Advice)>> {
        let position = (!self.episode.is_done()).then(|| Position::of(&self.episode)).transpose()?;
        let position = position.map(|position| Position { knows_pot: self.knows_pot, ..position });
        position.map(|position| advise(&position, agent, control).map(|advice| (position, advice))).transpose()
    }

    /// A dealt game can be played even if it is too large for advice.
    fn advise_if_possible(&mut self, control: &Control) -> Result<()> {
        let advised = unless_too_large(self.advise(None, control))?;
        self.review = self.review.take().filter(|_| advised.is_some());
        self.advised = advised.flatten();
        Ok(())
    }

    pub fn play(&mut self, action: usize) -> Result<()> {
        let shown = self.episode.situation().card;
        let step = self.episode.step(action)?;
        if let Some((review, (_, advice))) = self.review.as_mut().zip(self.advised.as_ref()) {
            review.add(advice, action);
        }
        let (turned, is_shuffled) = (step.turned, !step.done && self.episode.previous_card().is_none());
        self.last_hand =
            Some(LastHand { shown, turned, action, outcome: step.outcome, profit: step.profit, is_shuffled });
        Ok(())
    }
}

impl Rival {
    /// Plays one hand. Once the user's game is over it plays to its own end, which a streak or a bankroll may put later.
    fn keep_up(&mut self, agent: &dyn Policy, to_the_end: bool) -> Result<()> {
        let (actions, mut chances) = (self.episode.rules().actions().len(), Vec::new());
        self.same_hand_action = None;
        while !self.episode.is_done() {
            ask(agent, &[self.episode.situation()], actions, &mut chances)?;
            let choices: ActionSet = (0..actions).filter(|&action| chances[action] > 0.0).collect();
            require!(!choices.is_empty(), "agent-chose-nothing");
            // Equally good choices take turns, so that a seed always gives the same game.
            let action = choices.nth(self.episode.hands() % choices.len());
            self.episode.step(action)?;
            self.last_action = Some(action);
            self.same_hand_action.get_or_insert(action);
            if !to_the_end {
                break;
            }
        }
        Ok(())
    }
}
