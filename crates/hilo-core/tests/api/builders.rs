//! Typed settings give what named ones do, and are checked as well.

use hilo_core::internal::{Job, Plan};
use hilo_core::{Algorithm, Control, Decks, Learning, Mode, Odds, Paytable, Rules, Schedule, Settings, Ties};

use crate::{assert_refused, rules, settings};

#[test]
fn a_builder_gives_what_the_flags_give() {
    let streak = Rules::builder().mode(Mode::Streak).max_streak(3).decks(Decks::Infinite).ties(Ties::Lose).stake(2);
    assert_eq!(streak.build(), Ok(rules("--mode streak --max-streak 3 --decks infinite --ties lose --stake 2")));
    let own = Rules::builder().paytable(Odds::new([1.5, 0.0], [0.0, 1.5])).suits(3).build().unwrap();
    assert_eq!(own, rules("--paytable {high = [1.5, 0], low = [0, 1.5]} --suits 3"));
    let file = settings("--odds-format net --suits 3");
    let file = file.with_paytable_file("t.csv", b"card,high,low\n1,0.5,-\n2,-,0.5");
    assert_eq!(file.rules().as_ref(), Ok(&own));
    assert_eq!(own.to_builder().paytable(Paytable::Even).build(), Ok(rules("--paytable even --suits 3")));

    let learning = Learning::builder().algorithm(Algorithm::Dqn).hidden([8]).epsilon(Schedule::linear(1.0, 0.1, 50));
    let named = settings("--algorithm dqn --hidden 8 --epsilon 1:0.1:50 --episodes 90").learning(&own);
    assert_eq!(learning.episodes(90).build(&own), named);
}

#[test]
fn a_builder_refuses_what_no_flag_can_spell() {
    assert_refused(Rules::builder().stake(f64::NAN).build(), &["stake"]);
    assert_refused(Rules::builder().stakes(Vec::new()).build(), &["stakes"]);
    assert_refused(Rules::builder().paytable(Odds::new([], [])).build(), &["ranks"]);
    assert_refused(Learning::builder().alpha(f64::NAN).build(&Rules::default()), &["alpha"]);
    assert_refused(Learning::builder().initial_q(f64::NAN).build(&Rules::default()), &["initial_q"]);
}

#[test]
fn every_key_of_a_saved_agent_is_a_setting() {
    let agent = settings("--algorithm dqn").agent().unwrap();
    for saved in [agent.rules().to_json(), serde_json::json!(agent.learning())] {
        assert!(saved.as_object().unwrap().keys().all(|key| Settings::canonical_name(key).is_ok()), "{saved}");
    }
}

#[test]
fn a_job_runs_the_same_after_a_journey() {
    let job = Plan::new(&settings("--episodes 50 --stakes 1,5 --alpha 1:0.1:20"), &[], 2).unwrap().job(1);
    let sent: Job = serde_json::from_value(serde_json::json!(job)).unwrap();
    assert_eq!(sent.run(&Control::default()), job.run(&Control::default()));
}
