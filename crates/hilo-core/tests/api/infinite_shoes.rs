//! Without a deal, an infinite shoe lasts as long as a streak needs.

use hilo_core::study::{chance, solve};
use hilo_core::{Agent, Control, Settings};

use crate::{assert_close, assert_refused, bytes, data, earns, rules, trained, try_settings};

const FOUR_RANKS: &str = "--decks infinite --ranks 4 --paytable even";

#[test]
fn a_long_streak_is_played_to_its_last_win() {
    // By the card that is showing: the best chance of so many more wins, when ties win for High.
    let more =
        |then: [f64; 4]| [0, 1, 2, 3].map(|card| then[..card].iter().sum::<f64>().max(then[card..].iter().sum()) / 4.0);
    let forty = (0..40).fold([1.0; 4], |then, _| more(then)).iter().sum::<f64>() / 4.0;
    let control = Control::default();
    assert_close(chance(&rules(FOUR_RANKS), 40, Default::default(), &control).unwrap().chance / forty, 1.0, 1e-12);
    // At even odds every call here has the edge, so perfect play rides to the end.
    let best = solve(&rules(&format!("{FOUR_RANKS} --mode streak --max-streak 40")), &control).unwrap().best.unwrap();
    assert_close((best.per_episode + 1.0) / 2_f64.powi(40) / forty, 1.0, 1e-12);
}

#[test]
fn pushes_skips_and_cards_without_a_call_do_not_cut_a_streak_short() {
    // With two ranks the right call cannot lose, so only the end of the deal could stop a run.
    for game in ["--paytable even --ranks 2 --ties push", "--paytable {high=[2,0],low=[0,0]}"] {
        let run =
            chance(&rules(&format!("--decks infinite {game}")), 30, Default::default(), &Control::default()).unwrap();
        assert_close(run.chance, 1.0, 1e-12);
    }
    assert_eq!(rules(&format!("{FOUR_RANKS} --mode streak --max-streak 40 --max-skips 3")).hands(), 43);
    assert_refused(
        try_settings("--decks infinite --mode streak --max-streak 10000").unwrap().rules(),
        &["10,000 cards"],
    );
}

#[test]
fn a_deal_that_is_given_stays() {
    let one_deck = rules(&format!("{FOUR_RANKS} --deal 16"));
    assert_refused(chance(&one_deck, 40, Default::default(), &Control::default()), &["16 cards"]);
    let streak = Settings::from_rules(&one_deck).with("mode", "streak").and_then(|it| it.with("max_streak", 40));
    assert_eq!(streak.unwrap().rules().unwrap().most_wins(), 15);
}

/// Never rewrite this file.
#[test]
fn a_stored_agent_keeps_the_game_that_it_was_trained_on() {
    let saved = std::fs::read(data("v1/infinite-shoe-streak.json")).unwrap();
    let agent = Agent::read(&saved).unwrap();
    assert_eq!((agent.rules().most_wins(), earns(&agent)), (15, 2.246_093_75));
    assert!(bytes(&agent) == saved);

    let new = trained(&format!("{FOUR_RANKS} --mode streak --max-streak 40 --episodes 50"));
    assert_eq!(Agent::read(&bytes(&new)).unwrap().rules(), new.rules());
    assert_eq!(new.rules().most_wins(), 40);
}
