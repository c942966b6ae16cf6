//! Flat play. No call changes the next card, so every value is one sum over what can be observed.

mod best_play;
mod enumeration;
mod kelly;
mod running_count;
mod sheet;
mod side_bet;
mod variance;

pub(crate) use best_play::{CardReturns, HandTotals};
pub(super) use best_play::{action_values, expected_profit};
use enumeration::Enumeration;
pub use enumeration::counted_situations;
pub(crate) use kelly::{kelly_bet, log_growth};
pub(crate) use sheet::FlatSheet;
pub(crate) use side_bet::side_bet_profit;

use super::backend::{ActionValues, Backend, Detail, Evaluation, Unsolved};
use super::ground_truth::{GroundTruth, add_regrets};
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::game::{Observe, Position, Rules, Situation, View};
use crate::policy::{Policy, ask, dot, rows};

pub(crate) struct FlatSolver<'a> {
    pub rules: &'a Rules,
    pub control: &'a Control<'a>,
}

impl FlatSolver<'_> {
    fn cases(&self, observe: Observe) -> Result<Enumeration<'_>> {
        Enumeration::new(self.rules, observe, self.control)
    }

    /// What the best player with an observation stakes and wins on each hand of the deal. If the observation does not
    /// tell the hands apart, the first entry holds them all.
    pub fn hand_by_hand(&self, observe: Observe) -> Result<Vec<HandTotals>> {
        best_play::by_hand(&self.cases(observe)?)
    }

    /// The RTP of the best player with an observation, or `None` if that player never bets.
    pub fn best_rtp(&self, observe: Observe, known: &mut CardReturns) -> Result<Option<f64>> {
        known.rtp(&self.cases(observe)?)
    }

    pub fn sheet(&self) -> Result<FlatSheet> {
        sheet::of(&self.cases(Observe::Counts)?)
    }

    fn profit(&self, policy: &dyn Policy) -> Result<f64> {
        self.cases(policy.observe())?.sum(|total, cases| {
            let mut chances = Vec::new();
            ask(policy, &cases.situations, self.rules.actions().len(), &mut chances)?;
            let values = rows(&cases.situations, &mut chances)
                .zip(&cases.next)
                .map(|((situation, row), &next)| dot(row, &action_values(self.rules, situation, next)));
            *total += values.zip(&cases.weights).map(|(value, weight)| value * weight).sum::<f64>();
            Ok(())
        })
    }
}

impl Backend for FlatSolver<'_> {
    fn best(&self, _: Detail) -> Result<Option<Evaluation>> {
        Ok(Some(Evaluation::of(best_play::profit(&self.cases(Observe::Counts)?)?, None)))
    }

    fn evaluate(&self, policy: &dyn Policy, detail: Detail) -> Result<Result<Evaluation, Unsolved>> {
        let Some(profit) = unless_too_large(self.profit(policy))? else { return Ok(Err(Unsolved::TooLarge)) };
        // A counter's hands are tied together through the whole composition of the shoe, so their variance is unknown.
        let counts_cards = self.rules.revealing(policy.observe()).counts_cards();
        let has_variance = detail == Detail::Risk && (!counts_cards || self.rules.is_infinite());
        Ok(Ok(Evaluation::of(profit, has_variance.then(|| variance::variance(self.rules, policy)).transpose()?)))
    }

    fn action_values(&self, Position { situation, .. }: &Position) -> Result<ActionValues> {
        Ok(ActionValues { values: action_values(self.rules, situation, situation.next_card()), bounds: None })
    }

    fn check_size(&self) -> Result<()> {
        self.cases(Observe::Counts).map(drop)
    }

    fn bytes(&self) -> u64 {
        0
    }

    fn is_quick(&self, observe: Observe, cost_of_asking: u64) -> bool {
        counted_situations(self.rules, observe) * cost_of_asking < 1_000_000
    }

    fn best_seeing(&self, observe: Observe, best: Option<f64>) -> Result<Option<f64>> {
        let observe = match self.rules.revealing(observe) {
            Observe::Counts => return Ok(best),
            // The number of cards left says nothing about the next one.
            Observe::Card | Observe::Remaining => Observe::Card,
            Observe::RunningCount => Observe::RunningCount,
        };
        let all = self.cases(observe)?;
        all.count_chances
            .as_ref()
            .map_or_else(|| best_play::profit(&all), |chances| Ok(chances.best_profit(self.rules)))
            .map(Some)
    }

    fn solvable_view(&self, wanted: Option<Observe>) -> Result<Observe> {
        Ok(wanted.unwrap_or(Observe::Counts))
    }

    fn each_best(&self, observe: Observe, visit: &mut dyn FnMut(&Situation, &[f64])) -> Result<()> {
        self.cases(observe)?.visit(&mut |cases| {
            cases.iter().for_each(|(situation, _, next)| visit(situation, &action_values(self.rules, situation, next)));
            Ok(())
        })
    }

    fn survey(
        &self,
        (view, _): (&View, &dyn Policy),
        _: &dyn Fn(&Situation) -> bool,
        visit: &mut dyn FnMut(&GroundTruth) -> Result<()>,
    ) -> Result<bool> {
        let Some(all) = unless_too_large(self.cases(view.observe()))? else { return Ok(false) };
        let (actions, mut truth) = (self.rules.actions().len(), GroundTruth::default());
        all.visit(&mut |cases| {
            (truth.situations, truth.weights) = (cases.situations.clone(), cases.weights.clone());
            (truth.next, truth.regrets) = (cases.next.clone(), vec![0.0; cases.weights.len() * actions]);
            truth.values.clear();
            for ((situation, weight, next), regrets) in cases.iter().zip(truth.regrets.chunks_mut(actions)) {
                let values = &action_values(self.rules, situation, next)[..actions];
                add_regrets(situation.allowed, values, weight, regrets);
                truth.values.extend(values);
            }
            visit(&truth)
        })?;
        Ok(true)
    }
}
