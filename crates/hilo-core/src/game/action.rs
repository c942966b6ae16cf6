//! What a player can do, and the one function that says how it turns out.

use std::hint::select_unpredictable;

use crate::messages::{Message, say};
use crate::words::named_enum;

named_enum! {
    /// What the player says.
    Call {
        Low = "low",
        High = "high",
        Same = "same",
        Skip = "skip",
        CashOut = "cash_out",
    }
}

impl Call {
    pub fn is_bet(self) -> bool {
        matches!(self, Self::Low | Self::High | Self::Same)
    }

    /// The call as people read it.
    pub fn label(self) -> Message {
        say!(format!("call-{self}"))
    }

    /// Like [`Self::label`], with the stake if one is given.
    pub fn label_with(self, stake: Option<f64>) -> Message {
        stake.map_or_else(|| self.label(), |stake| say!("action-with-stake", call = self.label(), stake))
    }

    /// The call's English name with a capital, for programs.
    pub fn title(self) -> &'static str {
        ["Low", "High", "Same", "Skip", "Cash out"][self as usize]
    }
}

/// A call and the money on it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Action {
    pub call: Call,
    /// Zero for a skip or a cash-out.
    pub stake: f64,
}

named_enum! {
    /// What an equal card does to High and Low.
    Ties {
        High = "high",
        Low = "low",
        Both = "both",
        Lose = "lose",
        Push = "push",
        /// As `Both`, but High on the lowest card and Low on the highest need a different card.
        OrSame = "or-same",
    }
}

named_enum! {
    /// How a call turned out. A skip or a cash-out is a push: no money moves.
    Outcome {
        Win = "win",
        Loss = "loss",
        Push = "push",
    }
}

impl Outcome {
    pub fn label(self) -> Message {
        say!(format!("outcome-{self}"))
    }
}

/// The turned card against the shown one. Arrays of three run in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relation {
    Lower,
    Equal,
    Higher,
}

impl Relation {
    pub const ALL: [Self; 3] = [Self::Lower, Self::Equal, Self::Higher];

    /// Written as a sum, because the cards are random and a branch on them would often be mispredicted.
    #[inline]
    pub fn of(turned: usize, shown: usize) -> Self {
        match usize::from(turned >= shown) + usize::from(turned > shown) {
            0 => Self::Lower,
            1 => Self::Equal,
            _ => Self::Higher,
        }
    }
}

/// Settles a hand, given whether the shown card is at an end. Play, solver and audit all read tables built from this.
pub(crate) fn settle(ties: Ties, call: Call, turned: Relation, [is_lowest, is_highest]: [bool; 2]) -> Outcome {
    let ties = match ties {
        Ties::OrSame if is_lowest => Ties::Low,
        Ties::OrSame if is_highest => Ties::High,
        Ties::OrSame => Ties::Both,
        other => other,
    };
    match (call, turned, ties) {
        (Call::Skip | Call::CashOut, _, _) | (Call::Low | Call::High, Relation::Equal, Ties::Push) => Outcome::Push,
        (Call::Low, Relation::Lower, _)
        | (Call::High, Relation::Higher, _)
        | (Call::Same, Relation::Equal, _)
        | (Call::Low, Relation::Equal, Ties::Low | Ties::Both)
        | (Call::High, Relation::Equal, Ties::High | Ties::Both) => Outcome::Win,
        _ => Outcome::Loss,
    }
}

/// A set of actions, by their numbers in [`Rules::actions`](crate::Rules::actions).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ActionSet(u32);

impl ActionSet {
    pub(crate) const CAPACITY: usize = u32::BITS as usize;

    /// The actions numbered below `count`.
    pub(crate) const fn below(count: usize) -> Self {
        Self(((1_u64 << count) - 1) as u32)
    }

    pub fn contains(self, action: usize) -> bool {
        action < Self::CAPACITY && self.0 >> action & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, lowest first.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// The lowest member, or 0 if there is none.
    pub(crate) fn first(self) -> usize {
        self.0.trailing_zeros() as usize % Self::CAPACITY
    }

    pub(crate) fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The member that has `below` other members below it.
    pub(crate) fn nth(self, below: usize) -> usize {
        // A set without gaps needs no search, which makes training with a choice of stakes 5% faster.
        if self.0 & self.0.wrapping_add(1) == 0 { below } else { self.iter().nth(below).unwrap_or(0) }
    }

    pub(crate) fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The highest of `values` among the members.
    #[inline]
    pub(crate) fn highest(self, values: &[f64]) -> f64 {
        self.iter()
            .map(|action| values[action])
            .fold(f64::NEG_INFINITY, |most, value| if value > most { value } else { most })
    }

    /// The members that share the highest value: the greedy choices.
    #[inline(always)]
    pub(crate) fn best(self, values: &[f64]) -> Self {
        self.at_least(values, self.highest(values))
    }

    /// The greedy choice, if there is only one.
    #[inline]
    pub(crate) fn leader(self, values: &[f64]) -> Option<usize> {
        let Ok(row) = <&[f64; 3]>::try_from(values) else {
            let best = self.best(values);
            return best.without_first().is_empty().then(|| best.first());
        };
        // Comparing a row of three without a loop makes a streak train 4% faster.
        let [a, b, c] =
            [0, 1, 2].map(|action| select_unpredictable(self.contains(action), row[action], f64::NEG_INFINITY));
        let (most, first) = (if b > a { b } else { a }, usize::from(b > a));
        ((c > most) | (c < most) & ((a < b) | (a > b))).then_some(select_unpredictable(c > most, 2, first))
    }

    /// As [`Self::best`], for computed values whose ties differ by rounding.
    pub(crate) fn nearly_best(self, values: &[f64]) -> Self {
        self.at_least(values, nearly(self.highest(values)))
    }

    fn at_least(self, values: &[f64], floor: f64) -> Self {
        let reaches = |action: usize| u32::from(values[action] >= floor) << action;
        let found = self.iter().fold(0, |set, action| set | reaches(action));
        // Only NaN leaves nothing. Training reports that; until then there must be a choice.
        if found == 0 { self } else { Self(found) }
    }

    /// Adds `chance` to `chances`, shared evenly among the members.
    pub(crate) fn share(self, chance: f64, chances: &mut [f64]) {
        let each = chance / self.len() as f64;
        self.iter().for_each(|action| chances[action] += each);
    }

    /// Turns a policy's `chances` into those of a player who follows it, but picks a member at random with chance ε.
    pub(crate) fn explore(self, epsilon: f64, chances: &mut [f64]) {
        chances.iter_mut().for_each(|chance| *chance *= 1.0 - epsilon);
        self.share(epsilon, chances);
    }
}

/// The lowest computed value that differs from this one only by rounding.
pub(crate) fn nearly(value: f64) -> f64 {
    value - 1e-12 * value.abs().max(1.0)
}

impl FromIterator<usize> for ActionSet {
    fn from_iter<I: IntoIterator<Item = usize>>(actions: I) -> Self {
        Self(actions.into_iter().filter(|&action| action < Self::CAPACITY).fold(0, |set, action| set | 1 << action))
    }
}
