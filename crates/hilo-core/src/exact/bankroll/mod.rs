//! A bankroll. Each hand is a flat one, and on an infinite shoe a whole session can be solved.

mod induction;
mod money;

use money::Money;

use super::backend::{ActionValues, Backend, Detail, Evaluation, Unsolved};
use super::flat::FlatSolver;
use crate::control::Control;
use crate::error::{Result, refuse};
use crate::game::{Observe, Position, Rules};
use crate::policy::Policy;

pub(super) struct BankrollSolver<'a> {
    pub rules: &'a Rules,
    pub control: &'a Control<'a>,
}

impl BankrollSolver<'_> {
    fn money(&self) -> Result<Money, Unsolved> {
        if !self.rules.is_infinite() {
            return Err(Unsolved::FiniteBankroll);
        }
        Money::of(self.rules, self.control)
    }

    /// Without a policy, it solves for the highest expected final balance.
    fn solve(&self, money: &Money, policy: Option<&dyn Policy>, detail: Detail) -> Result<Evaluation> {
        let Self { rules, control } = *self;
        if detail == Detail::Mean {
            return induction::means(rules, money, policy, control).map(|[profit]| Evaluation::of(profit, None));
        }
        let [profit, square, ruin, goal] = induction::means(rules, money, policy, control)?;
        let [ruin, goal] = [ruin, goal].map(|chance| Some(chance.clamp(0.0, 1.0)));
        Ok(Evaluation { ruin, goal, ..Evaluation::of(profit, Some(square - profit * profit)) })
    }
}

impl Backend for BankrollSolver<'_> {
    fn best(&self, detail: Detail) -> Result<Option<Evaluation>> {
        self.money().ok().map(|money| self.solve(&money, None, detail)).transpose()
    }

    fn evaluate(&self, policy: &dyn Policy, detail: Detail) -> Result<Result<Evaluation, Unsolved>> {
        match self.money() {
            Ok(money) => self.solve(&money, Some(policy), detail).map(Ok),
            Err(unsolved) => Ok(Err(unsolved)),
        }
    }

    /// These are the values of the one hand, which leave ruin aside.
    fn action_values(&self, position: &Position) -> Result<ActionValues> {
        FlatSolver { rules: self.rules, control: self.control }.action_values(position)
    }

    fn bytes(&self) -> u64 {
        self.money().map_or(0, |money| money.bytes(self.rules))
    }

    fn solvable_view(&self, _: Option<Observe>) -> Result<Observe> {
        refuse!("best-agent-with-bankroll")
    }
}
