//! The columns of a policy chart: the one thing beside the card that matters most.

use crate::game::{Mode, Observe, Rules, Situation, View};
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
    pub fn of(view: &View) -> Self {
        match Axis::of(view) {
            Axis::None => Self::None,
            Axis::Remaining(_) if view.rules().is_infinite() => Self::HandsLeft,
            Axis::Remaining(_) => Self::CardsLeft,
            Axis::ShareHigher(_) => Self::ShareHigher,
            Axis::TrueCount(_) => Self::TrueCount,
            Axis::Wins(_) => Self::Wins,
            Axis::Balance(_) => Self::Balance,
        }
    }
}

/// The row and the column of a situation in the policy chart of a view.
pub fn chart_place(view: &View, situation: &Situation) -> [usize; 2] {
    Places::of(view).find(situation)
}

pub(super) enum Axis {
    None,
    /// Runs downward, as play does.
    Remaining(Bins),
    /// It holds the number of different cards.
    ShareHigher(usize),
    /// Each column spans two true counts.
    TrueCount(Rules),
    Wins(usize),
    Balance(Bins),
}

impl Axis {
    pub fn of(view: &View) -> Self {
        let rules = view.rules();
        let most_of_last_part = view.parts().last().map_or(0, |(_, values)| values - 1);
        match view.observe() {
            _ if rules.mode() == Mode::Streak => Self::Wins(rules.most_wins()),
            _ if rules.bankroll().is_some() => Self::Balance(Bins { first: 1, last: most_of_last_part }),
            Observe::Remaining => {
                Self::Remaining(Bins { first: most_of_last_part + 1 - rules.hands(), last: most_of_last_part })
            }
            Observe::RunningCount => Self::TrueCount(rules.clone()),
            Observe::Counts if !rules.is_infinite() => Self::ShareHigher(rules.levels()),
            Observe::Card | Observe::Counts => Self::None,
        }
    }

    pub fn column(&self, situation: &Situation) -> usize {
        let [lower, _, higher] = situation.counts;
        match *self {
            Self::None => 0,
            Self::Remaining(bins) => bins.of(bins.last) - bins.of(situation.remaining),
            Self::ShareHigher(cards) => {
                // With only equal cards left there is no share, so a fresh shoe's stands in.
                let (higher, unequal) =
                    if lower + higher > 0 { (higher, lower + higher) } else { (cards - 1 - situation.card, cards - 1) };
                (higher * SHARE_BINS / unequal).min(SHARE_BINS - 1)
            }
            Self::TrueCount(ref rules) => {
                let count = rules.true_count(situation.count, situation.remaining);
                (count.clamp(-FARTHEST_COUNT, FARTHEST_COUNT) + FARTHEST_COUNT) as usize / 2
            }
            Self::Wins(_) => situation.wins.min(MOST_WINS - 1),
            Self::Balance(bins) => bins.of(situation.balance),
        }
    }

    pub fn title_and_labels(&self, rules: &Rules) -> (&'static str, Vec<String>) {
        let number = |number: usize| number.to_string();
        match *self {
            Self::None => ("", vec!["any".into()]),
            Self::Remaining(bins) => (
                if rules.is_infinite() { "hands left" } else { "cards left" },
                bins.labels(number).into_iter().rev().collect(),
            ),
            Self::ShareHigher(_) => {
                let step = 100 / SHARE_BINS;
                (
                    "higher cards, % of the unequal ones left",
                    (0..SHARE_BINS).map(|bin| format!("{}-{}", bin * step, (bin + 1) * step)).collect(),
                )
            }
            Self::TrueCount(_) => (
                "true count",
                (-FARTHEST_COUNT..=FARTHEST_COUNT)
                    .step_by(2)
                    .map(|count| format!("{count:+}").replace('-', "−"))
                    .collect(),
            ),
            Self::Wins(most) => {
                let label =
                    |wins: usize| format!("{wins}{}", if wins + 1 == MOST_WINS && most > MOST_WINS { "+" } else { "" });
                ("wins so far", (0..most.min(MOST_WINS)).map(label).collect())
            }
            Self::Balance(bins) => ("balance, in smallest stakes", bins.labels(number)),
        }
    }
}

/// Where situations lie in a policy chart.
pub(super) struct Places {
    pub cards: Bins,
    pub axis: Axis,
}

impl Places {
    pub fn of(view: &View) -> Self {
        Self { cards: Bins { first: 0, last: view.rules().levels() - 1 }, axis: Axis::of(view) }
    }

    /// The row and the column.
    pub fn find(&self, situation: &Situation) -> [usize; 2] {
        [self.cards.of(situation.card), self.axis.column(situation)]
    }
}
