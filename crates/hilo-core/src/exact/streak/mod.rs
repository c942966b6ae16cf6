//! Streaks. A call decides whether play goes on, so these are solved by dynamic programming.

mod actions;
mod bounds;
mod capped;
mod finite;
mod forward;
mod fresh_shoe;
mod horizon;
mod infinite;
mod measures;
mod payout;
mod pot_grid;
mod recursion;
mod regret;
mod value;

use bounds::Objective;
use infinite::ValueTable;
use measures::Evaluator;
use payout::{Payout, Pays};
use regret::EarliestBest;

use super::backend::{ActionValues, Backend, ByAction, Detail, Evaluation, Unsolved};
use super::ground_truth::GroundTruth;
use super::measures::{Measures, Play};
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

    /// What perfect play gets back for each stake that it really places. With no win yet, it may not skip the last hand.
    pub fn best_rtp(&self) -> Result<f64> {
        value::rtp(self.rules, false, self.control).map(|(rtp, _)| rtp)
    }

    /// What can be proven of [`Self::best_rtp`] where that is too large.
    pub fn best_rtp_bounds(&self) -> Result<Bounds> {
        bounds::of(self.rules, Objective::BestRtp, self.control)
    }

    #[cfg(test)]
    pub fn worst_rtp_bounds(&self) -> Result<Bounds> {
        bounds::of(self.rules, Objective::WorstRtp, self.control)
    }

    /// The figures of a game's sheet. `may_fit` is false if the pot is already known to take too many values to list.
    pub fn measures(&self, play: Play, may_fit: bool) -> Result<Measures> {
        measures::of(self.rules, play, may_fit, self.control)
    }

    /// The RTP of a way of playing, and its standard error if it is an estimate.
    pub fn rtp(&self, play: Play) -> Result<(f64, Option<f64>)> {
        Evaluator::new(self.rules, play, self.control)?.rtp()
    }

    /// The chance of reaching the streak's limit of wins from a fresh shuffle, for a player who wants nothing else.
    /// The game must have no cap.
    pub fn chance_of_limit(&self) -> Result<f64> {
        recursion::opening_value(&Payout::new(self.rules, Pays::Limit), None, self.control)
            .map(|chance| f64::min(chance, 1.0))
    }

    /// The same chance after each action in a position.
    pub fn chances_of_limit(&self, position: &Position, may_estimate: bool) -> Result<ActionValues> {
        actions::chances(position, may_estimate, self.control)
    }

    /// What each action adds to the pot if perfect play follows, or `None` if that cannot be had exactly.
    pub fn exact_action_values(&self, position: &Position) -> Result<Option<ByAction>> {
        actions::exact(position, self.control)
    }

    /// For each number of wins and each card: the best action off a fresh shoe, and the best once no skip is left.
    pub fn fresh_choices(&self) -> Result<Vec<Vec<[usize; 2]>>> {
        fresh_shoe::choices(self.rules, self.control)
    }

    /// The expected profit under a policy, or without one under perfect play.
    fn profit(&self, payout: &Payout, policy: Option<&dyn Policy>) -> Result<f64> {
        Ok((value::opening_value(payout, policy, self.control)? - 1.0) * self.rules.stakes()[0])
    }

    fn best_profit(&self) -> Result<f64> {
        self.profit(&Payout::for_perfect_play(self.rules), None)
    }
}

impl Backend for StreakSolver<'_> {
    fn best(&self, _: Detail) -> Result<Option<Evaluation>> {
        Ok(Some(Evaluation::of(self.best_profit()?, None)))
    }

    fn best_bounds(&self) -> Result<Bounds> {
        let payout = bounds::of(self.rules, Objective::Profit, self.control)?;
        Ok(payout.map(|payout| (payout - 1.0) * self.rules.stakes()[0]))
    }

    fn evaluate(&self, policy: &dyn Policy, detail: Detail) -> Result<Result<Evaluation, Unsolved>> {
        let Self { rules, control } = *self;
        // A ladder's pot follows from the wins, so a policy that sees it sees nothing new.
        if policy.sees_pot() && rules.odds_multiply_pot() {
            return Ok(Err(Unsolved::SeesPot));
        }
        let Some(profit) = unless_too_large(self.profit(&Payout::of(rules), Some(policy)))? else {
            return Ok(Err(Unsolved::TooLarge));
        };
        let square = || value::opening_value(&Payout::new(rules, Pays::Square), Some(policy), control);
        let (square, stake) = ((detail == Detail::Risk).then(square).transpose()?, rules.stakes()[0]);
        Ok(Ok(Evaluation::of(profit, square.map(|square| square * stake * stake - (profit + stake).powi(2)))))
    }

    fn action_values(&self, position: &Position) -> Result<ActionValues> {
        actions::values(position, self.control)
    }

    fn check_size(&self) -> Result<()> {
        match self.rules.cap() {
            // The states of a capped streak can be counted only by listing them.
            Some(_) => self.best_profit().map(drop),
            None => recursion::bytes::<f64>(&Payout::for_perfect_play(self.rules), None, self.control).map(drop),
        }
    }

    fn bytes(&self) -> u64 {
        match self.rules.cap() {
            // An eighth of the limit stands in for the states that are not yet listed.
            Some(_) => self.control.memory_mb << 17,
            // Work past the limit is never started, so it takes nothing.
            None => recursion::bytes::<f64>(&Payout::of(self.rules), Some(&crate::policy::Random), self.control)
                .unwrap_or(0),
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
        let Some(perfect) = unless_too_large(ValueTable::solve(&payout, None, control))? else { return Ok(None) };
        let policy = EarliestBest::new(&perfect, View::new(rules, observe));
        drop(perfect);
        let shortfall = best - self.profit(&payout, Some(&policy))?;
        Ok((shortfall <= 1e-10 * (best.abs() + rules.stakes()[0])).then_some(best))
    }

    fn solvable_view(&self, wanted: Option<Observe>) -> Result<Observe> {
        let observe = wanted.unwrap_or(Observe::Remaining);
        if self.rules.cap().is_some() {
            refuse!("best-agent-with-cap");
        }
        require!(self.rules.is_infinite(), "best-agent-finite-streak");
        require!(
            self.best_seeing(observe, Some(self.best_profit()?))?.is_some(),
            "best-agent-needs-remaining",
            observe
        );
        Ok(observe)
    }

    fn each_best(&self, _: Observe, visit: &mut dyn FnMut(&Situation, &[f64])) -> Result<()> {
        ValueTable::solve(&Payout::of(self.rules), None, self.control).map(|perfect| perfect.each_situation(visit))
    }

    fn survey(
        &self,
        (view, policy): (&View, &dyn Policy),
        is_wanted: &dyn Fn(&Situation) -> bool,
        visit: &mut dyn FnMut(&GroundTruth) -> Result<()>,
    ) -> Result<bool> {
        if !self.fits_a_table() || self.best_seeing(view.observe(), unless_too_large(self.best_profit())?)?.is_none() {
            return Ok(false);
        }
        let payout = Payout::of(self.rules);
        let Some(perfect) = unless_too_large(ValueTable::solve(&payout, None, self.control))? else { return Ok(false) };
        visit(&regret::ground_truth(&perfect, view, policy, is_wanted)?).map(|()| true)
    }
}
