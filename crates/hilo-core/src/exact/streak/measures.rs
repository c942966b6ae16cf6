//! The figures of a streak's sheet: exact where the memory limit allows, and otherwise bounded or estimated.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::capped::Capped;
use super::forward::{Chooser, ForwardPass, following};
use super::payout::{DecisionPoint, Payout, SolvedPolicy};
use super::planner::{Quantity, Question, TIGHT};
use super::pot_grid::{PotGrid, Side};
use super::{best_bet, recursion, value};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Error, Result, too_large, unless_too_large};
use crate::exact::budget::Share;
use crate::exact::measures::{BANDS, Bands, Measures, Play, shares};
use crate::exact::state_value::{Criterion, PayoutStats, PeakMoment, StateValue};
use crate::game::random::{Purpose, Rng};
use crate::game::{Position, Rules, reaches};
use crate::policy::Policy;
use crate::{stats, threads};

/// An estimate is the mean of this number of thinned runs, which also gives its standard error.
const RUNS: usize = 16;
/// The work of a run grows with the square of the number of different cards.
const MOST_SAMPLED_LEVELS: usize = 100;

/// How much of a line of the sheet is worth working out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    /// False where the pot is known to take too many values for the memory limit.
    pub may_fit: bool,
    pub wants_bands: bool,
}

pub(crate) fn streak_measures(rules: &Rules, play: Play, effort: Effort, control: &Control) -> Result<Measures> {
    let shorter = matches!(play, Play::Best).then(|| best_bet::until_next_win(rules, 0)).flatten();
    let rules = shorter.as_ref().unwrap_or(rules);
    let mut measures = under_the_rules(rules, play, effort, control)?;
    if let (Some(_), None, Ok(open)) = (rules.max_win(), measures.rtp_without_cap, rules.without_max_win()) {
        // A line that is only bounded is not worth a long wait for a second figure.
        let control =
            if measures.bounds.is_some() && play.policy().is_none() { Share::Small.of(control) } else { *control };
        let rtp = unless_too_large(Question::of_episode(&open, Quantity::Rtp, play).exact(&control))?;
        measures.rtp_without_cap = rtp.map(|rtp| rtp[0]);
    }
    Ok(measures)
}

/// All figures but the RTP without the cap, unless that comes for free.
fn under_the_rules(rules: &Rules, play: Play, effort: Effort, control: &Control) -> Result<Measures> {
    let question = Question::of_episode(rules, Quantity::Rtp, play);
    let proven = |control: &Control| Ok(unless_too_large(question.answer(control))?.map(|proven| proven[0]));
    let error = match Evaluator::new(rules, play, effort, control).and_then(|evaluator| evaluator.measures()) {
        // The mean alone takes far less memory than the other figures did.
        Ok(sampled) if sampled.std_error.is_some() => {
            let control = if play.policy().is_some() { Share::Small.of(control) } else { *control };
            return Ok(proven(&control)?.map_or(sampled, |bounds| sampled.held_to(bounds)));
        }
        Err(error @ Error::TooLarge(_)) if play.policy().is_none() => error,
        measures => return measures,
    };
    let bounds = match (play, rules.cap()) {
        // Under a cap, the mean alone needs the same list of pots that was just too long.
        (_, Some(_)) => question.narrowed(Vec::new(), control)?.map(|proven| proven[0]),
        (Play::Worst, None) => proven(&Share::Small.of(control))?,
        (_, None) => proven(control)?,
    };
    let share = if effort.wants_bands || rules.is_infinite() { Share::Small } else { Share::Least };
    let near = bounds.map(|bounds| near(rules, play, bounds, &share.of(control)));
    near.transpose()?.flatten().ok_or(error)
}

/// The figures of the nearest strategy to solved play that can be found, with the bounds on the RTP of solved play.
fn near(rules: &Rules, play: Play, bounds: Bounds, control: &Control) -> Result<Option<Measures>> {
    let effort = Effort { may_fit: true, wants_bands: false };
    if rules.is_infinite() && rules.cap().is_some() {
        let criterion = Criterion { unplayed: bounds.middle(), ..play.criterion() };
        let side = if criterion.is_worst { Side::Upper } else { Side::Lower };
        if let Some(grid) = unless_too_large(PotGrid::solve(rules, criterion, side, None, control))? {
            let evaluator = Evaluator { rules, criterion, policy: None, effort, control };
            let choose = evaluator
                .choosing(|position, hand| hand.choice(rules, criterion, |action| grid.value(position, action)));
            return Ok(unless_too_large(evaluator.sampled(&choose))?.map(|near| near.within(bounds)));
        }
    }
    let question = Question::of_episode(rules, Quantity::Rtp, play);
    let shorter = question.in_shorter_games(control, |rules, control| {
        let evaluator = Evaluator::new(rules, play, effort, control)?;
        match value::below_cap(rules, evaluator.criterion, None, control)? {
            Some(stats) => Ok(Measures::of(stats, evaluator.criterion)),
            None if rules.cap().is_some() => evaluator.solved_with_cap(),
            None => Err(too_large!("streak-too-many-states")),
        }
    })?;
    let is_worst = play.criterion().is_worst;
    let nearest =
        shorter.into_iter().reduce(|near, later| if (later.rtp > near.rtp) != is_worst { later } else { near });
    // The payouts of a shorter streak say little of those of a longer one.
    Ok(nearest.map(|near| {
        Measures { top: None, bands: None, stand_in_rtp: Some(near.rtp), ..near }
            .within(bounds.and(play.shown_by(Bounds::exactly(near.rtp))))
    }))
}

/// Works out the figures of one way of playing one streak game.
struct Evaluator<'a> {
    rules: &'a Rules,
    criterion: Criterion,
    policy: Option<&'a dyn Policy>,
    effort: Effort,
    control: &'a Control<'a>,
}

impl<'a> Evaluator<'a> {
    fn new(rules: &'a Rules, play: Play<'a>, effort: Effort, control: &'a Control) -> Result<Self> {
        let (policy, mut criterion) = (play.policy(), play.criterion());
        if policy.is_none() && rules.may_offer_nothing() {
            criterion.unplayed = Some(Question::of_episode(rules, Quantity::Rtp, play).exact(control)?[0]);
        }
        Ok(Self { rules, criterion, policy, effort, control })
    }

    fn measures(&self) -> Result<Measures> {
        let Self { rules, criterion, policy, effort, control } = *self;
        let open = (!effort.wants_bands).then(|| value::without_cap(rules, criterion, policy, control)).transpose()?;
        match (open.flatten().filter(|stats| value::stays_below_cap(rules, stats)), policy) {
            (Some(stats), _) => Ok(self.below_cap(stats, None)),
            (None, Some(policy)) => self.of_policy(policy, open),
            (None, None) => self.of_solved_play(),
        }
    }

    fn of_solved_play(&self) -> Result<Measures> {
        let Self { rules, criterion, control, .. } = *self;
        let payout = Payout::for_play(rules, criterion, None);
        let played = |choice: SolvedPolicy| self.played(&self.choosing(|position, _| choice(position)));
        let open = value::may_ignore_cap(rules, criterion.is_worst)
            .then(|| unless_too_large(recursion::solved_play(&payout, control)));
        match open.transpose()?.flatten().filter(|(stats, _)| value::stays_below_cap(rules, stats)) {
            Some((stats, choice)) => Ok(self.below_cap(stats, unless_too_large(played(choice))?)),
            None if rules.cap().is_none() => played(recursion::solved_play::<f64>(&payout, control)?.1),
            None if self.effort.may_fit => self.solved_with_cap(),
            None => Err(too_large!("pot-needs-memory", limit = control.memory_mb())),
        }
    }

    /// `open` has the payouts without the cap, if those have been tried for.
    fn of_policy(&self, policy: &dyn Policy, open: Option<Option<PayoutStats>>) -> Result<Measures> {
        let Self { rules, criterion, control, .. } = *self;
        let open = || open.map_or_else(|| value::without_cap(rules, criterion, Some(policy), control), Ok);
        // Listing pots takes less than half of the limit, so the two run at once if the recursion fits the other half.
        let at_once =
            recursion::bytes::<PayoutStats>(rules, Some(policy), &control.with_memory(control.memory / 2)).is_ok();
        let (open, followed) = threads::both(at_once, open, || self.played(&following(policy)));
        let open = open?;
        if let Some(stats) = open.filter(|stats| value::stays_below_cap(rules, stats)) {
            return Ok(self.below_cap(stats, unless_too_large(followed)?));
        }
        let followed = followed?;
        let (Some(open), Some(_)) = (open, followed.std_error) else { return Ok(followed) };
        // If the cap is hardly ever in reach, the figures without it are far better than a sample's.
        let moment: PeakMoment =
            recursion::values(&Payout::for_play(rules, criterion, Some(policy)), Some(policy), None, control)?[0];
        let effect = moment.money_past(rules.cap().unwrap_or(f64::INFINITY)) / (1.0 - open.unplayed);
        let open = Measures { top: followed.top, bands: followed.bands, ..Measures::of(open, criterion) };
        Ok(if effect <= 10.0 * TIGHT {
            open.within(Bounds::between(open.rtp - effect, open.rtp + effect))
        } else {
            followed
        })
    }

    /// The figures of play that never reaches the cap. Only the bands come from playing it.
    fn below_cap(&self, stats: PayoutStats, played: Option<Measures>) -> Measures {
        let (bands, measures) = (played.and_then(|played| played.bands), Measures::of(stats, self.criterion));
        Measures { bands, rtp_without_cap: self.rules.cap().map(|_| measures.rtp), ..measures }
    }

    /// The figures of a way of choosing: exact if its pots can be listed, and otherwise estimated.
    fn played(&self, choose: Chooser) -> Result<Measures> {
        let whole = self.effort.may_fit.then(|| unless_too_large(self.followed(choose))).transpose()?.flatten();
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
        let solved = Capped::solve(rules, None, criterion, control)?;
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
