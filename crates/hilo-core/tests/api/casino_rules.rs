//! Live odds, limited skips, caps and side bets, as users give them.

use hilo_core::study::{AuditOptions, Position, advise, audit, chance, price, q_star, solve};
use hilo_core::{Agent, Algorithm, Control, Episode, Observe, Rules, Settings, View};

use crate::{
    against, assert_close, assert_refused, bytes, data, earns, rules, settings, showing, trained, try_settings,
};

const SKIPS: &str = "--mode streak --decks infinite --max-streak 2 --max-skips 2";
const EVERYTHING: &str = "--mode streak --max-streak 3 --ties lose --live-odds 0.97 --odds-step 0.05 --max-skips 1 --max-win 5 --side-bets red=1.95,J,Q,K=4.2";

#[test]
fn live_odds_are_the_published_ones() {
    let genie = rules("--ties lose --live-odds 0.97");
    assert_eq!([genie.odds(4, 0), genie.odds(4, 1), genie.odds(0, 0)], [3.09, 1.54, 0.0]);
    assert_eq!(rules("--ties or-same --decks infinite --live-odds 0.99").odds(0, 0), 12.87);
    // With 2, 3 and 4 gone, 13 of the 48 cards left are lower than a 5, and 3 push.
    let position = Position::after(&rules("--ties push --live-odds 0.97"), &["2", "3", "4"], "5", 0).unwrap();
    assert_eq!(advise(&position, None, &Control::default()).unwrap().actions[0].odds, Some(3.35));
}

#[test]
fn a_capped_pot_is_paid_at_once_and_carries_its_real_growth() {
    let game = rules("--mode streak --paytable even --ties both --ranks 2 --decks infinite --max-win 3 --stake 10");
    let mut episode = Episode::new(&game, 0);
    let steps = [(); 2].map(|()| episode.step(1 - episode.situation().card).unwrap());
    assert_eq!(
        steps.map(|step| (step.reward, step.carry, step.profit, step.done)),
        [(1.0, 2.0, 10.0, false), (0.5, 1.5, 10.0, true)]
    );
    assert_eq!(rules("--mode streak --ladder 1,2,9,4 --max-win 5").ladder(), Some(&[1.0, 2.0, 5.0][..]));
}

#[test]
fn a_skip_is_spent_unless_no_call_is_offered() {
    let game = rules("--mode streak --decks infinite --max-skips 2 --paytable {high=[0,2],low=[0,2]} --deal 40");
    let mut episode = Episode::new(&game, 1);
    let mut spent = 0;
    while episode.situation().allowed.contains(2) {
        spent += episode.situation().card;
        episode.step(2).unwrap();
        assert_eq!(episode.situation().skips, 2 - spent);
    }
    assert!(spent == 2 && episode.hands() > 2);
}

#[test]
fn rules_that_contradict_each_other_are_refused_by_both_names() {
    for (flags, names) in [
        ("--live-odds 0.97 --paytable even", ["live_odds", "paytable"]),
        ("--live-odds 0.97 --mode streak --ladder 2,4", ["live_odds", "ladder"]),
        ("--live-odds 0.97 --observe card", ["live_odds", "observe"]),
        ("--live-odds 97", ["live_odds", "0.97"]),
        ("--odds-step 0.1", ["odds_step", "live_odds"]),
        ("--max-skips 2", ["max_skips", "mode"]),
        ("--mode streak --max-skips 2 --skip false", ["max_skips", "skip is off"]),
        ("--max-win 10", ["max_win", "mode"]),
        ("--mode streak --max-win 1", ["max_win", "more than 1"]),
        ("--side-bets hearts=3.9 --suits 2", ["side_bets", "suits"]),
        ("--side-bets J-A=2.9", ["J-A", "ace"]),
        ("--side-bets green=2", ["green", "red, black"]),
        ("--side-bets red", ["side_bets", "red=1.95"]),
        ("--side-bets 2-5,4=2", ["2-5,4", "twice"]),
    ] {
        assert_refused(try_settings(flags).and_then(|settings| settings.agent()), &names);
    }
    let control = Control::default();
    assert_refused(
        audit(&rules(SKIPS), AuditOptions { cash_out_after: Some(1..=3), ..Default::default() }, &control),
        &["cash_out_after", "1..2"],
    );
    assert_refused(chance(&rules("--deal 4"), 3, showing(&["2"], "7"), &control), &["3 calls", "2 hands"]);
    assert_refused(
        Position::after(&rules(EVERYTHING), &["2"], "7", 1).unwrap().holding(None, None),
        &["max_win", "pot"],
    );
}

#[test]
fn odds_replace_the_other_kind_that_they_are_laid_over() {
    let live = Settings::load("generous").unwrap().with("live_odds", 0.97).unwrap().rules().unwrap();
    assert_eq!(live, rules("--ties lose --live-odds 0.97"));
    assert_eq!(Settings::from_rules(&live).with("paytable", "classic").unwrap().rules().unwrap(), rules("--ties lose"));
}

/// Never rewrite these files.
#[test]
fn saved_files_with_these_rules_open_whole() {
    assert_eq!(Settings::load(data("v1/casino-rules.toml")).unwrap().rules().unwrap(), rules(EVERYTHING));
    assert_eq!(Rules::from_json(&rules(EVERYTHING).to_resolved_json()).unwrap(), rules(EVERYTHING));
    for (name, learner) in [
        ("casino-rules", "--episodes 20"),
        ("casino-rules-dqn", "--algorithm dqn --hidden 2 --replay-size 256 --episodes 1024"),
    ] {
        let saved = std::fs::read(data(&format!("v1/{name}.json"))).unwrap();
        let agent = Agent::read(&saved).unwrap();
        assert!(bytes(&agent) == saved && *agent.rules() == rules(EVERYTHING));
        assert_eq!(agent.learning(), settings(&format!("{EVERYTHING} {learner}")).agent().unwrap().learning());
    }
}

#[test]
fn slow_every_learner_gets_past_chance_with_all_of_them_at_once() {
    let random = solve(&rules(EVERYTHING), &Control::default()).unwrap().random.per_episode;
    for algorithm in Algorithm::ALL.iter().filter(|&&algorithm| algorithm != Algorithm::LaggedSarsa) {
        let agent = trained(&format!("{EVERYTHING} --algorithm {algorithm} --episodes 40000"));
        assert!(earns(&agent) > random, "{algorithm}: {} against {random}", earns(&agent));
    }
}

#[test]
fn a_table_learns_to_use_its_skips() {
    let agent = trained(&format!("{SKIPS} --algorithm q-learning --alpha 1/n --epsilon 0.5 --episodes 1e6"));
    assert!(earns(&agent) > 0.12, "{}", earns(&agent));
}

#[test]
fn true_values_with_skips_open_at_perfect_plays() {
    let (game, control) = (rules(SKIPS), Control::default());
    let view = View::new(&game, Observe::Remaining);
    let q = q_star(&view, 1.0, 0.0, &control).unwrap();
    let openings =
        view.situations().zip(q.chunks(4)).filter(|(seen, _)| (seen.remaining, seen.wins, seen.skips) == (51, 0, 2));
    let mean = openings.map(|(_, row)| row[..3].iter().copied().fold(f64::MIN, f64::max)).sum::<f64>() / 13.0;
    assert_close(mean, 0.139_370_012_362, 1e-11);
}

#[test]
fn a_price_is_the_largest_that_keeps_its_player_under_the_target() {
    let control = Control::default();
    for flags in [
        "--mode streak --ladder 0,1,2,5",
        "--mode streak --max-streak 2 --live-odds 0.9",
        "--stakes 1,10 --deal 27",
        SKIPS,
    ] {
        let priced = price(&rules(flags), 0.96, against(Observe::Counts), &control).unwrap();
        let rtp = audit(&priced.rules, Default::default(), &control).unwrap().strategies[0].rtp;
        assert!((0.955..=0.96).contains(&rtp), "{flags}: {rtp}");
    }
    let ladder =
        price(&rules("--mode streak --ladder 0,1,2,5"), 0.96, Default::default(), &control).unwrap().ladder.unwrap();
    assert_eq!(ladder[0], 0.0);
    assert_close(ladder[3] / ladder[1], 5.0, 0.1);
}

#[test]
fn a_player_who_is_blind_to_a_cap_is_not_passed_off_as_the_best() {
    let (game, control) =
        (rules("--mode streak --decks infinite --deal 300 --max-win 50"), Control::default().with_memory_mb(16));
    let sheet = audit(&game, AuditOptions { cash_out_after: Some(2..=2), ..Default::default() }, &control).unwrap();
    let best = &sheet.strategies[0];
    assert!(best.name == "best" && !best.exact && best.rtp_bounds.is_some() && best.rtp < 50.0, "{best:?}");
    let advice = advise(&Position::after(&game, &[""; 0], "7", 0).unwrap(), None, &control).unwrap();
    assert!(!advice.exact && advice.actions.iter().all(|choice| choice.bounds.unwrap().1.unwrap() < 0.1));
}

#[test]
fn a_price_is_that_of_the_first_release_where_two_odds_step_at_one_factor() {
    assert_eq!(
        price(&rules(""), 0.97, against(hilo_core::Observe::Card), &Control::default()).unwrap().paytable.low[1],
        12.34
    );
}
