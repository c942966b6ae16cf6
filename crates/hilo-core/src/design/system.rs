//! A way to count that a person can learn, and what it earns.

use serde::Serialize;

use super::bets::bankroll_note;
use super::chart::{Zone, chart};
use super::search::{search, with_tags};
use crate::control::Control;
use crate::error::{Error, Result, check_range, require, unless_too_large};
use crate::exact::Solver;
use crate::game::{Call, MAX_TAG, Mode, Observe, Rules, Situation, View};
use crate::learn::{Agent, Algorithm, Given, Learning};
use crate::messages::{Message, say};
use crate::value::Value;
use crate::verdict::{Claim, Unit};

/// A search that was stopped still gets the chart of its best tags, if that takes no more than about a second.
const MOST_STATES_AFTER_A_STOP: u64 = 2_000_000;

#[derive(Debug, Clone, Serialize)]
pub struct System {
    /// By rank, lowest first.
    pub tags: Vec<i32>,
    pub cards: Vec<String>,
    /// By card: call High from this true count up. A card with one call has a number that no count passes or reaches.
    pub chart: Vec<i32>,
    /// By card: the whole chart, with its stakes and skips.
    pub zones: Vec<Vec<Zone>>,
    /// The best play on the card, the running count and the cards left.
    pub value: Value,
    pub chart_value: Value,
    /// The best play on the card alone.
    pub card_value: Value,
    /// Perfect play. `None` if it is too large to solve.
    pub best: Option<Value>,
    /// The chart's share of what perfect play adds to play by the card. `None` if that is nothing.
    pub efficiency: Option<f64>,
    /// The best tags that sum to 0, if a search found better ones that do not.
    pub balanced: Option<Balanced>,
    /// Whether a search was stopped before its end.
    pub stopped: bool,
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict")]
    pub claims: Vec<Claim>,
    pub notes: Vec<Message>,
    /// The game with these tags.
    #[serde(skip)]
    pub rules: Rules,
}

/// Tags that sum to 0, whose true count needs no correction.
#[derive(Debug, Clone, Serialize)]
pub struct Balanced {
    pub tags: Vec<i32>,
    pub chart_value: Value,
    /// How much less their chart earns in an episode than that of the best tags.
    pub gives_up: f64,
}

/// Which tags are searched. Either field replaces any tags that the game has.
#[derive(Debug, Clone, Copy, Default)]
pub struct SystemOptions {
    /// Tags run from `-level` to `level`, or else from -1 to 1.
    pub level: Option<usize>,
    /// Whether they must sum to 0.
    pub balanced: bool,
}

/// Grades the game's tags, or without them finds the best that it can. A search that is interrupted gives the best so
/// far, or in a large game names them in [`Error::Stopped`].
pub fn system(rules: &Rules, options: SystemOptions, control: &Control) -> Result<System> {
    let level = options.level.or(options.balanced.then_some(1));
    let mut best = found(rules, level, options.balanced, control)?;
    let was_searched = level.is_some() || rules.tags().is_none();
    if !was_searched || best.stopped || best.tags.iter().sum::<i32>() == 0 {
        return Ok(best);
    }
    let rules = &rules.without_bankroll();
    let balanced = search(rules, level.unwrap_or(1) as i32, true, control).and_then(|(leaders, is_whole)| {
        if is_whole { best_charted(rules, &leaders, control) } else { Err(Error::Interrupted) }
    });
    match balanced {
        Err(Error::Interrupted) => best.stopped = true,
        other => {
            let (game, profit) = other?;
            let (tags, chart_value) = (game.tags().unwrap_or_default().to_vec(), Value::exact(rules, profit));
            let gives_up = best.chart_value.per_episode - chart_value.per_episode;
            best.claims.push(Claim::BalancedEarns { tags: tags.clone(), value: chart_value, gives_up });
            best.balanced = Some(Balanced { tags, chart_value, gives_up });
        }
    }
    Ok(best)
}

fn found(rules: &Rules, level: Option<usize>, is_balanced: bool, control: &Control) -> Result<System> {
    require!(rules.mode() == Mode::Flat, "system-in-a-streak");
    require!(!rules.is_infinite(), "system-infinite");
    require!(!rules.has_moving_odds(), "system-live-odds");
    let mut notes: Vec<Message> = bankroll_note(rules).into_iter().collect();
    let rules = &rules.without_bankroll();
    if level.is_none() && rules.tags().is_some() {
        let (turned, _) = right_way_round(rules, control)?;
        notes.extend((turned != *rules).then(|| say!("note-tags-turned")));
        return System::of(&turned, notes, control);
    }
    let level = level.unwrap_or(1);
    check_range("level", level, 1..=MAX_TAG as usize)?;
    let (leaders, is_whole) = search(rules, level as i32, is_balanced, control)?;
    let graded = |leaders: &[Vec<i32>], note: Message, control: &Control| {
        System::of(&best_charted(rules, leaders, control)?.0, [&notes[..], &[note]].concat(), control)
    };
    let note = if is_balanced { say!("note-search-balanced", level) } else { say!("note-search", level) };
    if let Some(system) =
        is_whole.then(|| graded(&leaders, note, control)).filter(|it| !matches!(it, Err(Error::Interrupted)))
    {
        return system;
    }
    if View::new(&with_tags(rules, &leaders[0])?, Observe::RunningCount).all_states() > MOST_STATES_AFTER_A_STOP {
        return Err(Error::Stopped(say!("search-stopped", tags = crate::words::joined(&leaders[0], ","))));
    }
    Ok(System { stopped: true, ..graded(&leaders[..1], say!("note-search-stopped"), &Control::default())? })
}

/// The game with those of the tags whose chart earns most, and what it earns.
fn best_charted(rules: &Rules, leaders: &[Vec<i32>], control: &Control) -> Result<(Rules, f64)> {
    leaders.iter().try_fold((rules.clone(), f64::MIN), |best, tags| {
        let charted = right_way_round(&with_tags(rules, tags)?, control)?;
        Ok(if charted.1 > best.1 + 1e-12 { charted } else { best })
    })
}

/// The game with its own tags or with their opposites, and what its chart earns. Both tell the same, but a chart needs a
/// high count to mean High.
fn right_way_round(rules: &Rules, control: &Control) -> Result<(Rules, f64)> {
    let opposite = rules.edited(|spec| spec.tags.iter_mut().flatten().for_each(|tag| *tag = -*tag))?;
    let profit = |rules: &Rules| chart(&Solver::new(rules, control)).map(|chart| chart.profit);
    let (turned, own) = crate::threads::both(true, || profit(&opposite), || profit(rules));
    let (turned, own) = (turned?, own?);
    Ok(if turned > own + 1e-12 { (opposite, turned) } else { (rules.clone(), own) })
}

impl System {
    fn of(rules: &Rules, notes: Vec<Message>, control: &Control) -> Result<Self> {
        let (solver, exact) = (Solver::new(rules, control), |profit: f64| Value::exact(rules, profit));
        let seeing = |observe| solver.best_seeing(observe, None).map(|profit| exact(profit.unwrap_or(0.0)));
        let (value, card_value, chart) = (seeing(Observe::RunningCount)?, seeing(Observe::Card)?, chart(&solver)?);
        let (best, chart_value) = (unless_too_large(solver.best_profit())?.flatten().map(exact), exact(chart.profit));
        let gain = |value: Value| value.per_episode - card_value.per_episode;
        let efficiency = best.filter(|best| best.is_above(card_value)).map(|best| gain(chart_value) / gain(best));
        let is_won = |value: Value| value.is_above(exact(0.0));
        let mut claims = vec![Claim::ChartEarns {
            value: chart_value,
            unit: Unit::of(rules),
            by_card: card_value,
            best,
            efficiency,
        }];
        claims.extend(
            (!is_won(chart_value))
                .then(|| Claim::NotBeatenByChart { count_wins: is_won(value), perfect_wins: best.map(is_won) }),
        );
        claims.extend(Claim::odds_left_out(rules));
        let beyond = (rules.highest_count() - rules.lowest_count()).max(1) * 2 * 52;
        let high_from = |zones: &Vec<Zone>| {
            zones.iter().find(|zone| zone.action == Call::High).map_or(beyond, |zone| zone.from.unwrap_or(-beyond))
        };
        Ok(Self {
            tags: rules.tags().unwrap_or_default().into(),
            cards: (0..rules.levels()).map(|card| rules.card_name(card)).collect(),
            chart: chart.zones.iter().map(high_from).collect(),
            zones: chart.zones,
            value,
            chart_value,
            card_value,
            best,
            efficiency,
            balanced: None,
            stopped: false,
            claims,
            notes,
            rules: rules.clone(),
        })
    }

    /// The number of the action that the chart gives.
    pub fn action(&self, situation: &Situation) -> usize {
        let (zones, count) = (&self.zones[situation.card], self.rules.true_count(situation.count, situation.remaining));
        zones[zones.partition_point(|zone| zone.from.is_none_or(|from| from <= count)) - 1].number
    }

    /// An agent that plays by the chart.
    pub fn agent(&self) -> Result<Agent> {
        let rules = &self.rules;
        let learning = Learning {
            observe: Observe::RunningCount,
            initial_q: 0.0,
            ..Learning::defaults(Algorithm::Sarsa, rules, 0)
        };
        Agent::check(rules, &learning)?;
        let view = View::new(rules, learning.observe);
        let taken =
            view.situations().filter(|situation| view.is_open(situation)).map(|situation| self.action(&situation));
        let rows: Vec<f64> =
            taken.flat_map(|taken| (0..rules.actions().len()).map(move |action| f64::from(action == taken))).collect();
        Agent::from_rows(rules, &learning, Given::Chances, &rows)
    }
}
