//! Large streaks get proven answers. Where the true figure is named, it comes from an exact solve with more memory.

use hilo_core::internal::{Entry, Match, Variation, solve_each};
use hilo_core::study::{AuditOptions, Bounds, Position, PriceOptions, advise, audit, chance, price, solve};
use hilo_core::{Call, Control, Progress};

use crate::{assert_close, assert_refused, rules, settings, showing};

const LADDER: &str = "--mode streak --ties push --max-skips 2 --max-win 20 --paytable even";

fn within(memory_mb: u64) -> Control<'static> {
    Control::default().with_memory_mb(memory_mb)
}

#[track_caller]
fn assert_around(bounds: Option<Bounds>, truth: f64, widest: f64) {
    let Some(Bounds(Some(low), Some(high))) = bounds else { panic!("{bounds:?}") };
    assert!(low <= truth && truth <= high && high - low <= widest, "{truth}: {bounds:?}");
}

#[test]
fn following_a_long_streak_advises_cashing_out_on_a_queen() {
    let mut game = Match::typed(&rules("--mode streak --max-streak 16"));
    game.enter(&["7", "h", "Q"].map(Entry::read), None, &within(Match::MEMORY_MB)).unwrap();
    let advice = game.advice().unwrap();
    assert_eq!((advice.action, advice.exact), (Call::CashOut, false));
    for (choice, truth) in advice.actions.iter().zip([1.747, 1.6057]) {
        assert_around(Some(advice.outcome(choice)), truth, 0.6);
        assert_close(1.8 + choice.expected, truth, 0.011);
    }
}

#[test]
fn advice_on_an_endless_streak_gives_only_what_is_proven() {
    let position = Position::after(&rules("--mode streak"), &[""; 0], "7", 0).unwrap();
    let advice = advise(&position, None, &Control::default()).unwrap();
    let Bounds(low, high) = advice.outcome(&advice.actions[1]);
    assert_eq!((advice.action, &advice.undecided[..], high), (Call::High, &[Call::Low][..], None));
    assert!(low >= Some(0.994) && low == Some(1.0 + advice.actions[1].expected));
}

#[test]
fn live_odds_below_100_percent_are_solved_in_a_megabyte() {
    let game = rules("--mode streak --live-odds 0.97");
    let best = solve(&game, &within(1)).unwrap().best.unwrap();
    assert!(best.exact);
    assert_close(best.per_episode, -0.03083, 5e-6);
    let Some(Bounds(Some(low), Some(high))) = solve(&game, &Control::default()).unwrap().random.bounds else {
        panic!()
    };
    assert!(-0.086 < low && high < -0.084, "{low} to {high}");
}

#[test]
fn a_player_who_may_sit_out_a_losing_game_breaks_even_exactly() {
    let best =
        solve(&rules("--mode streak --decks 8 --max-streak 40 --live-odds 0.97 --skip"), &within(64)).unwrap().best;
    assert_eq!(best.map(|best| (best.per_episode.abs() < 1e-12, best.exact)), Some((true, true)));
}

#[test]
fn more_memory_narrows_the_chance_of_a_run_with_pushes() {
    for (memory_mb, widest) in [(8, 1e-3), (256, 2e-4)] {
        let run = chance(&rules("--ties push"), 10, showing(&[], "7"), &within(memory_mb)).unwrap();
        assert_around(run.bounds, 0.035_715_3, widest);
    }
}

#[test]
fn a_sweep_gives_the_same_bounds_as_each_game_alone() {
    let varied: Variation = "ties=high,lose".parse().unwrap();
    for row in solve_each(&settings("--mode streak"), &[varied], &within(64)).unwrap().rows {
        let alone = solve(&row.rules, &within(64)).unwrap();
        assert!(alone.best.unwrap().bounds.is_some());
        assert_eq!((row.solution.best, row.solution.random), (alone.best, alone.random));
    }
}

#[test]
fn pricing_a_ladder_takes_about_as_much_work_as_one_solve() {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    // The solver reports after each piece of its work.
    let reports = AtomicU64::new(0);
    let count = |_: Progress| reports.fetch_add(1, Relaxed) < u64::MAX;
    let options = PriceOptions { ladder_step: Some(0.1), min_pot: Some(1.0), ..Default::default() };
    let game = rules(&format!("{LADDER} --ladder 1.2,1.7,2.5,4,7"));
    let priced = price(&game, 0.96, options, &Control::new(&count).with_memory_mb(400)).unwrap();
    let pricing = reports.swap(0, Relaxed);
    assert!(priced.rtp_bounds.is_none() && (0.94..=0.96).contains(&priced.rtp));
    // The chance of the top rung takes one solve of the same states.
    assert!(chance(&game, 5, Default::default(), &Control::new(&count)).unwrap().exact);
    assert!(pricing < 2 * reports.load(Relaxed), "{pricing} against {reports:?}");
}

#[test]
fn a_large_ladder_has_bounds_on_both_sides_and_above_its_chart() {
    let game = rules(&format!("{LADDER} --ladder 1,1,1,1,1.2,2.1,4.3"));
    let sheet = audit(&game, AuditOptions::default(), &within(128)).unwrap();
    let bounds = sheet.players.counts.rtp_bounds;
    assert_around(bounds, 0.958_25, 0.01);
    assert!(sheet.cash_out.unwrap().rtp < bounds.unwrap().0);
}

#[test]
fn a_long_ladder_on_infinite_decks_is_audited_without_its_idle_hands_or_refused() {
    let ladder = |rungs: usize, deal: &str| {
        let pots: Vec<String> = (2..rungs + 2).map(|pot| pot.to_string()).collect();
        let game = rules(&format!("--mode streak --decks infinite --ties push {deal} --ladder {}", pots.join(",")));
        (audit(&game, AuditOptions::default(), &within(64)), game)
    };
    assert_refused(ladder(1000, "--deal 10000").0, &["1,000 rungs", "fewer rungs"]);
    let (sheet, game) = ladder(20, "--deal 10000");
    assert_close(
        sheet.unwrap().players.counts.rtp.unwrap(),
        1.0 + solve(&game, &Control::default()).unwrap().best.unwrap().per_episode,
        1e-12,
    );
}
