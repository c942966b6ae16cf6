//! A paytable with a chosen return.

use serde::Serialize;

use super::returns::PlayerReturn;
use super::scale::{PriceOptions, Scale};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Error, Result, require, too_large, unless_too_large};
use crate::exact::{CardReturns, Solver, StreakSolver};
use crate::game::{Mode, Observe, Odds, Rules};
use crate::messages::{Message, say};
use crate::verdict::{Baseline, Claim, stake_range};
use crate::words::{plain, plain_percent};

/// This many steps of bisection are enough to tell any two tables apart.
const STEPS: u64 = 48;
/// Roughly the number of tables that are solved, for showing progress.
const SOLVES: u64 = 8;
/// Secants aim past the target by this share of the factor, so as to close in on it from both sides.
const OVERSHOOT: f64 = 5e-4;
/// The fair odds times this factor return more than any target that is allowed.
const MOST_FACTOR: f64 = 4.0;
/// Bounds on an RTP that are further apart than this are too loose to price by.
const WIDEST_BOUNDS: f64 = 0.005;
/// A gap between two RTPs that rounding the odds down to 0.01 cannot swallow.
const WIDE_GAP: f64 = 0.01;

#[derive(Debug, Clone, Serialize)]
pub struct Price {
    pub target: f64,
    /// What the player really gets.
    pub rtp: f64,
    /// What is proven of the RTP of a streak that is too large to solve. `rtp` is then the higher bound.
    pub rtp_bounds: Option<Bounds>,
    /// What a counter gets. `None` if that is too large to solve.
    pub counter_rtp: Option<f64>,
    /// What a player gets who sees only the card. It is `None` in a streak, and where live odds show the cards left.
    pub card_rtp: Option<f64>,
    pub against: Observe,
    /// What the fair odds, or the ladder that was given, were multiplied by.
    pub factor: f64,
    /// The ranks, in the order of the odds.
    pub cards: Vec<String>,
    pub paytable: Odds,
    /// The priced ladder, in a game where a ladder pays in place of the table.
    pub ladder: Option<Vec<f64>>,
    pub live_odds: Option<f64>,
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict")]
    pub claims: Vec<Claim>,
    /// The game with the new table.
    #[serde(skip)]
    pub rules: Rules,
}

/// Finds the RTP of each table that is tried.
struct Returns {
    against: Observe,
    known: CardReturns,
    /// Once one table is too large to solve, the others are not tried.
    too_large: Option<Message>,
}

impl Returns {
    /// The RTP, or where that cannot be solved a close upper bound, so that a price never passes its target.
    fn at_most(&mut self, solver: &Solver) -> Result<f64> {
        if self.too_large.is_none() {
            match solver.best_rtp(self.against, &mut self.known) {
                Err(Error::TooLarge(cause)) => self.too_large = Some(cause),
                rtp => return Ok(rtp?.unwrap_or(1.0)),
            }
        }
        match self.bounds(solver)?.filter(|bounds| bounds.middle().is_some()) {
            Some(bounds @ Bounds(_, Some(high))) if bounds.width() <= WIDEST_BOUNDS => Ok(high),
            Some(bounds) => Err(too_large!("price-bounds-too-wide", rtp = bounds.as_percent(2))),
            None if solver.flat().is_some() => Err(too_large!("price-without-counting", cause = self.too_large)),
            None => Err(too_large!("verbatim", text = self.too_large)),
        }
    }

    fn bounds(&self, solver: &Solver) -> Result<Option<Bounds>> {
        solver.streak().filter(|_| self.too_large.is_some()).map(StreakSolver::best_rtp_bounds).transpose()
    }
}

/// Fair odds times one factor, rounded down to 0.01 and never below 1.00. It is the largest factor at which a
/// player gets no more than `target`. A ladder keeps its shape, and live odds get another return.
pub fn price(rules: &Rules, target: f64, options: PriceOptions, control: &Control) -> Result<Price> {
    let has_nothing_to_count = rules.mode() == Mode::Flat && rules.is_infinite();
    let against = options.against.unwrap_or(if has_nothing_to_count { Observe::Card } else { Observe::Counts });
    let hint = if (10.0..=200.0).contains(&target) {
        say!("rtp-as-percent", percent = target, share = target / 100.0)
    } else {
        say!("rtp-as-share")
    };
    require!(target > 0.0 && target <= 2.0, "rtp-out-of-range", target, next_step = hint);
    require!(rules.mode() == Mode::Flat || against == Observe::Counts, "streak-priced-against-counts", against);
    require!(!rules.spec().skip || rules.max_skips().is_some(), "price-with-skips");
    let (whole_game, rules) = (rules, &rules.without_bankroll());
    let scale = Scale::of(rules, options)?;
    let most_factor = match scale {
        Scale::Ladder(..) => {
            let open = rules.without_max_win()?;
            let rtp = Solver::new(&open, control).best_rtp(against, &mut CardReturns::default())?.unwrap_or(0.0);
            require!(
                rtp > 0.0 && rules.ladder().is_some_and(|ladder| ladder.iter().any(|&pot| pot > 0.0)),
                "ladder-pays-nothing"
            );
            MOST_FACTOR / rtp
        }
        _ => MOST_FACTOR,
    };
    let (mut returns, mut done) = (Returns { against, known: CardReturns::default(), too_large: None }, 0);
    let mut rtp_at = |factor: f64| {
        // The first tables take the time: later ones differ in few cards.
        let (game, part) = (scale.at(rules, factor)?, done.min(SOLVES - 1));
        done += 1;
        control.check("pricing", part, SOLVES)?;
        control.as_part_of("pricing", || part, SOLVES, |control| returns.at_most(&Solver::new(&game, control)))
    };
    let player = (against == Observe::Counts).then(|| Baseline::perfect(rules));
    // With a choice of stakes, the RTP need not rise with the odds.
    let secants = if rules.stakes().len() == 1 { SOLVES } else { 0 };
    let (low, rtp) = largest_factor(&scale, (target, most_factor), secants, &mut rtp_at)?;
    // The tables that were spared count as done.
    (done..=SOLVES).try_for_each(|part| control.check("pricing", part, SOLVES))?;
    if let Some(pot) = options.min_pot {
        require!(rtp <= target, "min-pot-too-high", pot, rtp = crate::words::percent(rtp));
    }
    require!(
        rtp <= target,
        "rtp-too-low",
        target,
        is_live = matches!(scale, Scale::Live),
        least = (rtp * 1e4).ceil() / 1e4
    );
    let priced = scale.at(rules, low)?;
    let (paytable, ladder, live_odds) =
        (priced.paytable().clone(), priced.spec().ladder.clone(), priced.spec().live_odds);
    let mut claims = vec![match scale {
        Scale::Ladder(..) => Claim::LadderPriced { rtp, target, factor: low },
        _ => Claim::Priced { rtp, target, factor: low, player, stakes: stake_range(rules) },
    }];
    if let (Scale::Ladder(shape, _), Some(pots)) = (&scale, &ladder) {
        let raised = options.min_pot.filter(|&least| shape.iter().any(|pot| options.rounded(pot * low) < least));
        // A rung of 0 that was asked for is meant to pay nothing.
        let short = (0..pots.len())
            .filter(|&rung| pots[rung] < 1.0 && shape[rung] > 0.0)
            .min_by(|&a, &b| pots[a].total_cmp(&pots[b]));
        require!(
            pots.iter().any(|&pot| pot > 0.0),
            "ladder-step-too-large",
            step = plain(options.step()),
            target = plain_percent(target)
        );
        claims.extend(raised.map(|pot| Claim::RungsRaised { pot }));
        claims.extend(short.map(|rung| Claim::WinPaysLessThanStake { wins: rung + 1, pot: pots[rung] }));
    }
    let rtp_bounds = returns.bounds(&Solver::new(&priced, control))?;
    claims.extend(rtp_bounds.map(|rtp_bounds| Claim::PricedByBounds { rtp_bounds }));
    let gets = |observe: Observe| match observe == against || has_nothing_to_count {
        true => Ok(Some(rtp)),
        false => unless_too_large(PlayerReturn::of(&Solver::new(&priced, control), observe)).map(|known| known?.rtp),
    };
    let (counter_rtp, card_rtp) =
        (gets(Observe::Counts)?, if rules.has_moving_odds() { None } else { gets(Observe::Card)? });
    if !rules.is_infinite() {
        claims.extend(match against {
            Observe::Counts => card_rtp.map(|own| Claim::CardPlayerGets { rtp: own, is_less: own < rtp - WIDE_GAP }),
            _ => Some(Claim::CounterGets { rtp: counter_rtp }),
        });
    }
    let is_raised =
        matches!(scale, Scale::Table(_)) && paytable.high.iter().chain(&paytable.low).any(|&odds| odds == 1.0);
    claims.extend(is_raised.then_some(Claim::OddsAtFloor).into_iter().chain(Claim::odds_left_out(rules)));
    Ok(Price {
        target,
        rtp,
        rtp_bounds,
        counter_rtp,
        card_rtp,
        against,
        factor: low,
        cards: rules.rank_names(),
        rules: scale.at(whole_game, low)?,
        paytable,
        ladder,
        live_odds,
        claims,
    })
}

/// A factor that passes, with its RTP, and one that does not, as close together as `secants` steps of the secant method get them.
fn bracket(
    target: f64,
    most: f64,
    secants: u64,
    rtp_at: &mut dyn FnMut(f64) -> Result<f64>,
) -> Result<(Option<(f64, f64)>, f64)> {
    let (mut passes, mut fails, mut last, mut factor) =
        (None::<(f64, f64)>, f64::INFINITY, (0.0, 0.0), target * most / MOST_FACTOR);
    for _ in 0..secants {
        let low = passes.map_or(0.0, |(factor, _)| factor);
        if !(low < factor && factor < fails.min(most) && fails - low > 4.0 * OVERSHOOT * low) {
            break;
        }
        let rtp = rtp_at(factor)?;
        if rtp <= target {
            passes = Some((factor, rtp))
        } else {
            fails = factor
        }
        let step = (target - rtp) * (factor - last.0) / (rtp - last.1) + (OVERSHOOT * factor).copysign(target - rtp);
        (last, factor) = ((factor, rtp), factor + step);
    }
    Ok((passes, fails))
}

/// The factor and its RTP; 0 and an RTP above the target if there is none. Halving decides it, and a bracket only
/// spares solving. That is four times as fast, and changes no table.
fn largest_factor(
    scale: &Scale,
    (target, most): (f64, f64),
    secants: u64,
    rtp_at: &mut dyn FnMut(f64) -> Result<f64>,
) -> Result<(f64, f64)> {
    let (mut passes, mut fails) = bracket(target, most, secants, rtp_at)?;
    let (mut low, mut high) = (0.0, most);
    for _ in 0..STEPS {
        let middle = (low + high) / 2.0;
        let is_like = |factor: f64| factor.is_finite() && scale.steps(factor) == scale.steps(middle);
        let is_known_to_pass =
            |passes: Option<(f64, f64)>| passes.is_some_and(|(factor, _)| middle <= factor || is_like(factor));
        if !is_known_to_pass(passes) && middle < fails && !is_like(fails) {
            let rtp = rtp_at(middle)?;
            if rtp <= target { passes = Some((middle, rtp)) } else { fails = middle }
        }
        if is_known_to_pass(passes) { low = middle } else { high = middle }
    }
    let known = passes.filter(|&(factor, _)| scale.steps(factor) == scale.steps(low));
    Ok((low, known.map_or_else(|| rtp_at(low), |(_, rtp)| Ok(rtp))?))
}
