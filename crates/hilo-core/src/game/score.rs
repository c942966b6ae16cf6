//! A streak's wins and skips, and the events that change them.

/// The ways in which a hand can change a streak.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Win,
    /// A tie that is pushed, or a skip that costs nothing.
    Push,
    /// A skip that uses up one of a limited number.
    SpentSkip,
    Loss,
    CashOut,
}

impl Event {
    /// The events after which a streak can go on. Each one's number is its position here.
    pub const CONTINUING: [Self; 3] = [Self::Win, Self::Push, Self::SpentSkip];

    pub fn ends_the_streak(self) -> bool {
        matches!(self, Self::Loss | Self::CashOut)
    }
}

/// The wins so far, and the skips that are left where they are limited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Score {
    pub wins: usize,
    pub skips: usize,
}

impl Score {
    #[inline]
    pub fn after(self, event: Event) -> Self {
        Self {
            wins: self.wins + usize::from(event == Event::Win),
            skips: self.skips.saturating_sub(usize::from(event == Event::SpentSkip)),
        }
    }
}
