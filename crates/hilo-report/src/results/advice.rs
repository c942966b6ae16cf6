//! The best call now.

use hilo_core::internal::Separator;
use hilo_core::internal::words::{decimals_of_odds, figure, fixed, is_negligible, percent_fixed};
use hilo_core::study::{Advice, AgentCall, Choice};
use hilo_core::{Call, Message, Rules, Ties, say};

use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table};

fn label(rules: &Rules, call: Call, stake: Option<f64>) -> Message {
    call.label_with(stake.filter(|_| rules.stakes().len() > 1))
}

/// Whether the best call is one that only an equal card can win, as High is on the highest card. Games with
/// calls such as "higher or same" name that call Same.
fn needs_an_equal_card(rules: &Rules, advice: &Advice) -> bool {
    let end = if advice.action == Call::High { rules.levels() - 1 } else { 0 };
    let can_win = advice.actions.iter().any(|choice| choice.call == advice.action && choice.win_chance > Some(0.0));
    matches!(advice.action, Call::High | Call::Low) && advice.card == rules.card_name(end) && can_win
}

/// The advice in one line, such as `On 7: High.` With a bankroll it says how much to bet.
pub fn headline(rules: &Rules, advice: &Advice) -> Message {
    let action = label(rules, advice.action, advice.stake);
    let choice = match advice.stake.filter(|_| advice.kelly.is_some()) {
        Some(stake) => say!("advice-bet", call = advice.action.label(), stake),
        _ if needs_an_equal_card(rules, advice) => {
            say!("advice-only-same", action, card = advice.card, is_same = rules.ties() == Ties::OrSame)
        }
        _ => action,
    };
    say!("advice-headline", card = advice.card, choice, is_decided = advice.undecided.is_empty())
}

/// Names the calls that are as good as the advised one, if there are any.
pub fn just_as_good(calls: &[Call]) -> Option<Message> {
    let labels = Message::joined(calls.iter().map(|call| call.label()), Separator::Or);
    (!calls.is_empty()).then(|| say!("just-as-good", action = labels))
}

/// Names the calls that the bounds do not show to be worse than the advised one, if there are any.
pub fn may_be_better(calls: &[Call]) -> Option<Message> {
    let labels = Message::joined(calls.iter().map(|call| call.label()), Separator::Or);
    (!calls.is_empty()).then(|| say!("may-be-better", action = labels))
}

pub fn advice(rules: &Rules, advice: &Advice) -> Document {
    let reason = hilo_core::study::verdict(advice.kelly.as_ref().map_or(&advice.claims, |kelly| &kelly.claims));
    let pot = advice.pot.map(|pot| say!("advice-pot", pot = figure(pot), is_assumed = advice.pot_is_assumed));
    let is_same = rules.ties() == Ties::OrSame && advice.kelly.is_none() && needs_an_equal_card(rules, advice);
    let renamed = is_same.then(|| say!("advice-same-is", action = advice.action.label()));
    // Without a bankroll, the reason itself says so.
    let equal = just_as_good(&advice.equally_good).filter(|_| advice.kelly.is_some());
    Document::of([
        Section::game(rules.label()),
        Section::verdict(headline(rules, advice), &[]).and([Block::sentences([
            renamed,
            equal,
            may_be_better(&advice.undecided),
            pot,
            Some(reason),
        ])]),
        Section::of([Block::Table(choices(rules, advice))]),
        Section::of(advice.agent.as_ref().map(|agent| Block::Text(agents_call(rules, agent, advice)))),
        Section::of(Block::notes(&notes(rules, advice))),
    ])
}

fn choices(rules: &Rules, advice: &Advice) -> Table {
    let decimals = decimals_of_odds(advice.actions.iter().filter_map(|choice| choice.odds));
    let row = |choice: &Choice| {
        vec![
            Cell::text(label(rules, choice.call, choice.stake)),
            Cell::maybe(choice.odds, |odds| fixed(odds, decimals)),
            Cell::maybe(choice.win_chance, |chance| percent_fixed(chance, 1)),
            match advice.pot {
                _ if choice.bounds.is_some() => Cell::text(advice.outcome(choice).as_amount()),
                Some(pot) => Cell::amount(pot + choice.expected, true),
                None => Cell::profit(choice.expected, true),
            },
        ]
    };
    let value = if advice.pot.is_some() { say!("column-final-payout") } else { say!("column-expected") };
    let header = [say!("column-action"), say!("column-odds"), say!("column-win-chance"), value];
    Table::new(&header, 1, advice.actions.iter().map(row))
}

fn agents_call(rules: &Rules, agent: &AgentCall, advice: &Advice) -> Message {
    let (action, cost) = ((!agent.is_undecided).then(|| label(rules, agent.action, agent.stake)), figure(agent.cost));
    match action {
        Some(action) if !advice.exact && agent.action == advice.action && advice.undecided.is_empty() => {
            say!("advice-agent-right", action)
        }
        _ if !advice.exact => say!("advice-agent-unjudged", action),
        None => say!("advice-agent-undecided", cost),
        Some(action) if (agent.action, agent.stake) == (advice.action, advice.stake) && advice.kelly.is_some() => {
            say!("advice-agent-right", action)
        }
        Some(action) if is_negligible(agent.cost) && advice.kelly.is_some() => say!("advice-agent-most-profit", action),
        Some(action) if is_negligible(agent.cost) => say!("advice-agent-right", action),
        Some(action) => say!("advice-agent-wrong", action, cost),
    }
}

fn notes(rules: &Rules, advice: &Advice) -> Vec<Message> {
    let bounded = (!advice.exact).then(|| say!("advice-bounded"));
    bounded.into_iter().chain(rules.bankroll().map(|_| say!("advice-one-hand"))).collect()
}
