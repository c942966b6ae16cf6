//! What is too large for a browser.

use hilo_core::internal::{Match, counted_situations};
use hilo_core::words::grouped;
use hilo_core::{Control, Error, Learning, Mode, Result, Rules, View};

/// The agent's file is written and read between any two frames, so its table must stay small.
const MOST_VALUES: u64 = 1_000_000;
/// This allows eight decks.
const MOST_COUNTED: u64 = 10_000_000;

/// A streak that needs more memory than this allows is estimated, and marked so.
pub fn control() -> Control<'static> {
    Control::default().with_memory_mb(Match::MEMORY_MB)
}

fn check(count: u64, most: u64, what: &str, next_step: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    let (count, most) = (grouped(count), grouped(most));
    Err(Error::TooLarge(format!("this needs {count} {what}, and a browser takes {most}. {next_step}.")))
}

/// A game whose perfect play would take too long to find.
pub fn check_game(rules: &Rules) -> Result<()> {
    let counted = if rules.mode() == Mode::Flat { counted_situations(rules) } else { 0 };
    check(counted, MOST_COUNTED, "situations of a card counter", "Use a smaller shoe")
}

pub fn check_agent(rules: &Rules, learning: &Learning) -> Result<()> {
    // Elsewhere a model's chart is drawn from a few situations.
    let lists_all = learning.algorithm().is_tabular() || rules.has_fixed_length();
    let states = if lists_all { View::new(rules, learning.observe()).states() as u64 } else { 0 };
    check(states * rules.actions().len() as u64, MOST_VALUES, "Q values", "Observe less, or use a smaller shoe")?;
    check_game(rules)
}
