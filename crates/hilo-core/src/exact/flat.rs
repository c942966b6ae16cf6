//! Flat play. No call changes the next card, so any value is one sum over what can be observed.

use rustc_hash::FxHashMap;

use super::enumeration::{Cases, Enumeration};
use super::truths::{Truths, add_regrets};
use crate::control::Control;
use crate::error::Result;
use crate::game::{ActionSet, Observe, Outcome, Rules, Situation};
use crate::policy::{Policy, ask, dot, rows};

/// The expected profit of each action.
#[inline]
pub(super) fn action_values(rules: &Rules, situation: &Situation) -> [f64; ActionSet::CAPACITY] {
    values_given(rules, situation, situation.next_card())
}

/// The same with these chances of a lower, an equal and a higher card.
#[inline]
pub(super) fn values_given(rules: &Rules, situation: &Situation, next: [f64; 3]) -> [f64; ActionSet::CAPACITY] {
    let mut values = [0.0; ActionSet::CAPACITY];
    for action in situation.allowed.iter() {
        values[action] = dot(&situation.profits(rules, action), &next);
    }
    values
}

/// The expected profit of an episode under the best policy for an observation.
pub(super) fn best(rules: &Rules, observe: Observe, control: &Control) -> Result<f64> {
    // The number of cards left says nothing about the next one.
    let observe = if observe == Observe::Remaining { Observe::Card } else { observe };
    let by_card = Enumeration::new(rules, observe, control)?.fold_by_card(|total: &mut f64, cases| {
        let best = |situation: &Situation, next| situation.allowed.highest(&values_given(rules, situation, next));
        *total += cases.iter().map(|(situation, weight, next)| weight * best(situation, next)).sum::<f64>();
        Ok(())
    })?;
    Ok(by_card.iter().sum())
}

/// The expected profit of an episode under a policy.
pub(super) fn value(rules: &Rules, policy: &dyn Policy, control: &Control) -> Result<f64> {
    let by_card = Enumeration::new(rules, policy.observe(), control)?.fold_by_card(|total: &mut f64, cases| {
        let mut chances = Vec::new();
        ask(policy, &cases.situations, rules.actions().len(), &mut chances)?;
        let values = rows(&cases.situations, &mut chances)
            .zip(&cases.next)
            .map(|((situation, row), &next)| dot(row, &values_given(rules, situation, next)));
        *total += values.zip(&cases.weights).map(|(value, weight)| value * weight).sum::<f64>();
        Ok(())
    })?;
    Ok(by_card.iter().sum())
}

/// Makes the call with the highest expected profit, counting cards.
pub(super) struct Counter<'a>(pub &'a Rules);

impl Policy for Counter<'_> {
    fn observe(&self) -> Observe {
        Observe::Counts
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        for (situation, row) in rows(situations, chances) {
            situation.allowed.nearly_best(&action_values(self.0, situation)).share(1.0, row);
        }
        Ok(())
    }
}

/// Expected amounts on one hand.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct HandSums {
    pub profit: f64,
    pub squares: f64,
    pub stakes: f64,
    pub bets: f64,
    pub wins: f64,
    /// For a stake of 1: what is won on hands with an edge, and lost on the others.
    pub gained: f64,
    pub lost: f64,
}

impl HandSums {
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

/// Of the actions with the highest value, those that stake least.
#[inline]
pub(super) fn cheapest_best(rules: &Rules, situation: &Situation, values: &[f64]) -> ActionSet {
    let (best, stake) = (situation.allowed.nearly_best(values), |action: usize| rules.actions()[action].stake);
    let least = best.iter().map(stake).fold(f64::INFINITY, f64::min);
    best.iter().filter(|&action| stake(action) == least).collect()
}

/// The best player's sums for each hand of the deal; one entry for all if the observation cannot tell them apart.
pub(super) fn by_hand(rules: &Rules, observe: Observe, control: &Control) -> Result<Vec<HandSums>> {
    let first = Situation::opening(rules, 0).remaining;
    let by_card = Enumeration::new(rules, observe, control)?.fold_by_card(|hands: &mut Vec<HandSums>, cases| {
        hands.resize(rules.hands(), HandSums::default());
        for (situation, weight, next) in cases.iter() {
            let values = values_given(rules, situation, next);
            let best = cheapest_best(rules, situation, &values);
            let (sums, weight) = (&mut hands[first - situation.remaining], weight / best.len() as f64);
            for action in best.iter().filter(|&action| rules.actions()[action].call.is_bet()) {
                let squares = situation.profits(rules, action).map(|profit| profit * profit);
                sums.profit += weight * values[action];
                sums.squares += weight * dot(&squares, &next);
                sums.stakes += weight * rules.actions()[action].stake;
                sums.bets += weight;
                let edge = values[action] / rules.actions()[action].stake;
                (sums.gained, sums.lost) =
                    (sums.gained + weight * edge * f64::from(edge > 1e-12), sums.lost - weight * edge.min(0.0));
                sums.wins += weight * rules.chance_of(Outcome::Win, situation.card, action, next);
            }
        }
        Ok(())
    })?;
    Ok((0..rules.hands())
        .map(|hand| by_card.iter().fold(HandSums::default(), |total, hands| total.plus(&hands[hand])))
        .collect())
}

/// The truths of one batch of cases.
pub(super) fn truths(rules: &Rules, cases: &Cases) -> Truths {
    let actions = rules.actions().len();
    let (mut values, mut regrets) = (Vec::new(), vec![0.0; cases.weights.len() * actions]);
    for ((situation, weight, next), regrets) in cases.iter().zip(regrets.chunks_mut(actions)) {
        let exact = &values_given(rules, situation, next)[..actions];
        add_regrets(situation.allowed, exact, weight, regrets);
        values.extend(exact);
    }
    Truths {
        situations: cases.situations.clone(),
        weights: cases.weights.clone(),
        next: cases.next.clone(),
        values,
        regrets,
    }
}

/// For games that differ only in their paytables: a counter's profit and stakes on a card, by the card and its odds.
#[derive(Default)]
pub(crate) struct CardReturns(FxHashMap<(usize, Vec<u64>), [f64; 2]>);

/// The RTP that [`by_hand`] gives a counter, from only those cards whose odds are new.
pub(super) fn counter_rtp(rules: &Rules, known: &mut CardReturns, control: &Control) -> Result<Option<f64>> {
    let key =
        |card: usize| (card, (0..rules.actions().len()).map(|action| rules.odds(card, action).to_bits()).collect());
    let new: Vec<usize> = (0..rules.levels()).filter(|&card| !known.0.contains_key(&key(card))).collect();
    let found = Enumeration::new(rules, Observe::Counts, control)?.fold_cards(
        &new,
        |[profit, staked]: &mut [f64; 2], cases| {
            let Some(first) = cases.situations.first() else { return Ok(()) };
            let mut choices: Vec<_> = first
                .allowed
                .iter()
                .map(|action| (*rules.profits(first.card, action), rules.actions()[action].stake))
                .collect();
            choices.sort_by(|a, b| a.1.total_cmp(&b.1));
            for (&weight, next) in cases.weights.iter().zip(&cases.next) {
                let (mut best, mut stake) = (f64::MIN, 0.0);
                for (profits, own) in &choices {
                    let value = dot(profits, next);
                    (best, stake) = (value.max(best), if value > best + 1e-12 { *own } else { stake });
                }
                (*profit, *staked) = (*profit + weight * best, *staked + weight * stake);
            }
            Ok(())
        },
    )?;
    known.0.extend(new.into_iter().map(key).zip(found));
    let [profit, stakes] = [0, 1].map(|part| (0..rules.levels()).map(|card| known.0[&key(card)][part]).sum());
    Ok(HandSums { profit, stakes, ..HandSums::default() }.rtp())
}
