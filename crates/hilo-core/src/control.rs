//! How a caller watches, stops and bounds long work.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::error::{Error, Result};

/// How far a piece of work has come.
#[derive(Debug, Clone, Copy)]
pub struct Progress {
    /// What is being done, as one word: "training", "solving" and so on.
    pub task: &'static str,
    pub done: u64,
    pub total: u64,
    /// How far the piece after those that are done has come, from 0 to 1, where that is known.
    pub part: f64,
}

impl Progress {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        ((self.done as f64 + self.part) / self.total.max(1) as f64).min(1.0)
    }
}

type Watcher<'a> = &'a (dyn Fn(Progress) -> bool + Sync);

/// A progress callback and a budget of memory.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    watcher: Watcher<'a>,
    /// In bytes.
    pub(crate) memory: u64,
}

impl Default for Control<'_> {
    fn default() -> Self {
        Self::new(&|_| true)
    }
}

impl<'a> Control<'a> {
    /// The budget of the streak solver, and of the runs that a comparison does at once, unless [`Control::with_memory_mb`] changes it.
    pub const DEFAULT_MEMORY_MB: u64 = 2048;

    /// The watcher is called often and from any thread. It returns `false` to stop the work,
    /// which then ends with [`Error::Interrupted`].
    pub fn new(watcher: Watcher<'a>) -> Self {
        Self { watcher, memory: Self::DEFAULT_MEMORY_MB << 20 }
    }

    #[must_use]
    pub fn with_memory_mb(self, memory_mb: u64) -> Self {
        self.with_memory(memory_mb.saturating_mul(1 << 20))
    }

    pub(crate) fn with_memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    pub(crate) fn memory_mb(&self) -> u64 {
        self.memory >> 20
    }

    pub(crate) fn check(&self, task: &'static str, done: u64, total: u64) -> Result<()> {
        if (self.watcher)(Progress { task, done, total, part: 0.0 }) { Ok(()) } else { Err(Error::Interrupted) }
    }

    /// Runs a part of a larger task, whose progress is reported as that of the piece after `done()`.
    pub(crate) fn as_part_of<T>(
        &self,
        task: &'static str,
        done: impl Fn() -> u64 + Sync,
        total: u64,
        part: impl FnOnce(&Control) -> T,
    ) -> T {
        // A part may be several pieces of work that each count from 0, but its progress never falls.
        let furthest = AtomicU32::new(0);
        let watcher = |inner: Progress| {
            let now = (inner.share() * f64::from(u32::MAX)) as u32;
            let part = f64::from(furthest.fetch_max(now, Ordering::Relaxed).max(now)) / f64::from(u32::MAX);
            (self.watcher)(Progress { task, done: done(), total, part })
        };
        part(&Control::new(&watcher).with_memory(self.memory))
    }
}
