//! In Japanese no English is left, apart from names. What programs read stays the same in every language.

use std::collections::BTreeSet;

use hilo_core::{Algorithm, Settings};

use crate::Folder;

/// Words that a user types, that name a format, or that a formula uses. Flags and settings are added to them.
const NAMES: &str = "hilo lab train eval show solve chance compare audit price system advise play rules help \
    high low same card both or lose push flat streak infinite even classic generous cliff gambler decimal net none true false \
    remaining counts running count red black cdhs undo shuffle quit cash each once SARSA DQN max MB CSV TOML UTF csv html json toml xlsx \
    ods partial AGENT SHELL en ja HILO_LANG agent nope page game odds";

const RESULTS: &[&str] = &[
    "train --episodes 300 --trace 3 --simulate 100 -o agent.json --report page.html",
    "train --episodes 10 --resume agent.json",
    "train --episodes 50 --algorithm least-squares --mode streak --max-streak 2 --max-skips 1 --decks infinite",
    "train --episodes 50 --algorithm double-q --trace 2 --stakes 1,5 --skip --bankroll 5 --observe card",
    "train --episodes 50 --algorithm dqn --trace 1 --alpha 0.5 --ranks 5 --paytable even",
    "train --episodes 50 --algorithm sarsa-lambda --trace 4 --observe running-count --tags 1,0,-1 --ranks 3 --paytable even",
    "eval agent.json --epsilon 0.1 --seed 1",
    "show agent.json --report page.html",
    "solve",
    "solve --bankroll 5 --max-hands 4 --decks infinite",
    "solve --vary decks=1,2 --bankroll 3 --max-hands 2",
    "chance 5 --ties lose --stake 2",
    "chance 4 --ties lose --max-skips 1 --card 8 --wins 1",
    "chance 2 --max-skips 1 --follow",
    "price --rtp 0.96 --mode streak --ladder 1,2,4 --decks infinite --min-pot 0.9",
    "audit --full --mode streak --ladder 1,2,4 --decks infinite",
    "solve --mode streak --live-odds 0.97 --edge once --max-streak 2",
    "system --ranks 3 --paytable even --balanced",
    "compare --vary alpha=0.1,1/n --seeds 2 --episodes 100 --report page.html",
    "compare --vary ties=low,push --seeds 1 --episodes 10",
    "audit --full --side-bet red=1.95 --bankroll 9 --report page.html",
    "audit --ties lose --live-odds 0.9",
    "audit --full --mode streak --max-streak 3 --max-skips 1 --max-win 5 --decks infinite --report page.html",
    "audit --mode streak --max-streak 9 --memory 1 --cash-out-after 1",
    "price --rtp 0.97 --same-odds 12",
    "price --rtp 0.96 --mode streak --ladder 1,2,4 --decks infinite",
    "system --ranks 3 --paytable even --stakes 1,5 --skip --report page.html",
    "advise --card K --ties or-same --live-odds 0.99",
    "advise --card 4 --mode streak --max-streak 3 --max-win 1.5 --paytable even",
    "advise --card 5 --bankroll 20 --paytable even --stakes 1,5",
    "advise --card 7 --agent agent.json",
    "advise --follow --tags 1,1,1,1,0,0,0,0,0,-1,-1,-1,-1",
    "play --seed 1 --agent agent.json --deals 2 --deal 3",
    "play --seed 1 --mode streak --ladder 2,4 --max-skips 1",
    "play --seed 1 --drill --tags 1,1,1,1,0,0,0,0,0,-1,-1,-1,-1",
    "rules --paytable odds.csv",
];

const REFUSALS: &[&str] = &[
    "trian",
    "train --bet 3",
    "train --alpha",
    "train --alpha 1 --alpha 1",
    "train --alpha ?",
    "train --alpha 1:2",
    "train --gamma 2",
    "train --ties same",
    "train --ties ?",
    "train --decks ?",
    "train --max-streak 3",
    "train --stakes 1,1",
    "train --goal 5",
    "train --observe running-count",
    "train --algorithm dqn --observe card",
    "train --decks 100 --observe counts",
    "train --resume agent.json --seed 5",
    "train -o nope/agent.json",
    "train -o agent.xlsx",
    "train --simulate ?",
    "eval",
    "eval nope.json",
    "eval odds.csv",
    "eval cut.json",
    "eval agent.json --mode streak",
    "eval agent.json --epsilon ?",
    "show agent.json --csv --json",
    "solve --mode streak --decks 8",
    "solve --vary alpha=1,2",
    "chance 99",
    "compare --vary seed=1,2",
    "compare --vary decks=0,1",
    "audit --side-bet ?",
    "audit -o game.toml",
    "audit --paytable low.csv",
    "audit --paytable gap.csv",
    "audit --paytable game.toml",
    "audit --paytable cut.xlsx",
    "audit --rules game.toml",
    "audit --rules odds.csv",
    "audit --rules nope",
    "price --rtp 97",
    "system --decks infinite",
    "advise --card 99",
    "advise --card 2 --seen 2,2,2,2",
    "advise --card 2 --wins 1",
    "completions ?",
];

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("odds.csv", "card,high,low,?\n1,1,-,0\n2,3,3,0\n3,-,1,0\n");
    folder.write("low.csv", "card,high,low\n1,0.5,-\n2,-,1\n");
    folder.write("gap.csv", "card,high,low\nA,1,-\nK,-,1\n");
    folder.write("game.toml", "ties = 7");
    folder.write("cut.xlsx", "PK\u{3}\u{4}?");
    folder.text("train --episodes 10 -o agent.json");
    folder.write("cut.json", &folder.read("agent.json")[..200]);
    folder
}

/// The words of two or more Latin letters that are not names.
fn english_in(text: &str, line: &str) -> BTreeSet<String> {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        words.filter(|word| word.len() > 1).map(str::to_owned).collect()
    };
    let settings = Settings::RULES.iter().chain(Settings::LEARNING).map(|setting| setting.name);
    let known = [NAMES, line, "bash elvish fish powershell zsh"].into_iter().chain(settings);
    let known: BTreeSet<String> = known.chain(Algorithm::NAMES.iter().copied()).flat_map(words).collect();
    // A chart's row of marks is not a word.
    let is_marks = |word: &String| word.chars().all(|mark| "vHLSKC".contains(mark));
    let prose = text.split_whitespace().filter(|word| !word.starts_with("--")).collect::<Vec<_>>().join(" ");
    words(&prose).into_iter().filter(|word| !known.contains(word) && !is_marks(word)).collect()
}

/// What a reader sees of a page: its text and its tooltips, without its script and style.
fn visible(page: &str) -> String {
    let body = page.split("<main>").nth(1).unwrap().split("</main>").next().unwrap();
    let text = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    let tips = ["data-tip=\"", "data-place=\"", "aria-label=\""].into_iter().flat_map(|name| body.split(name).skip(1));
    text.chain(tips.filter_map(|tip| tip.split('"').next())).collect::<Vec<_>>().join(" ").replace("&quot;", " ")
}

#[test]
fn no_english_is_left_in_any_result_or_refusal() {
    let folder = folder();
    for (&line, succeeds) in RESULTS.iter().map(|line| (line, true)).chain(REFUSALS.iter().map(|line| (line, false))) {
        let output = folder.run(&format!("--lang ja {line}"), "?\n7\nh\n!\nl\nk\nh\nh\nh\n0\nshuffle\n");
        let mut text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(if succeeds { 0 } else { 2 }), "{line}: {text}");
        if line.contains("--report") {
            text += &visible(&folder.read("page.html"));
        }
        assert!(!text.is_ascii(), "{line}: {text}");
        assert_eq!(english_in(&text, line), BTreeSet::new(), "{line}: {text}");
    }
}

#[test]
fn the_flag_comes_before_the_variable_and_that_before_the_system() {
    let is_japanese = |line: &str, variable: &str, system: &str| {
        let folder = Folder::new();
        let mut command = folder.command(line);
        let output = command.env("HILO_LANG", variable).env("LANGUAGE", system).env("LC_ALL", system).output().unwrap();
        String::from_utf8(output.stdout).unwrap().contains("確率")
    };
    assert!(is_japanese("chance 1 --lang=ja", "en", "C") && !is_japanese("chance 1 --lang en", "ja", "C"));
    assert!(is_japanese("chance 1", "ja", "C") && !is_japanese("chance 1", "en", "ja_JP.UTF-8"));
    if cfg!(target_os = "linux") {
        assert!(is_japanese("chance 1", "", "ja_JP.UTF-8") && !is_japanese("chance 1", "", "fr_FR.UTF-8"));
    }
    // Sentences in JSON follow the flag alone.
    assert!(is_japanese("chance 1 --json --lang ja", "en", "C") && !is_japanese("chance 1 --json", "ja", "C"));
    assert_eq!(Folder::new().run("chance 1 --lang fr", "").status.code(), Some(2));
}

#[test]
fn saved_files_and_csv_are_the_same_in_every_language() {
    let folder = Folder::new();
    for (line, file) in [
        ("train --episodes 20 -o agent.json", "agent.json"),
        ("train --episodes 20 --curve curve.csv", "curve.csv"),
        ("audit --mode streak --max-streak 2 --skip --decks infinite -o sheet.csv", "sheet.csv"),
        ("price --rtp 0.9 --live-odds 0.9 -o game.toml", "game.toml"),
    ] {
        let [english, japanese] = ["en", "ja"].map(|language| {
            folder.text(&format!("{line} --lang {language}"));
            folder.read(file)
        });
        assert_eq!(english, japanese, "{line}");
    }
    for line in ["show agent.json --csv", "compare --seeds 1 --episodes 5 --csv"] {
        assert_eq!(folder.text(line), folder.text(&format!("{line} --lang ja")));
    }
}

#[test]
fn a_table_with_wide_characters_stays_aligned() {
    let text = Folder::new().text("solve --lang ja");
    let width = |line: &str| line.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let widths: BTreeSet<usize> = text.lines().filter(|line| line.starts_with("  ")).map(width).collect();
    assert!(widths.len() == 1 && text.lines().all(|line| width(line) <= 80), "{text}");
}

#[test]
fn full_width_input_reads_as_plain_input() {
    let folder = Folder::new();
    assert_eq!(
        folder.text("advise --card Ｋ --seen ２、3 --decks ２ --stakes １、２．５"),
        folder.text("advise --card K --seen 2,3 --decks 2 --stakes 1,2.5")
    );
}

#[test]
fn no_space_stands_between_japanese_words() {
    let text = Folder::new().text("solve --bankroll 3 --max-hands 2 --lang ja").replace('\n', "");
    assert!(text.contains("平均で約 ") && text.contains("）の"), "{text}");
}

#[test]
fn a_page_is_in_the_readers_language_beside_english_json() {
    let folder = Folder::new();
    let line = "compare --seeds 2 --episodes 10 --json --report r.html";
    let output = folder.command(line).env("HILO_LANG", "ja").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().is_ascii());
    let beside_json = folder.read("r.html");
    folder.text(&format!("{line} --lang ja"));
    assert_eq!(beside_json, folder.read("r.html").replace(" --lang ja", ""));
}

#[test]
fn the_chosen_language_helps_to_guess_an_encoding() {
    let folder = Folder::new();
    // 札,上,下 in Shift-JIS.
    std::fs::write(folder.0.path().join("t.csv"), b"\x8e\x44,\x8f\xe3,\x89\xba\n1,1.5,\n2,,2.5\n").unwrap();
    assert_eq!(folder.json("rules --paytable t.csv --lang ja")["odds"]["low"][1], 2.5);
}
