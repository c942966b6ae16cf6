//! The things that a verdict can say.

use serde::{Deserialize, Serialize};

use super::names::{Baseline, Unit};
use crate::bounds::Bounds;
use crate::game::{Call, LeftOut, Rules};
use crate::messages::Message;
use crate::value::Value;
use crate::words::named_enum;

named_enum! {
    /// An agent against chance.
    Rating {
        Worse = "worse",
        NoBetter = "no-better",
        /// The estimates are too rough to tell.
        Unclear = "unclear",
        LittleBetter = "little-better",
        Better = "better",
        FarBetter = "far-better",
    }
}

/// An action and what it is worth. A skip or a cash-out has no chance and no odds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Wager {
    pub call: Call,
    pub win_chance: Option<f64>,
    pub odds: Option<f64>,
    pub expected: f64,
    /// It is given only in a game with a choice of stakes.
    pub stake: Option<f64>,
    pub push_chance: f64,
    /// The cap in money, if it keeps a win from paying the full odds.
    pub capped_at: Option<f64>,
    /// What is proven of an `expected` that is not exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bounds: Option<Bounds>,
}

pub(crate) fn stake_range(rules: &Rules) -> [f64; 2] {
    [rules.stakes()[0], rules.stakes()[rules.stakes().len() - 1]]
}

/// One statement of a verdict. An `rtp` of `None` is that of a player who never bets, and `stakes` are the smallest
/// and the largest for which the statement was worked out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Claim {
    /// `in_reach` is the best value with the agent's view, and `is_short` whether the agent is below it.
    AgentEarns {
        agent: Value,
        unit: Unit,
        rating: Rating,
        chance: Baseline,
        random: Value,
        in_reach: Option<Value>,
        is_short: bool,
    },
    /// Perfect play earns more than is possible with the agent's information.
    PerfectEarns {
        player: Baseline,
        value: Value,
    },
    GoesBust {
        chance: f64,
        exact: bool,
    },
    /// `is_undecided` says that the agent only sometimes makes this choice.
    CostliestMistake {
        situation: Message,
        taken: Wager,
        best: Wager,
        is_streak: bool,
        is_undecided: bool,
    },

    /// The best value of a game. `by_card` is the best without counting, and is given only if it is lower.
    Optimum {
        best: Value,
        unit: Unit,
        by_card: Option<Value>,
        chance: Baseline,
        random: Value,
    },
    BestCallsEarn {
        value: Value,
        unit: Unit,
        ruin: f64,
        chance: Baseline,
        random: Value,
    },
    BestWithoutMemory {
        value: Value,
    },
    /// The exact chance that perfect play goes bust.
    PerfectGoesBust {
        chance: f64,
    },
    ChanceOfRun {
        calls: usize,
        chance: f64,
    },

    /// What a counting system's chart earns.
    ChartEarns {
        value: Value,
        unit: Unit,
        by_card: Value,
        best: Option<Value>,
        efficiency: Option<f64>,
    },
    /// The chart does not beat the game. The fields say whether the best use of its count would, and perfect play.
    NotBeatenByChart {
        count_wins: bool,
        perfect_wins: Option<bool>,
    },

    /// The paytable file has odds that the other claims do not cover.
    OddsLeftOut {
        parts: Vec<LeftOut>,
    },
    TooLargeToAudit,
    PerfectPlayReturns {
        rtp: f64,
        has_edge: bool,
        can_skip: bool,
    },
    /// Only bounds on the RTP of perfect play are known. `has_edge` is `None` if they do not decide the matter.
    PerfectPlayBounded {
        rtp_bounds: Bounds,
        has_edge: Option<bool>,
    },
    /// A player who may skip makes a profit, although the RTP of perfect play shows no edge.
    BeatenBySittingOut {
        profit: f64,
    },
    BeatenByCard {
        rtp: f64,
    },
    BeatenByCounting {
        rtp: f64,
        card_rtp: Option<f64>,
    },
    /// A player who sees only the card cannot beat the game. Whether a counter can is not known.
    SafeFromCard {
        rtp: Option<f64>,
        stakes: [f64; 2],
    },
    Safe {
        rtp: Option<f64>,
        stakes: [f64; 2],
        player: Baseline,
    },
    BeatenBySpread {
        ratio: f64,
    },
    NoGoodHand,
    /// The cap on winnings takes `share` off the RTP of perfect play.
    CapTakes {
        cap: f64,
        share: f64,
    },
    /// `count` bets give the player an edge off a fresh shoe.
    LooseBets {
        count: usize,
        is_game_safe: bool,
    },
    /// The claims after this one leave out side bets.
    SideBetsAside,
    /// A side bet can be beaten. `profit` is what a counter wins on it per deal. In a streak, which may end after any
    /// hand, that `is_at_most` so much.
    SideBetBeaten {
        cards: String,
        rtp: f64,
        profit: f64,
        is_at_most: bool,
    },
    NoSafeDeal,
    NothingToCount {
        stakes: [f64; 2],
    },
    WholeShoeIsSafe {
        stakes: [f64; 2],
    },
    SafeDeal {
        cards: usize,
        stakes: [f64; 2],
    },
    /// The RTP of a priced paytable. `player` is `None` for one who sees only the card.
    Priced {
        rtp: f64,
        target: f64,
        factor: f64,
        player: Option<Baseline>,
        stakes: [f64; 2],
    },
    /// Some of a priced paytable's odds stand at the lowest that a paytable can have.
    OddsAtFloor,
    /// A priced ladder pays less than the stake after up to this number of wins.
    WinPaysLessThanStake {
        wins: usize,
        pot: f64,
    },
    /// Some rungs of a priced ladder were raised to the smallest pot that was asked for.
    RungsRaised {
        pot: f64,
    },
    /// The best chance of reaching a goal, with some wins already made.
    ChanceOfGoal {
        goal: usize,
        wins: usize,
        chance: f64,
        exact: bool,
        /// What is proven of a `chance` that is not exact.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bounds: Option<Bounds>,
    },
    /// The best tags that were found among those that sum to 0, and how much less their chart earns.
    BalancedEarns {
        tags: Vec<i32>,
        value: Value,
        gives_up: f64,
    },
    /// The priced game is too large to solve, and the RTP that was given for it is the higher of these bounds.
    PricedByBounds {
        rtp_bounds: Bounds,
    },
    LadderPriced {
        rtp: f64,
        target: f64,
        factor: f64,
    },
    /// The RTP of a player who sees only the card, in a game that is priced against a counter. If it is clearly less,
    /// an earlier shuffle would allow better odds.
    CardPlayerGets {
        rtp: f64,
        is_less: bool,
    },
    /// The RTP of a counter in a priced game, which is `None` if counting is not solved.
    CounterGets {
        rtp: Option<f64>,
    },

    NoRunFinished,
    /// Some runs of a group failed. It has a `label` if there are other groups.
    RunsFailed {
        label: Option<String>,
        failed: usize,
        seeds: usize,
    },
    /// The claims after this one leave out the groups in which runs failed.
    FailuresNotRanked {
        has_others: bool,
    },
    /// The mean of the best group, which has a `label` if there are others.
    Leads {
        label: Option<String>,
        mean: f64,
        exact: bool,
        unit: Unit,
        seeds: usize,
    },
    DifferentGames,
    AlsoDiffer {
        settings: Vec<String>,
    },
    OneSeed,
    ClearlyAhead {
        of: String,
        by: f64,
    },
    Level {
        with: Vec<String>,
    },

    NoKellyBet,
    /// The Kelly bet. `ruin` is the chance that it leaves too little for another.
    KellyBet {
        call: Call,
        fraction: f64,
        stake: f64,
        ruin: f64,
        allowed_stake: Option<f64>,
    },
    /// Every bet that the game allows shrinks the balance in the long run, and this one least.
    LeastHarmfulBet {
        call: Call,
        stake: f64,
    },
    /// The chance that the bet with the highest expected profit leaves too little for another.
    RichestBetRisks {
        call: Call,
        stake: f64,
        ruin: f64,
    },
    OnlyChoice,
    /// A skip or a cash-out is best. `choices` are the best and the next best in full, and in a streak their profits are on
    /// top of the `pot`.
    NoBetIsBetter {
        next: Call,
        next_expected: f64,
        exact: bool,
        is_streak: bool,
        pot: Option<f64>,
        choices: Box<[Wager; 2]>,
    },
    BestBet {
        call: Call,
        win_chance: f64,
        odds: Option<f64>,
        expected: f64,
        next: Call,
        next_expected: f64,
        exact: bool,
        is_streak: bool,
        pot: Option<f64>,
        choices: Box<[Wager; 2]>,
    },
}

impl Claim {
    /// What a verdict on a game must add if odds in its paytable file were ignored.
    pub fn odds_left_out(rules: &Rules) -> Option<Self> {
        (!rules.left_out().is_empty()).then(|| Self::OddsLeftOut { parts: rules.left_out().into() })
    }
}
