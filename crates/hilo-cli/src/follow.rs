//! `--follow`, for `hilo advise` and `hilo chance`: reads cards as they come, and answers each line at once.

use std::io::{BufRead, IsTerminal};

use anyhow::Result;
use hilo_core::internal::words::{figure, percent, signed, signed_count};
use hilo_core::internal::{Entry, Match, setting};
use hilo_core::study::{Advice, Bounds, Chance, Choice, Kelly, Position};
use hilo_core::{Call, Control, Error, Message, Policy, say};
use hilo_report::padded;
use hilo_report::results::{goal_headline, headline, just_as_good, may_be_better};
use serde::Serialize;

use crate::{flags, output};

/// One line of `--json`.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded: Option<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    balance: Option<f64>,
    #[serde(flatten)]
    answer: Answer<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Advice(&'a Advice),
    Chance(&'a Chance),
    Between { shuffled: bool },
}

fn print_line(line: &impl Serialize) -> Result<()> {
    output::print(&(serde_json::to_string(&hilo_report::json(line, output::voice()))? + "\n"))
}

pub struct Follow<'a> {
    pub agent: Option<&'a dyn Policy>,
    pub common: &'a flags::Common,
}

impl Follow<'_> {
    /// `card` is the one that is showing at the start, if that was given.
    pub fn run(&self, mut game: Match, label: Message, card: Option<&str>) -> Result<()> {
        if !self.common.json {
            output::tell(say!("label-game"), label);
        }
        if std::io::stdin().is_terminal() {
            output::tell(say!("command-note"), say!("command-follow-help"));
        }
        if let Some(card) = card {
            self.take(&mut game, &[Entry::Card(card)]).map_err(|error| error.within(setting("card")))?;
            self.answer(&game, Vec::new())?;
        }
        for line in std::io::stdin().lock().split(b'\n') {
            let line = [String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').to_lowercase()];
            match flags::cards(&line)[..] {
                [] => continue,
                ["quit" | "exit"] => break,
                ref words => match self.take(&mut game, &words.iter().copied().map(Entry::read).collect::<Vec<_>>()) {
                    Ok(recorded) => self.answer(&game, recorded)?,
                    Err(Error::Input(error)) if self.common.json => print_line(&serde_json::json!({ "error": error }))?,
                    Err(Error::Input(cause)) => output::tell(say!("command-not-counted"), cause),
                    Err(error) => return Err(error.into()),
                },
            }
        }
        Ok(())
    }

    fn take(&self, game: &mut Match, entries: &[Entry]) -> hilo_core::Result<Vec<Message>> {
        // An answer must come at once, so the memory limit is lower than usual unless it is given.
        let memory =
            if self.common.memory == Control::DEFAULT_MEMORY_MB { Match::MEMORY_MB } else { self.common.memory };
        crate::watch::under_a_bar(memory, || false, |control| game.enter(entries, self.agent, control))
    }

    fn answer(&self, game: &Match, recorded: Vec<Message>) -> Result<()> {
        if self.common.json {
            let answer = game.advice().map(Answer::Advice).or(game.chance().map(Answer::Chance));
            return print_line(&Line {
                recorded: (!recorded.is_empty()).then(|| Message::sentences(recorded)),
                balance: game.episode().balance(),
                answer: answer.unwrap_or(Answer::Between { shuffled: !game.is_joining() }),
            });
        }
        let (headline, parts) = match (game.advised(), game.chance()) {
            (Some((position, advice)), _) => (Some(headline(game.rules(), advice)), figures(game, position, advice)),
            (_, Some(chance)) => (goal_headline(chance), goal_figures(game, chance)),
            _ if game.is_joining() => (Some(say!("command-follow-first-card")), Vec::new()),
            _ => (Some(say!("command-follow-shuffled")), Vec::new()),
        };
        let rivals = just_as_good(game.equally_good()).or_else(|| may_be_better(game.undecided()));
        let sentences = Message::sentences(recorded.into_iter().chain(headline).chain(rivals));
        let line = format!("{}  {}", padded(&output::said(sentences), 14), output::said(Message::list(parts)));
        output::print(&format!("{}\n", line.trim_end()))
    }
}

fn goal_figures(game: &Match, chance: &Chance) -> Vec<Message> {
    let (best, situation) =
        (chance.actions.iter().find(|it| Some(it.call) == chance.action), game.episode().situation());
    let reached = chance.bounds.map_or_else(|| Message::verbatim(percent(chance.chance)), Bounds::as_chance);
    let parts = [
        best.and_then(|best| best.win_chance).map(|chance| say!("command-follow-wins", chance = percent(chance))),
        Some(say!("command-follow-goal", goal = chance.calls, chance = reached, wins = situation.wins)),
        game.rules().max_skips().map(|_| say!("command-follow-skips", skips = situation.skips)),
    ];
    parts.into_iter().flatten().collect()
}

fn figures(game: &Match, position: &Position, advice: &Advice) -> Vec<Message> {
    let (rules, situation) = (game.rules(), position.situation());
    let best = advice.actions.iter().find(|choice| choice.call == advice.action);
    let kelly = |it: &Kelly| {
        let is_too_small = it.action.is_some() && it.stake < rules.stakes()[0];
        say!("command-follow-kelly", call = it.action.map(Call::label), stake = figure(it.stake), is_too_small)
    };
    let (wins, is_assumed) = (situation.wins, advice.pot_is_assumed);
    let worth = |best: &Choice| match advice.pot {
        _ if best.bounds.is_some() => say!("command-follow-payout", payout = advice.outcome(best).as_amount()),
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
        advice.kelly.as_ref().map(kelly),
        advice.pot.map(|pot| say!("command-follow-pot", pot = figure(pot), wins, is_assumed)),
        rules.tags().map(counts),
        (!rules.is_infinite()).then(|| say!("play-cards-left", left = situation.remaining)),
        advice.agent.as_ref().map(|agent| say!("tip-agent", action = agent.action.label())),
    ];
    parts.into_iter().flatten().collect()
}
