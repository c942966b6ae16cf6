//! The settings whose value may be the name of a file.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value as Json};

use super::paytable::TableSource;
use crate::error::Result;
use crate::messages::{Language, setting};
use crate::settings::{Setting, Settings, as_typed, canonical, names_a_table};

/// A paytable file's text in place of its path, as Python gives a data frame.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Inline {
    name: String,
    csv: String,
}

impl Settings {
    /// Gives one setting, as it would be typed. `none` takes back an optional rule.
    pub fn set(&mut self, name: &str, value: impl ToString) -> Result<()> {
        self.set_from(Path::new(""), name, &value.to_string())
    }

    /// [`Settings::set`] for chaining.
    pub fn with(mut self, name: &str, value: impl ToString) -> Result<Self> {
        self.set(name, value).map(|()| self)
    }

    /// Gives one setting from a JSON value: a number, text, a list, null, or an inline paytable.
    pub fn set_json(&mut self, name: &str, value: &Json) -> Result<()> {
        self.set(name, as_typed(value))
    }

    /// Sets the reader's language, which helps to guess the encoding of a paytable that is given later. The default is
    /// that of `HILO_LANG`, or else the system's.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.language = Some(language);
        self
    }

    fn language(&self) -> Language {
        self.language.unwrap_or_else(super::text::local_language)
    }

    /// Takes the paytable from the bytes of a file, which `name` stands for in messages.
    #[must_use]
    pub fn with_paytable_file(mut self, name: &str, bytes: &[u8]) -> Self {
        self.rules.give_table(Arc::new(TableSource::new(name, bytes, self.language())));
        self
    }

    /// The settings in a file's table, whose keys must be `known`. Relative paths start from `folder`.
    pub(super) fn from_table(folder: &Path, known: &[Setting], table: &Map<String, Json>) -> Result<Self> {
        let mut settings = Self::new();
        for (name, value) in table {
            settings.set_from(folder, canonical(name, known)?, &as_typed(value))?;
        }
        Ok(settings)
    }

    fn set_from(&mut self, folder: &Path, name: &str, text: &str) -> Result<()> {
        let name = Self::canonical_name(name)?;
        if let Some(Inline { name, csv }) = serde_json::from_str(text).ok().filter(|_| name == "paytable") {
            self.rules.give_table(Arc::new(TableSource::new(&name, csv.as_bytes(), Language::English)));
            return Ok(());
        }
        if name != "paytable" || names_a_table(text) {
            return self.give(name, text).map_err(|error| error.within(setting(name)));
        }
        let (path, file) = match text.trim() {
            "-" => ("/dev/stdin".into(), TableSource::from_standard_input(self.language())),
            _ => (folder.join(text), TableSource::open(&folder.join(text), self.language())),
        };
        self.files_read.push(path);
        self.rules.give_table(Arc::new(file.map_err(|error| error.within(setting(name)))?));
        Ok(())
    }
}
