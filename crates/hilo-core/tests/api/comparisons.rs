//! Grids of runs.

use hilo_core::internal::{Comparison, Plan, Variation, solve_each};
use hilo_core::{Control, Result};

use crate::{Said, assert_close, assert_refused, earns, settings, trained};

fn plan(flags: &str, vary: &[&str], seeds: u64) -> Result<Plan> {
    let variations: Vec<Variation> = vary.iter().map(|text| text.parse()).collect::<Result<_>>()?;
    Plan::new(&settings(flags), &variations, seeds)
}

fn compare(flags: &str, vary: &[&str], seeds: u64, jobs: usize) -> Comparison {
    let plan = plan(flags, vary, seeds).unwrap();
    plan.summarise(&plan.run(Some(jobs), &Control::default()).unwrap().0, &Default::default(), &[], &Control::default())
        .unwrap()
}

#[test]
fn a_run_equals_training_alone_whatever_the_jobs() {
    let [one, three] =
        [1, 3].map(|jobs| compare("--episodes 500 --seed 4", &["alpha=0.1,1/n", "stakes=[1],[1,5]"], 3, jobs));
    assert_eq!(serde_json::json!(one), serde_json::json!(three));
    let group = one.groups.iter().find(|group| group.label().said() == "alpha=1/n stakes=[1,5]").unwrap();
    assert_eq!(group.runs[2].agent.per_episode, earns(&trained("--episodes 500 --seed 6 --alpha 1/n --stakes 1,5")));
    assert_close(group.best.unwrap().per_episode, 29.061_222_361_43, 1e-9);
    assert!(one.rules_vary && one.groups.is_sorted_by(|a, b| a.mean >= b.mean));
}

#[test]
fn it_says_whether_groups_can_be_told_apart() {
    // The runs differ, but only by the luck of their exploring.
    let same = compare("--episodes 500", &["epsilon=0.5,0.51"], 6, 2);
    let gap = same.groups[1].behind_first.as_ref().unwrap();
    assert!(gap.mean > 0.0 && gap.ci95[0] < -0.01 && gap.ci95[1] > 0.01, "{gap:?}");
    assert!(same.claims.said().contains("too close to tell apart"), "{}", same.claims.said());
    let different = compare("--rules generous --episodes 2000", &["algorithm=lagged-sarsa,sarsa"], 4, 2);
    assert!(
        different.claims.said().starts_with("The best result is that of algorithm=sarsa")
            && different.claims.said().contains("clearly ahead")
    );
    assert_eq!(compare("--episodes 10", &[], 1, 1).groups[0].ci95, None);
}

#[test]
fn an_interval_includes_the_error_of_simulated_grades() {
    // Untrained agents are all alike, so only the simulation's error is left.
    let comparison =
        compare("--rules even --ties high --episodes 0 --bankroll 5 --deal 9", &["observe=card,counts"], 3, 2);
    let group = &comparison.groups[1];
    let ([low, high], error) = (group.ci95.unwrap(), group.runs[0].agent.std_error.unwrap());
    assert_close(high - low, 2.0 * 1.96 * error, 1e-9);
    assert!(group.behind_first.as_ref().is_some_and(|gap| !gap.is_clear && gap.ci95[1] - gap.ci95[0] > high - low));
    assert!(group.curve.iter().all(|point| point.ci95.unwrap()[1] > point.mean + 0.01));
}

#[test]
fn different_games_have_no_winner() {
    for vary in ["deal=3,8", "stake=1,10", "bankroll=5,10"] {
        let comparison = compare("--episodes 0 --rules even --ranks 2", &[vary], 2, 2);
        assert_eq!(comparison.claims[0], hilo_core::study::Claim::DifferentGames);
        assert!(comparison.groups.iter().all(|group| group.behind_first.is_none() && group.behind_previous.is_none()));
    }
    // Each is set against the others of its own game, and a stake of 8 is worth as much a stake as one of 1.
    let groups = compare("--episodes 200 --initial-q 0", &["stake=1,8", "gamma=0,1"], 3, 2).groups;
    assert_eq!(groups.iter().map(|group| group.behind_first.is_some()).collect::<Vec<_>>(), [false, true, false, true]);
    assert_close(groups[0].per_stake.mean, groups[2].per_stake.mean, 1e-12);
    assert_close(groups[3].per_stake.best.unwrap(), 4.910_768_331_877 / 51.0, 1e-9);
}

#[test]
fn every_setting_that_differs_is_listed() {
    let comparison = compare("--episodes 0 --deal 4", &["algorithm=sarsa,deep-sarsa"], 1, 1);
    let table = comparison.groups.iter().find(|group| group.label().said() == "algorithm=sarsa").unwrap();
    let wanted =
        serde_json::json!({"observe": "remaining", "alpha": 0.1, "gamma": 0.9, "epsilon": 0.1, "initial_q": 1.0});
    assert_eq!(Some(&table.other_settings), wanted.as_object());
    assert!(comparison.claims.said().contains("epsilon, gamma, hidden"), "{}", comparison.claims.said());
}

#[test]
fn an_interrupted_comparison_keeps_the_runs_that_finished() {
    let plan = plan("--episodes 100", &["gamma=0,1"], 5).unwrap();
    let (runs, _) = plan.run(Some(1), &Control::new(&|progress| progress.done < 4)).unwrap();
    let comparison = plan.summarise(&runs, &Default::default(), &[], &Control::default()).unwrap();
    assert_eq!((comparison.runs_done, comparison.runs_planned), (4, 10));
    assert!(comparison.groups.iter().all(|group| group.runs.len() == 2));
}

#[test]
fn runs_that_an_interruption_cuts_off_are_not_counted_as_failed() {
    let plan = plan("--algorithm linear-sarsa --episodes 2000", &["alpha=0.001,1"], 3).unwrap();
    let (runs, failures) = plan.run(Some(1), &Control::new(&|progress| progress.done < 2)).unwrap();
    let failed: Vec<usize> = failures.into_keys().collect();
    let comparison = plan.summarise(&runs, &Default::default(), &failed, &Control::default()).unwrap();
    assert_eq!((comparison.runs_done, failed.len(), comparison.groups[0].failed), (1, 1, 0));
}

#[test]
fn a_bad_grid_is_refused_before_the_first_run() {
    assert_refused(plan("", &["alhpa=0.1"], 2), &["Did you mean alpha?"]);
    assert_refused(plan("", &["algorithm=sarsa,sarsa-x"], 2), &["sarsa-x"]);
    assert_refused(plan("", &["deal=50..53"], 2), &["with deal=53"]);
    assert_refused(plan("", &["gamma=0,0"], 2), &["twice"]);
    assert_refused(plan("--gamma 0", &["gamma=1"], 2), &["both set and varied"]);
    assert_refused(plan("", &["deal=0..18446744073709551615"], 2), &["limit"]);
    assert_refused(plan("", &["deal=2..52"], 10_000), &["limit"]);
    assert_refused(
        solve_each(&settings(""), &["alpha=0.1".parse().unwrap()], &Control::default()),
        &["is a learning setting"],
    );
}

#[test]
fn a_sweep_solves_each_game() {
    let sweep = solve_each(&settings(""), &["deal=3,39..40".parse().unwrap()], &Control::default()).unwrap();
    assert_eq!(sweep.rows.iter().map(|row| row.settings["deal"].as_u64().unwrap()).collect::<Vec<_>>(), [3, 39, 40]);
    assert_close(sweep.rows[2].solution.best.unwrap().per_episode, 1.588_565_044_626, 1e-9);
}

/// These agents play perfectly, and the mean of their exact values rounds to just above the best.
#[test]
fn rounding_never_makes_an_exact_regret_negative() {
    let flags = "--rules even --ranks 2 --observe card --gamma 0 --episodes 20000";
    let group = &compare(flags, &["alpha=1/n,0.001"], 3, 1).groups[0];
    assert_eq!((group.regret, group.per_stake.regret), (Some(0.0), Some(0.0)));
}
