//! What is too large for a browser.

use hilo_core::internal::{Match, counted_situations};
use hilo_core::{Control, Learning, Mode, Observe, Result, Rules, View, too_large};

/// The agent's file is written and read between any two frames, so its table must stay small.
const MOST_VALUES: u64 = 1_000_000;
/// This allows eight decks.
const MOST_COUNTED: u64 = 10_000_000;

/// The memory limit of the Advisor's first answer, which a phone must give within a second. It also bounds the time.
pub const QUICK_MB: u64 = 6;

/// A streak that needs more memory than this allows gets bounds.
pub fn control() -> Control<'static> {
    Control::new(&crate::progress::report).with_memory_mb(Match::MEMORY_MB)
}

/// A game whose perfect play would take too long to find.
pub fn check_game(rules: &Rules) -> Result<()> {
    let counted = if rules.mode() == Mode::Flat { counted_situations(rules, Observe::Counts) } else { 0 };
    if counted > MOST_COUNTED {
        return Err(too_large!("lab-too-many-situations", count = counted, most = MOST_COUNTED));
    }
    Ok(())
}

pub fn check_agent(rules: &Rules, learning: &Learning) -> Result<()> {
    // Elsewhere a model's chart is drawn from a few situations.
    let lists_all = learning.algorithm().is_tabular() || rules.has_fixed_length();
    let states = if lists_all { View::new(rules, learning.observe()).states() as u64 } else { 0 };
    let count = states * rules.actions().len() as u64;
    if count > MOST_VALUES {
        // If the command cannot do it either, its refusal is the one to show.
        hilo_core::Agent::check(rules, learning)?;
        return Err(too_large!("lab-too-many-values", count, most = MOST_VALUES));
    }
    check_game(rules)
}
