//! The linear learners.

use hilo_core::internal::{History, Recording, train_recording};
use hilo_core::study::inspect;
use hilo_core::{Agent, Control, Error};

use crate::{Said, assert_refused, bytes, data, earns, graded, rules, settings, trained, try_settings};

const GAMES: [&str; 5] = [
    "--stakes 1,5 --skip --same-odds 14",
    "--gamma 0.5 --epsilon 0.3 --deal 12",
    "--mode streak --max-streak 3 --ties push",
    "--rules even --mode streak --ladder 0,2,5 --decks infinite",
    "--bankroll 5 --goal 12 --max-hands 30 --stakes 1,3",
];
const LEARNERS: [&str; 2] = ["--algorithm least-squares", "--algorithm linear-sarsa"];

#[test]
fn both_count_cards_almost_perfectly() {
    for (learner, least) in LEARNERS.into_iter().zip([4.89, 4.8]) {
        let agent = trained(&format!("{learner} --episodes 20000"));
        assert!(earns(&agent) > least, "{learner}: {}", earns(&agent));
        let elsewhere = graded(&agent, &rules("--decks 2"), None);
        assert!(elsewhere.regret.unwrap() < 0.25, "{learner}: {:?}", elsewhere.regret);
    }
}

#[test]
fn least_squares_finds_the_odds_table() {
    let agent = trained("--algorithm least-squares --episodes 50000");
    let formulas = inspect(&agent.player(), 1, &Control::default()).unwrap().formulas;
    let high_on_six = formulas.iter().find(|formula| formula.card.said() == "6" && formula.action == "high").unwrap();
    // It pays 2.1, and an equal card wins.
    for ((learned, exact), profit) in
        high_on_six.learned.iter().zip(high_on_six.exact.as_ref().unwrap()).zip([-1.0, 1.1, 1.1])
    {
        crate::assert_close(exact.factor, profit, 1e-12);
        crate::assert_close(learned.factor, profit, 0.15);
    }
    assert_eq!((formulas.len(), formulas[0].learned.len()), (26, 2));
}

#[test]
fn both_learn_when_to_cash_out() {
    for learner in LEARNERS {
        let agent = trained(&format!("{learner} --mode streak --max-streak 3 --decks infinite --episodes 400000"));
        let grade = graded(&agent, agent.rules(), None);
        let range = grade.best.unwrap().per_episode - grade.random.per_episode;
        assert!(grade.regret.unwrap() < 0.1 * range, "{learner}: {:?} of {range}", grade.regret);
    }
}

#[test]
fn resuming_and_recording_give_the_same_bytes_in_every_mode() {
    for (game, learner) in GAMES.iter().flat_map(|game| LEARNERS.map(|learner| (game, learner))) {
        let flags = format!("{game} {learner} --episodes 150");
        let (mut agent, mut history, mut recording) =
            (settings(&flags).agent().unwrap(), History::default(), Recording::default());
        (recording.trace, recording.curve_points) = (30, 2);
        train_recording(&mut agent, 77, recording, &mut history, &Control::default(), &mut |_| {}).unwrap();
        assert_eq!(history.trace.len(), 30);
        let mut resumed = Agent::read(&bytes(&agent)).unwrap();
        resumed.train(73, &Control::default()).unwrap();
        assert!(bytes(&resumed) == bytes(&trained(&flags)), "{flags}");
    }
}

#[test]
fn a_saved_one_opens_whole() {
    let saved = std::fs::read(data("least-squares.json")).unwrap();
    assert!(bytes(&Agent::read(&saved).unwrap()) == saved);
    let flags = "--rules even --ranks 2 --suits 2 --algorithm least-squares --gamma 0.5 --episodes 20";
    assert!(bytes(&trained(flags)) == saved);
    let other_game = String::from_utf8(saved).unwrap().replace(r#""skip":false"#, r#""skip":true"#);
    assert_refused(Agent::read(other_game.as_bytes()), &["wrong shape"]);
}

#[test]
fn what_cannot_be_learned_is_refused() {
    let agent = |flags: &str| try_settings(flags)?.agent();
    assert_refused(agent("--algorithm linear-sarsa --alpha 1/n"), &["1/n", "least-squares"]);
    assert_refused(agent("--algorithm least-squares --observe card"), &["always counts cards"]);
    assert_refused(agent("--rules even --ranks 200 --algorithm least-squares --gamma 0.5"), &["256", "linear-sarsa"]);
    let ending = agent("--algorithm linear-sarsa --alpha 1").unwrap().train(20_000, &Control::default());
    assert!(matches!(ending, Err(Error::Diverged(_))), "{ending:?}");
}
