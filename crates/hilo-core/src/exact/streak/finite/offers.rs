//! What the player can do on each hand at one depth. Many compositions share a hand, so this is worked out once.

use super::hands::HandNumbers;
use super::numbering::Numbering;
use crate::control::Control;
use crate::error::Result;
use crate::exact::budget::check_budget;
use crate::exact::state_value::{Criterion, StateValue};
use crate::exact::streak::payout::{Ahead, Consequence, DecisionPoint};
use crate::game::Situation;
use crate::policy::{Policy, ask};

/// Stands for the action of a hand that ends without a bet.
pub(super) const NO_ACTION: u8 = u8::MAX;

/// Offers up to this size do not count against the memory limit, which a bound may have only a small share of.
const FREE_BYTES: u64 = 16 << 20;

/// One action that can be taken on a hand.
#[derive(Clone, Copy)]
struct Branch {
    action: u8,
    does: Consequence,
    /// How often a policy takes it.
    chance: f64,
}

/// The actions that solved play chooses among, or those that a policy takes.
pub(super) struct Offers<'a> {
    numbering: &'a Numbering<'a>,
    /// `None` under a policy.
    criterion: Option<Criterion>,
    pub hands: HandNumbers,
    /// Where the offers start for each score and then each hand.
    starts: Vec<usize>,
    offers: Vec<Branch>,
}

impl<'a> Offers<'a> {
    pub fn new(
        numbering: &'a Numbering,
        hands: HandNumbers,
        policy: Option<&dyn Policy>,
        control: &Control,
    ) -> Result<Self> {
        let payout = numbering.payout;
        let (rules, actions, is_last) =
            (&payout.rules, payout.rules.actions().len(), hands.dealt + 1 == numbering.start.draws);
        let bytes = hands.states() as u64 * (actions * size_of::<Branch>()) as u64;
        check_budget(bytes.saturating_sub(FREE_BYTES).max(1), 0, control)?;
        let (mut starts, mut offers, mut chances) = (vec![0], Vec::new(), Vec::new());
        for &score in &hands.scores {
            if let Some(policy) = policy {
                let situation = |([card, ..], counts): ([usize; 3], _)| {
                    Situation::opening(rules, card).with_counts(rules, counts).with_score(rules, score)
                };
                ask(policy, &hands.all().map(situation).collect::<Vec<_>>(), actions, &mut chances)?;
            }
            let mut rows = chances.chunks(actions);
            for hand in hands.all().map(|([card, ..], counts)| DecisionPoint { card, counts, score, is_last }) {
                let offer =
                    |(action, chance)| Branch { action: action as u8, does: payout.consequence(&hand, action), chance };
                let choices = hand.choices(rules, payout.criterion);
                match rows.next().filter(|_| !choices.is_empty()) {
                    Some(row) => offers.extend(row.iter().copied().enumerate().filter(|it| it.1 != 0.0).map(offer)),
                    None => offers.extend(choices.iter().map(|action| offer((action, 1.0)))),
                }
                starts.push(offers.len());
            }
        }
        Ok(Self { numbering, criterion: policy.is_none().then_some(payout.criterion), hands, starts, offers })
    }

    /// The value of a hand, and the action that solved play takes there. Its place runs by score and then by hand.
    #[inline(always)]
    pub fn value<V: StateValue>(&self, place: usize, ahead: &Ahead<V>) -> (V, u8) {
        let offers = &self.offers[self.starts[place]..self.starts[place + 1]];
        let Some((first, others)) = offers.split_first() else {
            return (self.numbering.payout.criterion.unplayed_value(), NO_ACTION);
        };
        let value = first.does.value(ahead);
        let Some(criterion) = self.criterion else {
            let add = |sum: V, offer: &Branch| sum.plus(offer.does.value(ahead).reached(offer.chance));
            return (others.iter().fold(value.reached(first.chance), add), first.action);
        };
        // Each criterion gets a loop of its own, in which the compiler knows it.
        if criterion.is_worst {
            chosen((value, first.action), others, ahead, criterion)
        } else {
            chosen((value, first.action), others, ahead, Criterion::default())
        }
    }
}

#[inline(always)]
fn chosen<V: StateValue>(first: (V, u8), others: &[Branch], ahead: &Ahead<V>, criterion: Criterion) -> (V, u8) {
    let (mut value, mut action) = first;
    for offer in others {
        let later = offer.does.value(ahead);
        action = if criterion.takes(later.mean(), value.mean()) { offer.action } else { action };
        value = value.or(later, criterion);
    }
    (value, action)
}
