//! The solver's limit on memory and steps.

use crate::control::Control;
use crate::error::{Error, Result};
use crate::words::grouped;

/// Some games need little memory but a very long time, so the memory limit also bounds the steps.
const STEPS_PER_BYTE: u64 = 2;
pub(super) const SHORTEN: &str = "Shorten the streak or the deal, or use fewer ranks or infinite decks";

pub(super) fn check_budget(bytes: u64, steps: u64, control: &Control) -> Result<()> {
    let needed_mb = bytes.max(steps / STEPS_PER_BYTE).div_ceil(1 << 20);
    if needed_mb <= control.memory_mb {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "solving this streak needs a budget of {} MB, and the budget is {} MB. {SHORTEN}, or raise the budget with --memory.",
        grouped(needed_mb),
        grouped(control.memory_mb)
    )))
}
