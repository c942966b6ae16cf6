//! A game that someone else deals, whose cards are typed in as they come.

use super::aim::Aim;
use super::entry::{Entry, action_meant, written};
use super::game::{LastHand, Match, Moment};
use crate::control::Control;
use crate::design::{Chance, run_of};
use crate::error::{Result, bad_input, refuse, require};
use crate::game::{Call, Episode, Mode, Outcome, Position, Rules};
use crate::messages::{Message, say};
use crate::policy::Policy;
use crate::words::figure;

impl Match {
    /// A game that someone else deals, just after a shuffle.
    pub fn typed(rules: &Rules) -> Self {
        Self::typed_for(rules, vec![Aim::Payout])
    }

    /// A typed game that is played for `calls` right calls in a row, and nothing else.
    pub fn typed_toward(rules: &Rules, calls: usize) -> Result<Self> {
        Ok(Self { is_for_a_prize: true, ..Self::typed_for(&run_of(rules, calls)?, vec![Aim::Goal]) })
    }

    /// A typed game with figures for each of some of [`Aim::all_in`]. The advice serves the first.
    pub fn typed_for(rules: &Rules, aims: Vec<Aim>) -> Self {
        Self { now: Moment::of(Episode::new(rules, 0), false), aims, is_for_a_prize: false, earlier: Vec::new() }
    }

    /// Whether a card is showing on which a call is to be made.
    pub fn is_open(&self) -> bool {
        self.now.is_open
    }

    pub fn chance(&self) -> Option<&Chance> {
        self.now.chance.as_ref()
    }

    /// The number of the action that serves the first aim best.
    pub fn best_action(&self) -> Option<usize> {
        self.now.best_action(self.aims.first().copied())
    }

    /// The number of the action that a card which comes without a word stands for, in a streak.
    pub fn presumed_action(&self) -> Option<usize> {
        self.now.presumed_action(self.aims.first().copied())
    }

    /// How the last game ended, if the last entry ended one.
    pub fn closing(&self) -> Option<Message> {
        let (hand, episode) = (self.last_hand().filter(|_| !self.is_open())?, self.episode());
        let (rules, wins) = (self.rules(), episode.situation().wins);
        let is_for_money = self.aims.contains(&Aim::Payout);
        let played = match hand.turned.map(|card| rules.card_name(card)) {
            Some(turned) if rules.mode() == Mode::Streak => {
                let (action, shown) = (rules.action_label(hand.action), rules.card_name(hand.shown));
                say!("follow-last-hand", action, shown, turned, outcome = hand.outcome.label())
            }
            _ => hand.label(rules),
        };
        let result = match episode.pot() {
            _ if episode.is_bust() => Some(say!("follow-bust")),
            _ if episode.has_reached_goal() => Some(say!("follow-balance-goal")),
            Some(_) if hand.outcome == Outcome::Loss => Some(say!("follow-lost", wins)),
            Some(pot) if is_for_money => Some(say!("follow-paid", pot = figure(pot), wins)),
            Some(_) if wins == rules.most_wins() => Some(say!("follow-reached", wins)),
            _ => None,
        };
        Some(Message::sentences([played].into_iter().chain(result)))
    }

    /// Takes entries in a typed game. They count all together or not at all.
    pub fn enter(&mut self, entries: &[Entry], agent: Option<&dyn Policy>, control: &Control) -> Result<()> {
        require!(!self.aims.is_empty(), "dealt-game-takes-no-cards");
        // Undoing can reach no further back than one moment for each entry.
        let (rules, untouched) = (self.rules(), self.earlier.len().saturating_sub(entries.len()));
        let (mut now, mut recent, mut rest) = (self.now.clone(), self.earlier[untouched..].to_vec(), entries.iter());
        while let Some(&entry) = rest.next() {
            let next = match entry {
                Entry::Card(name) => {
                    let card = now.undealt_card(name)?;
                    if rules.mode() == Mode::Streak {
                        now.work_out(&self.aims[..1], agent, control)?;
                    }
                    now.after(now.presumed_action(Some(self.aims[0])), Some(card))?
                }
                Entry::Did(call, stake) => {
                    require!(now.is_open, "follow-no-card-yet", call = call.label());
                    require!(call != Call::CashOut || !self.is_for_a_prize, "play-not-allowed", call = call.label());
                    if let (None, [Entry::Card(number), Entry::Card(next), ..]) = (stake, rest.as_slice()) {
                        let may_be_stake = number.parse().is_ok_and(|number| rules.stakes().contains(&number));
                        require!(
                            !(may_be_stake && call.is_bet() && rules.stakes().len() > 1),
                            "follow-stake-or-card",
                            number = *number,
                            as_stake = format!("{} {}", written(call, number), next.to_uppercase()),
                            as_card = format!("{} {number}", written(call, rules.stakes()[0]))
                        );
                    }
                    let action = action_meant(rules, now.episode.situation().allowed, call, stake)?;
                    let card = match (call != Call::CashOut).then(|| rest.next()) {
                        None => None,
                        Some(Some(Entry::Card(name))) => Some(now.undealt_card(name)?),
                        Some(_) => refuse!("follow-needs-card", call = call.label()),
                    };
                    now.after(Some(action), card)?
                }
                Entry::Reshuffle if now.is_open => {
                    Moment::of(now.episode.reopened_with(now.episode.situation().card), true)
                }
                Entry::Shuffle | Entry::Reshuffle => Moment::of(now.episode.clone(), false),
                Entry::Undo => {
                    now = recent.pop().ok_or_else(|| bad_input!("nothing-to-undo"))?;
                    continue;
                }
            };
            recent.push(std::mem::replace(&mut now, next));
        }
        // Only the last moment needs advice, so a game whose calls are all given is taken up again at once.
        now.work_out(&self.aims, agent, control)?;
        self.earlier.splice(untouched.., recent);
        self.now = now;
        Ok(())
    }

    /// The same game, with nothing to undo.
    pub(super) fn without_history(self) -> Self {
        Self { earlier: Vec::new(), ..self }
    }
}

impl Moment {
    fn undealt_card(&self, name: &str) -> Result<usize> {
        let (rules, card) = (self.episode.rules(), self.episode.rules().card_named(name)?);
        if self.is_open {
            Position::check_undealt(rules, &self.episode.undealt(), card)?;
        }
        Ok(card)
    }

    /// Fills in the figures that are still missing for these aims.
    fn work_out(&mut self, aims: &[Aim], agent: Option<&dyn Policy>, control: &Control) -> Result<()> {
        if self.is_open && aims.contains(&Aim::Payout) && self.advised.is_none() {
            self.advised = self.advise(agent, control)?;
        }
        if self.is_open && aims.contains(&Aim::Goal) && self.chance.is_none() {
            self.chance = Some(Chance::at(&Position::of(&self.episode)?, true, control)?);
        }
        Ok(())
    }

    fn best_action(&self, aim: Option<Aim>) -> Option<usize> {
        if aim != Some(Aim::Goal) {
            return Some(self.advised.as_ref()?.1.best_action);
        }
        let call = self.chance.as_ref()?.action?;
        self.episode.rules().actions().iter().position(|action| action.call == call)
    }

    /// What a player must have done in a streak for another card to come: what was advised, or the best bet if the
    /// advice was to cash out. On a card that offers no bet, that leaves the skip.
    fn presumed_action(&self, aim: Option<Aim>) -> Option<usize> {
        let rules = self.episode.rules();
        let advised = self.best_action(aim).filter(|_| rules.mode() == Mode::Streak)?;
        let Some((_, advice)) = self.advised.as_ref().filter(|_| rules.cashes_out(advised)) else {
            return Some(advised);
        };
        let bets = advice.allowed.iter().filter(|&action| rules.actions()[action].call.is_bet());
        bets.max_by(|&a, &b| advice.values[a].total_cmp(&advice.values[b])).or(rules.skip_action()).or(Some(advised))
    }

    /// The moment after an action, a card, or both. Once a deal or a streak is over, the next card opens a new one.
    fn after(&self, action: Option<usize>, card: Option<usize>) -> Result<Self> {
        let (rules, episode) = (self.episode.rules(), &self.episode);
        if let Some(card) = card.filter(|_| !self.is_open) {
            let keeps_balance = rules.bankroll().is_some() && !episode.is_bust() && !episode.has_reached_goal();
            let next = if keeps_balance { episode.reopened_with(card) } else { Episode::opening_with(rules, card) };
            return Ok(Self::of(next, true));
        }
        let (mut next, shown) = (Self::of(episode.clone(), true), episode.situation().card);
        card.into_iter().for_each(|card| next.episode.turn_next(card));
        match action {
            Some(action) if rules.mode() == Mode::Streak => next.play(action)?,
            Some(action) => {
                let (outcome, profit) = next.episode.watch_bet(action);
                next.last_hand = Some(LastHand { shown, turned: card, action, outcome, profit, is_shuffled: false });
            }
            None => next.episode.watch(),
        }
        Ok(Self { is_open: !next.episode.is_done(), ..next })
    }
}
