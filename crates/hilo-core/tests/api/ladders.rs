//! Rules that a designer ships: an edge taken once, a priced ladder, a balanced count.

use hilo_core::Control;
use hilo_core::study::{Claim, PriceOptions, SystemOptions, audit, chance, price, system};

use crate::{Said, assert_close, rules, try_settings};

#[test]
fn an_edge_taken_once_gives_the_reference_values() {
    let game = "--mode streak --ties or-same --live-odds 0.97 --edge once";
    for (flags, wanted) in [
        ("--decks infinite --max-streak 8", &[(1, 0.968047337278), (3, 0.963284962921), (8, 0.951429506561)][..]),
        ("--decks infinite --max-streak 8 --odds-step 0", &[(1, 0.97), (3, 0.97), (8, 0.97)]),
        ("--max-streak 3 --odds-step 0", &[(1, 0.97), (3, 0.97)]),
    ] {
        let sheet =
            audit(&rules(&format!("{game} {flags}")), Default::default(), &Control::default()).unwrap().strategies;
        for &(wins, rtp) in wanted {
            let line = sheet.iter().find(|line| line.name == format!("cash_out_after_{wins}")).unwrap();
            assert_close(line.rtp, rtp, 1e-11);
        }
    }
    for flags in ["--mode streak --edge once", "--live-odds 0.97 --edge once"] {
        assert!(try_settings(flags).unwrap().rules().is_err(), "{flags}");
    }
    assert!(!rules("--mode streak --live-odds 0.97 --edge each").to_toml().contains("edge"));
}

#[test]
fn a_priced_ladder_keeps_its_step_and_its_smallest_pot() {
    let game = rules("--mode streak --paytable even --ties lose --decks infinite --ladder 2,4,8,16");
    let priced = |step, least| {
        price(&game, 0.96, PriceOptions { against: None, ladder_step: step, min_pot: least }, &Control::default())
    };
    let warns = |claims: &[Claim]| claims.iter().any(|claim| matches!(claim, Claim::WinPaysLessThanStake { .. }));
    assert!(warns(&priced(None, None).unwrap().claims));
    let shipped = priced(Some(0.3), Some(1.0)).unwrap();
    let pots = shipped.ladder.unwrap();
    assert!(pots.iter().all(|&pot| pot == 1.0 || pot > 1.0 && pot == (pot / 0.3).round() * 3.0 / 10.0), "{pots:?}");
    assert!(!warns(&shipped.claims) && (0.85..=0.96).contains(&shipped.rtp));
    assert!(priced(None, Some(2.0)).unwrap_err().to_string().contains("min_pot"));
    assert!(priced(Some(0.0), None).is_err());
    assert!(
        price(
            &rules(""),
            0.96,
            PriceOptions { against: None, ladder_step: Some(0.1), min_pot: None },
            &Control::default()
        )
        .is_err()
    );
}

#[test]
fn each_rung_has_the_chance_of_so_many_coin_tosses() {
    // With two ranks that are put back and ties that lose, every call wins half the time at best.
    let game = rules("--mode streak --paytable even --ranks 2 --ties lose --decks infinite --ladder 1,5,3");
    let rungs = audit(&game, Default::default(), &Control::default()).unwrap().rungs;
    let found: Vec<_> = rungs.iter().map(|rung| (rung.chance.unwrap(), rung.rtp.unwrap(), rung.is_top)).collect();
    assert_eq!(found, [(0.5, 0.5, false), (0.25, 1.25, true), (0.125, 0.375, false)]);
}

#[test]
fn an_audit_that_can_only_bound_perfect_play_does_not_spend_its_whole_limit_on_each_rung() {
    let game = rules("--mode streak --paytable even --ranks 8 --ties push --skip --ladder 2,4,8");
    let [small, larger] = [2, 4].map(|limit| Control::default().with_memory_mb(limit));
    let bounded = audit(&game, Default::default(), &small).unwrap();
    assert_eq!((bounded.players.counts.rtp, bounded.rungs[0].chance), (None, None));
    assert_eq!(bounded.top_rung().unwrap().kind(), "rungs-top-unsolved");
    let note = bounded.rungs_note().said();
    assert!(note.contains("`hilo chance N`") && !note.contains("Each row") && note.matches("because").count() == 1);
    assert!(chance(&game, 1, Default::default(), &small).unwrap().exact);
    let solved = audit(&game, Default::default(), &larger).unwrap();
    assert_eq!(solved.rungs[2].chance, Some(chance(&game, 3, Default::default(), &larger).unwrap().chance));
    let note = solved.rungs_note().said();
    assert!(note.contains("Each row") && !note.contains("hilo chance"));
}

#[test]
fn a_long_ladder_says_why_it_leaves_out_the_chances_below_its_top() {
    let pots: Vec<_> = (2..=103).map(|pot| pot.to_string()).collect();
    let flags = "--mode streak --paytable even --ranks 2 --decks infinite --deal 104";
    let game = rules(&format!("{flags} --ladder {}", pots.join(",")));
    let sheet = audit(&game, Default::default(), &Control::default()).unwrap();
    assert!(sheet.rungs[100].chance.is_none() && sheet.rungs[101].chance.is_some());
    assert!(sheet.rungs_note().said().contains("To save time and memory"));
}

#[test]
fn the_balanced_search_finds_the_best_of_all_balanced_tags() {
    let (flags, control) =
        ("--ranks 5 --paytable {high = [1.2, 1.3, 1.5, 4, 0], low = [0, 5, 2.9, 1.5, 1.2]}", Control::default());
    let all = (0..3_i32.pow(5)).map(|number| (0..5).map(|place| number / 3_i32.pow(place) % 3 - 1).collect::<Vec<_>>());
    let worth = |tags: Vec<i32>| {
        system(&rules(&format!("{flags} --tags {tags:?}")), Default::default(), &control)
            .unwrap()
            .chart_value
            .per_episode
    };
    let best = all.filter(|tags| tags.iter().sum::<i32>() == 0).map(worth).fold(f64::MIN, f64::max);
    let (found, winner) = (
        system(&rules(flags), SystemOptions { level: None, balanced: true }, &control).unwrap(),
        system(&rules(flags), Default::default(), &control).unwrap(),
    );
    assert_eq!(found.tags.iter().sum::<i32>(), 0);
    assert_close(found.chart_value.per_episode, best, 1e-12);
    let beside = winner.balanced.map(|balanced| (balanced.tags, balanced.gives_up));
    let gives_up = winner.chart_value.per_episode - found.chart_value.per_episode;
    assert_eq!(beside, (winner.tags.iter().sum::<i32>() != 0).then_some((found.tags, gives_up)));
}

#[test]
fn the_balanced_chart_is_as_good_as_that_of_the_usual_tags() {
    let control = Control::default();
    let usual =
        system(&rules("--tags 1,1,1,1,0,0,0,0,0,-1,-1,-1,-1"), Default::default(), &control).unwrap().chart_value;
    assert!(
        system(&rules(""), SystemOptions { level: None, balanced: true }, &control).unwrap().chart_value.per_episode
            >= usual.per_episode - 1e-12
    );
}

#[test]
fn a_step_that_leaves_no_rung_is_refused() {
    let (game, rounding) = (
        rules("--mode streak --ladder 1,2,4,8"),
        PriceOptions { against: None, ladder_step: Some(5.0), min_pot: None },
    );
    assert!(price(&game, 0.96, rounding, &Control::default()).unwrap_err().to_string().contains("smaller"));
}
