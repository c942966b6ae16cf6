//! Keys and the full screen. The terminal is restored on every way out.

use std::time::Duration;

use anyhow::Result;
use hilo_core::{Call, Error, say};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use super::screen;
use super::session::{KEYS, Session};
use crate::output::said;
use crate::watch::{end_on_hang_up, is_stopped};

/// Restores the terminal when dropped. Ratatui does the same on a panic.
struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        ratatui::restore();
    }
}

pub fn play(session: &mut Session) -> Result<()> {
    end_on_hang_up();
    let _restorer = Restorer;
    let mut terminal = ratatui::try_init()?;
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut shows_hints = false;
    while !is_stopped() {
        terminal.draw(|frame| screen::draw(frame, session, shows_hints, has_colour))?;
        // Waking now and then lets a signal through; a resize just draws again.
        if event::poll(Duration::from_millis(250))?
            && let Event::Key(key) = event::read()?
            && key.kind == KeyEventKind::Press
        {
            match (key.code, key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT)) {
                (KeyCode::Char('c'), true) => break,
                (code, false) if !press(session, code, &mut shows_hints)? => return Ok(()),
                _ => {}
            }
        }
    }
    Err(Error::Interrupted.into())
}

/// Acts on a key. Returns whether play goes on.
pub(super) fn press(session: &mut Session, key: KeyCode, shows_hints: &mut bool) -> Result<bool> {
    let key = if let KeyCode::Char(letter) = key { KeyCode::Char(letter.to_ascii_lowercase()) } else { key };
    let (stakes, answer) = (session.stakes().into_iter(), session.answer().map(str::to_owned));
    match key {
        KeyCode::Char('q') | KeyCode::Esc if session.is_over => return Ok(false),
        KeyCode::Char('q') | KeyCode::Esc => session.is_over = true,
        KeyCode::Char('n') if session.is_over => session.deal_again()?,
        _ if session.is_over => {}
        _ if let Some(typed) = answer => type_count(session, typed, key),
        KeyCode::Char('?') => *shows_hints = !*shows_hints,
        KeyCode::Up => session.call(Call::High)?,
        KeyCode::Down => session.call(Call::Low)?,
        KeyCode::Right | KeyCode::Char('+' | '=') => {
            session.stake = { stakes }.find(|&stake| stake > session.stake).unwrap_or(session.stake)
        }
        KeyCode::Left | KeyCode::Char('-') => {
            session.stake = { stakes }.rfind(|&stake| stake < session.stake).unwrap_or(session.stake)
        }
        _ => match KEYS.iter().find(|(letter, _)| key == KeyCode::Char(*letter)) {
            Some(&(_, call)) => session.call(call)?,
            None => session.message = said(say!("play-unknown-key")),
        },
    }
    Ok(true)
}

fn type_count(session: &mut Session, mut typed: String, key: KeyCode) {
    match key {
        KeyCode::Enter => return session.tell_count(&typed),
        KeyCode::Backspace => drop(typed.pop()),
        KeyCode::Char(sign @ ('0'..='9' | '-' | '+')) if typed.len() < 7 => typed.push(sign),
        _ => {}
    }
    session.drill.iter_mut().for_each(|drill| drill.answer = Some(typed.clone()));
}
