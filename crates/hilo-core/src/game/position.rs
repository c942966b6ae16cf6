//! A moment of play, from an episode or from the cards that someone has seen.

use super::episode::Episode;
use super::rules::{Rules, reaches};
use super::seen::Seen;
use super::situation::Situation;
use super::spec::Mode;
use crate::error::{Result, bad_input, require};
use crate::messages::setting;

/// A moment of play, with all that perfect play needs to know.
#[derive(Debug, Clone)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) situation: Situation,
    pub(crate) undealt: Vec<usize>,
    pub(crate) hands_left: usize,
    /// The money in hand, if there is a bankroll.
    pub(crate) balance: Option<f64>,
    /// False if the pot is just the stake, for want of anything better.
    pub(crate) knows_pot: bool,
}

impl Position {
    /// All that can be observed in it.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// Where an episode stands. It must not be over.
    pub fn of(episode: &Episode) -> Result<Self> {
        require!(!episode.is_done(), "episode-is-over");
        let (rules, undealt) = (episode.rules().clone(), episode.undealt());
        let (situation, hands_left) = (episode.situation(), episode.hands_in_deal());
        Ok(Self { rules, situation, undealt, hands_left, balance: episode.balance(), knows_pot: true })
    }

    /// `card` is shown, after the cards `seen` since the shuffle, and a streak has `wins` wins so far.
    pub fn after(rules: &Rules, seen: &[impl AsRef<str>], card: &str, wins: usize) -> Result<Self> {
        let mut cards = Seen::of(rules, seen).map_err(|error| error.within(setting("seen")))?;
        let shown = cards.add(rules, card).map_err(|error| error.within(setting("card")))?;
        let undealt = cards.undealt(rules);
        let dealt = seen.len() + 1;
        require!(dealt < rules.deal(), "no-card-left", dealt, deal = rules.deal());
        require!(wins == 0 || rules.mode() == Mode::Streak, "needs-streak", name = "wins");
        require!(wins == 0 || wins < rules.most_wins(), "too-many-wins", wins, most = rules.most_wins());
        let opening = Situation::opening(rules, shown);
        let situation = Situation {
            remaining: opening.remaining + 1 - dealt,
            counts: sums_around(&undealt, shown),
            count: rules.count_with(&undealt),
            ..opening
        }
        .reoffered(rules);
        let situation = match rules.bankroll() {
            Some(bankroll) => situation.with_balance(rules, bankroll),
            None => situation.after_wins(rules, wins),
        };
        let pot = rules.fixed_pot(wins).filter(|&pot| wins == 0 || rules.cap().is_none_or(|cap| !reaches(pot, cap)));
        let situation =
            Situation { pot: pot.filter(|_| rules.odds_multiply_pot()).unwrap_or(situation.pot), ..situation };
        require!(!situation.allowed.is_empty(), "no-call-here");
        Ok(Self {
            rules: rules.clone(),
            situation,
            undealt,
            hands_left: rules.deal() - dealt,
            balance: rules.bankroll(),
            knows_pot: pot.is_some(),
        })
    }

    /// This position with `skips` skips left, and `pot` money riding. A cap needs the pot once there is a win.
    pub fn holding(mut self, skips: Option<usize>, pot: Option<f64>) -> Result<Self> {
        let rules = &self.rules;
        if let Some(skips) = skips {
            let most =
                rules.max_skips().ok_or_else(|| bad_input!("needs-setting", name = "skips", needed = "max_skips"))?;
            require!(skips <= most, "too-many-skips", skips, most);
            self.situation = self.situation.with_skips(rules, skips);
        }
        let Some(money) = pot else {
            let wins = self.situation.wins;
            require!(
                self.knows_pot || rules.cap().is_none() || rules.fixed_pot(wins).is_none(),
                "wins-reach-cap",
                wins
            );
            require!(self.knows_pot || rules.cap().is_none(), "pot-is-needed");
            return Ok(self);
        };
        require!(rules.mode() == Mode::Streak, "needs-streak", name = "pot");
        require!(rules.ladder().is_none(), "ladder-sets-pot");
        require!((1e-6..1e140).contains(&money), "pot-out-of-range", pot = money);
        let pot = money / rules.stakes()[0];
        require!(rules.cap().is_none_or(|cap| !reaches(pot, cap)), "pot-at-cap", pot = money);
        (self.situation.pot, self.knows_pot) = (pot, true);
        Ok(self)
    }
}

/// The sum over the cards below `card`, its own entry, and the sum over those above.
pub(crate) fn sums_around<T: Copy + std::iter::Sum>(by_card: &[T], card: usize) -> [T; 3] {
    [by_card[..card].iter().copied().sum(), by_card[card], by_card[card + 1..].iter().copied().sum()]
}
