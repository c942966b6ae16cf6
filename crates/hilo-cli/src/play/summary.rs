//! How a game ended.

use hilo_core::words::{counted, figure, signed};
use serde::Serialize;

use super::drill::Marks;
use super::session::Session;

/// What `--json` prints.
#[derive(Serialize)]
pub struct Played<'a> {
    seed: u64,
    hands: usize,
    finished: bool,
    profit: f64,
    balance: Option<f64>,
    par: Option<f64>,
    skill: Option<f64>,
    luck: Option<f64>,
    mistakes: Option<usize>,
    unjudged: Option<usize>,
    overbets: Option<usize>,
    deals: usize,
    total: f64,
    drill: Option<Drilled<'a>>,
    exact: Option<bool>,
    agent_profit: Option<f64>,
}

#[derive(Serialize)]
struct Drilled<'a> {
    tags: &'a [i32],
    #[serde(flatten)]
    score: Marks,
}

impl Session<'_> {
    /// The closing lines: the result, split into skill and luck.
    pub fn summary(&self) -> Vec<String> {
        let (profit, hands) = (self.episode().profit(), counted(self.episode().hands() as u64, "hand"));
        let ending = match () {
            () if self.episode().is_bust() => "You are bust",
            () if self.episode().has_reached_goal() => "You reached the goal",
            () if self.episode().is_done() => "The game is over",
            () => "You stopped",
        };
        let line =
            |name: &str, amount: String, note: &str| format!("  {name:<14}{amount:>10}  {note}").trim_end().to_owned();
        let mut lines = vec![format!("{ending} after {hands} (seed {}).", self.seed)];
        if let Some(review) = self.game.review().filter(|review| review.calls > 0 && self.drill.is_none()) {
            let shown = |amount: f64| format!("{}{}", if review.exact { "" } else { "≈ " }, signed(amount));
            let judged = review.calls - review.unjudged;
            let mut skill = match (review.mistakes, review.unjudged) {
                (0, 0) => "every call was the best".into(),
                (mistakes, _) => {
                    format!("{} in {}", counted(mistakes as u64, "mistake"), counted(judged as u64, "call"))
                }
            };
            if review.unjudged > 0 {
                skill += &format!("; {} too large to judge", review.unjudged);
            }
            if review.overbets > 0 {
                skill += &format!("; {} above Kelly", counted(review.overbets as u64, "bet"));
            }
            let place = if self.rules().bankroll().is_some() { "at your stakes" } else { "here" };
            lines.push(line("Perfect play", shown(review.par), &format!("what the best calls could expect {place}")));
            lines.push(line("Your skill", shown(review.skill), &skill));
            lines.push(line("Your luck", shown(review.luck(profit)), "how the cards fell"));
        }
        if let Some(Marks { right_calls, calls, right_counts, counts }) = self.drill.as_ref().map(|drill| drill.score) {
            lines.push(line("Your calls", format!("{right_calls} of {calls}"), "were the chart's"));
            lines.push(line("Your counts", format!("{right_counts} of {counts}"), "were right"));
        }
        lines.push(line(
            "Your result",
            signed(profit),
            &self.episode().balance().map_or(String::new(), |balance| format!("balance {}", figure(balance))),
        ));
        lines.extend(
            self.game.rival().map(|rival| line("The agent", signed(rival.episode.profit()), "on the same cards")),
        );
        lines.extend(
            (self.deals > 1).then(|| line("Your total", signed(self.total()), &format!("in {}", self.deals_played()))),
        );
        lines
    }

    pub fn result(&self) -> Played<'_> {
        let (episode, review) = (self.episode(), self.game.review());
        Played {
            seed: self.seed,
            hands: episode.hands(),
            finished: episode.is_done(),
            profit: episode.profit(),
            balance: episode.balance(),
            par: review.map(|review| review.par),
            skill: review.map(|review| review.skill),
            luck: review.map(|review| review.luck(episode.profit())),
            mistakes: review.map(|review| review.mistakes),
            unjudged: review.map(|review| review.unjudged),
            overbets: review.zip(episode.balance()).map(|(review, _)| review.overbets),
            deals: self.deals,
            total: self.total(),
            drill: self.drill.as_ref().map(|drill| Drilled { tags: &drill.system.tags, score: drill.score }),
            exact: review.map(|review| review.exact),
            agent_profit: self.game.rival().map(|rival| rival.episode.profit()),
        }
    }
}
