//! Draws a session in 80 columns and 24 rows.

use hilo_core::internal::words::joined;
use hilo_core::{Message, say};
use hilo_report::{padded, wrapped};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};

use super::session::Session;
use crate::output::said;

const WIDTH: u16 = 80;
const HEIGHT: u16 = 24;
const CARD_WIDTH: u16 = 11;

pub fn draw(frame: &mut Frame, session: &Session, shows_hints: bool, has_colour: bool) {
    let area = frame.area().centered(Constraint::Max(WIDTH), Constraint::Max(HEIGHT));
    if area.width < 76 || area.height < 22 {
        frame.render_widget(Paragraph::new(compact(session, shows_hints)).wrap(Wrap { trim: false }), frame.area());
    } else {
        draw_table(frame, area, session, shows_hints);
    }
    if !has_colour {
        for cell in &mut frame.buffer_mut().content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}

/// The same game as plain lines, for a small window.
fn compact<'a>(session: &'a Session, shows_hints: bool) -> Vec<Line<'a>> {
    let mut lines =
        vec![Line::from(format!("{} {}  {}", said(say!("play-card")), session.card(), said(session.money()))).bold()];
    lines.extend(if session.is_over {
        session.summary().into_iter().map(Line::from).collect()
    } else {
        offers(session, shows_hints)
    });
    lines.extend((!session.is_over).then(|| Line::from(question(session, shows_hints))));
    lines.extend([Line::from(session.message.as_str()), Line::from(keys(session))]);
    lines
}

fn draw_table(frame: &mut Frame, area: Rect, session: &Session, shows_hints: bool) {
    let (rules, number) = (session.rules(), session.episode().hands() + usize::from(!session.is_over));
    let hand = match rules.most_wins() {
        0 => say!("play-hand", number, all = rules.hands()),
        most => say!("play-wins", wins = session.episode().situation().wins, most),
    };
    let border = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
    let border = border
        .title(" Hi-Lo ".bold())
        .title(Line::from(format!(" {} ", said(hand))).right_aligned())
        .title_bottom(Line::from(keys(session)).centered());
    let [rules, table, message, money, rest] =
        Layout::vertical([3, 9, 2, 3, 5].map(Constraint::Length)).areas(border.inner(area));
    frame.render_widget(border, area);
    frame.render_widget(filled(&said(session.rules().label()), rules).dim(), rules);

    let [previous, shown, calls] =
        Layout::horizontal([Constraint::Length(CARD_WIDTH), Constraint::Length(CARD_WIDTH), Constraint::Fill(1)])
            .spacing(2)
            .areas(table);
    draw_card(
        frame,
        previous,
        session.episode().previous_card().map(|card| session.rules().card_name(card)),
        say!("play-before"),
        Style::new().dim(),
    );
    draw_card(frame, shown, Some(session.card()), say!("play-shown"), Style::new().black().on_white().bold());
    frame.render_widget(filled(&session.message, message), message);

    if session.is_over {
        let mut lines: Vec<Line> = session.summary().into_iter().map(Line::from).collect();
        lines[0].style = Style::new().bold();
        return frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), money.union(rest));
    }
    let [heading, choices] = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(calls);
    frame.render_widget(filled(&question(session, shows_hints), heading), heading);
    frame.render_widget(Paragraph::new(offers(session, shows_hints)).wrap(Wrap { trim: false }), choices);
    let player = |name: Message, status: Message| Line::from(padded(&said(name), 14) + &said(status));
    let mut players = vec![player(say!("play-you"), session.money()).bold()];
    let rival = |(money, chose)| player(say!("play-agent"), Message::list([Some(money), chose].into_iter().flatten()));
    players.extend(session.rival_status().map(rival));
    frame.render_widget(Paragraph::new(players), money);
    frame.render_widget(Paragraph::new(cards_gone(session, rest)).wrap(Wrap { trim: false }), rest);
}

/// What the player is asked, or the key to the hints while they show.
fn question(session: &Session, shows_hints: bool) -> String {
    said(match session.answer() {
        Some(_) => say!("drill-question", card = session.card()),
        None if shows_hints => session.hint_key(),
        None => say!("play-question"),
    })
}

/// Text that is wrapped to its area. Ratatui's own wrapping needs spaces, which Japanese lacks.
fn filled(text: &str, area: Rect) -> Paragraph<'static> {
    Paragraph::new(wrapped(text, area.width.into()))
}

fn draw_card(frame: &mut Frame, area: Rect, name: Option<String>, caption: Message, style: Style) {
    let [face, below] = Layout::vertical([7, 1].map(Constraint::Length)).areas(area);
    let edge = Block::bordered().border_type(BorderType::Rounded);
    let Some(name) = name else {
        return frame.render_widget(
            Paragraph::new(vec![Line::from("░".repeat(usize::from(CARD_WIDTH))); 5]).block(edge).dim(),
            face,
        );
    };
    // Cards have a suit only where suits rank.
    let suit = [('c', "♣"), ('d', "♦"), ('h', "♥"), ('s', "♠")].into_iter().find(|(letter, _)| name.ends_with(*letter));
    let (rank, centre) = suit.map_or((name.as_str(), name.as_str()), |(_, pip)| (&name[..name.len() - 1], pip));
    let lines = vec![
        Line::from(rank),
        Line::default(),
        Line::from(centre).centered(),
        Line::default(),
        Line::from(rank).right_aligned(),
    ];
    frame.render_widget(Paragraph::new(lines).style(style), edge.inner(face));
    frame.render_widget(edge, face);
    frame.render_widget(Line::from(said(caption)).centered().dim(), below);
}

fn offers(session: &Session, shows_hints: bool) -> Vec<Line<'static>> {
    if let Some(typed) = session.answer() {
        return vec![Line::from(format!("{typed}_")).bold()];
    }
    let line = |offer: super::session::MenuItem| {
        let hint = Span::from(if shows_hints { offer.hint.clone() } else { String::new() });
        let call = format!(" {} ", padded(&offer.label, 15));
        Line::from(vec![
            format!("[{}]", offer.key).cyan().bold(),
            call.into(),
            if offer.is_best { hint.yellow().bold() } else { hint },
        ])
    };
    let mut lines: Vec<Line> = session.choices().into_iter().map(line).collect();
    if session.rules().stakes().len() > 1 {
        let amounts = session
            .stakes()
            .into_iter()
            .map(|stake| if stake == session.stake { format!("[{stake}]") } else { stake.to_string() });
        lines.extend([Line::from(said(say!("play-stake", stake = joined(amounts, " "))))]);
    }
    lines
}

fn keys(session: &Session) -> String {
    let keys = match session.answer() {
        _ if session.is_over => say!("play-keys-over"),
        Some(_) => say!("play-keys-count"),
        None => say!("play-keys", drill = session.drill.is_some(), stakes = session.rules().stakes().len() > 1),
    };
    format!(" {} ", said(keys))
}

/// How many of each card have gone; for a pack too wide for that, a list of them.
fn cards_gone(session: &Session, area: Rect) -> Vec<Line<'static>> {
    const LABEL: usize = 7;
    let rules = session.rules();
    if let Some(drill) = &session.drill {
        let left = session.episode().situation().remaining;
        return vec![
            Line::from(said(say!("play-cards-shown", shown = rules.levels() * rules.copies() - left, left))),
            Line::from(said(drill.tags())).dim(),
        ];
    }
    if rules.is_infinite() {
        return vec![Line::default(), Line::from(said(say!("play-nothing-gone"))).dim()];
    }
    let gone = session.episode().undealt().into_iter().map(|undealt| (rules.copies() - undealt).to_string());
    let columns: Vec<(String, String)> = gone.enumerate().map(|(card, gone)| (rules.card_name(card), gone)).collect();
    let width = columns.iter().map(|(name, gone)| name.len().max(gone.len()) + 1).max().unwrap_or(0).max(4);
    let per_line = (usize::from(area.width) - LABEL) / width;
    let [lower, equal, higher] = session.episode().situation().counts;
    let mut lines = vec![Line::from(said(say!("play-counts", lower, equal, higher)))];
    if columns.len().div_ceil(per_line) * 2 >= usize::from(area.height) {
        let listed = columns.iter().filter(|(_, gone)| gone != "0");
        let listed = listed.map(|(name, gone)| if gone == "1" { name.clone() } else { format!("{name}×{gone}") });
        lines.push(Line::from(said(say!("within", place = say!("play-gone"), cause = joined(listed, " ")))));
        return lines;
    }
    for chunk in columns.chunks(per_line) {
        let row = |pick: fn(&(String, String)) -> &str| {
            joined(chunk.iter().map(|column| format!("{:>width$}", pick(column))), "")
        };
        lines.push(Line::from(format!("{}{}", padded(&said(say!("play-card")), LABEL), row(|(name, _)| name))).dim());
        lines.push(Line::from(format!(
            "{}{}",
            padded(&said(say!("play-gone")), LABEL),
            row(|(_, gone)| if gone == "0" { "·" } else { gone })
        )));
    }
    lines
}
