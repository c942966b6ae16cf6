//! Hands as DQN's replay buffer keeps them.

use serde::{Deserialize, Serialize};

use super::round::PlayedHand;
use crate::game::{ActionSet, Rules, Situation};

/// A situation as a replay buffer keeps it: card, counts, wins, balance, allowed actions, and any skips left.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen(
    usize,
    [usize; 3],
    usize,
    usize,
    ActionSet,
    #[serde(default, skip_serializing_if = "is_zero")] usize,
);

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl From<&Situation> for Seen {
    fn from(situation: &Situation) -> Self {
        Self(situation.card, situation.counts, situation.wins, situation.balance, situation.allowed, situation.skips)
    }
}

impl From<Seen> for Situation {
    fn from(Seen(card, counts, wins, balance, allowed, skips): Seen) -> Self {
        Self { card, counts, wins, balance, allowed, skips, ..Self::default() }
    }
}

/// One hand in a replay buffer: situation, action, reward, carry and the next situation, if there is one.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Experience(pub Seen, pub usize, pub f64, pub f64, pub Option<Seen>);

impl From<&PlayedHand> for Experience {
    fn from(PlayedHand { situation, action, step, next, .. }: &PlayedHand) -> Self {
        Self(situation.into(), *action, step.reward, step.carry, next.map(|(s2, _)| (&s2).into()))
    }
}

impl Experience {
    pub fn next(&self) -> Option<Situation> {
        self.4.map(Into::into)
    }

    /// Checks a hand that was read from a file.
    pub fn can_occur(&self, rules: &Rules) -> bool {
        let can_occur = |&Seen(card, counts, wins, balance, allowed, skips): &Seen| {
            card < rules.levels()
                && counts.iter().all(|&count| count <= rules.cards())
                && wins.max(balance) <= u32::MAX as usize
                && skips < rules.skip_counts()
                && !allowed.is_empty()
                && allowed.without(ActionSet::below(rules.actions().len())).is_empty()
        };
        let Self(seen, action, .., next) = self;
        can_occur(seen) && seen.4.contains(*action) && next.iter().all(can_occur)
    }
}
