//! Figures that were computed apart from this code.

use hilo_core::study::{audit, best_agent, chance, solve, system};
use hilo_core::{Control, Observe};
use serde_json::Value;

use crate::{assert_close, data, graded, rules, showing};

fn rows(kind: &str) -> Vec<Value> {
    let values: Value = serde_json::from_slice(&std::fs::read(data("values.json")).unwrap()).unwrap();
    values[kind].as_array().unwrap().clone()
}

#[track_caller]
fn assert_matches(got: f64, wanted: &Value) {
    let wanted = wanted.as_f64().unwrap();
    assert_close(got, wanted, if wanted == 0.0 { 1e-12 } else { 1e-9 * wanted.abs().min(1.0) });
}

#[test]
fn flat_games() {
    for row in rows("flat") {
        let rules = rules(row["flags"].as_str().unwrap());
        let solution = solve(&rules, &Control::default()).unwrap();
        let seeing = solution.by_observation;
        assert_eq!(rules.hands(), row["hands"]);
        for (key, value) in [
            ("random", Some(solution.random)),
            ("card", seeing.card),
            ("remaining", seeing.remaining),
            ("counts", seeing.counts),
        ] {
            assert_matches(value.unwrap().per_episode, &row[key]);
        }
    }
}

#[test]
fn counting_systems() {
    for row in rows("system") {
        let system = system(&rules(row["flags"].as_str().unwrap()), Default::default(), &Control::default()).unwrap();
        assert_matches(system.value.per_episode, &row["value"]);
        assert_matches(system.chart_value.per_episode, &row["chart_value"]);
    }
}

#[test]
fn streaks_and_bankrolls() {
    for row in [rows("streak"), rows("bankroll")].concat() {
        let solution = solve(&rules(row["flags"].as_str().unwrap()), &Control::default()).unwrap();
        assert_matches(solution.best.unwrap().per_episode, &row["best"]);
    }
}

#[test]
fn runs_of_right_calls() {
    for row in rows("chance") {
        let (calls, flags) = row["flags"].as_str().unwrap().split_once(' ').unwrap();
        assert_matches(
            chance(&rules(flags), calls.parse().unwrap(), Default::default(), &Control::default()).unwrap().chance,
            &row["chance"],
        );
    }
}

#[test]
fn runs_from_the_middle_of_a_game() {
    for row in rows("chance_after") {
        let (calls, flags) = row["flags"].as_str().unwrap().split_once(' ').unwrap();
        let (flags, card) = flags.split_once(" --card ").unwrap();
        let run = chance(&rules(flags), calls.parse().unwrap(), showing(&[], card), &Control::default());
        assert_matches(run.unwrap().chance, &row["chance"]);
    }
}

/// Every number of `wanted`, wherever it stands in it.
#[track_caller]
fn assert_has(got: &Value, wanted: &Value) {
    match wanted {
        Value::Object(parts) => parts.iter().for_each(|(key, wanted)| assert_has(&got[key], wanted)),
        Value::Array(items) => items.iter().enumerate().for_each(|(place, wanted)| assert_has(&got[place], wanted)),
        Value::Number(_) => assert_close(got.as_f64().unwrap() / wanted.as_f64().unwrap(), 1.0, 1e-9),
        _ => {}
    }
}

#[test]
fn audits() {
    for row in rows("audit") {
        assert_has(
            &serde_json::json!(
                audit(&rules(row["flags"].as_str().unwrap()), Default::default(), &Control::default()).unwrap()
            ),
            &row,
        );
    }
}

#[test]
fn a_whole_pack_of_99_follows_the_recurrence_for_distinct_cards() {
    // ways[k] is the chance of calling the rest with k lower cards left.
    let mut ways = vec![1.0];
    for left in 1..=98 {
        let call = |lower: usize| ways[..lower].iter().sum::<f64>().max(ways[lower..].iter().sum()) / left as f64;
        ways = (0..=left).map(call).collect();
    }
    let solved =
        chance(&rules("--ranks 99 --suits 1 --paytable even"), 98, Default::default(), &Control::default()).unwrap();
    assert_close(solved.chance / (ways.iter().sum::<f64>() / 99.0), 1.0, 1e-9);
}

#[test]
fn a_fair_game_ruins_as_the_gamblers_ruin_formula_says() {
    const FAIR: &str = "--rules even --ranks 2 --decks infinite --ties lose";
    let agent = best_agent(&rules(FAIR), Observe::Card, &Control::default()).unwrap();
    let grade = graded(&agent, &rules(&format!("{FAIR} --bankroll 3 --goal 10 --max-hands 10000")), None);
    let ruin = grade.ruin.unwrap();
    assert_close(ruin.chance, 1.0 - 3.0 / 10.0, 1e-12);
    assert_close(ruin.chance + grade.goal_reached.unwrap().chance, 1.0, 1e-12);
    assert!(ruin.exact && grade.agent.exact && grade.agent.per_hand.is_none());
    assert_close(grade.best.unwrap().per_episode, 0.0, 1e-10);
}
