//! True Q values: the solution of the Bellman equation of an ε-greedy player, in a learner's rewards.

use super::backend::Backend;
use super::flat;
use super::state_value::around_each;
use crate::control::Control;
use crate::error::Result;
use crate::game::{Mode, Observe, Rules, Score, Situation, View};
use crate::memory::filled;
use crate::policy::dot;

/// Fills in a situation's Q values. `later` gives the discounted value of reaching a score on a lower, an equal and a
/// higher card.
fn back_up(rules: &Rules, situation: &Situation, later: impl Fn(Score) -> [f64; 3], row: &mut [f64]) {
    let next = situation.next_card();
    for action in situation.allowed.iter() {
        row[action] = match rules.mode() {
            Mode::Flat => flat::expected_profit(rules, situation, next, action) + dot(&next, &later(situation.score())),
            Mode::Streak => {
                let target = |relation: usize| {
                    let step = situation.transition(rules, action, rules.outcomes(situation.card, action)[relation]);
                    step.reward + if step.is_over { 0.0 } else { step.carry * later(step.next.score)[relation] }
                };
                dot(&next, &[0, 1, 2].map(target))
            }
        };
    }
}

/// The Q values at γ = 0, with a row for each state of the view. An action that is never taken has 0.
pub(super) fn expected_rewards(view: &View, solver: &dyn Backend) -> Result<Vec<f64>> {
    let actions = view.rules().actions().len();
    let mut q = filled(0.0, view.states() * actions)?;
    if view.observe() == Observe::RunningCount {
        // A situation does not say what a running count implies about the next card, but the solver knows.
        solver.each_best(view.observe(), &mut |situation, values| {
            q[view.state(situation) * actions..][..actions].copy_from_slice(&values[..actions])
        })?;
        return Ok(q);
    }
    for (situation, row) in view.situations().zip(q.chunks_mut(actions)).filter(|(seen, _)| view.is_open(seen)) {
        back_up(view.rules(), &situation, |_| [0.0; 3], row);
    }
    Ok(q)
}

/// Works from the last hand back to the first. The view must tell which hand it is.
pub(super) fn backward(view: &View, gamma: f64, epsilon: f64, control: &Control) -> Result<Vec<f64>> {
    let rules = view.rules();
    let (levels, actions, hands) = (rules.levels(), rules.actions().len(), rules.hands());
    let mut q = filled(0.0, view.states() * actions)?;
    // The value of each score and card, with one hand fewer to play.
    let mut values = vec![vec![0.0; levels]; (rules.most_wins() + 1) * rules.skip_counts()];
    for left in 1..=hands {
        control.check("solving", left as u64, hands as u64)?;
        let means = |values: &Vec<f64>| -> Vec<[f64; 3]> {
            let mean = |(card, [below, own, above]): (usize, [f64; 3])| {
                [below / card.max(1) as f64, own, above / (levels - 1 - card).max(1) as f64].map(|mean| gamma * mean)
            };
            around_each(values).enumerate().map(mean).collect()
        };
        let later: Vec<_> = values.iter().map(means).collect();
        // Where several situations look the same, the one that can occur is written last.
        for score in rules.scores(0..rules.most_wins().clamp(1, hands - left + 1)) {
            for (card, value) in values[rules.score_number(score)].iter_mut().enumerate() {
                let opening = Situation::opening(rules, card);
                let situation = Situation { remaining: opening.remaining + left - hands, ..opening };
                let situation = situation.with_score(rules, score);
                let row = &mut q[view.state(&situation) * actions..][..actions];
                back_up(rules, &situation, |next| later[rules.score_number(next)][card], row);
                let allowed = situation.allowed;
                let mean = allowed.iter().map(|action| row[action]).sum::<f64>() / allowed.len() as f64;
                *value = (1.0 - epsilon) * allowed.highest(row) + epsilon * mean;
            }
        }
    }
    Ok(q)
}
