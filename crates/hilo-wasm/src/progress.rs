//! Tells the page how far long work has come.

use std::cell::OnceCell;

use hilo_core::Progress;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report(task: string, share: number): void }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn report(this: &Watcher, task: &str, share: f64);
}

thread_local! {
    static WATCHER: OnceCell<Watcher> = const { OnceCell::new() };
}

/// From now on, all work on this thread reports to the watcher.
#[wasm_bindgen]
pub fn watch(watcher: Watcher) {
    WATCHER.with(|kept| drop(kept.set(watcher)));
}

/// The answer is always to go on, since the page stops work by ending its worker.
pub fn report(progress: Progress) -> bool {
    WATCHER.with(|kept| kept.get().map(|watcher| watcher.report(progress.task, progress.share())));
    true
}
