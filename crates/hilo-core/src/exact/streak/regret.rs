//! What a policy's mistakes cost in a streak on an infinite shoe.

use std::collections::BTreeMap;

use super::infinite::ValueTable;
use super::payout::{Ahead, DecisionPoint};
use crate::error::Result;
use crate::exact::ground_truth::{GroundTruth, add_regrets};
use crate::exact::state_value::around_each;
use crate::game::{ActionSet, Event, Situation, View};
use crate::policy::{Policy, RowByRow, ask};

/// The observations that a policy reaches or that are wanted. A streak's regret is a sum over the states that it
/// reaches: the pot that arrives there on average, times what the policy's choice gives up.
pub(super) fn ground_truth(
    perfect: &ValueTable,
    view: &View,
    policy: &dyn Policy,
    is_wanted: &dyn Fn(&Situation) -> bool,
) -> Result<GroundTruth> {
    let (rules, mut states) = (&perfect.payout.rules, BTreeMap::new());
    let actions = rules.actions().len();
    follow(perfect, policy, |situation, reach, ahead| {
        // A chart shows the straight path to each number of wins, even if this policy never takes it.
        let skipped = rules.new_streak().score.skips - situation.skips;
        let is_straight = situation.remaining + situation.wins + skipped == rules.hands();
        if reach > 0.0 || is_straight || is_wanted(situation) {
            let gains = &perfect.payout.gains(&DecisionPoint::of(situation, situation.remaining), ahead)[..actions];
            let first = || (*situation, 0.0, gains.to_vec(), vec![0.0; actions]);
            let (_, weight, _, regrets) = states.entry(view.state(situation)).or_insert_with(first);
            *weight += reach + if is_straight { 1e-12 } else { 0.0 };
            add_regrets(situation.allowed, gains, reach * rules.money_per_reward(1.0), regrets);
        }
    })?;
    let mut truth = GroundTruth::default();
    for (situation, weight, values, regrets) in states.into_values() {
        truth.situations.push(situation);
        truth.weights.push(weight);
        truth.next.push(situation.next_card());
        truth.values.extend(values);
        truth.regrets.extend(regrets);
    }
    Ok(truth)
}

/// Follows a policy from the first hand to the last. `visit` gets each situation, the pot that reaches it on average
/// (on a ladder, the chance of reaching it), and what lies ahead of it under perfect play.
fn follow(perfect: &ValueTable, policy: &dyn Policy, mut visit: impl FnMut(&Situation, f64, &Ahead)) -> Result<()> {
    let (payout, rules) = (perfect.payout, &perfect.payout.rules);
    let (levels, actions) = (rules.levels(), rules.actions().len());
    let (per_win, mut chances) = (rules.skip_counts() * levels, Vec::new());
    let mut reach = vec![0.0; per_win];
    reach[per_win - levels..].fill(1.0 / levels as f64);
    for left in (1..=rules.hands()).rev() {
        let situations = perfect.situations(left);
        ask(policy, &situations, actions, &mut chances)?;
        let mut next = vec![0.0; situations.len() + per_win];
        for ((row, reach), chances) in
            situations.chunks(levels).zip(reach.chunks(levels)).zip(chances.chunks(levels * actions))
        {
            // For each continuing event and each card: what flows on to the lower, equal and higher cards.
            let mut flows = Event::CONTINUING.map(|_| vec![[0.0; 3]; levels]);
            for ((card, situation), ahead) in row.iter().enumerate().zip(perfect.ahead(left, row[0].score())) {
                visit(situation, reach[card], &ahead);
                for (action, chance) in chances[card * actions..][..actions].iter().enumerate() {
                    for (relation, &outcome) in rules.outcomes(card, action).iter().enumerate() {
                        let event = rules.event(card, situation.counts, action, outcome);
                        let factor =
                            if event == Event::Win { rules.growth(situation.odds(rules, action)) } else { 1.0 };
                        if !event.ends_the_streak() {
                            flows[event as usize][card][relation] += reach[card] * chance * factor;
                        }
                    }
                }
            }
            for (score, flows) in payout.successors(row[0].score()).into_iter().zip(&flows) {
                receive(flows, &mut next[rules.score_number(score) * levels..][..levels]);
            }
        }
        reach = next;
    }
    Ok(())
}

/// Adds to each card's reach what flows to it from the cards above it, from itself and from the cards below it.
fn receive(flows: &[[f64; 3]], reach: &mut [f64]) {
    let toward = |relation: usize| flows.iter().map(|flow| flow[relation]).collect::<Vec<_>>();
    let (downward, upward, chance) = (toward(0), toward(2), 1.0 / flows.len() as f64);
    for (card, (down, up)) in around_each(&downward).zip(around_each(&upward)).enumerate() {
        reach[card] += chance * (down[2] + flows[card][1] + up[0]);
    }
}

/// The policy that plays each observation as perfect play does on the earliest hand where it can come up.
pub(super) fn earliest_best(perfect: &ValueTable, view: View) -> impl Policy + use<> {
    let mut best = vec![ActionSet::default(); view.states()];
    perfect.each_situation(|situation, gains| best[view.state(situation)] = situation.allowed.nearly_best(gains));
    RowByRow(view.observe(), move |situation: &Situation, row: &mut [f64]| best[view.state(situation)].share(1.0, row))
}
