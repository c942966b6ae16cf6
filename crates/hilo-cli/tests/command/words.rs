//! Labels say what was measured, and charts hide nothing.

use crate::Folder;

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_error_of_q_says_what_it_is_an_error_of() {
    let folder = Folder::new();
    for (flags, is_of_gaps, words) in [
        ("--observe card", true, "only the gaps"),
        ("", true, "from the true ones for γ = 0.9 and ε = 0.1"),
        ("--gamma 0", false, "from the hand's true expected profit"),
    ] {
        folder.text(&format!("train --episodes 500 -o a.json {flags}"));
        assert_eq!(folder.json("show a.json")["q_error_is_of_gaps"], is_of_gaps);
        assert!(unwrapped(&folder.text("show a.json")).contains(words));
    }
}

#[test]
fn the_costliest_mistake_is_explained_by_chance_and_odds() {
    // Untrained, it calls at random, which costs most on the ace: Low cannot win, and High cannot lose.
    let text = unwrapped(&Folder::new().text("train --episodes 0 --observe card"));
    let wanted = "on A: it is undecided and sometimes chooses Low, but High is best. \
        Low wins 0.0% of the time and pays 13.40×. This call loses 1.00 per bet on average. High wins 100.0% of the time and \
        pays 1.00×. This call breaks even";
    assert!(text.contains(wanted), "{text}");
}

#[test]
fn a_row_has_a_q_value_for_every_action_that_was_played_there() {
    let folder = Folder::new();
    for game in ["--bankroll 2 --stakes 1,5", "--bankroll 4 --stakes 2,5 --goal 7"] {
        folder
            .text(&format!("train --rules even --observe card --alpha 1/n --gamma 0 --episodes 5000 -o a.json {game}"));
        let shown = folder.json("show a.json");
        let rows = shown["table"].as_array().unwrap();
        for (row, action) in rows.iter().flat_map(|row| (0..4).map(move |action| (row, action))) {
            assert!(row["visits"][action] == 0 || row["q"][action].is_number(), "{row}");
        }
        let richest_on_an_ace = rows.iter().rfind(|row| row["card"] == "A").unwrap();
        assert_eq!(richest_on_an_ace["action"], "high for 5");
    }
}

#[test]
fn a_page_has_the_terminals_notation_a_logarithmic_curve_and_visits_that_differ() {
    let folder = Folder::new();
    let text = folder.text("train --episodes 20000 --report page.html --curve curve.csv");
    let page = folder.read("page.html");
    assert!(text.contains("v Low, ^ High. Mistakes: L chose Low wrongly, H chose High wrongly."));
    assert!(page.contains(r#".high::after { content: "^"; } .high.mistake::after { content: "H"; }"#));
    assert!(page.contains("episodes of training (logarithmic scale)"));
    let early = |line: &&str| line.split(',').next().unwrap().parse::<u64>().is_ok_and(|episodes| episodes <= 200);
    assert!(folder.read("curve.csv").lines().filter(early).count() > 30);
    let visits = page.split("How often the least").last().unwrap();
    let heats: std::collections::HashSet<&str> = visits.split("--heat:").map(|rest| &rest[..2]).collect();
    assert!(heats.len() > 30, "{heats:?}");
}

#[test]
fn an_infinite_shoe_has_no_counter() {
    let folder = Folder::new();
    for command in ["train --episodes 10", "solve", "audit", "audit --rules even", "price --rtp 96% --against counts"] {
        let text = folder.text(&format!("{command} --decks infinite")).to_lowercase();
        assert!(!text.contains("counter") && !text.contains("counts") && !text.contains("spread"), "{text}");
    }
}

#[test]
fn a_flag_with_no_effect_is_warned_of() {
    let folder = Folder::new();
    folder.text("price --rtp 0.97 --same-odds 12 -o priced.csv");
    folder.text("train --episodes 1 -o a.json");
    for (line, words) in [
        ("train --episodes 1 --learning-rate 0.1", "--learning-rate has no effect on SARSA"),
        ("compare --episodes 0 --seeds 1 --algorithm dqn --alpha 0.5", "--alpha has no effect on DQN"),
        ("compare --episodes 0 --seeds 1 --vary trace_decay=0,1", "--trace-decay has no effect"),
        ("audit --paytable priced.csv --same-odds 12", "--same-odds overrides"),
        ("price --rtp 0.97 --paytable priced.csv", "its odds are replaced"),
        ("chance 2 --mode streak --max-streak 9", "--max-streak has no effect"),
        ("solve --observe card", "without -o"),
        ("eval a.json --seed 3", "--seed has no effect"),
        ("show a.json --csv --top 3", "--top has no effect"),
    ] {
        let output = folder.run(line, "");
        assert!(
            output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words),
            "{line}: {output:?}"
        );
    }
    assert!(folder.run("audit --paytable priced.csv", "").stderr.is_empty());
}

#[test]
fn another_word_for_a_setting_points_to_it() {
    let folder = Folder::new();
    folder.write("game.toml", "bet = 5");
    for (flags, meant) in [
        ("--bet=5", "--stake?"),
        ("--bust", "--bankroll?"),
        ("--ties same", "--same-odds"),
        ("--rules game.toml", "stake?"),
    ] {
        let output = folder.run(&format!("train {flags}"), "");
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(meant),
            "{output:?}"
        );
    }
    assert_eq!(
        folder.json("advise --suit-order ♠\u{fe0f}♥♦♣ --card 7♥"),
        folder.json("advise --suit-order shdc --card 7h")
    );
}

#[test]
fn odds_are_rounded_and_aligned_and_a_mirror_pair_is_not_judged() {
    let folder = Folder::new();
    folder.write("t.csv", "card,high,low\n1,1.0833333333333333,-\n2,3.3000000000000003,3.3\n3,-,10.07\n");
    let text = folder.text("audit --paytable t.csv --ties lose --full");
    assert!(
        text.contains(" 1.0833 ") && text.contains(" 3.3000 ") && text.contains(" 10.0700 ") && !text.contains("08333"),
        "{text}"
    );
    assert!(
        unwrapped(&text).contains("Low on 3 and High on 1 win equally often, but pay 10.07 and 1.0833. Check which")
    );
    assert_eq!(text.matches("equally").count(), 1);
}

#[test]
fn runs_that_diverge_are_named_and_the_others_are_kept() {
    let output =
        Folder::new().run("compare --algorithm linear-sarsa --vary alpha=0.001,1 --episodes 2000 --seeds 2", "");
    let [out, error] = [output.stdout, output.stderr].map(|bytes| unwrapped(&String::from_utf8(bytes).unwrap()));
    assert!(output.status.code() == Some(1) && out.contains("alpha=0.001"), "{out}");
    assert!(error.contains("2 of 4 runs finished. With alpha=1 seed=0: training diverged"), "{error}");
}

#[test]
fn every_result_names_its_game_and_then_answers() {
    let folder = Folder::new();
    for (line, answer) in [
        ("train --episodes 10 -o a.json", "The agent loses"),
        ("eval a.json", "The agent loses"),
        ("show a.json", "The agent loses"),
        ("solve", "Perfect play earns 4.91 per deck"),
        ("solve --vary decks=1,2", "Perfect play does best with decks=2"),
        ("chance 2", "With perfect play"),
        ("compare --episodes 10 --seeds 2", "On average over 2 seeds"),
        ("audit", "This game can be beaten"),
        ("price --rtp 0.97 -o t.csv", "At a fixed stake"),
        ("system --ranks 3 --paytable even", "Playing by this chart"),
        ("advise --ties both --card 9", "On 9: High."),
    ] {
        let text = folder.text(line);
        assert!(text.starts_with("Game:  1 deck") && text.split("\n\n").nth(1).unwrap().starts_with(answer), "{text}");
    }
    assert!(folder.text("advise --ties both --card 9").contains("classic odds"));
}

#[test]
fn an_audit_is_brief_unless_it_is_asked_for_in_full() {
    let folder = Folder::new();
    for game in [
        "",
        "--stakes 1,5 --same-odds 12",
        "--suit-order cdhs",
        "--mode streak --max-streak 12 --decks infinite --ladder 2,3,4,5,6,7,8,9,10,11,12,13",
    ] {
        let [brief, full] = ["", "--full"].map(|flag| folder.text(&format!("audit {game} {flag}")));
        assert!(brief.lines().count() <= 52 && brief.contains("--full"), "{brief}");
        assert!(full.contains("The chance of each payout") && !brief.contains("The chance of each payout"));
    }
}

#[test]
fn sentences_agree_with_their_figures() {
    let folder = Folder::new();
    for (line, wanted) in [
        // 39 of the 51 cards win, and the pot stops at 1.5.
        (
            "advise --card 4 --mode streak --max-streak 3 --max-win 1.5 --paytable even",
            "only to its cap of 1.50. This call leads to a final payout of 1.147",
        ),
        ("advise --card 4 --mode streak --max-streak 3", "include the later calls"),
        ("advise --card 6 --stakes 1,5", "High (stake 5) wins 60.8%"),
        ("advise --card 6 --stakes 1,5", "next best choice is Low (stake 1)"),
        ("advise --card 7 --ties push", "ties 5.9% of the time"),
        ("solve --bankroll 10 --max-hands 7 --stakes 0.5,1,2", "going bust is about 1 in 2,700."),
        ("chance 12 --ranks 13 --suits 1 --ties lose --decks infinite", ", or 1 in "),
        ("train --algorithm least-squares --episodes 100000", "earns 4.910 per deck"),
        ("train --algorithm least-squares --episodes 100000", "it earns 4.911."),
    ] {
        let text = unwrapped(&folder.text(line));
        assert!(text.contains(wanted), "{line}: {text}");
    }
}

#[test]
fn a_charts_key_explains_every_mark_on_it() {
    let line = "train --mode streak --max-streak 5 --same-odds 12 --decks infinite --episodes 3000";
    // With skips, a cell stands for several situations and may mix calls.
    for (more, [right, wrong]) in [("--observe card", ['$', 'C']), ("--max-skips 1", ['n', 'c'])] {
        let text = Folder::new().text(&format!("{line} {more}"));
        let chart = text.split("\n\n").find(|part| part.starts_with("What the agent chooses")).unwrap();
        let (rows, key): (Vec<&str>, Vec<&str>) = chart.lines().skip(3).partition(|line| line.starts_with("  "));
        let marks: std::collections::BTreeSet<char> =
            rows.iter().flat_map(|row| row[4..].chars()).filter(|&mark| mark != ' ').collect();
        assert!(marks.contains(&right) && marks.contains(&wrong), "{chart}");
        assert!(marks.iter().all(|mark| key.join(" ").contains(&format!("{mark} "))), "{chart}");
        assert!(key.join(" ").contains(&format!("{wrong} cashed out wrongly")), "{chart}");
    }
}

#[test]
fn the_help_gives_each_learners_true_defaults() {
    let (folder, help) = (Folder::new(), unwrapped(&Folder::new().text("train --help")));
    let default =
        |flags: &str, name: &str| folder.json(&format!("train --episodes 10 {flags}"))["settings"][name].to_string();
    for other in ["--algorithm least-squares", "--algorithm dqn"] {
        let [gamma, epsilon] = ["gamma", "epsilon"].map(|name| default(other, name).replace(".0", ""));
        assert!(help.contains(&format!(
            "{} for a table or policy gradient, {gamma} for linear learners and networks",
            default("", "gamma")
        )));
        assert!(
            help.contains(&format!(
                "{} for a table; {epsilon} for linear learners and networks",
                default("", "epsilon")
            ))
        );
    }
}

#[test]
fn a_fault_in_a_rules_file_is_named_as_it_stands_there() {
    let folder = Folder::new();
    folder.write("game.toml", "max_streak = 3");
    let error = String::from_utf8(folder.run("solve --rules game.toml", "").stderr).unwrap();
    assert!(error.contains("game.toml: max_streak works only in a streak. Use mode = \"streak\""), "{error}");
    folder.text("solve --rules game.toml --mode streak");
}

#[test]
fn a_price_shows_a_factor_that_gives_its_odds() {
    // A factor of exactly 0.8 would give 13.60.
    let output = Folder::new().run("price --rtp 0.97 --against counts --stakes 1,10 --deal 27", "");
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(text.contains("K,13.59") && text.contains("0.7999"), "{text}");
}
