//! Catches a library's panic without the report that Rust would print.

use std::cell::Cell;
use std::panic::{self, UnwindSafe};
use std::sync::Once;

thread_local!(static IS_CATCHING: Cell<bool> = const { Cell::new(false) });

/// `None` if the work panicked. Every other panic is reported as it was before.
pub fn catch_panic<T>(work: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CATCHING.get() {
                report(panic);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(work);
    IS_CATCHING.set(was_catching);
    result.ok()
}
