//! What is worked out once from checked rules, so that a game is quick to play.

use super::action::{Action, ActionSet, Call, Outcome, Relation, Ties, settle};
use super::left_out::LeftOut;
use super::live::LiveOdds;
use super::paytable::Odds;
use super::spec::{Decks, Mode, RuleSpec};

#[derive(Debug)]
pub(super) struct Tables {
    pub spec: RuleSpec,
    /// Kept so that a verdict can say what it does not cover. It is no part of the rules, and is not saved.
    pub left_out: Vec<LeftOut>,
    /// Whether an infinite shoe's deal was set. The spec does not say so if that is also its default.
    pub is_deal_set: bool,
    pub odds: Odds,
    pub levels: usize,
    pub copies: usize,
    pub deal: usize,
    pub stakes: Vec<f64>,
    pub actions: Vec<Action>,
    /// Each of these sets holds the one action of that kind, if the game has it.
    pub skip: ActionSet,
    pub cash_out: ActionSet,
    /// The actions that each card offers off a fresh shoe, before any win.
    pub offered: Vec<ActionSet>,
    /// The payoff of each card and action, off a fresh shoe.
    pub bets: Vec<Payoff>,
    /// Set where odds move with the cards that are gone.
    pub moving: Option<LiveOdds>,
    /// Set where the odds change after the first win.
    pub fair_later: Option<LiveOdds>,
    pub offers_vary: bool,
    pub may_offer_nothing: bool,
    pub shows_only_cards: bool,
    pub before_deal: usize,
    /// The ladder, cut off where it reaches `max_win`.
    pub ladder: Option<Vec<f64>>,
    pub most_wins: usize,
    pub hands: usize,
    /// Infinite if there is none. The compiler would multiply the unset bits of a `None` before it looked, and on Intel
    /// processors that slows a streak by a third when they happen to form a subnormal number.
    pub cap: f64,
}

/// A bet on one card. Arrays are for a lower, an equal and a higher next card.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Payoff {
    pub odds: f64,
    /// These apply in flat play only.
    pub profits: [f64; 3],
    pub outcomes: [Outcome; 3],
}

impl Payoff {
    #[inline]
    pub(super) fn new(stake: f64, odds: f64, outcomes: [Outcome; 3]) -> Self {
        let profits = outcomes.map(|outcome| match outcome {
            Outcome::Win => stake * (odds - 1.0),
            Outcome::Loss => -stake,
            Outcome::Push => 0.0,
        });
        Self { odds, profits, outcomes }
    }
}

fn capped_ladder(spec: &RuleSpec) -> Option<Vec<f64>> {
    let (ladder, cap) = (spec.ladder.as_ref()?, spec.max_win.unwrap_or(f64::INFINITY));
    let below = ladder.iter().take_while(|&&pot| pot < cap).count();
    Some(ladder.iter().take(below + 1).map(|pot| pot.min(cap)).collect())
}

/// Whether play might get so deep into a finite shoe that live odds offer no call.
fn may_run_dry(spec: &RuleSpec, live: LiveOdds, copies: usize, most_wins: usize) -> bool {
    let pushes = if spec.ties == Ties::Push { copies - 1 } else { 0 };
    let skips = spec.max_skips.or((!spec.skip && most_wins > 0).then_some(0));
    let deepest = skips.map_or(usize::MAX, |skips| (most_wins + skips) * (pushes + 1));
    let fewest = spec.card_count() - deepest.min(spec.deal_size() - 1);
    let equal_cards_win = !matches!(spec.ties, Ties::Lose | Ties::Push);
    !(equal_cards_win || fewest >= copies && live.paying(fewest - pushes, pushes, fewest) > 0.0)
}

impl Tables {
    pub fn new(spec: RuleSpec, left_out: Vec<LeftOut>) -> Self {
        let (mut odds, live) = (spec.odds(), spec.live());
        let per_rank = if spec.suit_order.is_some() { 4 } else { 1 };
        let levels = spec.rank_count() * per_rank;
        let (copies, deal, is_finite) = (spec.card_count() / levels, spec.deal_size(), spec.decks != Decks::Infinite);
        let outcomes = |card: usize, call: Call| {
            Relation::ALL.map(|turned| settle(spec.ties, call, turned, [card == 0, card + 1 == levels]))
        };
        let odds_of = |card: usize, call: Call| match (live, call) {
            (Some(live), Call::Low | Call::High) => {
                let fresh = [card * copies, copies - usize::from(is_finite), (levels - 1 - card) * copies];
                live.of(&outcomes(card, call), fresh)
            }
            _ => odds.column(call).get(card / per_rank).copied().unwrap_or(0.0),
        };
        let calls = &Call::ALL[..if odds.same.is_empty() { 2 } else { 3 }];
        let offers_nothing = |card: usize| calls.iter().all(|&call| odds_of(card, call) == 0.0);

        let (ladder, moving) = (capped_ladder(&spec), live.filter(|_| is_finite));
        let most_wins = match spec.mode {
            Mode::Flat => 0,
            Mode::Streak => ladder.as_ref().map(Vec::len).or(spec.max_streak).unwrap_or(usize::MAX).min(deal - 1),
        };
        let may_offer_nothing = (0..levels).any(offers_nothing)
            || moving.is_some_and(|live| odds.same.is_empty() && may_run_dry(&spec, live, copies, most_wins));

        let stakes = spec.stake_list();
        let mut actions: Vec<Action> =
            stakes.iter().flat_map(|&stake| calls.iter().map(move |&call| Action { call, stake })).collect();
        if spec.skip || may_offer_nothing {
            actions.push(Action { call: Call::Skip, stake: 0.0 });
        }
        if spec.mode == Mode::Streak {
            actions.push(Action { call: Call::CashOut, stake: 0.0 });
        }

        let is_offered = |card: usize, call: Call| match call {
            Call::Skip => spec.skip && spec.max_skips != Some(0) || offers_nothing(card),
            _ => odds_of(card, call) > 0.0,
        };
        let offered = (0..levels)
            .map(|card| (0..actions.len()).filter(|&action| is_offered(card, actions[action].call)).collect())
            .collect();
        let bet = |card: usize, &Action { call, stake }: &Action| {
            Payoff::new(stake, odds_of(card, call), outcomes(card, call))
        };
        let bets = (0..levels).flat_map(|card| actions.iter().map(move |action| bet(card, action))).collect();
        let column = |call: Call| (0..levels).step_by(per_rank).map(|card| odds_of(card, call)).collect();
        (odds.high, odds.low) = (column(Call::High), column(Call::Low));
        let offers_vary = moving.is_some() || spec.max_skips.is_some();
        let shows_only_cards = !offers_vary && spec.bankroll.is_none();
        let before_deal = if is_finite { levels * copies } else { deal };
        let with_call = |call: Call| (0..actions.len()).filter(|&action| actions[action].call == call).collect();
        Self {
            left_out,
            is_deal_set: false,
            fair_later: spec.fair_later(),
            skip: with_call(Call::Skip),
            cash_out: with_call(Call::CashOut),
            shows_only_cards,
            hands: spec.max_hands.unwrap_or(deal - 1),
            cap: spec.max_win.filter(|_| ladder.is_none()).unwrap_or(f64::INFINITY),
            before_deal,
            spec,
            odds,
            levels,
            copies,
            deal,
            stakes,
            actions,
            offered,
            bets,
            moving,
            offers_vary,
            may_offer_nothing,
            ladder,
            most_wins,
        }
    }
}
