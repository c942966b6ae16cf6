//! Updates with their arithmetic.

use hilo_core::{Outcome, Update};

/// Up to four decimals, and none that are not needed.
fn number(value: f64) -> String {
    let text = format!("{value:.4}");
    text.trim_end_matches('0').trim_end_matches('.').replace("-0", if text == "-0.0000" { "0" } else { "-0" })
}

/// A number that follows an operator, in brackets if it is negative.
fn operand(value: f64) -> String {
    if value < 0.0 { format!("({})", number(value)) } else { number(value) }
}

pub fn updates(updates: &[Update]) -> String {
    updates.iter().enumerate().map(|(index, update)| explain(index + 1, update)).collect()
}

fn explain(count: usize, update: &Update) -> String {
    let Update { episode, situation, action, played, reward, gamma, carry, target, before, .. } = update;
    let result = match (&update.turned, update.outcome) {
        (None, _) => String::new(),
        (Some(card), Outcome::Win) => format!(", turned {card}: a win"),
        (Some(card), Outcome::Loss) => format!(", turned {card}: a miss"),
        (Some(card), _) => format!(", turned {card}: no money moves"),
    };
    let mut lines = vec![format!("#{count} episode {episode}, {situation}: {played}{result}")];
    lines.push(match update.next.zip(update.next_is) {
        Some((next, name)) => {
            let (carry_name, carry) =
                if *carry == 1.0 { ("", String::new()) } else { ("carry·", format!("{} × ", number(*carry))) };
            let sum = format!("{} + {} × {carry}{}", number(*reward), number(*gamma), operand(next));
            format!("target = reward + γ·{carry_name}{name} = {sum} = {}", number(*target))
        }
        None => format!("target = reward = {}, as the episode is over", number(*target)),
    });
    let cell = format!("Q{}({action})", update.table.map_or(String::new(), |table| table.to_string()));
    lines.push(match update.alpha.zip(update.after) {
        Some((alpha, after)) => {
            format!(
                "{cell} ← {} + {} × ({} - {}) = {}",
                number(*before),
                number(alpha),
                number(*target),
                operand(*before),
                number(after)
            )
        }
        None => format!("{cell} is {}; the weights are fitted to this target, among others", number(*before)),
    });
    if update.earlier_calls > 0 {
        let calls = hilo_core::words::counted(update.earlier_calls as u64, "earlier call");
        lines.push(format!("the error of {} also reaches {calls}, each times its trace", number(target - before)));
    }
    lines.join("\n   ") + "\n"
}
