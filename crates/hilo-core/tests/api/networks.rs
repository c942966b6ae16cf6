//! Networks: saved ones play as they did, and new ones learn.

use hilo_core::internal::{History, Recording, train_recording};
use hilo_core::{Agent, Control, Error};
use serde_json::{Value, json};

use crate::{Said, assert_close, assert_refused, bytes, data, earns, graded, rules, settings, trained};

#[test]
fn a_saved_network_earns_in_play_what_it_is_graded() {
    let agent = Agent::load(data("v1/dqn.json")).unwrap();
    for rules in [agent.rules().clone(), rules("--decks 2")] {
        let grade = graded(&agent, &rules, Some(10_000));
        let simulated = grade.simulated.unwrap();
        assert_close(simulated.per_episode, grade.agent.per_episode, 3.5 * simulated.std_error.unwrap());
    }
}

#[test]
fn weights_of_the_wrong_shape_or_size_are_refused() {
    let good: Value = serde_json::from_slice(&std::fs::read(data("v1/dqn.json")).unwrap()).unwrap();
    for (place, value, cause) in [
        ("/model/network/layers/0/biases", json!([0.0]), "wrong shape"),
        ("/settings/hidden", json!([4, 4]), "wrong shape"),
        ("/model/network/layers/1/weights/0", json!(1e60), "damaged"),
        ("/model/network/layers/1/weights/0", json!(null), "damaged"),
        ("/model/network/replay/0/0/0", json!(13), "cannot occur"),
    ] {
        let mut file = good.clone();
        *file.pointer_mut(place).unwrap() = value;
        assert_refused(Agent::read(file.to_string().as_bytes()), &[cause]);
    }
}

#[test]
fn both_learners_learn_to_count() {
    for algorithm in ["deep-sarsa", "dqn"] {
        let value = earns(&trained(&format!("--algorithm {algorithm} --episodes 10000")));
        assert!(value > 4.5, "{algorithm}: {value}");
    }
}

#[test]
fn both_learners_let_a_streak_ride_when_it_pays() {
    // Cashing out after one win earns 0.448, and perfect play 1.020.
    for algorithm in ["deep-sarsa", "dqn"] {
        let value =
            earns(&trained(&format!("--rules even --ties lose --mode streak --max-streak 2 --algorithm {algorithm}")));
        assert!(value > 1.0, "{algorithm}: {value}");
    }
}

#[test]
fn a_network_resumes_to_the_same_bytes_in_every_mode_and_recording_changes_nothing() {
    for algorithm in ["deep-sarsa", "dqn"] {
        for game in ["--gamma 0.5 --stakes 1,5", "--mode streak --max-streak 3", "--bankroll 5 --goal 9"] {
            let flags = format!(
                "{game} --algorithm {algorithm} --hidden 8 --batch-size 16 --replay-size 500 --epsilon 0.5 --learning-rate 0.01:0:300"
            );
            let mut resumed = Agent::read(&bytes(&trained(&format!("{flags} --episodes 171")))).unwrap();
            let (mut history, mut recording) = (History::default(), Recording::default());
            (recording.trace, recording.curve_points, recording.frames) = (30, 5, true);
            train_recording(&mut resumed, 129, recording, &mut history, &Control::default(), &mut |_| {}).unwrap();
            assert!(bytes(&resumed) == bytes(&trained(&format!("{flags} --episodes 300"))), "{flags}");
            assert_eq!(history.trace.len(), 30);
            for update in history.trace {
                assert_close(
                    update.target,
                    update.reward + update.gamma * update.carry * update.next.unwrap_or(0.0),
                    1e-12,
                );
            }
        }
    }
}

#[test]
fn a_trace_has_the_values_of_the_network_that_played_the_round() {
    // In the first batch of the first round, every value is still that of the new network.
    for algorithm in ["deep-sarsa", "dqn"] {
        let flags = format!("--algorithm {algorithm} --mode streak --max-streak 2 --decks infinite --gamma 0.5");
        let agent = settings(&format!("{flags} --batch-size 16")).agent().unwrap();
        let situations: Vec<_> = agent.view().situations().collect();
        let values = agent.player().values(&situations);
        let q = |situation: &str| {
            let row =
                situations.iter().position(|known| agent.view().situation_label(known).said() == situation).unwrap();
            [0, 1, 2].map(|action| values[3 * row + action])
        };
        let (mut history, mut recording) = (History::default(), Recording::default());
        recording.trace = 16;
        train_recording(&mut agent.clone(), 64, recording, &mut history, &Control::default(), &mut |_| {}).unwrap();
        assert!(history.trace.len() == 16 && history.trace.iter().any(|update| update.next.is_some()));
        for update in &history.trace[..12] {
            let action = ["Low", "High", "Cash out"].iter().position(|name| *name == update.action).unwrap();
            assert_close(update.before, q(&update.situation.said())[action], 1e-6);
            let after_win = |card: &String| {
                let shown =
                    situations.iter().find(|known| agent.rules().card_name(known.card) == *card && known.wins == 1);
                q(&agent.view().situation_label(shown.unwrap()).said())
            };
            let next = update.next.and(update.turned.as_ref()).map_or([0.0; 3], after_win);
            let highest = next.into_iter().fold(f64::MIN, f64::max);
            let is_target = |next: f64| (update.target - update.reward - 0.5 * update.carry * next).abs() < 1e-5;
            assert!(
                if algorithm == "dqn" { is_target(highest) } else { next.into_iter().any(is_target) },
                "{update:?}"
            );
        }
    }
}

#[test]
fn a_batch_of_one_hand_is_learned_from() {
    let flags = "--algorithm deep-sarsa --batch-size 1 --hidden 8 --episodes";
    assert!(earns(&trained(&format!("{flags} 500"))) > earns(&trained(&format!("{flags} 0"))) + 3.0);
}

#[test]
fn training_that_diverges_stops() {
    let wild = "--algorithm dqn --learning-rate 1 --hidden 256,256,256,256,256,256,256,256 --gamma 1 --target-every 1 --batch-size 16";
    let ending = settings(wild).agent().unwrap().train(2_000, &Control::default());
    assert!(matches!(ending, Err(Error::Diverged(_))), "{ending:?}");
}

#[test]
fn a_network_of_the_release_can_be_trained_on() {
    let mut agent = Agent::load(data("v1/dqn.json")).unwrap();
    let before = earns(&agent);
    settings("--learning-rate 0.002:0:20000").resume(&mut agent).unwrap();
    agent.train(20_000 - agent.episodes(), &Control::default()).unwrap();
    assert!(earns(&agent) > before + 0.1, "{before} became {}", earns(&agent));
}

#[test]
fn a_default_step_that_has_run_out_is_stretched_over_further_training() {
    for (algorithm, name, stretched) in
        [("linear-sarsa", "alpha", "0.0005:0:400"), ("dqn", "learning_rate", "0.003:0.00001:400")]
    {
        let mut agent = trained(&format!("--algorithm {algorithm} --episodes 100"));
        settings("--episodes 300").resume(&mut agent).unwrap();
        assert_eq!(agent.learning().to_json(0)[name], stretched);
    }
    let mut own = trained("--algorithm linear-sarsa --alpha 0.001:0:100 --episodes 100");
    settings("--episodes 300").resume(&mut own).unwrap();
    assert_eq!(own.learning().to_json(0)["alpha"], "0.001:0:100");
}
