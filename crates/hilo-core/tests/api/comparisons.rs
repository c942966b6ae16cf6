//! Grids of runs.

use hilo_core::study::{Comparison, Plan, Variation, solve_each};
use hilo_core::{Control, Result};

use crate::{assert_close, assert_refused, earns, settings, trained};

fn plan(flags: &str, vary: &[&str], seeds: u64) -> Result<Plan> {
    let variations: Vec<Variation> = vary.iter().map(|text| text.parse()).collect::<Result<_>>()?;
    Plan::new(&settings(flags), &variations, seeds)
}

fn compare(flags: &str, vary: &[&str], seeds: u64, jobs: usize) -> Comparison {
    let plan = plan(flags, vary, seeds).unwrap();
    plan.summarise(&plan.run(Some(jobs), &Control::default()).unwrap(), &Control::default()).unwrap()
}

#[test]
fn a_run_equals_training_alone_whatever_the_jobs() {
    let [one, three] =
        [1, 3].map(|jobs| compare("--episodes 500 --seed 4", &["alpha=0.1,1/n", "stakes=[1],[1,5]"], 3, jobs));
    assert_eq!(serde_json::json!(one), serde_json::json!(three));
    let group = one.groups.iter().find(|group| group.label == "alpha=1/n stakes=[1,5]").unwrap();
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
    assert!(same.verdict.contains("cannot be told apart"), "{}", same.verdict);
    let different = compare("--rules generous --episodes 2000", &["algorithm=lagged-sarsa,sarsa"], 4, 2);
    assert!(different.verdict.starts_with("algorithm=sarsa") && different.verdict.contains("clearly ahead"));
    assert_eq!(compare("--episodes 10", &[], 1, 1).groups[0].ci95, None);
}

#[test]
fn an_interrupted_comparison_keeps_the_runs_that_finished() {
    let plan = plan("--episodes 100", &["gamma=0,1"], 5).unwrap();
    let runs = plan.run(Some(1), &Control::new(&|progress| progress.done < 4)).unwrap();
    let comparison = plan.summarise(&runs, &Control::default()).unwrap();
    assert_eq!((comparison.runs_done, comparison.runs_planned), (4, 10));
    assert!(comparison.groups.iter().all(|group| group.runs.len() == 2));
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
    assert_refused(solve_each(&settings(""), &["alpha=0.1".parse().unwrap()], &Control::default()), &["no rule"]);
}

#[test]
fn a_sweep_solves_each_game() {
    let sweep = solve_each(&settings(""), &["deal=3,39..40".parse().unwrap()], &Control::default()).unwrap();
    assert_eq!(sweep.rows.iter().map(|row| row.settings["deal"].as_u64().unwrap()).collect::<Vec<_>>(), [3, 39, 40]);
    assert_close(sweep.rows[2].solution.best.unwrap().per_episode, 1.588_565_044_626, 1e-9);
}
