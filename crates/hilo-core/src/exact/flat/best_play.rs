//! The best and the worst play of each flat hand, and what they add up to.

use rustc_hash::FxHashMap;

use super::enumeration::{Cases, Enumeration};
use crate::error::Result;
use crate::exact::backend::ByAction;
use crate::game::{ActionSet, Outcome, Rules, Situation, nearly};
use crate::policy::dot;

/// `next` has the chances that the next card is lower, equal and higher.
pub(in crate::exact) fn expected_profit(rules: &Rules, situation: &Situation, next: [f64; 3], action: usize) -> f64 {
    dot(&situation.profits(rules, action), &next)
}

/// The [`expected_profit`] of each allowed action.
pub(in crate::exact) fn action_values(rules: &Rules, situation: &Situation, next: [f64; 3]) -> ByAction {
    let mut values = ByAction::default();
    situation.allowed.iter().for_each(|action| values[action] = expected_profit(rules, situation, next, action));
    values
}

/// A bet that a solved player makes.
pub(super) struct Bet<'a> {
    pub situation: &'a Situation,
    pub next: &'a [f64; 3],
    pub action: usize,
    pub stake: f64,
    pub expected: f64,
    /// How often it is made in an episode, on average.
    pub weight: f64,
    /// This bet and those that are just as good.
    pub equals: ActionSet,
}

/// Visits each bet of the best player, or of the worst. Of equally good actions the player takes those with the
/// smallest stake, each as often as the others. Every figure of solved flat play is a sum over these bets.
pub(super) fn each_bet(rules: &Rules, cases: &Cases, is_worst: bool, mut visit: impl FnMut(Bet)) {
    let (sign, actions) = (if is_worst { -1.0 } else { 1.0 }, rules.actions());
    let (mut options, has_moving_odds) = (Vec::new(), rules.has_moving_odds());
    for ((situation, &weight), next) in cases.situations.iter().zip(&cases.weights).zip(&cases.next) {
        // A batch has one shown card, so only live odds change what it offers.
        if options.is_empty() || has_moving_odds {
            let option = |action| (action, situation.profits(rules, action).map(|profit| sign * profit));
            options.clear();
            options.extend(situation.allowed.iter().map(option));
        }
        let merits = options.iter().map(|(action, profits)| (*action, dot(profits, next)));
        let mut bet = |(action, merit): (usize, f64), weight: f64, equals: ActionSet| {
            let stake = actions[action].stake;
            if stake > 0.0 {
                visit(Bet { situation, next, action, stake, expected: sign * merit, weight, equals });
            }
        };
        let (leader, second) = merits.clone().fold(((0, f64::MIN), f64::MIN), |(leader, second), other| {
            if other.1 > leader.1 {
                (other, leader.1)
            } else {
                (leader, if other.1 > second { other.1 } else { second })
            }
        });
        let floor = nearly(leader.1);
        if second < floor {
            bet(leader, weight, [leader.0].into_iter().collect());
            continue;
        }
        let best = merits.filter(|&(_, merit)| merit >= floor);
        let least = best.clone().map(|(action, _)| actions[action].stake).fold(f64::INFINITY, f64::min);
        let taken = best.filter(|&(action, _)| actions[action].stake == least);
        let equals: ActionSet = taken.clone().map(|(action, _)| action).collect();
        taken.for_each(|choice| bet(choice, weight / equals.len() as f64, equals));
    }
}

/// The best player's expected profit in an episode.
pub(super) fn profit(all: &Enumeration) -> Result<f64> {
    all.sum(|total, cases| {
        // Adding up each batch on its own keeps the rounding error of a long sum small.
        let mut batch = 0.0;
        each_bet(all.rules, cases, false, |bet| batch += bet.weight * bet.expected);
        *total += batch;
        Ok(())
    })
}

/// Expected amounts on one hand, or on several together.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct HandTotals {
    pub profit: f64,
    /// The expected square of the profit.
    pub squares: f64,
    pub stakes: f64,
    pub bets: f64,
    pub wins: f64,
    /// What a stake of 1 wins on the hands with an edge, and what it loses on the others.
    pub gained: f64,
    pub lost: f64,
}

impl HandTotals {
    pub fn plus(self, other: &Self) -> Self {
        Self {
            profit: self.profit + other.profit,
            squares: self.squares + other.squares,
            stakes: self.stakes + other.stakes,
            bets: self.bets + other.bets,
            wins: self.wins + other.wins,
            gained: self.gained + other.gained,
            lost: self.lost + other.lost,
        }
    }

    pub fn rtp(self) -> Option<f64> {
        (self.stakes > 0.0).then(|| 1.0 + self.profit / self.stakes)
    }
}

/// Adds a bet of the best player to the totals of its hand.
#[inline]
pub(super) fn add_to_its_hand(rules: &Rules, hands: &mut [HandTotals], bet: &Bet) {
    let Bet { situation, next: &next, action, stake, expected, weight, .. } = *bet;
    let (totals, edge) = (&mut hands[rules.remaining_at_first() - situation.remaining], expected / stake);
    totals.profit += weight * expected;
    totals.squares += weight * dot(&situation.profits(rules, action).map(|profit| profit * profit), &next);
    totals.stakes += weight * stake;
    totals.bets += weight;
    totals.wins += weight * rules.chance_of(Outcome::Win, situation.card, action, next);
    totals.gained += weight * edge * f64::from(edge > 1e-12);
    totals.lost -= weight * edge.min(0.0);
}

/// The totals of each hand over all cards.
pub(super) fn over_cards<'a>(rules: &Rules, by_card: impl Iterator<Item = &'a Vec<HandTotals>>) -> Vec<HandTotals> {
    let mut totals = vec![HandTotals::default(); rules.hands()];
    by_card.for_each(|hands| totals.iter_mut().zip(hands).for_each(|(total, hand)| *total = total.plus(hand)));
    totals
}

pub(super) fn by_hand(all: &Enumeration) -> Result<Vec<HandTotals>> {
    let by_card = all.fold_by_card(|hands: &mut Vec<HandTotals>, cases| {
        hands.resize(all.rules.hands(), HandTotals::default());
        each_bet(all.rules, cases, false, |bet| add_to_its_hand(all.rules, hands, &bet));
        Ok(())
    })?;
    Ok(over_cards(all.rules, by_card.iter()))
}

/// The best player's profit and stakes on each card, kept for games that differ only in their odds. Pricing then sums
/// again only the cards whose odds have changed, which is nearly twice as fast.
#[derive(Default)]
pub(crate) struct CardReturns(FxHashMap<(usize, Vec<u64>), HandTotals>);

impl CardReturns {
    pub(super) fn rtp(&mut self, all: &Enumeration) -> Result<Option<f64>> {
        let rules = all.rules;
        let key = |card: usize| {
            let odds = (0..rules.actions().len()).map(|action| rules.odds(card, action));
            (card, odds.chain(rules.spec().live_odds).map(f64::to_bits).collect())
        };
        let new: Vec<usize> = (0..rules.levels()).filter(|&card| !self.0.contains_key(&key(card))).collect();
        let found = all.fold_cards(&new, |totals: &mut HandTotals, cases| {
            let HandTotals { mut profit, mut stakes, .. } = *totals;
            each_bet(rules, cases, false, |bet| {
                (profit, stakes) = (profit + bet.weight * bet.expected, stakes + bet.weight * bet.stake)
            });
            (totals.profit, totals.stakes) = (profit, stakes);
            Ok(())
        })?;
        self.0.extend(new.into_iter().map(key).zip(found));
        Ok((0..rules.levels()).map(|card| &self.0[&key(card)]).fold(HandTotals::default(), HandTotals::plus).rtp())
    }
}
