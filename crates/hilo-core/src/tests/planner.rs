//! With too little memory to be exact, every bound holds the value that playing every order of the cards gives.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::brute_force::{Arbitrary, Recursion, assert_within, best, following, profit};
use super::{possible, seeded, small_game, too_little_memory};
use crate::error::unless_too_large;
use crate::exact::{Play, Quantity, Question, StreakSolver};
use crate::study::{Bounds, ChanceOptions, Position, Value, advise, chance, price, solve};
use crate::{Call, Control, Episode, Observe, Rules, View};

/// Runs a check that gives the bounds which it tested, and makes sure that enough of them were not exact.
fn for_small_games(check: impl Fn(&Rules, u64, &Control) -> Vec<Bounds>) {
    let inexact = Cell::new(0);
    let cases = (small_game(true), any::<u64>(), too_little_memory());
    let run = TestRunner::new(seeded(400)).run(&cases, |(rules, seed, memory)| {
        let tested = check(&rules, seed, &Control::default().with_memory(memory));
        inexact.set(inexact.get() + usize::from(tested.iter().any(|bounds| bounds.width() > 1e-9)));
        Ok(())
    });
    run.unwrap();
    assert!(inexact.get() >= 40, "only {} cases had bounds", inexact.get());
}

fn proven(value: Value) -> Bounds {
    value.bounds.or(value.exact.then_some(Bounds::exactly(value.per_episode))).unwrap_or_default()
}

/// An episode after up to two hands that it outlives, with its cards and its actions.
fn under_way(rules: &Rules, seed: u64) -> (Episode, Vec<u16>, Vec<usize>) {
    let mut episode = Episode::new(rules, seed);
    let (mut cards, mut actions) = (vec![episode.situation().card as u16], Vec::new());
    for choice in [seed >> 8, seed >> 16].into_iter().take(seed as usize % 3) {
        let (mut ahead, allowed) = (episode.clone(), episode.situation().allowed);
        let action = allowed.nth(choice as usize % allowed.len());
        if !ahead.step(action).unwrap().done {
            cards.push(ahead.situation().card as u16);
            actions.push(action);
            episode = ahead;
        }
    }
    (episode, cards, actions)
}

fn after(recursion: &Recursion, (cards, actions): (&[u16], &[usize]), call: Call) -> f64 {
    let action = recursion.rules.actions().iter().position(|action| action.call == call).unwrap();
    let worth = |cards: &[u16]| recursion.worth(cards, &[actions, &[action]].concat());
    if call == Call::CashOut { worth(cards) } else { recursion.over_next_card(cards, worth) }
}

#[test]
fn the_bounds_on_perfect_play_hold() {
    for_small_games(|rules, _, control| {
        let Some(bounds) = unless_too_large(StreakSolver { rules, control }.proven_profit(Play::Best)).unwrap() else {
            return Vec::new();
        };
        assert_within(bounds, profit(rules, &best));
        vec![bounds]
    });
}

#[test]
fn the_bounds_on_any_policy_hold() {
    for_small_games(|rules, seed, control| {
        let policy = Arbitrary(View::new(rules, possible(rules, Observe::ALL[seed as usize % Observe::ALL.len()])));
        let proven = unless_too_large(StreakSolver { rules, control }.proven_profit(Play::Following(&policy))).unwrap();
        proven.into_iter().inspect(|&bounds| assert_within(bounds, profit(rules, &following(&policy)))).collect()
    });
}

#[test]
fn advice_is_the_best_proven_action_and_is_right_where_the_bounds_decide() {
    for_small_games(|rules, seed, control| {
        let (episode, cards, actions) = under_way(rules, seed);
        let Some(advice) = unless_too_large(advise(&Position::of(&episode).unwrap(), None, control)).unwrap() else {
            return Vec::new();
        };
        let recursion = Recursion { rules, result: &Episode::profit, choose: &best };
        let gain = |call: Call| after(&recursion, (&cards, &actions), call) - episode.profit();
        let least = advice.expected(advice.best_action).unwrap();
        for choice in &advice.actions {
            assert_within(choice.bounds.unwrap_or(Bounds::exactly(choice.expected)), gain(choice.call));
            assert!(choice.expected <= least + 1e-9);
            assert!(advice.undecided.contains(&choice.call) || gain(choice.call) <= gain(advice.action) + 1e-9);
        }
        advice.actions.iter().filter_map(|choice| choice.bounds).collect()
    });
}

#[test]
fn the_bounds_on_a_chance_hold() {
    for_small_games(|rules, seed, control| {
        let rules = &rules.without_max_win().unwrap();
        let (goal, (episode, cards, actions)) = (rules.most_wins(), under_way(rules, seed));
        let result = |episode: &Episode| f64::from(episode.situation().wins == goal);
        let recursion = Recursion { rules, result: &result, choose: &best };
        let whole = unless_too_large(chance(rules, goal, ChanceOptions::default(), control)).unwrap();
        let whole = whole.map(|whole| whole.bounds.unwrap_or(Bounds::exactly(whole.chance)));
        whole.into_iter().for_each(|bounds| assert_within(bounds, recursion.value()));
        let now = Question::at(&Position::of(&episode).unwrap(), Quantity::Chance).answer(control);
        for (now, action) in now.iter().flat_map(|now| episode.situation().allowed.iter().map(move |it| (now, it))) {
            assert_within(now[action], after(&recursion, (&cards, &actions), rules.actions()[action].call));
        }
        Vec::from_iter(whole)
    });
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_solution_is_within_its_bounds(rules in small_game(true), memory in too_little_memory()) {
        let Ok(solution) = solve(&rules, &Control::default().with_memory(memory)) else { return Ok(()) };
        assert_within(proven(solution.best.unwrap()), profit(&rules, &best));
        assert_within(proven(solution.random), profit(&rules, &following(&crate::policy::Random)));
    }

    #[test]
    fn a_price_set_by_bounds_keeps_to_its_target(rules in small_game(true), memory in too_little_memory()) {
        let Ok(priced) = price(&rules, 0.95, Default::default(), &Control::default().with_memory(memory)) else { return Ok(()) };
        let rtp = Question::of_episode(&priced.rules, Quantity::Rtp, Play::Best).exact(&Control::default()).unwrap()[0];
        assert_within(priced.rtp_bounds.unwrap_or(Bounds::exactly(priced.rtp)), rtp);
        prop_assert!(rtp <= 0.95 + 1e-9);
    }
}
