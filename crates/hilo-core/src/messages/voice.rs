//! Who is reading: in which language, and through which front end.

use serde::{Deserialize, Serialize};

/// A language that has a catalogue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    pub const ALL: &[Self] = &[Self::English, Self::Japanese];

    /// `en` or `ja`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    /// The language of a tag such as `ja`, `en-GB` or `ja_JP.UTF-8`, if it has a catalogue.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// Where a message is read, which decides how it names a setting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FrontEnd {
    /// `odds_format = "net"`, as in a rules file. The Rust library names settings in this way too.
    File,
    /// `--odds-format net`
    Command,
    /// `odds_format="net"`
    Python,
    /// The label of the setting's field.
    Lab,
}

impl FrontEnd {
    pub const ALL: [Self; 4] = [Self::File, Self::Command, Self::Python, Self::Lab];

    /// The value of `$front` in a catalogue.
    pub(super) fn name(self) -> &'static str {
        ["file", "command", "python", "lab"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    pub front_end: FrontEnd,
}

impl Voice {
    /// Saved files are written in this voice, whoever saves them.
    pub const OF_FILES: Self = Self { language: Language::English, front_end: FrontEnd::File };
}
