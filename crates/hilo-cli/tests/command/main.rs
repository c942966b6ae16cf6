//! The command as a user runs it.

mod japanese;
mod released;
#[cfg(target_os = "linux")]
mod saving;
mod words;

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Child, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Far longer than any command here takes.
const PATIENCE: Duration = Duration::from_secs(180);

/// Waits until something is so, and fails if it never is.
#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "it never came to pass");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// A command that is under way. It does not outlive its test.
struct Running(Child);

impl Running {
    fn status(&mut self) -> Option<i32> {
        wait_until(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hilo"));
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path()).env("HILO_LANG", "en");
        command
    }

    fn run(&self, line: &str, input: &str) -> Output {
        assert_cmd::Command::from_std(self.command(line)).timeout(PATIENCE).write_stdin(input).output().unwrap()
    }

    fn start(&self, line: &str) -> Running {
        Running(self.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn text(&self, line: &str) -> String {
        let output = self.run(line, "");
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

/// Every `console` block of these pages runs, and must print what the page shows. `HILO` may name another build.
fn run_pages(pages: &[&str]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let cases = trycmd::TestCases::new();
    let program = std::env::var_os("HILO").unwrap_or(env!("CARGO_BIN_EXE_hilo").into());
    cases.register_bin("hilo", Path::new(&program)).timeout(PATIENCE).env("HILO_LANG", "en");
    for page in pages {
        cases.case(root.join(page));
    }
}

#[test]
fn the_manuals_examples() {
    run_pages(&["README.md", "docs/rules.md", "docs/modes.md", "docs/models.md", "docs/sheets.md", "docs/guides/*.md"]);
}

#[test]
#[ignore = "takes minutes unless it is built for release"]
fn the_experiments() {
    run_pages(&["docs/experiments.md", "docs/games.md"]);
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let folder = Folder::new();
    for command in "train eval show solve chance compare audit price system advise play rules completions".split(' ') {
        assert!(
            folder.text(&format!("{command} --help")).contains(&format!("Examples:\n  hilo {command}")),
            "{command}"
        );
    }
    assert!(folder.text("completions bash").contains("--max-streak"));
}

#[test]
fn following_answers_each_line_as_advise_would_and_a_bad_line_changes_nothing() {
    let folder = Folder::new();
    let output = folder.run("advise --follow --json", "2h, KS\r\n9\nundo\n5 x\n\n5 7c\nshuffle\nu\nquit\n3\n");
    let mut lines: Vec<Value> = output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice).collect();
    let recorded: Vec<_> = lines.iter_mut().filter_map(|line| line.as_object_mut()?.remove("recorded")).collect();
    assert_eq!(lines.len(), 7);
    assert_eq!(recorded[..3], ["High won.", "Low won.", "The last entry was taken back."]);
    assert_eq!((&lines[0], &lines[4]), (&lines[2], &lines[6]));
    assert!(lines[3]["error"].is_string() && lines[5]["shuffled"] == true);
    assert_eq!(lines[4], folder.json("advise --card 7 --seen '2 k,5'"));
}

#[test]
fn following_joins_a_game_and_says_what_it_recorded() {
    let folder = Folder::new();
    let answers = |line: &str, input: &str| String::from_utf8(folder.run(line, input).stdout).unwrap();
    let streak = "advise --follow --mode streak --max-streak 5";
    assert!(answers(&format!("{streak} --seen 5,2,3,4,2,3,A"), "7\n").contains("wins 61.4%"));
    assert!(answers(&format!("{streak} --wins 1 --pot 3"), "K\n").contains("pot 3.00 after 1 win"));
    assert!(answers("chance 3 --follow --wins 1 --card 2", "K\n").contains("2 wins so far"));
    let bets = answers("advise --follow --bankroll 100", "6\nh25 2\n");
    assert!(bets.starts_with("On 6: High, betting 1.  wins 60.8%, the Kelly bet is 25.13 on High"), "{bets}");
    assert!(bets.contains("\nHigh (stake 25) lost. Balance 75.00. On 2:"), "{bets}");
    assert_eq!(answers("advise --follow --bankroll 100", "6\nh 25 2\n"), bets);
    assert!(answers("advise --follow --bankroll 2", "9\n").contains("on High (less than the smallest stake)"));
    assert!(answers(streak, "2 A 5\n").contains("A new game begins. On 5"));
    assert!(answers("advise --follow --ties lose", "7\n").starts_with("On 7: Low. High is just as good."));
}

#[test]
fn json_has_the_promised_keys() {
    let folder = Folder::new();
    const GRADE: &str =
        "/agent/per_episode /random/per_hand /best/exact /best_for_observation/std_error /regret /observation_regret";
    for (line, keys) in [
        ("train --episodes 100 -o a.json", GRADE),
        ("eval a.json", GRADE),
        (
            "eval a.json --simulate 100 --bankroll 5",
            "/simulated/std_error /ruin/chance /ruin/std_error /risk/quantiles/p50",
        ),
        ("show a.json", "/mistakes/0/cost /table/0/q/1 /table/0/visits/1 /policy/cells"),
        ("solve", "/random /best /by_observation/card /by_observation/remaining /by_observation/counts"),
        ("solve --vary deal=2..3", "/rows/1/settings/deal /rows/1/best/per_episode"),
        ("chance 98 --ranks 99 --suits 1", "/chance /one_in"),
        (
            "compare --episodes 10 --seeds 2 --vary gamma=0,1",
            "/groups/1/settings/gamma /groups/1/runs/1/seed /groups/1/runs/1/agent /groups/1/mean /groups/1/ci95/1",
        ),
        (
            "audit",
            "/bets/0/win_chance /bets/0/rtp /findings/0/kind /players/card/hit_rate /players/counts/sd_per_hand /safe_deal",
        ),
        ("price --rtp 0.97", "/rtp /paytable/high/0"),
        (
            "advise --card 7 --seen 2,K,5 --agent a.json",
            "/action /stake /actions/high/win_chance /actions/low/expected /agent/action",
        ),
        ("play --seed 1", "/profit /skill /luck"),
        ("rules", "/ties /deal /odds/high"),
    ] {
        let json = folder.json(line);
        for key in keys.split(' ') {
            assert!(json.pointer(key).is_some(), "{line} lacks {key}");
        }
    }
}

#[test]
fn bad_input_exits_with_2_and_changes_no_file() {
    let folder = Folder::new();
    folder.text("train --episodes 10 -o a.json");
    let saved = folder.read("a.json");
    folder.write("cut.json", &saved[..200]);
    for (line, cause) in [
        ("train --alpha -1 -o a.json", "alpha"),
        ("train --episodes 1e12 -o missing/a.json", "cannot write"),
        ("train --episodes 1e12 --simulate 1", "simulate"),
        ("train --resume a.json --ties push -o a.json", "ties"),
        ("train -o b.json --curve ./b.json", "would lose its contents"),
        ("show a.json --report a.json", "would lose its contents"),
        ("eval cut.json", "incomplete"),
        ("eval nowhere.json", "cannot read"),
        ("eval a.json --epsilon NaN", "epsilon"),
        ("solve --mode streak --max-streak 3 -o a.json", "finite decks"),
        ("solve --rules evn", "Did you mean even?"),
        ("chance 40 --memory 0", "raise the limit with --memory"),
        ("compare --vary alhpa=1", "Did you mean alpha?"),
        ("price --rtp 0.5 -o t.csv", "too low"),
    ] {
        let output = folder.run(line, "");
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(
            output.stdout.is_empty() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{line}: {output:?}"
        );
    }
    assert_eq!(folder.read("a.json"), saved);
}

#[test]
fn a_trace_a_curve_and_a_report_leave_the_agent_as_it_is() {
    let folder = Folder::new();
    let value = folder.json("train --episodes 1200 -o plain.json")["agent"]["per_episode"].clone();
    folder.text("train --episodes 700 -o watched.json --trace 70");
    folder.text("train --resume watched.json --epochs 500 -o watched.json --curve curve.csv --report page.html");
    assert!(folder.read("plain.json") == folder.read("watched.json"));
    assert!(folder.read("curve.csv").lines().last().unwrap().starts_with(&format!("1200,{value},")));
}

#[test]
fn the_costs_in_the_csv_add_up_to_the_regret() {
    let folder = Folder::new();
    let regret = folder.json("train --observe counts --episodes 300 -o a.json")["observation_regret"].as_f64().unwrap();
    let costs: f64 = folder
        .text("show a.json --csv")
        .lines()
        .skip(1)
        .map(|row| row.rsplit(',').next().unwrap().parse::<f64>().unwrap())
        .sum();
    assert!((costs - regret).abs() < 1e-9, "{costs} is not {regret}");
}

#[test]
fn the_mistakes_that_are_not_listed_show_their_true_cost() {
    let folder = Folder::new();
    folder.text("train --observe counts --episodes 20000 -o a.json");
    let all = folder.json("show a.json");
    let rest: f64 = all["mistakes"].as_array().unwrap()[500..].iter().map(|it| it["cost"].as_f64().unwrap()).sum();
    let text = folder.text("show a.json --top 500");
    let row = text.lines().find(|line| line.starts_with("  ") && line.contains(" more ")).unwrap();
    let shown: f64 = row.rsplit(' ').next().unwrap().parse().unwrap();
    assert!((shown - rest).abs() <= 0.001, "{row} against {rest}");
}

#[test]
fn a_priced_table_can_be_piped_back_in() {
    let folder = Folder::new();
    let output = folder.run("audit --paytable - --json", &folder.text("price --rtp 0.97"));
    let audit: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(audit["players"]["counts"]["rtp"], folder.json("price --rtp 0.97")["rtp"]);
}

#[test]
fn named_ranks_need_no_paytable_where_odds_play_no_part() {
    let folder = Folder::new();
    assert_eq!(folder.json("chance 2 --rank-names 2,9,A")["chance"], folder.json("chance 2 --ranks 3")["chance"]);
}

#[test]
fn a_price_saved_as_toml_is_the_whole_game() {
    let folder = Folder::new();
    for game in ["--ties lose", "--decks infinite --mode streak --ladder 2,4 --ranks 6", "--live-odds 0.9 --deal 5"] {
        let price = folder.json(&format!("price --rtp 0.97 {game} -o game.toml"));
        let audited = folder.json("audit --rules game.toml")["players"]["counts"]["rtp"].as_f64().unwrap();
        assert!((audited - price["rtp"].as_f64().unwrap()).abs() < 1e-12 && audited <= 0.97, "{game}");
    }
}

#[cfg(unix)]
#[test]
fn users_text_stays_text_in_pages_and_csv() {
    let folder = Folder::new();
    let name = "=<img src=x onerror=alert(1)>.csv";
    folder.write(name, "card,high,low\n1,2,2\n2,2,2\n");
    let csv =
        folder.text(&format!("compare --vary 'paytable={name},even' --episodes 10 --seeds 2 --csv --report page.html"));
    assert!(csv.contains(&format!("\n'{name},")));
    assert!(folder.read("page.html").contains("&lt;img") && !folder.read("page.html").contains("<img"));
}

#[test]
fn pages_of_huge_tables_stay_small() {
    let folder = Folder::new();
    folder.text("train --ranks 60 --paytable even --same-odds 50 --skip --stakes 1,2,3,4,5,6,7,8,9,10 --episodes 50 --report agent.html");
    folder.text("audit --ranks 1000 --suits 1 --deal 5 --paytable even --report audit.html");
    for page in ["agent.html", "audit.html"] {
        assert!(folder.read(page).len() < 3_000_000, "{page}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    folder.text("solve -o a.json");
    for line in ["show a.json --csv", "show a.json --json"] {
        let (mut running, mut errors) = (folder.start(line), String::new());
        running.0.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(running.status(), Some(0), "{line}");
        running.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert_eq!(errors, "", "{line}");
    }
}
