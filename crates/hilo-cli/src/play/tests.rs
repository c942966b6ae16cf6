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
    assert_eq!((session.episode.hands(), session.episode.profit()), (0, 0.0));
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
    let result = session.result();
    assert_eq!((result["balance"].as_f64(), &result["hands"]), (engine.balance(), &60.into()));
    assert!(result["skill"].as_f64().unwrap() < 0.0);
}

#[test]
fn skill_is_what_the_calls_gave_up() {
    // On an infinite shoe with even odds and ties lost, a call on card c wins c/13 or (12 - c)/13 of the time.
    let mut session = Session::new(&rules("paytable=even decks=infinite ties=lose deal=30"), None, 5).unwrap();
    let mut given_up = 0.0;
    while !session.is_over {
        let card = session.episode.situation().card as f64;
        given_up += 2.0 * (card - (12.0 - card)).max(0.0) / 13.0;
        session.call(hilo_core::Call::High).unwrap();
    }
    assert!((session.result()["skill"].as_f64().unwrap() + given_up).abs() < 1e-9);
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
