//! The columns of a policy chart: the one thing beside the card that matters most.

use crate::game::{Mode, Observe, Rules, Situation, View};
use crate::messages::{Message, say};
use crate::words::named_enum;

const MOST_BINS: usize = 52;
const MOST_WINS: usize = 12;
const SHARE_BINS: usize = 25;
/// True counts beyond this go in the outer columns.
const FARTHEST_COUNT: i32 = 24;

/// The whole numbers from `first` to `last`, in no more than `MOST_BINS` equal bins.
#[derive(Clone, Copy)]
pub(super) struct Bins {
    pub first: usize,
    pub last: usize,
}

impl Bins {
    pub fn width(self) -> usize {
        (self.last - self.first + 1).div_ceil(MOST_BINS)
    }

    pub fn of(self, number: usize) -> usize {
        (number.clamp(self.first, self.last) - self.first) / self.width()
    }

    pub fn labels(self, name: impl Fn(usize) -> String) -> Vec<String> {
        let label = |start: usize| match (start + self.width() - 1).min(self.last) {
            end if end == start => name(start),
            end => format!("{}-{}", name(start), name(end)),
        };
        (self.first..=self.last).step_by(self.width()).map(label).collect()
    }
}

named_enum! {
    /// What the columns of a policy chart measure.
    AxisKind {
        None = "none",
        HandsLeft = "hands",
        CardsLeft = "cards",
        ShareHigher = "higher",
        TrueCount = "count",
        Wins = "wins",
        Balance = "balance",
    }
}

impl AxisKind {
    pub fn label(self) -> Message {
        say!(format!("axis-{self}"))
    }

    pub fn of(view: &View) -> Self {
        let rules = view.rules();
        match view.observe() {
            _ if rules.mode() == Mode::Streak => Self::Wins,
            _ if rules.bankroll().is_some() => Self::Balance,
            Observe::Remaining if rules.is_infinite() => Self::HandsLeft,
            Observe::Remaining => Self::CardsLeft,
            Observe::RunningCount => Self::TrueCount,
            Observe::Counts if !rules.is_infinite() => Self::ShareHigher,
            Observe::Card | Observe::Counts => Self::None,
        }
    }
}

/// The row and the column of a situation in the policy chart of a view.
pub fn chart_place(view: &View, situation: &Situation) -> [usize; 2] {
    Places::of(view).find(situation)
}

/// Where situations lie in a policy chart.
pub(super) struct Places<'a> {
    rules: &'a Rules,
    pub cards: Bins,
    pub axis: AxisKind,
    /// The columns of an axis that measures the balance, or the hands or cards left.
    bins: Bins,
}

impl<'a> Places<'a> {
    pub fn of(view: &'a View) -> Self {
        let (rules, axis) = (view.rules(), AxisKind::of(view));
        let last = view.parts().last().map_or(0, |(_, values)| values - 1);
        let first = match axis {
            AxisKind::HandsLeft | AxisKind::CardsLeft => last + 1 - rules.hands(),
            _ => 1,
        };
        Self { rules, cards: Bins { first: 0, last: rules.levels() - 1 }, axis, bins: Bins { first, last } }
    }

    /// The row and the column of a situation.
    pub fn find(&self, situation: &Situation) -> [usize; 2] {
        [self.cards.of(situation.card), self.column(situation)]
    }

    fn column(&self, situation: &Situation) -> usize {
        let Self { rules, bins, .. } = *self;
        match self.axis {
            AxisKind::None => 0,
            // The number left falls from left to right, as it does in play.
            AxisKind::HandsLeft | AxisKind::CardsLeft => bins.of(bins.last) - bins.of(situation.remaining),
            AxisKind::ShareHigher => {
                let ([lower, _, higher], cards) = (situation.counts, rules.levels());
                // With only equal cards left there is no share, so a fresh shoe's stands in.
                let (higher, unequal) =
                    if lower + higher > 0 { (higher, lower + higher) } else { (cards - 1 - situation.card, cards - 1) };
                (higher * SHARE_BINS / unequal).min(SHARE_BINS - 1)
            }
            AxisKind::TrueCount => {
                // Each column spans two true counts.
                let count = rules.true_count(situation.count, situation.remaining);
                (count.clamp(-FARTHEST_COUNT, FARTHEST_COUNT) + FARTHEST_COUNT) as usize / 2
            }
            AxisKind::Wins => situation.wins.min(MOST_WINS - 1),
            AxisKind::Balance => bins.of(situation.balance),
        }
    }

    /// The label of each column.
    pub fn labels(&self) -> Vec<String> {
        let numbers = || self.bins.labels(|number| number.to_string());
        match self.axis {
            AxisKind::None => vec!["any".into()],
            AxisKind::HandsLeft | AxisKind::CardsLeft => numbers().into_iter().rev().collect(),
            AxisKind::ShareHigher => {
                let step = 100 / SHARE_BINS;
                let label = |bin: usize| format!("{}-{}", bin * step, (bin + 1) * step);
                (0..SHARE_BINS).map(label).collect()
            }
            AxisKind::TrueCount => {
                let label = |count: i32| format!("{count:+}").replace('-', "−");
                (-FARTHEST_COUNT..=FARTHEST_COUNT).step_by(2).map(label).collect()
            }
            AxisKind::Wins => {
                let most = self.rules.most_wins();
                let label =
                    |wins: usize| format!("{wins}{}", if wins + 1 == MOST_WINS && most > MOST_WINS { "+" } else { "" });
                (0..most.min(MOST_WINS)).map(label).collect()
            }
            AxisKind::Balance => numbers(),
        }
    }
}
