//! The best call now, and why.

use serde::{Serialize, Serializer};

use super::checked::Checked;
use super::sizing::{Kelly, growths, kelly};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::Result;
use crate::exact::{ActionValues, Solver};
use crate::game::{Action, ActionSet, Call, Mode, Outcome, Position, Rules, Situation};
use crate::policy::{Policy, ask, dot};
use crate::verdict::{Claim, Wager};

/// One call, at the stake that suits it best.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    #[serde(skip)]
    pub call: Call,
    /// It is `None` for a skip or a cash-out, as the stake and the odds are.
    pub win_chance: Option<f64>,
    /// The expected profit of this hand. In a streak it is that of all the remaining hands, on top of the current pot.
    pub expected: f64,
    /// Set if `expected` is not exact. That is then the lower of these proven bounds.
    pub bounds: Option<Bounds>,
    pub stake: Option<f64>,
    pub odds: Option<f64>,
    /// The same choice, with all that a sentence says of it.
    #[serde(skip)]
    pub(super) wager: Wager,
}

impl Choice {
    pub(super) fn of(rules: &Rules, situation: &Situation, next: [f64; 3], action: usize, expected: f64) -> Self {
        let Action { call, stake } = rules.actions()[action];
        let stake = call.is_bet().then_some(stake);
        let win_chance = stake.map(|_| rules.chance_of(Outcome::Win, situation.card, action, next));
        let odds = stake.filter(|_| rules.ladder().is_none()).map(|_| situation.odds(rules, action));
        let push_chance = stake.map_or(0.0, |_| rules.chance_of(Outcome::Push, situation.card, action, next));
        let wager = Wager {
            call,
            win_chance,
            odds,
            expected,
            stake: rules.chosen_stake(action),
            push_chance,
            capped_at: None,
            bounds: None,
        };
        Self { call, win_chance, expected, bounds: None, stake, odds, wager }
    }
}

/// What an agent does in the position.
#[derive(Debug, Clone, Serialize)]
pub struct AgentCall {
    pub action: Call,
    pub stake: Option<f64>,
    /// Whether the agent has several equally likely choices. `action` is then the first of them.
    pub is_undecided: bool,
    /// The expected profit that the agent gives up against the highest.
    pub cost: f64,
}

#[derive(Debug, Clone, Serialize)]
pub struct Advice {
    pub card: String,
    pub action: Call,
    pub stake: Option<f64>,
    /// The other calls that are exactly as good.
    pub equally_good: Vec<Call>,
    /// The other calls that may be better, because the bounds do not decide.
    pub undecided: Vec<Call>,
    #[serde(serialize_with = "by_name")]
    pub actions: Vec<Choice>,
    /// False for a streak too large to solve, where the advice is the action with the best proven value.
    pub exact: bool,
    /// In a streak, the money that the profits are on top of.
    pub pot: Option<f64>,
    /// Whether `pot` is only assumed, because it was not given and the rules do not fix it. Profits are in proportion to it.
    pub pot_is_assumed: bool,
    /// How much to bet, if there is a bankroll.
    pub kelly: Option<Kelly>,
    #[serde(flatten, serialize_with = "crate::verdict::as_reason")]
    pub claims: Vec<Claim>,
    pub agent: Option<AgentCall>,
    /// The number of the action that is advised.
    #[serde(skip)]
    pub best_action: usize,
    /// The expected profit by the action's number.
    #[serde(skip)]
    pub(crate) values: [f64; ActionSet::CAPACITY],
    #[serde(skip)]
    pub(crate) allowed: ActionSet,
}

impl Advice {
    /// The expected profit of the allowed action with this number.
    pub fn expected(&self, action: usize) -> Option<f64> {
        self.values.get(action).copied()
    }

    /// What a choice leads to on average: the final payout in a streak, and otherwise the profit.
    pub fn outcome(&self, choice: &Choice) -> Bounds {
        choice.bounds.unwrap_or(Bounds::exactly(choice.expected)).map(|gain| gain + self.pot.unwrap_or(0.0))
    }
}

fn by_name<S: Serializer>(choices: &[Choice], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(choices.iter().map(|choice| (choice.call, choice)))
}

/// The call with the highest expected profit, or with a bankroll the allowed bet that grows the balance fastest.
pub fn advise(position: &Position, agent: Option<&dyn Policy>, control: &Control) -> Result<Advice> {
    let Position { rules, situation, .. } = position;
    let proven = Solver::new(rules, control).action_values(position)?;
    let (ActionValues { values, bounds }, exact) = (proven, proven.bounds.is_none());
    let growths = growths(position);
    // Bets that risk the whole balance have no growth to compare, so their expected profit decides.
    let best_of =
        |set: ActionSet| growths.as_ref().map_or(set, |growths| set.nearly_best(growths)).nearly_best(&values);
    let stake_of = |action: usize| Some(rules.actions()[action].stake).filter(|&stake| stake > 0.0);
    let choice = |action: usize| {
        let mut choice = Choice::of(rules, situation, situation.next_card(), action, values[action]);
        choice.bounds = bounds.map(|bounds| bounds[action]).filter(|bounds| bounds.exact().is_none());
        choice.wager.bounds = choice.bounds;
        let is_cut = |cap: &f64| choice.odds.is_some_and(|odds| situation.pot * odds > *cap);
        choice.wager.capped_at = rules.cap().filter(is_cut).map(|cap| cap * rules.stakes()[0]);
        choice
    };
    let with_call =
        |call: Call| situation.allowed.iter().filter(|&action| rules.actions()[action].call == call).collect();
    let actions: Vec<Choice> =
        Call::ALL.iter().filter_map(|&call| best_of(with_call(call)).iter().next()).map(choice).collect();
    // Of equal bests, the one that risks nothing is the advice.
    let safest =
        |best: ActionSet| best.iter().filter(|&action| stake_of(action).is_none()).last().unwrap_or(best.first());
    let (best, most_profitable) = (best_of(situation.allowed), safest(situation.allowed.nearly_best(&values)));
    let (best_action, call_of) = (safest(best), |action: usize| rules.actions()[action].call);
    let is_as_good = |&call: &Call| call != call_of(best_action) && best.iter().any(|action| call_of(action) == call);

    let agent_call = |agent: &dyn Policy| {
        let mut chances = Vec::new();
        ask(&Checked::new(rules, agent), &[*situation], rules.actions().len(), &mut chances)?;
        let likeliest = situation.allowed.best(&chances);
        let first = likeliest.first();
        let cost = (values[most_profitable] - dot(&chances, &values)).max(0.0);
        Ok(AgentCall { action: call_of(first), stake: stake_of(first), is_undecided: likeliest.len() > 1, cost })
    };
    let pot = (rules.mode() == Mode::Streak).then(|| situation.pot * rules.stakes()[0]);
    let claims = vec![reason(rules, &choice(best_action), &actions, exact, pot)];
    Ok(Advice {
        card: rules.card_name(situation.card),
        action: call_of(best_action),
        stake: stake_of(best_action),
        equally_good: Call::ALL.iter().copied().filter(|_| exact).filter(is_as_good).collect(),
        undecided: proven.undecided(situation.allowed, best_action).iter().map(call_of).collect(),
        claims,
        actions,
        exact,
        kelly: kelly(position, best_action, most_profitable),
        pot,
        pot_is_assumed: !position.knows_pot,
        agent: agent.map(agent_call).transpose()?,
        best_action,
        values,
        allowed: situation.allowed,
    })
}

/// Sets the best choice beside the next best. `pot` is the money that rides, if one position of a streak is meant.
pub(super) fn reason(rules: &Rules, best: &Choice, choices: &[Choice], exact: bool, pot: Option<f64>) -> Claim {
    let others = choices.iter().filter(|choice| choice.call != best.call);
    let Some(second) = others.max_by(|a, b| a.expected.total_cmp(&b.expected)) else { return Claim::OnlyChoice };
    let (&Choice { call, odds, expected, .. }, next, next_expected) = (best, second.call, second.expected);
    let (is_streak, choices) = (rules.mode() == Mode::Streak, [best.wager.clone(), second.wager.clone()].into());
    match best.win_chance {
        Some(win_chance) => {
            Claim::BestBet { call, win_chance, odds, expected, next, next_expected, exact, is_streak, pot, choices }
        }
        None => Claim::NoBetIsBetter { next, next_expected, exact, is_streak, pot, choices },
    }
}
