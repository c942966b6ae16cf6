//! What a price is by default.

use hilo_core::study::{Claim, audit, price};
use hilo_core::{Control, Observe, Settings};

use crate::{assert_close, assert_refused, rules};

#[test]
fn a_finite_shoe_is_priced_against_a_counter() {
    let control = Control::default();
    let priced = price(&rules(""), 0.97, Default::default(), &control).unwrap();
    let players = audit(&priced.rules, Default::default(), &control).unwrap().players;
    assert!((0.969..=0.97).contains(&players.counts.rtp.unwrap()));
    assert_close(priced.card_rtp.unwrap(), players.card.rtp.unwrap(), 1e-12);
    assert!(matches!(priced.claims[1], Claim::CardPlayerGets { is_less: true, .. }));
    assert!(price(&rules("--deal 10"), 0.97, Default::default(), &control).unwrap().factor > priced.factor + 0.1);

    assert_eq!(price(&rules("--decks infinite"), 0.97, Default::default(), &control).unwrap().against, Observe::Card);
    assert_refused(price(&rules("--decks 100"), 0.97, Default::default(), &control), &["against", "card"]);
}

#[test]
fn a_price_keeps_the_rest_of_the_game_and_offers_no_call_that_was_left_out() {
    let game = rules("--paytable {high=[2,2,0,0],low=[0,0,2,2],same=[0,5,0,0]} --ties lose --bankroll 20");
    let priced = price(&game, 0.95, Default::default(), &Control::default()).unwrap();
    let offered = |odds: &[f64]| odds.iter().map(|&odds| odds > 0.0).collect::<Vec<_>>();
    let (old, new) = (game.paytable(), &priced.paytable);
    for (old, new) in [(&old.high, &new.high), (&old.low, &new.low), (&old.same, &new.same)] {
        assert_eq!(offered(old), offered(new));
    }
    assert_eq!(priced.rules.bankroll(), Some(20.0));
}

#[test]
fn a_ladder_needs_no_paytable_for_its_ranks() {
    let with_table = rules("--mode streak --ladder 2,4 --ranks 6 --paytable even");
    assert_eq!(rules("--mode streak --ladder 2,4 --ranks 6"), with_table);
    assert_eq!(rules("--mode streak --ladder 2,4 --rank-names 9,10,J,Q,K,A").levels(), 6);
}

#[test]
fn a_tables_own_column_for_same_replaces_the_odds_that_it_is_laid_over() {
    let table = "{high=[2,0],low=[0,2],same=[3,3]}";
    let laid_over = Settings::from_rules(&rules("--same-odds 12")).with("paytable", table).unwrap();
    assert_eq!(laid_over.rules().unwrap().paytable().same, [3.0, 3.0]);
    assert_eq!(laid_over.with("same_odds", 4).unwrap().rules().unwrap().paytable().same, [4.0, 4.0]);
}
