//! Advice on one card after another.

use super::advise::{Advice, advise};
use crate::control::Control;
use crate::error::Result;
use crate::game::{Mode, Outcome, Position, Relation, Rules};
use crate::policy::Policy;

/// A game that someone else deals, as far as it has come. In a streak the player is taken to follow the advice, or
/// to make the best bet if a card comes in spite of advice to cash out.
#[derive(Debug, Clone)]
pub struct Following {
    rules: Rules,
    cards: Vec<String>,
    now: Option<(Position, Advice)>,
}

impl Following {
    /// Just after a shuffle.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), cards: Vec::new(), now: None }
    }

    /// `None` before the first card of a deal.
    pub fn now(&self) -> Option<&(Position, Advice)> {
        self.now.as_ref()
    }

    /// After one more card. If that ends the deal or the streak, it is as after a shuffle.
    pub fn after(&self, card: &str, agent: Option<&dyn Policy>, control: &Control) -> Result<Self> {
        let (rules, turned) = (&self.rules, self.rules.card_named(card)?);
        let (mut wins, mut skips, mut pot, mut is_over) = (0, None, None, self.cards.len() + 1 == rules.deal());
        if let Some((Position { situation, .. }, advice)) = self.now.as_ref().filter(|_| rules.mode() == Mode::Streak) {
            let cash_out = rules.actions().len() - 1;
            let others = situation.allowed.iter().filter(|&action| action != cash_out);
            let best_other = others.max_by(|&a, &b| advice.values[a].total_cmp(&advice.values[b]));
            let action = best_other.filter(|_| advice.best_action == cash_out).unwrap_or(advice.best_action);
            let outcome = rules.outcomes(situation.card, action)[Relation::of(turned, situation.card) as usize];
            let (stakes, has_ended) = match outcome {
                Outcome::Win => rules.ride(situation.pot, situation.wins, situation.odds(rules, action)),
                _ => (situation.pot, outcome == Outcome::Loss),
            };
            (wins, is_over) = (situation.wins + usize::from(outcome == Outcome::Win), is_over || has_ended);
            skips = rules
                .max_skips()
                .map(|_| situation.skips - usize::from(rules.spends_skip(situation.card, situation.counts, action)));
            pot = rules.ladder().is_none().then(|| stakes * rules.stakes()[0]);
        }
        if is_over {
            return Position::undealt_after(rules, &self.cards, turned).map(|_| Self::new(rules));
        }
        let position = Position::after(rules, &self.cards, card, wins)?.holding(skips, pot)?;
        let advice = advise(&position, agent, control)?;
        Ok(Self {
            rules: rules.clone(),
            cards: [&self.cards[..], &[card.into()]].concat(),
            now: Some((position, advice)),
        })
    }
}
