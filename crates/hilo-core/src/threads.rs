//! All use of threads. No result depends on how many there are, and without the feature `threads` there is one.

#[cfg(not(feature = "threads"))]
pub use self::one::*;
#[cfg(feature = "threads")]
pub use self::several::*;

#[cfg(feature = "threads")]
mod several {
    use rayon::prelude::*;

    use crate::error::{Error, Result};
    use crate::messages::say;

    pub(crate) fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    /// The result for each number below `count`, in order.
    pub(crate) fn map<T: Send>(count: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
        (0..count).into_par_iter().map(&work).collect()
    }

    /// Gives each chunk of `values` to `fill`, with its number.
    pub(crate) fn fill_chunks<T: Send>(
        values: &mut [T],
        size: usize,
        fill: impl Fn(usize, &mut [T]) -> Result<()> + Sync,
    ) -> Result<()> {
        values.par_chunks_mut(size).enumerate().try_for_each(|(number, chunk)| fill(number, chunk))
    }

    /// Runs `work` `jobs` times at once. Each gets one thread, so that its solver takes no other's core.
    pub(crate) fn side_by_side(jobs: usize, work: impl Fn() -> Result<()> + Sync) -> Vec<Result<()>> {
        std::thread::scope(|scope| {
            let start =
                |_| std::thread::Builder::new().spawn_scoped(scope, || in_own_pool(1, &work)?).map_err(no_thread);
            let threads: Vec<_> = (0..jobs).map(start).collect();
            threads
                .into_iter()
                .map(|thread| thread?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// Runs `work` with threads that no other work shares; 0 asks for one for each core.
    pub fn in_own_pool<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> Result<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        Ok(pool.map_err(no_thread)?.install(work))
    }

    fn no_thread(cause: impl std::fmt::Display) -> Error {
        Error::System(say!("no-thread", cause = cause.to_string()))
    }

    /// Does two things, at the same time if that is wanted.
    pub(crate) fn both<A: Send, B: Send>(
        at_once: bool,
        a: impl FnOnce() -> A + Send,
        b: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        if at_once { rayon::join(a, b) } else { (a(), b()) }
    }

    /// Runs work that calls [`both`] many times on one of the threads, which spares each call a hand-over.
    pub(crate) fn among<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        rayon::scope(|_| work())
    }
}

#[cfg(not(feature = "threads"))]
mod one {
    use crate::error::Result;

    pub(crate) fn cores() -> usize {
        1
    }

    pub(crate) fn map<T>(count: usize, work: impl Fn(usize) -> Result<T>) -> Result<Vec<T>> {
        (0..count).map(work).collect()
    }

    pub(crate) fn fill_chunks<T: Send>(
        values: &mut [T],
        size: usize,
        fill: impl Fn(usize, &mut [T]) -> Result<()>,
    ) -> Result<()> {
        values.chunks_mut(size).enumerate().try_for_each(|(number, chunk)| fill(number, chunk))
    }

    pub(crate) fn side_by_side(jobs: usize, work: impl Fn() -> Result<()>) -> Vec<Result<()>> {
        (0..jobs).map(|_| work()).collect()
    }

    pub fn in_own_pool<T>(_: usize, work: impl FnOnce() -> T) -> Result<T> {
        Ok(work())
    }

    pub(crate) fn both<A, B>(_: bool, a: impl FnOnce() -> A, b: impl FnOnce() -> B) -> (A, B) {
        (a(), b())
    }

    pub(crate) fn among<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
