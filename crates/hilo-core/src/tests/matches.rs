//! A game in progress is the same game whether its cards are dealt or typed.

use proptest::prelude::*;

use super::{any_game, seeded, settings};
use crate::internal::{Entry, Match, Offer, Terms};
use crate::policy::{Policy, rows};
use crate::{Control, Episode, Observe, Rules, Situation};

fn typed(rules: &Rules, cards: &[&str]) -> Match {
    let (mut game, entries) = (Match::typed(rules), cards.iter().map(|&card| Entry::Card(card)).collect::<Vec<_>>());
    game.enter(&entries, None, &Control::default()).map(|_| game).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn typing_the_cards_of_a_dealt_game_gives_its_advice(rules in any_game(), seed: u64) {
        let (control, mut cards) = (Control::default(), Vec::new());
        let mut dealt = Match::dealt(&rules, seed, false, &control).unwrap();
        loop {
            cards.push(rules.card_name(dealt.episode().situation().card));
            let followed = typed(&rules, &cards.iter().map(String::as_str).collect::<Vec<_>>());
            prop_assert_eq!(serde_json::to_string(&followed.advice()).unwrap(), serde_json::to_string(&dealt.advice()).unwrap());
            match dealt.advice().map(|advice| advice.best_action).filter(|&action| !rules.cashes_out(action)) {
                Some(action) => dealt.call(action, None, &control).unwrap(),
                None => break,
            }
        }
    }
}

#[test]
fn entries_count_all_together_or_not_at_all() {
    let (rules, control) = (Rules::default(), Control::default());
    let mut game = typed(&rules, &["7", "7", "7", "7"]);
    let refusal = game.enter(&[Entry::Undo, Entry::Card("7"), Entry::Card("7")], None, &control).unwrap_err();
    assert!(refusal.message().kind() == "card-used-up", "{refusal}");
    assert_eq!(game.episode().undealt()[6], 0);
    game.enter(&[Entry::Shuffle, Entry::Undo, Entry::Undo], None, &control).unwrap();
    assert_eq!(game.episode().undealt()[6], 1);
    let refusal = game.enter(&[Entry::Undo; 4], None, &control).unwrap_err();
    assert!(refusal.to_string().contains("nothing to undo"), "{refusal}");
    assert_eq!(game.episode().undealt()[6], 1);
}

#[test]
fn offers_give_the_next_rung_the_skips_left_and_the_pot() {
    let rules = settings("mode=streak ladder=1.5,4,9 max_win=3 max_skips=2 stake=10").rules().unwrap();
    let mut episode = Episode::stacked(&rules, &[0, 5]);
    episode.step(1).unwrap();
    let terms: Vec<Terms> = Offer::all(&episode).iter().map(|offer| offer.terms).collect();
    assert_eq!(terms, [Terms::Rung(30.0), Terms::Rung(30.0), Terms::Skip(Some(2)), Terms::Take(15.0)]);
}

/// An agent that cashes out as soon as it may, and otherwise takes the first allowed action.
struct Timid<'a>(&'a Rules);

impl Policy for Timid<'_> {
    fn observe(&self) -> Observe {
        Observe::Card
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> crate::Result<()> {
        for (Situation { allowed, .. }, row) in rows(situations, chances) {
            row[allowed.iter().find(|&action| self.0.cashes_out(action)).unwrap_or(allowed.nth(0))] = 1.0;
        }
        Ok(())
    }
}

#[test]
fn a_rival_that_has_finished_makes_no_call_on_the_users_hand() {
    let rules = settings("mode=streak max_streak=5 decks=infinite skip=true").rules().unwrap();
    let (control, skip) = (Control::default(), rules.skip_action().unwrap());
    let mut game = Match::dealt(&rules, 1, true, &control).unwrap();
    let mut calls_after_the_end = 0;
    for _ in 0..20 {
        let had_finished = game.rival().unwrap().episode.is_done();
        game.call(skip, Some(&Timid(&rules)), &control).unwrap();
        assert_eq!(game.rival().unwrap().same_hand_action.is_none(), had_finished);
        calls_after_the_end += usize::from(had_finished);
    }
    assert!(calls_after_the_end > 0);
}

#[test]
fn a_game_is_dealt_or_typed_but_never_both() {
    let (rules, control) = (settings("").rules().unwrap(), Control::default());
    let entered = Match::dealt(&rules, 1, false, &control).unwrap().enter(&[Entry::Card("7")], None, &control);
    assert!(entered.unwrap_err().to_string().contains("deals its own cards"));
    assert!(typed(&rules, &["7"]).call(0, None, &control).unwrap_err().to_string().contains("typed in"));
}
