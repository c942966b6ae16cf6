//! Threads. No result depends on how many there are.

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
