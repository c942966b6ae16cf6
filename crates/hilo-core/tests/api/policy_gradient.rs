//! Policy gradient climbs the true gradient, and gets to the top.

use hilo_core::internal::Mdp;

use crate::{assert_close, earns, rules, trained};

#[test]
fn each_learner_reaches_the_best_policy_with_its_defaults() {
    for algorithm in ["reinforce", "reinforce-baseline", "actor-critic"] {
        let reached = |seed: &u64| {
            let agent = trained(&format!("--algorithm {algorithm} --observe card --seed {seed}"));
            (earns(&agent) + 0.0854).abs() < 1e-4
        };
        assert_eq!((0..5).filter(reached).take(4).count(), 4, "{algorithm}");
    }
}

#[test]
fn the_mean_update_of_reinforce_is_the_gradient_of_the_exact_value() {
    let game = "--mode streak --decks infinite --ranks 3 --paytable even --ties lose --ladder 1.5,3,5";
    let (mdp, actions) = (Mdp::new(&rules(game), &Default::default()).unwrap(), 3);
    let value_with = |nudged: usize, by: f64| {
        let row = |(state, known): (usize, &hilo_core::internal::State)| {
            let weight = |action| {
                f64::from(known.situation.allowed.contains(action))
                    * if state * actions + action == nudged { by.exp() } else { 1.0 }
            };
            let total: f64 = (0..actions).map(weight).sum();
            (0..actions).map(|action| weight(action) / total).collect::<Vec<_>>()
        };
        let policy: Vec<f64> = mdp.states.iter().enumerate().flat_map(row).chain([1.0, 0.0, 0.0]).collect();
        mdp.values(Some(&policy), 1.0).unwrap().0[..3].iter().sum::<f64>() / 3.0
    };
    // A tiny step keeps the policy where it began, so the preferences add up the updates.
    let (alpha, episodes) = (1e-12, 1e6);
    for algorithm in ["reinforce", "reinforce-baseline"] {
        let agent =
            trained(&format!("{game} --algorithm {algorithm} --observe card --alpha {alpha} --episodes {episodes}"));
        let situations: Vec<_> = mdp.states.iter().map(|state| state.situation).collect();
        let mut steepest: f64 = 0.0;
        for (cell, preference) in agent.player().values(&situations).into_iter().enumerate() {
            let gradient = (value_with(cell, 1e-5) - value_with(cell, -1e-5)) / 2e-5;
            assert_close(preference / alpha / episodes, gradient, 1.5e-3);
            steepest = steepest.max(gradient);
        }
        assert!(steepest > 0.03);
    }
}
