//! What episodes and the players beside an agent are called.

use crate::game::{Mode, Rules};
use crate::messages::{Message, say};
use crate::words::named_enum;

named_enum! {
    /// What people call an episode.
    Unit {
        Deck = "deck",
        Shoe = "shoe",
        Deal = "deal",
        Streak = "streak",
        Session = "session",
    }
}

impl Unit {
    pub fn label(self) -> Message {
        say!(format!("unit-{self}"))
    }

    pub fn of(rules: &Rules) -> Self {
        let is_whole_shoe = !rules.is_infinite() && rules.deal() == rules.cards();
        match rules.mode() {
            Mode::Streak => Self::Streak,
            Mode::Flat if rules.bankroll().is_some() => Self::Session,
            Mode::Flat if !is_whole_shoe => Self::Deal,
            Mode::Flat if rules.cards() == rules.spec().rank_count() * rules.spec().suits => Self::Deck,
            Mode::Flat => Self::Shoe,
        }
    }
}

named_enum! {
    /// A player that agents are measured against.
    Baseline {
        CoinFlip = "coin-flip",
        Random = "random",
        SameView = "same-view",
        Counter = "counter",
        Perfect = "perfect",
    }
}

impl Baseline {
    pub fn chance(rules: &Rules) -> Self {
        if rules.actions().len() == 2 { Self::CoinFlip } else { Self::Random }
    }

    pub fn perfect(rules: &Rules) -> Self {
        if rules.mode() == Mode::Flat && !rules.is_infinite() { Self::Counter } else { Self::Perfect }
    }

    /// The player's name in tables and charts.
    pub fn label(self) -> Message {
        say!(format!("player-{self}"))
    }
}
