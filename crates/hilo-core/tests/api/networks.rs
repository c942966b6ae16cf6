//! Networks: any build plays them, and one with the feature `deep` trains them.

use hilo_core::Agent;
use serde_json::{Value, json};

use crate::{assert_close, assert_refused, data, graded, rules};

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

#[cfg(not(feature = "deep"))]
#[test]
fn a_build_without_the_feature_says_how_to_get_it() {
    assert_refused(crate::settings("--algorithm dqn").agent(), &["--features deep"]);
    assert_refused(
        Agent::load(data("v1/dqn.json")).unwrap().train(1, &hilo_core::Control::default()),
        &["--features deep"],
    );
}

#[cfg(feature = "deep")]
mod training {
    use hilo_core::study::{History, Recording, train_recording};
    use hilo_core::{Agent, Control, Error};

    use crate::{assert_close, bytes, earns, settings, trained};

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
            let value = earns(&trained(&format!(
                "--rules even --ties lose --mode streak --max-streak 2 --algorithm {algorithm}"
            )));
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
                train_recording(&mut resumed, 129, recording, &mut history, &Control::default()).unwrap();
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
    fn training_that_diverges_stops() {
        let wild = "--algorithm dqn --learning-rate 1 --hidden 256,256,256,256,256,256,256,256 --gamma 1 --target-every 1 --batch-size 16";
        let ending = settings(wild).agent().unwrap().train(2_000, &Control::default());
        assert!(matches!(ending, Err(Error::Diverged(_))), "{ending:?}");
    }
}
