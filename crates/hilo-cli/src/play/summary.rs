//! How a game ended.

use hilo_core::internal::ReviewLine;
use hilo_core::internal::words::{figure, signed_fixed};
use hilo_core::{Message, say};
use hilo_report::padded;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::drill::Marks;
use super::session::Session;
use crate::output::said;

#[derive(Serialize)]
struct Drilled<'a> {
    tags: &'a [i32],
    #[serde(flatten)]
    score: Marks,
}

impl Session<'_> {
    /// The closing lines: the result, split into skill and luck.
    pub fn summary(&self) -> Vec<String> {
        let (episode, profit) = (self.episode(), self.episode().profit());
        let review = self.game.review().filter(|review| review.calls > 0 && self.drill.is_none());
        let money = |amount: f64| signed_fixed(amount, review.map_or(2, |review| review.decimals(profit)));
        let mut lines = review.map_or(Vec::new(), |review| review.lines(profit));
        let mut add = |name, amount, note| lines.push(ReviewLine { name, amount, note });
        if let Some(Marks { right_calls, calls, right_counts, counts }) = self.drill.as_ref().map(|drill| drill.score) {
            let score = |right: usize, all: usize| said(say!("drill-score", right, all));
            add(say!("drill-calls"), score(right_calls, calls), say!("drill-calls-note"));
            add(say!("drill-counts"), score(right_counts, counts), say!("drill-counts-note"));
        }
        let balance = episode.balance().map(|balance| say!("play-balance", amount = figure(balance)));
        add(say!("review-result"), money(profit), Message::list(balance));
        if let Some(rival) = self.game.rival() {
            add(say!("play-agent"), money(rival.episode.profit()), say!("review-same-cards"));
        }
        if self.deals > 1 {
            add(
                say!("review-total"),
                money(self.total()),
                say!("review-deals", deals = self.deals, unit = self.unit()),
            );
        }
        let ending =
            say!("review-ending", ending = self.game.ending(), hands = episode.hands(), seed = self.seed.to_string());
        let line = |ReviewLine { name, amount, note }| {
            format!("  {}{amount:>9}  {}", padded(&said(name), 14), said(note)).trim_end().into()
        };
        [said(ending)].into_iter().chain(lines.into_iter().map(line)).collect()
    }

    /// What `--json` prints.
    pub fn result(&self) -> Json {
        let (episode, review) = (self.episode(), self.game.review());
        json!({
            "seed": self.seed,
            "hands": episode.hands(),
            "finished": episode.is_done(),
            "profit": episode.profit(),
            "balance": episode.balance(),
            "par": review.map(|review| review.par),
            "skill": review.map(|review| review.skill),
            "luck": review.map(|review| review.luck(episode.profit())),
            "mistakes": review.map(|review| review.mistakes),
            "unjudged": review.map(|review| review.unjudged),
            "overbets": review.zip(episode.balance()).map(|(review, _)| review.overbets),
            "deals": self.deals,
            "total": self.total(),
            "drill": self.drill.as_ref().map(|drill| Drilled { tags: &drill.system.tags, score: drill.score }),
            "exact": review.map(|review| review.exact),
            "agent_profit": self.game.rival().map(|rival| rival.episode.profit()),
        })
    }
}
