//! The solver's limit on memory and steps.

use crate::control::Control;
use crate::error::{Result, too_large};

/// Some games need little memory but a very long time, so the memory limit also bounds the steps.
const STEPS_PER_BYTE: u64 = 2;
pub(super) fn check_budget(bytes: u64, steps: u64, control: &Control) -> Result<()> {
    let needed_mb = bytes.max(steps / STEPS_PER_BYTE).div_ceil(1 << 20);
    if needed_mb <= control.memory_mb {
        return Ok(());
    }
    Err(too_large!("streak-needs-memory", needed = needed_mb, limit = control.memory_mb))
}
