//! What the player can do on each hand at one depth. Many compositions share a hand, so this is worked out once.

use super::numbering::Numbering;
use crate::error::Result;
use crate::exact::state_value::{Goal, StateValue};
use crate::exact::streak::payout::{Ahead, Hand, Move};
use crate::game::{Score, Situation, sums_around};
use crate::policy::{Policy, ask};

/// Stands for the action of a hand that ends without a bet.
pub(super) const NO_ACTION: u8 = u8::MAX;

/// Numbers the hands at one depth by the shown card, and by how many lower and equal cards have gone.
#[derive(Clone, Copy)]
pub(super) struct HandNumbers {
    dealt: usize,
    most_equal: usize,
}

impl HandNumbers {
    pub fn at(numbering: &Numbering, dealt: usize) -> Self {
        Self { dealt, most_equal: dealt.min(numbering.deepest) }
    }

    /// The shown card counts among the equal cards that have gone.
    #[inline]
    pub fn of(self, card: usize, lower_gone: usize, equal_gone: usize) -> usize {
        (card * self.dealt + lower_gone) * self.most_equal + equal_gone - 1
    }

    /// The arguments of [`Self::of`] for each number, in order.
    fn all(self, cards: usize) -> impl Iterator<Item = [usize; 3]> {
        let Self { dealt, most_equal } = self;
        (0..cards * dealt * most_equal)
            .map(move |n| [n / most_equal / dealt, n / most_equal % dealt, n % most_equal + 1])
    }
}

#[derive(Clone, Copy)]
struct Offer<'a> {
    action: u8,
    does: Move<'a>,
    /// How often a policy takes it.
    chance: f64,
}

/// The actions that solved play chooses among, or those that a policy takes.
pub(super) struct Offers<'a> {
    numbering: &'a Numbering<'a>,
    dealt: usize,
    /// `None` under a policy.
    goal: Option<Goal>,
    /// For each hand's number: what has gone, and the lower, equal and higher cards that are left, if that can be.
    hands: Vec<([usize; 3], Option<[usize; 3]>)>,
    scores: Vec<Score>,
    /// Where the offers start for each score and then each hand.
    starts: Vec<u32>,
    offers: Vec<Offer<'a>>,
}

impl<'a> Offers<'a> {
    pub fn new(numbering: &'a Numbering, dealt: usize, policy: Option<&dyn Policy>) -> Result<Self> {
        let (payout, start) = (numbering.payout, &numbering.start);
        let (rules, actions) = (&payout.rules, payout.rules.actions().len());
        let at_first: Vec<_> = (0..rules.levels()).map(|card| sums_around(&start.undealt, card)).collect();
        let left = |[card, lower_gone, equal_gone]: [usize; 3]| {
            let ([lower, equal, higher], higher_gone) = (at_first[card], dealt.checked_sub(lower_gone + equal_gone)?);
            Some([lower.checked_sub(lower_gone)?, equal.checked_sub(equal_gone)?, higher.checked_sub(higher_gone)?])
        };
        let hands: Vec<_> =
            HandNumbers::at(numbering, dealt).all(rules.levels()).map(|gone| (gone, left(gone))).collect();
        let scores: Vec<Score> = numbering.scores(dealt, 1).collect();
        let (mut starts, mut offers, mut chances) = (vec![0], Vec::new(), Vec::new());
        for &score in &scores {
            let is_last = dealt + 1 == start.draws;
            let each = hands.iter().map(|&([card, ..], counts)| Some(Hand { card, counts: counts?, score, is_last }));
            if let Some(policy) = policy {
                let situation = |Hand { card, counts, .. }| {
                    Situation::opening(rules, card).with_counts(rules, counts).with_score(rules, score)
                };
                ask(policy, &each.clone().flatten().map(situation).collect::<Vec<_>>(), actions, &mut chances)?;
            }
            let mut rows = chances.chunks(actions);
            for hand in each {
                if let Some(hand) = hand {
                    let offer =
                        |(action, chance)| Offer { action: action as u8, does: payout.move_of(&hand, action), chance };
                    let choices = hand.choices(rules, payout.goal);
                    match rows.next().filter(|_| !choices.is_empty()) {
                        Some(row) => offers.extend(row.iter().copied().enumerate().filter(|it| it.1 != 0.0).map(offer)),
                        None => offers.extend(choices.iter().map(|action| offer((action, 1.0)))),
                    }
                }
                starts.push(offers.len() as u32);
            }
        }
        Ok(Self { numbering, dealt, goal: policy.is_none().then_some(payout.goal), hands, scores, starts, offers })
    }

    /// What [`Self::value`] adds to a hand's number for this score, if the score can occur.
    pub fn first_of(&self, score: Score) -> Option<usize> {
        let place = self.scores.binary_search_by_key(&(score.wins, score.skips), |it| (it.wins, it.skips)).ok()?;
        Some(place * self.hands.len())
    }

    /// The value of a hand, and the action that solved play takes there.
    #[inline(always)]
    pub fn value<V: StateValue>(&self, place: usize, ahead: &Ahead<V>) -> (V, u8) {
        let offers = &self.offers[self.starts[place] as usize..self.starts[place + 1] as usize];
        let Some((first, others)) = offers.split_first() else {
            return (self.numbering.payout.goal.unplayed_value(), NO_ACTION);
        };
        let (mut value, mut action) = (first.does.value(ahead), first.action);
        let Some(goal) = self.goal else {
            let add = |sum: V, offer: &Offer| sum.plus(offer.does.value(ahead).reached(offer.chance));
            return (others.iter().fold(value.reached(first.chance), add), action);
        };
        for offer in others {
            let later = offer.does.value(ahead);
            action = if goal.takes(later.mean(), value.mean()) { offer.action } else { action };
            value = value.or(later, goal);
        }
        (value, action)
    }

    /// The value and the action of each hand at [`Numbering::last_win`], given those values at the next depth. There
    /// are none if that score cannot occur.
    pub fn at_last_win<V: StateValue>(&self, deeper: &[V]) -> (Vec<V>, Vec<u8>) {
        let Some((score, first)) = self.numbering.last_win.and_then(|last| Some((last, self.first_of(last)?))) else {
            return Default::default();
        };
        let [ended, won] = [score.wins, score.wins + 1].map(|wins| V::paid(self.numbering.payout.at_end(wins)));
        let (next, none) = (HandNumbers::at(self.numbering, self.dealt + 1), V::default());
        let value =
            |(number, &([card, lower_gone, equal_gone], counts)): (usize, &([usize; 3], Option<[usize; 3]>))| {
                let Some(counts) = counts else { return (none, NO_ACTION) };
                let chances = counts.map(|count| count as f64 / counts.iter().sum::<usize>() as f64);
                let tied = deeper.get(next.of(card, lower_gone, equal_gone + 1)).unwrap_or(&ended).reached(chances[1]);
                let ahead =
                    Ahead { won: chances.map(|chance| won.reached(chance)), pushed: [none, tied, none], skipped: none };
                self.value(first + number, &ahead)
            };
        self.hands.iter().enumerate().map(value).unzip()
    }
}
