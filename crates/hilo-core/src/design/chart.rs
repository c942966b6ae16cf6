//! A counting system's chart: for each card, the true counts at which the action changes.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::error::Result;
use crate::exact::Solver;
use crate::game::{Call, Observe, Rules, View};
use crate::policy::Random;

/// What to do on a card from one true count up to the next zone's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Zone {
    /// The lowest true count of the zone. The first zone has none.
    pub from: Option<i32>,
    pub action: Call,
    pub stake: Option<f64>,
    #[serde(skip)]
    pub(super) number: usize,
}

/// The best zones for each card, and their expected profit.
pub(super) struct Chart {
    /// There is one entry for each card, lowest first.
    pub zones: Vec<Vec<Zone>>,
    pub profit: f64,
}

/// The actions in the order in which a rising count takes them. No stake between the ends is ever best.
fn order(rules: &Rules, card: usize) -> Vec<usize> {
    let (allowed, [least, most]) = (rules.allowed(card, 0), crate::verdict::stake_range(rules));
    let [low, high] = [Call::Low, Call::High].map(|call| [(call, most), (call, least)]);
    let (skip, same) = ((Call::Skip, 0.0), |stake| (Call::Same, stake));
    // Same is at its best where the count favours neither of the other calls.
    let wanted = [low[0], low[1], skip, same(least), same(most), same(least), skip, high[1], high[0]];
    let find = |&wanted: &(Call, f64)| {
        allowed.iter().find(|&action| (rules.actions()[action].call, rules.actions()[action].stake) == wanted)
    };
    let mut order: Vec<usize> = wanted.iter().filter_map(find).collect();
    order.dedup();
    if order.is_empty() { allowed.iter().take(1).collect() } else { order }
}

/// `profits` has, for each true count, what each action of the order earns there.
fn best_zones(rules: &Rules, order: &[usize], profits: &BTreeMap<i32, Vec<f64>>) -> (Vec<Zone>, f64) {
    // The best total up to each count, by the action that it is given.
    let mut totals = vec![vec![0.0; order.len()]];
    for earned in profits.values() {
        let before = &totals[totals.len() - 1];
        totals.push(
            (0..order.len())
                .map(|step| earned[step] + before[..=step].iter().copied().fold(f64::MIN, f64::max))
                .collect(),
        );
    }
    let stake = |step: usize| rules.actions()[order[step]].stake;
    let (mut zones, mut profit, mut last, mut above) = (Vec::<Zone>::new(), 0.0, order.len() - 1, 0);
    for ((&count, earned), totals) in profits.iter().zip(&totals[1..]).rev() {
        // Of equal choices, the smallest stake, and then the one that needs no new zone.
        let most = totals[..=last].iter().copied().fold(f64::MIN, f64::max);
        let equal = (0..=last).rev().filter(|&step| totals[step] >= most - 1e-13 * most.abs().max(1.0));
        let step = equal.min_by(|&a, &b| stake(a).total_cmp(&stake(b))).unwrap_or(last);
        if order[step] != order[last] || zones.is_empty() {
            // Where counts between cannot occur, the number nearest to 0 is the easiest to learn.
            zones.last_mut().into_iter().for_each(|zone| zone.from = Some(0.clamp(count + 1, above)));
            let action = rules.actions()[order[step]].call;
            zones.push(Zone { from: None, action, stake: action.is_bet().then(|| stake(step)), number: order[step] });
        }
        (profit, last, above) = (profit + earned[step], step, count);
    }
    zones.reverse();
    (zones, profit)
}

pub(super) fn chart(solver: &Solver) -> Result<Chart> {
    let (rules, actions) = (solver.rules, solver.rules.actions().len());
    let orders: Vec<Vec<usize>> = (0..rules.levels()).map(|card| order(rules, card)).collect();
    let mut profits = vec![BTreeMap::<i32, Vec<f64>>::new(); rules.levels()];
    solver.survey((&View::new(rules, Observe::RunningCount), &Random), &|_| true, &mut |truth| {
        for ((situation, weight), values) in
            truth.situations.iter().zip(&truth.weights).zip(truth.values.chunks(actions))
        {
            let (order, count) = (&orders[situation.card], rules.true_count(situation.count, situation.remaining));
            let sums = profits[situation.card].entry(count).or_insert_with(|| vec![0.0; order.len()]);
            sums.iter_mut().zip(order).for_each(|(sum, &action)| *sum += weight * values[action]);
        }
        Ok(())
    })?;
    let (zones, profits): (_, Vec<f64>) =
        orders.iter().zip(&profits).map(|(order, profits)| best_zones(rules, order, profits)).unzip();
    Ok(Chart { zones, profit: profits.iter().sum() })
}
