//! The game as lines of text, for pipes and screen readers.

use std::io::BufRead;

use anyhow::Result;
use hilo_core::Call;
use hilo_core::words::{joined, quoted};

use super::session::{KEYS, Session};

pub fn play(
    session: &mut Session,
    deals: usize,
    input: impl BufRead,
    say: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    say(&format!("{}\n", session.rules().summary()))?;
    session.drill.iter().try_for_each(|drill| say(&format!("{}\n", drill.tags())))?;
    let mut lines = input.split(b'\n');
    while !session.is_over || session.deals < deals {
        if session.is_over {
            say(&(session.summary().join("\n") + "\n"))?;
            session.deal_again()?;
        }
        say(&prompt(session))?;
        let Some(line) = lines.next() else { break };
        let line = String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').trim().to_lowercase();
        match line.as_str() {
            "q" | "quit" => break,
            "" => {}
            _ if session.answer().is_some() => {
                session.tell_count(&line);
                say(&format!("  {}\n", session.message))?;
            }
            "?" => session
                .choices()
                .iter()
                .try_for_each(|offer| say(&format!("  {:9}{}\n", offer.call.title(), offer.hint)))?,
            _ => say(&respond(session, &line)?)?,
        }
    }
    Ok(())
}

fn prompt(session: &Session) -> String {
    if session.answer().is_some() {
        return format!("What is the running count, with this {}?\n", session.card());
    }
    let left =
        session.drill.as_ref().map_or(String::new(), |_| format!(", {} left", session.episode().situation().remaining));
    let offers = session
        .choices()
        .into_iter()
        .map(|offer| format!("{} {} {}", offer.key, offer.call.title(), offer.terms).trim_end().to_owned());
    let stake = if session.rules().stakes().len() > 1 { format!(" Stake {}.", session.stake) } else { String::new() };
    format!(
        "Hand {}: {}{left}. {}.{stake} {}?\n",
        session.episode().hands() + 1,
        session.card(),
        session.money(),
        joined(offers, ", ")
    )
}

fn respond(session: &mut Session, line: &str) -> Result<String> {
    let (word, stake) = match line.rsplit_once(' ').map(|(word, stake)| (word.trim(), stake.parse::<f64>())) {
        Some((word, Ok(stake))) => (word, Some(stake)),
        _ => (line, None),
    };
    let by_key = KEYS.iter().find(|(key, _)| word.chars().eq([*key])).map(|&(_, call)| call);
    let Some(call) = by_key.or_else(|| word.replace(' ', "_").parse::<Call>().ok()) else {
        return Ok(format!("  {} is no call, and costs nothing. Type a letter above, ? or q.\n", quoted(line)));
    };
    if let Some(stake) = stake {
        if !session.stakes().contains(&stake) {
            return Ok(format!("  {stake} cannot be bet now. Bet {}.\n", joined(session.stakes(), " or ")));
        }
        session.stake = stake;
    }
    session.call(call)?;
    let rival = session
        .rival_status()
        .map_or(String::new(), |(money, last_move)| format!("  The agent {last_move}. {money}.\n"));
    Ok(format!("  {}\n{rival}", session.message))
}
