//! Counting systems, Kelly bets and bankrolls.

use std::sync::atomic::{AtomicUsize, Ordering};

use hilo_core::study::{Claim, Position, System, SystemOptions, advise, best_agent, solve, system};
use hilo_core::{Agent, Call, Control, Observe};

use crate::{Said, assert_close, assert_refused, bytes, data, earns, graded, rules, trained, try_settings};

const TAGS: &str = "--tags 1,1,1,1,0,0,0,0,0,-1,-1,-1,-1";

fn graded_tags(flags: &str) -> System {
    system(&rules(flags), Default::default(), &Control::default()).unwrap()
}

#[test]
fn tags_of_nothing_are_worth_the_card_and_a_tag_for_each_rank_of_two_is_perfect() {
    let blind = graded_tags("--tags 0,0,0,0,0,0,0,0,0,0,0,0,0");
    assert_close(blind.value.per_episode, -0.085_384_615_384_62, 1e-12);
    assert_close(blind.efficiency.unwrap(), 0.0, 1e-12);
    assert!(matches!(blind.claims[1], Claim::NotBeatenByChart { count_wins: false, perfect_wins: Some(true), .. }));
    let whole = graded_tags("--paytable even --ranks 2 --suits 20 --tags 3,-1");
    assert_close(whole.value.per_episode, whole.best.unwrap().per_episode, 1e-11);
}

#[test]
fn a_saved_chart_earns_its_value_exactly_and_in_play() {
    for flags in [TAGS.into(), format!("{TAGS} --stakes 1,2,5 --skip")] {
        let system = graded_tags(&flags);
        let agent = Agent::read(&bytes(&system.agent().unwrap())).unwrap();
        let grade = graded(&agent, agent.rules(), Some(20_000));
        let played = grade.simulated.unwrap();
        assert_close(grade.agent.per_episode, system.chart_value.per_episode, 1e-10);
        assert_close(played.per_episode, system.chart_value.per_episode, 3.0 * played.std_error.unwrap());
    }
}

#[test]
fn a_search_finds_what_trying_all_tags_does_and_keeps_its_best_if_it_is_stopped() {
    const GAME: &str = "--paytable even --ranks 5 --ties lose";
    let tags = |number: i32| format!("{:?}", [1, 3, 9, 27, 81].map(|place| number / place % 3 - 1));
    let best = (0..243)
        .map(|number| graded_tags(&format!("{GAME} --tags {}", tags(number))).value.per_episode)
        .fold(0.0, f64::max);
    assert_close(graded_tags(GAME).value.per_episode, best, 1e-11);

    let calls = AtomicUsize::new(0);
    let stopped = system(
        &rules(""),
        SystemOptions { level: Some(2), balanced: false },
        &Control::new(&|_| calls.fetch_add(1, Ordering::Relaxed) < 500),
    )
    .unwrap();
    assert!(stopped.stopped && stopped.value.per_episode > 2.0);
}

/// Never rewrite this file.
#[test]
fn an_agent_with_a_running_count_learns_and_its_file_opens_whole() {
    let agent = trained(&format!("{TAGS} --observe running-count --alpha 1/n --gamma 0 --epsilon 1"));
    assert!((2.4..2.83).contains(&earns(&agent)), "{}", earns(&agent));
    let saved = std::fs::read(data("v1/running-count.json")).unwrap();
    assert!(bytes(&Agent::read(&saved).unwrap()) == saved);
    assert!(bytes(&trained(&format!("{TAGS} --observe running-count --episodes 2"))) == saved);
}

#[test]
fn counts_that_cannot_be_kept_are_refused() {
    for (flags, causes) in [
        ("--tags 1,0,-1".into(), ["3 values", "13"]),
        (TAGS.replace("0,0,0,0,0", "0,0,11,0,0"), ["11", "-10 to 10"]),
        (TAGS.replace("0,0,0,0,0", "0,0,0.5,0,0"), ["tags", "0.5"]),
        ("--observe running-count".into(), ["running-count", "tags"]),
        (format!("{TAGS} --observe running-count --decks infinite"), ["running-count", "infinite"]),
    ] {
        assert_refused(try_settings(&flags).and_then(|settings| settings.agent()), &causes);
    }
    assert_refused(
        system(&rules(""), SystemOptions { level: Some(11), balanced: false }, &Control::default()),
        &["level", "1 to 10"],
    );
    assert_refused(system(&rules("--mode streak"), Default::default(), &Control::default()), &["mode"]);
}

#[test]
fn the_kelly_bet_is_the_edge_over_the_net_odds() {
    let advice = |card| {
        let position = Position::after(&rules("--bankroll 100 --stakes 1,20,100"), &[""; 0], card, 0).unwrap();
        advise(&position, None, &Control::default()).unwrap()
    };
    // High on a 6 wins 31 times in 51 at 2.10.
    let (on_six, fraction) = (advice("6h"), (31.0 / 51.0 * 2.1 - 1.0) / 1.1);
    let kelly = on_six.kelly.unwrap();
    assert_eq!(
        (kelly.action, kelly.allowed_stake, kelly.ruin, on_six.stake, kelly.best_action_stake),
        (Some(Call::High), Some(20.0), 0.0, Some(20.0), Some(100.0))
    );
    assert_close(kelly.stake, 100.0 * fraction, 1e-11);
    assert_close(kelly.best_action_ruin, 20.0 / 51.0, 1e-12);
    assert_eq!(advice("7").kelly.map(|kelly| (kelly.action, kelly.fraction)), Some((None, 0.0)));
}

#[test]
fn money_without_a_common_step_is_simulated_and_says_so() {
    let solution = solve(
        &rules("--decks infinite --live-odds 0.990000314159265 --odds-step 0 --bankroll 5 --max-hands 5"),
        &Control::default(),
    )
    .unwrap();
    assert!(
        solution.best.is_none()
            && !solution.ruin.unwrap().exact
            && solution.notes[0].said().contains("any common step")
    );
    let five_hands = solution.best_calls.unwrap();
    assert_close(five_hands.per_episode, -0.05, 3.0 * five_hands.std_error.unwrap());
}

#[test]
fn a_bankroll_that_cannot_run_out_is_estimated_more_closely_than_its_results_tell() {
    let agent = best_agent(&rules(""), Observe::Counts, &Control::default()).unwrap();
    let grade = graded(&agent, &rules("--bankroll 100"), Some(5_000));
    let error = grade.agent.std_error.unwrap();
    assert_close(grade.agent.per_episode, 4.910_768_331_877, 3.0 * error);
    assert!(error < 0.7 * grade.simulated.unwrap().std_error.unwrap(), "{error}");
}
