//! What is said about a result, apart from how it is drawn. Every document names its game, then gives its answer, and
//! then the tables that support the answer.

use hilo_core::internal::Update;
use hilo_core::study::Claim;
use hilo_core::{Message, Rules, say};
use serde_json::Value as Json;

use crate::chart::Chart;
use crate::table::{Cell, Table};

#[derive(Default)]
pub struct Document {
    /// Only a page has a title.
    pub(crate) title: Option<Message>,
    pub(crate) sections: Vec<Section>,
    /// The settings that a page ends with, by their heading.
    pub(crate) setup: Vec<(Message, Json)>,
}

/// A terminal sets sections apart by an empty line, and a page by their headings.
#[derive(Default)]
pub(crate) struct Section {
    pub id: Option<&'static str>,
    pub heading: Option<Message>,
    pub blocks: Vec<Block>,
}

pub(crate) enum Block {
    /// The answer.
    Verdict(Message),
    Text(Message),
    /// A learner's updates with their arithmetic, which only a terminal shows.
    Trace(Rules, Vec<Update>),
    /// `Game: …` or `Note: …`.
    Labelled(Message, Message),
    List(Vec<Message>),
    Table(Table),
    /// A table of players whose first figure a page shows large, and the row to mark.
    Standings(Table, Option<usize>),
    /// Figures that stand alone, by name.
    Figures(Vec<(Message, Cell)>),
    /// Charts that are drawn side by side where there is room.
    Charts(Vec<Chart>),
    /// A block that only a page shows, because a terminal has no room for it.
    OnPage(Box<Block>),
    /// A block that only a terminal shows, because a page says it by other means, such as a heading.
    InTerminal(Box<Block>),
}

impl Block {
    pub fn on_page(self) -> Self {
        Self::OnPage(Box::new(self))
    }

    pub fn in_terminal(self) -> Self {
        Self::InTerminal(Box::new(self))
    }

    /// A paragraph of those sentences that apply.
    pub fn sentences(sentences: impl IntoIterator<Item = Option<Message>>) -> Self {
        Self::Text(Message::sentences(sentences.into_iter().flatten()))
    }

    pub fn notes(notes: &[Message]) -> impl Iterator<Item = Self> {
        notes.iter().map(|note| Self::Labelled(say!("label-note"), note.clone()))
    }
}

impl Section {
    pub fn of(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { blocks: blocks.into_iter().collect(), ..Self::default() }
    }

    pub fn headed(self, id: &'static str, heading: Message) -> Self {
        Self { id: Some(id), heading: Some(heading), ..self }
    }

    /// Gives it a heading on a page, and the same words as its first line in a terminal.
    pub fn captioned(mut self, id: &'static str, caption: Message) -> Self {
        self.blocks.insert(0, Block::Text(caption.clone()).in_terminal());
        self.headed(id, caption)
    }

    /// Empties it unless the condition holds. An empty section is not drawn.
    pub fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self { blocks: Vec::new(), ..self } }
    }

    pub fn verdict(verdict: Message, notes: &[Message]) -> Self {
        Self::of([Block::Verdict(verdict)].into_iter().chain(Block::notes(notes)))
    }

    pub fn claims(claims: &[Claim], notes: &[Message]) -> Self {
        Self::verdict(hilo_core::study::verdict(claims), notes)
    }

    pub fn game(game: Message) -> Self {
        Self::of([Block::Labelled(say!("label-game"), game)])
    }

    pub fn and(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }
}

impl Document {
    pub(crate) fn of(sections: impl IntoIterator<Item = Section>) -> Self {
        Self { sections: sections.into_iter().collect(), ..Self::default() }
    }

    /// A result that is only a game and an answer.
    pub fn answer(game: Message, claims: &[Claim]) -> Self {
        Self::of([Section::game(game), Section::claims(claims, &[])])
    }
}
