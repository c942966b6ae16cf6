//! A game that someone else deals, whose cards are typed in as they come.

use super::aim::Aim;
use super::entry::{Entry, action_meant, written};
use super::game::{Match, MatchState};
use super::start::Start;
use crate::control::Control;
use crate::design::{Chance, run_of};
use crate::error::{Result, bad_input, refuse, require};
use crate::game::{Action, Call, Episode, Position, Rules, Seen};
use crate::messages::{Message, say, setting};
use crate::policy::Policy;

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
        Self { now: MatchState::of(Episode::new(rules, 0), false), aims, is_for_a_prize: false, earlier: Vec::new() }
    }

    /// This new game, joined in its middle. The first card that is entered is the one that is showing there.
    pub fn joining(mut self, start: Start) -> Result<Self> {
        let (rules, wins, goal) = (self.rules(), start.wins, self.rules().most_wins());
        require!(wins < goal || !self.is_for_a_prize, "goal-is-reached", wins, goal);
        // A start that no card can follow is refused now, and not again at every card.
        let undealt = Seen::of(rules, &start.seen).map_err(|error| error.within(setting("seen")))?.undealt(rules);
        let commonest = (0..undealt.len()).max_by_key(|&card| undealt[card]).unwrap_or(0);
        require!(undealt[commonest] > 0, "no-card-left", dealt = start.seen.len(), deal = rules.deal());
        start.position(rules, &rules.card_name(commonest))?;
        self.now.start = Some(start);
        Ok(self)
    }

    /// This typed game as it stands, with figures for other aims and nothing to undo.
    pub fn aiming_at(&self, aims: Vec<Aim>) -> Self {
        Self { now: self.now.clone(), aims, is_for_a_prize: self.is_for_a_prize, earlier: Vec::new() }
    }

    /// Whether a card is showing on which a call is to be made.
    pub fn is_open(&self) -> bool {
        self.now.is_open
    }

    /// Whether the next card is the one at which the user joins the game.
    pub fn is_joining(&self) -> bool {
        self.now.start.is_some()
    }

    pub fn chance(&self) -> Option<&Chance> {
        self.now.chance.as_ref()
    }

    /// The number of the action that serves the first aim best. A card that is entered alone follows this action.
    pub fn best_action(&self) -> Option<usize> {
        self.now.best_action(*self.aims.first()?)
    }

    /// The other calls that serve the first aim exactly as well.
    pub fn equally_good(&self) -> &[Call] {
        match (self.aims.first(), self.chance()) {
            (Some(Aim::Goal), Some(chance)) => &chance.equally_good,
            _ => self.advice().map_or(&[], |advice| &advice.equally_good),
        }
    }

    /// The other calls that may serve the first aim better, because the bounds do not decide.
    pub fn undecided(&self) -> &[Call] {
        match (self.aims.first(), self.chance()) {
            (Some(Aim::Goal), Some(chance)) => &chance.undecided,
            _ => self.advice().map_or(&[], |advice| &advice.undecided),
        }
    }

    /// What the last entry that still counts was taken to mean, in sentences.
    pub fn recorded(&self) -> &[Message] {
        &self.now.recorded
    }

    /// Takes entries in a typed game, and says what they were taken to mean. They count all together or not at all.
    pub fn enter(&mut self, entries: &[Entry], agent: Option<&dyn Policy>, control: &Control) -> Result<Vec<Message>> {
        self.take(entries, &self.aims.clone(), agent, control)
    }

    /// The same for entries that others follow, so that no advice is needed on the position that they lead to.
    pub fn record(&mut self, entries: &[Entry], control: &Control) -> Result<Vec<Message>> {
        self.take(entries, &[], None, control)
    }

    fn take(
        &mut self,
        entries: &[Entry],
        advised: &[Aim],
        agent: Option<&dyn Policy>,
        control: &Control,
    ) -> Result<Vec<Message>> {
        require!(!self.aims.is_empty(), "dealt-game-takes-no-cards");
        // Undoing can reach no further back than one state for each entry.
        let (rules, untouched) = (self.rules(), self.earlier.len().saturating_sub(entries.len()));
        let (mut now, mut recent, mut rest) = (self.now.clone(), self.earlier[untouched..].to_vec(), entries.iter());
        let has_pot = self.aims.contains(&Aim::Payout) || Aim::all_in(rules).contains(&Aim::Payout);
        let (mut recorded, is_for_money) = (Vec::new(), has_pot && !self.is_for_a_prize);
        while let Some(&entry) = rest.next() {
            let next = match entry {
                Entry::Card(name) if !now.is_open => {
                    recorded.extend((!recorded.is_empty()).then(|| say!("follow-new-game")));
                    now.opened_with(name)?
                }
                Entry::Card(name) => {
                    now.work_out(&self.aims[..1], agent, control)?;
                    let advised = now.best_action(self.aims[0]).ok_or_else(|| bad_input!("no-call-here"))?;
                    now.after(rules.actions()[advised], Some(name), is_for_money)?
                }
                Entry::Did(call, stake) => {
                    let stake = match (stake, rest.as_slice()) {
                        // A number that is no card, between a bet and a card, can only be the stake.
                        (None, [Entry::Card(number), Entry::Card(_), ..])
                            if may_be_stake(rules, call, number) && rules.card_named(number).is_err() =>
                        {
                            rest.next().and(number.parse().ok())
                        }
                        _ => stake,
                    };
                    let action = self.action_said(&now, call, stake, rest.as_slice())?;
                    let card = match rest.as_slice() {
                        [Entry::Card(name), ..] => rest.next().and(Some(*name)),
                        _ if call == Call::CashOut => None,
                        _ => refuse!("follow-needs-card", call = call.label()),
                    };
                    now.after(action, card, is_for_money)?
                }
                Entry::Reshuffle => now.reshuffled(),
                Entry::Shuffle => MatchState::of(now.episode.clone(), false),
                Entry::Undo => {
                    now = recent.pop().ok_or_else(|| bad_input!("nothing-to-undo"))?;
                    recorded.push(say!("follow-undone"));
                    recorded.extend(now.balance());
                    continue;
                }
            };
            recorded.extend_from_slice(&next.recorded);
            recent.push(std::mem::replace(&mut now, next));
        }
        now.work_out(advised, agent, control)?;
        self.earlier.splice(untouched.., recent);
        self.now = now;
        Ok(recorded)
    }

    /// The action that the user typed. `rest` are the entries that follow it.
    fn action_said(&self, now: &MatchState, call: Call, stake: Option<f64>, rest: &[Entry]) -> Result<Action> {
        require!(now.is_open, "follow-no-card-yet", call = call.label());
        require!(call != Call::CashOut || !self.is_for_a_prize, "play-not-allowed", call = call.label());
        let rules = self.rules();
        if let (None, [Entry::Card(number), Entry::Card(next), ..]) = (stake, rest) {
            require!(
                !may_be_stake(rules, call, number),
                "follow-stake-or-card",
                number = *number,
                as_stake = format!("{} {}", written(call, number), next.to_uppercase()),
                as_card = format!("{} {number}", written(call, rules.stakes()[0]))
            );
        }
        action_meant(&now.episode, call, stake)
    }
}

fn may_be_stake(rules: &Rules, call: Call, word: &str) -> bool {
    let is_stake = |number| rules.bankroll().is_some() || rules.stakes().len() > 1 && rules.stakes().contains(&number);
    call.is_bet() && word.parse().is_ok_and(is_stake)
}

impl MatchState {
    /// Fills in the figures that are still missing for these aims.
    fn work_out(&mut self, aims: &[Aim], agent: Option<&dyn Policy>, control: &Control) -> Result<()> {
        if self.is_open && aims.contains(&Aim::Payout) && self.advised.is_none() {
            self.advised = self.advise(agent, control)?;
        }
        if self.is_open && aims.contains(&Aim::Goal) && self.chance.is_none() {
            self.chance = Some(Chance::at(&Position::of(&self.episode)?, control)?);
        }
        Ok(())
    }

    fn best_action(&self, aim: Aim) -> Option<usize> {
        if aim == Aim::Payout {
            return Some(self.advised.as_ref()?.1.best_action);
        }
        let call = self.chance.as_ref()?.action?;
        self.episode.rules().actions().iter().position(|action| action.call == call)
    }
}
