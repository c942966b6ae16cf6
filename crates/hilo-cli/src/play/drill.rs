//! Practice at a counting system.

use hilo_core::internal::words::signed_count;
use hilo_core::study::System;
use hilo_core::{Episode, Message, Situation, say};
use hilo_report::results::true_count;

/// The hands from one question to the next, in turn, so that none can be foreseen at a glance.
const GAPS: [usize; 5] = [4, 7, 5, 8, 6];

/// How many calls and counts the player has given, and how many of them were right.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Marks {
    pub right_calls: usize,
    pub calls: usize,
    pub right_counts: usize,
    pub counts: usize,
}

pub struct Drill {
    pub system: System,
    pub score: Marks,
    /// What has been typed so far, while the running count is asked for.
    pub answer: Option<String>,
    since_asked: usize,
}

impl Drill {
    pub fn new(system: System) -> Self {
        Self { system, score: Marks::default(), answer: None, since_asked: 0 }
    }

    /// The cards by their tags, and how to get the true count.
    pub fn tags(&self) -> Message {
        let (tags, names) = (&self.system.tags, self.system.rules.rank_names());
        let mut different: Vec<i32> = tags.iter().copied().filter(|&tag| tag != 0).collect();
        different.sort_unstable_by(|a, b| b.cmp(a));
        different.dedup();
        let with = |&wanted: &i32| {
            let ranks: Vec<&str> =
                names.iter().zip(tags).filter(|&(_, &tag)| tag == wanted).map(|(name, _)| name.as_str()).collect();
            say!("drill-tag", tag = signed_count(wanted), ranks = ranks.join(" "))
        };
        if different.is_empty() {
            say!("drill-no-tags")
        } else {
            say!("drill-tags", tags = Message::list(different.iter().map(with)), true_count = true_count(tags))
        }
    }

    /// Scores an action, and says what the chart does if that is something else.
    pub fn judge(&mut self, situation: &Situation, action: usize) -> Option<Message> {
        let rules = &self.system.rules;
        let charted = rules.nearest_allowed(self.system.action(situation), situation.allowed);
        self.score.right_calls += usize::from(charted == action);
        self.score.calls += 1;
        let count = signed_count(rules.true_count(situation.count, situation.remaining));
        (charted != action).then(|| say!("drill-correction", action = rules.action_label(charted), count))
    }

    /// Counts a hand after which the game goes on, and asks for the running count when that is due.
    pub fn go_on(&mut self, seed: u64) {
        self.since_asked += 1;
        if self.since_asked >= GAPS[(self.score.counts + (seed % 5) as usize) % GAPS.len()] {
            (self.answer, self.since_asked) = (Some(String::new()), 0);
        }
    }

    /// Scores an answer. One that is no number costs nothing, and the question stands.
    pub fn check(&mut self, typed: &str, episode: &Episode) -> Message {
        let Ok(said) = typed.trim().replace('−', "-").parse::<i32>() else {
            self.answer = Some(String::new());
            return say!("drill-type-a-number");
        };
        let count = episode.situation().count;
        self.score.right_counts += usize::from(said == count);
        (self.score.counts, self.answer) = (self.score.counts + 1, None);
        if said == count {
            say!("drill-right", count = signed_count(count))
        } else {
            say!("drill-wrong", count = signed_count(count))
        }
    }
}
