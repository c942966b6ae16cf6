//! The variance of a flat episode's profit, where a call depends only on the shown card and the hand's number.
//!
//! Hands that follow each other share a card, and on a finite shoe all hands compete for the cards. The mean product
//! of two hands' profits is a sum over their three or four cards, minus the terms in which two are the same card.

use crate::error::Result;
use crate::game::{Rules, Situation};
use crate::policy::{Policy, ask};

/// By shown card: an expected amount if the next card is lower, equal and higher.
type Amounts = Vec<[f64; 3]>;

/// Sums over the ordered pairs of cards that one hand can have.
struct Pairs {
    copies: f64,
    /// How many equal cards can follow one.
    equals: f64,
}

impl Pairs {
    /// For each card: the sum of the amounts when it is shown, and when it is turned.
    fn by_card(&self, amounts: &Amounts) -> Vec<[f64; 2]> {
        let (mut from_below, mut from_above) = (0.0, amounts.iter().map(|[lower, ..]| lower).sum::<f64>());
        let of_card = |(card, &[lower, equal, higher]): (usize, &[f64; 3])| {
            let shown = lower * card as f64 + higher * (amounts.len() - 1 - card) as f64;
            from_above -= lower;
            let turned = from_below + from_above;
            from_below += higher;
            [shown, turned].map(|unequal| self.copies * unequal + self.equals * equal)
        };
        amounts.iter().enumerate().map(of_card).collect()
    }

    fn total(&self, amounts: &Amounts) -> f64 {
        self.by_card(amounts).iter().map(|[shown, _]| self.copies * shown).sum()
    }

    /// The sum over cards of a product of the two hands' sums for that card.
    fn sharing(&self, f: &Amounts, g: &Amounts, product: fn([f64; 2], [f64; 2]) -> f64) -> f64 {
        self.by_card(f).into_iter().zip(self.by_card(g)).map(|(f, g)| self.copies * product(f, g)).sum()
    }

    /// Σ f(i, j) g(i, j)
    fn alike(&self, f: &Amounts, g: &Amounts) -> f64 {
        self.total(&f.iter().zip(g).map(|(f, g)| [0, 1, 2].map(|next| f[next] * g[next])).collect())
    }

    /// Σ f(i, j) g(j, i)
    fn crossed(&self, f: &Amounts, g: &Amounts) -> f64 {
        let (mut f_up, mut g_up, mut sum) = (0.0, 0.0, 0.0);
        for (f, g) in f.iter().zip(g) {
            sum += self.copies * (self.copies * (f[0] * g_up + g[0] * f_up) + self.equals * f[1] * g[1]);
            (f_up, g_up) = (f_up + f[2], g_up + g[2]);
        }
        sum
    }
}

pub(super) fn variance(rules: &Rules, policy: &dyn Policy) -> Result<f64> {
    // A card that is put back can come again, so then nothing is taken away.
    let (cards, gone) = (rules.cards() as f64, f64::from(!rules.is_infinite()));
    let pairs = Pairs { copies: rules.copies() as f64, equals: rules.copies() as f64 - gone };
    let ways = |count: u8| (0..count).map(|drawn| cards - gone * f64::from(drawn)).product::<f64>();
    let (mut mean, mut square) = (0.0, 0.0);
    let (mut last, mut earlier): (Amounts, Amounts) = (vec![[0.0; 3]; rules.levels()], vec![[0.0; 3]; rules.levels()]);
    for hand in 0..rules.hands() {
        let [now, squares] = amounts(rules, policy, hand)?;
        mean += pairs.total(&now) / ways(2);
        square += pairs.total(&squares) / ways(2);
        if hand >= 1 {
            let chained = pairs.sharing(&last, &now, |[_, turned], [shown, _]| turned * shown);
            square += 2.0 * (chained - gone * pairs.crossed(&last, &now)) / ways(3);
        }
        if hand >= 2 {
            let touching = pairs.sharing(&earlier, &now, |f, g| (f[0] + f[1]) * (g[0] + g[1]));
            let clashes = touching - pairs.alike(&earlier, &now) - pairs.crossed(&earlier, &now);
            square += 2.0 * (pairs.total(&earlier) * pairs.total(&now) - gone * clashes) / ways(4);
        }
        earlier.as_flattened_mut().iter_mut().zip(last.as_flattened()).for_each(|(sum, amount)| *sum += amount);
        last = now;
    }
    Ok(square - mean * mean)
}

/// The expected profit of one hand, and that of its square.
fn amounts(rules: &Rules, policy: &dyn Policy, hand: usize) -> Result<[Amounts; 2]> {
    let at = |opening: Situation| Situation { remaining: opening.remaining - hand, ..opening };
    let situations: Vec<Situation> = (0..rules.levels()).map(|card| at(Situation::opening(rules, card))).collect();
    let (actions, mut chances) = (rules.actions().len(), Vec::new());
    ask(policy, &situations, actions, &mut chances)?;
    let expected = |power: i32, card: usize, next: usize| {
        (0..actions)
            .map(|action| chances[card * actions + action] * rules.profits(card, action)[next].powi(power))
            .sum()
    };
    Ok([1, 2].map(|power| (0..rules.levels()).map(|card| [0, 1, 2].map(|next| expected(power, card, next))).collect()))
}
