//! The best call now.

use hilo_core::study::{Advice, AgentCall, Choice};
use hilo_core::words::{decimals_of_odds, figure, is_negligible, joined, percent};
use hilo_core::{Call, Rules};

use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table, profit};

fn title(rules: &Rules, call: Call, stake: Option<f64>) -> String {
    let stake = stake.filter(|_| rules.stakes().len() > 1);
    stake.map_or(call.title().into(), |stake| format!("{} for {stake}", call.title()))
}

/// The advice in one line, such as `On 7: High.` With a bankroll it leads with the Kelly bet.
pub fn headline(rules: &Rules, advice: &Advice) -> String {
    let choice = match advice.kelly.as_ref().map(|kelly| (kelly.action, kelly.stake)) {
        Some((Some(call), stake)) => {
            format!("{} for {} (Kelly), or {} (half Kelly)", call.title(), figure(stake), figure(stake / 2.0))
        }
        Some(_) if advice.action.is_bet() => {
            format!("bet nothing (Kelly), or if you must, {}", title(rules, advice.action, advice.stake))
        }
        _ => title(rules, advice.action, advice.stake),
    };
    format!("On {}: {choice}{}.", advice.card, if advice.exact { "" } else { ", by an estimate" })
}

pub fn advice(rules: &Rules, advice: &Advice) -> Document {
    let decimals = decimals_of_odds(advice.actions.iter().filter_map(|choice| choice.odds));
    let row = |choice: &Choice| {
        let expected = Cell::text(profit(choice.expected, advice.exact));
        let (pays, wins) =
            (Cell::maybe(choice.odds, |odds| format!("{odds:.decimals$}")), Cell::maybe(choice.win_chance, percent));
        vec![Cell::text(title(rules, choice.call, choice.stake)), pays, wins, expected]
    };
    let agent = |agent: &AgentCall| {
        let call = if agent.is_undecided {
            "is undecided".into()
        } else {
            format!("says {}", title(rules, agent.action, agent.stake))
        };
        let cost =
            if is_negligible(agent.cost) { "is right".into() } else { format!("gives up {}", figure(agent.cost)) };
        let judged = if advice.exact {
            format!(", which {cost}.")
        } else {
            ". An estimate cannot tell whether that is right.".into()
        };
        Block::Text(format!("The agent {call}{judged}"))
    };
    let table = Table::new(&["action", "odds", "wins", "expected profit"], 1, advice.actions.iter().map(row));
    Document::of([
        Section::of([
            Block::Verdict(headline(rules, advice)),
            Block::Text(advice.kelly.as_ref().map_or(&advice.reason, |kelly| &kelly.advice).clone()),
        ]),
        Section::of([Block::Table(table)]),
        Section::of(advice.agent.as_ref().map(agent)),
        Section::of(Block::notes(&notes(rules, advice))),
    ])
}

fn notes(rules: &Rules, advice: &Advice) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(pot) = advice.pot {
        notes.push(format!("Profits are on top of a pot of {}, with perfect play from here on.", figure(pot)));
    }
    if !advice.exact {
        let put_back = (!rules.is_infinite()).then_some("drawn cards were put back");
        let ways = put_back.into_iter().chain(rules.max_win().map(|_| "it had no cap"));
        notes.push(format!("This streak is too large to solve, so it is valued as if {}.", joined(ways, ", or ")));
    }
    if rules.bankroll().is_some() {
        notes.push("All this is for this hand alone. `hilo solve` gives the ruin of a whole session.".into());
    }
    notes
}
