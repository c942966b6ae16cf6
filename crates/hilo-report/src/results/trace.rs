//! Updates with their arithmetic.

use hilo_core::words::operand;
use hilo_core::{Message, Rules, Update, say};

/// A number that follows an operator, in brackets if it is negative.
fn bracketed(value: f64) -> String {
    if value < 0.0 { format!("({})", operand(value)) } else { operand(value) }
}

pub fn updates(rules: &Rules, updates: &[Update]) -> String {
    // Only a learner that waits for the return starts with an episode's end and goes on in the same episode.
    let goes_back = |pair: &[Update]| pair[0].next.is_none() && pair[0].episode == pair[1].episode;
    let order = updates.windows(2).any(goes_back).then(|| format!("{}\n", say!("trace-goes-back")));
    let explained = updates.iter().enumerate().map(|(index, update)| explain(rules, index + 1, update));
    order.into_iter().chain(explained).collect()
}

fn explain(rules: &Rules, number: usize, update: &Update) -> String {
    let &Update { episode, reward, gamma, carry, target, before, .. } = update;
    let (action, played, next_name) = update.labels(rules);
    let hand = say!("trace-hand", number, episode, situation = update.situation, played);
    let turned = update.turned.as_ref().map(|card| say!("trace-turned", hand, card, outcome = update.outcome.label()));
    let mut lines = vec![turned.unwrap_or(hand).to_string()];
    lines.push(match update.next.zip(next_name) {
        Some((next, name)) => {
            let (growth, times) = if carry == 1.0 {
                Default::default()
            } else {
                (format!("{}·", say!("trace-growth")), operand(carry) + " × ")
            };
            let formula = format!("{} = {} + γ·{growth}{name}", say!("trace-target"), say!("trace-reward"));
            let sum = format!("{} + {} × {times}{}", operand(reward), operand(gamma), bracketed(next));
            format!("{formula} = {sum} = {}", operand(target))
        }
        None => say!("trace-last", target = operand(target)).to_string(),
    });
    let cell = format!("Q{}({action})", update.table.map_or(String::new(), |table| table.to_string()));
    lines.push(match update.alpha.zip(update.after) {
        Some((alpha, after)) if update.chance.is_some() => preference(update, &action, alpha, after),
        Some((alpha, after)) => {
            let [old, alpha, target, after] = [before, alpha, target, after].map(operand);
            format!("{cell} ← {old} + {alpha} × ({target} - {}) = {after}", bracketed(before))
        }
        None => say!("trace-fitted", cell, value = operand(before)).to_string(),
    });
    if update.earlier_calls > 0 {
        lines.push(say!("trace-earlier", error = operand(target - before), calls = update.earlier_calls).to_string());
    }
    lines.join("\n   ") + "\n"
}

/// The arithmetic of a policy-gradient update.
fn preference(update: &Update, action: &Message, alpha: f64, after: f64) -> String {
    let [before, alpha, after, chance] = [update.before, alpha, after, update.chance.unwrap_or(0.0)].map(operand);
    let (name, size) = match update.baseline {
        Some(value) => (
            format!("({} - V(s))", say!("trace-target")),
            format!("({} - {})", operand(update.target), bracketed(value)),
        ),
        None => (say!("trace-target").to_string(), bracketed(update.target)),
    };
    let rest = say!("trace-preferences", has_baseline = update.baseline.is_some());
    format!("H({action}) ← H + α·{name}·(1 - π) = {before} + {alpha} × {size} × (1 - {chance}) = {after}\n   {rest}")
}
