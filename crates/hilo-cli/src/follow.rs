//! `--follow`, for `hilo advise` and `hilo chance`: reads cards as they come, and answers each line at once.

use std::io::{BufRead, IsTerminal};

use anyhow::Result;
use hilo_core::internal::{Entry, Match};
use hilo_core::study::{Advice, Chance, Choice, Position};
use hilo_core::words::{figure, mark, percent, signed, signed_count};
use hilo_core::{Control, Error, Message, Mode, Policy, say};
use hilo_report::padded;
use hilo_report::results::{goal_headline, headline};
use serde::Serialize;

use crate::{flags, output};

/// One line of `--json`.
#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Advice(&'a Advice),
    Chance(&'a Chance),
    Shuffled { shuffled: bool },
    Refused { error: String },
}

fn print_line(answer: Answer) -> Result<()> {
    output::print(&(serde_json::to_string(&answer)? + "\n"))
}

/// An answer must come at once, so the memory limit is lower than usual unless it is given.
pub fn memory_mb(common: &flags::Common) -> u64 {
    if common.memory == Control::DEFAULT_MEMORY_MB { Match::MEMORY_MB } else { common.memory }
}

pub struct Follow<'a> {
    pub agent: Option<&'a dyn Policy>,
    pub memory_mb: u64,
    pub as_json: bool,
}

impl Follow<'_> {
    /// Starts after the cards that are `given`.
    pub fn run(&self, mut game: Match, label: Message, given: &[&str], input: impl BufRead) -> Result<()> {
        if !self.as_json {
            output::tell(say!("label-game"), label);
        }
        if std::io::stdin().is_terminal() {
            let streak = (game.rules().mode() == Mode::Streak).then(|| say!("command-follow-streak"));
            output::tell(
                say!("command-note"),
                Message::sentences([say!("command-follow-help")].into_iter().chain(streak)),
            );
        }
        if given.len() > 1 && game.rules().mode() == Mode::Streak {
            output::tell(say!("command-note"), say!("command-follow-seen"));
        }
        if !given.is_empty() {
            self.take(&mut game, given)?;
            self.answer(&game)?;
        }
        for line in input.split(b'\n') {
            let line = [String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').to_lowercase()];
            match flags::cards(&line)[..] {
                [] => continue,
                ["quit" | "exit"] => break,
                ref words => match self.take(&mut game, words) {
                    Ok(()) => self.answer(&game)?,
                    Err(Error::Input(error)) if self.as_json => print_line(Answer::Refused { error })?,
                    Err(error @ Error::Input(_)) => output::tell(say!("command-not-counted"), error.message()),
                    Err(error) => return Err(error.into()),
                },
            }
        }
        Ok(())
    }

    fn take(&self, game: &mut Match, words: &[&str]) -> hilo_core::Result<()> {
        let entries: Vec<_> = words.iter().copied().map(Entry::read).collect();
        crate::watch::with_progress(self.memory_mb, |control| game.enter(&entries, self.agent, control))
    }

    fn answer(&self, game: &Match) -> Result<()> {
        if self.as_json {
            let answer = game.advice().map(Answer::Advice).or(game.chance().map(Answer::Chance));
            return print_line(answer.unwrap_or(Answer::Shuffled { shuffled: true }));
        }
        output::print(&match (game.advised(), game.chance()) {
            (Some((position, advice)), _) => line(game, position, advice),
            (_, Some(chance)) => goal_line(game, chance),
            _ => {
                format!("{}\n", Message::sentences(game.closing().into_iter().chain([say!("command-follow-shuffled")])))
            }
        })
    }
}

fn one_line(headline: Message, parts: impl IntoIterator<Item = Option<Message>>) -> String {
    format!("{}  {}", padded(headline, 14), Message::list(parts.into_iter().flatten())).trim_end().to_owned() + "\n"
}

fn goal_line(game: &Match, chance: &Chance) -> String {
    let (best, situation) =
        (chance.actions.iter().find(|it| Some(it.call) == chance.action), game.episode().situation());
    let reached = format!("{}{}", mark(chance.exact), percent(chance.chance));
    let parts = [
        best.and_then(|best| best.win_chance).map(|chance| say!("command-follow-wins", chance = percent(chance))),
        Some(say!("command-follow-goal", goal = chance.calls, chance = reached, wins = situation.wins)),
        game.rules().max_skips().map(|_| say!("command-follow-skips", skips = situation.skips)),
    ];
    one_line(goal_headline(chance).unwrap_or_else(|| say!("command-follow-shuffled")), parts)
}

fn line(game: &Match, position: &Position, advice: &Advice) -> String {
    let (rules, situation) = (game.rules(), position.situation());
    let call = advice.kelly.as_ref().and_then(|kelly| kelly.action).unwrap_or(advice.action);
    let best = advice.actions.iter().find(|choice| choice.call == call);
    let worth = |best: &Choice| match advice.pot {
        Some(pot) => say!("command-follow-payout", payout = figure(pot + best.expected)),
        None => say!("command-follow-profit", profit = signed(best.expected)),
    };
    let counts = |_| {
        let [running, true_count] = [situation.count, rules.true_count(situation.count, situation.remaining)];
        say!("command-follow-count", running = signed_count(running), true_count = signed_count(true_count))
    };
    let parts = [
        best.and_then(|best| best.win_chance).map(|chance| say!("command-follow-wins", chance = percent(chance))),
        best.filter(|best| best.call.is_bet() && advice.kelly.is_none()).map(worth),
        advice.kelly.as_ref().and_then(|kelly| kelly.allowed_stake).map(|stake| say!("command-follow-allowed", stake)),
        advice.pot.map(|pot| say!("command-follow-pot", pot = figure(pot), wins = situation.wins)),
        game.episode()
            .balance()
            .filter(|&now| Some(now) != rules.bankroll())
            .map(|now| say!("command-follow-balance", balance = figure(now))),
        rules.tags().map(counts),
        (!rules.is_infinite()).then(|| say!("play-cards-left", left = situation.remaining)),
        advice.agent.as_ref().map(|agent| say!("tip-agent", action = agent.action.label())),
    ];
    one_line(headline(rules, advice), parts)
}
