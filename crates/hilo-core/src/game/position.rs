//! A moment of play, from an episode or from the cards that someone has seen.

use super::episode::Episode;
use super::rules::{Rules, reaches};
use super::situation::Situation;
use super::spec::Mode;
use crate::error::{Result, bad_input, require};
use crate::words::counted;

/// A moment of play, with all that perfect play needs to know.
#[derive(Debug, Clone)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) situation: Situation,
    pub(crate) undealt: Vec<usize>,
    pub(crate) hands_left: usize,
    /// The money in hand, if there is a bankroll.
    pub(crate) balance: Option<f64>,
}

impl Position {
    /// All that can be observed in it.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// Where an episode stands. It must not be over.
    pub fn of(episode: &Episode) -> Result<Self> {
        require!(!episode.is_done(), "the episode is over, so there is no call to make. Start a new one.");
        let (rules, undealt) = (episode.rules().clone(), episode.undealt());
        let (situation, hands_left) = (episode.situation(), episode.hands_in_deal());
        Ok(Self { rules, situation, undealt, hands_left, balance: episode.balance() })
    }

    /// Refuses a card of which the shoe has none left.
    pub(crate) fn check_undealt(rules: &Rules, undealt: &[usize], card: usize) -> Result<()> {
        require!(
            undealt[card] > 0,
            "seen and card have more {}s than the {} in the shoe. Check the list, or add decks.",
            rules.card_name(card),
            rules.copies()
        );
        Ok(())
    }

    /// `card` is shown, after the cards `seen` since the shuffle, and a streak has `wins` wins so far.
    pub fn after(rules: &Rules, seen: &[impl AsRef<str>], card: &str, wins: usize) -> Result<Self> {
        let shown = rules.card_named(card).map_err(|error| error.within("card"))?;
        let earlier = seen.iter().map(|name| rules.card_named(name.as_ref()).map_err(|error| error.within("seen")));
        let mut undealt = vec![rules.copies(); rules.levels()];
        for card in earlier.chain([Ok(shown)]) {
            let card = card?;
            Self::check_undealt(rules, &undealt, card)?;
            undealt[card] -= usize::from(!rules.is_infinite());
        }
        let dealt = seen.len() + 1;
        require!(
            dealt < rules.deal(),
            "no card is left to turn: seen and card make {dealt}, and the deal is {}. List only the cards since the last shuffle.",
            rules.deal()
        );
        require!(
            wins == 0 || rules.mode() == Mode::Streak,
            "wins needs mode streak, but mode is flat. Set mode, or leave wins out."
        );
        require!(
            wins == 0 || wins < rules.most_wins(),
            "wins is {wins}, but a streak is paid at {}. Give fewer, or raise max_streak.",
            counted(rules.most_wins() as u64, "win")
        );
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
        require!(
            !situation.allowed.is_empty(),
            "no call is offered here, and no streak gets so deep into the shoe. Check seen."
        );
        Ok(Self {
            rules: rules.clone(),
            situation,
            undealt,
            hands_left: rules.deal() - dealt,
            balance: rules.bankroll(),
        })
    }

    /// This position with `skips` skips left, and `pot` money riding. A cap needs the pot once there is a win.
    pub fn holding(mut self, skips: Option<usize>, pot: Option<f64>) -> Result<Self> {
        let (rules, wins) = (&self.rules, self.situation.wins);
        if let Some(skips) = skips {
            let most =
                rules.max_skips().ok_or_else(|| bad_input!("skips needs max_skips. Set that, or leave skips out."))?;
            require!(skips <= most, "skips is {skips}, but max_skips is {most}. Give how many are left.");
            self.situation = self.situation.with_skips(rules, skips);
        }
        let Some(money) = pot else {
            require!(
                wins == 0 || rules.cap().is_none(),
                "with max_win the best call depends on the pot. Give it as pot."
            );
            return Ok(self);
        };
        require!(rules.mode() == Mode::Streak, "pot needs mode streak, but mode is flat. Set mode, or leave pot out.");
        require!(rules.ladder().is_none(), "the ladder sets the pot from the wins. Leave pot out.");
        require!((1e-6..1e140).contains(&money), "pot is {money:?}, which is out of range. Give the money that rides.");
        let pot = money / rules.stakes()[0];
        require!(
            rules.cap().is_none_or(|cap| !reaches(pot, cap)),
            "pot is {money}, which has reached max_win and is paid. Give a smaller pot, or set stake."
        );
        self.situation.pot = pot;
        Ok(self)
    }
}

/// The sum over the cards below `card`, its own entry, and the sum over those above.
pub(crate) fn sums_around<T: Copy + std::iter::Sum>(by_card: &[T], card: usize) -> [T; 3] {
    [by_card[..card].iter().copied().sum(), by_card[card], by_card[card + 1..].iter().copied().sum()]
}
