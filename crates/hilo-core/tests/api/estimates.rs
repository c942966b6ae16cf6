//! An estimate's error is as large as it has to be.

use hilo_core::study::{GradeOptions, best_agent, grade};
use hilo_core::{Agent, Control};

use crate::{Said, assert_close, graded, rules, trained};

fn solved(flags: &str) -> Agent {
    best_agent(&rules(flags), None, &Control::default()).unwrap()
}

#[test]
fn a_streak_with_rare_wins_has_its_exact_standard_deviation() {
    let agent = solved("--mode streak --max-streak 5 --decks infinite");
    let grade = graded(&agent, agent.rules(), Some(100_000));
    let risk = grade.risk.unwrap();
    // The figure is from a separate program. It settles ties between a fair bet and a cash-out in its own way.
    assert_close(risk.sd, 251.705_486, 1e-4);
    assert_close(grade.simulated.unwrap().std_error.unwrap(), risk.sd / 100_000_f64.sqrt(), 1e-12);
    assert!(risk.sd_exact && grade.notes.iter().any(|note| note.said().contains("is unreliable")));
}

#[test]
fn an_error_is_not_zero_because_nothing_was_seen() {
    // This agent never cashes out, so every sampled streak ends at −1.
    let agent = solved("--rules even --mode streak --decks infinite");
    let endless = graded(&agent, agent.rules(), Some(2_000));
    assert!(endless.simulated.unwrap().std_error.unwrap() > endless.agent.per_episode / 2.0);
    let options = GradeOptions { simulate: Some(2_000), ..GradeOptions::default() };
    let unsolved = grade(agent.rules(), &agent.player(), options, &Control::default().with_memory_mb(0)).unwrap();
    assert!(!unsolved.agent.exact && unsolved.agent.std_error.unwrap() > endless.agent.per_episode / 2.0);
    assert!(
        unsolved.risk.unwrap().misses_rare_results && !unsolved.claims.said().contains("loses"),
        "{}",
        unsolved.claims.said()
    );

    let hopeless = graded(
        &trained("--rules even --episodes 0"),
        &rules("--rules even --ties lose --bankroll 1 --goal 500 --max-hands 9999"),
        Some(500),
    );
    assert_eq!((hopeless.agent.per_episode, hopeless.ruin.unwrap().chance), (-1.0, 1.0));
    assert!(hopeless.agent.std_error.unwrap() >= 0.99 && hopeless.ruin.unwrap().std_error > 1.0 / 500.0);
}

#[test]
fn a_simulation_keeps_to_its_hands_and_shows_its_progress() {
    let shares = std::sync::Mutex::new(Vec::new());
    let watcher = |progress: hilo_core::Progress| {
        shares.lock().unwrap().push((progress.done, progress.total));
        progress.done < 100_000
    };
    let ending = hilo_core::study::solve(&rules("--bankroll 1000 --max-hands 1000000"), &Control::new(&watcher));
    assert_eq!(ending.unwrap_err(), hilo_core::Error::Interrupted);
    let shares = shares.into_inner().unwrap();
    assert!(shares[0] == (20, 20_000_000) && shares.is_sorted(), "{:?}", shares[0]);
}

#[test]
fn a_bankroll_is_solved_once_for_each_player() {
    let passes = std::sync::atomic::AtomicUsize::new(0);
    let watcher = |progress: hilo_core::Progress| {
        let starts = progress.task == "solving" && progress.done == 1;
        passes.fetch_add(starts.into(), std::sync::atomic::Ordering::Relaxed);
        true
    };
    let agent = crate::trained("--decks infinite --bankroll 3 --deal 5 --episodes 10");
    hilo_core::study::grade(agent.rules(), &agent.player(), Default::default(), &Control::new(&watcher)).unwrap();
    // Perfect play, the random player and the agent.
    assert_eq!(passes.into_inner(), 3);
}
