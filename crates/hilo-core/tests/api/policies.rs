//! A policy from outside is graded only if it keeps to what a policy promises.

use std::sync::atomic::{AtomicUsize, Ordering};

use hilo_core::internal::risk;
use hilo_core::study::{GradeOptions, Position, advise, grade};
use hilo_core::{Control, Observe, Policy, Result, Situation};

use crate::{assert_close, assert_refused, rules};

struct Answers<F>(F);

impl<F: Fn() -> Vec<f64> + Sync> Policy for Answers<F> {
    fn observe(&self) -> Observe {
        Observe::Card
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        let width = chances.len() / situations.len();
        chances.chunks_mut(width).for_each(|row| row.copy_from_slice(&self.0()));
        Ok(())
    }
}

#[test]
fn rows_that_are_no_chances_are_refused_wherever_a_policy_is_asked() {
    let (game, control) = (rules("--mode streak --max-streak 2"), Control::default());
    // The last cashes out before any win.
    for row in [[0.0; 3], [1.0, 1.0, 0.0], [2.0, -1.0, 0.0], [f64::NAN, 1.0, 0.0], [0.0, 0.0, 1.0]] {
        let policy = Answers(|| row.to_vec());
        assert_refused(grade(&game, &policy, GradeOptions::default(), &control), &["add up to 1"]);
        assert_refused(risk(&game, &policy, &control), &["add up to 1"]);
        assert_refused(
            advise(&Position::after(&game, &["2"], "7", 0).unwrap(), Some(&policy), &control),
            &["add up to 1"],
        );
    }
}

#[test]
fn a_policy_that_now_and_then_strays_is_refused_and_its_chances_are_graded() {
    let asked = AtomicUsize::new(0);
    let strays =
        Answers(|| if asked.fetch_add(1, Ordering::Relaxed) % 200 == 199 { vec![1.0, 0.0] } else { vec![0.0, 1.0] });
    assert_refused(
        grade(&rules(""), &strays, GradeOptions::default(), &Control::default()),
        &["two different answers", "probabilities"],
    );
    let even = grade(&rules(""), &Answers(|| vec![0.5, 0.5]), GradeOptions::default(), &Control::default()).unwrap();
    assert_close(even.agent.per_episode, even.random.per_episode, 1e-12);
}
