//! `hilo advise --follow`: reads cards as they come, and answers each line at once.

use std::io::{BufRead, IsTerminal};

use anyhow::Result;
use hilo_core::study::{Advice, Following, Position};
use hilo_core::words::{counted, figure, percent, signed};
use hilo_core::{Control, Error, Mode, Policy, Rules};
use hilo_report::results::{headline, whole};
use serde_json::json;

use crate::{flags, output};

pub struct Follow<'a> {
    pub rules: &'a Rules,
    pub agent: Option<&'a dyn Policy>,
    pub control: Control<'a>,
    pub as_json: bool,
}

impl Follow<'_> {
    /// Starts after the cards that are `given`.
    pub fn run(&self, given: &[&str], input: impl BufRead) -> Result<()> {
        let mut history = vec![Following::new(self.rules)];
        if std::io::stdin().is_terminal() {
            let streak =
                if self.rules.mode() == Mode::Streak { " It takes it that you follow its advice." } else { "" };
            output::tell("follow", format!("type each card as it comes, or undo, shuffle or quit.{streak}"));
        }
        if !given.is_empty() {
            self.take(&mut history, given)?;
            self.answer(&history[history.len() - 1])?;
        }
        for line in input.split(b'\n') {
            let line = [String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').to_lowercase()];
            match flags::cards(&line)[..] {
                [] => continue,
                ["quit" | "exit"] => break,
                ref words => match self.take(&mut history, words) {
                    Ok(()) => self.answer(&history[history.len() - 1])?,
                    Err(Error::Input(cause)) if self.as_json => {
                        output::print(&format!("{}\n", json!({ "error": cause })))?
                    }
                    Err(Error::Input(cause)) => output::tell("not counted", cause),
                    Err(error) => return Err(error.into()),
                },
            }
        }
        Ok(())
    }

    /// A line counts whole or not at all.
    fn take(&self, whole: &mut Vec<Following>, words: &[&str]) -> hilo_core::Result<()> {
        let untouched = whole.len().saturating_sub(words.len() + 1);
        let mut history = whole[untouched..].to_vec();
        for &word in words {
            match word {
                "u" | "undo" if history.len() == 1 => {
                    return Err(Error::Input("there is nothing to undo. Type a card.".into()));
                }
                "u" | "undo" => drop(history.pop()),
                "s" | "shuffle" | "new" => history.push(Following::new(self.rules)),
                card => history.push(history[history.len() - 1].after(card, self.agent, &self.control)?),
            }
        }
        whole.splice(untouched.., history);
        Ok(())
    }

    fn answer(&self, following: &Following) -> Result<()> {
        output::print(&match following.now() {
            now if self.as_json => {
                format!("{}\n", now.map_or(json!({ "shuffled": true }), |(_, advice)| json!(advice)))
            }
            Some((position, advice)) => self.line(position, advice),
            None => "The cards are shuffled. The next is the first of a new deal.\n".into(),
        })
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
