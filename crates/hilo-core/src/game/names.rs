//! What a game's cards and actions are called, and the game in one line.

use super::action::{Action, Ties};
use super::card::{Ace, rank_name, suit_letters};
use super::paytable::Paytable;
use super::rules::Rules;
use super::spec::{Decks, Mode};
use crate::error::{Result, bad_input};
use crate::words::{counted, joined, quoted};

impl Rules {
    /// An action in a sentence: `High`, or `High for 5` where there are several stakes.
    pub fn action_title(&self, action: usize) -> String {
        self.actions()[action].call.title().to_owned() + &self.for_stake(action)
    }

    /// An action in data: `high`, `cash_out`, or `high for 5` where there are several stakes.
    pub fn action_name(&self, action: usize) -> String {
        self.actions()[action].call.name().to_owned() + &self.for_stake(action)
    }

    fn for_stake(&self, action: usize) -> String {
        let Action { call, stake } = self.actions()[action];
        if call.is_bet() && self.stakes().len() > 1 { format!(" for {stake}") } else { String::new() }
    }

    pub(crate) fn rank_of(&self, card: usize) -> usize {
        card / (self.levels() / self.spec().rank_count())
    }

    /// The names of the ranks, lowest first.
    pub fn rank_names(&self) -> Vec<String> {
        (0..self.spec().rank_count()).map(|rank| self.rank_name(rank)).collect()
    }

    fn rank_name(&self, rank: usize) -> String {
        let spec = self.spec();
        spec.rank_names.as_ref().map_or_else(
            || rank_name(rank, spec.rank_count(), spec.ace.unwrap_or(Ace::Low)),
            |names| names[rank].clone(),
        )
    }

    /// `A`, `10`, or with `suit_order` `7h`.
    pub fn card_name(&self, card: usize) -> String {
        let suit = self.spec().suit_order.as_ref().map_or("", |order| &order[card % 4..=card % 4]);
        self.rank_name(self.rank_of(card)) + suit
    }

    /// The card with this name. `Queen`, `q` and `12` are one card, and so is `Qh` where suits do not rank.
    pub fn card_named(&self, name: &str) -> Result<usize> {
        self.find_card(name.trim()).ok_or_else(|| {
            let (lowest, highest) = (self.card_name(0), self.card_name(self.levels() - 1));
            bad_input!("{} is no card of this game. Its cards run from {lowest} to {highest}.", quoted(name))
        })
    }

    fn find_card(&self, name: &str) -> Option<usize> {
        let rank = |name: &str| self.spec().rank_named(name);
        let name = suit_letters(name);
        let (start, suit) = name.char_indices().last()?;
        let Some(order) = &self.spec().suit_order else {
            return rank(&name).or_else(|| rank(&name[..start]).filter(|_| "cdhs".contains(suit)));
        };
        Some(rank(&name[..start])? * 4 + order.find(suit)?)
    }

    /// The game in one line.
    pub fn summary(&self) -> String {
        let spec = self.spec();
        let mut parts = vec![match spec.decks {
            Decks::Finite(decks) => counted(decks as u64, "deck"),
            Decks::Infinite => "infinite decks".into(),
        }];
        if (spec.rank_count(), spec.suits) != (13, 4) {
            parts[0] += &format!(" of {} ranks in {}", spec.rank_count(), counted(spec.suits as u64, "suit"));
        }
        parts.extend(spec.ace.map(|ace| format!("ace {ace}")));
        parts.extend(spec.suit_order.as_ref().map(|order| format!("suit order {order}")));
        parts.extend(spec.deal.map(|deal| format!("{deal} cards dealt")));
        parts.push(match (&spec.ladder, &spec.paytable) {
            _ if let Some(rtp) = spec.live_odds => format!("live odds at {rtp}"),
            (Some(ladder), _) if ladder.len() <= 12 => format!("ladder {}", joined(ladder, "/")),
            (Some(ladder), _) => format!("a ladder of {} wins", ladder.len()),
            (None, Paytable::Classic) => "classic odds".into(),
            (None, Paytable::Even) => "even odds".into(),
            (None, Paytable::Custom(_)) => "custom odds".into(),
        });
        parts.extend(
            spec.odds_step.map(|step| if step == 0.0 { "not rounded".into() } else { format!("in steps of {step}") }),
        );
        parts.push(match spec.ties {
            Ties::High => "ties go to High".into(),
            Ties::Low => "ties go to Low".into(),
            Ties::Both => "ties win".into(),
            Ties::OrSame => "ties win unless the call would be certain".into(),
            ties => format!("ties {ties}"),
        });
        parts.extend(spec.same_odds.map(|odds| format!("Same pays {odds}")));
        parts.extend(
            spec.skip.then(|| spec.max_skips.map_or("skips".into(), |most| counted(most as u64, "skip")) + " allowed"),
        );
        parts.push(format!("stake {}", joined(self.stakes(), " or ")));
        parts.extend((spec.mode == Mode::Streak).then(|| format!("streaks of up to {}", self.most_wins())));
        parts.extend(
            spec.tags.as_ref().filter(|tags| tags.len() <= 26).map(|tags| format!("tags {}", joined(tags, ","))),
        );
        parts.extend(spec.max_win.map(|cap| format!("capped at {cap} stakes")));
        parts.extend(spec.bankroll.map(|bankroll| format!("bankroll {bankroll}")));
        parts.extend(spec.goal.map(|goal| format!("goal {goal}")));
        parts.extend(spec.max_hands.map(|hands| format!("up to {}", counted(hands as u64, "hand"))));
        parts.join(", ")
    }
}
