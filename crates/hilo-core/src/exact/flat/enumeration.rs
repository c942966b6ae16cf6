//! Every observation of a flat game, and how often it comes up.

use std::sync::atomic::{AtomicU64, Ordering};

use statrs::function::factorial::ln_factorial;

use super::running_count::{self, CountChances};
use crate::control::Control;
use crate::error::{Result, too_large};
use crate::game::{Observe, Rules, Situation};
use crate::threads;

/// A sum with more terms than this is refused. It allows about 30 decks.
const MAX_TERMS: u64 = 500_000_000;
/// Terms with a smaller logarithm of their chance are left out. `MAX_TERMS` of them weigh less
/// than 1e-13 hands together, which is below the rounding of the sum.
const NEGLIGIBLE_LN: f64 = -50.0;
const BATCH: usize = 2048;

/// The natural logarithms of factorials.
pub(super) struct LnFactorials(Vec<f64>);

impl LnFactorials {
    pub fn up_to(most: usize) -> Self {
        Self((0..=most as u64).map(ln_factorial).collect())
    }

    /// The logarithm of the number of ways to choose `some` things out of `all`.
    pub fn choose(&self, all: usize, some: usize) -> f64 {
        self.0[all] - self.0[some] - self.0[all - some]
    }
}

/// A batch of observations, and what is known in each.
#[derive(Default)]
pub(super) struct Cases {
    pub situations: Vec<Situation>,
    /// How often each comes up in an episode, on average.
    pub weights: Vec<f64>,
    /// The chances of a lower, an equal and a higher card, for one who knows only the observation.
    pub next: Vec<[f64; 3]>,
}

impl Cases {
    pub fn iter(&self) -> impl Iterator<Item = (&Situation, f64, [f64; 3])> {
        self.situations
            .iter()
            .zip(&self.weights)
            .zip(&self.next)
            .map(|((situation, &weight), &next)| (situation, weight, next))
    }
}

/// An upper bound on the number of observations that a sum runs over.
pub fn counted_situations(rules: &Rules, observe: Observe) -> u64 {
    let of_card = |card: usize| match rules.revealing(observe) {
        Observe::Remaining => rules.deal() as u64,
        Observe::RunningCount => running_count::cases(rules),
        Observe::Counts if !rules.is_infinite() => {
            let gone_at_most = |count: &usize| (*count).min(rules.deal() - 2) as u64 + 1;
            Situation::opening(rules, card).counts.iter().map(gone_at_most).product()
        }
        Observe::Card | Observe::Counts => 1,
    };
    (0..rules.levels()).map(of_card).sum()
}

/// Every observation of a flat game.
pub(super) struct Enumeration<'a> {
    pub rules: &'a Rules,
    observe: Observe,
    control: &'a Control<'a>,
    ln_factorials: LnFactorials,
    pub count_chances: Option<CountChances>,
    cards_done: AtomicU64,
}

impl<'a> Enumeration<'a> {
    pub fn new(rules: &'a Rules, observe: Observe, control: &'a Control) -> Result<Self> {
        let is_running = rules.revealing(observe) == Observe::RunningCount;
        let terms = counted_situations(rules, observe) + if is_running { running_count::work(rules) } else { 0 };
        if terms > MAX_TERMS {
            return Err(too_large!("counting-too-large", count = terms, most = MAX_TERMS));
        }
        let (observe, ln_factorials) = (rules.revealing(observe), LnFactorials::up_to(rules.cards()));
        let count_chances = is_running.then(|| CountChances::new(rules, control)).transpose()?;
        Ok(Self { rules, observe, control, ln_factorials, count_chances, cards_done: AtomicU64::new(0) })
    }

    /// Visits all cases in batches, in order.
    pub fn visit(&self, visit: &mut dyn FnMut(&Cases) -> Result<()>) -> Result<()> {
        (0..self.rules.levels()).try_for_each(|card| self.visit_card(card, visit))
    }

    /// The total of what `add` adds for each batch.
    pub fn sum(&self, add: impl Fn(&mut f64, &Cases) -> Result<()> + Sync) -> Result<f64> {
        Ok(self.fold_by_card(add)?.iter().sum())
    }

    /// Folds each card's cases on its own, on all cores. The order is fixed, so sums repeat to the bit.
    pub fn fold_by_card<T: Default + Send>(&self, add: impl Fn(&mut T, &Cases) -> Result<()> + Sync) -> Result<Vec<T>> {
        self.fold_cards(&(0..self.rules.levels()).collect::<Vec<_>>(), add)
    }

    /// Like [`Self::fold_by_card`], for some of the cards.
    pub fn fold_cards<T: Default + Send>(
        &self,
        cards: &[usize],
        add: impl Fn(&mut T, &Cases) -> Result<()> + Sync,
    ) -> Result<Vec<T>> {
        let fold = |place: usize| {
            let mut total = T::default();
            self.visit_card(cards[place], &mut |cases| add(&mut total, cases)).map(|()| total)
        };
        let is_worth_threads = counted_situations(self.rules, self.observe) > 10_000;
        if is_worth_threads { threads::map(cards.len(), fold) } else { (0..cards.len()).map(fold).collect() }
    }

    fn visit_card(&self, card: usize, visit: &mut dyn FnMut(&Cases) -> Result<()>) -> Result<()> {
        let (levels, mut cases) = (self.rules.levels(), Cases::default());
        let flush: &mut dyn FnMut(&mut Cases) -> Result<()> = &mut |cases| {
            visit(cases)?;
            cases.situations.clear();
            cases.weights.clear();
            cases.next.clear();
            self.control.check("solving", self.cards_done.load(Ordering::Relaxed), levels as u64)
        };
        // Inlining this builds each situation in its place, which makes solving a large shoe 50% faster.
        self.each_case(
            card,
            #[inline(always)]
            |situation, weight, next| {
                cases.situations.push(situation);
                cases.weights.push(weight / levels as f64);
                cases.next.push(next);
                if cases.weights.len() == BATCH { flush(&mut cases) } else { Ok(()) }
            },
        )?;
        self.cards_done.fetch_add(1, Ordering::Relaxed);
        visit(&cases)
    }

    /// Gives each observation with this card, and its weight if the card were always the one shown.
    fn each_case(&self, card: usize, mut case: impl FnMut(Situation, f64, [f64; 3]) -> Result<()>) -> Result<()> {
        let opening = Situation::opening(self.rules, card);
        if let Some(chances) = &self.count_chances {
            return chances.each(self.rules, card, |count, earlier, chance, next| {
                case(Situation { count, remaining: opening.remaining - earlier, ..opening }, chance, next)
            });
        }
        let hands = self.rules.deal() - 1;
        let fewest = opening.remaining + 1 - hands;
        match self.observe {
            // Unless it is known which cards have gone, the next is any of the others with equal chance.
            Observe::Remaining => (fewest..=opening.remaining)
                .try_for_each(|remaining| case(Situation { remaining, ..opening }, 1.0, opening.next_card())),
            Observe::Counts if !self.rules.is_infinite() => {
                let ln = &self.ln_factorials;
                let [all_lower, all_equal, all_higher] = opening.counts;
                for lower in fewest.saturating_sub(all_equal + all_higher)..=all_lower {
                    for equal in fewest.saturating_sub(lower + all_higher)..=all_equal {
                        let ln_ways = ln.choose(all_lower, lower) + ln.choose(all_equal, equal);
                        for higher in fewest.saturating_sub(lower + equal)..=all_higher {
                            let remaining = lower + equal + higher;
                            let ln_chance =
                                ln_ways + ln.choose(all_higher, higher) - ln.choose(opening.remaining, remaining);
                            if ln_chance > NEGLIGIBLE_LN {
                                let situation = opening.with_counts(self.rules, [lower, equal, higher]);
                                case(situation, ln_chance.exp(), situation.next_card())?;
                            }
                        }
                    }
                }
                Ok(())
            }
            _ => case(opening, hands as f64, opening.next_card()),
        }
    }
}
