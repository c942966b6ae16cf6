//! A game in one line.

use super::paytable::Paytable;
use super::rules::Rules;
use super::spec::{Decks, Mode};
use crate::messages::{Message, Separator, say};
use crate::words::{joined, plain_percent};

/// Longer lists would not fit in a line.
const MOST_POTS: usize = 12;
const MOST_TAGS: usize = 26;

impl Rules {
    /// The game in one line.
    pub fn label(&self) -> Message {
        Message::list([self.cards_and_ties(), self.odds_and_money()].concat())
    }

    /// Like [`Self::label`], for a question in which money plays no part.
    pub fn label_without_money(&self) -> Message {
        Message::list(self.cards_and_ties())
    }

    fn cards_and_ties(&self) -> Vec<Message> {
        let (spec, ranks) = (self.spec(), self.spec().rank_count());
        let parts = [
            Some(match spec.decks {
                Decks::Finite(decks) => say!("game-decks", decks, several = decks > 1),
                Decks::Infinite => say!("game-infinite"),
            }),
            ((ranks, spec.suits) != (13, 4)).then(|| say!("game-ranks", ranks, suits = spec.suits)),
            spec.ace.map(|_| say!("game-ace-high")),
            spec.suit_order.as_ref().map(|order| say!("game-suit-order", order)),
            spec.deal.map(|cards| say!("game-deal", cards)),
            Some(say!(format!("game-ties-{}", spec.ties))),
            spec.skip.then(|| say!("game-skips", most = spec.max_skips)),
        ];
        parts.into_iter().flatten().collect()
    }

    fn odds_and_money(&self) -> Vec<Message> {
        let spec = self.spec();
        let odds = match (&spec.ladder, &spec.paytable) {
            _ if let Some(rtp) = spec.live_odds => {
                say!("game-live-odds", rtp = plain_percent(rtp))
            }
            (Some(ladder), _) if ladder.len() <= MOST_POTS => say!("game-ladder", pots = joined(ladder, "/")),
            (Some(ladder), _) => say!("game-long-ladder", wins = ladder.len()),
            (None, Paytable::Classic) => say!("game-classic-odds"),
            (None, Paytable::Even) => say!("game-even-odds"),
            (None, Paytable::Custom(_)) => say!("game-custom-odds"),
        };
        let rounding = |step: f64| if step == 0.0 { say!("game-odds-unrounded") } else { say!("game-odds-step", step) };
        let tags = spec.tags.as_ref().filter(|tags| tags.len() <= MOST_TAGS);
        let parts = [
            Some(odds),
            spec.edge.map(|_| say!("game-edge-once")),
            spec.odds_step.map(rounding),
            spec.same_odds.map(|odds| say!("game-same", odds)),
            Some(say!("game-stake", stakes = Message::joined(self.stakes(), Separator::Or))),
            (spec.mode == Mode::Streak).then(|| say!("game-streak", wins = self.most_wins())),
            spec.max_win.map(|cap| say!("game-cap", cap)),
            spec.bankroll.map(|amount| say!("game-bankroll", amount)),
            spec.goal.map(|amount| say!("game-goal", amount)),
            spec.max_hands.map(|hands| say!("game-hands", hands)),
            tags.map(|tags| say!("game-tags", tags = joined(tags, ","))),
        ];
        parts.into_iter().flatten().collect()
    }
}
