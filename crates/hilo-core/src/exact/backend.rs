//! The questions that can be asked of every kind of game. Profits are in money.

use super::ground_truth::GroundTruth;
use crate::bounds::Bounds;
use crate::error::Result;
use crate::game::{ActionSet, Observe, Position, Situation, View};
use crate::messages::{Message, say};
use crate::policy::Policy;

/// A number for each action. Only those of the allowed actions count.
pub(crate) type ByAction = [f64; ActionSet::CAPACITY];

/// The value of each action if perfect play follows.
#[derive(Clone, Copy)]
pub(crate) struct ActionValues {
    /// Where a value is not exact, this is the least that it is proven to be.
    pub values: ByAction,
    /// `None` if the values of all allowed actions are exact.
    pub bounds: Option<[Bounds; ActionSet::CAPACITY]>,
}

impl ActionValues {
    /// From the planner's answer, with each figure `converted` so that cashing out is worth 0.
    pub fn proven(
        Position { rules, situation, .. }: &Position,
        answer: &[Bounds],
        converted: impl Fn(f64) -> f64,
    ) -> Self {
        let mut bounds = [Bounds::exactly(0.0); ActionSet::CAPACITY];
        for action in situation.allowed.iter().filter(|&action| !rules.cashes_out(action)) {
            bounds[action] = answer[action].and(Bounds(Some(0.0), None)).map(&converted);
        }
        let is_exact = bounds.iter().all(|bounds| bounds.exact().is_some());
        Self { values: bounds.map(|bounds| bounds.0.unwrap_or(0.0)), bounds: (!is_exact).then_some(bounds) }
    }

    /// The other actions of a set that the bounds do not show to be worse than the chosen one.
    pub fn undecided(&self, among: ActionSet, chosen: usize) -> ActionSet {
        let may_be_better = |high: Option<f64>| high.is_none_or(|high| high > self.values[chosen]);
        among
            .iter()
            .filter(|&it| it != chosen && self.bounds.is_some_and(|bounds| may_be_better(bounds[it].1)))
            .collect()
    }
}

/// How much to work out about a way of playing. The risk takes longer than the mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Mean,
    Risk,
}

/// The exact results of one way of playing an episode. All but `profit` need [`Detail::Risk`], and may be unknown.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Evaluation {
    pub profit: f64,
    /// The standard deviation of the profit.
    pub sd: Option<f64>,
    /// The chances that a bankroll is lost, and that it reaches its goal.
    pub ruin: Option<f64>,
    pub goal: Option<f64>,
}

impl Evaluation {
    pub(super) fn of(profit: f64, variance: Option<f64>) -> Self {
        Self { profit, sd: variance.map(|variance| variance.max(0.0).sqrt()), ..Self::default() }
    }
}

/// Why a policy has no exact value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unsolved {
    FiniteBankroll,
    NoCommonStep,
    TooManyBalances,
    SeesPot,
    TooLarge,
}

impl Unsolved {
    /// The start of a note.
    pub fn cause(self) -> Message {
        match self {
            Self::FiniteBankroll => say!("unsolved-finite-bankroll"),
            Self::NoCommonStep => say!("unsolved-no-step"),
            Self::TooManyBalances => say!("unsolved-balances"),
            Self::SeesPot => say!("unsolved-sees-pot"),
            Self::TooLarge => say!("unsolved-too-large"),
        }
    }
}

/// The solver of one kind of game. A method's default says that nothing is known.
pub(crate) trait Backend {
    /// Perfect play, or `None` if no method gives it. A game past the memory limit is refused.
    fn best(&self, detail: Detail) -> Result<Option<Evaluation>>;

    /// A policy's results, or why only simulation can give them.
    fn evaluate(&self, policy: &dyn Policy, detail: Detail) -> Result<Result<Evaluation, Unsolved>>;

    fn action_values(&self, position: &Position) -> Result<ActionValues>;

    /// Refuses a game that is too large to solve, unless bounds or simulation can stand in.
    fn check_size(&self) -> Result<()> {
        Ok(())
    }

    /// The memory that [`Self::evaluate`] takes.
    fn bytes(&self) -> u64;

    /// Whether a policy is evaluated in a moment. `cost_of_asking` is 1 for a table, and more for a slower policy.
    fn is_quick(&self, _: Observe, _cost_of_asking: u64) -> bool {
        false
    }

    /// The best profit that an observation allows, given that of perfect play.
    fn best_seeing(&self, _: Observe, _best: Option<f64>) -> Result<Option<f64>> {
        Ok(None)
    }

    /// The observation to solve for: `wanted`, or if that is `None`, the one that perfect play needs. An observation
    /// whose best policy is not known is refused.
    fn solvable_view(&self, wanted: Option<Observe>) -> Result<Observe>;

    /// Visits each situation of a solvable view, with the true value of each action. If several situations look the
    /// same in the view, the one that the best policy goes by comes last.
    fn each_best(&self, _: Observe, _visit: &mut dyn FnMut(&Situation, &[f64])) -> Result<()> {
        Ok(())
    }

    /// Visits the observations that a policy meets, and any others that are wanted, in order. It returns false, and
    /// visits none, if the best policy for the view is not known.
    fn survey(
        &self,
        _: (&View, &dyn Policy),
        _is_wanted: &dyn Fn(&Situation) -> bool,
        _visit: &mut dyn FnMut(&GroundTruth) -> Result<()>,
    ) -> Result<bool> {
        Ok(false)
    }
}
