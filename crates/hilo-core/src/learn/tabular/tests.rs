//! Update rules against hand-worked numbers and recorded episodes.

use std::collections::VecDeque;

use super::environment::{Environment, Parameters, State};
use super::looked_up::Hands;
use super::table::{Q, Table};
use super::train::{HandByHand, Learner, Run, run};
use crate::game::{ActionSet, Episode, Observe, Outcome, Step, View};
use crate::learn::episodes::Episodes;
use crate::learn::{Algorithm, Family, Model};
use crate::tests::settings;
use crate::{Agent, Control};

/// Plays given steps and calls, whatever the table says.
struct Script {
    states: VecDeque<usize>,
    calls: VecDeque<usize>,
    steps: VecDeque<Step>,
    coins: VecDeque<bool>,
}

impl Run for (&mut Script, &mut Q<'_>, Parameters) {
    fn with<L: Learner>(self) {
        L::episode(self.0, self.1, self.2);
    }
}

fn learn(algorithm: Algorithm, script: &mut Script, q: &mut Q, parameters: Parameters) {
    run(algorithm, (script, q, parameters));
}

impl Environment for Script {
    fn state(&self) -> State {
        State { number: self.states[0], actions: 2, allowed: ActionSet::below(2) }
    }

    fn step(&mut self, _: usize) -> Step {
        self.states.pop_front();
        self.steps.pop_front().unwrap()
    }

    fn choose(&mut self, _: State, _: &[f64]) -> usize {
        self.calls.pop_front().unwrap()
    }

    fn greedy(&mut self, state: State, values: &[f64]) -> usize {
        state.allowed.best(values).iter().next().unwrap()
    }

    fn coin(&mut self) -> bool {
        self.coins.pop_front().unwrap()
    }
}

/// Two hands with α = 0.5, γ = 0.9, ε = 0.2 and λ = 0.5. In state 0 High wins 1 with a carry of 2; in state 1
/// Low, the worse call by the table, ends the episode with −1.
fn after_two_hands(algorithm: Algorithm, values: &[f64]) -> Vec<f64> {
    let step = |reward, carry, done| Step { reward, carry, profit: 0.0, outcome: Outcome::Push, turned: None, done };
    let mut script = Script {
        states: [0, 1].into(),
        calls: [1, 0].into(),
        steps: [step(1.0, 2.0, false), step(-1.0, 1.0, true)].into(),
        coins: [false, true].into(),
    };
    let mut table =
        Table { estimates: 1, states: 2, actions: 2, values: values.to_vec(), visits: vec![0; values.len()] };
    let learning = settings("alpha=0.5").learning(&crate::Rules::default()).unwrap();
    let parameters = Parameters { gamma: 0.9, epsilon: 0.2, lambda: 0.5, initial_q: 1.0 };
    learn(algorithm, &mut script, &mut table.open(learning.alpha.at(0), None), parameters);
    table.values
}

#[track_caller]
fn assert_values(got: &[f64], wanted: &[f64]) {
    assert!(
        got.len() == wanted.len() && got.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-9),
        "{got:?} is not {wanted:?}"
    );
}

#[test]
fn each_update_rule_gives_its_hand_worked_numbers() {
    // Q(1, Low) always goes from 2 halfway to −1. Q(0, High) goes from 1 halfway to its target.
    for (algorithm, first_call) in [
        // 1 + 0.9 × 2 × 2 = 4.6
        (Algorithm::Sarsa, 2.8),
        // 1 + 0.9 × 2 × 4 = 8.2
        (Algorithm::QLearning, 4.6),
        // 1 + 0.9 × 2 × (0.8 × 4 + 0.2 × 3) = 7.84
        (Algorithm::ExpectedSarsa, 4.42),
        // SARSA's 2.8, and then 0.5 × (−3) × a trace of 0.9 × 0.5 × 2
        (Algorithm::SarsaLambda, 1.45),
        // 1 + 0.9 × 2 × (−1) = −0.8
        (Algorithm::MonteCarlo, 0.1),
    ] {
        assert_values(&after_two_hands(algorithm, &[0.0, 1.0, 2.0, 4.0]), &[0.0, first_call, 0.5, 4.0]);
    }
}

#[test]
fn double_q_values_one_tables_choice_by_the_other() {
    // Table 1 picks High in state 1, which table 2 values at 3: 1 + 0.9 × 2 × 3 = 6.4. Then table 2 learns.
    let values = after_two_hands(Algorithm::DoubleQ, &[0.0, 1.0, 2.0, 4.0, 7.0, 7.0, 9.0, 3.0]);
    assert_values(&values, &[0.0, 3.7, 2.0, 4.0, 7.0, 7.0, 4.0, 3.0]);
}

#[test]
fn both_sarsas_reach_the_recorded_tables() {
    let replay: serde_json::Value = serde_json::from_str(include_str!("../../../tests/data/replay.json")).unwrap();
    for (algorithm, preset) in [(Algorithm::Sarsa, "classic"), (Algorithm::LaggedSarsa, "generous")] {
        let rules = crate::Settings::load(preset).unwrap().rules().unwrap();
        let (view, learning) = (View::new(&rules, Observe::Remaining), settings("").learning(&rules).unwrap());
        let mut table = Table::new(&view, &learning).unwrap();
        for recorded in replay["episodes"].as_array().unwrap() {
            let letters = |key: &str| recorded[key].as_str().unwrap().chars();
            let cards: Vec<u16> =
                letters("cards").map(|card| rules.card_named(&card.to_string()).unwrap() as u16).collect();
            let calls: VecDeque<usize> = letters("calls").map(|call| usize::from(call == 'H')).collect();
            let mut episode = Episode::stacked(&rules, &cards);
            let hand = |&call: &usize| (view.state(&episode.situation()), episode.step(call).unwrap());
            let (states, steps) = calls.iter().take(51).map(hand).unzip();
            let parameters = Parameters { gamma: 0.9, epsilon: 0.0, lambda: 0.0, initial_q: 1.0 };
            learn(
                algorithm,
                &mut Script { states, calls, steps, coins: [].into() },
                &mut table.open(learning.alpha.at(0), None),
                parameters,
            );
        }
        let recorded = &replay[format!("{algorithm}, rules {preset}")];
        let wanted: Vec<f64> =
            (0..13 * 52 * 2).map(|cell| recorded[cell % 2][cell / 104][cell / 2 % 52].as_f64().unwrap()).collect();
        assert_values(&table.values, &wanted);
    }
}

fn trained(words: &str) -> Agent {
    let mut agent = settings(words).agent().unwrap();
    agent.train(300, &Control::default()).unwrap();
    agent
}

#[test]
fn sarsa_lambda_without_traces_is_sarsa() {
    for game in ["", "observe=card alpha=1/n", "mode=streak max_streak=4"] {
        assert_eq!(trained(&format!("{game} algorithm=sarsa-lambda trace_decay=0")).model, trained(game).model);
    }
}

#[test]
fn expected_sarsa_without_exploring_is_q_learning() {
    for game in ["", "skip=true observe=counts", "mode=streak max_streak=4"] {
        let [expected, greedy] =
            ["expected-sarsa", "q-learning"].map(|name| trained(&format!("{game} algorithm={name} epsilon=0")));
        assert_eq!(expected.model, greedy.model);
    }
}

#[test]
fn dealing_an_episode_ahead_equals_playing_it_hand_by_hand() {
    for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.family() == Family::Table) {
        for game in [
            "",
            "observe=card ties=push alpha=1/n",
            "decks=2 deal=90 epsilon=1:0:200",
            "decks=infinite",
            "suit_order=cdhs stake=3",
            "observe=counts",
            "observe=counts decks=2 deal=70 stakes=1,5",
            "observe=counts suit_order=cdhs skip=true",
            "observe=counts decks=infinite same_odds=12 stakes=1,2",
            "observe=running-count tags=1,1,1,1,1,1,0,0,0,0,0,-1,-2",
            "live_odds=0.97 ties=push",
            "paytable={high=[2,3,0],low=[0,3,2]} observe=counts",
        ] {
            if *algorithm == Algorithm::LaggedSarsa && settings(game).rules().unwrap().actions().len() > 2 {
                continue;
            }
            assert_equal_to_hand_by_hand(&format!("{game} algorithm={algorithm}"), 300);
        }
    }
}

#[test]
fn looking_up_a_streaks_hands_equals_playing_it_hand_by_hand() {
    let tabular = |algorithm: &&Algorithm| algorithm.family() == Family::Table && **algorithm != Algorithm::LaggedSarsa;
    for algorithm in Algorithm::ALL.iter().filter(tabular) {
        for game in [
            "max_streak=5 decks=infinite",
            "max_streak=1 stake=3",
            "deal=4 epsilon=1:0:2000",
            "deal=6 decks=infinite skip=true observe=card",
            "max_streak=4 ties=push same_odds=12 alpha=1/n",
            "ladder=2,0,8,20 max_win=10 ties=lose",
            "max_streak=3 suit_order=cdhs",
            "max_streak=4 decks=infinite live_odds=0.97 edge=once",
            "paytable={high=[2,0,0],low=[0,0,2]} deal=12",
        ] {
            let words = format!("mode=streak {game} algorithm={algorithm}");
            assert!(Hands::new(&settings(&words).agent().unwrap().view, 1000).is_some(), "{words}");
            assert_equal_to_hand_by_hand(&words, 3000);
        }
    }
}

fn assert_equal_to_hand_by_hand(words: &str, episodes: u64) {
    let mut fast = settings(words).agent().unwrap();
    fast.train(episodes, &Control::default()).unwrap();
    let (view, learning) = (&fast.view, &fast.learning);
    let (mut table, mut earned) = (Table::new(view, learning).unwrap(), 0.0);
    let batch = Episodes { view, learning, episodes: 0..episodes, trace: None, earned: &mut earned };
    run(learning.algorithm, HandByHand(&mut table, batch));
    assert!(fast.model == Model::Table(table), "{words}");
    assert_eq!(fast.earned, earned, "{words}");
}

#[test]
fn a_schedule_runs_straight_and_then_stays() {
    let epsilon = settings("epsilon=1:0.2:100").learning(&crate::Rules::default()).unwrap().epsilon;
    assert_values(&[0, 25, 100, 5000].map(|episode| epsilon.at(episode)), &[1.0, 0.8, 0.2, 0.2]);
}
