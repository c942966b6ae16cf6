//! Saved files open for good, and damaged ones are refused.

use hilo_core::internal::{FileKind, save};
use hilo_core::{Agent, Settings};
use proptest::prelude::*;

use crate::{assert_close, assert_refused, bytes, data, earns, graded, rules, seeded, trained};

/// Never rewrite these files: a new format version gets new ones beside them.
#[test]
fn files_of_format_version_1_open_whole() {
    for (name, value) in [
        ("sarsa", -0.490_799_396_682),
        ("double-q-streak", 0.552_571_688_666),
        ("counts-bankroll", 2.142_32),
        ("solved", -0.085_384_615_385),
        ("dqn", 4.620_324_737_804),
    ] {
        let path = data(&format!("v1/{name}.json"));
        let agent = Agent::load(&path).unwrap();
        let grade = graded(&agent, agent.rules(), None);
        assert_close(grade.simulated.unwrap_or(grade.agent).per_episode, value, 1e-9);
        assert!(bytes(&agent) == std::fs::read(path).unwrap(), "{name}");
    }
    let saved = Settings::load(data("v1/rules.toml")).unwrap().rules().unwrap();
    assert_eq!(
        saved,
        rules("--paytable paytables/reels.csv --decks infinite --ties lose --mode streak --max-streak 5")
    );
}

#[test]
fn a_seed_gives_the_agent_that_it_gave() {
    assert!(bytes(&trained("--deal 6 --episodes 200 --seed 3")) == std::fs::read(data("v1/sarsa.json")).unwrap());
}

#[test]
fn damaged_and_foreign_files_are_refused() {
    let good = String::from_utf8(bytes(&trained("--observe card --episodes 5"))).unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "incomplete"),
        (String::new(), "not a hilo-lab agent"),
        ("[1, 2]".into(), "not a hilo-lab agent"),
        (r#"{"weights": []}"#.into(), "not a hilo-lab agent"),
        (good.replace("\"version\":1", "\"version\":2"), "version 2"),
        (good.replace("[[[0,", "[[[13,"), "out of range"),
        (good.replace("[1,0,", "[0,0,"), "twice"),
        (good.replace("\"ties\":\"high\",", ""), "setting ties is missing"),
        (good.replace("\"gamma\":0.9,", ""), "setting gamma is missing"),
        (good.replace("\"table\"", "\"forest\""), "forest"),
    ] {
        assert_refused(Agent::read(text.as_bytes()), &[cause]);
    }
    let without_unused = good.replace("\"trace_decay\":0.8,", "");
    assert!(without_unused != good && bytes(&Agent::read(without_unused.as_bytes()).unwrap()) == good.as_bytes());
    assert_refused(Agent::load("missing.json"), &["missing.json"]);
}

#[test]
fn a_file_saved_again_by_an_editor_opens() {
    let good = bytes(&trained("--episodes 5"));
    let pretty = serde_json::to_string_pretty(&serde_json::from_slice::<serde_json::Value>(&good).unwrap()).unwrap();
    let utf16: Vec<u8> =
        format!("\u{feff}{}", pretty.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(bytes(&Agent::read(&utf16).unwrap()) == good);
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    std::fs::write(&path, "decks = 2").unwrap();
    let failed = save(&path, FileKind::Rules, |file| {
        file.write_all(&[0; 100_000]).and(Err(std::io::ErrorKind::StorageFull.into()))
    });
    assert!(matches!(failed, Err(hilo_core::Error::System(_))), "{failed:?}");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "decks = 2");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_changed_byte_is_refused_or_gives_an_agent_that_plays(
        name in "double-q-streak|dqn", place: prop::sample::Index, letter in "[0-9,\\[\\]e.\"-]"
    ) {
        let mut file = std::fs::read(data(&format!("v1/{name}.json"))).unwrap();
        let place = place.index(file.len());
        file[place] = letter.as_bytes()[0];
        match Agent::read(&file) {
            Ok(agent) => prop_assert!(earns(&agent).is_finite()),
            Err(error) => prop_assert!(error.to_string().ends_with('.'), "{error}"),
        }
    }
}
