//! Proven bounds on a streak that is too large to solve. Each function here gives one, in stakes.

use super::payout::Payout;
use super::pot_grid::{PotGrid, Side};
use super::{recursion, value};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::state_value::{Criterion, PeakMoment};
use crate::game::{Call, Outcome, Rules, Situation};
use crate::policy::Policy;
use crate::threads;

/// Bounds that are this close need no further work.
pub(super) const TIGHT: f64 = 1e-4;
/// A bound from shorter streaks gets the memory limit divided by this, which takes a fraction of a second.
pub(super) const BOUND_PARTS: u64 = 64;

/// Which value of solved play is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Objective {
    /// The highest expected payout, for a player who may sit the whole deal out.
    Profit,
    BestRtp,
    WorstRtp,
}

impl Objective {
    pub fn is_worst(self) -> bool {
        self == Self::WorstRtp
    }

    /// Its value and its criterion, given a way to value any criterion.
    fn reached_by(self, rules: &Rules, value_of: impl Fn(Criterion) -> Result<f64>) -> Result<(f64, Criterion)> {
        match self {
            Self::Profit => Ok((value_of(Criterion::default())?, Criterion::default())),
            _ => value::rtp_by(rules, self.is_worst(), value_of),
        }
    }

    pub fn exact(self, rules: &Rules, control: &Control) -> Result<f64> {
        let value_of = |criterion| value::opening_value(&Payout::for_criterion(rules, criterion), None, control);
        self.reached_by(rules, value_of).map(|(value, _)| value)
    }

    /// What a strategy with this value proves: best play is at least as good, and worst play at least as bad.
    pub fn shown_by(self, value: f64) -> Bounds {
        if self.is_worst() { Bounds(None, Some(value)) } else { Bounds(Some(value), None) }
    }
}

/// All that can be proven of solved play.
pub(super) fn of(rules: &Rules, objective: Objective, control: &Control) -> Result<Bounds> {
    let bounds = by_grid(rules, objective, control)?
        .map_or_else(Bounds::default, |(bounds, _)| bounds)
        .and(by_best_bet(rules, objective));
    if bounds.width() <= TIGHT {
        return Ok(bounds);
    }
    let shorter = by_shorter_streak(rules, objective, BOUND_PARTS, control, |rules, control| {
        Ok((objective.exact(rules, control)?, ()))
    })?;
    let bounds = bounds.and(shorter.map_or_else(Bounds::default, |(value, ())| objective.shown_by(value)));
    if bounds.1.is_some() { Ok(bounds) } else { Ok(bounds.and(without_cap(rules, objective, control)?)) }
}

/// Bounds from pots on a grid, and the criterion that they are for. They need a cap and an infinite shoe.
pub(super) fn by_grid(rules: &Rules, objective: Objective, control: &Control) -> Result<Option<(Bounds, Criterion)>> {
    if !rules.is_infinite() || rules.cap().is_none() || !rules.odds_multiply_pot() {
        return Ok(None);
    }
    let sides = threads::map(2, |side| {
        let side = [Side::Lower, Side::Upper][side];
        objective
            .reached_by(rules, |criterion| Ok(PotGrid::solve(rules, criterion, side, None, control)?.opening_value()))
    });
    Ok(unless_too_large(sides)?.map(|sides| (Bounds::between(sides[0].0, sides[1].0), sides[0].1)))
}

/// A cap cannot raise the value of best play, and no play gets more than the cap. `open` is the value without the cap,
/// if that is known, and `at_cap` is what reaching the cap is worth.
pub(super) fn by_game_without_cap(open: Option<f64>, at_cap: f64) -> Bounds {
    Bounds(None, open.map(|open| open.min(at_cap)))
}

fn without_cap(rules: &Rules, objective: Objective, control: &Control) -> Result<Bounds> {
    let (Some(cap), false, Ok(open)) = (rules.cap(), objective.is_worst(), rules.without_max_win()) else {
        return Ok(Bounds::default());
    };
    Ok(by_game_without_cap(unless_too_large(objective.exact(&open, control))?, cap))
}

/// If no single bet ever returns more than it costs, no streak returns more than the best of them.
pub(super) fn by_best_bet(rules: &Rules, objective: Objective) -> Bounds {
    let most_gone = if rules.is_infinite() { 0 } else { rules.most_hands_in_a_streak() - 1 };
    let most_returned = |card: usize, action: usize| {
        let opening = Situation::opening(rules, card);
        let cards = opening.counts.iter().sum::<usize>() as f64;
        let [won, pushed, lost] = [Outcome::Win, Outcome::Push, Outcome::Loss]
            .map(|outcome| opening.chance_of(outcome, rules, action) * cards);
        match rules.spec().live_odds.filter(|_| rules.has_moving_odds() && rules.actions()[action].call != Call::Same) {
            Some(rtp) => rtp,
            // The bet is best once losing cards have gone. Without any, it returns its stake or more.
            None if lost <= most_gone as f64 + 0.5 => rules.odds(card, action).max(1.0) * f64::from(won + pushed > 0.0),
            None => (won * rules.odds(card, action) + pushed) / (cards - most_gone as f64),
        }
    };
    let bets = (0..rules.actions().len()).filter(|&action| rules.actions()[action].call.is_bet());
    let offers = bets.flat_map(|action| (0..rules.levels()).map(move |card| (card, action)));
    let offers = offers.filter(|&(card, action)| rules.has_moving_odds() || rules.odds(card, action) > 0.0);
    let may_sit_out = objective == Objective::Profit && rules.most_skips().is_none_or(|skips| skips >= rules.hands());
    let best = offers.map(|(card, action)| most_returned(card, action)).fold(f64::from(may_sit_out), f64::max);
    Bounds(None, Some(best).filter(|&best| best <= 1.0 + 1e-12 && rules.odds_multiply_pot() && !objective.is_worst()))
}

/// Solves ever longer streaks, each of which is a strategy in the real game, until one is too large. It returns the
/// best of their values, and what else `solve` found there. Each gets the memory limit divided by `parts`.
pub(super) fn by_shorter_streak<T: Send>(
    rules: &Rules,
    objective: Objective,
    parts: u64,
    control: &Control,
    solve: impl Fn(&Rules, &Control) -> Result<(f64, T)> + Sync,
) -> Result<Option<(f64, T)>> {
    let control = &control.with_memory_mb(control.memory_mb.div_ceil(parts));
    // Where no bet has an edge, a second one can only lose.
    let longest = if by_best_bet(rules, objective).1.is_some() { 1 } else { rules.most_wins() };
    let better =
        |found: (f64, T), later: (f64, T)| if (later.0 > found.0) != objective.is_worst() { later } else { found };
    let lengths = std::iter::successors(Some(1), |wins| Some(wins + 1 + wins / 8)).take_while(|&wins| wins <= longest);
    let chain = |skips: bool| -> Result<Vec<(f64, T)>> {
        let solved = |wins: usize| unless_too_large(solve(&rules.stopping_at(wins, skips)?, control));
        lengths.clone().map_while(|wins| solved(wins).transpose()).collect()
    };
    let (may_skip, criterion) = (
        rules.spec().skip || rules.max_skips().is_some(),
        Criterion { is_worst: objective.is_worst(), unplayed: None },
    );
    let leaves_room = |skips: bool| {
        let mut games = lengths.clone().flat_map(|wins| rules.stopping_at(wins, skips));
        games.all(|game| value::leaves_room(&game, criterion, None, control))
    };
    // Skips multiply the states, so a player who does without them may get further. The two run at once
    // if each needs at most half of the limit: by its share, or because its only large work is to list pots.
    let at_once = may_skip && (parts > 1 || leaves_room(true) && leaves_room(false));
    let (with_skips, without) =
        threads::both(at_once, || if may_skip { chain(true) } else { Ok(Vec::new()) }, || chain(false));
    Ok(with_skips?.into_iter().chain(without?).reduce(better))
}

/// The most by which the cap can change a policy's expected payout, either way. It is tiny if the policy's pot hardly
/// ever comes near the cap.
pub(super) fn effect_of_cap(
    rules: &Rules,
    criterion: Criterion,
    policy: &dyn Policy,
    control: &Control,
) -> Result<f64> {
    let payout = value::payout_for(rules, criterion, Some(policy));
    let moment: PeakMoment = recursion::opening_value(&payout, Some(policy), control)?;
    Ok(moment.money_past(rules.cap().unwrap_or(f64::INFINITY)))
}
