//! The chance of N right calls in a row, and the call that serves it best.

use serde::{Serialize, Serializer};

use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Result, require};
use crate::exact::{ActionValues, Play, Quantity, Question};
use crate::game::{ActionSet, Call, Mode, Odds, Outcome, Paytable, Position, RuleSpec, Rules};
use crate::verdict::Claim;

#[derive(Debug, Clone, Serialize)]
pub struct Chance {
    /// The goal, with the wins so far counted in.
    pub calls: usize,
    pub chance: f64,
    /// One over the chance; `None` if it cannot happen.
    pub one_in: Option<f64>,
    pub exact: bool,
    /// Set if `chance` is not exact. That is then the lower of these proven bounds.
    pub bounds: Option<Bounds>,
    /// The card that is showing. Without one there is no action either.
    pub card: Option<String>,
    pub action: Option<Call>,
    /// The other calls that are exactly as good.
    pub equally_good: Vec<Call>,
    /// The other calls that may be better, because the bounds do not decide.
    pub undecided: Vec<Call>,
    #[serde(serialize_with = "by_name")]
    pub actions: Vec<GoalChoice>,
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict")]
    pub claims: Vec<Claim>,
}

/// One action, on the way to a goal.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct GoalChoice {
    #[serde(skip)]
    pub call: Call,
    /// The chance of reaching the goal, if perfect play follows.
    pub chance: f64,
    pub bounds: Option<Bounds>,
    /// The chance of winning this hand; `None` for a skip.
    pub win_chance: Option<f64>,
}

fn by_name<S: Serializer>(choices: &[GoalChoice], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(choices.iter().map(|choice| (choice.call, choice)))
}

/// Where in a game the chance is asked for. Without a `card`, it is that of a fresh shuffle.
#[derive(Debug, Clone, Default)]
pub struct ChanceOptions {
    /// The card that is showing.
    pub card: Option<String>,
    /// The cards that came before it since the shuffle.
    pub seen: Vec<String>,
    /// The wins so far, which count toward the goal.
    pub wins: usize,
    /// The skips that are left, or else all of them.
    pub skips: Option<usize>,
}

/// The chance of `goal` right calls in a row, for a player who wants nothing else. Odds play no part, but which
/// calls are offered does; a push or a skip neither counts nor breaks.
pub fn chance(rules: &Rules, goal: usize, options: ChanceOptions, control: &Control) -> Result<Chance> {
    let (game, ChanceOptions { card, seen, wins, skips }) = (run_of(rules, goal)?, options);
    let Some(card) = card else {
        for (name, is_given) in [("seen", !seen.is_empty()), ("wins", wins > 0), ("skips", skips.is_some())] {
            require!(!is_given, "needs-setting", name, needed = "card");
        }
        return Ok(Chance::of(goal, 0, Question::of_episode(&game, Quantity::Chance, Play::Best).answer(control)?[0]));
    };
    require!(wins < goal, "goal-is-reached", wins, goal);
    let position = Position::after(&game, &seen, &card, wins)?.holding(skips, None)?;
    require!(
        goal - wins <= position.hands_left,
        "calls-do-not-fit-now",
        calls = goal - wins,
        hands = position.hands_left
    );
    Chance::at(&position, control)
}

impl Chance {
    fn of(calls: usize, wins: usize, proven: Bounds) -> Self {
        let proven = proven.map(|chance| chance.min(1.0));
        let (chance, exact) = (proven.0.unwrap_or(0.0), proven.exact().is_some());
        let (one_in, bounds) = (Some(1.0 / chance).filter(|one_in| one_in.is_finite()), (!exact).then_some(proven));
        let claims = match wins {
            0 if exact => vec![Claim::ChanceOfRun { calls, chance }],
            _ => vec![Claim::ChanceOfGoal { goal: calls, wins, chance, exact, bounds }],
        };
        let (card, action, equally_good, undecided, actions) = Default::default();
        Self { calls, chance, one_in, exact, bounds, card, action, equally_good, undecided, actions, claims }
    }

    /// The goal is the streak's limit of wins. The game must have no cap.
    pub(crate) fn at(position: &Position, control: &Control) -> Result<Self> {
        let (Position { rules, situation, .. }, answer) =
            (position, Question::at(position, Quantity::Chance).answer(control)?);
        let proven @ ActionValues { values, bounds } =
            ActionValues::proven(position, &answer, |chance| chance.min(1.0));
        let open: ActionSet = situation.allowed.iter().filter(|&action| !rules.cashes_out(action)).collect();
        let call_of = |action: usize| rules.actions()[action].call;
        let choice = |action: usize| {
            let win_chance = call_of(action).is_bet().then(|| situation.chance_of(Outcome::Win, rules, action));
            GoalChoice {
                call: call_of(action),
                chance: values[action],
                bounds: bounds.map(|it| it[action]),
                win_chance,
            }
        };
        let chance = open.iter().map(|action| values[action]).fold(0.0, f64::max);
        let most = open.iter().try_fold(0.0, |most, action| Some(answer[action].1?.max(most)));
        // A long run's chances are all tiny, so they are compared as shares of the best.
        // A goal that is too far for any lower bound goes by the upper ones.
        let figure = |action: usize| if chance > 0.0 { values[action] } else { answer[action].1.unwrap_or(0.0) };
        let highest = open.iter().map(figure).fold(0.0, f64::max);
        let mut best = open.iter().filter(|&action| figure(action) >= highest * (1.0 - 1e-12));
        let action = best.next();
        Ok(Self {
            card: Some(rules.card_name(situation.card)),
            action: action.map(call_of),
            equally_good: best.filter(|_| bounds.is_none()).map(call_of).collect(),
            undecided: action.iter().flat_map(|&action| proven.undecided(open, action).iter()).map(call_of).collect(),
            actions: open.iter().map(choice).collect(),
            ..Self::of(rules.most_wins(), situation.wins, Bounds(Some(chance), most))
        })
    }
}

/// The streak that ends at `calls` right calls.
pub(crate) fn run_of(rules: &Rules, calls: usize) -> Result<Rules> {
    // An infinite shoe lasts as long as the run needs, unless its deal is set, or is that of a streak which holds the run.
    let is_open_ended =
        rules.is_infinite() && rules.spec_as_given().deal.is_none() && rules.spec().streak_limit() < Some(calls);
    let (hands, deal) = (rules.deal() - 1, (!is_open_ended).then_some(rules.deal()));
    require!(calls > 0, "no-calls");
    require!(calls <= hands || is_open_ended, "calls-do-not-fit", calls, cards = rules.deal(), hands);
    let offered = |odds: &[f64]| odds.iter().map(|&odds| f64::from(odds > 0.0)).collect();
    let Odds { high, low, same } = rules.paytable();
    let plain = RuleSpec {
        mode: Mode::Streak,
        max_streak: Some(calls),
        deal,
        paytable: Paytable::Custom(Odds { high: offered(high), low: offered(low), same: offered(same) }),
        same_odds: None,
        live_odds: None,
        odds_step: None,
        edge: None,
        max_win: None,
        stake: 1.0,
        stakes: None,
        ladder: None,
        ..rules.without_bankroll().spec().clone()
    };
    if rules.spec().live_odds.is_none() {
        return Rules::new(plain);
    }
    // Live odds decide which calls are offered.
    let RuleSpec { same_odds, live_odds, odds_step, .. } = *rules.spec();
    Rules::new(RuleSpec { ranks: Some(high.len()), same_odds, live_odds, odds_step, paytable: Paytable::Even, ..plain })
}
