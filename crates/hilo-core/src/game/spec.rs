//! Rules as they are written down, and the checks that turn them into a game.

use std::collections::HashSet;

use serde::{Serialize, Serializer};

use super::action::Ties;
use super::card::{Ace, rank_name, rank_number, spelled, suit_letters};
use super::live::{Edge, LiveOdds};
use super::paytable::{Odds, Paytable};
use super::side_bet::{SideBet, SideBets};
use crate::error::{Result, check_range, refuse, require};
use crate::messages::setting;
use crate::words::{named_enum, quoted};

named_enum! {
    /// Whether each hand is settled alone or the stake rides.
    Mode {
        Flat = "flat",
        Streak = "streak",
    }
}

/// The size of the shoe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decks {
    Finite(usize),
    /// Every card is drawn from a whole deck.
    Infinite,
}

impl From<usize> for Decks {
    fn from(decks: usize) -> Self {
        Self::Finite(decks)
    }
}

impl Serialize for Decks {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Finite(decks) => decks.serialize(out),
            Self::Infinite => "infinite".serialize(out),
        }
    }
}

/// Every rule. `None` stands for a default that follows from the others, so that it moves with them.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct RuleSpec {
    pub ranks: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank_names: Option<Vec<String>>,
    pub suits: usize,
    pub decks: Decks,
    pub ace: Option<Ace>,
    pub suit_order: Option<String>,
    pub deal: Option<usize>,
    pub ties: Ties,
    pub same_odds: Option<f64>,
    pub skip: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_skips: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live_odds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds_step: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edge: Option<Edge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side_bets: Option<SideBets>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<i32>>,
    pub stake: f64,
    pub stakes: Option<Vec<f64>>,
    pub mode: Mode,
    pub max_streak: Option<usize>,
    pub ladder: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_win: Option<f64>,
    pub bankroll: Option<f64>,
    pub goal: Option<f64>,
    pub max_hands: Option<usize>,
    pub paytable: Paytable,
}

impl Default for RuleSpec {
    fn default() -> Self {
        Self {
            ranks: None,
            rank_names: None,
            suits: 4,
            decks: Decks::Finite(1),
            ace: None,
            suit_order: None,
            deal: None,
            ties: Ties::High,
            same_odds: None,
            skip: false,
            max_skips: None,
            live_odds: None,
            odds_step: None,
            edge: None,
            side_bets: None,
            tags: None,
            stake: 1.0,
            stakes: None,
            mode: Mode::Flat,
            max_streak: None,
            ladder: None,
            max_win: None,
            bankroll: None,
            goal: None,
            max_hands: None,
            paytable: Paytable::Classic,
        }
    }
}

const MAX_RANKS: usize = 1_000;
pub(super) const MAX_CARDS: usize = 10_000;
pub(crate) const MAX_TAG: i32 = 10;
const MAX_SKIPS: usize = 100;
const MAX_HANDS: usize = 1_000_000;
/// Ten stakes on three calls, a skip and a cash-out fill an `ActionSet`.
const MAX_STAKES: usize = 10;
const AMOUNTS: std::ops::RangeInclusive<f64> = 1e-6..=1e12;
/// In smallest stakes, which an observation holds in 32 bits.
const MAX_BALANCE: f64 = 1e9;
/// Its square, which a standard error needs, is still a finite float.
const MAX_POT: f64 = 1e140;

fn check_length(name: &str, count: usize, most: usize) -> Result<()> {
    require!((1..=most).contains(&count), "too-many-values", name, count, most);
    Ok(())
}

fn check_amount(name: &str, amount: f64) -> Result<()> {
    require!(
        AMOUNTS.contains(&amount),
        "amount-out-of-range",
        name,
        value = amount,
        least = AMOUNTS.start(),
        most = *AMOUNTS.end() as u64
    );
    Ok(())
}

fn check_tags(tags: &[i32], ranks: usize) -> Result<()> {
    require!(tags.len() == ranks, "one-for-each-rank", name = "tags", count = tags.len(), ranks);
    if let Some(tag) = tags.iter().find(|tag| !(-MAX_TAG..=MAX_TAG).contains(tag)) {
        refuse!("tag-out-of-range", tag, most = MAX_TAG);
    }
    Ok(())
}

impl RuleSpec {
    pub fn rank_count(&self) -> usize {
        self.ranks.or(self.paytable.ranks()).or(self.rank_names.as_ref().map(Vec::len)).unwrap_or(13)
    }

    /// The cards in the shoe, or in one deck if the shoe is infinite.
    pub fn card_count(&self) -> usize {
        usize::try_from(self.all_cards()).unwrap_or(usize::MAX)
    }

    fn all_cards(&self) -> u64 {
        let decks = match self.decks {
            Decks::Finite(decks) => decks,
            Decks::Infinite => 1,
        };
        (self.rank_count() as u64).saturating_mul(self.suits as u64).saturating_mul(decks as u64)
    }

    pub fn deal_size(&self) -> usize {
        self.deal.unwrap_or_else(|| self.default_deal())
    }

    pub fn stake_list(&self) -> Vec<f64> {
        self.stakes.clone().unwrap_or_else(|| vec![self.stake])
    }

    pub fn streak_limit(&self) -> Option<usize> {
        self.max_streak.or(self.ladder.as_ref().map(Vec::len))
    }

    pub fn live(&self) -> Option<LiveOdds> {
        self.live_odds.map(|rtp| LiveOdds { rtp, step: self.odds_step.unwrap_or(LiveOdds::DEFAULT_STEP) })
    }

    /// The odds after a streak's first win, if only that one carries the edge.
    pub fn fair_later(&self) -> Option<LiveOdds> {
        self.live().filter(|_| self.edge == Some(Edge::Once)).map(|live| LiveOdds { rtp: 1.0, ..live })
    }

    /// The rank with this name, counted from the lowest.
    pub fn rank_named(&self, name: &str) -> Option<usize> {
        let rank = match (rank_number(name)?, self.ace) {
            (number, _) if let Some(names) = &self.rank_names => {
                names.iter().position(|name| rank_number(name) == Some(number))
            }
            (1 | 14, Some(Ace::High)) => Some(12),
            (number, Some(Ace::High)) => number.checked_sub(2),
            (number, _) => number.checked_sub(1),
        };
        rank.filter(|&rank| rank < self.rank_count())
    }

    pub fn side_bets(&self) -> impl Iterator<Item = &SideBet> {
        self.side_bets.iter().flat_map(|bets| &bets.0)
    }

    /// How many cards of the shoe win a side bet.
    pub fn winners_of(&self, bet: &SideBet) -> Result<usize> {
        let decks = self.card_count() / (self.rank_count() * self.suits);
        Ok(decks * bet.winners(self.rank_count(), self.suits, |name| self.rank_named(name))?)
    }

    /// Where the odds play no part: takes the even table if the classic one does not fit the ranks.
    pub fn fit_unused_paytable(&mut self) {
        let ranks = self.ranks.or(self.rank_names.as_ref().map(Vec::len));
        if self.paytable == Paytable::Classic && ranks.is_some_and(|ranks| ranks != 13) {
            self.paytable = Paytable::Even;
        }
    }

    /// No call pays more.
    pub fn longest_odds(&self) -> f64 {
        let Odds { high, low, same } = self.odds();
        let rarest = if self.decks == Decks::Infinite {
            self.rank_count() * if self.suit_order.is_some() { 4 } else { 1 }
        } else {
            self.card_count()
        };
        let live = self.live().into_iter().chain(self.fair_later()).map(|live| live.rtp * rarest as f64);
        high.into_iter().chain(low).chain(same).chain(live).fold(1.0, f64::max)
    }

    /// The odds in force: the table's, with `same_odds` laid over them.
    pub fn odds(&self) -> Odds {
        let mut odds = self.paytable.odds(self.rank_count());
        if let Some(same) = self.same_odds {
            odds.same = vec![same; odds.high.len()];
        }
        odds
    }

    /// Checks the spec and brings it to one form, so that equal games have equal specs.
    pub fn checked(mut self) -> Result<Self> {
        self.suit_order = self.suit_order.map(|order| suit_letters(&order));
        self.check_cards()?;
        self.check_names()?;
        self.check_bets()?;
        self.side_bets().try_for_each(|bet| self.winners_of(bet).map(drop))?;
        self.check_live_odds()?;
        self.tags.iter().try_for_each(|tags| check_tags(tags, self.rank_count()))?;
        if let Some(stakes) = &mut self.stakes {
            stakes.sort_by(f64::total_cmp);
            require!(stakes.windows(2).all(|pair| pair[0] < pair[1]), "stake-twice");
        }
        self.check_streak()?;
        self.check_bankroll()?;

        let ranks = self.rank_count();
        let mut odds = self.paytable.odds(ranks);
        if odds.same.iter().all(|&same| same == 0.0) {
            odds.same.clear();
        }
        self.paytable = Paytable::recognise(odds);
        self.ranks = (self.paytable.ranks().unwrap_or(13) != ranks).then_some(ranks);
        self.ace = self.ace.filter(|&ace| ace == Ace::High);
        self.deal = self.deal.filter(|&deal| deal != self.default_deal());
        self.max_hands = self.max_hands.filter(|&hands| hands != self.deal_size() - 1);
        self.max_streak = self.max_streak.filter(|_| self.ladder.is_none());
        self.odds_step = self.odds_step.filter(|&step| step != LiveOdds::DEFAULT_STEP);
        self.edge = self.edge.filter(|&edge| edge == Edge::Once);
        self.skip |= self.max_skips.is_some();
        Ok(self)
    }

    fn check_cards(&self) -> Result<()> {
        let ranks = self.rank_count();
        check_range("ranks", ranks, 2..=MAX_RANKS)?;
        if let Some(rows) = self.paytable.ranks() {
            require!(rows == ranks, "ranks-against-table", ranks, rows);
        }
        check_range("suits", self.suits, 1..=MAX_CARDS)?;
        if let Decks::Finite(decks) = self.decks {
            require!(decks > 0, "no-decks");
            check_range("decks", decks, 1..=MAX_CARDS)?;
        }
        let cards = self.card_count();
        require!(cards <= MAX_CARDS, "too-many-cards", cards = self.all_cards(), most = MAX_CARDS);
        require!(self.ace.is_none() || ranks == 13, "ace-needs-13", ranks);
        if let Some(order) = &self.suit_order {
            require!(
                order.len() == 4 && "cdhs".chars().all(|suit| order.contains(suit)),
                "wrong-suit-order",
                text = quoted(order)
            );
            require!(self.suits == 4, "suit-order-needs-4", suits = self.suits);
        }
        let deal = self.deal.unwrap_or(cards);
        require!(self.decks == Decks::Infinite || deal <= cards, "deal-too-long", deal, cards);
        check_range("deal", deal, 2..=MAX_CARDS)
    }

    /// Spells each name in one way, and leaves out those that the ranks have anyway.
    fn check_names(&mut self) -> Result<()> {
        let ranks = self.rank_count();
        let Some(names) = &self.rank_names else { return Ok(()) };
        require!(names.len() == ranks, "one-for-each-rank", name = "rank_names", count = names.len(), ranks);
        let spelled: Option<Vec<String>> = names.iter().map(|name| spelled(name)).collect();
        let numbers: HashSet<_> = names.iter().map(|name| rank_number(name)).collect();
        let Some(spelled) = spelled.filter(|_| numbers.len() == ranks) else {
            refuse!("wrong-rank-names");
        };
        let usual = (0..ranks).map(|rank| rank_name(rank, ranks, self.ace.unwrap_or(Ace::Low)));
        self.ranks = Some(ranks);
        self.rank_names = (!usual.eq(spelled.iter().cloned())).then_some(spelled);
        Ok(())
    }

    fn check_bets(&self) -> Result<()> {
        if let Some(same) = self.same_odds {
            Odds::check_one(&setting("same_odds"), same)?;
        }
        self.paytable.odds(self.rank_count()).check()?;
        let odds = self.odds();
        require!(odds.high.iter().chain(&odds.low).chain(&odds.same).any(|&odds| odds > 0.0), "no-call-offered");
        check_amount("stake", self.stake)?;
        let Some(stakes) = &self.stakes else { return Ok(()) };
        require!(self.stake == 1.0, "stake-and-stakes");
        require!(self.mode == Mode::Flat, "stakes-in-a-streak");
        check_length("stakes", stakes.len(), MAX_STAKES)?;
        stakes.iter().try_for_each(|&stake| check_amount("stakes", stake))
    }

    fn check_live_odds(&self) -> Result<()> {
        let Some(LiveOdds { rtp, step }) = self.live() else {
            require!(self.odds_step.is_none(), "needs-setting", name = "odds_step", needed = "live_odds");
            require!(self.edge.is_none(), "needs-setting", name = "edge", needed = "live_odds");
            return Ok(());
        };
        require!((0.01..=2.0).contains(&rtp), "live-odds-out-of-range", rtp);
        // A coarser step could round a bet's odds down to nothing.
        let rtp = self.fair_later().map_or(rtp, |fair| rtp.min(fair.rtp));
        require!(step == 0.0 || (1e-9..=rtp).contains(&step), "odds-step-out-of-range", step, rtp);
        require!(self.ladder.is_none(), "two-payouts", other = "ladder");
        Ok(())
    }

    fn check_streak(&self) -> Result<()> {
        if self.mode == Mode::Flat {
            for (name, is_set) in [
                ("max_streak", self.max_streak.is_some()),
                ("ladder", self.ladder.is_some()),
                ("max_skips", self.max_skips.is_some()),
                ("max_win", self.max_win.is_some()),
                ("edge", self.edge == Some(Edge::Once)),
            ] {
                require!(!is_set, "needs-streak", name);
            }
            return Ok(());
        }
        if let Some(wins) = self.max_streak {
            check_range("max_streak", wins, 1..=MAX_CARDS)?;
        }
        if let Some(skips) = self.max_skips {
            check_range("max_skips", skips, 0..=MAX_SKIPS)?;
        }
        if let Some(cap) = self.max_win {
            require!(cap > 1.0 && AMOUNTS.contains(&cap), "cap-out-of-range", cap, most = *AMOUNTS.end() as u64);
        }
        self.ladder.iter().try_for_each(|ladder| check_length("ladder", ladder.len(), MAX_CARDS))?;
        require!(self.deal_size() <= MAX_CARDS, "streak-needs-too-many-cards", most = MAX_CARDS);
        if let Some(ladder) = &self.ladder {
            let rungs = ladder.len();
            if let Some(wins) = self.max_streak.filter(|&wins| wins != rungs) {
                refuse!("streak-against-ladder", wins, rungs);
            }
            return ladder.iter().filter(|&&pot| pot != 0.0).try_for_each(|&pot| check_amount("ladder", pot));
        }
        let longest = self.longest_odds();
        let wins = self.max_streak.unwrap_or(usize::MAX).min(self.deal_size() - 1);
        let safe_wins = (MAX_POT / self.stake).ln() / longest.ln();
        require!(
            wins as f64 <= safe_wins || self.max_win.is_some(),
            "pot-overflows",
            wins,
            odds = longest,
            most = safe_wins.floor()
        );
        Ok(())
    }

    fn check_bankroll(&self) -> Result<()> {
        let Some(bankroll) = self.bankroll else {
            for (name, is_set) in [("goal", self.goal.is_some()), ("max_hands", self.max_hands.is_some())] {
                require!(!is_set, "needs-setting", name, needed = "bankroll");
            }
            return Ok(());
        };
        require!(self.mode == Mode::Flat, "bankroll-in-a-streak");
        check_amount("bankroll", bankroll)?;
        let smallest = self.stake_list()[0];
        require!(bankroll >= smallest, "bankroll-too-small", bankroll, smallest);
        if let Some(goal) = self.goal {
            check_amount("goal", goal)?;
            require!(goal > bankroll, "goal-too-small", goal, bankroll);
        }
        require!(
            self.goal.unwrap_or(bankroll) / smallest <= MAX_BALANCE,
            "balance-overflows",
            most = MAX_BALANCE as u64
        );
        self.max_hands.map_or(Ok(()), |hands| check_range("max_hands", hands, 1..=MAX_HANDS))
    }
}
