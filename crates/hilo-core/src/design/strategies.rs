//! A game's sheet: what each of a few ways of playing pays back.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use crate::control::Control;
use crate::error::{Result, require, unless_too_large};
use crate::exact::{BANDS, Measures, Play, Solver};
use crate::game::{Call, Mode, Observe, Outcome, Rules, Situation};
use crate::messages::{Message, say};
use crate::policy::{Policy, rows};

/// A streak with at most this many wins gets a line for each. A longer one gets lines for the first few.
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

/// The ways of playing that get a line in a game's sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StrategyKind {
    /// Plays for the highest RTP.
    Best,
    /// Plays for the lowest RTP.
    Worst,
    /// Makes the likelier call, never skips by choice, and cashes out after this number of wins.
    CashOutAfter(usize),
}

impl StrategyKind {
    /// The strategy as people read it. `Display` gives its English name for programs.
    pub fn label(self) -> Message {
        match self {
            Self::Best => say!("strategy-best"),
            Self::Worst => say!("strategy-worst"),
            Self::CashOutAfter(wins) => say!("strategy-cash-out", wins),
        }
    }
}

impl std::fmt::Display for StrategyKind {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Best => out.write_str("best"),
            Self::Worst => out.write_str("worst"),
            Self::CashOutAfter(wins) => write!(out, "cash out after {wins}"),
        }
    }
}

/// What a streak pays back, or in flat play one bet. Amounts are in stakes.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Strategy {
    #[serde(skip)]
    pub kind: StrategyKind,
    /// Its key in JSON: `best`, `worst` or `cash_out_after_N`.
    #[serde(skip)]
    pub name: String,
    pub rtp: f64,
    /// The chance that anything is paid; in flat play, that a bet wins.
    pub hit_rate: f64,
    pub sd: f64,
    /// The largest payout that can happen. `None`, like its chance, where a sample cannot tell.
    pub max_win: Option<f64>,
    pub max_win_chance: Option<f64>,
    /// Whether all the figures above are exact. Each band has its own flag.
    pub exact: bool,
    /// The standard error of an estimated `rtp`.
    pub std_error: Option<f64>,
    /// In a game with a cap, the RTP if there were none, where that is exact.
    pub rtp_without_cap: Option<f64>,
    /// The chance of each band of payouts. It is empty if they cannot even be estimated.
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

/// The likelier of High and Low, and High if they are equal. If neither is allowed, it is the first allowed action.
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

/// The game as a player meets it who never skips by choice, and stops at `wins` wins.
fn stopping_at(rules: &Rules, wins: usize) -> Result<Rules> {
    rules.edited(|spec| {
        (spec.max_streak, spec.skip, spec.max_skips) = (Some(wins), false, None);
        spec.ladder.iter_mut().for_each(|ladder| ladder.truncate(wins));
    })
}

/// The numbers of wins for which the sheet has a line that cashes out after them.
pub(super) fn stops(rules: &Rules, asked: Option<RangeInclusive<usize>>) -> Result<RangeInclusive<usize>> {
    let most = rules.most_wins();
    let Some(asked) = asked else { return Ok(1..=if most <= SHORT_STREAK { most } else { FIRST_FEW }) };
    let (first, last) = (*asked.start(), *asked.end());
    require!(rules.mode() == Mode::Streak, "needs-streak", name = "cash_out_after");
    require!(
        first >= 1 && first <= last && last <= most && last - first < MOST_LINES,
        "stops-out-of-range",
        range = format!("{first}..{last}"),
        most,
        lines = MOST_LINES
    );
    Ok(asked)
}

/// Measures one strategy. With a cap it also gives the RTP without the cap, where that is exact.
fn measure(
    rules: &Rules,
    kind: StrategyKind,
    may_fit: bool,
    control: &Control,
) -> Result<Option<(Measures, Option<f64>)>> {
    let rules = &if let StrategyKind::CashOutAfter(wins) = kind { stopping_at(rules, wins)? } else { rules.clone() };
    let play = match kind {
        StrategyKind::Best => Play::Best,
        StrategyKind::Worst => Play::Worst,
        StrategyKind::CashOutAfter(_) => Play::Following(&Likelier(rules)),
    };
    let Some(measures) = Solver::new(rules, control).measures(play, may_fit)? else { return Ok(None) };
    let open = rules.max_win().and_then(|_| rules.edited(|spec| spec.max_win = None).ok());
    let open_rtp =
        open.and_then(|open| Solver::new(&open, control).streak().map(|streak| unless_too_large(streak.rtp(play))));
    Ok(Some((measures, open_rtp.transpose()?.flatten().filter(|(_, error)| error.is_none()).map(|(rtp, _)| rtp))))
}

/// The lines of a game's sheet. Those that are past the memory limit are left out, with a note.
pub(super) fn strategies(
    &Solver { rules, control, .. }: &Solver,
    stops: RangeInclusive<usize>,
    notes: &mut Vec<Message>,
) -> Result<Vec<Strategy>> {
    let (mut strategies, mut missing, mut blind, mut may_fit) = (Vec::<Strategy>::new(), Vec::new(), Vec::new(), true);
    let total = 2 + stops.clone().count() as u64;
    let kinds = [StrategyKind::Best, StrategyKind::Worst].into_iter().chain(stops.map(StrategyKind::CashOutAfter));
    for (done, kind) in (0..).zip(kinds) {
        let measured = control.as_part_of("auditing", || done, total, |control| measure(rules, kind, may_fit, control));
        let Some(measured) = unless_too_large(measured)? else {
            missing.push(kind);
            continue;
        };
        let Some((measures, rtp_without_cap)) = measured else { continue };
        // A later stop only adds to the values that the pot takes.
        may_fit &= !matches!(kind, StrategyKind::CashOutAfter(_)) || matches!(measures.bands, Some((_, None)));
        blind.extend(measures.ignores_cap.then_some(kind));
        let Measures { rtp, hit_rate, sd, top, std_error, .. } = measures;
        strategies.push(Strategy {
            kind,
            name: kind.to_string().replace(' ', "_"),
            rtp,
            hit_rate,
            sd,
            max_win: top.map(|(payout, _)| payout),
            max_win_chance: top.map(|(_, chance)| chance),
            exact: std_error.is_none(),
            std_error,
            rtp_without_cap,
            payouts: payouts(&measures),
        });
    }
    // A player who cannot see the cap may do worse than another line, and is then not the best.
    let rtps: Vec<f64> = strategies.iter().map(|line| line.rtp).collect();
    let is_passed = |line: &mut Strategy| {
        let lead = |other: &f64| if line.kind == StrategyKind::Best { other - line.rtp } else { line.rtp - other };
        blind.contains(&line.kind) && rtps.iter().any(|other| lead(other) > 0.0)
    };
    missing.extend(strategies.extract_if(.., is_passed).map(|line| line.kind));
    blind.retain(|kind| !missing.contains(kind));
    let named = |kinds: &[StrategyKind]| Message::list(kinds.iter().map(|kind| kind.label()));
    notes.extend((!missing.is_empty()).then(|| say!("note-strategies-missing", strategies = named(&missing))));
    notes.extend((!blind.is_empty()).then(|| say!("note-cap-ignored", strategies = named(&blind))));
    let is_sampled = strategies.iter().flat_map(|strategy| &strategy.payouts).any(|band| !band.exact);
    notes.extend(is_sampled.then(|| say!("note-sampled")));
    Ok(strategies)
}
