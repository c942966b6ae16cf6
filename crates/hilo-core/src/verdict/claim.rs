//! The things that a verdict can say.

use serde::{Deserialize, Serialize};

use super::names::{Baseline, Unit};
use crate::bounds::Bounds;
use crate::game::{Call, LeftOut, Rules};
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

named_enum! {
    /// What might take an agent further.
    Remedy {
        MendTheBug = "mend-the-bug",
        LookAhead = "look-ahead",
        Explore = "explore",
        StartInScale = "start-in-scale",
        Average = "average",
        IgnoreLaterHands = "ignore-later-hands",
        Practise = "practise",
        PractiseAndAverage = "practise-and-average",
        Count = "count",
        Generalise = "generalise",
        FitAFormula = "fit-a-formula",
    }
}

/// An action and what it is worth. A skip or a cash-out has no chance and no odds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wager {
    pub action: String,
    pub win_chance: Option<f64>,
    pub odds: Option<f64>,
    pub expected: f64,
    #[serde(default)]
    pub call: Option<Call>,
    /// It is given only in a game with a choice of stakes.
    #[serde(default)]
    pub stake: Option<f64>,
    #[serde(default)]
    pub push_chance: f64,
    /// The cap in money, if it keeps a win from paying the full odds.
    #[serde(default)]
    pub capped_at: Option<f64>,
}

impl Wager {
    /// A call of which only the expected profit is known.
    pub(crate) fn of(call: Call, expected: f64) -> Self {
        let (action, call) = (call.title().into(), Some(call));
        Self { action, win_chance: None, odds: None, expected, call, stake: None, push_chance: 0.0, capped_at: None }
    }
}

pub(crate) fn stake_range(rules: &Rules) -> [f64; 2] {
    [rules.stakes()[0], rules.stakes()[rules.stakes().len() - 1]]
}

/// One statement of a verdict. An `rtp` of `None` is that of a player who never bets, and `stakes` are the smallest
/// and the largest for which the statement was worked out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Claim {
    /// `in_reach` is the best value with the agent's view, and `is_short` whether the agent is below it.
    #[non_exhaustive]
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
    #[non_exhaustive]
    PerfectEarns {
        player: Baseline,
        value: Value,
    },
    #[non_exhaustive]
    GoesBust {
        chance: f64,
        #[serde(default)]
        exact: bool,
    },
    #[non_exhaustive]
    CostliestMistake {
        situation: String,
        taken: Wager,
        best: Wager,
        is_streak: bool,
        /// Whether the agent only sometimes makes this choice.
        #[serde(default)]
        is_undecided: bool,
    },
    #[non_exhaustive]
    Try {
        remedy: Remedy,
    },

    /// The best value of a game. `by_card` is the best without counting, and is given only if it is lower.
    #[non_exhaustive]
    Optimum {
        best: Value,
        unit: Unit,
        by_card: Option<Value>,
        chance: Baseline,
        random: Value,
    },
    #[non_exhaustive]
    BestCallsEarn {
        value: Value,
        unit: Unit,
        ruin: f64,
        chance: Baseline,
        random: Value,
    },
    /// The exact chance that perfect play goes bust.
    #[non_exhaustive]
    BestWithoutMemory {
        value: Value,
    },
    #[non_exhaustive]
    PerfectGoesBust {
        chance: f64,
    },
    #[non_exhaustive]
    ChanceOfRun {
        calls: usize,
        chance: f64,
    },

    /// What a counting system's chart earns.
    #[non_exhaustive]
    ChartEarns {
        value: Value,
        unit: Unit,
        by_card: Value,
        best: Option<Value>,
        efficiency: Option<f64>,
    },
    /// The chart does not beat the game. The fields say whether the best use of its count would, and perfect play.
    #[non_exhaustive]
    NotBeatenByChart {
        count_wins: bool,
        perfect_wins: Option<bool>,
    },

    /// The paytable file has odds that the other claims do not cover.
    #[non_exhaustive]
    OddsLeftOut {
        parts: Vec<LeftOut>,
    },
    TooLargeToAudit,
    #[non_exhaustive]
    PerfectPlayReturns {
        rtp: f64,
        has_edge: bool,
        can_skip: bool,
    },
    /// Only bounds on the RTP of perfect play are known. `has_edge` is `None` if they do not decide the matter.
    #[non_exhaustive]
    PerfectPlayBounded {
        rtp_bounds: Bounds,
        has_edge: Option<bool>,
    },
    /// A player who may skip makes a profit, although the RTP of perfect play shows no edge.
    #[non_exhaustive]
    BeatenBySittingOut {
        profit: f64,
    },
    #[non_exhaustive]
    BeatenByCard {
        rtp: f64,
    },
    #[non_exhaustive]
    BeatenByCounting {
        rtp: f64,
        card_rtp: Option<f64>,
    },
    /// A player who sees only the card cannot beat the game. Whether a counter can is not known.
    #[non_exhaustive]
    SafeFromCard {
        rtp: Option<f64>,
        stakes: [f64; 2],
    },
    #[non_exhaustive]
    Safe {
        rtp: Option<f64>,
        stakes: [f64; 2],
        player: Baseline,
    },
    #[non_exhaustive]
    BeatenBySpread {
        ratio: f64,
    },
    NoGoodHand,
    /// The cap on winnings takes `share` off the RTP of perfect play.
    #[non_exhaustive]
    CapTakes {
        cap: f64,
        share: f64,
    },
    /// `count` bets give the player an edge off a fresh shoe.
    #[non_exhaustive]
    LooseBets {
        count: usize,
        is_game_safe: bool,
    },
    /// The claims after this one leave out side bets.
    SideBetsAside,
    /// A side bet can be beaten. `profit` is what a counter wins on it per deal.
    #[non_exhaustive]
    SideBetBeaten {
        cards: String,
        rtp: f64,
        profit: f64,
        /// Whether it is only the most that can be won in a streak, which may end after any hand.
        #[serde(default)]
        is_at_most: bool,
    },
    NoSafeDeal,
    #[non_exhaustive]
    NothingToCount {
        stakes: [f64; 2],
    },
    #[non_exhaustive]
    WholeShoeIsSafe {
        stakes: [f64; 2],
    },
    #[non_exhaustive]
    SafeDeal {
        cards: usize,
        stakes: [f64; 2],
    },
    #[non_exhaustive]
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
    #[non_exhaustive]
    WinPaysLessThanStake {
        wins: usize,
        pot: f64,
    },
    /// Some rungs of a priced ladder were raised to the smallest pot that was asked for.
    #[non_exhaustive]
    RungsRaised {
        pot: f64,
    },
    /// The best chance of reaching a goal, with some wins already made.
    #[non_exhaustive]
    ChanceOfGoal {
        goal: usize,
        wins: usize,
        chance: f64,
        exact: bool,
    },
    /// The best tags that were found among those that sum to 0, and how much less their chart earns.
    #[non_exhaustive]
    BalancedEarns {
        tags: Vec<i32>,
        value: Value,
        gives_up: f64,
    },
    /// The priced game is too large to solve, and the RTP that was given for it is the higher of these bounds.
    #[non_exhaustive]
    PricedByBounds {
        rtp_bounds: Bounds,
    },
    #[non_exhaustive]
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
    #[non_exhaustive]
    CounterGets {
        rtp: Option<f64>,
    },

    #[non_exhaustive]
    PlayerEdge {
        call: Call,
        card: String,
        rtp: f64,
        odds: f64,
        mend: f64,
    },
    #[non_exhaustive]
    CannotWin {
        call: Call,
        card: String,
    },
    #[non_exhaustive]
    NotMonotonic {
        call: Call,
        card: String,
        win_chance: f64,
        odds: f64,
        rarer_card: String,
        rarer_chance: f64,
        mend: f64,
    },
    #[non_exhaustive]
    NotMirrored {
        call: Call,
        card: String,
        odds: f64,
        mirror_call: Call,
        mirror_card: String,
        mirror_odds: f64,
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
    #[non_exhaustive]
    Leads {
        label: Option<String>,
        mean: f64,
        exact: bool,
        unit: Unit,
        seeds: usize,
    },
    DifferentGames,
    #[non_exhaustive]
    AlsoDiffer {
        settings: Vec<String>,
    },
    OneSeed,
    #[non_exhaustive]
    ClearlyAhead {
        of: String,
        by: f64,
    },
    #[non_exhaustive]
    Level {
        with: Vec<String>,
    },

    NoKellyBet,
    /// The Kelly bet. `ruin` is the chance that it leaves too little for another.
    #[non_exhaustive]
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
    #[non_exhaustive]
    RichestBetRisks {
        call: Call,
        stake: f64,
        ruin: f64,
    },
    OnlyChoice,
    /// A skip or a cash-out is best.
    #[non_exhaustive]
    NoBetIsBetter {
        next: Call,
        next_expected: f64,
        exact: bool,
        #[serde(default)]
        is_streak: bool,
        /// In one position of a streak, the money that the profits are on top of.
        #[serde(default)]
        pot: Option<f64>,
        /// The best choice and the next best in full. Claims that an earlier release wrote lack them.
        #[serde(default)]
        choices: Option<Box<[Wager; 2]>>,
    },
    #[non_exhaustive]
    BestBet {
        call: Call,
        win_chance: f64,
        odds: Option<f64>,
        expected: f64,
        next: Call,
        next_expected: f64,
        exact: bool,
        #[serde(default)]
        is_streak: bool,
        /// In one position of a streak, the money that the profits are on top of.
        #[serde(default)]
        pot: Option<f64>,
        /// The best choice and the next best in full. Claims that an earlier release wrote lack them.
        #[serde(default)]
        choices: Option<Box<[Wager; 2]>>,
    },
}

impl Claim {
    /// What a verdict on a game must add if odds in its paytable file were ignored.
    #[doc(hidden)]
    pub fn odds_left_out(rules: &Rules) -> Option<Self> {
        (!rules.left_out().is_empty()).then(|| Self::OddsLeftOut { parts: rules.left_out().into() })
    }
}
