//! What a way of playing pays back: the figures of a game's sheet, in stakes.

use super::capped::Capped;
use super::enumeration::Enumeration;
use super::infinite_streak::Endless;
use super::payout::{Ahead, Hand, Payout, Pays};
use super::spread::{BANDS, Chooser, Spread, band, following};
use super::worth::{Figures, Goal, Worth};
use super::{finite_streak, flat, streak};
use crate::control::Control;
use crate::error::{Error, Result, unless_too_large};
use crate::game::random::{Dice, Purpose};
use crate::game::{Call, Observe, Outcome, Position, Rules, Situation, reaches};
use crate::policy::{Policy, dot};
use crate::{stats, threads};

/// An estimate's error is that of the mean of so many thinned runs.
const RUNS: usize = 16;
/// The work of a run grows with the square of the different cards.
const MOST_SAMPLED_LEVELS: usize = 100;

type Bands = [f64; BANDS.len()];

#[derive(Clone, Copy)]
pub(crate) enum Play<'a> {
    Best,
    Worst,
    /// In a streak.
    Following(&'a dyn Policy),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Measures {
    pub rtp: f64,
    pub hit_rate: f64,
    pub sd: f64,
    /// The largest payout and its chance.
    pub top: Option<(f64, f64)>,
    /// That of the RTP, if all these are estimates.
    pub std_error: Option<f64>,
    /// The chance of each band, and the standard errors of estimates.
    pub bands: Option<(Bands, Option<Bands>)>,
    /// The cap could not be solved, so the player chooses as if there were none.
    pub ignores_cap: bool,
}

impl Measures {
    /// Of the streaks in which a bet is placed.
    fn of(figures: Figures, goal: Goal) -> Self {
        let played = 1.0 - figures.unplayed;
        let rtp = (figures.mean - figures.unplayed * goal.unplayed.unwrap_or(0.0)) / played;
        let (hit_rate, sd) = (figures.hit / played, (figures.square / played - rtp * rtp).max(0.0).sqrt());
        let top = Some((figures.top, figures.top_chance / played));
        Self { rtp, hit_rate, sd, top, std_error: None, bands: None, ignores_cap: false }
    }
}

fn shares(bands: Bands) -> Bands {
    bands.map(|chance| chance / bands.iter().sum::<f64>())
}

/// Of one bet in flat play, each as a multiple of its own stake. `None` for a player who never bets.
pub(super) fn of_bets(rules: &Rules, is_worst: bool, control: &Control) -> Result<Option<Measures>> {
    type Sums = (Figures, Bands, [f64; 2]);
    let by_card = Enumeration::new(rules, Observe::Counts, control)?.fold_by_card(
        |(figures, bands, money): &mut Sums, cases| {
            for (situation, weight, next) in cases.iter() {
                let mut values = flat::values_given(rules, situation, next);
                values[..rules.actions().len()]
                    .iter_mut()
                    .for_each(|value| *value *= if is_worst { -1.0 } else { 1.0 });
                let taken = flat::cheapest_best(rules, situation, &values);
                for action in taken.iter().filter(|&action| rules.actions()[action].call.is_bet()) {
                    let (terms, weight) =
                        (rules.terms(situation.card, situation.counts, action), weight / taken.len() as f64);
                    *money = [
                        money[0] + weight * rules.actions()[action].stake,
                        money[1] + weight * dot(&terms.profits, &next),
                    ];
                    for (outcome, chance) in terms.outcomes.into_iter().zip(next) {
                        let payout =
                            if outcome == Outcome::Win { terms.odds } else { f64::from(outcome == Outcome::Push) };
                        let paid = Figures { hit: f64::from(outcome == Outcome::Win), ..Figures::paid(payout) };
                        *figures = figures.plus(paid.reached(weight * chance));
                        bands[band(payout)] += weight * chance;
                    }
                }
            }
            Ok(())
        },
    )?;
    let figures = by_card.iter().map(|sums| sums.0).fold(Figures::default(), Figures::plus);
    let bands: Bands = std::array::from_fn(|band| by_card.iter().map(|sums| sums.1[band]).sum());
    let [staked, profit] = [0, 1].map(|part| by_card.iter().map(|sums| sums.2[part]).sum::<f64>());
    Ok((staked > 0.0).then(|| Measures {
        rtp: 1.0 + profit / staked,
        bands: Some((shares(bands), None)),
        ..Measures::of(figures.reached(bands.iter().sum::<f64>().recip()), Goal::default())
    }))
}

/// One way of playing one streak game.
pub(super) struct Streaks<'a> {
    rules: &'a Rules,
    goal: Goal,
    policy: Option<&'a dyn Policy>,
    control: &'a Control<'a>,
}

impl<'a> Streaks<'a> {
    pub fn new(rules: &'a Rules, play: Play<'a>, control: &'a Control) -> Result<Self> {
        let policy = if let Play::Following(policy) = play { Some(policy) } else { None };
        let mut goal = Goal { is_worst: matches!(play, Play::Worst), unplayed: Some(0.0) };
        if policy.is_none() && rules.may_offer_nothing() {
            goal = streak::rtp(rules, goal.is_worst, control)?.1;
        }
        Ok(Self { rules, goal, policy, control })
    }

    /// The RTP and its standard error, if it has one.
    pub fn rtp(&self) -> Result<(f64, Option<f64>)> {
        let Self { rules, goal, policy, control } = *self;
        if rules.cap().is_none() && !rules.may_offer_nothing() {
            let payout = if policy.is_some() { Payout::of(rules) } else { Payout::for_goal(rules, goal) };
            if let Some(rtp) = unless_too_large(streak::value(&payout, policy, control))? {
                return Ok((rtp, None));
            }
        }
        let measures = match streak::below_cap(rules, goal, policy, control)? {
            Some(figures) => Measures::of(figures, goal),
            None => self.measures(true)?,
        };
        Ok((measures.rtp, measures.std_error))
    }

    /// `may_fit` is false where the pot is known to take too many values for the budget.
    pub fn measures(&self, may_fit: bool) -> Result<Measures> {
        let Self { rules, goal, policy, control } = *self;
        let figures = streak::below_cap(rules, goal, policy, control)?;
        let follow_all = |choose: Chooser| {
            let Spread { figures, bands, .. } = Spread::new(rules, goal, choose, control).through()?;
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

    fn choosing(
        &self,
        choice: impl Fn(&Position, Hand) -> Option<usize> + Sync,
    ) -> impl Fn(&[Position], &mut [f64]) -> Result<()> + Sync {
        let actions = self.rules.actions().len();
        move |positions, chances| {
            for (position, row) in positions.iter().zip(chances.chunks_mut(actions)) {
                choice(position, Hand::of(&position.situation, position.hands_left))
                    .into_iter()
                    .for_each(|action| row[action] = 1.0);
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
        let seeing = |ahead: &(dyn Fn(&Position) -> Ahead + Sync)| {
            work(&self.choosing(|position, hand| {
                let (hand, ahead) = (Hand { wins: hand.wins.min(payout.wins_that_matter), ..hand }, ahead(position));
                hand.choice(rules, goal, |action| payout.value(&hand, action, &ahead))
            }))
        };
        if !rules.is_infinite() {
            return finite_streak::with_foresight(&payout, control, seeing);
        }
        let solved = Endless::solve(&payout, None, control)?;
        seeing(&|Position { situation, hands_left, .. }| {
            solved.ahead_of(situation.card, *hands_left, situation.wins.min(payout.wins_that_matter), situation.skips)
        })
    }

    fn sampled(&self, choose: Chooser) -> Result<Measures> {
        let Self { rules, goal, control, .. } = *self;
        if rules.levels() > MOST_SAMPLED_LEVELS {
            return Err(Error::TooLarge(format!(
                "payouts are estimated for up to {MOST_SAMPLED_LEVELS} different cards. Use fewer ranks."
            )));
        }
        let runs = threads::map(RUNS, |run| {
            let spread = Spread::new(rules, goal, choose, control)
                .sampling(Dice::new(0, Purpose::Thinning, run as u64))
                .through()?;
            Ok((spread.figures, shares(spread.bands)))
        })?;
        let estimate = |of: &dyn Fn(&(Figures, Bands)) -> f64| {
            let sample: Vec<f64> = runs.iter().map(of).collect();
            (stats::mean(&sample), stats::standard_error(&sample).unwrap_or(0.0))
        };
        let bands: [_; BANDS.len()] = std::array::from_fn(|band| estimate(&|run| run.1[band]));
        let all = Measures::of(
            runs.iter().fold(Figures::default(), |sum, run| sum.plus(run.0.reached(1.0 / RUNS as f64))),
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

/// By wins and card: the best action if each card came off a fresh shoe, and the best once no skip is left.
pub(super) fn fresh_choices(rules: &Rules, control: &Control) -> Result<Vec<Vec<[usize; 2]>>> {
    let (mut payout, skips) = (Payout::new(rules, Pays::Clipped), rules.skip_counts() - 1);
    payout.goal.unplayed = Some(1.0);
    let solved = Endless::solve(&payout, None, control)?;
    let with_wins = |wins: usize| {
        let left = rules.hands() - wins;
        let [early, late] = [skips, 0].map(|skips| solved.ahead(left, wins, skips));
        let on_card = |card: usize| {
            let hand = Hand { wins, ..Hand::of(&Situation::opening(rules, card), left) };
            let is_skip = |action: usize| rules.actions()[action].call == Call::Skip;
            let first = hand.choice(rules, payout.goal, |action| payout.value(&hand, action, &early[card]));
            let hand = Hand { skips: 0, ..hand };
            let second = hand.choice(rules, payout.goal, |action| {
                if is_skip(action) { -1.0 } else { payout.value(&hand, action, &late[card]) }
            });
            // With no bet on the last hand, all that is left is the skip.
            let first = first.unwrap_or(rules.actions().len() - 2);
            [first, second.filter(|_| is_skip(first)).unwrap_or(first)]
        };
        (0..rules.levels()).map(on_card).collect()
    };
    Ok((0..rules.most_wins()).map(with_wins).collect())
}
