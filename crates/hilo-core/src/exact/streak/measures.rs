//! The figures of a streak's sheet: exact where the memory limit allows, and otherwise bounded or estimated.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::bounds::{self, Objective, TIGHT};
use super::capped::Capped;
use super::forward::{Chooser, ForwardPass, following};
use super::payout::{DecisionPoint, Payout, SolvedPolicy};
use super::pot_grid::{PotGrid, Side};
use super::{recursion, value};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Error, Result, too_large, unless_too_large};
use crate::exact::measures::{BANDS, Bands, Measures, Play, shares};
use crate::exact::state_value::{Criterion, PayoutStats, StateValue};
use crate::game::random::{Purpose, Rng};
use crate::game::{Position, Rules, reaches};
use crate::policy::Policy;
use crate::{stats, threads};

/// An estimate is the mean of this number of thinned runs, which also gives its standard error.
const RUNS: usize = 16;
/// The work of a run grows with the square of the number of different cards.
const MOST_SAMPLED_LEVELS: usize = 100;

/// The memory limit is divided by this for further work on a line that can only be bounded. The shorter streaks of worst
/// play under a cap get all of it, since that bound gains much from every further win.
const PARTS: u64 = 16;

/// `may_fit` is false where the pot is known to take too many values for the memory limit.
pub(super) fn of(rules: &Rules, play: Play, may_fit: bool, control: &Control) -> Result<Measures> {
    let mut measures = under_the_rules(rules, play, may_fit, control)?;
    let (Some(_), None, Ok(open)) = (rules.max_win(), measures.rtp_without_cap, rules.without_max_win()) else {
        return Ok(measures);
    };
    // A line that is only bounded is not worth a long wait for a second figure.
    let is_bounded = measures.bounds.is_some() && !matches!(play, Play::Following(_));
    let control = &control.with_memory_mb(control.memory_mb.div_ceil(if is_bounded { PARTS } else { 1 }));
    measures.rtp_without_cap = exact_rtp(&open, play, control)?;
    if matches!(play, Play::Best) {
        let highest = bounds::by_game_without_cap(measures.rtp_without_cap, rules.cap().unwrap_or(f64::INFINITY));
        measures.bounds = measures.bounds.map(|bounds| bounds.and(highest));
    }
    Ok(measures)
}

/// The RTP of a way of playing, or `None` if it cannot be had exactly.
fn exact_rtp(rules: &Rules, play: Play, control: &Control) -> Result<Option<f64>> {
    match play {
        Play::Following(policy) if !rules.may_offer_nothing() => {
            unless_too_large(value::opening_value(&Payout::of(rules), Some(policy), control))
        }
        Play::Following(policy) => {
            let criterion = Criterion { is_worst: false, unplayed: Some(0.0) };
            Ok(value::below_cap(rules, criterion, Some(policy), control)?
                .map(|stats| Measures::of(stats, criterion).rtp))
        }
        _ => Ok(unless_too_large(value::rtp(rules, matches!(play, Play::Worst), control))?.map(|(rtp, _)| rtp)),
    }
}

/// All figures but the RTP without the cap, unless that comes for free.
fn under_the_rules(rules: &Rules, play: Play, may_fit: bool, control: &Control) -> Result<Measures> {
    let measures = Evaluator::new(rules, play, control).and_then(|evaluator| evaluator.measures(may_fit));
    let objective = match play {
        Play::Following(_) => return measures,
        Play::Best => Objective::BestRtp,
        Play::Worst => Objective::WorstRtp,
    };
    match measures {
        // The mean alone takes far less memory than the other figures did.
        Ok(sampled) if sampled.std_error.is_some() => {
            objective.exact(rules, control).map(|rtp| sampled.within(Bounds::between(rtp, rtp)))
        }
        Err(error @ Error::TooLarge(_)) => bounded(rules, (play, objective), control)?.ok_or(error),
        measures => measures,
    }
}

/// Bounds on the RTP of solved play, with the other figures of the nearest strategy that can be found.
fn bounded(rules: &Rules, (play, objective): (Play, Objective), control: &Control) -> Result<Option<Measures>> {
    let by_best_bet = bounds::by_best_bet(rules, objective);
    if let Some((bounds, criterion)) = bounds::by_grid(rules, objective, control)? {
        let grid = PotGrid::solve(
            rules,
            criterion,
            if criterion.is_worst { Side::Upper } else { Side::Lower },
            None,
            control,
        )?;
        let evaluator = Evaluator { rules, criterion, policy: None, control };
        let choose =
            evaluator.choosing(|position, hand| hand.choice(rules, criterion, |action| grid.value(position, action)));
        return Ok(unless_too_large(evaluator.sampled(&choose))?.map(|near| near.within(bounds.and(by_best_bet))));
    }
    let parts = if objective.is_worst() && rules.cap().is_some() { 1 } else { PARTS };
    let shorter = bounds::by_shorter_streak(rules, objective, parts, control, |rules, control| {
        let evaluator = Evaluator::new(rules, play, control)?;
        let measures = match value::below_cap(rules, evaluator.criterion, None, control)? {
            Some(stats) => Measures::of(stats, evaluator.criterion),
            None if rules.cap().is_some() => evaluator.solved_with_cap()?,
            None => return Err(too_large!("streak-too-many-states")),
        };
        Ok((measures.rtp, measures))
    })?;
    // The payouts of a shorter streak say little of those of a longer one.
    Ok(shorter.map(|(rtp, near)| {
        Measures { top: None, bands: None, ..near }.within(objective.shown_by(rtp).and(by_best_bet))
    }))
}

/// Works out the figures of one way of playing one streak game.
pub(super) struct Evaluator<'a> {
    rules: &'a Rules,
    criterion: Criterion,
    policy: Option<&'a dyn Policy>,
    control: &'a Control<'a>,
}

impl<'a> Evaluator<'a> {
    pub fn new(rules: &'a Rules, play: Play<'a>, control: &'a Control) -> Result<Self> {
        let policy = if let Play::Following(policy) = play { Some(policy) } else { None };
        let mut criterion = Criterion { is_worst: matches!(play, Play::Worst), unplayed: Some(0.0) };
        if policy.is_none() && rules.may_offer_nothing() {
            criterion = value::rtp(rules, criterion.is_worst, control)?.1;
        }
        Ok(Self { rules, criterion, policy, control })
    }

    /// The RTP and its standard error, if it has one.
    pub fn rtp(&self) -> Result<(f64, Option<f64>)> {
        let Self { rules, criterion, policy, control } = *self;
        if rules.cap().is_none() && !rules.may_offer_nothing() {
            let payout = if policy.is_some() { Payout::of(rules) } else { Payout::for_criterion(rules, criterion) };
            if let Some(rtp) = unless_too_large(value::opening_value(&payout, policy, control))? {
                return Ok((rtp, None));
            }
        }
        let measures = match value::below_cap(rules, criterion, policy, control)? {
            Some(figures) => Measures::of(figures, criterion),
            None => self.measures(true)?,
        };
        Ok((measures.rtp, measures.std_error.or(measures.bounds.map(|bounds| bounds.width() / 2.0))))
    }

    fn measures(&self, may_fit: bool) -> Result<Measures> {
        self.policy.map_or_else(|| self.of_solved_play(may_fit), |policy| self.of_policy(policy, may_fit))
    }

    fn of_solved_play(&self, may_fit: bool) -> Result<Measures> {
        let Self { rules, criterion, control, .. } = *self;
        let payout = Payout::for_criterion(rules, criterion);
        let played = |choice: SolvedPolicy| self.played(&self.choosing(|position, _| choice(position)), may_fit);
        let open = value::may_ignore_cap(rules, criterion.is_worst)
            .then(|| unless_too_large(recursion::solved_play(&payout, control)));
        match open.transpose()?.flatten().filter(|(stats, _)| value::stays_below_cap(rules, stats)) {
            Some((stats, choice)) => self.below_cap(stats, played(choice)),
            None if rules.cap().is_none() => played(recursion::solved_play::<f64>(&payout, control)?.1),
            None if may_fit => self.solved_with_cap(),
            None => Err(too_large!("pot-needs-memory", limit = control.memory_mb)),
        }
    }

    fn of_policy(&self, policy: &dyn Policy, may_fit: bool) -> Result<Measures> {
        let Self { rules, criterion, control, .. } = *self;
        let open = || value::without_cap(rules, criterion, Some(policy), control);
        let at_once = value::leaves_room(rules, criterion, Some(policy), control);
        let (open, followed) = threads::both(at_once, open, || self.played(&following(policy), may_fit));
        let open = open?;
        if let Some(stats) = open.filter(|stats| value::stays_below_cap(rules, stats)) {
            return self.below_cap(stats, followed);
        }
        let followed = followed?;
        let (Some(open), Some(_)) = (open, followed.std_error) else { return Ok(followed) };
        // If the cap is hardly ever in reach, the figures without it are far better than a sample's.
        let effect = bounds::effect_of_cap(rules, criterion, policy, control)? / (1.0 - open.unplayed);
        let open = Measures { top: followed.top, bands: followed.bands, ..Measures::of(open, criterion) };
        Ok(if effect <= 10.0 * TIGHT {
            open.within(Bounds::between(open.rtp - effect, open.rtp + effect))
        } else {
            followed
        })
    }

    /// The figures of play that never reaches the cap. Only the bands come from playing it.
    fn below_cap(&self, stats: PayoutStats, played: Result<Measures>) -> Result<Measures> {
        let bands = unless_too_large(played)?.and_then(|played| played.bands);
        let measures = Measures::of(stats, self.criterion);
        Ok(Measures { bands, rtp_without_cap: self.rules.cap().map(|_| measures.rtp), ..measures })
    }

    /// The figures of a way of choosing: exact if its pots can be listed, and otherwise estimated.
    fn played(&self, choose: Chooser, may_fit: bool) -> Result<Measures> {
        let whole = may_fit.then(|| unless_too_large(self.followed(choose))).transpose()?.flatten();
        whole.map_or_else(|| self.sampled(choose), Ok)
    }

    /// The exact figures of a way of choosing, from every pot that it reaches.
    fn followed(&self, choose: Chooser) -> Result<Measures> {
        let ForwardPass { stats, bands, .. } =
            ForwardPass::new(self.rules, self.criterion, choose, self.control).through()?;
        Ok(Measures { bands: Some((shares(bands), None)), hit_range: None, ..Measures::of(stats, self.criterion) })
    }

    fn solved_with_cap(&self) -> Result<Measures> {
        let Self { rules, criterion, control, .. } = *self;
        let solved = Capped::of_episode(rules, criterion, control)?;
        let has_ties = AtomicBool::new(false);
        let taking = |is_first: bool| {
            self.followed(&self.choosing(|position, hand| {
                let [first, last] = hand.equal_choices(rules, criterion, |action| solved.value(position, action))?;
                has_ties.fetch_or(first != last, Relaxed);
                Some(if is_first { first } else { last })
            }))
        };
        let measures = taking(false)?;
        let other = has_ties.load(Relaxed).then(|| taking(true)).transpose()?.map(|other| other.hit_rate);
        Ok(Measures {
            hit_range: other.map(|hit| [hit.min(measures.hit_rate), hit.max(measures.hit_rate)]),
            ..measures
        })
    }

    /// Turns one choice for each position into rows of chances.
    fn choosing(
        &self,
        choice: impl Fn(&Position, DecisionPoint) -> Option<usize> + Sync,
    ) -> impl Fn(&[Position], &mut [f64]) -> Result<()> + Sync {
        let actions = self.rules.actions().len();
        move |positions, chances| {
            for (position, row) in positions.iter().zip(chances.chunks_mut(actions)) {
                choice(position, DecisionPoint::at(position)).into_iter().for_each(|action| row[action] = 1.0);
            }
            Ok(())
        }
    }

    fn sampled(&self, choose: Chooser) -> Result<Measures> {
        let Self { rules, criterion, control, .. } = *self;
        if rules.levels() > MOST_SAMPLED_LEVELS {
            return Err(too_large!("too-many-cards-to-sample", most = MOST_SAMPLED_LEVELS));
        }
        let runs = threads::map(RUNS, |run| {
            let pass = ForwardPass::new(rules, criterion, choose, control)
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
            criterion,
        );
        Ok(Measures {
            // Only a cap shows that no larger payout was missed.
            top: all.top.filter(|&(top, _)| rules.max_win().is_some_and(|cap| reaches(top, cap))),
            std_error: Some(estimate(&|run| Measures::of(run.0, criterion).rtp).1),
            bands: Some((bands.map(|band| band.0), Some(bands.map(|band| band.1)))),
            hit_range: None,
            ..all
        })
    }
}
