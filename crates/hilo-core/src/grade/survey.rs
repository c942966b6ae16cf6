//! Asks an agent about every situation that matters, beside the exact answer where there is one.

use crate::control::Control;
use crate::error::Result;
use crate::exact::Solver;
use crate::game::{ActionSet, Situation};
use crate::learn::Player;
use crate::policy::dot;

const BATCH: usize = 2048;
/// A network is asked about at most this many wins or balances for each card.
const MOST_PER_CARD: usize = 1000;

/// One observation and the agent's answer to it.
pub(super) struct Answer<'a> {
    pub situation: &'a Situation,
    /// How much it counts when observations are averaged.
    pub weight: f64,
    /// The chances of a lower, an equal and a higher card.
    pub next: [f64; 3],
    pub values: &'a [f64],
    pub chances: &'a [f64],
    /// The true value of each action.
    pub exact: Option<&'a [f64]>,
    /// What the agent's answer costs in an episode. The costs add up to the observation regret.
    pub cost: f64,
}

type Visit<'a> = &'a mut dyn FnMut(&Answer) -> Result<()>;

/// Visits the observations in order. Returns whether the answers had exact values.
pub(super) fn survey(player: &Player, control: &Control, visit: Visit) -> Result<bool> {
    // A bankroll that is laid over an agent changes nothing of what it knows.
    let player = &player.agent().player_in(player.view().rules())?;
    let was_visited =
        |situation: &Situation| player.visits(situation).is_some_and(|mut visits| visits.any(|count| count > 0));
    let is_exact =
        Solver::new(player.rules(), control).survey((player.view(), player), &was_visited, &mut |truth| {
            answers(player, &truth.situations, |index, values, chances| {
                let row = index * values.len()..(index + 1) * values.len();
                let (exact, cost) = (Some(&truth.values[row.clone()]), dot(chances, &truth.regrets[row]));
                visit(&Answer {
                    situation: &truth.situations[index],
                    weight: truth.weights[index],
                    next: truth.next[index],
                    values,
                    chances,
                    exact,
                    cost,
                })
            })
        })?;
    if !is_exact {
        survey_known(player, control, visit)?;
    }
    Ok(is_exact)
}

/// Gives the agent's values and chances for each situation of a batch.
pub(super) fn answers(
    player: &Player,
    situations: &[Situation],
    mut answer: impl FnMut(usize, &[f64], &[f64]) -> Result<()>,
) -> Result<()> {
    let actions = player.rules().actions().len();
    for (index, values) in player.values(situations).chunks(actions).enumerate() {
        let mut chances = [0.0; ActionSet::CAPACITY];
        player.choose(&situations[index], values, &mut chances);
        answer(index, values, &chances[..actions])?;
    }
    Ok(())
}

/// The survey where exact values are not known. It covers the situations that a table has visited, or for any other
/// model those of a fresh shoe.
fn survey_known(player: &Player, control: &Control, visit: Visit) -> Result<()> {
    let (rules, view) = (player.rules(), player.view());
    let mut ask = |situations: &[Situation]| {
        answers(player, situations, |index, values, chances| {
            let situation = &situations[index];
            let weight = player.visits(situation).map_or(1, |visits| visits.fold(1, u64::saturating_add)) as f64;
            visit(&Answer { situation, weight, next: situation.next_card(), values, chances, exact: None, cost: 0.0 })
        })
    };
    let is_open = |situation: &Situation| view.is_open(situation);
    if !player.agent().learning().algorithm().is_tabular() {
        let of_card = |card| view.openings(card, MOST_PER_CARD).filter(is_open).collect::<Vec<_>>();
        return (0..rules.levels()).try_for_each(|card| ask(&of_card(card)));
    }
    for first in (0..view.states()).step_by(BATCH) {
        control.check("surveying", first as u64, view.states() as u64)?;
        let situations = (first..view.states().min(first + BATCH)).map(|state| view.situation(state));
        ask(&situations.filter(|situation| is_open(situation) && player.knows(situation)).collect::<Vec<_>>())?;
    }
    Ok(())
}
