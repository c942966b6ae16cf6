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
            let unclear = || {
                bad_input!(
                    "{} is no side bet. Write the cards and their odds, as in red=1.95 or J,Q,K=4.2.",
                    quoted(rest.trim())
                )
            };
            let (cards, after) = rest.split_once('=').ok_or_else(unclear)?;
            let (odds, after) = after.split_once(',').unwrap_or((after, ""));
            let (cards, odds) = (cards.trim().to_owned(), odds.trim().parse().map_err(|_| unclear())?);
            require!(
                (1.0..=Odds::MAX).contains(&odds),
                "{} has odds of {odds}. Odds include the stake: use 1 to {}.",
                quoted(&cards),
                Odds::MAX
            );
            require!(
                !bets.iter().any(|bet| bet.cards.eq_ignore_ascii_case(&cards)),
                "{} is there twice. Give it once.",
                quoted(&cards)
            );
            require!(bets.len() < MOST_SIDE_BETS, "there are more than {MOST_SIDE_BETS}. Give fewer.");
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
            require!(
                suits.is_multiple_of(2),
                "side_bets has {name}, but suits is {suits}. A colour needs an even number."
            );
            return Ok(ranks * suits / 2);
        }
        if SUITS.iter().any(|&(letter, suit)| word == letter || word.trim_end_matches('s') == suit) {
            require!(suits == 4, "side_bets has {name}, but suits is {suits}. A suit needs 4.");
            return Ok(ranks);
        }
        let mut wins = vec![false; ranks];
        for part in self.cards.split(',') {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            let (first, last) = rank(first).zip(rank(last)).ok_or_else(|| {
                bad_input!("side_bets: {} is no card of this game. Give red, black, a suit, ranks such as J,Q,K, or a range such as 2-9.", quoted(part))
            })?;
            require!(
                first <= last,
                "side_bets: the range {} runs downward in this game. Check it, or set ace.",
                quoted(part)
            );
            require!(!wins[first..=last].contains(&true), "side_bets: {name} has a rank twice. Name each once.");
            wins[first..=last].fill(true);
        }
        Ok(suits * wins.iter().filter(|&&wins| wins).count())
    }
}
