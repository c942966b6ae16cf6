//! What one entry does to a typed game, and the words for what it was taken to mean.

use super::game::MatchState;
use super::start::Start;
use crate::error::Result;
use crate::game::{Action, Call, Episode, Mode, Outcome, Rules, Seen};
use crate::messages::{Message, say};
use crate::words::{figure, odds};

impl MatchState {
    /// The state after the first card of a deal. A balance goes on into it, unless its session has ended.
    pub fn opened_with(&self, name: &str) -> Result<Self> {
        let (episode, rules, start) = (&self.episode, self.episode.rules(), self.start.clone().unwrap_or_default());
        let mut seen = Seen::of(rules, &start.seen)?;
        let (card, position) = (seen.add(rules, name)?, start.position(rules, name)?);
        let has_ended = episode.is_bust() || episode.has_reached_goal() || episode.is_out_of_hands();
        let episode = match self.start.is_none() && rules.bankroll().is_some() && !has_ended {
            true => episode.reopened_with(card),
            false => Episode::joined(rules, &seen.cards().collect::<Vec<_>>(), position.situation.streak()),
        };
        Ok(Self { seen, knows_pot: position.knows_pot, ..Self::of(episode, true) })
    }

    /// The state after all cards but the one that is showing have gone back.
    pub fn reshuffled(&self) -> Self {
        if !self.is_open {
            let start = self.start.clone().map(|start| Start { seen: Vec::new(), ..start });
            return Self { start, ..Self::of(self.episode.clone(), false) };
        }
        let episode = self.episode.reopened_with(self.episode.situation().card);
        let (seen, recorded) = (self.seen.last_alone(), vec![say!("play-shuffled")]);
        Self { seen, recorded, knows_pot: self.knows_pot, ..Self::of(episode, true) }
    }

    /// The state after an action that the player can take, and the card that came. A cash-out turns no card, so one
    /// that follows it begins a new game.
    pub fn after(&self, action: Action, card: Option<&str>, is_for_money: bool) -> Result<Self> {
        let (rules, Action { call, stake }) = (self.episode.rules(), action);
        let mut next =
            Self { seen: self.seen.clone(), knows_pot: self.knows_pot, ..Self::of(self.episode.clone(), true) };
        if let Some(name) = card.filter(|_| call != Call::CashOut) {
            next.episode.turn_next(next.seen.add(rules, name)?);
        }
        let number = rules.actions().iter().position(|other| other.call == call);
        let outcome = match number {
            Some(number) if rules.mode() == Mode::Streak => next.episode.step(number)?.outcome,
            _ => next.episode.watch(number.filter(|_| call.is_bet()).map(|number| (number, stake))),
        };
        next.is_open = !next.episode.is_done();
        next.recorded = [Some(hand(rules, action, outcome)), next.balance(), next.ending(outcome, is_for_money)]
            .into_iter()
            .flatten()
            .collect();
        let Some(name) = card.filter(|_| call == Call::CashOut) else { return Ok(next) };
        let opened = next.opened_with(name)?;
        Ok(Self { recorded: [next.recorded, vec![say!("follow-new-game")]].concat(), ..opened })
    }

    pub fn balance(&self) -> Option<Message> {
        self.episode.balance().map(|balance| say!("follow-balance", balance = odds(balance)))
    }

    /// How the game or the session ended, if it did with a hand that had this outcome.
    fn ending(&self, outcome: Outcome, is_for_money: bool) -> Option<Message> {
        let (episode, rules) = (Some(&self.episode).filter(|episode| episode.is_done())?, self.episode.rules());
        let (wins, bankroll) = (episode.situation().wins, rules.bankroll());
        match episode.pot() {
            _ if episode.is_bust() => Some(say!("follow-bust", bankroll)),
            _ if episode.has_reached_goal() => Some(say!("follow-balance-goal", bankroll)),
            _ if episode.is_out_of_hands() => Some(say!("follow-out-of-hands", hands = episode.hands(), bankroll)),
            Some(_) if outcome == Outcome::Loss => Some(say!("follow-lost", wins)),
            Some(pot) if is_for_money && self.knows_pot => Some(say!("follow-paid", pot = figure(pot), wins)),
            Some(pot) if is_for_money => Some(say!("follow-paid-times", times = figure(pot / rules.stakes()[0]), wins)),
            Some(_) if wins == rules.most_wins() => Some(say!("follow-reached", wins)),
            _ => None,
        }
    }
}

fn hand(rules: &Rules, Action { call, stake }: Action, outcome: Outcome) -> Message {
    match call {
        Call::CashOut => say!("play-cashed-out"),
        Call::Skip => say!("follow-skipped"),
        _ => say!("follow-hand", action = call.label_with((rules.stakes() != [stake]).then_some(stake)), outcome),
    }
}
