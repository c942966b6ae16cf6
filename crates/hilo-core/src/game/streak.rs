//! What one hand does to a streak. The episode, the solvers and the advice all ask here.

use super::action::{Call, Outcome, Ties};
use super::rules::{Rules, reaches};
use super::score::{Event, Score};
use super::spec::Mode;

/// Where a streak stands between two hands.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Streak {
    pub score: Score,
    /// In stakes.
    pub pot: f64,
}

/// What follows a streak's state, an action and an outcome.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Transition {
    pub next: Streak,
    /// Whether the pot is now paid or lost. The end of the deal also ends a streak, and is not counted here.
    pub is_over: bool,
    /// The change in the pot, in money.
    pub profit: f64,
    /// What a learner is paid. [`Rules::money_per_reward`] gives its unit.
    pub reward: f64,
    /// The factor on all later rewards.
    pub carry: f64,
}

impl Rules {
    /// A streak before its first hand.
    #[inline]
    pub(crate) fn new_streak(&self) -> Streak {
        Streak { score: Score { wins: 0, skips: self.skip_counts() - 1 }, pot: 1.0 }
    }

    /// Every score with one of these numbers of wins, ordered by wins and then by skips.
    pub(crate) fn scores(&self, wins: std::ops::Range<usize>) -> impl Iterator<Item = Score> + use<> {
        let skips = self.skip_counts();
        wins.flat_map(move |wins| (0..skips).map(move |skips| Score { wins, skips }))
    }

    /// A score's position in [`Self::scores`], counted from no wins.
    pub(crate) fn score_number(&self, score: Score) -> usize {
        score.wins * self.skip_counts() + score.skips
    }

    /// What an action does to a streak if it has this outcome. `counts` are the lower, equal and higher cards left.
    #[inline]
    pub(crate) fn event(&self, card: usize, counts: [usize; 3], action: usize, outcome: Outcome) -> Event {
        match outcome {
            Outcome::Win => Event::Win,
            Outcome::Loss => Event::Loss,
            Outcome::Push => match self.actions()[action].call {
                Call::CashOut => Event::CashOut,
                // A skip is free on a card that offers no bet.
                Call::Skip if self.max_skips().is_some() && !self.bets_on(card, counts).is_empty() => Event::SpentSkip,
                _ => Event::Push,
            },
        }
    }

    /// The one definition of a streak's hand.
    #[inline(always)]
    pub(crate) fn transition(
        &self,
        Streak { score, pot: before }: Streak,
        (card, counts): (usize, [usize; 3]),
        action: usize,
        outcome: Outcome,
    ) -> Transition {
        let event = self.event(card, counts, action, outcome);
        let (score, is_over) = (score.after(event), event.ends_the_streak());
        let to = |pot: f64, is_over: bool, reward: f64, carry: f64| {
            let profit = (pot - before) * self.stakes()[0];
            let reward = if self.ladder().is_some() { profit } else { reward };
            Transition { next: Streak { score, pot }, is_over, profit, reward, carry }
        };
        match event {
            Event::Win => {
                let growth = self.growth(self.odds_with(card, counts, score.wins - 1, action));
                let grown = self.rung(score.wins).unwrap_or(before * growth);
                match self.cap().filter(|&cap| reaches(grown, cap)) {
                    Some(cap) => to(cap, true, cap / before - 1.0, cap / before),
                    None => to(grown, score.wins == self.most_wins(), growth - 1.0, growth),
                }
            }
            Event::Loss => to(0.0, is_over, -1.0, 1.0),
            Event::Push | Event::SpentSkip | Event::CashOut => to(before, is_over, 0.0, 1.0),
        }
    }

    /// The factor by which a win at these odds multiplies all that follows, short of a cap. A ladder ignores the odds.
    #[inline]
    pub(crate) fn growth(&self, odds: f64) -> f64 {
        if self.ladder().is_some() { 1.0 } else { odds }
    }

    /// The pot after this number of wins, in stakes, if a ladder sets it.
    #[inline]
    pub(crate) fn rung(&self, wins: usize) -> Option<f64> {
        self.ladder()?.get(wins.checked_sub(1)?).copied()
    }

    /// Whether a hand can leave the score as it is.
    pub(crate) fn can_push(&self) -> bool {
        self.most_skips().is_none() || self.ties() == Ties::Push
    }

    /// The score at which the next win ends the streak and no skip is left. There is none if skips are unlimited.
    pub(crate) fn last_win(&self) -> Option<Score> {
        self.most_skips().map(|_| Score { wins: self.most_wins() - 1, skips: 0 })
    }

    /// The most hands that one streak can last.
    pub(crate) fn most_hands_in_a_streak(&self) -> usize {
        let skips = self.most_skips().filter(|_| !self.can_push());
        skips.map_or(self.hands(), |skips| self.hands().min(self.wins_that_end_it() + skips))
    }

    /// Whether a win can pay other odds than those of the paytable.
    fn odds_leave_the_table(&self) -> bool {
        self.has_moving_odds() || self.takes_edge_once()
    }

    /// A streak is over after this many wins, by its limit or by its cap.
    fn wins_that_end_it(&self) -> usize {
        let odds = Call::ALL.iter().flat_map(|&call| self.paytable().column(call)).filter(|&&odds| odds > 0.0);
        let shortest = if self.odds_leave_the_table() { 1.0 } else { odds.copied().fold(f64::INFINITY, f64::min) };
        let is_capped = |&wins: &usize| {
            self.cap().is_some_and(|cap| reaches(self.rung(wins).unwrap_or(shortest.powi(wins as i32)), cap))
        };
        (1..self.most_wins()).find(is_capped).unwrap_or(self.most_wins())
    }

    /// At least the chance that a streak is still going after this number of hands, however it is played.
    pub(crate) fn chance_of_lasting(&self, hands: usize) -> f64 {
        let pushes = self.most_skips().map_or(0, |skips| (hands + 1).saturating_sub(self.wins_that_end_it() + skips));
        let tie = |push: usize| match self.is_infinite() {
            true => 1.0 / self.levels() as f64,
            // Ties are likeliest on the last hands.
            false => ((self.copies() - 1) as f64 / (self.cards() - hands + push) as f64).min(1.0),
        };
        // The number of ways to place the pushes among the hands, times the chance of each.
        (0..pushes).map(|push| tie(push) * (hands - push) as f64 / (push + 1) as f64).product::<f64>().min(1.0)
    }

    /// The game as a player meets it who stops at `wins` wins, and who skips by choice only if `skips` is set.
    pub(crate) fn stopping_at(&self, wins: usize, skips: bool) -> crate::error::Result<Self> {
        self.edited(|spec| {
            (spec.max_streak, spec.skip, spec.max_skips) = (Some(wins), skips, spec.max_skips.filter(|_| skips));
            spec.ladder.iter_mut().for_each(|ladder| ladder.truncate(wins));
            spec.deal = Some(self.deal());
        })
    }

    /// The same game, with a deal that ends once the chance of a streak still going is far below any rounding.
    pub(crate) fn dealt_no_further(&self) -> crate::error::Result<Self> {
        let most = self.most_hands_in_a_streak();
        let hands = (1..most).find(|&hands| self.chance_of_lasting(hands) < 1e-40).unwrap_or(most);
        self.edited(|spec| spec.deal = Some(hands + 1))
    }

    /// The same game with no limit on what a streak pays.
    pub(crate) fn without_max_win(&self) -> crate::error::Result<Self> {
        self.edited(|spec| spec.max_win = None)
    }

    /// The pot after this number of wins, in stakes, if it is the same whichever calls won.
    pub(crate) fn fixed_pot(&self, wins: usize) -> Option<f64> {
        let mut odds = Call::ALL.iter().flat_map(|&call| self.paytable().column(call)).filter(|&&odds| odds > 0.0);
        let only_odds = odds.next().filter(|&first| !self.odds_leave_the_table() && odds.all(|other| other == first));
        if wins == 0 { Some(1.0) } else { self.rung(wins).or(only_odds.map(|odds| odds.powi(wins as i32))) }
    }

    /// Whether odds multiply a pot. Rewards are then shares of the pot, and in all other games they are money.
    pub(crate) fn odds_multiply_pot(&self) -> bool {
        self.mode() == Mode::Streak && self.ladder().is_none()
    }

    /// The money that a reward of 1 stands for, when the pot holds `pot` stakes.
    pub(crate) fn money_per_reward(&self, pot: f64) -> f64 {
        if self.odds_multiply_pot() { pot * self.stakes()[0] } else { 1.0 }
    }

    /// The reward that winning the largest bet at even money would give.
    pub(crate) fn reward_scale(&self) -> f64 {
        self.stakes()[self.stakes().len() - 1] / self.money_per_reward(1.0)
    }
}
