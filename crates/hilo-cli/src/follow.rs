//! `hilo advise --follow`: reads cards as they come, and answers each line at once.

use std::io::{BufRead, IsTerminal};

use anyhow::Result;
use hilo_core::internal::{Entry, Match};
use hilo_core::study::{Advice, Choice, Position};
use hilo_core::words::{figure, percent, signed, signed_count};
use hilo_core::{Control, Error, Message, Mode, Policy, Rules, say};
use hilo_report::padded;
use hilo_report::results::headline;
use serde::Serialize;

use crate::{flags, output};

/// One line of `--json`.
#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Advice(&'a Advice),
    Shuffled { shuffled: bool },
    Refused { error: String },
}

fn print_line(answer: Answer) -> Result<()> {
    output::print(&(serde_json::to_string(&answer)? + "\n"))
}

fn entry(word: &str) -> Entry<'_> {
    match word {
        "u" | "undo" => Entry::Undo,
        "s" | "shuffle" | "new" => Entry::Shuffle,
        card => Entry::Card(card),
    }
}

pub struct Follow<'a> {
    pub rules: &'a Rules,
    pub agent: Option<&'a dyn Policy>,
    pub control: Control<'a>,
    pub as_json: bool,
}

impl Follow<'_> {
    /// Starts after the cards that are `given`.
    pub fn run(&self, given: &[&str], input: impl BufRead) -> Result<()> {
        let mut game = Match::typed(self.rules);
        if !self.as_json {
            output::tell(say!("label-game"), self.rules.label());
        }
        if std::io::stdin().is_terminal() {
            let streak = (self.rules.mode() == Mode::Streak).then(|| say!("command-follow-streak"));
            output::tell(
                say!("command-note"),
                Message::sentences([say!("command-follow-help")].into_iter().chain(streak)),
            );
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
        game.enter(&words.iter().copied().map(entry).collect::<Vec<_>>(), self.agent, &self.control)
    }

    fn answer(&self, game: &Match) -> Result<()> {
        match game.advised() {
            _ if self.as_json => print_line(game.advice().map_or(Answer::Shuffled { shuffled: true }, Answer::Advice)),
            Some((position, advice)) => output::print(&self.line(position, advice)),
            None => {
                let ending = game.last_hand().map(|hand| hand.label(self.rules));
                let sentences = Message::sentences(ending.into_iter().chain([say!("command-follow-shuffled")]));
                output::print(&format!("{sentences}\n"))
            }
        }
    }

    fn line(&self, position: &Position, advice: &Advice) -> String {
        let (rules, situation) = (self.rules, position.situation());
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
            advice.pot.map(|pot| say!("command-follow-pot", pot = figure(pot), wins = situation.wins)),
            rules.tags().map(counts),
            (!rules.is_infinite()).then(|| say!("play-cards-left", left = situation.remaining)),
            advice.agent.as_ref().map(|agent| say!("tip-agent", action = agent.action.label())),
        ];
        let line = format!("{} {}", padded(headline(rules, advice), 15), Message::list(parts.into_iter().flatten()));
        line.trim_end().to_owned() + "\n"
    }
}
