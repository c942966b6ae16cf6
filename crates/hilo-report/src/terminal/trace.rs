//! Updates with their arithmetic.

use hilo_core::internal::words::operand;
use hilo_core::internal::{Update, Voice};
use hilo_core::{Rules, say};

/// A number that follows an operator, in brackets if it is negative.
fn bracketed(value: f64) -> String {
    if value < 0.0 { format!("({})", operand(value)) } else { operand(value) }
}

pub fn updates(rules: &Rules, updates: &[Update], voice: Voice) -> String {
    // Only a learner that waits for the return starts with an episode's end and goes on in the same episode.
    let goes_back = |pair: &[Update]| pair[0].next.is_none() && pair[0].episode == pair[1].episode;
    let order = updates.windows(2).any(goes_back).then(|| say!("trace-goes-back").text(voice) + "\n");
    let explained = updates.iter().enumerate().map(|(index, update)| explain(rules, index + 1, update, voice));
    order.into_iter().chain(explained).collect()
}

fn explain(rules: &Rules, number: usize, update: &Update, voice: Voice) -> String {
    let &Update { episode, reward, gamma, carry, target, before, .. } = update;
    let (action, played, next_name) = update.labels(rules);
    let (action, next_name) = (action.text(voice), next_name.map(|name| name.text(voice)));
    let word = |kind: &str| say!(kind).text(voice);
    let hand = say!("trace-hand", number, episode, situation = update.situation, played);
    let turned = update.turned.as_ref().map(|card| say!("trace-turned", hand, card, outcome = update.outcome.label()));
    let mut lines = vec![turned.unwrap_or(hand).text(voice)];
    lines.push(match update.next.zip(next_name) {
        Some((next, name)) => {
            let (growth, times) =
                if carry == 1.0 { Default::default() } else { (word("trace-growth") + "·", operand(carry) + " × ") };
            let formula = format!("{} = {} + γ·{growth}{name}", word("trace-target"), word("trace-reward"));
            let sum = format!("{} + {} × {times}{}", operand(reward), operand(gamma), bracketed(next));
            format!("{formula} = {sum} = {}", operand(target))
        }
        None => say!("trace-last", target = operand(target)).text(voice),
    });
    let cell = format!("Q{}({action})", update.table.map_or(String::new(), |table| table.to_string()));
    lines.push(match update.alpha.zip(update.after) {
        Some((alpha, after)) if update.chance.is_some() => preference(update, &action, alpha, after, voice),
        Some((alpha, after)) => {
            let [old, alpha, target, after] = [before, alpha, target, after].map(operand);
            format!("{cell} ← {old} + {alpha} × ({target} - {}) = {after}", bracketed(before))
        }
        None => say!("trace-fitted", cell, value = operand(before)).text(voice),
    });
    if update.earlier_calls > 0 {
        lines.push(say!("trace-earlier", error = operand(target - before), calls = update.earlier_calls).text(voice));
    }
    lines.join("\n   ") + "\n"
}

/// The arithmetic of a policy-gradient update.
fn preference(update: &Update, action: &str, alpha: f64, after: f64, voice: Voice) -> String {
    let [before, alpha, after, chance] = [update.before, alpha, after, update.chance.unwrap_or(0.0)].map(operand);
    let target = say!("trace-target").text(voice);
    let (name, size) = match update.baseline {
        Some(value) => (format!("({target} - V(s))"), format!("({} - {})", operand(update.target), bracketed(value))),
        None => (target, bracketed(update.target)),
    };
    let rest = say!("trace-preferences", has_baseline = update.baseline.is_some()).text(voice);
    format!("H({action}) ← H + α·{name}·(1 - π) = {before} + {alpha} × {size} × (1 - {chance}) = {after}\n   {rest}")
}
