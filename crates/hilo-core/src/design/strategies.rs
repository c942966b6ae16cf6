//! A game's sheet: what each of a few ways of playing pays back.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::bets::without_noise;
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Result, require, unless_too_large};
use crate::exact::{BANDS, Effort, FlatSheet, Measures, Play, Share, Solver, streak_measures};
use crate::game::{Call, Mode, Observe, Outcome, Rules, Situation};
use crate::messages::{Message, say};
use crate::policy::RowByRow;
use crate::words::percent;

/// A streak with at most this many wins gets a line for each. A longer one gets lines for the first few.
const SHORT_STREAK: usize = 12;
const FIRST_FEW: usize = 8;
const MOST_LINES: usize = 100;
/// Hit rates of equally good strategies that are closer than this are not worth a note.
const NOTABLE_HIT_RANGE: f64 = 0.01;

/// Payouts from `from` stakes up to, but not including, `to`. The band from 0 to 0 is for nothing at all, which the
/// next one leaves out.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Band {
    pub from: f64,
    pub to: Option<f64>,
    pub chance: f64,
    pub exact: bool,
    pub std_error: Option<f64>,
}

/// The ways of playing that get a line in a game's sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StrategyKind {
    /// Plays for the highest RTP.
    Best,
    /// Plays for the lowest RTP.
    Worst,
    /// Makes the likelier call, never skips by choice, and cashes out after this number of wins.
    CashOutAfter(usize),
}

impl StrategyKind {
    /// The strategy as people read it.
    pub fn label(self) -> Message {
        match self {
            Self::Best => say!("strategy-best"),
            Self::Worst => say!("strategy-worst"),
            Self::CashOutAfter(wins) => say!("strategy-cash-out", wins),
        }
    }

    fn key(self) -> String {
        match self {
            Self::Best => "best".into(),
            Self::Worst => "worst".into(),
            Self::CashOutAfter(wins) => format!("cash_out_after_{wins}"),
        }
    }
}

/// What a streak pays back, or in flat play one bet. Amounts are in stakes.
#[derive(Debug, Clone, Serialize)]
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
    /// What is proven of an `rtp` that is not exact.
    pub rtp_bounds: Option<Bounds>,
    /// In a game with a cap, the RTP if there were none, where that is exact.
    pub rtp_without_cap: Option<f64>,
    /// The chance of each band of payouts. It is empty if they cannot even be estimated.
    pub payouts: Vec<Band>,
    /// Whether its hit rate and its spread are worth showing. They are not if they may be those of far worse play.
    #[serde(skip)]
    pub is_well_known: bool,
}

pub(super) fn by_name<S: Serializer>(strategies: &[Strategy], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(strategies.iter().map(|strategy| (&strategy.name, strategy)))
}

fn payouts(measures: &Measures) -> Vec<Band> {
    let Some((mut chances, errors)) = measures.bands else { return Vec::new() };
    let is_known = measures.std_error.is_none() && measures.bounds.is_none();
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
    calls.max_by_key(winners).unwrap_or(situation.allowed.first())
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

/// The pieces in which a streak's audit reports its progress: one for each line of the sheet, and one for all the rest.
pub(super) fn pieces_of_work(stops: &RangeInclusive<usize>) -> u64 {
    2 + stops.clone().count() as u64 + 1
}

/// Measures one strategy in a streak. It gives `None` past the memory limit.
fn measure(rules: &Rules, kind: StrategyKind, effort: Effort, control: &Control) -> Result<Option<Measures>> {
    let rules =
        &if let StrategyKind::CashOutAfter(wins) = kind { rules.stopping_at(wins, false)? } else { rules.clone() };
    let calls_likelier = |situation: &Situation, row: &mut [f64]| row[likelier(rules, situation)] = 1.0;
    let policy = RowByRow(Observe::Counts, calls_likelier);
    let play = match kind {
        StrategyKind::Best => Play::Best,
        StrategyKind::Worst => Play::Worst,
        StrategyKind::CashOutAfter(_) => Play::Following(&policy),
    };
    unless_too_large(streak_measures(rules, play, effort, control))
}

fn is_solved(strategies: &[Strategy]) -> bool {
    strategies.iter().any(|line| line.kind == StrategyKind::Best && line.exact)
}

/// The limits for working out a fixed strategy or a rung, once the sheet has its line for best play. If that is too
/// large to solve they are lower, so that the sheet still comes within seconds.
pub(super) fn for_fixed_strategy<'a>(strategies: &[Strategy], control: &Control<'a>) -> Control<'a> {
    if is_solved(strategies) { *control } else { Share::Small.of(control) }
}

/// The lines of a game's sheet. Those that are past the memory limit are left out, with a note. Flat play has
/// its figures in `flat`, unless it is too large.
pub(super) fn strategies(
    &Solver { rules, control, .. }: &Solver,
    flat: Option<&FlatSheet>,
    (stops, wants_bands): (RangeInclusive<usize>, bool),
    notes: &mut Vec<Message>,
) -> Result<Vec<Strategy>> {
    let (mut strategies, mut missing, mut may_fit) = (Vec::<Strategy>::new(), Vec::new(), true);
    let total = pieces_of_work(&stops);
    let kinds = [StrategyKind::Best, StrategyKind::Worst].into_iter().chain(stops.map(StrategyKind::CashOutAfter));
    for (done, kind) in (0..).zip(kinds) {
        let (fits, control) = match kind {
            StrategyKind::Best => (true, *control),
            // Worst play lists the same pots as best play.
            StrategyKind::Worst => (is_solved(&strategies), *control),
            StrategyKind::CashOutAfter(_) => (may_fit, for_fixed_strategy(&strategies, control)),
        };
        let measured = match (rules.mode(), flat) {
            (Mode::Streak, _) => {
                let effort = Effort { may_fit: fits, wants_bands };
                control.as_part_of("auditing", || done, total, |control| measure(rules, kind, effort, control))?
            }
            (Mode::Flat, Some(flat)) => match if kind == StrategyKind::Best { flat.best } else { flat.worst } {
                // A player who never bets has no figures to miss.
                None => continue,
                measures => measures,
            },
            (Mode::Flat, None) => None,
        };
        let Some(measures) = measured else {
            missing.push(kind);
            continue;
        };
        // A later stop only adds to the values that the pot takes.
        may_fit &= !matches!(kind, StrategyKind::CashOutAfter(_)) || !matches!(measures.bands, Some((_, Some(_))));
        let Measures { rtp, hit_rate, sd, top, std_error, bounds, hit_range, rtp_without_cap, .. } = measures;
        if let Some([low, high]) = hit_range.filter(|[low, high]| high - low > NOTABLE_HIT_RANGE) {
            notes.push(say!("note-tie-break", strategy = kind.label(), low = percent(low), high = percent(high)));
        }
        strategies.push(Strategy {
            kind,
            name: kind.key(),
            rtp: without_noise(rtp),
            hit_rate,
            sd,
            max_win: top.map(|(payout, _)| payout),
            max_win_chance: top.map(|(_, chance)| chance),
            exact: std_error.is_none() && bounds.is_none(),
            std_error,
            rtp_bounds: bounds.map(|bounds| bounds.map(without_noise)),
            rtp_without_cap,
            payouts: payouts(&measures),
            is_well_known: measures.is_well_known(),
        });
    }
    let named =
        |kinds: Vec<StrategyKind>| (!kinds.is_empty()).then(|| Message::list(kinds.iter().map(|kind| kind.label())));
    let bounded = strategies.iter().filter(|line| line.rtp_bounds.is_some()).map(|line| line.kind).collect();
    notes.extend(named(missing).map(|strategies| say!("note-strategies-missing", strategies)));
    notes.extend(named(bounded).map(|strategies| say!("note-strategies-bounded", strategies)));
    let is_sampled = strategies.iter().flat_map(|strategy| &strategy.payouts).any(|band| !band.exact);
    notes.extend(is_sampled.then(|| say!("note-sampled")));
    Ok(strategies)
}
