//! Wagers on the next card, apart from the call.

use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::card::suit_letters;
use super::paytable::Odds;
use crate::error::{Error, Result, bad_input, require};
use crate::words::quoted;

const MOST_SIDE_BETS: usize = 100;
const SUITS: [(&str, &str); 4] = [("c", "club"), ("d", "diamond"), ("h", "heart"), ("s", "spade")];

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SideBet {
    /// The cards that win, as the user named them.
    pub cards: String,
    pub odds: f64,
}

/// Read them from text such as `red=1.95,J,Q,K=4.2,2-9=1.55`: a colour, a suit, or ranks, each with decimal odds.
#[derive(Debug, Clone, PartialEq)]
pub struct SideBets(pub(crate) Vec<SideBet>);

impl Serialize for SideBets {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(|SideBet { cards, odds }| format!("{cards}={odds}")))
    }
}

impl FromStr for SideBets {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut bets, mut rest) = (Vec::<SideBet>::new(), text);
        while bets.is_empty() || !rest.trim().is_empty() {
            let unclear = || bad_input!("not-a-side-bet", text = quoted(rest.trim()));
            let (cards, after) = rest.split_once('=').ok_or_else(unclear)?;
            let (odds, after) = after.split_once(',').unwrap_or((after, ""));
            let (cards, odds) = (cards.trim().to_owned(), odds.trim().parse().map_err(|_| unclear())?);
            Odds::check_one(&quoted(&cards), odds)?;
            require!(
                !bets.iter().any(|bet| bet.cards.eq_ignore_ascii_case(&cards)),
                "side-bet-twice",
                text = quoted(&cards)
            );
            require!(bets.len() < MOST_SIDE_BETS, "too-many-side-bets", most = MOST_SIDE_BETS);
            bets.push(SideBet { cards, odds });
            rest = after;
        }
        Ok(Self(bets))
    }
}

impl SideBet {
    /// How many cards of one deck win it. `rank` finds a rank by its name.
    pub(super) fn winners(&self, ranks: usize, suits: usize, rank: impl Fn(&str) -> Option<usize>) -> Result<usize> {
        let (name, word) = (quoted(&self.cards), suit_letters(&self.cards));
        if ["red", "black"].contains(&word.as_str()) {
            require!(suits.is_multiple_of(2), "colour-needs-even-suits", bet = name, suits);
            return Ok(ranks * suits / 2);
        }
        if SUITS.iter().any(|&(letter, suit)| word == letter || word.trim_end_matches('s') == suit) {
            require!(suits == 4, "suit-needs-4", bet = name, suits);
            return Ok(ranks);
        }
        let mut wins = vec![false; ranks];
        for part in self.cards.split(',') {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            let (first, last) =
                rank(first).zip(rank(last)).ok_or_else(|| bad_input!("side-bet-card", text = quoted(part)))?;
            require!(first <= last, "side-bet-downward", text = quoted(part));
            require!(!wins[first..=last].contains(&true), "side-bet-rank-twice", bet = name);
            wins[first..=last].fill(true);
        }
        Ok(suits * wins.iter().filter(|&&wins| wins).count())
    }
}
