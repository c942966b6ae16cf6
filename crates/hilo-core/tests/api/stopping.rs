//! Long work says how far it is, and stops soon when it is asked to.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use hilo_core::study::{SystemOptions, audit, price, system};
use hilo_core::{Control, Error, Observe, Progress};

use crate::{Said, against, assert_refused, bytes, rules, settings, trained};

#[test]
fn long_traces_are_stopped_after_one_episode_or_refused() {
    const LONG: &str = "--algorithm sarsa-lambda --trace-decay 1 --gamma 1";
    let mut agent = settings(&format!("{LONG} --decks 192")).agent().unwrap();
    assert_eq!((agent.train(1000, &Control::new(&|_| false)), agent.episodes()), (Err(Error::Interrupted), 1));
    assert_refused(settings(&format!("{LONG} --bankroll 1000 --max-hands 1e6")).agent(), &["trace_decay"]);
}

#[test]
fn a_large_network_stops_within_a_round_and_resumes_to_the_same_bytes() {
    for (algorithm, reports) in [("deep-sarsa", 100), ("dqn", 2043), ("deep-sarsa", 3000)] {
        let flags = format!("--algorithm {algorithm} --hidden 256,256 --episodes 80");
        let (mut agent, seen) = (settings(&flags).agent().unwrap(), AtomicUsize::new(0));
        let ending = agent.train(80, &Control::new(&|_| seen.fetch_add(1, Ordering::Relaxed) < reports));
        assert_eq!((ending, agent.episodes()), (Err(Error::Interrupted), if reports < 2048 { 0 } else { 40 }));
        agent.train(80 - agent.episodes(), &Control::default()).unwrap();
        assert!(bytes(&agent) == bytes(&trained(&flags)), "{flags}");
    }
}

#[test]
fn pricing_moves_on_in_small_steps() {
    let shares = Mutex::new(vec![0.0]);
    let watcher = |progress: Progress| {
        shares.lock().unwrap().push(progress.share());
        true
    };
    price(&rules("--decks 3"), 0.97, against(Observe::Counts), &Control::new(&watcher)).unwrap();
    let mut shares = shares.into_inner().unwrap();
    shares.sort_by(f64::total_cmp);
    assert!(shares[shares.len() - 1] > 0.85 && shares.array_windows().all(|[a, b]| b - a < 0.15), "{shares:?}");
    assert!(shares.iter().any(|&share| share > 0.0 && share < 0.01));
}

#[test]
fn the_audit_of_a_streak_is_one_task_whose_progress_does_not_start_again() {
    let reports = Mutex::new(Vec::new());
    let watcher = |progress: Progress| {
        reports.lock().unwrap().push(progress);
        true
    };
    audit(&rules("--mode streak --ladder 2,4,8"), Default::default(), &Control::new(&watcher)).unwrap();
    let reports = reports.into_inner().unwrap();
    let audited: Vec<_> = reports.iter().skip_while(|progress| progress.task != "auditing").collect();
    assert!(audited.iter().all(|progress| progress.task == "auditing"), "{audited:?}");
    assert!(audited.is_sorted_by_key(|progress| progress.done));
    assert_eq!(audited.last().map(|progress| progress.total - progress.done), Some(1));
}

#[test]
fn a_large_search_that_is_stopped_names_its_best_tags_and_does_no_more_work() {
    let searches = AtomicUsize::new(0);
    // Each set of tags is announced once before any part of its work.
    let watcher = |progress: Progress| searches.fetch_add(usize::from(progress.part == 0.0), Ordering::Relaxed) < 12;
    let ending =
        system(&rules("--decks 8"), SystemOptions { level: Some(10), balanced: true }, &Control::new(&watcher));
    assert!(
        matches!(&ending, Err(Error::Stopped(said)) if said.said().contains("best tags so far are ")),
        "{ending:?}"
    );
}
