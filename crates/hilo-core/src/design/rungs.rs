//! A ladder, rung by rung.

use serde::Serialize;

use super::chance::run_of;
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::{Play, Quantity, Question};
use crate::game::Rules;

/// Past this number of wins, only the maximum win's chance is worked out.
const MOST_SOLVED: usize = 100;

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Rung {
    pub wins: usize,
    /// In stakes.
    pub pot: f64,
    /// The best chance of getting this far, for a player who wants nothing else. `None` if it is too large to solve.
    pub chance: Option<f64>,
    /// What cashing out here pays back to that player: the pot times the chance.
    pub rtp: Option<f64>,
    /// Whether this is the first rung that pays the maximum win.
    pub is_top: bool,
}

/// The rungs that the deal is long enough to reach. There are none without a ladder.
pub(super) fn rungs(rules: &Rules, control: &Control) -> Result<Vec<Rung>> {
    let pots = rules.ladder().map_or(&[][..], |ladder| &ladder[..rules.most_wins()]);
    let top = (0..pots.len()).rev().max_by(|&a, &b| pots[a].total_cmp(&pots[b]));
    let rung = |(number, &pot): (usize, &f64)| {
        let (wins, is_top) = (number + 1, Some(number) == top);
        let solve = || Question::of_episode(&run_of(rules, wins)?, Quantity::Chance, Play::Best).exact(control);
        let solved = (wins <= MOST_SOLVED || is_top).then(|| unless_too_large(solve()));
        let chance = solved.transpose()?.flatten().map(|solved| solved[0].min(1.0));
        Ok(Rung { wins, pot, chance, rtp: chance.map(|chance| chance * pot), is_top })
    };
    pots.iter().enumerate().map(rung).collect()
}
