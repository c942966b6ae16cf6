//! Saves and restores an episode that is under way.

use serde::{Deserialize, Serialize};

use super::episode::Episode;
use super::score::Score;
use super::streak::Streak;

/// The part of an episode's state that does not follow from its seed and number.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Bookmark {
    hands: usize,
    wins: usize,
    skips: usize,
    pot: f64,
    profit: f64,
    done: bool,
}

impl Bookmark {
    pub fn of(episode: &Episode) -> Self {
        let Episode { hands, streak: Streak { score: Score { wins, skips }, pot }, profit, done, .. } = *episode;
        Self { hands, wins, skips, pot, profit, done }
    }

    /// Takes the same episode from its start to where it was when it was bookmarked.
    pub fn restore(self, episode: &mut Episode) {
        let Self { hands, wins, skips, pot, profit, done } = self;
        for hand in 1..=hands {
            episode.turn_card();
            if hand < hands || !done {
                episode.shuffle_if_dealt();
            }
        }
        episode.streak = Streak { score: Score { wins, skips }, pot };
        (episode.hands, episode.profit, episode.done) = (hands, profit, done);
    }
}
