//! What the browser lab asks of the core.

use hilo_core::internal::{History, PausedTraining, Recording, cell_facts, next_step, train_recording};
use hilo_core::study::{Claim, GradeOptions, PolicyMap, audit, best_agent, grade};
use hilo_core::{Agent, Control, Language, Observe, Settings};

use crate::{Said, settings};

fn bytes(agent: &Agent) -> Vec<u8> {
    let mut file = Vec::new();
    agent.write(&mut file).map(|()| file).unwrap()
}

#[test]
fn an_update_at_a_time_ends_where_the_episode_does() {
    for algorithm in ["sarsa", "sarsa-lambda", "double-q", "monte-carlo", "least-squares", "deep-sarsa"] {
        let start = settings(&format!("--algorithm {algorithm} --deal 6")).agent().unwrap();
        // Each step replays the episode or the round from its start, so the last one is found by bisection.
        let (step, numbers) = (|number| PausedTraining::of(&start, number).unwrap(), Vec::from_iter(1..10_000));
        let last = step(numbers[numbers.partition_point(|&number| !step(number).is_last)]);
        let (mut whole, mut history, mut recording) = (start.clone(), History::default(), Recording::default());
        recording.trace = 10_000;
        train_recording(&mut whole, last.agent.episodes(), recording, &mut history, &Control::default(), &mut |_| {})
            .unwrap();
        assert_eq!(bytes(&last.agent), bytes(&whole), "{algorithm}");
        assert_eq!(last.update.target, history.trace.last().unwrap().target, "{algorithm}");
    }
}

#[test]
fn midway_a_table_holds_the_updates_so_far_and_no_later_one() {
    let start = settings("--algorithm sarsa-lambda --observe card").agent().unwrap();
    for number in 1..50 {
        let (now, next) =
            (PausedTraining::of(&start, number).unwrap(), PausedTraining::of(&start, number + 1).unwrap());
        assert_eq!(now.agent.player().values(&[next.situation])[next.action], next.update.before);
    }
}

/// On a 7, High wins on 27 of the 51 other cards and Low on 24, and both pay 1.8.
#[test]
fn a_cell_tells_the_closed_form() {
    for words in ["--observe card --gamma 0", "--observe remaining --gamma 0"] {
        let agent = settings(words).agent().unwrap();
        let facts = cell_facts(&agent.player(), [6, 0], &Control::default()).unwrap();
        assert_eq!(facts.situations, 1);
        for (row, winners) in facts.actions.iter().zip([24.0, 27.0]) {
            let expected = winners / 51.0 * 1.8 - 1.0;
            assert!((row.true_q.unwrap() - expected).abs() < 1e-12);
            assert!((row.choice.as_ref().unwrap().expected - expected).abs() < 1e-12);
        }
        assert!(facts.reason.unwrap().said().starts_with("High wins 52.9% of the time and pays 1.80×"));
    }
}

#[test]
fn a_cell_of_many_situations_has_the_charts_values() {
    let (mut agent, control) = (settings("--observe counts").agent().unwrap(), Control::default());
    agent.train(500, &control).unwrap();
    let map = PolicyMap::of(&agent.player(), &control).unwrap();
    let (facts, cell) = (cell_facts(&agent.player(), [6, 12], &control).unwrap(), map.cells[6][12].clone().unwrap());
    assert!(facts.situations > 1 && facts.aims_at.is_none());
    assert_eq!(facts.actions.iter().map(|row| Some(row.q)).collect::<Vec<_>>(), cell.q);
    assert_eq!(facts.actions.iter().map(|row| row.visits).sum::<Option<u64>>(), cell.visits);
}

#[test]
fn a_chart_shows_which_cells_mix_calls() {
    let (rules, control) = (settings("").rules().unwrap(), Control::default());
    let map = |observe| PolicyMap::of(&best_agent(&rules, observe, &control).unwrap().player(), &control).unwrap();
    let counting = map(Observe::Counts);
    // No card beats a king, and yet High is best where enough kings are left. An ace always calls High.
    let [ace, king] = [0, 12].map(|card| counting.cells[card].iter().flatten().collect::<Vec<_>>());
    assert!(king.iter().any(|cell| cell.is_mixed && cell.is_best_mixed && cell.action == Some(0)));
    assert!(!ace.iter().any(|cell| cell.is_mixed) && !map(Observe::Remaining).has_mixed_cells());
}

#[test]
fn japanese_gives_every_figure_that_english_does() {
    let figures = |text: &str| -> Vec<String> {
        let parts = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
        parts.map(|part| part.trim_matches('.').to_owned()).filter(|part| !part.is_empty()).collect()
    };
    let games = [
        "",
        "--decks infinite --ties lose",
        "--ties lose --stakes 1,5 --side-bets red=1.95",
        "--ties both --deal 5",
        "--decks infinite --bankroll 3 --paytable even --deal 5",
        "--mode streak --max-streak 3 --max-win 4 --max-skips 1 --decks infinite",
    ];
    for words in games {
        let (agent, control) = (settings(words).agent().unwrap(), Control::default());
        let (rules, player) = (agent.rules(), agent.player());
        let (audit, grade) = (
            audit(rules, Default::default(), &control).unwrap(),
            grade(rules, &player, GradeOptions::default(), &control).unwrap(),
        );
        let claims = [audit.claims.clone(), grade.claims.clone(), audit.safe_deal_claim(rules).into_iter().collect()];
        let mut said: Vec<_> = claims.iter().flatten().map(Claim::message).collect();
        said.extend(audit.findings.into_iter().map(|finding| finding.message));
        said.extend(next_step(&agent, &grade).map(|next| hilo_core::say!(format!("remedy-{}", next.why))));
        said.extend(cell_facts(&player, [6, 0], &control).unwrap().reason);
        for claim in said {
            let japanese = claim.in_language(Language::Japanese);
            assert!(
                figures(&claim.said()).iter().all(|figure| figures(&japanese).contains(figure)),
                "{claim:?}\n{japanese}"
            );
        }
    }
}

#[test]
fn rules_are_read_from_bytes_as_from_a_file() {
    let rules = settings("--ties push --decks 2 --stakes 1,5").rules().unwrap();
    assert_eq!(Settings::read("game.toml", rules.to_toml().as_bytes()).unwrap().rules().unwrap(), rules);
    assert!(Settings::read("game.toml", b"ties =").unwrap_err().to_string().starts_with("game.toml: line 1"));
}
