//! Asks an agent about every situation that matters, beside the exact answer where there is one.

use std::collections::BTreeMap;

use super::solve::best_for_observation;
use super::value::perfect_play;
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::endless::Endless;
use crate::exact::{Payout, dot, flat};
use crate::game::{ActionSet, Mode, Situation};
use crate::learn::Player;

const BATCH: usize = 2048;
/// A network is asked about at most this many wins or balances for each card.
const MOST_PER_CARD: usize = 1000;

/// One observation and the agent's answer to it.
pub(super) struct Entry<'a> {
    pub situation: &'a Situation,
    /// How much it counts when observations are averaged.
    pub weight: f64,
    pub values: &'a [f64],
    pub chances: &'a [f64],
    /// The true value of each action.
    pub exact: Option<&'a [f64]>,
    /// What the agent's answer costs in an episode. The costs add up to the observation regret.
    pub cost: f64,
}

type Visit<'a> = &'a mut dyn FnMut(&Entry) -> Result<()>;

/// Visits the observations in order. Returns whether the entries had exact values.
pub(super) fn survey(player: &Player, control: &Control, visit: Visit) -> Result<bool> {
    // A bankroll that is laid over an agent changes nothing of what it knows.
    let player = &player.agent().player_in(player.view().rules())?;
    let is_exact = match player.rules().mode() {
        Mode::Flat => {
            player.rules().has_fixed_length() && unless_too_large(survey_flat(player, control, visit))?.is_some()
        }
        Mode::Streak => {
            player.rules().is_infinite() && unless_too_large(survey_endless(player, control, visit))? == Some(true)
        }
    };
    if !is_exact {
        survey_known(player, control, visit)?;
    }
    Ok(is_exact)
}

/// Gives the agent's values and chances for each situation of a batch.
fn answers(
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

/// What the chances give up against the best action.
fn loss(situation: &Situation, chances: &[f64], exact: &[f64]) -> f64 {
    let (best, highest) = (situation.allowed.nearly_best(exact), situation.allowed.highest(exact));
    let is_all_best = situation.allowed.without(best).iter().all(|action| chances[action] == 0.0);
    if is_all_best { 0.0 } else { highest - dot(chances, exact) }
}

fn survey_flat(player: &Player, control: &Control, visit: Visit) -> Result<()> {
    let rules = player.rules();
    flat::Enumeration::new(rules, player.view().observe(), control)?.visit(|cases| {
        answers(player, &cases.situations, |index, values, chances| {
            let (situation, weight) = (&cases.situations[index], cases.weights[index]);
            let exact = &flat::action_values(rules, situation)[..values.len()];
            visit(&Entry {
                situation,
                weight,
                values,
                chances,
                exact: Some(exact),
                cost: weight * loss(situation, chances, exact),
            })
        })
    })
}

/// The regret of a streak is the sum, over the states that the agent reaches, of the pot that reaches
/// them times what its choice gives up there.
fn survey_endless(player: &Player, control: &Control, visit: Visit) -> Result<bool> {
    struct Reached {
        situation: Situation,
        exact: Vec<f64>,
        weight: f64,
        cost: f64,
    }
    let (rules, view) = (player.rules(), player.view());
    if best_for_observation(rules, view.observe(), Some(perfect_play(rules, control)?), control)?.is_none() {
        return Ok(false);
    }
    let payout = Payout::of(rules);
    let money = if rules.ladder().is_some() { 1.0 } else { rules.stakes()[0] };
    let mut states = BTreeMap::new();
    Endless::solve(&payout, None, control)?.follow(player, |situation, reach, chances, ahead| {
        // A chart shows the straight path to each number of wins, even if this agent never takes it.
        let is_straight = situation.remaining + situation.wins == rules.hands();
        if reach > 0.0
            || is_straight
            || (!player.agent().is_solved
                && player.visits(situation).is_some_and(|mut visits| visits.any(|count| count > 0)))
        {
            let exact = &payout.gains(situation, ahead)[..chances.len()];
            let first = || Reached { situation: *situation, exact: exact.to_vec(), weight: 0.0, cost: 0.0 };
            let state = states.entry(view.state(situation)).or_insert_with(first);
            state.weight += reach + if is_straight { 1e-12 } else { 0.0 };
            state.cost += reach * money * loss(situation, chances, exact);
        }
    })?;
    let states: Vec<Reached> = states.into_values().collect();
    let situations: Vec<Situation> = states.iter().map(|state| state.situation).collect();
    answers(player, &situations, |index, values, chances| {
        let Reached { situation, exact, weight, cost } = &states[index];
        visit(&Entry { situation, weight: *weight, values, chances, exact: Some(exact), cost: *cost })
    })?;
    Ok(true)
}

/// Without exact values: what a table has visited, or a network's answers on a fresh shoe.
fn survey_known(player: &Player, control: &Control, visit: Visit) -> Result<()> {
    let (rules, view) = (player.rules(), player.view());
    let mut ask = |situations: &[Situation]| {
        answers(player, situations, |index, values, chances| {
            let situation = &situations[index];
            let weight = player.visits(situation).map_or(1, |visits| visits.fold(1, u64::saturating_add)) as f64;
            visit(&Entry { situation, weight, values, chances, exact: None, cost: 0.0 })
        })
    };
    let is_open = |situation: &Situation| view.is_open(situation);
    if player.agent().learning().algorithm().is_deep() {
        let by_card = crate::game::View::new(rules, crate::game::Observe::Card);
        let per_card = by_card.states() / rules.levels();
        let of_card = |card: usize| {
            (0..per_card).step_by(per_card.div_ceil(MOST_PER_CARD)).map(move |extra| card * per_card + extra)
        };
        return (0..rules.levels()).try_for_each(|card| {
            ask(&of_card(card).map(|state| by_card.situation(state)).filter(is_open).collect::<Vec<_>>())
        });
    }
    for first in (0..view.states()).step_by(BATCH) {
        control.check("surveying", first as u64, view.states() as u64)?;
        let situations = (first..view.states().min(first + BATCH)).map(|state| view.situation(state));
        ask(&situations.filter(|situation| is_open(situation) && player.knows(situation)).collect::<Vec<_>>())?;
    }
    Ok(())
}
