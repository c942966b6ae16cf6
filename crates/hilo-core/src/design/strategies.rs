//! A game's sheet: what each of a few ways of playing pays back.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use crate::error::{Error, Result, require, unless_too_large};
use crate::exact::{BANDS, Measures, Play, Solver};
use crate::game::{Call, Mode, Observe, Outcome, Rules, Situation};
use crate::policy::{Policy, rows};
use crate::words::{counted, joined};

/// A streak of up to so many wins gets a line for each, and a longer one for the first few.
const SHORT_STREAK: usize = 12;
const FIRST_FEW: usize = 8;
const MOST_LINES: usize = 100;

/// Payouts from `from` stakes up to, but not including, `to`. The band from 0 to 0 is for nothing at all, which the
/// next one leaves out.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Band {
    pub from: f64,
    pub to: Option<f64>,
    pub chance: f64,
    pub exact: bool,
    pub std_error: Option<f64>,
}

/// In stakes: of a streak, or in flat play of one bet.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Strategy {
    /// `best`, `worst` or `cash_out_after_N`.
    #[serde(skip)]
    pub name: String,
    pub rtp: f64,
    /// The chance that anything is paid; in flat play, that a bet wins.
    pub hit_rate: f64,
    pub sd: f64,
    /// The largest payout that can happen. `None`, like its chance, where a sample cannot tell.
    pub max_win: Option<f64>,
    pub max_win_chance: Option<f64>,
    /// Of all the above. Each band says so for itself.
    pub exact: bool,
    /// That of an estimated `rtp`.
    pub std_error: Option<f64>,
    /// With `max_win`, where it is exact.
    pub rtp_without_cap: Option<f64>,
    /// Empty if they cannot even be estimated.
    pub payouts: Vec<Band>,
}

pub(super) fn by_name<S: Serializer>(strategies: &[Strategy], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(strategies.iter().map(|strategy| (&strategy.name, strategy)))
}

fn payouts(measures: &Measures) -> Vec<Band> {
    let Some((mut chances, errors)) = measures.bands else { return Vec::new() };
    let is_known = measures.std_error.is_none();
    if errors.is_some() && is_known {
        // Only the split of what is paid needs an estimate.
        let scale = measures.hit_rate / chances[1..].iter().sum::<f64>().max(f64::MIN_POSITIVE);
        chances = chances.map(|chance| chance * scale);
        chances[0] = 1.0 - measures.hit_rate;
    }
    let band = |number: usize| {
        let is_out_of_reach = measures.top.is_some_and(|(top, _)| BANDS[number] > top * (1.0 + 1e-9));
        let std_error = errors.filter(|_| !(is_out_of_reach || is_known && number == 0)).map(|errors| errors[number]);
        Band {
            from: BANDS[number],
            to: BANDS.get(number + 1).copied(),
            chance: chances[number],
            exact: std_error.is_none(),
            std_error,
        }
    };
    (0..BANDS.len()).map(band).collect()
}

/// The likelier of High and Low, and High if they are equal. It does anything else only for want of them.
pub(super) fn likelier(rules: &Rules, situation: &Situation) -> usize {
    let calls =
        situation.allowed.iter().filter(|&action| matches!(rules.actions()[action].call, Call::Low | Call::High));
    let winners = |&action: &usize| {
        let outcomes = rules.outcomes(situation.card, action).iter().zip(situation.counts);
        outcomes.filter(|&(&outcome, _)| outcome == Outcome::Win).map(|(_, count)| count).sum::<usize>()
    };
    calls.max_by_key(winners).or(situation.allowed.iter().next()).unwrap_or(0)
}

struct Likelier<'a>(&'a Rules);

impl Policy for Likelier<'_> {
    fn observe(&self) -> Observe {
        Observe::Counts
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        rows(situations, chances).for_each(|(situation, row)| row[likelier(self.0, situation)] = 1.0);
        Ok(())
    }
}

/// The game as a player meets it who never skips by choice, and stops at so many wins.
fn stopping_at(rules: &Rules, wins: usize) -> Result<Rules> {
    rules.edited(|sheet| {
        (sheet.max_streak, sheet.skip, sheet.max_skips) = (Some(wins), false, None);
        sheet.ladder.iter_mut().for_each(|ladder| ladder.truncate(wins));
    })
}

/// The wins that get a line.
pub(super) fn stops(rules: &Rules, asked: Option<RangeInclusive<usize>>) -> Result<RangeInclusive<usize>> {
    let most = rules.most_wins();
    let Some(asked) = asked else { return Ok(1..=if most <= SHORT_STREAK { most } else { FIRST_FEW }) };
    let (first, last) = (*asked.start(), *asked.end());
    require!(
        rules.mode() == Mode::Streak,
        "cash_out_after needs mode streak, but mode is flat. Set mode, or leave it out."
    );
    require!(
        first >= 1 && first <= last && last <= most && last - first < MOST_LINES,
        "cash_out_after is {first}..{last}, but a streak here is paid at {}. Give up to {MOST_LINES} numbers, rising within 1..{most}.",
        counted(most as u64, "win")
    );
    Ok(asked)
}

/// Those that cannot be had are left out, with a note.
pub(super) fn strategies(
    solver: &Solver,
    stops: RangeInclusive<usize>,
    notes: &mut Vec<String>,
) -> Result<Vec<Strategy>> {
    let (mut strategies, mut missing, mut blind, mut may_fit) = (Vec::<Strategy>::new(), Vec::new(), Vec::new(), true);
    let total = 2 + stops.clone().count() as u64;
    let lines = [(0, Play::Best), (0, Play::Worst)].into_iter().chain(stops.map(|wins| (wins, Play::Best)));
    for (done, (wins, solved)) in lines.enumerate() {
        let rules = if wins > 0 { stopping_at(solver.rules, wins)? } else { solver.rules.clone() };
        let (name, play) = match solved {
            _ if wins > 0 => (format!("cash_out_after_{wins}"), Play::Following(&Likelier(&rules))),
            Play::Worst => ("worst".into(), solved),
            _ => ("best".into(), solved),
        };
        let measured = solver.control.as_part_of(
            "auditing",
            || done as u64,
            total,
            |control| {
                let Some(measures) = Solver::new(&rules, control).measures(play, may_fit)? else { return Ok(None) };
                let open = rules.max_win().and_then(|_| rules.edited(|sheet| sheet.max_win = None).ok());
                let open_rtp =
                    open.map(|open| unless_too_large(Solver::new(&open, control).rtp(play))).transpose()?.flatten();
                Ok(Some((measures, open_rtp.filter(|(_, error)| error.is_none()).map(|(rtp, _)| rtp))))
            },
        );
        let (measures, rtp_without_cap) = match measured {
            Err(Error::TooLarge(_)) => {
                missing.push(name);
                continue;
            }
            Ok(None) => continue,
            Ok(Some(found)) => found,
            Err(error) => return Err(error),
        };
        // A later stop only adds to the values that the pot takes.
        may_fit &= wins == 0 || measures.bands.is_some_and(|(_, errors)| errors.is_none());
        blind.extend(measures.ignores_cap.then(|| name.clone()));
        let Measures { rtp, hit_rate, sd, top, std_error, .. } = measures;
        let ((max_win, max_win_chance), exact, payouts) = (top.unzip(), std_error.is_none(), payouts(&measures));
        strategies.push(Strategy {
            name,
            rtp,
            hit_rate,
            sd,
            max_win,
            max_win_chance,
            exact,
            std_error,
            rtp_without_cap,
            payouts,
        });
    }
    // A player who cannot see the cap may do worse than another line, and is then no best.
    let rtps: Vec<f64> = strategies.iter().map(|line| line.rtp).collect();
    let is_passed = |line: &mut Strategy| {
        let lead = |other: &f64| if line.name == "best" { other - line.rtp } else { line.rtp - other };
        blind.contains(&line.name) && rtps.iter().any(|other| lead(other) > 0.0)
    };
    missing.extend(strategies.extract_if(.., is_passed).map(|line| line.name));
    blind.retain(|name| !missing.contains(name));
    let named = |names: &[String]| joined(names, ", ").replace('_', " ");
    notes.extend(
        (!missing.is_empty())
            .then(|| format!("The sheet leaves out what is past the solver's budget: {}.", named(&missing))),
    );
    notes.extend((!blind.is_empty()).then(|| {
        format!("The cap is past the solver's budget, so these play as if there were none: {}.", named(&blind))
    }));
    if strategies.iter().flat_map(|strategy| &strategy.payouts).any(|band| !band.exact) {
        notes.push("Figures marked ≈ are past the solver's budget, and are estimated from a sample.".into());
    }
    Ok(strategies)
}
