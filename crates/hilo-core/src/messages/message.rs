//! A message as data.

use std::fmt;

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

/// Something to be read, apart from its language. [`Message::in_language`] words it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Message {
    pub(super) kind: String,
    /// A grade holds thousands of messages, and this map takes a third of the memory of a tree.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Figure>"))]
    pub(super) figures: LiteMap<String, Figure>,
    /// Whether the settings that it names stand in a file, whichever front end shows it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_about_a_file: bool,
}

/// What a message says of one case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Figure {
    /// Written with its thousands set apart.
    Count(u64),
    /// Written as a user would type it. Any other format is chosen by passing the text from [`crate::words`].
    Number(f64),
    /// A catalogue sees it as `yes` or `no`.
    Switch(bool),
    Text(String),
    Message(Message),
    Joined {
        items: Vec<Figure>,
        link: Separator,
    },
}

/// What stands between the items of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    Comma,
    Or,
    Sentence,
    Line,
}

pub trait ToFigure {
    fn to_figure(&self) -> Figure;
}

macro_rules! figures {
    ($($type:ty: |$it:ident| $figure:expr;)+) => {
        $(impl ToFigure for $type {
            fn to_figure(&self) -> Figure {
                let $it = self;
                $figure
            }
        })+
    };
}

figures! {
    u64: |count| Figure::Count(*count);
    usize: |count| Figure::Count(*count as u64);
    i32: |number| Figure::Number(f64::from(*number));
    f64: |number| Figure::Text(crate::words::plain(*number));
    bool: |is_on| Figure::Switch(*is_on);
    str: |text| Figure::Text(text.into());
    String: |text| Figure::Text(text.clone());
    std::path::Path: |path| Figure::Text(path.display().to_string());
    Figure: |figure| figure.clone();
    Message: |message| Figure::Message(message.clone());
}

impl<T: ToFigure + ?Sized> ToFigure for &T {
    fn to_figure(&self) -> Figure {
        T::to_figure(self)
    }
}

/// A figure that is not known is `none`, so that a catalogue can choose other words for it.
impl<T: ToFigure> ToFigure for Option<T> {
    fn to_figure(&self) -> Figure {
        self.as_ref().map_or_else(|| "none".to_figure(), T::to_figure)
    }
}

/// Makes a message from its kind and its figures, as in `say!("out-of-range", name, value = 7, least, most)`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@figure $name:ident) => { $name };
    (@figure $name:ident $value:expr) => { $value };
    ($kind:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($kind)$(.with(stringify!($name), &$crate::say!(@figure $name $($value)?)))*
    };
}

pub(crate) use say;

impl Message {
    pub fn new(kind: impl Into<String>) -> Self {
        Self { kind: kind.into(), figures: LiteMap::new(), is_about_a_file: false }
    }

    /// The name of its entry in the catalogues.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    #[must_use]
    pub fn with(mut self, name: &str, figure: &(impl ToFigure + ?Sized)) -> Self {
        self.figures.insert(name.into(), figure.to_figure());
        self
    }

    /// Text that is the same in every language, such as a card's name.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        say!("verbatim", text = text.to_string())
    }

    pub fn joined<T: ToFigure>(items: impl IntoIterator<Item = T>, link: Separator) -> Self {
        let (mut list, items) = (Self::new("verbatim"), items.into_iter().map(|item| item.to_figure()).collect());
        list.figures.insert("text".into(), Figure::Joined { items, link });
        list
    }

    pub fn list<T: ToFigure>(items: impl IntoIterator<Item = T>) -> Self {
        Self::joined(items, Separator::Comma)
    }

    pub fn sentences<T: ToFigure>(sentences: impl IntoIterator<Item = T>) -> Self {
        Self::joined(sentences, Separator::Sentence)
    }

    pub fn lines<T: ToFigure>(lines: impl IntoIterator<Item = T>) -> Self {
        Self::joined(lines, Separator::Line)
    }

    pub(crate) fn about_a_file(self) -> Self {
        Self { is_about_a_file: true, ..self }
    }
}
