//! Bounds on the values past a horizon. A state there is only a hand, and not a whole composition. After each hand the
//! cards that have gone may be spread over the lower ranks, and over the higher ones, in the worst way and in the best.

use super::hands::{ByHand, HandNumbers};
use super::numbering::Numbering;
use super::offers::{NO_ACTION, Offers};
use crate::control::Control;
use crate::error::Result;
use crate::exact::budget::check_budget;
use crate::exact::state_value::{Interval, StateValue};
use crate::exact::streak::best_bet;
use crate::exact::streak::payout::{Ahead, Pays};
use crate::game::Score;
use crate::policy::Policy;

/// One hand at one score takes as long as this number of the exact recursion's steps.
const STEPS_PER_STATE: u64 = 64;

/// The bounds on each hand at the first depth past the horizon. They reach as deep as the budget allows.
pub(super) fn past_horizon(
    numbering: &Numbering,
    policy: Option<&dyn Policy>,
    control: &Control,
) -> Result<ByHand<(Interval, u8)>> {
    let hands_at = |dealt: usize| HandNumbers::new(numbering, dealt, numbering.scores(dealt, 1).collect());
    let (mut last, mut steps, mut deeper) = (numbering.depth, 0, ByHand::default());
    while last < numbering.last_depth {
        let numbers = hands_at(last + 1);
        steps += STEPS_PER_STATE * numbers.states() as u64;
        if check_budget(0, steps, control).is_err() {
            check_budget((numbers.states() * size_of::<(Interval, u8)>()) as u64, 0, control)?;
            deeper = unexplored(numbering, numbers, policy.is_none());
            break;
        }
        last += 1;
    }
    for dealt in (numbering.depth + 1..=last).rev() {
        control.check("solving", 0, 1)?;
        deeper = by_hand(numbering, Offers::new(numbering, hands_at(dealt), policy, control)?, |_| true, &deeper);
    }
    Ok(deeper)
}

/// Bounds that need no work. Best play can cash out, and no play gets more than if every later bet won at the longest odds.
fn unexplored(numbering: &Numbering, numbers: HandNumbers, is_solved: bool) -> ByHand<(Interval, u8)> {
    let (payout, rules) = (numbering.payout, &numbering.payout.rules);
    let has_edge = payout.pays != Pays::Limit && best_bet::highest_return(rules) > 1.0;
    let growth = if has_edge { rules.growth(rules.spec().longest_odds()) } else { 1.0 };
    let may_sit_out = payout.criterion.unplayed.is_none() && rules.spec().skip && rules.max_skips().is_none();
    let bounds = |&Score { wins, .. }: &Score| {
        let most = (wins..=rules.most_wins()).rev().fold(0.0, |later, wins| payout.cash(wins).max(growth * later));
        let is_sure = is_solved && !payout.criterion.is_worst && (wins > 0 || may_sit_out);
        let value = Interval([if is_sure { payout.cash(wins) } else { 0.0 }, most]);
        std::iter::repeat_n((value, NO_ACTION), numbers.count)
    };
    ByHand { entries: numbers.scores.iter().flat_map(bounds).collect(), numbers }
}

/// The value of each hand of a depth at some of its scores, given those of the next depth. At
/// [`Numbering::last_win`] only a tie leads to another hand, so those values are exact.
pub(super) fn by_hand<V: StateValue>(
    numbering: &Numbering,
    offers: Offers,
    is_wanted: impl Fn(Score) -> bool,
    deeper: &ByHand<(V, u8)>,
) -> ByHand<(V, u8)> {
    let (payout, hands, mut entries) = (numbering.payout, &offers.hands, Vec::new());
    let each = 1.0 / (numbering.start.undealt.iter().sum::<usize>() - hands.dealt) as f64;
    let known: Vec<_> =
        deeper.numbers.scores.iter().map(|&score| draws(numbering, hands, deeper, score, each)).collect();
    for (number, &score) in hands.scores.iter().enumerate().filter(|&(_, &score)| is_wanted(score)) {
        let successors =
            payout.successors(score).map(|next| (V::paid(payout.cash(next.wins)), deeper.numbers.place_of(next)));
        for (hand, (_, counts)) in hands.all().enumerate() {
            let [won, pushed, skipped] = successors.map(|(ended, place)| {
                place.map_or_else(|| counts.map(|count| ended.reached(count as f64 * each)), |place| known[place][hand])
            });
            let skipped = skipped.into_iter().fold(V::default(), V::plus);
            entries.push(offers.value(number * hands.count + hand, &Ahead { won, pushed, skipped }));
        }
    }
    let mut numbers = offers.hands;
    numbers.scores.retain(|&score| is_wanted(score));
    ByHand { numbers, entries }
}

/// For each hand: what lies ahead at a score with a lower, an equal and a higher card. Each card has the chance `each`.
fn draws<V: StateValue>(
    numbering: &Numbering,
    hands: &HandNumbers,
    deeper: &ByHand<(V, u8)>,
    score: Score,
    each: f64,
) -> Vec<[V; 3]> {
    let (cards, dealt) = (&numbering.start.undealt, hands.dealt);
    let of_rank = |rank: usize, lower_gone: usize, gone: usize| {
        let value = deeper.get(score, [rank, lower_gone, gone + 1]).map(|&(value, _)| value);
        value.unwrap_or_default().reached((cards[rank] - gone) as f64 * each)
    };
    // Entry [r][g] is for the ranks below r, or for r and those above it, if g cards below r have gone.
    let [mut below, mut above] = [(); 2].map(|()| vec![vec![None::<V>; dealt + 1]; cards.len() + 1]);
    (below[0][0], above[cards.len()][dealt]) = (Some(V::default()), Some(V::default()));
    let widen = |entry: &mut Option<V>, sum: V| *entry = Some(entry.map_or(sum, |known| known.hull(sum)));
    for (up, down) in (0..cards.len()).zip((0..cards.len()).rev()) {
        for lower in 0..=dealt {
            for (sum, gone) in below[up][lower].into_iter().cycle().zip(0..=cards[up].min(dealt - lower)) {
                widen(&mut below[up + 1][lower + gone], sum.plus(of_rank(up, lower, gone)));
            }
            for gone in 0..=cards[down].min(dealt - lower) {
                let Some(sum) = above[down + 1][lower + gone] else { continue };
                widen(&mut above[down][lower], sum.plus(of_rank(down, lower, gone)));
            }
        }
    }
    let sums = |([card, lower, equal], _): ([usize; 3], _)| {
        [below[card][lower], Some(of_rank(card, lower, equal)), above[card + 1][lower + equal]]
            .map(Option::unwrap_or_default)
    };
    hands.all().map(sums).collect()
}
