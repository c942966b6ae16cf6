//! A match in words, with what only the terminal keeps: the chosen stake, the last message, the drill and the totals.

use anyhow::Result;
use hilo_core::internal::words::{figure, joined, odds, percent_fixed, signed};
use hilo_core::internal::{Match, Offer, Terms};
use hilo_core::study::Unit;
use hilo_core::{Call, Control, Episode, Message, Player, Policy, Rules, say};
use hilo_report::padded;
use hilo_report::results::rule_for_card;

use super::drill::Drill;
use crate::output::said;

pub const KEYS: [(char, Call); 5] =
    [('h', Call::High), ('l', Call::Low), ('s', Call::Same), ('k', Call::Skip), ('c', Call::CashOut)];

/// A call that is open now at the chosen stake, as the screen shows it.
pub struct MenuItem {
    pub key: char,
    pub call: Call,
    /// The call and what it offers, such as `High at 1.80`.
    pub label: String,
    /// Its chance of winning, its expected profit, and whether it is the best.
    pub hint: String,
    pub is_best: bool,
}

pub struct Session<'a> {
    pub game: Match,
    agent: Option<Player<'a>>,
    pub seed: u64,
    pub stake: f64,
    /// What the last key led to.
    pub message: String,
    pub is_over: bool,
    pub drill: Option<Drill>,
    /// The number of deals so far, this one included.
    pub deals: usize,
    earlier_profit: f64,
}

fn control() -> Control<'static> {
    Control::default().with_memory_mb(Match::MEMORY_MB)
}

impl<'a> Session<'a> {
    pub fn new(rules: &Rules, agent: Option<Player<'a>>, seed: u64) -> Result<Self> {
        let (game, stake) = (Match::dealt(rules, seed, agent.is_some(), &control())?, rules.stakes()[0]);
        let message = String::new();
        Ok(Self { game, agent, seed, stake, message, is_over: false, drill: None, deals: 1, earlier_profit: 0.0 })
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    pub fn episode(&self) -> &Episode {
        self.game.episode()
    }

    /// A new session on the next seed.
    pub fn deal_again(&mut self) -> Result<()> {
        let next = Self::new(self.game.rules(), self.agent.take(), self.seed.wrapping_add(1))?;
        let drill = self.drill.take().map(|drill| Drill::new(drill.system));
        *self = Self { drill, deals: self.deals + 1, earlier_profit: self.total(), ..next };
        Ok(())
    }

    /// The profit of this deal and of those before it.
    pub fn total(&self) -> f64 {
        self.earlier_profit + self.episode().profit()
    }

    /// What a deal of this game is called.
    pub fn unit(&self) -> Message {
        Unit::of(self.rules()).label()
    }

    /// What has been typed so far, if a drill is asking for the running count.
    pub fn answer(&self) -> Option<&str> {
        self.drill.as_ref().filter(|_| !self.is_over)?.answer.as_deref()
    }

    pub fn tell_count(&mut self, typed: &str) {
        self.message = self.drill.as_mut().map_or(String::new(), |drill| said(drill.check(typed, self.game.episode())));
    }

    /// The stakes that can be bet now.
    pub fn stakes(&self) -> Vec<f64> {
        let offers = Offer::all(self.episode());
        self.rules().stakes().iter().copied().filter(|&stake| offers.iter().any(|offer| offer.stake == stake)).collect()
    }

    pub fn card(&self) -> String {
        self.rules().card_name(self.episode().situation().card)
    }

    fn offer(&self, call: Call) -> Option<Offer> {
        Offer::all(self.episode())
            .into_iter()
            .find(|offer| offer.call == call && [0.0, self.stake].contains(&offer.stake))
    }

    pub fn choices(&self) -> Vec<MenuItem> {
        let choice = |(key, call): (char, Call)| {
            let Offer { action, terms, .. } = self.offer(call)?;
            let terms = match terms {
                Terms::Odds(pays) => Some(say!("play-at-odds", odds = odds(pays))),
                Terms::Rung(pot) => Some(say!("play-to-pot", pot = figure(pot))),
                Terms::Take(pot) => Some(say!("play-take-pot", pot = figure(pot))),
                Terms::Skip(left) => left.map(|skips| say!("play-skips-left", skips)),
            };
            let is_best = self.drill.is_none()
                && self.game.advice().is_some_and(|advice| advice.undecided.is_empty() && advice.action == call);
            let label = joined([call.label()].into_iter().chain(terms).map(said), " ");
            Some(MenuItem { key, call, label, is_best, hint: self.hint(call, action).unwrap_or_default() })
        };
        KEYS.into_iter().filter_map(choice).collect()
    }

    /// A drill has no hints, because the chances would give the count away.
    fn hint(&self, call: Call, action: usize) -> Option<String> {
        let advice = self.game.advice().filter(|_| self.drill.is_none())?;
        let chance = advice.actions.iter().find(|choice| choice.call == call)?.win_chance;
        let chance = chance.map(|chance| said(say!("play-hint-wins", chance = percent_fixed(chance, 0))));
        let average = self.game.average(action)?;
        let best = match advice.stake.filter(|&stake| stake != self.stake) {
            _ if advice.action != call => Message::verbatim(""),
            Some(stake) => say!("play-best-at", stake),
            None => say!("play-best", is_decided = advice.undecided.is_empty()),
        };
        Some(format!("{} {}  {}", padded(&chance.unwrap_or_default(), 9), said(average), said(best)).trim_end().into())
    }

    /// What goes with the hints: the meaning of their figures, or in a drill the chart's rule for the card.
    pub fn hint_key(&self) -> Message {
        if let Some(drill) = &self.drill {
            return rule_for_card(&drill.system, self.episode().situation().card);
        }
        let kelly = self.rules().bankroll().map(|_| say!("play-kelly-key"));
        Message::sentences([self.game.average_key()].into_iter().chain(kelly))
    }

    /// Makes a call. One that is not open costs nothing.
    pub fn call(&mut self, call: Call) -> Result<()> {
        let Some(Offer { action, .. }) = self.offer(call) else {
            self.message = said(match self.rules().actions().iter().any(|action| action.call == call) {
                false => say!("play-not-in-game", call = call.label()),
                true if call == Call::CashOut => say!("play-cash-out-needs-win"),
                true => say!("play-not-allowed", call = call.label()),
            });
            return Ok(());
        };
        let correction = self.drill.as_mut().and_then(|drill| drill.judge(&self.game.episode().situation(), action));
        self.game.call(action, self.agent.as_ref().map(|agent| agent as &dyn Policy), &control())?;
        let hand = self.game.last_hand().map(|hand| hand.label(self.rules()));
        self.message = said(Message::sentences(hand.into_iter().chain(correction)));
        self.is_over = self.episode().is_done();
        if !self.is_over {
            self.drill.iter_mut().for_each(|drill| drill.go_on(self.seed));
            self.stake = self.stakes().into_iter().rfind(|&stake| stake <= self.stake).unwrap_or(self.stake);
        }
        Ok(())
    }

    /// The player's money in words: `Balance 12.30`, `Pot 2.10 after 1 win` or `Profit +0.80`.
    pub fn money(&self) -> Message {
        let total = say!("play-total", amount = signed(self.total()), deals = self.deals, unit = self.unit());
        Message::list([money(self.episode())].into_iter().chain((self.deals > 1).then_some(total)))
    }

    /// The agent's money, and its last move once it has made one.
    pub fn rival_status(&self) -> Option<(Message, Option<Message>)> {
        let rival = self.game.rival()?;
        let chose = |action| {
            say!("play-agent-chose", action = self.rules().action_label(action), done = rival.episode.is_done())
        };
        Some((money(&rival.episode), rival.last_action.map(chose)))
    }
}

fn money(episode: &Episode) -> Message {
    match (episode.pot(), episode.balance()) {
        (Some(pot), _) => say!("play-pot", pot = figure(pot), wins = episode.situation().wins),
        (_, Some(balance)) => say!("play-balance", amount = figure(balance)),
        _ => say!("play-profit", amount = signed(episode.profit())),
    }
}
