//! The figures of a game's sheet: what one way of playing pays back, in stakes.

use super::state_value::{Criterion, PayoutStats};
use crate::bounds::Bounds;
use crate::game::reaches;
use crate::policy::Policy;

/// Where each band of payouts starts, in stakes. The first band is for a payout of nothing at all.
pub(crate) const BANDS: [f64; 10] = [0.0, 0.0, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 1000.0];

/// A number for each band.
pub(super) type Bands = [f64; BANDS.len()];

/// The number of the band that a payout falls in.
pub(super) fn band(payout: f64) -> usize {
    if payout == 0.0 { 0 } else { BANDS[1..].partition_point(|&start| reaches(payout, start)) }
}

/// Scales weights so that they add up to 1.
pub(super) fn shares(bands: Bands) -> Bands {
    bands.map(|chance| chance / bands.iter().sum::<f64>())
}

/// A way of playing.
#[derive(Clone, Copy)]
pub(crate) enum Play<'a> {
    Best,
    Worst,
    Following(&'a dyn Policy),
}

impl<'a> Play<'a> {
    pub(super) fn policy(self) -> Option<&'a dyn Policy> {
        if let Self::Following(policy) = self { Some(policy) } else { None }
    }

    /// The criterion for an RTP, before it is known what a streak without a bet should count as.
    pub(super) fn criterion(self) -> Criterion {
        Criterion { is_worst: matches!(self, Self::Worst), unplayed: Some(0.0) }
    }

    /// What the bounds on any strategy prove of solved play: best play is at least as good, and worst play at least as bad.
    pub fn shown_by(self, Bounds(low, high): Bounds) -> Bounds {
        if matches!(self, Self::Worst) { Bounds(None, high) } else { Bounds(low, None) }
    }

    /// What the bounds on solved play prove of any strategy.
    pub fn limit_on_others(self, Bounds(low, high): Bounds) -> Bounds {
        if matches!(self, Self::Worst) { Bounds(low, None) } else { Bounds(None, high) }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Measures {
    pub rtp: f64,
    pub hit_rate: f64,
    pub sd: f64,
    /// The largest payout and its chance.
    pub top: Option<(f64, f64)>,
    /// The standard error of the RTP, if the figures above are estimates.
    pub std_error: Option<f64>,
    /// The chance of each band, and the standard errors of those chances if they are estimates.
    pub bands: Option<(Bands, Option<Bands>)>,
    /// What is proven of an RTP that is not exact. The other figures are then those of a strategy that comes near it.
    pub bounds: Option<Bounds>,
    /// The RTP of that strategy, if it stops early.
    pub stand_in_rtp: Option<f64>,
    /// The lowest and the highest hit rate of equally good strategies, where that is known.
    pub hit_range: Option<[f64; 2]>,
    /// In a game with a cap, the RTP if there were none, where that is exact.
    pub rtp_without_cap: Option<f64>,
}

impl Measures {
    /// A streak in which no bet is placed counts for nothing.
    pub(super) fn of(stats: PayoutStats, criterion: Criterion) -> Self {
        let played = 1.0 - stats.unplayed;
        let rtp = (stats.mean - stats.unplayed * criterion.unplayed.unwrap_or(0.0)) / played;
        let (hit_rate, sd) = (stats.hit / played, (stats.square / played - rtp * rtp).max(0.0).sqrt());
        let hit_range = Some(stats.hit_range.map(|hit| f64::from(hit) / played));
        let top = Some((stats.top, stats.top_chance / played));
        Self { rtp, hit_rate, sd, top, hit_range, ..Self::default() }
    }

    /// Whether the figures beside the RTP are those of play that is near enough to the real one.
    pub fn is_well_known(&self) -> bool {
        let is_near = |rtp: f64| (rtp - self.rtp).abs() <= 0.01 * self.rtp;
        self.bounds.is_none_or(|bounds| bounds.width() <= 0.01) && self.stand_in_rtp.is_none_or(is_near)
    }

    /// These sampled figures, with what is proven of their RTP.
    pub(super) fn held_to(self, bounds: Bounds) -> Self {
        match bounds.beats(self.std_error) {
            true => self.within(bounds),
            false => Self { rtp: bounds.nearest(self.rtp), ..self },
        }
    }

    /// These figures, for a strategy whose RTP is only known to lie within bounds.
    pub(super) fn within(self, bounds: Bounds) -> Self {
        Self {
            rtp: bounds.middle().unwrap_or(self.rtp),
            std_error: None,
            bounds: Some(bounds),
            hit_range: None,
            ..self
        }
    }
}
