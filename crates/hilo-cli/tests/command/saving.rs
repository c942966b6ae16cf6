//! No work and no file is lost.

use std::fs;
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{Folder, Running, wait_until};

const TABLE: &str = "card,high,low\n1,2,2\n2,2,2\n";

impl Folder {
    /// Runs a line of a shell in which `hilo` is the command, and gives its status.
    fn shell(&self, line: &str) -> Option<i32> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &line.replace("hilo", env!("CARGO_BIN_EXE_hilo"))]).current_dir(self.0.path());
        assert_cmd::Command::from_std(shell).timeout(crate::PATIENCE).output().unwrap().status.code()
    }

    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }
}

impl Running {
    fn signal(&self, names: &[&str]) {
        let line: String = names.iter().map(|name| format!("kill -{name} {}; ", self.0.id())).collect();
        Command::new("sh").args(["-c", &line]).status().unwrap();
    }

    /// Waits until it has its handlers, of which that for SIGTERM is the last.
    fn wait_until_it_listens(&self) {
        wait_until(|| self.signals("SigCgt:") >> 14 & 1 == 1);
    }

    fn signals(&self, kind: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        u64::from_str_radix(status.lines().find_map(|line| line.strip_prefix(kind)).unwrap().trim(), 16).unwrap()
    }
}

#[test]
fn an_output_never_replaces_an_input_however_it_is_named() {
    let folder = Folder::new();
    folder.write("t.csv", TABLE);
    folder.write("g.toml", "paytable = \"t.csv\"");
    symlink("t.csv", folder.0.path().join("link.csv")).unwrap();
    for line in [
        "audit --rules g.toml --report t.csv",
        "train --rules g.toml --episodes 1 --curve link.csv",
        "solve --rules g.toml -o ./t.csv",
        "price --rtp 1 --paytable link.csv -o t.csv",
        "compare --vary paytable=even,t.csv --episodes 1 --report t.csv",
        "audit --paytable - --report t.csv < t.csv",
        "price --rtp 0.97 -o /dev/stdout >> t.csv",
        "price --rtp 0.97 -o t.csv >> t.csv",
        "price --rtp 0.97 -o /dev/fd/3 3>> t.csv",
    ] {
        assert_eq!((folder.shell(&format!("hilo {line}")), folder.read("t.csv").as_str()), (Some(2), TABLE), "{line}");
    }
}

#[test]
fn a_save_replaces_only_an_empty_file_or_one_of_its_own_kind() {
    const SAVES: [(&str, &str); 7] = [
        ("train --episodes 1 -o", "agent.json"),
        ("price --rtp 0.97 --decks infinite -o", "game.toml"),
        ("price --rtp 0.97 --decks infinite -o", "table.csv"),
        ("train --episodes 1 --curve", "curve.csv"),
        ("audit --deal 3 --report", "page.html"),
        ("audit --deal 3 -o", "sheet.csv"),
        ("audit --mode streak --ladder 2,4 --decks infinite --side-bet red=1.9 -o", "sheet.xlsx"),
    ];
    let folder = Folder::new();
    let bytes = |name: &str| fs::read(folder.0.path().join(name)).unwrap();
    for (line, name) in SAVES {
        folder.write(name, "");
        (0..2).for_each(|_| drop(folder.text(&format!("{line} {name}"))));
    }
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/../hilo-core/tests/data/paytables/workbooks/merged-odds.xlsx");
    let users = [fs::read(own).unwrap(), b"# My notes\n".into(), b"{\"a\": 1}".into(), b"[tool]\nname = 1".into()];
    let saved = SAVES.map(|(_, name)| bytes(name));
    for (number, (line, name)) in SAVES.into_iter().enumerate() {
        // The two sheets are one kind.
        let others = saved.iter().enumerate().filter(|&(other, _)| other != number && other.min(number) < 5);
        for other in others.map(|(_, other)| other).chain(&users) {
            fs::write(folder.0.path().join(name), other).unwrap();
            let output = folder.run(&format!("{} {name}", line.replace("--episodes 1", "--episodes 1e11")), "");
            assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("{name} already exists")), "{output:?}");
            assert!(output.status.code() == Some(2) && bytes(name) == *other, "{line}");
        }
    }
}

#[test]
fn every_command_saves_before_it_prints() {
    for (line, names) in [
        ("system --deal 5 -o a.json --report r.html", &["a.json", "r.html"][..]),
        ("train --episodes 9 -o a.json --curve c.csv --report r.html", &["a.json", "c.csv", "r.html"]),
        ("solve -o a.json", &["a.json"]),
        ("price --rtp 0.97 -o g.toml", &["g.toml"]),
        ("audit -o s.csv --report r.html", &["s.csv", "r.html"]),
        ("compare --episodes 9 --seeds 2 --report r.html", &["r.html"]),
    ] {
        let (folder, (_, closed)) = (Folder::new(), std::io::pipe().unwrap());
        let status = Running(folder.command(line).stdout(closed).spawn().unwrap()).status();
        assert!(status == Some(0) && names.iter().all(|name| folder.has(name)), "{line}");
    }
}

#[test]
fn a_resumed_run_continues_its_curve() {
    let folder = Folder::new();
    let last_cell = |curve: &str| curve.trim_end().rsplit(',').next().unwrap().parse::<f64>().unwrap();
    folder.text("train --episodes 500 --curve whole.csv");
    folder.text("train --episodes 300 -o a.json --curve c.csv");
    let earlier = folder.read("c.csv");
    folder.text("train --resume a.json --episodes 200 --curve c.csv -o b.json");
    let curve = folder.read("c.csv");
    assert!(
        curve.starts_with(&earlier) && curve.matches("\n300,").count() == 1 && curve.matches("\n500,").count() == 1
    );
    assert!((last_cell(&curve) - last_cell(&folder.read("whole.csv"))).abs() < 1e-9);
    folder.text("train --episodes 500 --seed 1 -o other.json");
    for (agent, cause) in [("other", "another run"), ("a", "goes on to 500 episodes")] {
        let output = folder.run(&format!("train --resume {agent}.json --curve c.csv"), "");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause) && folder.read("c.csv") == curve, "{agent}");
    }
}

#[test]
fn a_price_leaves_a_table_that_was_written_by_hand() {
    let folder = Folder::new();
    for table in ["card,high,low\n1,1/10,\n2,evens,2/1\n3,,5/2\n", "card,high,low\n1,1.1,\n2,2,3\n3,,3.5\n"] {
        folder.write("mine.csv", table);
        assert_eq!(folder.run("price --rtp .9 -o mine.csv", "").status.code(), Some(2));
        assert_eq!(folder.read("mine.csv"), table);
    }
}

#[test]
fn a_command_that_is_stopped_says_what_it_saved() {
    for (line, is_under_way, said) in [
        ("compare --episodes 1e11 --report r.html", None, "nothing was saved."),
        ("train --episodes 1e11 --curve c.csv", None, "-o was not given. Saved: c.csv."),
        ("train --episodes 1e11 -o a.json --curve c.csv", None, "--curve c.csv`. Saved: a.json, c.csv."),
        ("train --episodes 1 --simulate 5e7 -o a.json", Some("a.json"), "was finished. Saved: a.json."),
        ("solve --observe card --decks 30 -o a.json", Some("a.json"), "was finished. Saved: a.json."),
    ] {
        let folder = Folder::new();
        let (mut running, mut errors) = (folder.start(line), String::new());
        running.wait_until_it_listens();
        wait_until(|| is_under_way.is_none_or(|name| folder.has(name)));
        running.signal(&["TERM"]);
        assert_eq!(running.status(), Some(130), "{line}");
        running.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert!(errors.contains(said), "{line}: {errors}");
    }
}

#[test]
fn a_destination_is_what_its_name_says() {
    let folder = Folder::new();
    symlink("later.csv", folder.0.path().join("link.csv")).unwrap();
    folder.text("price --rtp 0.97 -o link.csv");
    assert!(folder.0.path().join("link.csv").is_symlink() && folder.read("later.csv").starts_with("card,"));
    assert_eq!(fs::metadata(folder.0.path().join("later.csv")).unwrap().permissions().mode() & 0o111, 0);

    assert!(folder.text("price --rtp 0.97 -o -").starts_with("card,"));
    symlink("loop", folder.0.path().join("loop")).unwrap();
    for line in ["train -o -", "price --rtp 0.97 -o t.xlsx", "audit --report t.PDF", "train -o loop"] {
        assert_eq!(folder.run(line, "").status.code(), Some(2), "{line}");
    }
    assert!(!folder.has("-") && !folder.has("t.xlsx"));
}

#[test]
fn any_signals_save_a_file_that_resumes_to_the_same_bytes() {
    for signals in [&["INT"][..], &["HUP"], &["TERM", "TERM"], &["INT", "HUP", "TERM"]] {
        let folder = Folder::new();
        let mut running = folder.start("train --epsilon 1:0.1:50000 --episodes 1e11 -o cut.json");
        running.wait_until_it_listens();
        // Tests that are themselves run under nohup hand that down.
        running.signal(if running.signals("SigIgn:") & 1 == 1 { &["TERM"] } else { signals });
        assert_eq!(running.status(), Some(130));

        let done = folder.json("train --resume cut.json --episodes 500 -o cut.json")["episodes"].clone();
        folder.text(&format!("train --epsilon 1:0.1:50000 --episodes {done} -o whole.json"));
        assert!(folder.read("cut.json") == folder.read("whole.json"));
    }
}

#[test]
fn a_killed_run_resumes_from_its_partial_file_to_the_same_bytes() {
    const RUN: &str = "train --epsilon 1:0.1:50000";
    let folder = Folder::new();
    folder.write("a.json.partial", "an earlier run");
    let mut running = folder.start(&format!("{RUN} --episodes 1e11 -o a.json"));
    wait_until(|| folder.has("a.json.partial.1"));
    std::thread::sleep(std::time::Duration::from_millis(50));
    // A process that is held still lets the interval pass without training through it.
    running.signal(&["STOP"]);
    std::thread::sleep(std::time::Duration::from_secs(10));
    running.signal(&["CONT"]);
    wait_until(|| folder.has("a.json.partial"));
    running.signal(&["KILL"]);
    assert!(running.status().is_none() && !folder.has("a.json"));

    let done = folder.json("train --resume a.json.partial --episodes 500 -o a.json")["episodes"].clone();
    folder.text(&format!("{RUN} --episodes {done} -o whole.json"));
    assert!(folder.read("a.json") == folder.read("whole.json") && !folder.has("a.json.partial"));
    assert_eq!(folder.read("a.json.partial.1"), "an earlier run");
}

#[test]
fn memory_that_is_not_there_is_an_error_and_jobs_keep_to_the_budget() {
    let folder = Folder::new();
    assert_eq!(
        folder.shell("ulimit -v 700000; hilo train --decks 12 --observe counts --episodes 1 2> errors"),
        Some(2)
    );
    assert!(folder.read("errors").contains("MB of memory that this needs"));
    let output = folder.run("compare --decks 3 --observe counts --episodes 0 --seeds 4 --jobs 4 --memory 40", "");
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stderr).contains("Only 2 runs are done at a time"),
        "{output:?}"
    );
}
