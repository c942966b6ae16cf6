//! What is said about a result, apart from how it is drawn.

use serde_json::Value as Json;

use crate::chart::Chart;
use crate::table::{Cell, Table};

#[derive(Default)]
pub struct Document {
    pub(crate) title: &'static str,
    pub(crate) sections: Vec<Section>,
    /// The settings that a page ends with, by their heading.
    pub(crate) setup: Vec<(&'static str, Json)>,
}

/// A terminal sets sections apart by an empty line, and a page by their headings.
#[derive(Default)]
pub(crate) struct Section {
    pub id: Option<&'static str>,
    pub heading: Option<String>,
    pub blocks: Vec<Block>,
}

pub(crate) enum Block {
    /// The conclusion. A page shows it first, whichever section it is in.
    Verdict(String),
    Text(String),
    /// Lines that keep their breaks and spaces.
    Verbatim(String),
    /// `Game: …` or `Note: …`.
    Labelled(&'static str, String),
    List(Vec<String>),
    Table(Table),
    /// A table of players whose first figure a page shows large, and the row to mark.
    Standings(Table, Option<usize>),
    /// Figures that stand alone, by name.
    Figures(Vec<(&'static str, Cell)>),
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

    pub fn caption(text: impl Into<String>) -> Self {
        Self::Text(text.into()).in_terminal()
    }

    /// A paragraph of those remarks that apply.
    pub fn remarks(remarks: &[(bool, &str)]) -> Self {
        Self::Text(remarks.iter().filter_map(|&(applies, remark)| applies.then_some(remark)).collect())
    }

    pub fn notes(notes: &[String]) -> impl Iterator<Item = Self> {
        notes.iter().map(|note| Self::Labelled("Note:", note.clone()))
    }
}

impl Section {
    pub fn of(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { blocks: blocks.into_iter().collect(), ..Self::default() }
    }

    pub fn headed(self, id: &'static str, heading: impl Into<String>) -> Self {
        Self { id: Some(id), heading: Some(heading.into()), ..self }
    }

    /// Gives it a heading on a page, and the same words as its first line in a terminal.
    pub fn captioned(mut self, id: &'static str, caption: &str) -> Self {
        self.blocks.insert(0, Block::caption(caption));
        self.headed(id, caption)
    }

    /// Empties it unless the condition holds. An empty section is not drawn.
    pub fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self { blocks: Vec::new(), ..self } }
    }

    pub fn verdict(verdict: &str, notes: &[String]) -> Self {
        Self::of([Block::Verdict(verdict.into())].into_iter().chain(Block::notes(notes)))
    }

    pub fn game(rules: &hilo_core::Rules) -> Self {
        Self::of([Block::Labelled("Game: ", rules.summary())])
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
}
