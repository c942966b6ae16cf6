//! The figures of a streak's sheet: exact where the memory limit allows, and otherwise estimated.

use super::capped::Capped;
use super::forward::{Chooser, ForwardPass, following};
use super::payout::{Hand, Payout};
use super::{recursion, value};
use crate::control::Control;
use crate::error::{Result, too_large, unless_too_large};
use crate::exact::measures::{BANDS, Bands, Measures, Play, shares};
use crate::exact::state_value::{Goal, PayoutStats, StateValue};
use crate::game::random::{Purpose, Rng};
use crate::game::{Position, Rules, reaches};
use crate::policy::Policy;
use crate::{stats, threads};

/// An estimate is the mean of this number of thinned runs, which also gives its standard error.
const RUNS: usize = 16;
/// The work of a run grows with the square of the number of different cards.
const MOST_SAMPLED_LEVELS: usize = 100;

/// One way of playing one streak game.
pub(super) struct Strategy<'a> {
    rules: &'a Rules,
    goal: Goal,
    policy: Option<&'a dyn Policy>,
    control: &'a Control<'a>,
}

impl<'a> Strategy<'a> {
    pub fn new(rules: &'a Rules, play: Play<'a>, control: &'a Control) -> Result<Self> {
        let policy = if let Play::Following(policy) = play { Some(policy) } else { None };
        let mut goal = Goal { is_worst: matches!(play, Play::Worst), unplayed: Some(0.0) };
        if policy.is_none() && rules.may_offer_nothing() {
            goal = value::rtp(rules, goal.is_worst, control)?.1;
        }
        Ok(Self { rules, goal, policy, control })
    }

    /// The RTP and its standard error, if it has one.
    pub fn rtp(&self) -> Result<(f64, Option<f64>)> {
        let Self { rules, goal, policy, control } = *self;
        if rules.cap().is_none() && !rules.may_offer_nothing() {
            let payout = if policy.is_some() { Payout::of(rules) } else { Payout::for_goal(rules, goal) };
            if let Some(rtp) = unless_too_large(value::opening_value(&payout, policy, control))? {
                return Ok((rtp, None));
            }
        }
        let measures = match value::below_cap(rules, goal, policy, control)? {
            Some(figures) => Measures::of(figures, goal),
            None => self.measures(true)?,
        };
        Ok((measures.rtp, measures.std_error))
    }

    /// `may_fit` is false where the pot is known to take too many values for the memory limit.
    pub fn measures(&self, may_fit: bool) -> Result<Measures> {
        let Self { rules, goal, policy, control } = *self;
        let figures = value::below_cap(rules, goal, policy, control)?;
        let follow_all = |choose: Chooser| {
            let ForwardPass { stats: figures, bands, .. } = ForwardPass::new(rules, goal, choose, control).through()?;
            Ok(Measures { bands: Some((shares(bands), None)), ..Measures::of(figures, goal) })
        };
        let meets_cap = figures.is_none() && rules.cap().is_some() && policy.is_none();
        if meets_cap && let Some(solved) = unless_too_large(Capped::of_episode(rules, goal, control))? {
            return follow_all(
                &self.choosing(|position, hand| hand.choice(rules, goal, |action| solved.value(position, action))),
            );
        }
        let followed = self.with_chooser(|choose| {
            let whole = (may_fit && !meets_cap).then(|| unless_too_large(follow_all(choose))).transpose()?.flatten();
            whole.map_or_else(|| self.sampled(choose), Ok)
        });
        let Some(exact) = figures.map(|figures| Measures::of(figures, goal)) else {
            return followed.map(|measures| Measures { ignores_cap: meets_cap, ..measures });
        };
        Ok(Measures { bands: unless_too_large(followed)?.and_then(|followed| followed.bands), ..exact })
    }

    /// Turns one choice for each position into rows of chances.
    fn choosing(
        &self,
        choice: impl Fn(&Position, Hand) -> Option<usize> + Sync,
    ) -> impl Fn(&[Position], &mut [f64]) -> Result<()> + Sync {
        let actions = self.rules.actions().len();
        move |positions, chances| {
            for (position, row) in positions.iter().zip(chances.chunks_mut(actions)) {
                choice(position, Hand::at(position)).into_iter().for_each(|action| row[action] = 1.0);
            }
            Ok(())
        }
    }

    /// Lends `work` the policy's choices, or those of play that is solved without the cap.
    fn with_chooser(&self, work: impl FnOnce(Chooser) -> Result<Measures>) -> Result<Measures> {
        let Self { rules, goal, policy, control } = *self;
        if let Some(policy) = policy {
            return work(&following(policy));
        }
        let payout = Payout::for_goal(rules, goal);
        recursion::with_foresight(&payout, control, |ahead_of| {
            work(&self.choosing(|position, hand| {
                let ahead = ahead_of(position);
                hand.choice(rules, goal, |action| payout.value(&hand, action, &ahead))
            }))
        })
    }

    fn sampled(&self, choose: Chooser) -> Result<Measures> {
        let Self { rules, goal, control, .. } = *self;
        if rules.levels() > MOST_SAMPLED_LEVELS {
            return Err(too_large!("too-many-cards-to-sample", most = MOST_SAMPLED_LEVELS));
        }
        let runs = threads::map(RUNS, |run| {
            let pass = ForwardPass::new(rules, goal, choose, control)
                .sampling(Rng::new(0, Purpose::Thinning, run as u64))
                .through()?;
            Ok((pass.stats, shares(pass.bands)))
        })?;
        let estimate = |of: &dyn Fn(&(PayoutStats, Bands)) -> f64| {
            let sample: Vec<f64> = runs.iter().map(of).collect();
            (stats::mean(&sample), stats::standard_error(&sample).unwrap_or(0.0))
        };
        let bands: [_; BANDS.len()] = std::array::from_fn(|band| estimate(&|run| run.1[band]));
        let all = Measures::of(
            runs.iter().fold(PayoutStats::default(), |sum, run| sum.plus(run.0.reached(1.0 / RUNS as f64))),
            goal,
        );
        Ok(Measures {
            // Only a cap shows that no larger payout was missed.
            top: all.top.filter(|&(top, _)| rules.max_win().is_some_and(|cap| reaches(top, cap))),
            std_error: Some(estimate(&|run| Measures::of(run.0, goal).rtp).1),
            bands: Some((bands.map(|band| band.0), Some(bands.map(|band| band.1)))),
            ..all
        })
    }
}
