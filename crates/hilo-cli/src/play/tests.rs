//! The game's screens, and its money against the engine's.

use hilo_core::study::best_agent;
use hilo_core::{Control, Episode, Rules, Settings};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;

use super::session::Session;
use super::{plain, screen, terminal};

fn rules(words: &str) -> Rules {
    let pairs = words.split_whitespace().map(|word| word.split_once('=').unwrap());
    pairs.fold(Settings::new(), |settings, (name, value)| settings.with(name, value).unwrap()).rules().unwrap()
}

fn screen_after(session: &mut Session, keys: &str, (width, height): (u16, u16)) -> String {
    let mut shows_hints = false;
    for key in keys.chars() {
        terminal::press(session, KeyCode::Char(key), &mut shows_hints).unwrap();
    }
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen::draw(frame, session, shows_hints, true)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn screens() {
    for (name, game, keys) in [
        ("opening", "", ""),
        ("streak", "mode=streak max_streak=5 ties=push same_odds=12 skip=true", "l?"),
        ("bankroll", "bankroll=20 stakes=1,2,5 suit_order=cdhs", "+hl?"),
        ("end", "deal=6 decks=infinite", "hhlhl"),
    ] {
        insta::assert_snapshot!(name, screen_after(&mut Session::new(&rules(game), None, 7).unwrap(), keys, (80, 24)));
    }
}

#[test]
fn screens_with_an_agent() {
    let agent = best_agent(&rules(""), None, &Control::default()).unwrap();
    let mut session = Session::new(agent.rules(), Some(agent.player()), 7).unwrap();
    insta::assert_snapshot!("agent", screen_after(&mut session, "hlhhl?", (80, 24)));
    insta::assert_snapshot!("small", screen_after(&mut session, "", (50, 8)));
}

#[test]
fn every_size_of_window_shows_the_card() {
    let mut session = Session::new(&rules("ranks=200 paytable=even"), None, 1).unwrap();
    let card = session.card();
    for size in [(10, 1), (75, 24), (76, 22), (80, 21), (300, 90)] {
        assert!(screen_after(&mut session, "", size).contains(&card), "{size:?}");
    }
}

#[test]
fn an_unknown_key_or_a_closed_call_costs_nothing() {
    let mut session = Session::new(&rules(""), None, 7).unwrap();
    screen_after(&mut session, "x9 sck", (80, 24));
    assert_eq!((session.episode().hands(), session.episode().profit()), (0, 0.0));
}

#[test]
fn a_scripted_game_ends_with_the_engines_balance() {
    let rules = rules("bankroll=500 stakes=1,5 max_hands=60");
    let mut engine = Episode::new(&rules, 11);
    let mut script = String::from("?\nnonsense\nh 3\n");
    while !engine.is_done() {
        let action = engine.hands() % 4;
        script += ["l 1\n", "High 1\r\n", "low 5\n", "h\n"][action];
        engine.step(action).unwrap();
    }
    let mut session = Session::new(&rules, None, 11).unwrap();
    plain::play(&mut session, 1, script.as_bytes(), &mut |_| Ok(())).unwrap();
    let ending = session.result();
    assert_eq!((ending["balance"].as_f64(), &ending["hands"]), (engine.balance(), &60.into()));
    assert!(ending["skill"].as_f64().unwrap() < 0.0);
}

#[test]
fn skill_is_what_the_calls_gave_up() {
    // On an infinite shoe with even odds and ties lost, a call on card c wins c/13 or (12 - c)/13 of the time.
    let mut session = Session::new(&rules("paytable=even decks=infinite ties=lose deal=30"), None, 5).unwrap();
    let mut given_up = 0.0;
    while !session.is_over {
        let card = session.episode().situation().card as f64;
        given_up += 2.0 * (card - (12.0 - card)).max(0.0) / 13.0;
        session.call(hilo_core::Call::High).unwrap();
    }
    assert!((session.result()["skill"].as_f64().unwrap() + given_up).abs() < 1e-9);
}

#[test]
fn with_a_bankroll_a_small_bet_on_the_best_call_loses_no_skill() {
    let mut session = Session::new(&rules("bankroll=100 stakes=1,100"), None, 3).unwrap();
    while !session.is_over {
        session.call(session.choices().iter().find(|offer| offer.is_best).unwrap().call).unwrap();
    }
    let ending = session.result();
    assert_eq!(["mistakes", "skill", "overbets"].map(|key| ending[key].as_f64().unwrap()), [0.0; 3]);
}

#[test]
fn the_total_runs_over_streaks() {
    let game = rules("mode=streak max_streak=1");
    let mut session = Session::new(&game, None, 3).unwrap();
    plain::play(&mut session, 5, "h\n".repeat(9).as_bytes(), &mut |_| Ok(())).unwrap();
    let total: f64 = (3..8).map(|seed| Episode::new(&game, seed).step(1).unwrap().profit).sum();
    assert_eq!((session.result()["total"].as_f64(), session.deals), (Some(total), 5));
}

#[test]
fn a_drill_hides_the_cards_gone_and_scores_counts_and_calls() {
    let game = rules("tags=1,1,1,1,0,0,0,0,0,-1,-1,-1,-1");
    let system = hilo_core::study::system(&game, Default::default(), &Control::default()).unwrap();
    let mut session = Session::new(&game, None, 7).unwrap();
    session.drill = Some(super::drill::Drill::new(system.clone()));
    let (mut count, mut asked) = (0, 0);
    while !session.is_over {
        let situation = session.episode().situation();
        count += system.tags[situation.card];
        if session.answer().is_some() {
            asked += 1;
            let screen = screen_after(&mut session, &format!("h{}", count + i32::from(asked == 1)), (80, 24));
            assert!(screen.contains("What is the running count,") && !screen.contains("Gone"));
            terminal::press(&mut session, KeyCode::Enter, &mut false).unwrap();
        }
        let is_wrong = session.episode().hands() < 2;
        session.call(game.actions()[system.action(&situation) ^ usize::from(is_wrong)].call).unwrap();
    }
    let score = session.drill.unwrap().score;
    assert_eq!(
        ([score.right_calls, score.calls], [score.right_counts, score.counts], asked > 5),
        ([49, 51], [asked - 1, asked], true)
    );
}

#[test]
fn a_call_is_judged_exactly_or_not_at_all() {
    let judged = |game: &str, call| {
        let mut session = Session::new(&rules(game), None, 7).unwrap();
        session.call(call).unwrap();
        ["mistakes", "unjudged"].map(|key| session.result()[key].as_u64().unwrap())
    };
    let calls = [hilo_core::Call::High, hilo_core::Call::Low];
    assert_eq!(calls.map(|call| judged("mode=streak", call)), [[0, 1], [0, 1]]);
    let mut exact = calls.map(|call| judged("mode=streak max_streak=11", call));
    exact.sort_unstable();
    assert_eq!(exact, [[0, 0], [1, 0]]);
}
