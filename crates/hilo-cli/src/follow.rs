//! `hilo advise --follow`: reads cards as they come, and answers each line at once.

use std::io::{BufRead, IsTerminal};

use anyhow::Result;
use hilo_core::internal::{Entry, Match};
use hilo_core::study::{Advice, Position};
use hilo_core::words::{counted, figure, percent, signed};
use hilo_core::{Control, Error, Mode, Policy, Rules};
use hilo_report::results::{headline, whole};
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
        if std::io::stdin().is_terminal() {
            let streak =
                if self.rules.mode() == Mode::Streak { " It takes it that you follow its advice." } else { "" };
            output::tell("follow", format!("type each card as it comes, or undo, shuffle or quit.{streak}"));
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
                    Err(Error::Input(cause)) => output::tell("not counted", cause),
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
            None => output::print("The cards are shuffled. The next is the first of a new deal.\n"),
        }
    }

    fn line(&self, position: &Position, advice: &Advice) -> String {
        let (rules, situation) = (self.rules, position.situation());
        let call = advice.kelly.as_ref().and_then(|kelly| kelly.action).unwrap_or(advice.action);
        let best = advice.actions.iter().find(|choice| choice.call == call);
        let parts = [
            best.and_then(|best| best.win_chance).map(|chance| format!("wins {}", percent(chance))),
            best.filter(|best| best.call.is_bet() && advice.kelly.is_none())
                .map(|best| format!("makes {}", signed(best.expected))),
            advice.pot.map(|pot| format!("pot {} after {}", figure(pot), counted(situation.wins as u64, "win"))),
            rules.tags().map(|_| {
                format!(
                    "count {}, true {}",
                    whole(situation.count),
                    whole(rules.true_count(situation.count, situation.remaining))
                )
            }),
            (!rules.is_infinite()).then(|| format!("{} left", situation.remaining)),
            advice.agent.as_ref().map(|agent| format!("the agent says {}", agent.action.title())),
        ];
        format!("{:15} {}", headline(rules, advice), parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
            .trim_end()
            .to_owned()
            + "\n"
    }
}
