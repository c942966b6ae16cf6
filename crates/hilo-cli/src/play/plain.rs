//! The game as lines of text, for pipes and screen readers.

use std::io::BufRead;

use anyhow::Result;
use hilo_core::internal::Separator;
use hilo_core::internal::words::quoted;
use hilo_core::{Call, Message, say};
use hilo_report::padded;

use super::session::{KEYS, Session};
use crate::output::said;

pub fn play(
    session: &mut Session,
    deals: usize,
    input: impl BufRead,
    print: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    print(&format!("{}{}\n", said(say!("label-game")), said(session.rules().label())))?;
    session.drill.iter().try_for_each(|drill| print(&format!("{}\n", said(drill.tags()))))?;
    let mut lines = input.split(b'\n');
    while !session.is_over || session.deals < deals {
        if session.is_over {
            print(&(session.summary().join("\n") + "\n"))?;
            session.deal_again()?;
        }
        print(&prompt(session))?;
        let Some(line) = lines.next() else { break };
        let line = String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').trim().to_lowercase();
        match line.as_str() {
            "q" | "quit" => break,
            "" => {}
            _ if session.answer().is_some() => {
                session.tell_count(&line);
                print(&format!("  {}\n", session.message))?;
            }
            "?" => print(&hints(session))?,
            _ => print(&respond(session, &line)?)?,
        }
    }
    Ok(())
}

fn hints(session: &Session) -> String {
    let hinted = session.choices().into_iter().filter(|offer| !offer.hint.is_empty());
    let lines: String =
        hinted.map(|offer| format!("  {} {}\n", padded(&said(offer.call.label()), 8), offer.hint)).collect();
    format!("{lines}  {}\n", said(session.hint_key()))
}

fn prompt(session: &Session) -> String {
    if session.answer().is_some() {
        return format!("{}\n", said(say!("drill-question", card = session.card())));
    }
    let left = session.drill.as_ref().map(|_| say!("play-cards-left", left = session.episode().situation().remaining));
    let card = Message::list([Message::verbatim(session.card())].into_iter().chain(left));
    let stake = (session.rules().stakes().len() > 1).then(|| say!("play-stake", stake = session.stake));
    let money = Message::list([session.money()].into_iter().chain(stake));
    let offers = Message::list(session.choices().into_iter().map(|offer| format!("[{}] {}", offer.key, offer.label)));
    format!("{}\n", said(say!("play-prompt", number = session.episode().hands() + 1, card, money, offers)))
}

fn respond(session: &mut Session, line: &str) -> Result<String> {
    let (word, stake) = match line.rsplit_once(' ').map(|(word, stake)| (word.trim(), stake.parse::<f64>())) {
        Some((word, Ok(stake))) => (word, Some(stake)),
        _ => (line, None),
    };
    let by_key = KEYS.iter().find(|(key, _)| word.chars().eq([*key])).map(|&(_, call)| call);
    let Some(call) = by_key.or_else(|| word.replace(' ', "_").parse::<Call>().ok()) else {
        return Ok(format!("  {}\n", said(say!("play-unknown-call", text = quoted(line)))));
    };
    if let Some(stake) = stake {
        if !session.stakes().contains(&stake) {
            let stakes = Message::joined(session.stakes(), Separator::Or);
            return Ok(format!("  {}\n", said(say!("play-wrong-stake", stake, stakes))));
        }
        session.stake = stake;
    }
    session.call(call)?;
    let rival = session
        .rival_status()
        .map_or(String::new(), |(money, chose)| format!("  {}\n", said(say!("play-agent-line", chose, money))));
    Ok(format!("  {}\n{rival}", session.message))
}
