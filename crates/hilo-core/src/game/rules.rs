//! A checked game, with the tables that make it quick to play.

use std::sync::Arc;

use super::action::{Action, ActionSet, Call, Outcome, Relation, Ties, settle};
use super::paytable::Odds;
use super::sheet::{Decks, Mode, RuleSheet};
use crate::error::Result;

/// The rules of one game. They are checked when built, and cheap to clone.
///
/// Build them with [`Rules::builder`], or by name with [`Settings`](crate::Settings).
/// A *card* is a number from 0, lowest first: a rank, or
/// with `suit_order` a rank in one suit. An *action* is a position in [`Rules::actions`].
#[derive(Debug, Clone)]
pub struct Rules(Arc<Tables>);

#[derive(Debug)]
struct Tables {
    sheet: RuleSheet,
    odds: Odds,
    levels: usize,
    copies: usize,
    deal: usize,
    stakes: Vec<f64>,
    actions: Vec<Action>,
    /// By card.
    offered: Vec<ActionSet>,
    /// By card, then action.
    bets: Vec<Terms>,
}

#[derive(Debug)]
struct Terms {
    odds: f64,
    profits: [f64; 3],
    outcomes: [Outcome; 3],
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.sheet() == other.sheet()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::from_checked(RuleSheet::default())
    }
}

impl Rules {
    pub(crate) fn new(sheet: RuleSheet) -> Result<Self> {
        sheet.checked().map(Self::from_checked)
    }

    fn from_checked(sheet: RuleSheet) -> Self {
        let odds = sheet.odds();
        let per_rank = if sheet.suit_order.is_some() { 4 } else { 1 };
        let levels = sheet.rank_count() * per_rank;
        let odds_of = |card: usize, call: Call| odds.column(call).get(card / per_rank).copied().unwrap_or(0.0);
        let calls = &Call::ALL[..if odds.same.is_empty() { 2 } else { 3 }];
        let offers_nothing = |card: usize| calls.iter().all(|&call| odds_of(card, call) == 0.0);

        let stakes = sheet.stake_list();
        let mut actions: Vec<Action> =
            stakes.iter().flat_map(|&stake| calls.iter().map(move |&call| Action { call, stake })).collect();
        if sheet.skip || (0..levels).any(offers_nothing) {
            actions.push(Action { call: Call::Skip, stake: 0.0 });
        }
        if sheet.mode == Mode::Streak {
            actions.push(Action { call: Call::CashOut, stake: 0.0 });
        }

        let is_offered = |card: usize, call: Call| match call {
            Call::Skip => sheet.skip || offers_nothing(card),
            _ => odds_of(card, call) > 0.0,
        };
        let offered = (0..levels)
            .map(|card| (0..actions.len()).filter(|&action| is_offered(card, actions[action].call)).collect())
            .collect();
        let bet = |card: usize, action: &Action| {
            let ends = [card == 0, card + 1 == levels];
            let outcomes = Relation::ALL.map(|turned| settle(sheet.ties, action.call, turned, ends));
            let odds = odds_of(card, action.call);
            let profits = outcomes.map(|outcome| match outcome {
                Outcome::Win => action.stake * (odds - 1.0),
                Outcome::Loss => -action.stake,
                Outcome::Push => 0.0,
            });
            Terms { odds, profits, outcomes }
        };
        let bets = (0..levels).flat_map(|card| actions.iter().map(move |action| bet(card, action))).collect();
        let (copies, deal) = (sheet.card_count() / levels, sheet.deal_size());
        Self(Arc::new(Tables { sheet, odds, levels, copies, deal, stakes, actions, offered, bets }))
    }

    pub(crate) fn sheet(&self) -> &RuleSheet {
        &self.0.sheet
    }

    /// These rules with a change to their sheet.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut RuleSheet)) -> Result<Self> {
        let mut sheet = self.sheet().clone();
        edit(&mut sheet);
        Self::new(sheet)
    }

    /// The same bets for a player who cannot run out of money.
    pub(crate) fn without_bankroll(&self) -> Self {
        Self::from_checked(RuleSheet { bankroll: None, goal: None, max_hands: None, ..self.sheet().clone() })
    }

    #[inline]
    pub fn mode(&self) -> Mode {
        self.0.sheet.mode
    }

    pub fn ties(&self) -> Ties {
        self.0.sheet.ties
    }

    /// How many different cards there are.
    #[inline]
    pub fn levels(&self) -> usize {
        self.0.levels
    }

    /// How many of each card the shoe holds; one deck, if the shoe is infinite.
    #[inline]
    pub fn copies(&self) -> usize {
        self.0.copies
    }

    #[inline]
    pub(crate) fn cards(&self) -> usize {
        self.0.levels * self.0.copies
    }

    #[inline]
    pub fn is_infinite(&self) -> bool {
        self.0.sheet.decks == Decks::Infinite
    }

    /// How many cards are shown before all are shuffled back.
    #[inline]
    pub fn deal(&self) -> usize {
        self.0.deal
    }

    /// The most hands that an episode can have.
    #[inline]
    pub fn hands(&self) -> usize {
        self.0.sheet.max_hands.unwrap_or(self.0.deal - 1)
    }

    /// Whether every episode has [`Rules::hands`] hands, and no call changes what follows.
    pub fn has_fixed_length(&self) -> bool {
        self.mode() == Mode::Flat && self.bankroll().is_none()
    }

    /// The wins at which a streak ends for certain. Zero in flat mode.
    #[inline]
    pub fn most_wins(&self) -> usize {
        match self.mode() {
            Mode::Flat => 0,
            Mode::Streak => self.0.sheet.streak_limit().unwrap_or(usize::MAX).min(self.hands()),
        }
    }

    /// The pot after each win, in stakes.
    #[inline]
    pub fn ladder(&self) -> Option<&[f64]> {
        self.0.sheet.ladder.as_deref()
    }

    #[inline]
    pub fn bankroll(&self) -> Option<f64> {
        self.0.sheet.bankroll
    }

    pub fn goal(&self) -> Option<f64> {
        self.0.sheet.goal
    }

    /// The amounts that may be bet, smallest first.
    #[inline]
    pub fn stakes(&self) -> &[f64] {
        &self.0.stakes
    }

    /// Low, High and perhaps Same for each stake, then Skip and Cash out where they exist.
    #[inline]
    pub fn actions(&self) -> &[Action] {
        &self.0.actions
    }

    /// The odds by rank.
    pub fn paytable(&self) -> &Odds {
        &self.0.odds
    }

    /// The decimal odds of an action on a card; zero if it is no bet or is not offered.
    #[inline]
    pub fn odds(&self, card: usize, action: usize) -> f64 {
        self.bet(card, action).odds
    }

    #[inline]
    fn bet(&self, card: usize, action: usize) -> &Terms {
        &self.0.bets[card * self.0.actions.len() + action]
    }

    /// The profit in flat play if the next card is lower, equal or higher.
    #[inline]
    pub(crate) fn profits(&self, card: usize, action: usize) -> &[f64; 3] {
        &self.bet(card, action).profits
    }

    #[inline]
    pub(crate) fn outcomes(&self, card: usize, action: usize) -> &[Outcome; 3] {
        &self.bet(card, action).outcomes
    }

    /// What may be done on a card with so many wins, money aside.
    #[inline]
    pub(crate) fn allowed(&self, card: usize, wins: usize) -> ActionSet {
        let offered = self.0.offered[card];
        if wins > 0 { offered.with(self.0.actions.len() - 1) } else { offered }
    }

    /// Whether a hand can ever be sat out, by choice or for want of a call.
    pub(crate) fn can_skip(&self) -> bool {
        self.actions().iter().any(|action| action.call == Call::Skip)
    }

    /// The bets that a card offers.
    pub(crate) fn bets_on(&self, card: usize) -> ActionSet {
        self.allowed(card, 0).iter().filter(|&action| self.actions()[action].call.is_bet()).collect()
    }

    /// The actions that cost more than `balance`.
    pub(crate) fn unaffordable(&self, balance: f64) -> ActionSet {
        (0..self.actions().len()).filter(|&action| !reaches(balance, self.actions()[action].stake)).collect()
    }

    /// What is played when `action` is asked for: itself if allowed, else the same call at the largest
    /// smaller stake, else the first allowed action. It is always allowed, so there is nothing to gain.
    #[inline(always)]
    pub fn nearest_allowed(&self, action: usize, allowed: ActionSet) -> usize {
        if allowed.contains(action) { action } else { self.substitute(action, allowed) }
    }

    fn substitute(&self, action: usize, allowed: ActionSet) -> usize {
        let call_of = |action: usize| self.actions().get(action).map(|action| action.call);
        let same_call = allowed.iter().filter(|&other| other <= action && call_of(other) == call_of(action));
        same_call.last().or(allowed.iter().next()).unwrap_or(0)
    }
}

/// Sums of odds such as 1.1 pick up rounding, which must not decide whether a stake is covered.
pub(super) const ROUNDING: f64 = 1e-10;

pub(super) fn reaches(balance: f64, amount: f64) -> bool {
    balance >= amount * (1.0 - ROUNDING)
}
