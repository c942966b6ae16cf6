//! Two choices on one hand, side by side: the best and the next, or the agent's and the best.

use super::claim::Wager;
use super::phrases::earns_to;
use crate::game::Call;
use crate::messages::{Message, say};
use crate::value::Value;
use crate::words::{decimals, decimals_apart, figure, fixed, is_negligible, odds, percent};

#[derive(Clone, Copy)]
pub(super) struct Context {
    pub is_streak: bool,
    /// The money that rides, where one position of a streak is meant.
    pub pot: Option<f64>,
}

impl Wager {
    fn label(&self) -> Message {
        self.call.label_with(self.stake)
    }

    /// How often a bet wins and what it then pays. It is `None` for a skip or a cash-out.
    fn terms(&self) -> Option<Message> {
        let ties = (self.push_chance > 0.0).then(|| percent(self.push_chance));
        let share = say!("wins-share", wins = percent(self.win_chance?), ties);
        let wins = say!("bet-wins", action = self.label(), share, odds = self.odds.map(odds));
        let capped = self.capped_at.map(|cap| say!("win-is-capped", cap = figure(cap)));
        Some(Message::sentences([wins].into_iter().chain(capped)))
    }

    /// What it leads to on average, with enough digits to differ from the other choice.
    fn worth(&self, other: &Self, Context { is_streak, pot }: Context) -> Message {
        let [own, other] = [self, other].map(|wager| pot.unwrap_or(0.0) + wager.expected);
        let digits = decimals_apart(own, other, decimals(own).max(decimals(other)).min(decimals(own) + 1));
        let earns = earns_to(Value { per_episode: own, exact: true, ..Value::default() }, Some(digits));
        match (self.call, pot) {
            (Call::CashOut, Some(pot)) => say!("worth-cash", pot = fixed(pot, digits)),
            (_, Some(pot)) => {
                let bounded = self.bounds.map(|bounds| bounds.map(|gain| pot + gain).as_amount());
                say!("worth-payout", payout = bounded.unwrap_or_else(|| Message::verbatim(fixed(own, digits))))
            }
            _ if self.win_chance.is_none() && is_negligible(own) => say!("worth-nothing"),
            _ if is_negligible(own) => say!("worth-even"),
            _ if is_streak => say!("worth-in-a-streak", earns),
            _ => say!("worth-per-bet", earns),
        }
    }

    fn described(&self, other: &Self, context: Context) -> Message {
        let worth = self.worth(other, context);
        match self.terms() {
            Some(terms) => Message::sentences([terms, say!("it-is-worth", worth)]),
            None => say!("action-is-worth", action = self.label(), worth),
        }
    }
}

/// Says that a streak's averages reach beyond this hand.
fn later_calls(context: Context) -> Option<Message> {
    context
        .is_streak
        .then(|| if context.pot.is_some() { say!("includes-later-calls") } else { say!("changes-in-the-pot") })
}

pub(super) fn reason([best, next]: &[Wager; 2], context: Context) -> Message {
    let (action, worth) = (next.label(), next.worth(best, context));
    let next_best = match best.bounds.or(next.bounds) {
        // Lower bounds do not show which choice is the next best.
        Some(_) => say!("action-is-worth", action, worth),
        None if is_negligible(best.expected - next.expected) => say!("just-as-good", action),
        None => say!("next-best", action, worth),
    };
    Message::sentences([best.described(next, context), next_best].into_iter().chain(later_calls(context)))
}

pub(super) fn mistake(situation: Message, [taken, best]: [&Wager; 2], is_streak: bool, is_undecided: bool) -> Message {
    let context = Context { is_streak, pot: None };
    let opening = say!("costliest-mistake", situation, taken = taken.label(), best = best.label(), is_undecided);
    let sentences = [opening, taken.described(best, context), best.described(taken, context)];
    Message::sentences(sentences.into_iter().chain(later_calls(context)))
}
