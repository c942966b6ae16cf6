//! The chance of a run, and the call that serves it best.

use hilo_core::internal::words::percent_fixed;
use hilo_core::study::{Chance, GoalChoice};
use hilo_core::{Message, Rules, say};

use super::advice::{just_as_good, may_be_better};
use crate::document::{Block, Document, Section};
use crate::table::{Cell, Table};

/// The advice in one line, such as `On 7: High.` It needs a card that is showing.
pub fn goal_headline(chance: &Chance) -> Option<Message> {
    Some(say!(
        "advice-headline",
        card = chance.card.as_ref()?,
        choice = chance.action?.label(),
        is_decided = chance.undecided.is_empty()
    ))
}

pub fn chance(rules: &Rules, chance: &Chance) -> Document {
    let Some(headline) = goal_headline(chance) else {
        return Document::answer(rules.label_without_money(), &chance.claims);
    };
    let row = |choice: &GoalChoice| {
        vec![
            Cell::text(choice.call.label()),
            Cell::maybe(choice.win_chance, |share| percent_fixed(share, 1)),
            match choice.bounds.filter(|bounds| bounds.exact().is_none()) {
                Some(bounds) => Cell::text(bounds.as_chance()),
                None => Cell::text(percent_fixed(choice.chance, 2)),
            },
        ]
    };
    let header = [say!("column-action"), say!("column-win-chance"), say!("column-goal-chance", goal = chance.calls)];
    let verdict = hilo_core::study::verdict(&chance.claims);
    Document::of([
        Section::game(rules.label_without_money()),
        Section::verdict(headline, &[]).and([Block::sentences([
            just_as_good(&chance.equally_good),
            may_be_better(&chance.undecided),
            Some(verdict),
        ])]),
        Section::of([Block::Table(Table::new(&header, 1, chance.actions.iter().map(row)))]),
    ])
}
