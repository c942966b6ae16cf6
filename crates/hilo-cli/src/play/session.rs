//! A match in words, with what only the terminal keeps: the chosen stake, the last message, the drill and the totals.

use anyhow::Result;
use hilo_core::internal::{LastHand, Match, Offer, Terms};
use hilo_core::study::episode_name;
use hilo_core::words::{counted, figure, odds, signed};
use hilo_core::{Call, Control, Episode, Outcome, Player, Policy, Rules};

use super::drill::Drill;

pub const KEYS: [(char, Call); 5] =
    [('h', Call::High), ('l', Call::Low), ('s', Call::Same), ('k', Call::Skip), ('c', Call::CashOut)];

/// A call that is open now at the chosen stake, as the screen shows it.
pub struct Choice {
    pub key: char,
    pub call: Call,
    /// What the call offers, such as `at 1.80` or `take 3.00`. It may be empty.
    pub terms: String,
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

    /// The number of deals so far in words, such as `3 streaks`.
    pub fn deals_played(&self) -> String {
        counted(self.deals as u64, episode_name(self.rules()))
    }

    /// What has been typed so far, if a drill is asking for the running count.
    pub fn answer(&self) -> Option<&str> {
        self.drill.as_ref().filter(|_| !self.is_over)?.answer.as_deref()
    }

    pub fn tell_count(&mut self, typed: &str) {
        self.message = self.drill.as_mut().map_or(String::new(), |drill| drill.check(typed, self.game.episode()));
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

    pub fn choices(&self) -> Vec<Choice> {
        let choice = |(key, call): (char, Call)| {
            let Offer { action, terms, .. } = self.offer(call)?;
            let terms = match terms {
                Terms::Odds(pays) => format!("at {}", odds(pays)),
                Terms::Rung(pot) => format!("to {}", figure(pot)),
                Terms::Take(pot) => format!("take {}", figure(pot)),
                Terms::Skip(left) => left.map_or(String::new(), |left| format!("({left} left)")),
            };
            let is_best =
                self.drill.is_none() && self.game.advice().is_some_and(|advice| advice.exact && advice.action == call);
            Some(Choice { key, call, terms, is_best, hint: self.hint(call, action).unwrap_or_default() })
        };
        KEYS.into_iter().filter_map(choice).collect()
    }

    fn hint(&self, call: Call, action: usize) -> Option<String> {
        // The chances would give the count away.
        if let Some(drill) = &self.drill {
            return (call == Call::High)
                .then(|| hilo_report::results::when_high(&drill.system.zones[self.episode().situation().card]));
        }
        let advice = self.game.advice()?;
        let chance = advice.actions.iter().find(|choice| choice.call == call)?.win_chance;
        let chance = chance.map_or(String::new(), |chance| format!("wins {:>3.0}%", chance * 100.0));
        let best = match advice.stake.filter(|&stake| stake != self.stake) {
            _ if let Some(kelly) = advice.kelly.as_ref().filter(|kelly| kelly.action == Some(call)) => {
                format!("  Kelly {}", figure(kelly.stake))
            }
            _ if advice.action != call => String::new(),
            _ if advice.kelly.is_some() => "  best".into(),
            Some(stake) => format!("  best for {stake}"),
            None if advice.exact => "  best".into(),
            None => "  likely best".into(),
        };
        Some(format!("{chance:9}  {}{}{best}", if advice.exact { "" } else { "≈" }, signed(advice.expected(action)?)))
    }

    /// Makes a call. One that is not open costs nothing.
    pub fn call(&mut self, call: Call) -> Result<()> {
        let Some(Offer { action, .. }) = self.offer(call) else {
            self.message = format!("{} is not open now.", call.title());
            return Ok(());
        };
        let correction = self.drill.as_mut().and_then(|drill| drill.judge(&self.game.episode().situation(), action));
        self.game.call(action, self.agent.as_ref().map(|agent| agent as &dyn Policy), &control())?;
        self.message = self.game.last_hand().map_or(String::new(), |hand| narrate(self.rules(), hand, correction));
        self.is_over = self.episode().is_done();
        if !self.is_over {
            self.drill.iter_mut().for_each(|drill| drill.go_on(self.seed));
            self.stake = self.stakes().into_iter().rfind(|&stake| stake <= self.stake).unwrap_or(self.stake);
        }
        Ok(())
    }

    /// The player's money in words: `Balance 12.30`, `Pot 2.10 after 1 win` or `Profit +0.80`.
    pub fn money(&self) -> String {
        let total = (self.deals > 1).then(|| format!(", total {} in {}", signed(self.total()), self.deals_played()));
        money(self.episode()) + &total.unwrap_or_default()
    }

    /// The agent's money and last move.
    pub fn rival_status(&self) -> Option<(String, String)> {
        let rival = self.game.rival()?;
        let ending = if rival.episode.is_done() { ", and is done" } else { "" };
        let said = rival.last_action.map(|action| format!("said {}{ending}", self.rules().action_title(action)));
        Some((money(&rival.episode), said.unwrap_or_default()))
    }
}

fn money(episode: &Episode) -> String {
    match (episode.pot(), episode.balance()) {
        (Some(pot), _) => format!("Pot {} after {}", figure(pot), counted(episode.situation().wins as u64, "win")),
        (_, Some(balance)) => format!("Balance {}", figure(balance)),
        _ => format!("Profit {}", signed(episode.profit())),
    }
}

/// The last hand in a sentence, with what a drill has to say about it.
fn narrate(rules: &Rules, hand: LastHand, correction: Option<String>) -> String {
    let Some(turned) = hand.turned else { return "You cash out.".into() };
    let result = match hand.outcome {
        Outcome::Win => format!("a win, {}", signed(hand.profit)),
        Outcome::Loss => format!("a miss, {}", signed(hand.profit)),
        _ => "no money moves".into(),
    };
    let (action, shown, turned) =
        (rules.action_title(hand.action), rules.card_name(hand.shown), rules.card_name(turned));
    let shuffle = if hand.is_shuffled { " The cards are shuffled." } else { "" };
    format!("{action} on {shown}, and {turned} came: {result}.{}{shuffle}", correction.unwrap_or_default())
}
