//! When to cash out, for a player who does not count.

use serde::Serialize;

use super::strategies::likelier;
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::{Effort, Play, Quantity, Question, fresh_choices, streak_measures};
use crate::game::{Call, Observe, Rules, Situation};
use crate::policy::{Policy, RowByRow};

/// What to do on one card.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Move {
    pub action: Call,
    /// The call to make in place of a skip, once none is left or the last hand must be played.
    pub otherwise: Option<Call>,
}

/// Numbers of wins that are played alike.
#[derive(Debug, Clone, Serialize)]
pub struct Stage {
    /// The first and the last number of wins in this stage.
    pub wins: [usize; 2],
    /// There is one entry for each card, lowest first.
    pub moves: Vec<Move>,
}

/// The best play if each card came off a fresh shoe, with only single wins held to a cap, and what it returns in the real game.
#[derive(Debug, Clone, Serialize)]
pub struct CashOutChart {
    pub cards: Vec<String>,
    pub stages: Vec<Stage>,
    /// The RTP of playing by the chart, or `None` if it cannot even be estimated.
    pub rtp: Option<f64>,
    pub exact: bool,
    pub std_error: Option<f64>,
    /// What is proven of an `rtp` that is not exact.
    pub rtp_bounds: Option<Bounds>,
}

fn by_chart(rules: &Rules, choices: &[Vec<[usize; 2]>]) -> impl Policy {
    let last_hand = 1 + if rules.is_infinite() { 0 } else { rules.cards() - rules.deal() };
    RowByRow(Observe::Counts, move |situation: &Situation, row: &mut [f64]| {
        let must_bet = situation.remaining == last_hand && situation.wins == 0;
        let is_open = |&action: &usize| {
            situation.allowed.contains(action) && (!must_bet || rules.actions()[action].call.is_bet())
        };
        let charted = choices[situation.wins][situation.card].into_iter().find(is_open);
        row[charted.unwrap_or_else(|| likelier(rules, situation))] = 1.0;
    })
}

/// The cash-out chart, or `None` if it needs more than the memory limit.
pub(super) fn chart(rules: &Rules, control: &Control) -> Result<Option<CashOutChart>> {
    let Some(choices) = unless_too_large(fresh_choices(rules, control))? else { return Ok(None) };
    let mut stages: Vec<Stage> = Vec::new();
    for (wins, by_card) in choices.iter().enumerate() {
        let calls = by_card.iter().map(|actions| actions.map(|action| rules.actions()[action].call));
        let moves: Vec<Move> =
            calls.map(|[action, other]| Move { action, otherwise: (other != action).then_some(other) }).collect();
        match stages.last_mut().filter(|stage| stage.moves == moves) {
            Some(stage) => stage.wins[1] = wins,
            None => stages.push(Stage { wins: [wins; 2], moves }),
        }
    }
    let policy = by_chart(rules, &choices);
    let play = Play::Following(&policy);
    // The RTP alone takes less memory than a whole line of the sheet.
    let exact = unless_too_large(Question::of_episode(rules, Quantity::Rtp, play).exact(control))?.map(|rtp| rtp[0]);
    let effort = Effort { may_fit: false, wants_bands: false };
    let line =
        exact.is_none().then(|| unless_too_large(streak_measures(rules, play, effort, control))).transpose()?.flatten();
    let (rtp, std_error, rtp_bounds) = line.map_or((exact, None, None), |it| (Some(it.rtp), it.std_error, it.bounds));
    let cards = (0..rules.levels()).map(|card| rules.card_name(card)).collect();
    Ok(Some(CashOutChart { cards, stages, rtp, exact: exact.is_some(), std_error, rtp_bounds }))
}
