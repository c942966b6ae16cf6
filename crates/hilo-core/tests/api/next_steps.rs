//! What is suggested after a run can be run, and helps.

use hilo_core::internal::{Remedy, next_step};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{earns, graded, seeded, settings, trained};

/// The flags with the suggested changes, and the remedy.
fn suggested(flags: &str) -> Option<(String, Remedy)> {
    let agent = trained(flags);
    let next = next_step(&agent, &graded(&agent, agent.rules(), None))?;
    let is_kept =
        |flag: &&str| next.changes.iter().all(|(name, _)| !flag.replace('-', "_").starts_with(&format!("{name} ")));
    let changed = next.changes.iter().filter_map(|(name, value)| Some(format!("{name} {} ", value.as_ref()?)));
    let words = flags.split("--").skip(1).filter(is_kept).map(|flag| format!("{flag} ")).chain(changed);
    let remedy = next.why;
    Some((words.map(|word| format!("--{word}")).collect(), remedy))
}

#[test]
fn a_shoe_too_large_for_a_table_gets_least_squares() {
    let (flags, remedy) =
        suggested("--decks 13 --deal 640 --observe card --alpha 1/n --gamma 0 --episodes 2e4").unwrap();
    assert_eq!(remedy, Remedy::FitAFormula);
    assert_eq!(settings(&flags).agent().unwrap().learning().algorithm(), hilo_core::Algorithm::LeastSquares);
    // So short a deal leaves nothing to gain by counting.
    assert_eq!(suggested("--decks 13 --deal 30 --observe card --alpha 1/n --episodes 1e6"), None);
}

#[test]
fn at_a_small_stake_the_cause_is_the_initial_value() {
    let (flags, remedy) = suggested("--stake 0.01").unwrap();
    assert_eq!(remedy, Remedy::StartInScale);
    assert!(earns(&trained(&flags)) > earns(&trained("--stake 0.01")) + 0.005, "{flags}");
}

proptest! {
    #![proptest_config(seeded(40))]

    /// A run is luck in part, so the test is that three seeds together gain, or lose next to nothing.
    #[test]
    fn slow_a_suggestion_runs_and_does_not_make_things_worse(
        game in select(vec![
            "--deal 9",
            "--deal 12 --ties push --stakes 1,5 --skip",
            "--rules even --ranks 5 --suits 2",
            "--rules generous --decks infinite --deal 7 --stake 100",
            "--deal 6 --stake 0.01",
            "--rules even --mode streak --max-streak 3 --decks infinite --deal 9",
            "--rules even --ties lose --mode streak --ladder 0,2,5 --decks infinite --deal 9 --stake 0.1",
        ]),
        learner in select(vec!["sarsa", "q-learning", "double-q", "monte-carlo"]),
        observe in select(vec!["card", "remaining"]),
        flaw in select(vec!["", "--alpha 1/n", "--alpha 0.5", "--epsilon 0 --alpha 1/n", "--gamma 0", "--initial-q 500 --alpha 1/n"]),
        episodes in select(vec![30, 3000, 10_000]),
    ) {
        let flags = format!("{game} --algorithm {learner} --observe {observe} --episodes {episodes} {flaw}");
        let suggestion = suggested(&flags);
        prop_assume!(suggestion.is_some());
        let next = suggestion.unwrap().0;
        let mean = |flags: &str| (0..3).map(|seed| earns(&trained(&format!("{flags} --seed {seed}")))).sum::<f64>() / 3.0;
        let agent = settings(&next).agent().unwrap();
        let grade = graded(&agent, agent.rules(), None);
        let (before, after, range) = (mean(&flags), mean(&next), grade.best.unwrap().per_episode - grade.random.per_episode);
        prop_assert!(after >= before - 0.01 * range, "{flags} earns {before}, and {next} earns {after}");
    }
}
