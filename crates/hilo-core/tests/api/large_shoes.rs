//! Holds the streak solver equal to a plain recursion, on shoes that are too large for playing every order. Their
//! blocks have several tiles of compositions, and rows that are longer than an ending.

use std::collections::HashMap;

use hilo_core::Control;
use hilo_core::study::{Position, StrategyKind, advise, audit, chance, solve};

use crate::{assert_close, rules};

/// A streak of High and Low in which ties lose, written without any of the library.
struct Plain<'a> {
    /// The pot that is paid after each number of wins, from one win on.
    ladder: &'a [f64],
    /// `f64::max` for the best player, and `f64::min` for the worst.
    pick: fn(f64, f64) -> f64,
    /// The number of wins follows from the cards that are left, so it is no part of the key.
    known: HashMap<(Vec<u8>, usize), f64>,
}

impl Plain<'_> {
    fn value(&mut self, left: &mut Vec<u8>, card: usize, wins: usize) -> f64 {
        if wins == self.ladder.len() {
            return self.ladder[wins - 1];
        }
        if let Some(&value) = self.known.get(&(left.clone(), card)) {
            return value;
        }
        let (cards, mut calls) = (left.iter().map(|&count| f64::from(count)).sum::<f64>(), [0.0; 2]);
        for next in (0..left.len()).filter(|&next| next != card) {
            if left[next] > 0 {
                let chance = f64::from(left[next]) / cards;
                left[next] -= 1;
                calls[usize::from(next > card)] += chance * self.value(left, next, wins + 1);
                left[next] += 1;
            }
        }
        let bet = (self.pick)(calls[0], calls[1]);
        let value = if wins > 0 { (self.pick)(bet, self.ladder[wins - 1]) } else { bet };
        self.known.insert((left.clone(), card), value);
        value
    }
}

/// The expected payout for each first card of a shoe.
fn by_first_card(ranks: usize, suits: u8, ladder: &[f64], pick: fn(f64, f64) -> f64) -> Vec<f64> {
    let mut plain = Plain { ladder, pick, known: HashMap::new() };
    let without = |card: usize| (0..ranks).map(|rank| suits - u8::from(rank == card)).collect();
    (0..ranks).map(|card| plain.value(&mut without(card), card, 0)).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn the_chance_of_a_long_run_is_that_of_a_plain_recursion() {
    for (ranks, suits, calls) in [(7, 4, 12), (9, 2, 17), (13, 4, 5)] {
        let game = rules(&format!("--paytable even --ties lose --ranks {ranks} --suits {suits}"));
        let prize: Vec<f64> = (1..=calls).map(|wins| f64::from(wins == calls)).collect();
        let solved = chance(&game, calls, Default::default(), &Control::default()).unwrap().chance;
        assert_close(solved, mean(&by_first_card(ranks, suits, &prize, f64::max)), 1e-13);
    }
}

#[test]
fn a_long_ladder_pays_what_a_plain_recursion_says() {
    let ladder = [1.2, 1.5, 2.2, 2.6, 4.0, 4.8, 7.5, 9.0];
    let game =
        rules("--paytable even --ties lose --ranks 8 --suits 3 --mode streak --ladder 1.2,1.5,2.2,2.6,4,4.8,7.5,9");
    let (best, control) = (by_first_card(8, 3, &ladder, f64::max), Control::default());
    assert_close(solve(&game, &control).unwrap().best.unwrap().per_episode, mean(&best) - 1.0, 1e-12);

    // Advice starts from a shoe whose ranks differ, so it takes the solver's general path.
    let advice = advise(&Position::after(&game, &[""; 0], "3", 0).unwrap(), None, &control).unwrap();
    assert_close(advice.expected(advice.best_action).unwrap(), best[2] - 1.0, 1e-12);

    let lines = audit(&game, Default::default(), &control).unwrap().strategies;
    let rtp = |kind| lines.iter().find(|line| line.kind == kind).unwrap().rtp;
    assert_close(rtp(StrategyKind::Best), mean(&best), 1e-12);
    assert_close(rtp(StrategyKind::Worst), mean(&by_first_card(8, 3, &ladder, f64::min)), 1e-12);
}
