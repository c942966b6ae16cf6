//! True Q values: the solution of the Bellman equation of an ε-greedy player, in a learner's rewards.

use super::flat;
use super::infinite_streak::{around_each, stages};
use crate::control::Control;
use crate::error::Result;
use crate::game::{Call, Mode, Outcome, Rules, Situation, View};
use crate::memory::filled;
use crate::policy::dot;

/// The reward of a streak's hand, and the factor on what follows it.
fn in_streak(rules: &Rules, situation: &Situation, action: usize, outcome: Outcome) -> (f64, f64) {
    let (odds, stake) = (situation.odds(rules, action), rules.stakes()[0]);
    match (outcome, rules.ladder()) {
        (Outcome::Push, _) => (0.0, 1.0),
        (Outcome::Win, None) => (odds - 1.0, odds),
        (Outcome::Loss, None) => (-1.0, 0.0),
        (Outcome::Win, Some(ladder)) => ((ladder[situation.wins] - situation.pot) * stake, 1.0),
        (Outcome::Loss, Some(_)) => (-situation.pot * stake, 0.0),
    }
}

/// `later` has the discounted value after a lower, an equal and a higher card: as things are, with a win, and
/// with a skip less.
fn back_up(rules: &Rules, situation: &Situation, later: [[f64; 3]; 3], row: &mut [f64]) {
    let next = situation.next_card();
    if rules.mode() == Mode::Flat {
        let profits = flat::action_values(rules, situation);
        return situation.allowed.iter().for_each(|action| row[action] = profits[action] + dot(&next, &later[0]));
    }
    for action in situation.allowed.iter().filter(|&action| rules.actions()[action].call != Call::CashOut) {
        let targets = [0, 1, 2].map(|relation| {
            let outcome = rules.outcomes(situation.card, action)[relation];
            let (reward, carry) = in_streak(rules, situation, action, outcome);
            let spends_skip = rules.spends_skip(situation.card, situation.counts, action);
            reward + carry * later[if spends_skip { 2 } else { usize::from(outcome == Outcome::Win) }][relation]
        });
        row[action] = dot(&next, &targets);
    }
}

/// At γ = 0. A row for each state of the view; 0 where no such call is made.
pub(super) fn expected_rewards(view: &View) -> Result<Vec<f64>> {
    let actions = view.rules().actions().len();
    let mut q = filled(0.0, view.states() * actions)?;
    for (situation, row) in view.situations().zip(q.chunks_mut(actions)).filter(|(seen, _)| view.is_open(seen)) {
        back_up(view.rules(), &situation, [[0.0; 3]; 3], row);
    }
    Ok(q)
}

/// From the last hand back to the first, for a view that tells the hand: by the cards left, or else by the wins.
pub(super) fn backward(view: &View, gamma: f64, epsilon: f64, control: &Control) -> Result<Vec<f64>> {
    let rules = view.rules();
    let (levels, actions, hands) = (rules.levels(), rules.actions().len(), rules.hands());
    let mut q = filled(0.0, view.states() * actions)?;
    // By wins, skips and card, with one hand less to play. A streak that is paid has nothing ahead.
    let mut after = vec![vec![0.0; levels]; (rules.most_wins() + 2) * rules.skip_counts()];
    for left in 1..=hands {
        control.check("solving", left as u64, hands as u64)?;
        let means = |values: &Vec<f64>| -> Vec<[f64; 3]> {
            let mean = |(card, [below, own, above]): (usize, [f64; 3])| {
                [below / card.max(1) as f64, own, above / (levels - 1 - card).max(1) as f64].map(|mean| gamma * mean)
            };
            around_each(values).enumerate().map(mean).collect()
        };
        let later: Vec<_> = after.iter().map(means).collect();
        // Of situations that look the same, the one that can occur comes last.
        for (stage, (wins, skips)) in stages(rules, rules.most_wins().clamp(1, hands - left + 1)).enumerate() {
            for (card, value) in after[stage].iter_mut().enumerate() {
                let opening = Situation::opening(rules, card);
                let situation = Situation { remaining: opening.remaining + left - hands, skips, ..opening };
                let situation = situation.after_wins(rules, wins);
                let row = &mut q[view.state(&situation) * actions..][..actions];
                back_up(
                    rules,
                    &situation,
                    [stage, stage + rules.skip_counts(), stage - skips.min(1)].map(|stage| later[stage][card]),
                    row,
                );
                let allowed = situation.allowed;
                let mean = allowed.iter().map(|action| row[action]).sum::<f64>() / allowed.len() as f64;
                *value = (1.0 - epsilon) * allowed.highest(row) + epsilon * mean;
            }
        }
    }
    Ok(q)
}
