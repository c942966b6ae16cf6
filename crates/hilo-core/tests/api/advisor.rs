//! Advice toward a goal, and on a game that someone else deals.

use hilo_core::internal::{Aim, Entry, Match};
use hilo_core::study::{Bounds, chance_toward};
use hilo_core::{Call, Control, Result};

use crate::{assert_close, rules};

fn enter(game: &mut Match, line: &str) -> Result<()> {
    game.enter(&line.split_whitespace().map(Entry::read).collect::<Vec<_>>(), None, &Control::default())
}

fn followed(flags: &str, line: &str) -> Match {
    let mut game = Match::typed(&rules(flags));
    enter(&mut game, line).map(|()| game).unwrap()
}

#[test]
fn each_actions_chance_is_the_reference_value() {
    let control = Control::default();
    let swap =
        chance_toward(&rules("--ties lose --max-skips 1 --mode streak"), 4, (&["2", "K"], "8"), (1, Some(1)), &control);
    let plain = chance_toward(&rules("--ties both"), 5, (&[""; 0], "9"), (0, None), &control);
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
    assert!(!cashed.is_open() && cashed.closing().unwrap().to_string().contains("paid 2.00"));
    let shuffled = followed(doubling, "3 l 2 reshuffle");
    assert_eq!((shuffled.episode().situation().wins, shuffled.episode().situation().remaining), (1, 51));
}

#[test]
fn only_a_bet_that_is_said_moves_the_balance() {
    let flags = "--paytable even --ties lose --bankroll 10 --stakes 1,5 --deal 3";
    for (line, balance) in
        [("5 9", 10.0), ("5 h5 9", 15.0), ("5 h5 9 h1 2 7", 14.0), ("5 l5 9 shuffle 4", 5.0), ("5 l5 9 h5 2 7", 10.0)]
    {
        assert_eq!(followed(flags, line).episode().balance(), Some(balance), "{line}");
    }
    for line in ["h 9", "h2 9", "h5", "h5 undo", "cash", "skip 9", "h5 9 nonsense"] {
        let mut game = followed(flags, "5");
        assert!(enter(&mut game, line).is_err(), "{line}");
        assert_eq!((game.episode().balance(), game.episode().situation().remaining), (Some(10.0), 51));
    }
}

#[test]
fn bounds_from_a_shorter_deal_hold_the_exact_figures() {
    for game in ["--ladder 2,4,8,16,32", "--max-streak 5", "--ladder 0,3,2,9 --max-skips 1"] {
        let rules = rules(&format!("--mode streak --paytable even --ties push --stake 3 {game}"));
        let [rough, exact] = [1, 1024].map(|memory| {
            let mut game = Match::typed_for(&rules, vec![Aim::Payout, Aim::Goal]);
            game.enter(&[Entry::Card("4")], None, &Control::default().with_memory_mb(memory)).map(|()| game).unwrap()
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
