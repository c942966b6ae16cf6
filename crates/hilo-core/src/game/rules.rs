//! A checked game, and what it offers.

use std::sync::Arc;

use super::action::{Action, ActionSet, Call, Outcome, Ties};
use super::left_out::LeftOut;
use super::live::LiveOdds;
use super::paytable::Odds;
use super::score::Score;
use super::spec::{Decks, Mode, RuleSpec};
use super::tables::{Payoff, Tables};
use crate::error::{Result, require};

/// The rules of one game. They are checked when built, and cheap to clone.
///
/// Build them with [`Rules::builder`], or by name with [`Settings`](crate::Settings).
/// A *card* is a number from 0, lowest first: a rank, or
/// with `suit_order` a rank in one suit. An *action* is a position in [`Rules::actions`].
#[derive(Debug, Clone)]
pub struct Rules(Arc<Tables>);

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.spec() == other.spec()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::from_checked(RuleSpec::default(), &[])
    }
}

impl Rules {
    pub(crate) fn new(spec: RuleSpec) -> Result<Self> {
        Self::leaving_out(spec, &[])
    }

    /// Rules whose paytable comes from a file that holds further odds.
    pub(crate) fn leaving_out(spec: RuleSpec, left_out: &[LeftOut]) -> Result<Self> {
        let is_deal_set = spec.deal.is_some() && spec.decks == Decks::Infinite;
        let rules = Self(Arc::new(Tables { is_deal_set, ..Tables::new(spec.checked()?, left_out.into()) }));
        require!(
            (0..rules.levels()).any(|card| (0..rules.actions().len()).any(|action| rules.odds(card, action) > 0.0)),
            "live-odds-too-low"
        );
        Ok(rules)
    }

    fn from_checked(spec: RuleSpec, left_out: &[LeftOut]) -> Self {
        Self(Arc::new(Tables::new(spec, left_out.into())))
    }

    pub(crate) fn left_out(&self) -> &[LeftOut] {
        &self.0.left_out
    }

    pub(crate) fn spec(&self) -> &RuleSpec {
        &self.0.spec
    }

    /// The spec as a base for other rules, in which a deal that was set stays as it is.
    pub(crate) fn spec_as_given(&self) -> RuleSpec {
        RuleSpec { deal: self.0.is_deal_set.then_some(self.deal()).or(self.spec().deal), ..self.spec().clone() }
    }

    /// These rules with a change, which is checked.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut RuleSpec)) -> Result<Self> {
        let mut spec = self.spec_as_given();
        edit(&mut spec);
        Self::leaving_out(spec, self.left_out())
    }

    /// These rules for a player who cannot run out of money.
    pub(crate) fn without_bankroll(&self) -> Self {
        Self::from_checked(
            RuleSpec { bankroll: None, goal: None, max_hands: None, ..self.spec().clone() },
            self.left_out(),
        )
    }

    pub fn mode(&self) -> Mode {
        self.0.spec.mode
    }

    pub fn ties(&self) -> Ties {
        self.0.spec.ties
    }

    /// How many different cards there are.
    pub fn levels(&self) -> usize {
        self.0.levels
    }

    /// How many of each card the shoe holds; one deck, if the shoe is infinite.
    pub fn copies(&self) -> usize {
        self.0.copies
    }

    pub(crate) fn cards(&self) -> usize {
        self.0.levels * self.0.copies
    }

    pub fn is_infinite(&self) -> bool {
        self.0.spec.decks == Decks::Infinite
    }

    /// How many cards are shown before all are shuffled back.
    pub fn deal(&self) -> usize {
        self.0.deal
    }

    /// The most hands that an episode can have.
    pub fn hands(&self) -> usize {
        self.0.hands
    }

    /// Whether every episode has [`Rules::hands`] hands, and no call changes what follows.
    pub fn has_fixed_length(&self) -> bool {
        self.mode() == Mode::Flat && self.bankroll().is_none()
    }

    /// The wins at which a streak ends for certain. Zero in flat mode.
    pub fn most_wins(&self) -> usize {
        self.0.most_wins
    }

    /// How many skips a streak allows, if they are limited.
    pub fn max_skips(&self) -> Option<usize> {
        self.0.spec.max_skips
    }

    /// How many values the skips that are left can take; 1 if they are not counted.
    pub(crate) fn skip_counts(&self) -> usize {
        self.max_skips().unwrap_or(0) + 1
    }

    /// The most that a streak pays, in stakes, if that is capped.
    pub fn max_win(&self) -> Option<f64> {
        self.0.spec.max_win
    }

    /// The most that a pot which odds multiply can reach, in stakes.
    pub(crate) fn cap(&self) -> Option<f64> {
        Some(self.0.cap).filter(|&cap| cap < f64::INFINITY)
    }

    /// The pot after each win, in stakes.
    pub fn ladder(&self) -> Option<&[f64]> {
        self.0.ladder.as_deref()
    }

    pub fn bankroll(&self) -> Option<f64> {
        self.0.spec.bankroll
    }

    pub fn goal(&self) -> Option<f64> {
        self.0.spec.goal
    }

    /// The amounts that may be bet, smallest first.
    pub fn stakes(&self) -> &[f64] {
        &self.0.stakes
    }

    /// Low, High and perhaps Same for each stake, then Skip and Cash out where they exist.
    pub fn actions(&self) -> &[Action] {
        &self.0.actions
    }

    /// The odds by rank. Live odds are those off a fresh shoe.
    pub fn paytable(&self) -> &Odds {
        &self.0.odds
    }

    /// The decimal odds of an action on a card off a fresh shoe; zero if it is no bet or is not offered.
    pub fn odds(&self, card: usize, action: usize) -> f64 {
        self.bet(card, action).odds
    }

    #[inline]
    fn bet(&self, card: usize, action: usize) -> &Payoff {
        &self.0.bets[card * self.0.actions.len() + action]
    }

    /// Whether what may be done follows from the card and the wins alone.
    pub(super) fn shows_only_cards(&self) -> bool {
        self.0.shows_only_cards
    }

    /// What a situation's `remaining` counts down from.
    pub(super) fn before_deal(&self) -> usize {
        self.0.before_deal
    }

    /// A situation's `remaining` on the first hand of a deal.
    pub(crate) fn remaining_at_first(&self) -> usize {
        self.before_deal() - 1
    }

    /// Whether the odds depend on the cards that are gone.
    pub(crate) fn has_moving_odds(&self) -> bool {
        self.0.moving.is_some()
    }

    /// Whether the allowed actions depend on the cards that are gone or on the skips that are left.
    pub(crate) fn offers_vary(&self) -> bool {
        self.0.offers_vary
    }

    #[inline]
    fn moving_for(&self, action: usize) -> Option<LiveOdds> {
        self.0.moving.filter(|_| matches!(self.actions()[action].call, Call::Low | Call::High))
    }

    /// Whether a streak's odds change after its first win.
    pub(crate) fn takes_edge_once(&self) -> bool {
        self.0.fair_later.is_some()
    }

    /// The odds of an action, with these lower, equal and higher cards left, and after this number of wins.
    #[inline(always)]
    pub(crate) fn odds_with(&self, card: usize, counts: [usize; 3], wins: usize, action: usize) -> f64 {
        let fresh = self.bet(card, action);
        let first =
            if let Some(live) = self.moving_for(action) { live.of(&fresh.outcomes, counts) } else { fresh.odds };
        match self.0.fair_later {
            Some(fair) if wins > 0 && first > 0.0 && self.actions()[action].call != Call::Same => {
                // Nobody keeps the counts of an infinite shoe.
                let whole = [card, 1, self.levels() - 1 - card].map(|cards| cards * self.copies());
                fair.of(&fresh.outcomes, if self.is_infinite() { whole } else { counts })
            }
            _ => first,
        }
    }

    /// The odds, outcomes and profits of an action, with these lower, equal and higher cards left.
    #[inline(always)]
    pub(crate) fn payoff(&self, card: usize, counts: [usize; 3], action: usize) -> Payoff {
        let fresh = self.bet(card, action);
        let moved = |live: LiveOdds| {
            Payoff::new(self.actions()[action].stake, live.of(&fresh.outcomes, counts), fresh.outcomes)
        };
        self.moving_for(action).map_or(*fresh, moved)
    }

    /// The profit in flat play off a fresh shoe, if the next card is lower, equal or higher.
    pub(crate) fn profits(&self, card: usize, action: usize) -> &[f64; 3] {
        &self.bet(card, action).profits
    }

    pub(crate) fn outcomes(&self, card: usize, action: usize) -> &[Outcome; 3] {
        &self.bet(card, action).outcomes
    }

    /// The chance of an outcome, given the chances that the next card is lower, equal and higher.
    pub(crate) fn chance_of(&self, outcome: Outcome, card: usize, action: usize, next: [f64; 3]) -> f64 {
        let counted = self.outcomes(card, action).iter().zip(next).filter(|(result, _)| **result == outcome);
        counted.fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// The actions that are allowed on a card off a fresh shoe, whatever the balance.
    #[inline]
    pub(crate) fn allowed(&self, card: usize, wins: usize) -> ActionSet {
        self.with_cash_out(self.0.offered[card], wins)
    }

    /// The actions that are allowed with these lower, equal and higher cards left, whatever the balance.
    #[inline]
    pub(crate) fn allowed_with(&self, card: usize, counts: [usize; 3], Score { wins, skips }: Score) -> ActionSet {
        if !self.offers_vary() {
            return self.allowed(card, wins);
        }
        let bets = self.bets_on(card, counts);
        let may_skip = self.0.spec.skip && (self.max_skips().is_none() || skips > 0);
        let is_skippable = may_skip || bets.is_empty() && self.0.may_offer_nothing;
        self.with_cash_out(if is_skippable { bets.union(self.0.skip) } else { bets }, wins)
    }

    /// A streak may be cashed out once it has a win.
    fn with_cash_out(&self, offered: ActionSet, wins: usize) -> ActionSet {
        std::hint::select_unpredictable(wins > 0, offered.union(self.0.cash_out), offered)
    }

    pub(crate) fn cashes_out(&self, action: usize) -> bool {
        self.actions()[action].call == Call::CashOut
    }

    /// The number of the action that sits a hand out, if a hand can be sat out by choice or for want of a bet.
    pub(crate) fn skip_action(&self) -> Option<usize> {
        self.0.skip.iter().next()
    }

    /// Whether a hand may come on which no call is offered.
    pub(crate) fn may_offer_nothing(&self) -> bool {
        self.0.may_offer_nothing
    }

    /// The most hands of an episode that can be sat out, if there is a bound.
    pub(crate) fn most_skips(&self) -> Option<usize> {
        self.max_skips().or((!self.0.spec.skip).then_some(0)).filter(|_| !self.may_offer_nothing())
    }

    pub(crate) fn can_skip(&self) -> bool {
        self.skip_action().is_some()
    }

    /// The bets that a card offers.
    pub(crate) fn bets_on(&self, card: usize, counts: [usize; 3]) -> ActionSet {
        let is_offered = |&action: &usize| match self.moving_for(action) {
            Some(live) => live.offers(self.outcomes(card, action), counts),
            None => self.odds(card, action) > 0.0,
        };
        (0..self.actions().len()).filter(is_offered).collect()
    }

    /// The actions that cost more than `balance`.
    pub(crate) fn unaffordable(&self, balance: f64) -> ActionSet {
        (0..self.actions().len()).filter(|&action| !reaches(balance, self.actions()[action].stake)).collect()
    }

    /// What is played when `action` is asked for: itself if allowed, else the same call at the largest
    /// smaller stake, else the first allowed action. It is always allowed, so there is nothing to gain.
    #[inline]
    pub fn nearest_allowed(&self, action: usize, allowed: ActionSet) -> usize {
        if allowed.contains(action) { action } else { self.substitute(action, allowed) }
    }

    /// Adds each `wanted` chance to that of the action which [`Self::nearest_allowed`] plays for it.
    pub fn among_allowed(&self, allowed: ActionSet, wanted: &[f64], chances: &mut [f64]) {
        wanted.iter().enumerate().for_each(|(action, chance)| chances[self.nearest_allowed(action, allowed)] += chance);
    }

    fn substitute(&self, action: usize, allowed: ActionSet) -> usize {
        let call_of = |action: usize| self.actions().get(action).map(|action| action.call);
        let same_call = allowed.iter().filter(|&other| other <= action && call_of(other) == call_of(action));
        same_call.last().or(allowed.iter().next()).unwrap_or(0)
    }
}

/// Sums of odds such as 1.1 pick up rounding, which must not decide whether a stake is covered.
pub(super) const ROUNDING: f64 = 1e-10;

pub(crate) fn reaches(balance: f64, amount: f64) -> bool {
    balance >= amount * (1.0 - ROUNDING)
}
