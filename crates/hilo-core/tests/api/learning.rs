//! Agents learn what they should, and grades agree with play.

use hilo_core::internal::{History, Recording, train_recording};
use hilo_core::study::{GradeOptions, grade, solve};
use hilo_core::{Agent, Algorithm, Control, Error};

use crate::{Said, assert_close, assert_refused, bytes, earns, graded, rules, settings, trained};

pub const GAMES: [&str; 5] = [
    "--epsilon 1:0.1:1000",
    "--observe counts --alpha 1/n --stakes 1,5 --skip --same-odds 14",
    "--mode streak --max-streak 3 --ties push",
    "--rules even --mode streak --ladder 0,2,5 --decks infinite --observe card",
    "--bankroll 5 --goal 12 --max-hands 80 --stakes 1,3",
];

#[test]
fn sarsa_reaches_the_values_of_another_implementation() {
    for (flags, range) in [
        ("", -1.6..-0.7),
        ("--observe card --alpha 1/n --gamma 0", -0.2..0.0),
        ("--observe counts --alpha 1/n", 4.0..4.92),
        ("--rules generous", 190.0..195.0),
        ("--rules generous --algorithm lagged-sarsa", 60.0..110.0),
    ] {
        let value = earns(&trained(flags));
        assert!(range.contains(&value), "{flags}: {value}");
    }
}

#[test]
fn every_learner_resumes_to_the_same_bytes_in_every_mode() {
    for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.is_tabular()) {
        for game in &GAMES[..if *algorithm == Algorithm::LaggedSarsa { 1 } else { GAMES.len() }] {
            // Policy gradient learns no values to average.
            let game = game.replace("1/n", if algorithm.is_policy_gradient() { "0.02" } else { "1/n" });
            let flags = format!("{game} --algorithm {algorithm}");
            let mut resumed = Agent::read(&bytes(&trained(&format!("{flags} --episodes 700")))).unwrap();
            resumed.train(500, &Control::default()).unwrap();
            assert!(bytes(&resumed) == bytes(&trained(&format!("{flags} --episodes 1200"))), "{flags}");
        }
    }
}

#[test]
fn an_interrupted_agent_goes_on_as_if_nothing_had_happened() {
    let mut agent = settings("").agent().unwrap();
    assert_eq!(agent.train(50_000, &Control::new(&|_| false)), Err(Error::Interrupted));
    assert!((1..50_000).contains(&agent.episodes()));
    agent.train(50_000 - agent.episodes(), &Control::default()).unwrap();
    assert!(bytes(&agent) == bytes(&trained("--episodes 50000")));
}

#[test]
fn recording_changes_nothing_and_traces_add_up() {
    for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.is_tabular()) {
        let game = GAMES[if *algorithm == Algorithm::LaggedSarsa { 0 } else { 2 }];
        let flags = format!("{game} --algorithm {algorithm} --episodes 500");
        let (mut agent, mut history, mut recording) =
            (settings(&flags).agent().unwrap(), History::default(), Recording::default());
        (recording.trace, recording.curve_points, recording.frames) = (120, 5, true);
        train_recording(&mut agent, 500, recording, &mut history, &Control::default(), &mut |_| {}).unwrap();
        assert!(bytes(&agent) == bytes(&trained(&flags)), "{flags}");
        assert_eq!(history.curve.last().unwrap().value.per_episode, earns(&agent));
        assert_eq!(history.trace.len(), 120);
        for update in history.trace {
            assert_close(
                update.target,
                update.reward + update.gamma * update.carry * update.next.unwrap_or(0.0),
                1e-12,
            );
            let step = match update.chance {
                Some(chance) => (update.target - update.baseline.unwrap_or(0.0)) * (1.0 - chance),
                None => update.target - update.before,
            };
            assert_close(update.after.unwrap(), update.before + update.alpha.unwrap() * step, 1e-12);
        }
    }
}

#[test]
fn simulation_agrees_with_the_exact_value() {
    for game in &GAMES[..4] {
        let agent = trained(&format!("{game} --episodes 3000"));
        for epsilon in [0.0, 0.4] {
            let mut options = GradeOptions::default();
            (options.epsilon, options.simulate) = (epsilon, Some(20_000));
            let grade = grade(agent.rules(), &agent.player(), options, &Control::default()).unwrap();
            let simulated = grade.simulated.unwrap();
            assert!(grade.agent.exact && !simulated.exact);
            assert_close(simulated.per_episode, grade.agent.per_episode, 3.5 * simulated.std_error.unwrap());
        }
    }
}

#[test]
fn the_risk_of_coin_tosses_is_binomial() {
    let agent = trained(
        "--rules even --ranks 2 --decks infinite --ties lose --deal 5 --observe card --alpha 1/n --gamma 0 --episodes 2000",
    );
    let risk = graded(&agent, agent.rules(), Some(50_000)).risk.unwrap();
    assert_close(risk.sd, 2.0, 0.03);
    assert_close(risk.losing.chance, 5.0 / 16.0, 3.5 * risk.losing.std_error);
    assert_eq!(
        [risk.quantiles.p5, risk.quantiles.p25, risk.quantiles.p50, risk.deepest_drawdown],
        [-4.0, -2.0, 0.0, 4.0]
    );
}

#[test]
fn a_streak_past_the_budget_is_bounded_by_solve_and_by_grade() {
    let agent = trained("--mode streak --episodes 1000");
    let no_memory = Control::default().with_memory_mb(0);
    assert_refused(solve(agent.rules(), &no_memory), &["memory limit is 0 MB", "Shorten", "raise the memory limit"]);
    let best = solve(agent.rules(), &Control::default()).unwrap().best.unwrap();
    assert!(!best.exact && best.bounds.unwrap().1.is_none());
    let grade = graded(&agent, agent.rules(), Some(1000));
    assert!(!grade.agent.exact && grade.best == Some(best) && grade.regret.is_none());
    assert!(grade.notes.iter().any(|note| note.said().contains("The agent's value is given by proven bounds")));
    let (simulated, agent) = (grade.simulated.unwrap(), grade.agent.per_episode);
    assert_close(simulated.per_episode, agent, 4.0 * simulated.std_error.unwrap());
}

#[test]
fn a_bankroll_laid_over_an_agent_lowers_its_bet_to_what_it_covers() {
    // The agent always bets 5, and High on the lower of two cards cannot lose.
    let flags = "--rules even --ranks 2 --decks infinite --ties both --stakes 1,2,5 --deal 4 --observe card --gamma 0";
    let agent = trained(&format!("{flags} --episodes 2000"));
    assert_close(earns(&agent), 15.0, 1e-12);
    let grade = graded(&agent, &rules(&format!("{flags} --bankroll 1")), Some(10));
    assert_eq!(grade.agent.per_episode, 1.0 + 2.0 + 2.0);
}

#[test]
fn an_agent_plays_other_rules_only_if_it_can_see_and_act() {
    let agent = trained("--episodes 100");
    assert_close(graded(&agent, &rules("--stake 5 --skip"), None).agent.per_episode, 5.0 * earns(&agent), 1e-9);
    for (flags, cause) in [
        ("--decks 2", "remaining"),
        ("--mode streak", "mode"),
        ("--stakes 1,2", "stakes"),
        ("--suit-order cdhs", "cards"),
    ] {
        assert_refused(agent.player_in(&rules(flags)), &[cause]);
    }
}

#[test]
fn a_counters_chart_has_its_boundary_where_the_odds_put_it() {
    // At even odds the best call turns where half of the unequal cards are higher, which is in column 12 of 25.
    let agent = trained("--rules even --decks 2 --observe counts --episodes 0");
    let map = hilo_core::study::PolicyMap::of(&agent.player(), &Control::default()).unwrap();
    for row in &map.cells[3..10] {
        let turns: Vec<usize> =
            (0..25).filter(|&column| row[column].as_ref().is_some_and(|cell| cell.is_boundary)).collect();
        assert!(turns == [12] || turns == [13], "{turns:?}");
    }
}

#[test]
fn resuming_cannot_change_what_made_the_agent() {
    let mut agent = trained("--episodes 10");
    for (flags, name) in [
        ("--ties push", "ties"),
        ("--observe card", "observe"),
        ("--algorithm double-q", "algorithm"),
        ("--seed 1", "seed"),
    ] {
        assert_refused(settings(flags).resume(&mut agent), &[name]);
    }
    settings("--deal 52 --seed 0 --alpha 1/n").resume(&mut agent).unwrap();
    assert!(agent.label().said().contains("α 1/n"));
}

#[test]
fn the_money_won_while_learning_is_what_exploring_earns() {
    // Calls at random are worth the same throughout. Each path of training keeps its own account.
    for flags in ["", "--observe counts", "--algorithm least-squares", "--algorithm deep-sarsa --hidden 2"] {
        let mut agent = settings(&format!("--epsilon 1 --deal 9 {flags}")).agent().unwrap();
        let (mut history, mut recording) = (History::default(), Recording::default());
        recording.curve_points = 1;
        train_recording(&mut agent, 20_480, recording, &mut history, &Control::default(), &mut |_| {}).unwrap();
        let (end, grade) = (history.curve[1], crate::graded(&agent, agent.rules(), None));
        assert_eq!((history.curve[0].earned, end.exploring), (Some(0.0), Some(grade.random.per_episode)));
        crate::assert_close(end.earned.unwrap() / 20_480.0, grade.random.per_episode, 0.08);
    }
}
