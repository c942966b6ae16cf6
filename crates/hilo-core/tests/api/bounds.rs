//! Past the solver's limit, a figure is bounded, and the bounds hold.

use hilo_core::Control;
use hilo_core::study::{Audit, AuditOptions, Bounds, Position, Strategy, advise, audit, price, solve};
use proptest::prelude::{prop, proptest};

use crate::{Said, assert_close, graded, rules, seeded, trained};

fn audited(flags: &str, stop: usize, memory_mb: u64) -> Audit {
    let control = Control::default().with_memory_mb(memory_mb);
    audit(
        &rules(&format!("--mode streak {flags}")),
        AuditOptions { cash_out_after: Some(stop..=stop), ..Default::default() },
        &control,
    )
    .unwrap()
}

fn line<'a>(audit: &'a Audit, name: &str) -> &'a Strategy {
    audit.strategies.iter().find(|line| line.name == name).unwrap()
}

#[track_caller]
fn assert_within(bounds: Option<Bounds>, truth: f64) {
    let Bounds(low, high) = bounds.unwrap_or_default();
    assert!(low.unwrap_or(truth) <= truth + 1e-9 && high.unwrap_or(truth) >= truth - 1e-9, "{truth}: {bounds:?}");
}

/// The reference bounds are from a separate program.
#[track_caller]
fn assert_overlaps(line: &Strategy, [lowest, highest]: [f64; 2], widest: f64) {
    let Some(Bounds(Some(low), Some(high))) = line.rtp_bounds else { panic!("{line:?}") };
    assert!(low <= highest && high >= lowest && high - low <= widest, "{low} to {high}");
    assert!(!line.exact && (low..=high).contains(&line.rtp));
}

#[test]
fn a_capped_classic_streak_on_infinite_decks_can_be_beaten() {
    let audit = audited("--decks infinite --max-win 1000", 1, Control::DEFAULT_MEMORY_MB);
    assert_overlaps(line(&audit, "best"), [1.100_730_5, 1.100_737], 1e-4);
    assert_overlaps(line(&audit, "worst"), [9e-7, 1.1e-6], 5e-3);
    assert!(audit.claims.said().starts_with("This game can be beaten") && audit.claims.said().contains("110.07%"));
}

#[test]
fn capped_live_odds_with_skips_are_bounded_and_their_tie_break_is_named() {
    let flags = "--decks infinite --ties or-same --max-skips 3 --live-odds 0.97 --max-win 1000";
    let audit = audited(flags, 1, Control::DEFAULT_MEMORY_MB);
    assert_close(line(&audit, "best").rtp, 0.969_605_65, 1e-7);
    assert_overlaps(line(&audit, "worst"), [0.077_85, 0.078_240_8], 5e-3);
    assert!(audit.notes.iter().any(|note| note.said().contains("20.6% to 34.9%")), "{:?}", audit.notes);
}

#[test]
fn worst_play_is_no_better_than_in_a_shorter_streak() {
    let audit = audited("--live-odds 0.97 --max-streak 8 --max-win 100", 1, 128);
    let shorter = audited("--live-odds 0.97 --max-streak 4 --max-win 100", 1, 128);
    let (worst, exact) = (line(&audit, "worst"), line(&shorter, "worst"));
    assert!(exact.exact && worst.std_error.is_none() && worst.rtp_bounds.unwrap().1.unwrap() <= exact.rtp);
}

#[test]
fn a_game_without_a_good_bet_cannot_be_beaten_and_can_be_priced_however_large() {
    let flags = "--ties lose --live-odds 0.97 --max-win 1000 --max-skips 3 --max-streak 10";
    let audit = audited(flags, 1, 32);
    assert!(audit.claims.said().starts_with("This game cannot be beaten"), "{}", audit.claims.said());
    assert!(line(&audit, "best").exact && line(&audit, "best").rtp <= 0.97);
    let control = Control::default().with_memory_mb(32);
    let priced = price(&rules(&format!("--mode streak {flags}")), 0.96, Default::default(), &control).unwrap();
    assert!(priced.rtp <= 0.96 && priced.rtp_bounds.is_none());
    // Odds are rounded down, so the setting is a little above the return. One step more would pass the target.
    let next = flags.replace("0.97", &format!("{:.4}", priced.live_odds.unwrap() + 1e-4));
    assert!(line(&audited(&next, 1, 32), "best").rtp > 0.96);
}

#[test]
fn an_undecided_game_says_what_is_known_and_its_sample_is_unbiased() {
    let audit = audited("--paytable paytables/as-seen/draw-hi-lo.csv --ties push --max-win 250", 7, 128);
    assert!(
        audit.claims.said().contains("does not show whether") && audit.claims.said().contains("at least"),
        "{}",
        audit.claims.said()
    );
    // Six million simulated streaks returned 71.84% ± 0.08.
    let sampled = line(&audit, "cash_out_after_7");
    assert!(sampled.std_error.unwrap() < 1e-3);
    assert_close(sampled.rtp, 0.7184, 3.0 * sampled.std_error.unwrap());
}

#[test]
fn a_grade_has_a_figure_for_perfect_play_in_an_endless_streak() {
    let agent = trained("--mode streak --episodes 10");
    let best = graded(&agent, agent.rules(), Some(100)).best.unwrap();
    let three_wins = solve(&rules("--mode streak --max-streak 3"), &Control::default()).unwrap().best.unwrap();
    assert!(!best.exact && best.bounds.unwrap().0.unwrap() >= three_wins.per_episode);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn what_is_proven_with_little_memory_holds_the_exact_figure(
        shoe in prop::sample::select(vec!["--decks 1 --deal 9", "--decks infinite --deal 7"]),
        odds in prop::sample::select(vec!["", "--live-odds 0.97", "--ties push", "--ties lose --max-skips 1"]),
        cap in 3..40,
        card in 2..11_u8,
    ) {
        let flags = format!("{shoe} {odds} --max-streak 4 --max-win {cap}");
        let (exact, bounded) = (audited(&flags, 4, 4096), audited(&flags, 4, 1));
        assert!(bounded.strategies.iter().any(|line| line.rtp_bounds.is_some()));
        for small in &bounded.strategies {
            assert!(line(&exact, &small.name).exact);
            assert_within(small.rtp_bounds, line(&exact, &small.name).rtp);
        }
        let (game, little) = (rules(&format!("--mode streak {flags}")), Control::default().with_memory_mb(1));
        let best = |control: &Control| solve(&game, control).unwrap().best.unwrap();
        assert_within(best(&little).bounds, best(&Control::default()).per_episode);
        let position = Position::after(&game, &[""; 0], &card.to_string(), 0).unwrap();
        let [truth, advice] = [Control::default(), little].map(|control| advise(&position, None, &control).unwrap());
        for (choice, truth) in advice.actions.iter().zip(&truth.actions) {
            assert_within(choice.bounds, truth.expected);
            assert_within(choice.bounds, choice.expected);
        }
    }
}

#[test]
fn a_capped_streak_that_cannot_fit_is_given_up_before_its_states_are_listed() {
    use std::sync::atomic::{AtomicU64, Ordering};
    // Listing reports once for every 500 states, and the memory limit holds 900,000.
    let reports = AtomicU64::new(0);
    let count = |progress: hilo_core::Progress| {
        reports.fetch_add(u64::from(progress.total == 51), Ordering::Relaxed);
        true
    };
    let game = rules("--mode streak --max-win 100");
    assert!(!advise(&Position::after(&game, &[""; 0], "7", 0).unwrap(), None, &Control::new(&count)).unwrap().exact);
    assert!(reports.into_inner() < 300);
}

#[test]
fn a_game_that_just_fits_is_solved_exactly() {
    for (flags, memory_mb) in [
        ("--paytable even --max-skips 2 --max-win 8", 7),
        ("--paytable even --ranks 10 --suits 1 --ties low --max-skips 1 --max-win 20", 2),
        ("--decks 25 --ties push --max-streak 2", 8),
    ] {
        let game = rules(&format!("--mode streak {flags}"));
        assert!(solve(&game, &Control::default().with_memory_mb(memory_mb)).unwrap().best.unwrap().exact, "{flags}");
    }
}

#[test]
fn no_bound_is_above_the_cap() {
    let game = rules("--suits 1 --ties or-same --paytable even --skip --mode streak --max-win 100");
    let best = solve(&game, &Control::default().with_memory_mb(8)).unwrap().best.unwrap();
    assert_eq!(best.bounds.unwrap().1, Some(99.0));
}
