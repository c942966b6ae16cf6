//! Bad settings are refused by name, and rules survive being written down.

use hilo_core::study::{Position, chance, solve};
use hilo_core::{Control, Rules, Settings};
use proptest::prelude::*;

use crate::{assert_refused, data, rules, seeded, try_settings};

#[test]
fn bad_settings_are_refused_by_name() {
    let cases: &[(&str, &[&str])] = &[
        ("--alpha NaN", &["alpha", "finite"]),
        ("--alpha 1.5", &["alpha", "0 to 1"]),
        ("--epsilon 1:0", &["epsilon", "FROM:TO:EPISODES"]),
        ("--gamma inf", &["gamma"]),
        ("--episodes 1e15", &["episodes"]),
        ("--tiez push", &["Did you mean ties?"]),
        ("--ties puhs", &["ties", "Did you mean push?"]),
        ("--decks 0", &["decks"]),
        ("--decks 1000", &["decks", "limit"]),
        ("--ranks 10", &["ranks", "paytable"]),
        ("--ranks 10 --paytable even --ace high", &["ace", "ranks"]),
        ("--suits 2 --suit-order cdhs", &["suit_order", "suits"]),
        ("--suit-order cdhh", &["suit_order"]),
        ("--deal 53", &["deal", "52"]),
        ("--stake 0", &["stake"]),
        ("--stake 2 --stakes 1,2", &["stake and stakes"]),
        ("--stakes 1,1", &["stakes", "twice"]),
        ("--same-odds 0.5", &["same_odds"]),
        ("--paytable {high = [2, 2], low = [2]}", &["paytable", "1 under Low"]),
        ("--paytable {high = [0, 0], low = [0, 0]}", &["no call"]),
        ("--odds-format net", &["odds_format", "paytable"]),
        ("--max-streak 3", &["max_streak", "mode"]),
        ("--mode streak --stakes 1,2", &["stakes", "mode"]),
        ("--mode streak --ladder 1,2 --max-streak 3", &["ladder", "max_streak"]),
        ("--mode streak --decks 8", &["too large to compute", "max_streak"]),
        ("--mode streak --bankroll 5", &["bankroll", "mode"]),
        ("--bankroll 1 --stakes 2,5", &["bankroll", "smallest stake"]),
        ("--bankroll 5 --goal 5", &["goal", "bankroll"]),
        ("--bankroll 1e12", &["1,000,000,000 times"]),
        ("--goal 5", &["goal", "bankroll"]),
        ("--algorithm lagged-sarsa --skip", &["lagged-sarsa"]),
        ("--observe counts --decks 20", &["Q table", "limit"]),
        ("--algorithm dqn --observe card", &["dqn", "observe"]),
        ("--algorithm dqn --hidden 5000", &["hidden"]),
        ("--algorithm dqn --replay-size 1e9", &["replay_size"]),
    ];
    for (flags, causes) in cases {
        assert_refused(try_settings(flags).and_then(|settings| settings.agent()), causes);
    }
}

#[test]
fn impossible_questions_are_refused() {
    let (classic, control) = (Rules::default(), Control::default());
    assert_refused(solve(&rules("--decks 100"), &control), &["limit"]);
    assert_refused(
        solve(&rules("--ranks 1000 --paytable even --mode streak --max-streak 300"), &control.with_memory_mb(0)),
        &["Shorten"],
    );
    assert_refused(chance(&classic, 52, Default::default(), &control), &["51 hands"]);
    assert_refused(chance(&classic, 51, Default::default(), &control.with_memory_mb(0)), &["0 MB"]);
    assert_refused(Position::after(&classic, &["K", "k", "King", "13"], "K", 0), &["K has come up more often"]);
    assert_refused(Position::after(&rules("--deal 3"), &["2", "3"], "4", 0), &["no card is left"]);
    assert_refused(Position::after(&classic, &["15"], "4", 0), &["seen", "15"]);
    assert_refused(Position::after(&classic, &["2"], "4", 1), &["wins", "mode"]);
}

fn load(text: &[u8]) -> hilo_core::Result<Rules> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(data("paytables/mended.csv"), folder.path().join("table.csv")).unwrap();
    std::fs::write(folder.path().join("game.toml"), text).unwrap();
    Settings::load(folder.path().join("game.toml"))?.rules()
}

#[test]
fn rules_files_are_read_with_care() {
    assert_eq!(load(b"\xef\xbb\xbfpaytable = 'table.csv'\r\n").unwrap(), rules("--paytable paytables/mended.csv"));
    assert_refused(load(b"max_streek = 3"), &["game.toml", "Did you mean max_streak?"]);
    assert_refused(load(b"decks = 2\nties = push"), &["line 2"]);
    assert_refused(load(b"same_odds = nan"), &["same_odds"]);
    assert_refused(load(b"\n"), &["empty"]);
    assert_refused(load(b"alpha = 0.1"), &["alpha"]);
    assert_refused(load(&[b'#'; 2 << 20]), &["limit"]);
}

#[test]
fn written_rules_read_back_the_same() {
    let games = [
        "--rules generous --ace high --suit-order shdc --stake 1e-6",
        "--paytable paytables/reels.csv --decks infinite --deal 99",
        "--rules even --ranks 7",
        "--rules even --rank-names 9,jack,a --ties or-same",
    ];
    for flags in crate::learning::GAMES.into_iter().chain(games) {
        let rules = rules(flags);
        assert_eq!(load(rules.to_toml().as_bytes()).unwrap(), rules);
        assert_eq!(Rules::from_json(&rules.to_json()).unwrap(), rules);
        assert_eq!(Rules::from_json(&rules.to_resolved_json()).unwrap(), rules);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_settings_are_refused_or_make_a_game_that_can_be_played(
        given in prop::collection::vec((prop::sample::select(Settings::RULES), "[0-9]{1,3}|[0-9,.:e-]{0,6}|streak|infinite|none|even|true|push|cdhs|\\PC{0,4}"), 0..4)
    ) {
        let mut given = given.iter().filter(|(_, value)| value.trim() != "-");
        match given.try_fold(Settings::new(), |settings, (setting, value)| settings.with(setting.name, value)).and_then(|settings| settings.rules()) {
            Err(error) => prop_assert!(error.to_string().ends_with(['.', '?']), "{error}"),
            Ok(rules) => {
                let mut episode = hilo_core::Episode::new(&rules, 0);
                while !episode.is_done() {
                    episode.step(episode.situation().allowed.iter().next().unwrap()).unwrap();
                }
                prop_assert!(episode.profit().is_finite() && episode.hands() <= rules.hands());
            }
        }
    }
}
