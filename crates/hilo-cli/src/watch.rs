//! The progress bar and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use hilo_core::{Control, Progress, say};
use indicatif::{FormattedDuration, ProgressBar, ProgressState, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::output::reader;

/// Work that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// Signals that come closer together count as one: `timeout` sends two, and so may a terminal that closes.
const GRACE: Duration = Duration::from_secs(1);

/// Set by the first Ctrl-C, termination or hang-up. A later Ctrl-C or termination ends the process at once.
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let (stop, is_insistent) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
    // Where signals cannot be caught, they just end the process.
    #[cfg(unix)]
    if !ignores_hang_up() {
        let _ = signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop));
    }
    for signal in [SIGINT, SIGTERM] {
        let _ = signal_hook::flag::register(signal, Arc::clone(&stop));
        let _ = signal_hook::flag::register_conditional_shutdown(signal, 130, Arc::clone(&is_insistent));
    }
    let _ = std::thread::Builder::new().spawn(move || {
        while !is_stopped() {
            std::thread::sleep(GRACE / 10);
        }
        std::thread::sleep(GRACE);
        is_insistent.store(true, Ordering::Relaxed);
    });
    stop
});

/// Whether it runs under `nohup`. Where the system does not say, output that is not to a terminal is the sign.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.map_or_else(|| !std::io::stderr().is_terminal(), |signals| signals & 1 == 1)
}

/// Whether the user has asked to stop. Signals are caught from the first call on.
pub fn is_stopped() -> bool {
    STOP.load(Ordering::Relaxed)
}

/// Makes a hang-up end the process at once. The full-screen game has nothing to save, and would otherwise wait for ever
/// for a key from a terminal that has gone.
pub fn end_on_hang_up() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGHUP,
        129,
        Arc::new(AtomicBool::new(true)),
    );
}

/// From now on a signal asks to stop, where it would have ended the process.
pub fn catch_signals() {
    LazyLock::force(&STOP);
}

/// Runs work under a progress bar, which shows only on a terminal, and lets Ctrl-C stop it.
pub fn watched<T>(memory_mb: u64, work: impl FnOnce(&Control) -> T) -> T {
    catch_signals();
    under_a_bar(memory_mb, is_stopped, work)
}

/// Runs work after Ctrl-C, and stops it if it takes more than a second.
pub fn briefly<T>(memory_mb: u64, work: impl FnOnce(&Control) -> T) -> T {
    let started = Instant::now();
    work(&Control::new(&|_| started.elapsed().as_secs() < 1).with_memory_mb(memory_mb))
}

/// Like [`watched`], but catches no signal, so Ctrl-C can end a program that waits for input.
pub fn under_a_bar<T>(memory_mb: u64, is_stopped: fn() -> bool, work: impl FnOnce(&Control) -> T) -> T {
    let started = Instant::now();
    let bar = Mutex::new(None);
    let watcher = |progress: Progress| {
        if started.elapsed() > PATIENCE
            && let Ok(mut bar) = bar.try_lock()
        {
            show(bar.get_or_insert_with(new_bar), progress);
        }
        !is_stopped()
    };
    let result = work(&Control::new(&watcher).with_memory_mb(memory_mb));
    if let Ok(Some(bar)) = bar.into_inner() {
        bar.finish_and_clear();
    }
    result
}

const LENGTH: u64 = 100_000;

fn new_bar() -> ProgressBar {
    // The first second says little about how long the rest takes.
    let left = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = if state.eta().min(state.elapsed()).as_secs() == 0 {
            Ok(())
        } else {
            write!(out, "  {}", say!("time-left", time = FormattedDuration(state.eta()).to_string()).text(reader()))
        };
    };
    let style =
        ProgressStyle::with_template("{msg} {bar:40} {percent:>3}%{left}").map(|style| style.with_key("left", left));
    ProgressBar::new(LENGTH).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn show(bar: &ProgressBar, progress: Progress) {
    if bar.is_hidden() {
        return;
    }
    let position = (progress.share() * LENGTH as f64) as u64;
    // If progress falls by less than one unit of work, that unit is starting over. A larger fall means new work.
    let task = say!(format!("task-{}", progress.task)).text(reader());
    if bar.message() != task || position + LENGTH.div_ceil(progress.total.max(1)) < bar.position() {
        bar.set_message(task);
        bar.set_position(position);
        bar.reset_eta();
    }
    bar.set_position(position.max(bar.position()));
}
