//! The agent file: JSON that depends only on the rules, the settings and the episodes done.

use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value as Json};

use super::{disk, text};
use crate::error::{Error, Result, bad_input, refuse, require};
use crate::game::{Rules, View};
use crate::learn::{Agent, Given, Linear, Model, Network, Table};
use crate::memory;
use crate::messages::say;
use crate::settings::Settings;
use crate::words::quoted;

pub(super) const FORMAT: &str = "hilo-lab agent";
const VERSION: u64 = 1;
/// The size limit, which is more than the file of the largest table takes with every cell visited.
const MAX_MB: u64 = 4096;

/// The format holds these settings even for a learner that does not use them. Any other is written only where it is used.
const ALWAYS_WRITTEN: [&str; 6] = ["alpha", "epsilon", "initial_q", "trace_decay", "replay_size", "target_every"];

/// State, action, value and visits.
type SavedCell = (usize, usize, f64, u64);

#[derive(Deserialize)]
struct Header {
    format: Option<Json>,
    version: Option<Json>,
}

#[derive(Serialize, Deserialize)]
struct AgentFile<Cells, Net> {
    format: String,
    version: u64,
    rules: Json,
    settings: Json,
    episodes: u64,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<Given>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    epsilon_is_given: bool,
    model: ModelFile<Cells, Net>,
}

#[derive(Serialize, Deserialize)]
struct ModelFile<Cells, Net> {
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tables: Option<Vec<Cells>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    network: Option<Net>,
    #[serde(skip_serializing_if = "Option::is_none")]
    linear: Option<Linear>,
}

/// The written cells of one of a model's tables, which go out without being collected first.
struct WrittenCells<'a> {
    table: &'a Table,
    first: usize,
    initial_q: f64,
}

impl Serialize for WrittenCells<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let Self { table, first, initial_q } = *self;
        let written = (0..table.states * table.actions).filter(|cell| table.is_written(first + cell, initial_q));
        out.collect_seq(written.map(|cell| -> SavedCell {
            (cell / table.actions, cell % table.actions, table.values[first + cell], table.visits[first + cell])
        }))
    }
}

impl Agent {
    /// Writes the bytes of the agent file.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let empty = |kind: &str| ModelFile { kind: kind.into(), tables: None, network: None, linear: None };
        let model = match &self.model {
            Model::Table(table) => {
                let firsts = (0..table.values.len()).step_by(table.states * table.actions);
                let tables =
                    firsts.map(|first| WrittenCells { table, first, initial_q: self.learning.initial_value() });
                ModelFile { tables: Some(tables.collect()), ..empty("table") }
            }
            Model::Linear(linear) => ModelFile { linear: Some(linear.clone()), ..empty("linear") },
            Model::Network(network) => ModelFile { network: Some(network), ..empty("network") },
        };
        let mut settings = serde_json::json!(self.learning).as_object().cloned().unwrap_or_default();
        settings.retain(|name, _| self.learning.uses(name) || ALWAYS_WRITTEN.contains(&name.as_str()));
        let file = AgentFile {
            format: FORMAT.into(),
            version: VERSION,
            rules: self.rules().to_stored_json(),
            settings: settings.into(),
            episodes: self.episodes,
            solved: self.is_solved,
            given: self.given,
            epsilon_is_given: self.is_epsilon_given && self.given.is_some(),
            model,
        };
        serde_json::to_writer(&mut *out, &file)?;
        out.write_all(b"\n")
    }

    /// Opens an agent file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::read(&disk::read(path, MAX_MB)?).map_err(|error| error.within(path))
    }

    /// Reads the bytes of an agent file.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        // An editor or a shell's redirection may have saved it in another encoding.
        let recoded = (!bytes.starts_with(b"{\"") || !bytes.ends_with(b"}\n")).then(|| text::decode(bytes));
        let bytes = recoded.as_ref().map_or(bytes, String::as_bytes);
        check_header(bytes)?;
        serde_json::from_slice(bytes).map_err(|cause| unreadable(&cause)).and_then(Self::from_file).map_err(damaged)
    }

    fn from_file(file: AgentFile<Vec<SavedCell>, Network>) -> Result<Self> {
        require!(file.rules["paytable"].is_object() || file.rules["live_odds"].is_number(), "damage-no-paytable");
        let rules = Rules::from_stored_json(&file.rules)?;
        let saved: Map<String, Json> = file.settings.as_object().cloned().unwrap_or_default();
        let learning = Settings::from_table(Path::new(""), Settings::LEARNING, &saved)?.learning(&rules)?;
        // A setting that this learner does not use may be missing, as a new one is from every older file.
        let used = Json::from_iter(learning.in_use());
        for (saved, whole) in [(&file.settings, used), (&file.rules, rules.to_stored_json())] {
            let mut names = whole.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
            if let Some((name, _)) = names.find(|(name, _)| saved.get(name).is_none()) {
                refuse!("damage-no-setting", name);
            }
        }
        Self::check_episodes(file.episodes)?;

        let view = View::new(&rules, learning.observe);
        let (ModelFile { kind, tables, network, linear }, algorithm) = (file.model, learning.algorithm);
        let model = match (kind.as_str(), tables, linear, network, &learning.network) {
            ("linear", None, Some(linear), None, None) if algorithm.is_linear() => {
                linear.check(&rules, &learning)?;
                Model::Linear(linear)
            }
            ("table", Some(tables), None, None, None)
                if algorithm.is_tabular() && tables.len() == algorithm.tables() =>
            {
                Model::Table(filled(Table::new(&view, &learning)?, tables)?)
            }
            ("network", None, None, Some(network), Some(settings)) => {
                network.check(&view, settings)?;
                Model::Network(Box::new(network))
            }
            (kind, ..) => {
                refuse!("damage-model", model = quoted(kind), algorithm)
            }
        };
        let (episodes, is_solved, given, is_epsilon_given) =
            (file.episodes, file.solved, file.given, file.epsilon_is_given);
        require!(given.is_none() || algorithm.is_tabular(), "damage-given");
        Ok(Self { view, learning, episodes, is_solved, given, is_epsilon_given, model, earned: 0.0 })
    }
}

fn unreadable(cause: &serde_json::Error) -> Error {
    bad_input!("damage-json", cause = cause.to_string(), line = cause.line(), column = cause.column())
}

fn damaged(error: Error) -> Error {
    match error {
        Error::Input(_) => error.reworded(|cause| say!("agent-file-damaged", cause = cause.about_a_file())),
        other => other,
    }
}

fn check_header(bytes: &[u8]) -> Result<()> {
    let header: Header = serde_json::from_slice(bytes).map_err(|cause| {
        let looks_like_ours = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).contains(FORMAT);
        match (looks_like_ours, cause.is_eof()) {
            (true, true) => bad_input!("agent-file-cut-short"),
            (true, false) => damaged(unreadable(&cause)),
            (false, _) => bad_input!("not-an-agent-file"),
        }
    })?;
    require!(header.format.is_some_and(|format| format == FORMAT), "not-an-agent-file");
    let version = header.version.unwrap_or_default();
    require!(version == VERSION, "agent-file-version", version = version.to_string(), known = VERSION);
    Ok(())
}

fn filled(mut table: Table, tables: Vec<Vec<SavedCell>>) -> Result<Table> {
    let mut is_listed = memory::filled(false, table.values.len())?;
    for (number, cells) in tables.into_iter().enumerate() {
        for (state, action, value, visits) in cells {
            require!(state < table.states && action < table.actions && visits < 1 << 62, "damage-cell", state, action);
            let cell = (number * table.states + state) * table.actions + action;
            require!(!is_listed[cell], "damage-cell-twice", state, action);
            (is_listed[cell], table.values[cell], table.visits[cell]) = (true, value, visits);
        }
    }
    Ok(table)
}
