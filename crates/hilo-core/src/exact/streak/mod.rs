//! Streaks. A call decides whether play goes on, so these are solved by dynamic programming.

mod best_bet;
mod capped;
mod finite;
mod forward;
mod fresh_shoe;
mod infinite;
mod measures;
mod payout;
mod planner;
mod pot_grid;
mod recursion;
mod regret;
mod value;

pub(crate) use fresh_shoe::fresh_choices;
use infinite::ValueTable;
pub(crate) use measures::{Effort, streak_measures};
use payout::{Payout, Pays};
pub(crate) use planner::{Quantity, Question};

use super::backend::{ActionValues, Backend, Detail, Evaluation, Unsolved};
use super::ground_truth::GroundTruth;
use super::measures::Play;
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Result, refuse, require, unless_too_large};
use crate::game::{Observe, Position, Rules, Situation, Ties, View};
use crate::policy::Policy;

pub(crate) struct StreakSolver<'a> {
    pub rules: &'a Rules,
    pub control: &'a Control<'a>,
}

impl StreakSolver<'_> {
    /// Whether the card, the score and the hands left are the whole state, so that one table holds perfect play.
    pub(super) fn fits_a_table(&self) -> bool {
        self.rules.is_infinite() && self.rules.cap().is_none()
    }

    /// Refuses a game whose perfect play has no exact value, if possible without solving it.
    pub(super) fn check_exact(&self) -> Result<()> {
        match self.rules.cap() {
            // The states of a capped streak can be counted only by listing them.
            Some(_) => self.profit(Play::Best).map(drop),
            None => recursion::bytes::<f64>(self.rules, None, self.control).map(drop),
        }
    }

    /// All that can be proven of the profit of a way of playing.
    pub fn proven_profit(&self, play: Play) -> Result<Bounds> {
        let payout = Question::of_episode(self.rules, Quantity::Payout, play).answer(self.control)?;
        Ok(payout[0].map(|payout| (payout - 1.0) * self.rules.stakes()[0]))
    }

    fn profit(&self, play: Play) -> Result<f64> {
        let payout = Question::of_episode(self.rules, Quantity::Payout, play).exact(self.control)?;
        Ok((payout[0] - 1.0) * self.rules.stakes()[0])
    }
}

impl Backend for StreakSolver<'_> {
    fn best(&self, _: Detail) -> Result<Option<Evaluation>> {
        Ok(Some(Evaluation::of(self.profit(Play::Best)?, None)))
    }

    fn evaluate(&self, policy: &dyn Policy, detail: Detail) -> Result<Result<Evaluation, Unsolved>> {
        let Self { rules, control } = *self;
        // A ladder's pot follows from the wins, so a policy that sees it sees nothing new.
        if policy.sees_pot() && rules.odds_multiply_pot() {
            return Ok(Err(Unsolved::SeesPot));
        }
        let Some(profit) = unless_too_large(self.profit(Play::Following(policy)))? else {
            return Ok(Err(Unsolved::TooLarge));
        };
        let square =
            || value::opening_value(&Payout::new(rules, Pays::Square, Default::default()), Some(policy), control);
        let (square, stake) = ((detail == Detail::Risk).then(square).transpose()?, rules.stakes()[0]);
        Ok(Ok(Evaluation::of(profit, square.map(|square| square * stake * stake - (profit + stake).powi(2)))))
    }

    fn action_values(&self, position: &Position) -> Result<ActionValues> {
        let paid = Question::at(position, Quantity::Payout).answer(self.control)?;
        Ok(ActionValues::proven(position, &paid, |paid| (paid - position.situation.pot) * self.rules.stakes()[0]))
    }

    fn bytes(&self) -> u64 {
        match self.rules.cap() {
            // A listed state is charged many times its memory, so the list takes only a share of the limit.
            Some(_) => self.control.memory / forward::TIME_PER_BYTE,
            // Work past the limit is never started, so it takes nothing.
            None => recursion::bytes::<f64>(self.rules, Some(&crate::policy::Random), self.control).unwrap_or(0),
        }
    }

    fn is_quick(&self, observe: Observe, _: u64) -> bool {
        let rules = self.rules;
        let is_shallow =
            rules.most_wins() <= 6 && rules.ties() != Ties::Push && rules.most_skips().is_some_and(|skips| skips <= 2);
        let is_short = is_shallow && observe != Observe::RunningCount || rules.is_infinite() && rules.hands() < 100;
        rules.cap().is_none() && rules.levels() <= 13 && is_short
    }

    fn best_seeing(&self, observe: Observe, best: Option<f64>) -> Result<Option<f64>> {
        let Self { rules, control } = *self;
        let Some(best) = best.filter(|_| self.fits_a_table()) else { return Ok(None) };
        if observe == Observe::Remaining {
            return Ok(Some(best));
        }
        // Without the hands left in view, the optimum is known only if the end of the deal makes no difference.
        let payout = Payout::of(rules);
        let Some(perfect) = unless_too_large(ValueTable::solve(&payout, None, None, control))? else {
            return Ok(None);
        };
        let policy = regret::earliest_best(&perfect, View::new(rules, observe));
        drop(perfect);
        let shortfall = best - self.profit(Play::Following(&policy))?;
        Ok((shortfall <= 1e-10 * (best.abs() + rules.stakes()[0])).then_some(best))
    }

    fn solvable_view(&self, wanted: Option<Observe>) -> Result<Observe> {
        let observe = wanted.unwrap_or(Observe::Remaining);
        if self.rules.cap().is_some() {
            refuse!("best-agent-with-cap");
        }
        require!(self.rules.is_infinite(), "best-agent-finite-streak");
        require!(
            self.best_seeing(observe, Some(self.profit(Play::Best)?))?.is_some(),
            "best-agent-needs-remaining",
            observe
        );
        Ok(observe)
    }

    fn each_best(&self, _: Observe, visit: &mut dyn FnMut(&Situation, &[f64])) -> Result<()> {
        ValueTable::solve(&Payout::of(self.rules), None, None, self.control)
            .map(|perfect| perfect.each_situation(visit))
    }

    fn survey(
        &self,
        (view, policy): (&View, &dyn Policy),
        is_wanted: &dyn Fn(&Situation) -> bool,
        visit: &mut dyn FnMut(&GroundTruth) -> Result<()>,
    ) -> Result<bool> {
        if !self.fits_a_table()
            || self.best_seeing(view.observe(), unless_too_large(self.profit(Play::Best))?)?.is_none()
        {
            return Ok(false);
        }
        let payout = Payout::of(self.rules);
        let Some(perfect) = unless_too_large(ValueTable::solve(&payout, None, None, self.control))? else {
            return Ok(false);
        };
        visit(&regret::ground_truth(&perfect, view, policy, is_wanted)?).map(|()| true)
    }
}
