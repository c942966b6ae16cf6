//! Rules as TOML with flat keys, and as the JSON object inside an agent file.

use std::path::Path;

use serde_json::{Map, Value as Json, json};

use super::{disk, text};
use crate::error::{Result, bad_input, require};
use crate::game::{Ace, Paytable, RuleSpec, Rules};
use crate::messages::{Language, Message, say, suggestion};
use crate::settings::{Setting, Settings};
use crate::words::{joined, quoted};

const MAX_MB: u64 = 1;

impl Settings {
    /// Starts from a preset (`classic`, `even`, `generous`, `cliff`, `gambler`) or a TOML file.
    pub fn load(source: impl AsRef<Path>) -> Result<Self> {
        let (path, name) = (source.as_ref(), source.as_ref().to_str().unwrap_or(""));
        if let Some(preset) = Self::preset(name) {
            return Ok(preset);
        }
        require!(
            path.extension().is_some() || path.exists(),
            "unknown-rules",
            text = quoted(name),
            next_step = suggestion(name, &Self::PRESETS)
        );
        let text = text::decode(&disk::read(path, MAX_MB)?);
        let mut settings =
            parse(&text, path.parent().unwrap_or(Path::new(""))).map_err(|error| error.within_file(path))?;
        settings.files_read.push(path.into());
        settings.fault_in_file = settings.rules().err().map(|error| (path.into(), error.message()));
        Ok(settings)
    }

    /// Starts from the bytes of a TOML file, which `name` stands for in messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        disk::check_size(name, bytes.len() as u64, MAX_MB)?;
        parse(&text::decode(bytes), Path::new("")).map_err(|error| error.within_file(name))
    }
}

fn parse(text: &str, folder: &Path) -> Result<Settings> {
    require!(!text.trim().is_empty(), "empty-rules-file");
    let table: toml::Table = text.parse().map_err(|cause: toml::de::Error| {
        let before = cause.span().and_then(|span| text.get(..span.start)).unwrap_or("");
        let line = before.matches('\n').count() + 1;
        bad_input!("not-toml", line = line.to_string(), cause = cause.message().trim())
    })?;
    let table: Map<String, Json> = table.into_iter().map(|(name, value)| (name, as_json(value))).collect();
    Settings::from_table(folder, Settings::RULES, &table)?.into_base()
}

fn as_json(value: toml::Value) -> Json {
    match value {
        // JSON would make null of these, which means "not set".
        toml::Value::Float(number) if !number.is_finite() => number.to_string().into(),
        toml::Value::Array(items) => items.into_iter().map(as_json).collect(),
        other => json!(other),
    }
}

fn as_toml(value: &Json) -> String {
    match value {
        Json::Array(items) => format!("[{}]", joined(items.iter().map(as_toml), ", ")),
        other => other.to_string(),
    }
}

fn settings_of(rules: &Json) -> Result<Settings> {
    let table = rules.as_object().ok_or_else(|| bad_input!("rules-are-no-table"))?;
    Settings::from_table(Path::new(""), Settings::RULES, table)
}

/// The rules as JSON. The paytable is left out where live odds replace it.
fn written(spec: &RuleSpec) -> Json {
    let mut json = json!(spec);
    if let (Some(_), Json::Object(rules)) = (spec.live_odds, &mut json) {
        rules.shift_remove("paytable");
    }
    json
}

impl Rules {
    /// The rules as a JSON object with a key for each rule; null where it is not set.
    pub fn to_json(&self) -> Json {
        written(self.spec())
    }

    /// As [`Rules::to_json`], with the defaults that follow from other rules worked out.
    pub fn to_resolved_json(&self) -> Json {
        let spec = self.spec();
        written(&RuleSpec {
            ranks: Some(spec.rank_count()),
            ace: (spec.rank_count() == 13).then(|| spec.ace.unwrap_or(Ace::Low)),
            deal: Some(self.deal()),
            odds_step: spec.live().map(|live| live.step),
            max_streak: spec.streak_limit(),
            max_hands: self.bankroll().map(|_| self.hands()),
            ..spec.clone()
        })
    }

    /// The rules as an agent file holds them, where they must not move with any default. A built-in paytable is written
    /// out, and a deal that is not given is the whole shoe, or one deck of an infinite one.
    pub(super) fn to_stored_json(&self) -> Json {
        let (spec, deal) = (self.spec(), Some(self.deal()).filter(|&deal| deal != self.cards()));
        written(&RuleSpec { paytable: Paytable::Custom(spec.paytable.odds(spec.rank_count())), deal, ..spec.clone() })
    }

    /// Reads what [`Rules::to_stored_json`] wrote.
    pub(super) fn from_stored_json(rules: &Json) -> Result<Self> {
        let spec = settings_of(rules)?.rules.resolved()?.0;
        // Checking drops the deal again where it is the default, so that it does not count as set.
        Self::new(RuleSpec { deal: spec.deal.or(Some(spec.card_count())), ..spec }.checked()?)
    }

    /// Reads what [`Rules::to_json`] wrote.
    pub fn from_json(rules: &Json) -> Result<Self> {
        settings_of(rules)?.rules()
    }

    /// A rules file that gives these rules. Rules that are not set stand in it as comments.
    pub fn to_toml(&self) -> String {
        self.to_toml_in(Language::English)
    }

    /// Like [`Self::to_toml`], with the comments in this language.
    pub fn to_toml_in(&self, language: Language) -> String {
        let comment = |message: Message| format!("# {}", message.in_language(language));
        let ranks = self.rank_names();
        let (set, resolved) = (self.to_json(), self.to_resolved_json());
        let (mut lines, mut table) = (vec![comment(self.label())], Vec::new());
        // Settings that say how to read a file are not rules, so they are left out. So are rare rules that are not set.
        for &Setting { name, meaning, .. } in
            Settings::RULES.iter().filter(|setting| resolved.get(setting.name).is_some())
        {
            let line = match (&set[name], &resolved[name]) {
                (Json::Object(columns), _) => {
                    let span = say!("rules-file-odds", lowest = ranks[0], highest = ranks[ranks.len() - 1]);
                    table.push(format!("\n{}", comment(span)));
                    table.push(format!("[{name}]"));
                    table.extend(columns.iter().map(|(call, odds)| format!("{call} = {}", as_toml(odds))));
                    continue;
                }
                (Json::Null, Json::Null) => format!("# {name} ="),
                (Json::Null, default) => format!("# {name} = {}", as_toml(default)),
                (value, _) => format!("{name} = {}", as_toml(value)),
            };
            lines.push(format!("{line:<21} {}", comment(say!("rule-meaning", name, meaning))));
        }
        joined(lines.iter().chain(&table), "\n") + "\n"
    }
}
