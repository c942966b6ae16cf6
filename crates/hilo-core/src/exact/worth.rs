//! What the recursion over a streak's states carries: a mean alone, or more figures beside it.

/// Computed values this near each other, as a share, differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// What a solved player is after.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Goal {
    pub is_worst: bool,
    /// If set, a player with no win yet may not skip the last hand, and a card that offers no call there pays this.
    pub unplayed: Option<f64>,
}

impl Goal {
    /// Of equal actions the later one is taken, so a cash-out comes before a skip, and a skip before a bet.
    #[inline]
    pub fn takes(self, later: f64, earlier: f64) -> bool {
        if self.is_worst { later <= earlier * (1.0 + ROUNDING) } else { later >= earlier * (1.0 - ROUNDING) }
    }
}

/// A sum over the ways in which a streak can go on. The default is that of none.
pub(super) trait Worth: Copy + Default + Send + Sync {
    fn paid(pot: f64) -> Self;
    /// A streak that ends without a bet, and counts as paying so much.
    fn unplayed(pot: f64) -> Self;
    fn plus(self, other: Self) -> Self;
    /// A state that is reached with this chance.
    fn reached(self, chance: f64) -> Self;
    /// Itself for 1, and nothing for 0.
    fn masked(self, mask: f64) -> Self;
    /// After a win that multiplies the pot.
    fn grown(self, factor: f64) -> Self;
    /// The one that the goal prefers.
    fn or(self, later: Self, goal: Goal) -> Self;
}

impl Worth for f64 {
    #[inline]
    fn paid(pot: f64) -> Self {
        pot
    }

    #[inline]
    fn unplayed(pot: f64) -> Self {
        pot
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline]
    fn reached(self, chance: f64) -> Self {
        chance * self
    }

    #[inline]
    fn masked(self, mask: f64) -> Self {
        mask * self
    }

    #[inline]
    fn grown(self, factor: f64) -> Self {
        factor * self
    }

    #[inline]
    fn or(self, later: Self, goal: Goal) -> Self {
        if (later > self) != goal.is_worst { later } else { self }
    }
}

/// Of the pot that is paid.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Figures {
    /// With the streaks that end without a bet, as they count.
    pub mean: f64,
    pub square: f64,
    /// The chance that it is not 0.
    pub hit: f64,
    /// The most that it can be, and the chance of that.
    pub top: f64,
    pub top_chance: f64,
    /// The most that the pot can be on the way.
    pub peak: f64,
    /// The chance of ending without a bet.
    pub unplayed: f64,
}

impl Worth for Figures {
    #[inline]
    fn paid(pot: f64) -> Self {
        let hit = f64::from(pot > 0.0);
        Self { mean: pot, square: pot * pot, hit, top: pot, top_chance: hit, peak: pot, unplayed: 0.0 }
    }

    fn unplayed(pot: f64) -> Self {
        Self { mean: pot, unplayed: 1.0, ..Self::default() }
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        let top = self.top.max(other.top);
        // The same odds in another order give a product that is rounded otherwise.
        let at_top = |part: Self| if part.top >= top * (1.0 - 1e-10) { part.top_chance } else { 0.0 };
        Self {
            mean: self.mean + other.mean,
            square: self.square + other.square,
            hit: self.hit + other.hit,
            top,
            top_chance: at_top(self) + at_top(other),
            peak: self.peak.max(other.peak),
            unplayed: self.unplayed + other.unplayed,
        }
    }

    #[inline]
    fn reached(self, chance: f64) -> Self {
        let Self { mean, square, hit, top, top_chance, peak, unplayed } = self;
        let [mean, square, hit, top_chance, unplayed] =
            [mean, square, hit, top_chance, unplayed].map(|sum| chance * sum);
        Self { mean, square, hit, top, top_chance, peak: peak.max(1.0), unplayed }.masked(chance)
    }

    #[inline]
    fn masked(self, mask: f64) -> Self {
        if mask > 0.0 { self } else { Self::default() }
    }

    #[inline]
    fn grown(self, factor: f64) -> Self {
        let Self { mean, square, top, peak, .. } = self;
        Self { mean: factor * mean, square: factor * factor * square, top: factor * top, peak: factor * peak, ..self }
    }

    #[inline]
    fn or(self, later: Self, goal: Goal) -> Self {
        if goal.takes(later.mean, self.mean) { later } else { self }
    }
}
