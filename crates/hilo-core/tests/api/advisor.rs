//! Advice toward a goal, and on a game that someone else deals.

use hilo_core::internal::{Aim, Entry, Match, Start};
use hilo_core::study::{Bounds, ChanceOptions, Position, advise, chance};
use hilo_core::{Call, Control, Message, Result};

use crate::{Said, assert_close, assert_refused, rules, showing};

fn enter(game: &mut Match, line: &str) -> Result<String> {
    let entries: Vec<_> = line.split_whitespace().map(Entry::read).collect();
    game.enter(&entries, None, &Control::default()).map(|recorded| Message::sentences(recorded).said())
}

fn followed(flags: &str, line: &str) -> Match {
    let mut game = Match::typed(&rules(flags));
    enter(&mut game, line).map(|_| game).unwrap()
}

#[test]
fn each_actions_chance_is_the_reference_value() {
    let control = Control::default();
    let swap = chance(
        &rules("--ties lose --max-skips 1 --mode streak"),
        4,
        ChanceOptions { wins: 1, skips: Some(1), ..showing(&["2", "K"], "8") },
        &control,
    );
    let plain = chance(&rules("--ties both"), 5, ChanceOptions { wins: 0, skips: None, ..showing(&[], "9") }, &control);
    for (found, best, wanted) in [
        (swap.unwrap(), Call::Skip, &[0.318326914485, 0.236090527793, 0.350885659537][..]),
        (plain.unwrap(), Call::Low, &[0.218593593466, 0.136993634333]),
    ] {
        assert_eq!((found.action, found.actions.len()), (Some(best), wanted.len()));
        found.actions.iter().zip(wanted).for_each(|(choice, &wanted)| assert_close(choice.chance, wanted, 1e-11));
    }
}

#[test]
fn a_win_against_the_advice_counts() {
    let doubling = "--mode streak --paytable even --ties lose --max-streak 4 --max-skips 1";
    let game = followed(doubling, "3 l 2 skip 9 h k");
    let now = game.episode().situation();
    assert_eq!((now.wins, now.skips, game.episode().pot()), (2, 0, Some(4.0)));
    let cashed = followed(doubling, "3 l 2 cash");
    assert!(!cashed.is_open() && Message::sentences(cashed.recorded()).said().contains("paid 2.00"));
    let shuffled = followed(doubling, "3 l 2 reshuffle");
    assert_eq!((shuffled.episode().situation().wins, shuffled.episode().situation().remaining), (1, 51));
}

#[test]
fn a_streak_keeps_its_pot_until_a_miss() {
    let game = "--mode streak --max-streak 4 --stake 10";
    // High on a 6 pays 2.10, and Low on an 8 the same.
    assert_close(followed(game, "6 h 8s l 2♥").advice().unwrap().pot.unwrap(), 44.1, 1e-9);
    assert!(followed(game, "6 2").advice().is_none());
    assert_refused(enter(&mut followed(game, "6"), "7x"), &["7x"]);
}

#[test]
fn a_card_after_advice_to_cash_out_begins_a_new_game() {
    let mut game = followed("--mode streak --max-streak 5", "7 k");
    assert_eq!(game.advice().unwrap().action, Call::CashOut);
    assert_eq!(enter(&mut game, "4").unwrap(), "You cashed out. You are paid 1.80, after 1 win. A new game begins.");
    let now = game.episode().situation();
    assert_eq!((now.card, now.wins, now.remaining, game.episode().pot()), (3, 0, 51, Some(1.0)));
    enter(&mut game, "undo").unwrap();
    assert_eq!(game.episode().pot(), Some(1.8));
}

#[test]
fn a_game_that_is_joined_has_the_advice_of_its_position() {
    let seen = || "5,2,3,4,2,3,A".split(',').map(String::from).collect();
    for (flags, start) in [
        ("--mode streak --max-streak 5", Start { seen: seen(), ..Start::default() }),
        ("--mode streak --max-streak 3", Start { wins: 1, ..Start::default() }),
        (
            "--mode streak --max-streak 4 --max-skips 2 --stake 5",
            Start { seen: seen(), wins: 2, skips: Some(1), pot: Some(12.0) },
        ),
        ("--mode streak --ladder 2,4,8 --deal 10", Start { seen: seen(), wins: 1, ..Start::default() }),
        ("--bankroll 30 --stakes 1,5", Start { seen: seen(), ..Start::default() }),
    ] {
        let (rules, Start { seen, wins, skips, pot }) = (rules(flags), start.clone());
        let mut game = Match::typed(&rules).joining(start).unwrap();
        assert_eq!(enter(&mut game, "7").unwrap(), "");
        let position = Position::after(&rules, &seen, "7", wins).unwrap().holding(skips, pot).unwrap();
        let asked = advise(&position, None, &Control::default()).unwrap();
        assert_eq!(serde_json::json!(game.advice()), serde_json::json!(asked), "{flags}");
        // All the cards that were seen are low, so 27 of those left are a 7 or higher.
        assert_close(asked.actions[1].win_chance.unwrap(), 27.0 / (51 - seen.len()) as f64, 1e-12);
    }
    let joining = |start| Match::typed(&rules("--mode streak --max-streak 3")).joining(start);
    assert_refused(joining(Start { wins: 3, ..Start::default() }), &["wins", "ends after 3"]);
    assert_refused(joining(Start { seen: vec!["x".into()], ..Start::default() }), &["seen", "not a card"]);
}

#[test]
fn a_joined_streak_ends_with_its_deal_and_pays_in_proportion_to_an_unknown_pot() {
    let start = Start { seen: vec!["2".into(), "3".into()], wins: 1, ..Start::default() };
    let mut game = Match::typed(&rules("--mode streak --deal 4")).joining(start).unwrap();
    assert!(enter(&mut game, "6 h k").unwrap().contains("paid 2.10 times the pot"));
    assert!(!game.is_open());
}

#[test]
fn a_card_alone_plays_the_advised_bet_until_the_player_is_bust() {
    let mut game = followed("--bankroll 3", "6");
    for (card, said) in
        [("2", "High lost. Balance 2.00."), ("6", "High won. Balance 2.04."), ("3", "High lost. Balance 1.04.")]
    {
        assert_eq!(enter(&mut game, card).unwrap(), said);
    }
    assert!(enter(&mut game, "6 4").unwrap().contains("Balance 0.14. You are bust"));
    assert!(game.episode().is_bust() && game.advice().is_none());
    assert!(enter(&mut followed("--bankroll 9 --max-hands 2", "6"), "7 8").unwrap().contains("over after 2 hands"));
}

#[test]
fn the_advised_bet_is_allowed_and_grows_the_balance_fastest() {
    // High on a 6 wins 31 times in 51 at 2.10.
    let growth = |share: f64| (31.0 * (1.1 * share).ln_1p() + 20.0 * (-share).ln_1p()) / 51.0;
    for (balance, stakes) in
        [(100.0, &[1.0][..]), (100.0, &[1.0, 20.0, 100.0]), (50.0, &[1.0, 10.0, 20.0]), (1.0, &[1.0])]
    {
        let fastest = stakes.iter().max_by(|&a, &b| growth(a / balance).total_cmp(&growth(b / balance)));
        let game = followed(&format!("--bankroll {balance} --stakes {stakes:?}"), "6");
        assert_eq!((game.advice().unwrap().action, game.advice().unwrap().stake), (Call::High, fastest.copied()));
    }
    assert_eq!(followed("--bankroll 1 --skip", "6").advice().unwrap().action, Call::Skip);
}

#[test]
fn any_amount_up_to_the_balance_can_be_recorded() {
    assert_eq!(enter(&mut followed("--bankroll 100", "6"), "h25 2").unwrap(), "High (stake 25) lost. Balance 75.00.");
    let flags = "--paytable even --ties lose --bankroll 10 --stakes 1,5 --deal 3";
    for (line, balance) in [
        ("5 skip 9", 10.0),
        ("5 h2.5 9", 12.5),
        ("5 h5 9 h1 2 7", 14.0),
        ("5 l5 9 shuffle 4", 5.0),
        ("5 l5 9 h5 2 7", 10.0),
    ] {
        assert_eq!(followed(flags, line).episode().balance(), Some(balance), "{line}");
    }
    for line in ["h 9", "h11 9", "h0 9", "h 2 9", "h5", "h5 undo", "cash", "h5 9 nonsense"] {
        let mut game = followed(flags, "5");
        assert!(enter(&mut game, line).is_err(), "{line}");
        assert_eq!((game.episode().balance(), game.episode().situation().remaining), (Some(10.0), 51));
    }
}

#[test]
fn calls_that_are_equally_good_are_named() {
    assert_eq!(followed("--ties lose", "7").equally_good(), [Call::High]);
    assert_eq!(followed("--ties lose", "6").equally_good(), []);
    let mut run = Match::typed_toward(&rules("--ties lose"), 2).unwrap();
    enter(&mut run, "7").unwrap();
    assert_eq!(run.equally_good(), [Call::High]);
}

#[test]
fn a_card_of_one_suit_comes_once_in_each_deck() {
    assert_refused(Position::after(&rules(""), &["7h"], "7♥", 0), &["7h", "only 1"]);
    assert_refused(enter(&mut followed("", "ks 3"), "ks"), &["Ks"]);
    for (flags, seen) in [("", "7d"), ("", "7"), ("--decks 2", "7h"), ("--decks infinite", "7h")] {
        assert!(Position::after(&rules(flags), &[seen], "7h", 0).is_ok(), "{flags} {seen}");
    }
    for line in ["ks shuffle ks", "ks 3 reshuffle ks", "ks undo ks", "kings kings"] {
        assert!(followed("", line).is_open(), "{line}");
    }
}

#[test]
fn bounds_from_a_shorter_deal_hold_the_exact_figures() {
    for game in ["--ladder 2,4,8,16,32", "--max-streak 5", "--ladder 0,3,2,9 --max-skips 1"] {
        let rules = rules(&format!("--mode streak --paytable even --ties push --stake 3 {game}"));
        let [rough, exact] = [1, 1024].map(|memory| {
            let mut game = Match::typed_for(&rules, vec![Aim::Payout, Aim::Goal]);
            game.enter(&[Entry::Card("4")], None, &Control::default().with_memory_mb(memory)).map(|_| game).unwrap()
        });
        let figures = |game: &Match| -> Vec<(f64, Option<Bounds>)> {
            let payouts = game.advice().unwrap().actions.iter().map(|choice| (choice.expected, choice.bounds));
            payouts.chain(game.chance().unwrap().actions.iter().map(|choice| (choice.chance, choice.bounds))).collect()
        };
        assert!(exact.advice().unwrap().exact && !rough.advice().unwrap().exact, "{game}");
        for ((_, bounds), (truth, _)) in figures(&rough).into_iter().zip(figures(&exact)) {
            let Some(Bounds(Some(low), Some(high))) = bounds else { panic!("{game} has no bounds") };
            assert!(low <= truth + 1e-12 && truth <= high + 1e-12, "{game}: {low} {truth} {high}");
        }
    }
}

#[test]
fn a_number_that_could_be_a_stake_or_a_card_is_refused() {
    let mut game = followed("--stakes 1,5", "6");
    for (typed, examples) in [("h 5 k", ["high5 K", "high1 5"]), ("l 5 9", ["low5 9", "low1 5"])] {
        let refusal = enter(&mut game, typed).unwrap_err().to_string();
        for example in examples {
            assert!(refusal.contains(example), "{refusal}");
            enter(&mut followed("--stakes 1,5", "6"), &example.to_lowercase()).unwrap();
        }
    }
    enter(&mut game, "h 4 k").unwrap();
    assert_eq!(game.episode().situation().remaining, 49);
}

#[test]
fn a_run_for_a_prize_has_no_cash_out() {
    let mut game = Match::typed_toward(&rules(""), 4).unwrap();
    enter(&mut game, "2 h k").unwrap();
    assert!(enter(&mut game, "cash").unwrap_err().to_string().contains("not allowed"));
}
