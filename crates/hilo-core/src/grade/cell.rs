//! One cell of a policy chart: what the agent believes there, and what is true.

use serde::Serialize;

use super::advise::{Choice, reason};
use super::axis::Places;
use super::survey::survey;
use super::true_values::aimed_at;
use crate::control::Control;
use crate::error::Result;
use crate::game::ActionSet;
use crate::learn::Player;
use crate::messages::Message;
use crate::verdict::Wager;

/// Means over the situations of a cell, weighted by how often each comes up.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellAction {
    pub action: usize,
    pub q: f64,
    /// The true value, to which `q` should converge.
    pub true_q: Option<f64>,
    /// The action's chance, odds and expected profit, where the best policy for the observation is known.
    pub choice: Option<Choice>,
    pub visits: Option<u64>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellFacts {
    pub situations: usize,
    pub actions: Vec<CellAction>,
    /// The γ and ε of the true Q values.
    pub aims_at: Option<(f64, f64)>,
    /// Why the action with the highest mean is best.
    pub reason: Option<Message>,
}

#[derive(Clone, Default)]
struct WeightedSums {
    weight: f64,
    q: f64,
    true_q: f64,
    expected: f64,
    next: [f64; 3],
    visits: Option<u64>,
}

/// `place` is the row and the column in the player's [`PolicyMap`](super::PolicyMap).
pub fn cell_facts(player: &Player, place: [usize; 2], control: &Control) -> Result<CellFacts> {
    let (rules, view, actions) = (player.rules(), player.view(), player.rules().actions().len());
    let (places, truth) = (Places::of(view), aimed_at(player, control)?);
    let (mut sums, mut situations, mut example) = (vec![WeightedSums::default(); actions], 0, None);
    let is_exact = survey(player, control, &mut |answer| {
        let (situation, weight) = (answer.situation, answer.weight);
        if places.find(situation) != place {
            return Ok(());
        }
        (situations, example) = (situations + 1, Some(*situation));
        for (sums, visits) in sums.iter_mut().zip(player.visits(situation).into_iter().flatten()) {
            sums.visits = Some(visits.saturating_add(sums.visits.unwrap_or(0)));
        }
        for action in situation.allowed.iter().filter(|&action| !answer.values[action].is_nan()) {
            let sums = &mut sums[action];
            sums.weight += weight;
            sums.q += weight * answer.values[action];
            sums.true_q += weight * truth.as_ref().map_or(0.0, |(_, q)| q[view.state(situation) * actions + action]);
            sums.expected += weight * answer.exact.map_or(0.0, |exact| exact[action]);
            sums.next.iter_mut().zip(answer.next).for_each(|(sum, chance)| *sum += weight * chance);
        }
        Ok(())
    })?;
    // Odds that differ within the cell have no one figure.
    let has_one_odds = situations == 1 || !rules.has_moving_odds() && places.cards.width() == 1;
    let row = |action: usize| {
        let WeightedSums { weight, q, true_q, expected, next, visits } = sums[action];
        let choice = example.filter(|_| is_exact).map(|situation| {
            let choice = Choice::of(rules, &situation, next.map(|sum| sum / weight), action, expected / weight);
            let odds = choice.odds.filter(|_| has_one_odds);
            Choice { odds, wager: Wager { odds, ..choice.wager }, ..choice }
        });
        CellAction { action, q: q / weight, true_q: truth.as_ref().map(|_| true_q / weight), choice, visits }
    };
    let known: ActionSet = (0..actions).filter(|&action| sums[action].weight > 0.0).collect();
    let actions: Vec<CellAction> = known.iter().map(row).collect();
    let choices: Vec<Choice> = actions.iter().filter_map(|row| row.choice.clone()).collect();
    let best = choices.iter().max_by(|a, b| a.expected.total_cmp(&b.expected));
    let reason = best.map(|best| reason(rules, best, &choices, true, None).message());
    Ok(CellFacts { situations, actions, aims_at: truth.map(|(target, _)| target), reason })
}
