//! Amounts as parts of a sentence, which always say whether they are estimates.

use crate::bounds::Bounds;
use crate::messages::{Message, chance, say};
use crate::value::Value;
use crate::words::{decimals, decimals_of_error, fixed, is_negligible};

/// `about 1.10 (± 0.03)` for an estimate, and the amount alone otherwise.
pub(super) fn amount(amount: String, exact: bool, error: Option<String>) -> Message {
    if exact { Message::verbatim(amount) } else { say!("about", amount, error) }
}

pub(super) fn estimated_chance(share: f64, exact: bool) -> Message {
    if exact {
        return chance(share);
    }
    // A simulation sees a rare event too seldom to support more than two digits.
    let two_digits = format!("{:.1e}", 1.0 / share).parse().map_or(share, |tries: f64| 1.0 / tries);
    say!("about", amount = chance(if share < 0.001 { two_digits } else { share }), error = None::<&str>)
}

/// `earns 4.91` or `loses about 1.10 (± 0.03)`.
pub fn earns(value: Value) -> Message {
    earns_to(value, None)
}

/// Like [`earns`], with the decimals that an exact value needs to differ from another.
pub(super) fn earns_to(value: Value, digits: Option<usize>) -> Message {
    let Value { per_episode: profit, exact, std_error, .. } = value;
    let agreed = value.bounds.map(Bounds::agreed_amount);
    let digits = std_error.map(decimals_of_error).or(agreed.flatten()).or(digits).unwrap_or_else(|| decimals(profit));
    let amount = amount(fixed(profit.abs(), digits), exact, std_error.map(|error| fixed(error, digits)));
    match profit {
        _ if agreed == Some(None) => say!("earns-bounded", value = value.bounds.map(Bounds::as_profit)),
        _ if value.could_be_zero() => say!("earns-unclear", value),
        _ if is_negligible(profit) => say!("earns-nothing"),
        ..0.0 => say!("loses", amount),
        _ => say!("earns", amount),
    }
}
