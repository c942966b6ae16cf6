//! What must hold on every machine, with or without files and threads. `scripts/test-wasm` runs it in 32 bits.

use hilo_core::internal::{Plan, Variation};
use hilo_core::study::{PolicyMap, chance, solve};
use hilo_core::{Agent, Control, Result, Rules, Settings};
use sha2::{Digest, Sha256};

fn settings(flags: &str) -> Settings {
    flags.split("--").skip(1).fold(Settings::new(), |mut settings, flag| {
        let (name, value) = flag.trim().split_once(' ').unwrap_or((flag, "true"));
        settings.set(name, value).unwrap();
        settings
    })
}

fn rules(flags: &str) -> Rules {
    settings(flags).rules().unwrap()
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, cause: &str) {
    assert!(result.is_err_and(|error| error.to_string().contains(cause)));
}

fn seeds_give_the_released_bytes() {
    let lines = include_str!("data/release/digests.txt").lines().filter(|line| !line.contains(".csv"));
    for (wanted, flags) in lines.map(|line| line.split_once("  ").unwrap()) {
        let (mut agent, mut bytes) = (settings(flags).agent().unwrap(), Vec::new());
        agent.train(settings(flags).episodes(), &Control::default()).unwrap();
        agent.write(&mut bytes).unwrap();
        assert_eq!(format!("{:x}", Sha256::digest(bytes)), wanted);
    }
}

fn the_solver_gives_its_figures() {
    for (flags, best) in [("", 4.910_768_331_877), ("--mode streak --max-streak 3", 0.046_011_955_452_95)] {
        assert!((solve(&rules(flags), &Control::default()).unwrap().best.unwrap().per_episode - best).abs() < 1e-9);
    }
    let plan = Plan::new(&settings("--episodes 10"), &[], 3).unwrap();
    assert_eq!(plan.run(Some(2), &Control::default()).unwrap().0.iter().flatten().count(), 3);
}

fn counts_past_32_bits_do_not_wrap() {
    let control = Control::default();
    assert_refused(settings("--paytable even --ranks 512 --suits 8192 --decks 1024").rules(), "4,294,967,296 cards");
    // The middle card alone has 3,001 × 3,000 × 3,001 states, and each of the others 3,000 × 6,001.
    assert_refused(settings("--paytable even --ranks 3 --suits 3000 --observe counts").agent(), "54,108,018,000 cells");
    assert_refused(settings("--bankroll 1e9").agent(), "2,704,000,001,352 cells");
    let widest = "--paytable even --ranks 1000 --suit-order cdhs";
    assert_refused(settings(&format!("{widest} --algorithm dqn --replay-size 1e6")).agent(), "4,004,000,000 numbers");
    let run = chance(&rules(&format!("{widest} --decks 2")), 3000, Default::default(), &control.with_memory_mb(64));
    assert!(!run.unwrap().exact);
    for too_large in ["--decks 8 --max-streak 40", &format!("{widest} --decks infinite --max-streak 300")] {
        let solved = solve(&rules(&format!("--mode streak {too_large}")), &control.with_memory_mb(64));
        assert!(
            solved.map_or_else(|error| error.to_string().contains("Shorten"), |solved| !solved.best.unwrap().exact)
        );
    }
    assert_refused("deal=0..4294967296".parse::<Variation>(), "4,294,967,297 combinations");

    let rich: Agent = settings("--algorithm deep-sarsa --hidden 4 --bankroll 1e9").agent().unwrap();
    assert!(PolicyMap::of(&rich.player(), &control).unwrap().cells.iter().flatten().all(Option::is_some));
}

fn main() {
    seeds_give_the_released_bytes();
    the_solver_gives_its_figures();
    counts_past_32_bits_do_not_wrap();
}
