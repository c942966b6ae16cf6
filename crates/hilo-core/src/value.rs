//! Figures that say how exact they are.

use serde::{Deserialize, Serialize};

use crate::bounds::Bounds;
use crate::game::Rules;
use crate::messages::{Figure, ToFigure, chance};
use crate::words::{decimals, decimals_of_error, fixed, mark, percent_with_error, signed_fixed};

/// An expected net profit, in money.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Value {
    pub per_episode: f64,
    /// `None` where episodes differ in length.
    pub per_hand: Option<f64>,
    pub exact: bool,
    /// The standard error of an estimate's `per_episode`.
    pub std_error: Option<f64>,
    /// What is proven of a `per_episode` that is not exact. That is then their middle, or the only one that is known.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub bounds: Option<Bounds>,
}

impl Value {
    pub(crate) fn exact(rules: &Rules, per_episode: f64) -> Self {
        let per_hand = rules.has_fixed_length().then(|| per_episode / rules.hands() as f64);
        Self { per_episode, per_hand, exact: true, ..Self::default() }
    }

    /// `None` if neither bound is known.
    pub(crate) fn within(bounds: Bounds) -> Option<Self> {
        Some(Self { per_episode: bounds.middle()?, bounds: Some(bounds), ..Self::default() })
    }

    /// The exact value if the bounds meet. It is `None` if neither is known.
    pub(crate) fn proven(rules: &Rules, bounds: Bounds) -> Option<Self> {
        bounds.exact().map(|profit| Self::exact(rules, profit)).or(Self::within(bounds))
    }

    /// This value of perfect play, which is at least as good as any player is proven to be.
    pub(crate) fn at_least(self, player: Self) -> Self {
        let least = if player.exact { Some(player.per_episode) } else { player.bounds.and_then(|bounds| bounds.0) };
        let raised = self.bounds.map(|bounds| bounds.and(Bounds(least, None)));
        raised.and_then(Self::within).unwrap_or(self)
    }

    /// Whether `per_episode` is near enough to the truth to measure others against, which a lone bound is not.
    pub fn is_known(&self) -> bool {
        self.bounds
            .is_none_or(|bounds| bounds.agreed_amount().is_some() || bounds.width() < 1e-3 * self.per_episode.abs())
    }

    /// Whether an estimate is too rough to say which side of zero it is on.
    pub(crate) fn could_be_zero(self) -> bool {
        self.std_error.is_some_and(|error| self.per_episode.abs() <= 2.0 * error)
    }

    /// How far this best possible value is above a player's profit. If both are exact, a negative lead is only rounding.
    pub(crate) fn lead_over(self, profit: f64, is_exact: bool) -> f64 {
        let lead = self.per_episode - profit;
        if self.exact && is_exact { lead.max(0.0) } else { lead }
    }

    /// Whether it is above the other by more than rounding, the errors of estimates and the gaps between bounds.
    pub(crate) fn is_above(self, other: Self) -> bool {
        let error = self.std_error.unwrap_or(0.0).hypot(other.std_error.unwrap_or(0.0));
        let least = self.bounds.map_or(self.per_episode, |bounds| bounds.0.unwrap_or(f64::NEG_INFINITY));
        let most = other.bounds.map_or(other.per_episode, |bounds| bounds.1.unwrap_or(f64::INFINITY));
        least - most > 2.0 * error + 1e-9 * self.per_episode.abs().max(1e-3)
    }
}

/// An estimate always shows as one, with the digits that its error supports: `≈ -1.08 ± 0.03`.
impl ToFigure for Value {
    fn to_figure(&self) -> Figure {
        if let Some(bounds) = self.bounds {
            return bounds.as_profit().to_figure();
        }
        let digits = self.std_error.map_or_else(|| decimals(self.per_episode), decimals_of_error);
        let error = self.std_error.map_or(String::new(), |error| format!(" ± {}", fixed(error, digits)));
        Figure::Text(format!("{}{}{error}", mark(self.exact), signed_fixed(self.per_episode, digits)))
    }
}

/// A chance.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Proportion {
    pub chance: f64,
    /// 0 if it is exact.
    pub std_error: f64,
    pub exact: bool,
}

impl Proportion {
    pub(crate) fn exact(chance: f64) -> Self {
        Self { chance, std_error: 0.0, exact: true }
    }

    pub(crate) fn of(hits: usize, trials: usize) -> Self {
        // Agresti and Coull's error, which is not 0 for what was never seen.
        let (hits, trials) = (hits as f64, trials as f64);
        let eased = (hits + 2.0) / (trials + 4.0);
        Self { chance: hits / trials, std_error: (eased * (1.0 - eased) / (trials + 4.0)).sqrt(), exact: false }
    }
}

impl ToFigure for Proportion {
    fn to_figure(&self) -> Figure {
        match self.exact {
            true => chance(self.chance).to_figure(),
            false => percent_with_error(self.chance, Some(self.std_error), 1).to_figure(),
        }
    }
}
