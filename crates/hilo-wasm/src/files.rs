//! Rules, paytables and agents, as the settings that give them.

use hilo_core::internal::TableFile;
use hilo_core::study::LeftOut;
use hilo_core::{Agent, Language, Message, Odds, Rules, Settings, say};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Checked, Reply, reply};
use crate::typed::Typed;
use crate::{fixes, limits};

/// The rules with a paytable that was read, and how it was read.
#[derive(Serialize, Tsify)]
pub struct ReadPaytable {
    rules: Typed,
    notes: Vec<Message>,
    /// The odds in the file that were not read.
    left_out: Vec<LeftOut>,
}

fn changes(settings: &Json, defaults: &Json) -> Typed {
    let defaults = Typed::of(defaults).0;
    Typed(Typed::of(settings).0.into_iter().filter(|(name, text)| defaults.get(name) != Some(text)).collect())
}

/// A table with the classic odds is the default, however it was written.
pub fn rule_changes(rules: &Rules) -> Typed {
    let (classic, mut given) = (Rules::default(), rules.to_json());
    if Odds::deserialize(&given["paytable"]).is_ok_and(|odds| odds == *classic.paytable()) {
        given["paytable"] = Json::Null;
    }
    changes(&given, &classic.to_json())
}

#[wasm_bindgen(js_name = readPreset)]
pub fn read_preset(name: &str) -> Reply<Typed> {
    reply(rule_changes(&Settings::load(name)?.rules()?))
}

#[wasm_bindgen(js_name = readRules)]
pub fn read_rules(name: &str, bytes: &[u8]) -> Reply<Typed> {
    reply(rule_changes(&Settings::read(name, bytes)?.rules()?))
}

/// `settings` are the rules that the table is laid over, and those that say how to read it. `locale` is the browser's.
#[wasm_bindgen]
pub fn read_paytable(settings: Ts<Typed>, name: &str, bytes: &[u8], locale: &str) -> Reply<ReadPaytable> {
    let language = Language::of_tag(locale).unwrap_or(Language::English);
    let read = |typed: &Typed| -> Checked<_> {
        let settings = typed.settings()?.with_language(language).with_paytable_file(name, bytes);
        Ok((settings.table_file()?, settings.rules()?))
    };
    let typed = settings.to_rust()?.only_rules();
    // The table's own Same column wins over odds for Same that an earlier game left behind.
    let own = read(&typed.changed(&[("same_odds".into(), String::new())]));
    let (file, rules) = match own {
        Ok((file, rules)) if !rules.paytable().same.is_empty() => (file, rules),
        _ => read(&typed).map_err(|problem| fixes::offered(problem, &typed, |typed| read(typed).is_ok()))?,
    };
    let left_out = file.as_ref().map_or(Vec::new(), |file| file.left_out.clone());
    let said = |file: TableFile| [vec![say!("table-was-read", name, how = file.read_as)], file.notes];
    let notes = file.into_iter().flat_map(said).flatten().collect();
    reply(ReadPaytable { rules: rule_changes(&rules), notes, left_out })
}

#[wasm_bindgen]
pub fn read_agent(name: &str, bytes: &[u8]) -> Reply<Typed> {
    let agent = Agent::read(bytes).map_err(|error| error.within(std::path::Path::new(name)))?;
    let (rules, learning) = (agent.rules(), agent.learning());
    limits::check_agent(rules, learning)?;
    let defaults = Settings::new().with("algorithm", learning.algorithm())?.with("episodes", agent.episodes())?;
    let mut defaults = defaults.learning(rules)?.to_json(Settings::new().episodes());
    defaults["algorithm"] = Settings::new().learning(rules)?.algorithm().name().into();
    let mut settings = rule_changes(rules);
    settings.0.extend(changes(&learning.to_json(agent.episodes()), &defaults).0);
    reply(settings)
}
