//! True Q values, against figures worked out apart, the solver and the learners.

use hilo_core::internal::{grade_agent, situations};
use hilo_core::study::{GradeOptions, best_agent, q_star};
use hilo_core::{Control, Observe, View};

use crate::{assert_close, assert_refused, rules, trained};

#[test]
fn a_six_with_51_left_has_its_reference_values() {
    let view = View::new(&rules(""), Observe::Remaining);
    let six = view.situations().position(|situation| (situation.card, situation.remaining) == (5, 51)).unwrap();
    for (epsilon, wanted) in [(0.0, [-0.4315782429221, 0.2566570511955]), (0.1, [-0.5602620640774, 0.1279732300402])] {
        let q = q_star(&view, 0.9, epsilon, &Control::default()).unwrap();
        [0, 1].into_iter().for_each(|action| assert_close(q[2 * six + action], wanted[action], 1e-12));
    }
}

#[test]
fn without_discount_or_exploring_they_are_the_streak_solvers() {
    for (flags, observe) in [
        ("--max-streak 4 --ties push --skip --deal 9", Observe::Remaining),
        ("--ladder 0,2,5 --stake 3 --ties push --deal 6", Observe::Remaining),
        ("--max-streak 5", Observe::Card),
    ] {
        let (rules, control) = (rules(&format!("--mode streak --decks infinite {flags}")), Control::default());
        let (best, actions) = (best_agent(&rules, observe, &control).unwrap(), rules.actions().len());
        let all: Vec<_> = best.view().situations().collect();
        let (q, solved) = (q_star(best.view(), 1.0, 0.0, &control).unwrap(), best.player().values(&all));
        assert!(q.len() == all.len() * actions && q.iter().any(|&value| value < -0.5));
        q.iter().zip(solved).for_each(|(&value, solved)| assert_close(value, solved, 1e-9));
    }
}

#[test]
fn long_runs_come_near_them() {
    for game in
        ["--deal 5", "--rules even --mode streak --max-streak 3 --decks infinite --deal 4 --ties push --gamma 0.9"]
    {
        for (learner, epsilon) in [("sarsa", 0.5), ("q-learning", 0.0)] {
            let flags =
                format!("{game} --algorithm {learner} --epsilon 0.5 --alpha 0.004:0:1500000 --episodes 1500000");
            let grade = grade_agent(&trained(&flags).player(), GradeOptions::default(), &Control::default());
            let error = grade.unwrap().q_star_error.unwrap();
            assert!(error.epsilon == epsilon && error.rms < 0.04, "{flags}: {error:?}");
        }
    }
}

#[test]
fn the_situations_of_a_counter_add_up_to_perfect_play() {
    let all = situations(&rules(""), Observe::Counts, &Control::default()).unwrap();
    assert_close(all.weights.iter().sum(), 51.0, 1e-9);
    assert_close(all.values.chunks(2).zip(&all.weights).map(|(q, weight)| q[0].max(q[1]) * weight).sum(), 4.9108, 1e-4);
}

#[test]
fn where_none_are_known_they_are_refused() {
    let ask = |flags, observe, gamma| q_star(&View::new(&rules(flags), observe), gamma, 0.0, &Control::default());
    assert_refused(ask("", Observe::Counts, 0.9), &["remaining", "gamma = 0"]);
    assert_refused(ask("--mode streak", Observe::Remaining, 1.0), &["finite decks"]);
    assert_refused(ask("--mode streak", Observe::Card, 0.0), &["counts"]);
    assert_refused(ask("--mode streak --decks infinite --ties push", Observe::Card, 1.0), &["remaining"]);
    assert_refused(ask("", Observe::Remaining, 1.5), &["gamma"]);
}
