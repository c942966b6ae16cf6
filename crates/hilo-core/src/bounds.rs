//! What is proven of a figure that cannot be computed exactly.

use serde::{Deserialize, Serialize};

use crate::messages::{Message, chance, say};
use crate::words::{decimals, fixed, mark, percent_fixed, signed_fixed};

/// The lowest and the highest that a figure can be. A bound that is not known is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bounds(pub Option<f64>, pub Option<f64>);

impl Bounds {
    pub(crate) fn between(low: f64, high: f64) -> Self {
        Self(Some(low), Some(high))
    }

    pub fn exactly(value: f64) -> Self {
        Self::between(value, value)
    }

    /// The figure itself, if the bounds meet.
    pub fn exact(self) -> Option<f64> {
        self.0.filter(|_| self.0 == self.1)
    }

    /// Whether they say more than an estimate with this standard error, which may well be off by twice that either way.
    pub(crate) fn beats(self, std_error: Option<f64>) -> bool {
        std_error.is_some_and(|error| self.width() <= 4.0 * error)
    }

    /// What both prove together.
    pub(crate) fn and(self, other: Self) -> Self {
        let tighter = |pair: [Option<f64>; 2], pick| pair.into_iter().flatten().reduce(pick);
        let (low, high) = (tighter([self.0, other.0], f64::max as fn(_, _) -> _), tighter([self.1, other.1], f64::min));
        // Bounds that meet can cross by rounding.
        Self(low.map(|low| low.min(high.unwrap_or(low))), high)
    }

    /// The bounds of a figure that rises with this one.
    pub fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self(self.0.map(&rising), self.1.map(rising))
    }

    /// The distance between the bounds, which is infinite if one is not known.
    pub(crate) fn width(self) -> f64 {
        self.1.zip(self.0).map_or(f64::INFINITY, |(high, low)| high - low)
    }

    /// The one number that stands for the figure: the middle, or the only bound that is known.
    pub(crate) fn middle(self) -> Option<f64> {
        self.0.zip(self.1).map(|(low, high)| low.midpoint(high)).or(self.0).or(self.1)
    }

    /// The figure within these bounds that is nearest to an estimate.
    pub(crate) fn nearest(self, estimate: f64) -> f64 {
        estimate.max(self.0.unwrap_or(estimate)).min(self.1.unwrap_or(f64::INFINITY))
    }

    /// The most decimals in this range on which both bounds agree.
    pub(crate) fn agreed(self, decimals: std::ops::RangeInclusive<usize>) -> Option<usize> {
        let (low, high) = self.0.zip(self.1)?;
        decimals.rev().find(|&decimals| fixed(low, decimals) == fixed(high, decimals))
    }

    /// The decimals on which the bounds of an amount agree, if those give it two digits.
    pub(crate) fn agreed_amount(self) -> Option<usize> {
        let most = decimals(self.middle()?);
        self.agreed((most - 1).max(2)..=most)
    }

    /// The range, rounded outward so that it stays true.
    fn range(self, decimals: usize, written: impl Fn(f64) -> String) -> Message {
        let scale = 10_f64.powi(decimals as i32);
        let low = self.0.map(|low| written((low * scale + 1e-6).floor() / scale));
        match (low, self.1.map(|high| written((high * scale - 1e-6).ceil() / scale))) {
            (low, None) => say!("bounds-at-least", low),
            (None, high) => say!("bounds-at-most", high),
            (low, high) => say!("bounds-between", low, high),
        }
    }

    /// Bounds on a share as `≈ 110.07%`, `7.70% to 7.90%` or `at least 98.71%`, with at most `decimals` decimals.
    pub fn as_percent(self, decimals: usize) -> Message {
        let points = self.map(|share| share * 100.0);
        match points.agreed(1..=decimals).zip(self.1) {
            Some((decimals, high)) => Message::verbatim(mark(false).to_owned() + &percent_fixed(high, decimals)),
            None => points.range(2, |points| fixed(points, 2) + "%"),
        }
    }

    /// Bounds on a chance, which if it is small read `1 in 5,000 to 1 in 4,080`.
    pub fn as_chance(self) -> Message {
        let low = self.0.filter(|&low| low > 0.0).map(|low| 1.0 / (1.0 / low).ceil());
        let high = self.1.map(|high| if high < 0.001 { 1.0 / (1.0 / high).floor() } else { (high * 1e3).ceil() / 1e3 });
        match (low.map(chance), high.map(chance)) {
            _ if self.0 >= Some(0.001) => self.as_percent(2),
            (None, high) => say!("bounds-at-most", high),
            (low, None) => say!("bounds-at-least", low),
            (low, high) => say!("bounds-between", low, high),
        }
    }

    /// For a small space: `≈ 1.75` if both bounds round to that, and else the lower one, as `≥ 1.74`.
    pub fn as_short(self, decimals: usize, written: fn(f64, usize) -> String) -> String {
        let (low, scale) = (self.0.unwrap_or(0.0), 10_f64.powi(decimals as i32));
        match self.agreed(decimals..=decimals) {
            Some(_) => mark(self.exact().is_some()).to_owned() + &written(low, decimals),
            None => format!("≥ {}", written((low * scale + 1e-6).floor() / scale, decimals)),
        }
    }

    /// Bounds on a profit, in the same way.
    pub fn as_profit(self) -> Message {
        self.as_money(signed_fixed)
    }

    /// Bounds on an amount that needs no sign.
    pub fn as_amount(self) -> Message {
        self.as_money(fixed)
    }

    fn as_money(self, written: fn(f64, usize) -> String) -> Message {
        let middle = self.middle().unwrap_or(0.0);
        match self.agreed_amount() {
            Some(decimals) => Message::verbatim(mark(false).to_owned() + &written(middle, decimals)),
            None => self.range(decimals(middle), |amount| written(amount, decimals(middle))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_the_digits_that_agree_or_a_range_that_holds() {
        let shares = [
            (Bounds::between(1.100731, 1.100744), "≈ 110.07%"),
            (Bounds::between(0.07712, 0.07861), "7.71% to 7.87%"),
            (Bounds(Some(0.98719), None), "at least 98.71%"),
            (Bounds(None, Some(0.24041)), "at most 24.05%"),
            (Bounds::between(0.0, 1e-9), "≈ <0.0001%"),
        ];
        for (bounds, text) in shares {
            assert_eq!(bounds.as_percent(4).in_language(crate::Language::English), text);
        }
        assert_eq!(Bounds(Some(-0.03121), None).as_profit().in_language(crate::Language::English), "at least -0.0313");
        let rare = Bounds::between(1.0 / 4999.5, 1.0 / 4080.5).as_chance();
        assert_eq!(rare.in_language(crate::Language::English), "1 in 5,000 to 1 in 4,080");
        let short = [(1.75, 1.75), (1.746, 1.754), (1.749, 1.9)]
            .map(|(low, high)| Bounds::between(low, high).as_short(2, fixed));
        assert_eq!(short, ["1.75", "≈ 1.75", "≥ 1.74"]);
    }
}
