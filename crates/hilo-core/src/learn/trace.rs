//! The first updates of a run, with their arithmetic.

use serde::Serialize;

use super::learning::Learning;
use crate::game::{Outcome, Rules, Situation, Step, View};
use crate::messages::{Message, say, setting};
use crate::words::named_enum;

named_enum! {
    /// What a target takes as the value of all that follows.
    Next {
        Action = "Q(s′, a′)",
        Max = "max Q(s′, ·)",
        Expected = "expected Q(s′, ·)",
        OtherTable = "the other table's Q(s′, best)",
        Return = "the return from s′",
        TargetNetwork = "the target network's max Q(s′, ·)",
        InitialQ = "initial_q",
        LinearMax = "max Q(s′)",
        StateValue = "V(s′)",
    }
}

impl Next {
    fn label(self) -> Message {
        match self {
            Self::Expected => say!("next-expected-sarsa"),
            Self::OtherTable => say!("next-double-q"),
            Self::Return => say!("next-monte-carlo"),
            Self::TargetNetwork => say!("next-dqn"),
            Self::InitialQ => setting("initial_q"),
            Self::Action | Self::Max | Self::LinearMax | Self::StateValue => Message::verbatim(self),
        }
    }
}

/// What an update's target was made of.
#[derive(Debug, Clone, Copy)]
pub(super) struct Why {
    step: Step,
    /// The name and value of what follows; nothing at the episode's end.
    next: Option<(Next, f64)>,
    /// The action that was played, if it is not the one that is updated.
    played: Option<usize>,
    earlier_calls: usize,
}

impl Why {
    pub fn new(step: Step, name: Next, next: f64) -> Self {
        Self { next: Some((name, next)), ..Self::end(step) }
    }

    pub fn end(step: Step) -> Self {
        Self { step, next: None, played: None, earlier_calls: 0 }
    }

    pub fn after_playing(self, action: usize) -> Self {
        Self { played: Some(action), ..self }
    }

    pub fn shared_with(self, earlier_calls: usize) -> Self {
        Self { earlier_calls, ..self }
    }
}

/// One update of one value.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Update {
    /// Counted from 1.
    pub episode: u64,
    pub situation: Message,
    /// The action whose value is updated.
    pub action: String,
    /// The action that was played. Only `lagged-sarsa` updates another.
    pub played: String,
    pub turned: Option<String>,
    pub outcome: Outcome,
    pub reward: f64,
    pub gamma: f64,
    pub carry: f64,
    /// The value of what follows, and its name. Null at the episode's end.
    pub next: Option<f64>,
    pub next_is: Option<Next>,
    pub target: f64,
    pub before: f64,
    /// Null for all but a table: their weights serve many observations at once.
    pub alpha: Option<f64>,
    pub after: Option<f64>,
    /// Which of double Q-learning's tables is updated: 1 or 2.
    pub table: Option<usize>,
    /// How many earlier calls take a share of the error through their traces.
    pub earlier_calls: usize,
    /// In policy gradient, where `before` and `after` are preferences: the chance that the action had.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub chance: Option<f64>,
    /// The state's value, if it is taken off the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub baseline: Option<f64>,
    /// `situation` as data, and the numbers of `action` and `played`.
    #[serde(skip)]
    pub(super) numbers: (Situation, usize, usize),
}

impl Update {
    /// `action`, `played` and `next_is` as people read them.
    pub fn labels(&self, rules: &Rules) -> (Message, Message, Option<Message>) {
        let (_, action, played) = self.numbers;
        (rules.action_label(action), rules.action_label(played), self.next_is.map(Next::label))
    }
}

/// Collects updates until it has enough.
pub(super) struct Trace {
    view: View,
    learning: Learning,
    limit: usize,
    pub episode: u64,
    pub updates: Vec<Update>,
    /// Whether an update came after it was full.
    pub has_missed: bool,
    /// If it starts as `Some`, it gets a table's values and visits as they were before that update.
    pub table_then: Option<(Vec<f64>, Vec<u64>)>,
}

impl Trace {
    pub fn new(view: &View, learning: &Learning, limit: usize) -> Self {
        let (view, learning) = (view.clone(), learning.clone());
        Self { view, learning, limit, episode: 0, updates: Vec::new(), has_missed: false, table_then: None }
    }

    pub fn is_full(&self) -> bool {
        self.updates.len() >= self.limit
    }

    #[cold]
    pub fn before_update(&mut self, values: &[f64], visits: &[u64]) {
        if self.is_full()
            && !self.has_missed
            && let Some(table) = &mut self.table_then
        {
            *table = (values.into(), visits.into());
        }
    }

    #[cold]
    pub fn record_cell(
        &mut self,
        row: usize,
        action: usize,
        why: Why,
        target: f64,
        before: f64,
        (alpha, after): (f64, f64),
    ) {
        let states = self.view.states();
        let table = (self.learning.algorithm.estimates() == 2).then_some(row / states + 1);
        if let Some(update) = self.record(&self.view.situation(row % states), action, why, target, before) {
            (update.alpha, update.after, update.table) = (Some(alpha), Some(after), table);
        }
    }

    pub fn record(
        &mut self,
        situation: &Situation,
        action: usize,
        why: Why,
        target: f64,
        before: f64,
    ) -> Option<&mut Update> {
        if self.is_full() {
            self.has_missed = true;
            return None;
        }
        let rules = self.view.rules();
        self.updates.push(Update {
            episode: self.episode + 1,
            situation: self.view.situation_label(situation),
            action: rules.action_title(action),
            played: rules.action_title(why.played.unwrap_or(action)),
            turned: why.step.turned.map(|card| rules.card_name(card)),
            outcome: why.step.outcome,
            reward: why.step.reward,
            gamma: self.learning.gamma,
            carry: why.step.carry,
            next: why.next.map(|(_, value)| value),
            next_is: why.next.map(|(next, _)| next),
            target,
            before,
            alpha: None,
            after: None,
            table: None,
            chance: None,
            baseline: None,
            earlier_calls: why.earlier_calls,
            numbers: (*situation, action, why.played.unwrap_or(action)),
        });
        self.updates.last_mut()
    }
}
