//! How a game ended.

use hilo_core::words::{counted, figure, signed};
use serde_json::{Value as Json, json};

use super::session::Session;

impl Session<'_> {
    /// The closing lines: the result, split into skill and luck.
    pub fn summary(&self) -> Vec<String> {
        let (profit, hands) = (self.episode.profit(), counted(self.episode.hands() as u64, "hand"));
        let ending = match () {
            () if self.episode.is_bust() => "You are bust",
            () if self.episode.has_reached_goal() => "You reached the goal",
            () if self.episode.is_done() => "The game is over",
            () => "You stopped",
        };
        let line =
            |name: &str, amount: String, note: &str| format!("  {name:<14}{amount:>10}  {note}").trim_end().to_owned();
        let mut lines = vec![format!("{ending} after {hands} (seed {}).", self.seed)];
        if let Some(review) = self.review.as_ref().filter(|review| review.calls > 0 && self.drill.is_none()) {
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
            let place = if self.rules.bankroll().is_some() { "at your stakes" } else { "here" };
            lines.push(line("Perfect play", shown(review.par), &format!("what the best calls could expect {place}")));
            lines.push(line("Your skill", shown(review.skill), &skill));
            lines.push(line("Your luck", shown(review.luck(profit)), "how the cards fell"));
        }
        if let Some(drill) = &self.drill {
            let score = |[right, all]: [usize; 2]| format!("{right} of {all}");
            lines.push(line("Your calls", score(drill.calls), "were the chart's"));
            lines.push(line("Your counts", score(drill.counts), "were right"));
        }
        lines.push(line(
            "Your result",
            signed(profit),
            &self.episode.balance().map_or(String::new(), |balance| format!("balance {}", figure(balance))),
        ));
        lines.extend(
            self.rival.iter().map(|rival| line("The agent", signed(rival.episode.profit()), "on the same cards")),
        );
        lines.extend(
            (self.deals > 1).then(|| line("Your total", signed(self.total()), &format!("in {}", self.deals_played()))),
        );
        lines
    }

    pub fn result(&self) -> Json {
        let (profit, review) = (self.episode.profit(), self.review.as_ref());
        json!({
            "seed": self.seed,
            "hands": self.episode.hands(),
            "finished": self.episode.is_done(),
            "profit": profit,
            "balance": self.episode.balance(),
            "par": review.map(|review| review.par),
            "skill": review.map(|review| review.skill),
            "luck": review.map(|review| review.luck(profit)),
            "mistakes": review.map(|review| review.mistakes),
            "unjudged": review.map(|review| review.unjudged),
            "overbets": review.filter(|_| self.rules.bankroll().is_some()).map(|review| review.overbets),
            "deals": self.deals,
            "total": self.total(),
            "drill": self.drill.as_ref().map(|drill| json!({ "tags": drill.system.tags, "right_calls": drill.calls[0], "calls": drill.calls[1], "right_counts": drill.counts[0], "counts": drill.counts[1] })),
            "exact": review.map(|review| review.exact),
            "agent_profit": self.rival.as_ref().map(|rival| rival.episode.profit()),
        })
    }
}
