//! Everything that an audit says of a card counter in flat play, from one pass through the shoe.

use super::best_play::{Bet, HandTotals, add_to_its_hand, each_bet, over_cards};
use super::enumeration::Enumeration;
use super::kelly::kelly_bet;
use crate::error::Result;
use crate::exact::measures::{Bands, Measures, band, shares};
use crate::exact::state_value::{Criterion, PayoutStats, StateValue};
use crate::game::{Outcome, Rules, Situation};
use crate::policy::dot;

pub(crate) struct FlatSheet {
    /// The figures of one bet, as multiples of its own stake. `None` for a player who never bets.
    pub best: Option<Measures>,
    pub worst: Option<Measures>,
    /// What the best player stakes and wins on each hand of the deal.
    pub hands: Vec<HandTotals>,
    /// What Kelly bets add to the logarithm of the balance in one deal, on average.
    pub kelly_growth: f64,
}

/// One player's bets, added up.
#[derive(Default)]
struct Payouts {
    stats: PayoutStats,
    bands: Bands,
    money: HandTotals,
    /// How much less and how much more often equally good bets would win.
    other_hits: [f64; 2],
    /// By action: how often it has met a lower, an equal and a higher card, since the odds last changed.
    unsettled: Vec<[f64; 3]>,
}

impl Payouts {
    #[inline]
    fn add(&mut self, rules: &Rules, &Bet { situation, next: &next, action, weight, equals, .. }: &Bet) {
        self.unsettled[action].iter_mut().zip(next).for_each(|(sum, chance)| *sum += weight * chance);
        if equals.len() > 1 {
            let wins = |action| weight * rules.chance_of(Outcome::Win, situation.card, action, next);
            let more = equals.iter().map(|equal| wins(equal) - wins(action));
            self.other_hits[0] += more.clone().fold(0.0, f64::min);
            self.other_hits[1] += more.fold(0.0, f64::max);
        }
        if rules.has_moving_odds() {
            self.settle(rules, situation, action);
        }
    }

    /// Pays what is unsettled of an action at this situation's odds.
    fn settle(&mut self, rules: &Rules, situation: &Situation, action: usize) {
        let chances = std::mem::take(&mut self.unsettled[action]);
        let payoff = rules.payoff(situation.card, situation.counts, action);
        self.money.stakes += chances.iter().sum::<f64>() * rules.actions()[action].stake;
        self.money.profit += dot(&payoff.profits, &chances);
        for (outcome, chance) in payoff.outcomes.into_iter().zip(chances) {
            let payout = if outcome == Outcome::Win { payoff.odds } else { f64::from(outcome == Outcome::Push) };
            let paid = PayoutStats { hit: f64::from(outcome == Outcome::Win), ..PayoutStats::paid(payout) };
            self.stats = self.stats.plus(paid.reached(chance));
            self.bands[band(payout)] += chance;
        }
    }

    fn plus(self, other: &Self) -> Self {
        Self {
            stats: self.stats.plus(other.stats),
            bands: std::array::from_fn(|band| self.bands[band] + other.bands[band]),
            money: self.money.plus(&other.money),
            other_hits: [0, 1].map(|end| self.other_hits[end] + other.other_hits[end]),
            ..self
        }
    }

    fn measures(&self) -> Option<Measures> {
        let bets = self.bands.iter().sum::<f64>();
        Some(Measures {
            rtp: self.money.rtp()?,
            bands: Some((shares(self.bands), None)),
            hit_range: Some(self.other_hits.map(|more| (self.stats.hit + more) / bets)),
            ..Measures::of(self.stats.reached(bets.recip()), Criterion::default())
        })
    }
}

pub(super) fn of(all: &Enumeration) -> Result<FlatSheet> {
    let (rules, actions) = (all.rules, all.rules.actions().len());
    let by_card =
        all.fold_by_card(|([best, worst], hands, growth): &mut ([Payouts; 2], Vec<HandTotals>, f64), cases| {
            let Some(first) = cases.situations.first() else { return Ok(()) };
            hands.resize(rules.hands(), HandTotals::default());
            (best.unsettled, worst.unsettled) = (vec![[0.0; 3]; actions], vec![[0.0; 3]; actions]);
            each_bet(rules, cases, false, |bet| {
                best.add(rules, &bet);
                add_to_its_hand(rules, hands, &bet);
                // Where the best bet has no edge, none has.
                if bet.expected > 0.0 {
                    *growth += bet.weight * kelly_bet(rules, bet.situation).map_or(0.0, |kelly| kelly.growth);
                }
            });
            each_bet(rules, cases, true, |bet| worst.add(rules, &bet));
            // A batch has one shown card, so its fixed odds are those of any of its cases.
            for payouts in [best, worst] {
                (0..actions).for_each(|action| payouts.settle(rules, first, action));
            }
            Ok(())
        })?;
    let measures =
        |player: usize| by_card.iter().map(|sums| &sums.0[player]).fold(Payouts::default(), Payouts::plus).measures();
    Ok(FlatSheet {
        best: measures(0),
        worst: measures(1),
        hands: over_cards(rules, by_card.iter().map(|sums| &sums.1)),
        kelly_growth: by_card.iter().map(|sums| sums.2).sum(),
    })
}
