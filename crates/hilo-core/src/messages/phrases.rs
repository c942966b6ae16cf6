//! Parts of a sentence that many messages share.

use super::message::{Message, say};
use crate::words::{fixed, percent};

/// A chance as a percentage, or as `1 in 4,080` if it is small.
pub fn chance(chance: f64) -> Message {
    if chance > 0.0 && chance < 0.001 { one_in(chance) } else { Message::verbatim(percent(chance)) }
}

/// A chance above zero as `1 in 4,080`, with decimals only where they matter.
pub fn one_in(chance: f64) -> Message {
    let tries = (1.0 / chance).min(f64::MAX);
    let decimals = if tries < 10.0 { 2 } else { usize::from(tries < 100.0) };
    say!("one-in", tries = fixed(tries, decimals))
}

/// A setting's name as the reader sees it.
pub fn setting(name: &str) -> Message {
    say!("setting", name)
}

/// The known name that is nearest to an unknown one, if any is near.
fn nearest<'a>(unknown: &str, known: &[&'a str]) -> Option<&'a str> {
    let likeness = |name: &str| strsim::jaro_winkler(&unknown.to_lowercase(), name);
    known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) > 0.8)
}

/// The next step after an unknown name: the nearest known one, or all of them.
pub fn suggestion(unknown: &str, known: &[&str]) -> Message {
    let all = || say!("use-one-of", known = Message::list(known));
    nearest(unknown, known).map_or_else(all, |name| say!("did-you-mean", name))
}
