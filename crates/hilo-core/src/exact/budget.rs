//! The solver's one budget: its limit on memory and steps, and the share of it that work short of an exact answer gets.

use crate::control::Control;
use crate::error::{Result, too_large};

/// Some games need little memory but a very long time, so the memory limit also bounds the steps.
const STEPS_PER_BYTE: u64 = 2;

pub(super) fn check_budget(bytes: u64, steps: u64, control: &Control) -> Result<()> {
    let needed = bytes.max(steps / STEPS_PER_BYTE);
    if needed <= control.memory {
        return Ok(());
    }
    Err(too_large!("streak-needs-memory", needed = needed.div_ceil(1 << 20), limit = control.memory_mb()))
}

/// Only an exact answer may take the whole limit. The times are for the default limit.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Share {
    /// For a first try, which takes a twentieth of a second.
    Least = 256,
    /// For a figure beside the one that was asked for, and for a bound on one side alone: under a second.
    Small = 16,
    /// For bounds on both sides: a few seconds.
    Large = 4,
}

impl Share {
    /// A megabyte takes no time, so no share is less, unless the whole limit is.
    pub fn of<'a>(self, control: &Control<'a>) -> Control<'a> {
        control.with_memory((control.memory / self as u64).max(control.memory.min(1 << 20)))
    }
}
