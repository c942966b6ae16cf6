//! The documented flags and JSON keys, which `tests/release` lists, are still there.

use serde_json::{Map, Value};

use crate::Folder;

/// The name of each entry of a record, and the words of its value.
fn entries(record: &str) -> Vec<(String, Vec<String>)> {
    let entries = serde_json::from_str::<Map<String, Value>>(record).unwrap().into_iter();
    let words = |value: Value| value.as_str().unwrap().split(' ').map(String::from).collect();
    entries.map(|(name, value)| (name, words(value))).collect()
}

/// In a path, `*` stands for any item of a list.
fn has(json: &Value, path: &[&str]) -> bool {
    match path {
        [] => true,
        ["*", rest @ ..] => json.as_array().is_some_and(|items| items.iter().any(|item| has(item, rest))),
        [key, rest @ ..] => json.get(key).is_some_and(|value| has(value, rest)),
    }
}

#[test]
fn every_released_flag_is_there() {
    let folder = Folder::new();
    for (command, flags) in entries(include_str!("../release/flags.json")) {
        for flag in flags {
            // The last word stops the command before it starts, and is the only one that it may not know.
            let errors = String::from_utf8(folder.run(&format!("{command} {flag} --no-such"), "").stderr).unwrap();
            assert!(!errors.contains(&format!("no flag or argument \"{flag}\"")), "{command}: {errors}");
        }
    }
    let errors = String::from_utf8(folder.run("train --gone --no-such", "").stderr).unwrap();
    assert!(errors.contains("no flag or argument \"--gone\""), "{errors}");
}

#[test]
fn every_released_json_key_is_there() {
    let folder = Folder::new();
    folder.write("t.csv", "card,high,low,same,note\n1,2,2,3,a\n2,2,2,3,b\n");
    for (line, paths) in entries(include_str!("../release/json-keys.json")) {
        let json = folder.json(&line);
        for path in paths {
            assert!(has(&json, &path.split('/').skip(1).collect::<Vec<_>>()), "{line} lacks {path}");
        }
    }
}
