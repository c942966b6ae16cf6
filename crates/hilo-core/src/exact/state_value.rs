//! What dynamic programming carries for each state: the mean payout alone, or more statistics beside it.

/// Computed values whose relative difference is below this differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// What a solved player is after.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Criterion {
    pub is_worst: bool,
    /// If set, a player with no win yet may not skip the last hand, and a card that offers no call there pays this.
    pub unplayed: Option<f64>,
}

impl Criterion {
    /// The value of a streak that ends without a bet.
    pub fn unplayed_value<V: StateValue>(self) -> V {
        V::unplayed(self.unplayed.unwrap_or(0.0))
    }

    /// Of equal actions the later one is taken, so a cash-out comes before a skip, and a skip before a bet.
    pub fn takes(self, later: f64, earlier: f64) -> bool {
        if self.is_worst { later <= earlier * (1.0 + ROUNDING) } else { later >= earlier * (1.0 - ROUNDING) }
    }
}

/// A sum over the ways in which a streak can go on. The default is the empty sum.
pub(super) trait StateValue: Copy + Default + Send + Sync {
    fn paid(pot: f64) -> Self;
    fn plus(self, other: Self) -> Self;
    /// This value, weighted by the chance of reaching its state.
    fn reached(self, chance: f64) -> Self;
    /// Whichever of the two values the criterion prefers.
    fn or(self, later: Self, criterion: Criterion) -> Self;
    /// The figure that a criterion goes by.
    fn mean(&self) -> f64;

    /// A streak that ends without a bet, and counts as paying `pot`.
    fn unplayed(pot: f64) -> Self {
        Self::paid(pot)
    }

    /// This value if `mask` is 1, and the empty sum if it is 0.
    fn masked(self, mask: f64) -> Self {
        self.reached(mask)
    }

    /// This value after a win that multiplies the pot by `factor`.
    fn grown(self, factor: f64) -> Self {
        self.reached(factor)
    }

    /// A value that is one of the two, where it is not known which. Exact values are never in that doubt.
    fn hull(self, _: Self) -> Self {
        self
    }

    /// The sum of the terms whose mask is 1.
    #[inline]
    fn masked_sum(mask: &[f64; 3], &[lower, equal, higher]: &[Self; 3]) -> Self {
        lower.masked(mask[0]).plus(equal.masked(mask[1])).plus(higher.masked(mask[2]))
    }
}

impl StateValue for f64 {
    fn paid(pot: f64) -> Self {
        pot
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn reached(self, chance: f64) -> Self {
        chance * self
    }

    fn or(self, later: Self, criterion: Criterion) -> Self {
        // A branch here is often mispredicted, and changing signs keeps the compiler from making one.
        let sign = if criterion.is_worst { -1.0 } else { 1.0 };
        sign * larger(sign * later, sign * self)
    }

    fn mean(&self) -> f64 {
        *self
    }
}

/// A lower and an upper bound on the mean payout, which one pass carries together.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Interval(pub [f64; 2]);

impl StateValue for Interval {
    fn hull(self, other: Self) -> Self {
        Self([smaller(self.0[0], other.0[0]), larger(self.0[1], other.0[1])])
    }

    fn paid(pot: f64) -> Self {
        Self([pot; 2])
    }

    fn plus(self, other: Self) -> Self {
        Self([0, 1].map(|side| self.0[side] + other.0[side]))
    }

    fn reached(self, chance: f64) -> Self {
        Self(self.0.map(|bound| chance * bound))
    }

    fn or(self, later: Self, criterion: Criterion) -> Self {
        Self([0, 1].map(|side| self.0[side].or(later.0[side], criterion)))
    }

    fn mean(&self) -> f64 {
        self.0[0]
    }
}

/// Statistics of the pot that is finally paid.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct PayoutStats {
    /// This includes what streaks without a bet count as paying.
    pub mean: f64,
    pub square: f64,
    /// The chance that anything is paid.
    pub hit: f64,
    /// The largest payout, and its chance.
    pub top: f64,
    pub top_chance: f64,
    /// The largest pot at any time during the streak.
    pub peak: f64,
    /// The chance of ending without a bet.
    pub unplayed: f64,
    /// The lowest and the highest `hit` among equally good ways of playing. Single precision saves memory.
    pub hit_range: [f32; 2],
}

/// Unlike [`f64::max`], this is a single instruction.
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

impl StateValue for PayoutStats {
    fn paid(pot: f64) -> Self {
        let hit = f64::from(pot > 0.0);
        Self {
            mean: pot,
            square: pot * pot,
            hit,
            top: pot,
            top_chance: hit,
            peak: pot,
            unplayed: 0.0,
            hit_range: [hit as f32; 2],
        }
    }

    fn unplayed(pot: f64) -> Self {
        Self { mean: pot, unplayed: 1.0, ..Self::default() }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let top = larger(self.top, other.top);
        // The same odds in another order give a product that is rounded differently.
        let at_top = |part: Self| part.top_chance * f64::from(part.top >= top * (1.0 - 1e-10));
        Self {
            mean: self.mean + other.mean,
            square: self.square + other.square,
            hit: self.hit + other.hit,
            top,
            top_chance: at_top(self) + at_top(other),
            peak: larger(self.peak, other.peak),
            unplayed: self.unplayed + other.unplayed,
            hit_range: [0, 1].map(|end| self.hit_range[end] + other.hit_range[end]),
        }
    }

    fn reached(self, chance: f64) -> Self {
        let Self { mean, square, hit, top, top_chance, peak, unplayed, hit_range } = self;
        let hit_range = hit_range.map(|hit| chance as f32 * hit);
        let [mean, square, hit, top_chance, unplayed] =
            [mean, square, hit, top_chance, unplayed].map(|sum| chance * sum);
        Self { mean, square, hit, top, top_chance, peak: larger(peak, 1.0), unplayed, hit_range }.masked(chance)
    }

    fn masked(self, mask: f64) -> Self {
        if mask > 0.0 { self } else { Self::default() }
    }

    fn grown(self, factor: f64) -> Self {
        let Self { mean, square, top, peak, .. } = self;
        Self { mean: factor * mean, square: factor * factor * square, top: factor * top, peak: factor * peak, ..self }
    }

    fn or(self, later: Self, criterion: Criterion) -> Self {
        let ([low, high], [later_low, later_high]) = (self.hit_range, later.hit_range);
        match (criterion.takes(later.mean, self.mean), criterion.takes(self.mean, later.mean)) {
            (true, true) => Self { hit_range: [low.min(later_low), high.max(later_high)], ..later },
            (true, false) => later,
            (false, _) => self,
        }
    }

    fn mean(&self) -> f64 {
        self.mean
    }

    /// Adding up so many figures costs more than a branch does.
    #[inline(always)]
    fn masked_sum(mask: &[f64; 3], terms: &[Self; 3]) -> Self {
        terms
            .iter()
            .zip(mask)
            .filter(|(_, mask)| **mask > 0.0)
            .map(|(term, _)| *term)
            .reduce(Self::plus)
            .unwrap_or_default()
    }
}

/// At least the mean of a high power of the largest pot that a policy ever holds.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct PeakMoment(f64);

impl PeakMoment {
    const POWER: i32 = 16;

    /// By Markov's inequality, at least the mean of the largest pot, counting only the streaks in which it reaches `cap`.
    pub fn money_past(self, cap: f64) -> f64 {
        // The last factor allows for a pot that reaches the cap only within rounding.
        if self.0.is_finite() { self.0 / cap.powi(Self::POWER - 1) * 1.001 } else { f64::INFINITY }
    }
}

impl StateValue for PeakMoment {
    fn paid(pot: f64) -> Self {
        Self(pot.powi(Self::POWER))
    }

    fn unplayed(_: f64) -> Self {
        Self(0.0)
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// The 1 is for the pot as it stands, which may be the largest.
    fn reached(self, chance: f64) -> Self {
        Self(chance * (self.0 + 1.0)).masked(chance)
    }

    fn masked(self, mask: f64) -> Self {
        if mask > 0.0 { self } else { Self(0.0) }
    }

    fn grown(self, factor: f64) -> Self {
        Self(factor.powi(Self::POWER) * self.0)
    }

    fn or(self, later: Self, _: Criterion) -> Self {
        Self(self.0.max(later.0))
    }

    fn mean(&self) -> f64 {
        self.0
    }
}

/// For each term: the sum of the terms before it, the term itself, and the sum of the terms after it.
pub(super) fn around_each<V: StateValue>(terms: &[V]) -> impl Iterator<Item = [V; 3]> {
    let mut after = vec![V::default(); terms.len()];
    for position in (1..terms.len()).rev() {
        after[position - 1] = after[position].plus(terms[position]);
    }
    terms.iter().zip(after).scan(V::default(), |before, (&term, after)| {
        let around = [*before, term, after];
        *before = before.plus(term);
        Some(around)
    })
}
