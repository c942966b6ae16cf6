//! What a player sees, and how that is numbered.

use super::action::Relation;
use super::counter::Counter;
use super::rules::{ROUNDING, Rules};
use super::situation::{Situation, balance_cap};
use super::spec::Mode;
use crate::error::{Result, require};
use crate::messages::{Message, say};
use crate::words::{named_enum, signed_count};

named_enum! {
    /// How much of the shoe a player keeps in mind.
    Observe {
        /// The shown card.
        Card = "card",
        /// The shown card and how many cards are undealt.
        Remaining = "remaining",
        /// The shown card and how many lower, equal and higher cards are undealt.
        Counts = "counts",
        /// The shown card, the running count of the game's tags, and how many cards are undealt.
        RunningCount = "running-count",
    }
}

impl Observe {
    /// Whether it remembers anything about which cards have gone.
    pub(crate) fn counts_cards(self) -> bool {
        match self {
            Self::Card | Self::Remaining => false,
            Self::Counts | Self::RunningCount => true,
        }
    }
}

impl Rules {
    /// What a table sees unless it is told otherwise.
    pub fn default_observe(&self) -> Observe {
        self.revealing(Observe::Remaining)
    }

    /// What a player with this observation really knows: live odds on a finite shoe give the counts away.
    pub(crate) fn revealing(&self, observe: Observe) -> Observe {
        if self.has_moving_odds() { Observe::Counts } else { observe }
    }

    /// Refuses an observation that no player of this game can have.
    pub fn check_observe(&self, observe: Observe) -> Result<()> {
        require!(self.revealing(observe) == observe, "live-odds-reveal-counts", observe);
        if observe == Observe::RunningCount {
            require!(!self.is_infinite(), "running-count-infinite");
            require!(self.tags().is_some(), "running-count-needs-tags");
        }
        Ok(())
    }
}

/// One observation in one game: its parts, and a number for each of its values.
#[derive(Debug, Clone)]
pub struct View {
    rules: Rules,
    observe: Observe,
    /// The number of each card's first state before wins and balance, and at the end the total.
    card_starts: Vec<u64>,
    /// How many values the wins or the balance can take; 1 if the game has neither.
    extras: usize,
    /// How many values the skips that are left can take.
    skips: usize,
    /// The lowest running count, and how many there are.
    running: (i32, usize),
    strides: Option<[usize; 2]>,
}

impl View {
    pub fn new(rules: &Rules, observe: Observe) -> Self {
        let running = (rules.lowest_count(), rules.highest_count().abs_diff(rules.lowest_count()) as usize + 1);
        let mut card_starts = vec![0];
        for card in 0..rules.levels() {
            let opening = Situation::opening(rules, card);
            let states = match observe {
                Observe::Remaining => opening.remaining as u64 + 1,
                Observe::RunningCount => running.1 as u64 * (opening.remaining as u64 + 1),
                Observe::Counts if !rules.is_infinite() => {
                    opening.counts.iter().map(|&count| count as u64 + 1).product()
                }
                Observe::Card | Observe::Counts => 1,
            };
            card_starts.push(card_starts[card] + states);
        }
        let extras = rules.most_wins() + balance_cap(rules) + 1;
        let strides = (rules.shows_only_cards() && matches!(observe, Observe::Card | Observe::Remaining)).then(|| {
            [extras.saturating_mul(card_starts[1] as usize), extras * usize::from(observe == Observe::Remaining)]
        });
        Self { rules: rules.clone(), observe, card_starts, extras, skips: rules.skip_counts(), running, strides }
    }

    /// What a higher card and a further card left add to a state's number, if only those and the wins make it.
    pub(crate) fn strides(&self) -> Option<[usize; 2]> {
        self.strides
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn observe(&self) -> Observe {
        self.observe
    }

    /// How many different observations there are, or `usize::MAX` if that is fewer.
    pub fn states(&self) -> usize {
        usize::try_from(self.all_states()).unwrap_or(usize::MAX)
    }

    pub(crate) fn all_states(&self) -> u64 {
        self.card_starts[self.rules.levels()].saturating_mul(self.extras as u64 * self.skips as u64)
    }

    /// The name of each part of the observation, and how many values it can take.
    pub fn parts(&self) -> Vec<(&'static str, usize)> {
        let rules = &self.rules;
        let opening = Situation::opening(rules, 0);
        let mut parts = vec![("card", rules.levels())];
        match self.observe {
            Observe::Card => {}
            Observe::Remaining => parts.push(("remaining", opening.remaining + 1)),
            Observe::RunningCount => parts.extend([("count", self.running.1), ("remaining", opening.remaining + 1)]),
            Observe::Counts => {
                let [_, equal, others] = opening.counts;
                parts.extend([("lower", others + 1), ("equal", equal + 1), ("higher", others + 1)]);
            }
        }
        parts.extend((rules.mode() == Mode::Streak).then_some(("wins", self.extras)));
        parts.extend(rules.max_skips().map(|_| ("skips", self.skips)));
        parts.extend(rules.bankroll().map(|_| ("balance", self.extras)));
        parts
    }

    /// Gives each part's value, in the order of [`View::parts`].
    #[inline]
    pub fn read(&self, situation: &Situation, mut part: impl FnMut(usize)) {
        part(situation.card);
        match self.observe {
            Observe::Card => {}
            Observe::Remaining => part(situation.remaining),
            Observe::RunningCount => [self.count_part(situation), situation.remaining].into_iter().for_each(&mut part),
            Observe::Counts => situation.counts.into_iter().for_each(&mut part),
        }
        if !self.rules.has_fixed_length() {
            part(self.extra(situation));
            self.rules.max_skips().iter().for_each(|_| part(situation.skips));
        }
    }

    /// What is seen of a situation, in words: `7 with 30 left`.
    pub fn situation_label(&self, situation: &Situation) -> Message {
        let (rules, card, left) = (&self.rules, self.rules.card_name(situation.card), situation.remaining);
        let [lower, equal, higher] = situation.counts;
        let cards = match self.observe {
            Observe::Card => Message::verbatim(card),
            Observe::Remaining if rules.is_infinite() => say!("situation-hands-left", card, left),
            Observe::Remaining => say!("situation-remaining", card, left),
            Observe::RunningCount => say!("situation-running-count", card, count = signed_count(situation.count), left),
            Observe::Counts => say!("situation-counts", card, lower, equal, higher),
        };
        let or_more = rules.goal().is_none() && situation.balance + 1 == self.extras;
        let parts = [
            (rules.mode() == Mode::Streak).then(|| say!("wins", count = situation.wins)),
            rules.max_skips().map(|_| say!("situation-skips", skips = situation.skips)),
            rules.bankroll().map(|_| say!("situation-balance", stakes = situation.balance, or_more)),
        ];
        // A grade lists thousands of these, and a list around each would double their memory.
        if parts.iter().all(Option::is_none) {
            cards
        } else {
            Message::list([cards].into_iter().chain(parts.into_iter().flatten()))
        }
    }

    fn count_part(&self, situation: &Situation) -> usize {
        situation.count.abs_diff(self.running.0) as usize
    }

    fn extra(&self, situation: &Situation) -> usize {
        // No game has both, and a view made without a bankroll has room for neither.
        situation.wins.saturating_add(situation.balance).min(self.extras - 1)
    }

    /// The wins or the balance as a share of their most; 0 if the game has neither.
    pub(crate) fn extra_share(&self, situation: &Situation) -> f64 {
        self.extra(situation) as f64 / (self.extras - 1).max(1) as f64
    }

    /// The number of a situation: its parts in order, the last running fastest, without the counts that
    /// cannot occur. Agent files use these numbers, so they never change.
    #[inline]
    pub(crate) fn state(&self, situation: &Situation) -> usize {
        let within_card = match self.observe {
            Observe::Remaining => situation.remaining,
            Observe::RunningCount => self.count_part(situation) * self.rules.cards() + situation.remaining,
            Observe::Counts if !self.rules.is_infinite() => {
                among_counts(situation.counts, self.rules.copies(), self.rules.levels() - 1 - situation.card)
            }
            Observe::Card | Observe::Counts => 0,
        };
        let base = self.card_starts[situation.card] as usize + within_card;
        (base * self.extras + self.extra(situation)) * self.skips + situation.skips
    }

    /// The tables that [`View::number_deal`] needs for `counts`. A state's number is linear in its counts, so each card
    /// that goes lowers it by a fixed step.
    pub(crate) fn counter(&self) -> Counter {
        let (rules, copies) = (&self.rules, self.rules.copies());
        if self.observe != Observe::Counts || rules.is_infinite() {
            return Counter::default();
        }
        let step = |card: usize, gone: usize| {
            let one = Relation::ALL.map(|relation| usize::from(relation == Relation::of(gone, card)));
            among_counts(one, copies, rules.levels() - 1 - card)
        };
        Counter::new(rules.levels(), |card| self.state(&Situation::opening(rules, card)) + step(card, card), step)
    }

    /// [`View::state`] on each card of a deal, in a game where no call changes what follows.
    #[inline(always)]
    pub(crate) fn number_deal(&self, cards: &[u16], counter: &Counter, states: &mut [u32]) {
        let (rules, per_card) = (&self.rules, self.card_starts[1] as u32);
        let first = Situation::opening(rules, 0).remaining as u32;
        let hands = states
            .iter_mut()
            .zip(cards)
            .zip(0_u32..)
            .map(|((state, &card), hand)| (state, u32::from(card), first - hand));
        match self.observe {
            Observe::Remaining => hands.for_each(|(state, card, remaining)| *state = card * per_card + remaining),
            Observe::RunningCount => {
                let mut count = -self.running.0;
                for (state, card, remaining) in hands {
                    count += rules.tag(card as usize);
                    *state = card * per_card + count as u32 * (first + 1) + remaining;
                }
            }
            Observe::Counts if !rules.is_infinite() => counter.through(cards, states),
            Observe::Card | Observe::Counts => hands.for_each(|(state, card, _)| *state = card),
        }
    }

    /// The situation with this number. What the view does not see is as on an opening hand.
    pub(crate) fn situation(&self, state: usize) -> Situation {
        let rules = &self.rules;
        let (state, skips) = (state / self.skips, state % self.skips);
        let (base, extra) = (state / self.extras, state % self.extras);
        let card = self.card_starts.partition_point(|&start| start <= base as u64) - 1;
        let within_card = base - self.card_starts[card] as usize;
        let mut situation = Situation::opening(rules, card);
        match self.observe {
            Observe::Remaining => situation.remaining = within_card,
            Observe::RunningCount => {
                (situation.count, situation.remaining) =
                    (self.running.0 + (within_card / rules.cards()) as i32, within_card % rules.cards())
            }
            Observe::Counts if !rules.is_infinite() => {
                let highers = situation.counts[2] + 1;
                let rest = within_card / highers;
                situation =
                    situation.with_counts(rules, [rest / rules.copies(), rest % rules.copies(), within_card % highers]);
            }
            Observe::Card | Observe::Counts => {}
        }
        self.with_extra(Situation { skips, ..situation }, extra)
    }

    /// The situation with these values of [`View::parts`]; `None` if it cannot occur.
    pub fn situation_of(&self, parts: &[usize]) -> Option<Situation> {
        let sizes = self.parts();
        (parts.len() == sizes.len() && parts.iter().zip(sizes).all(|(&part, (_, size))| part < size)).then_some(())?;
        let mut situation = Situation::opening(&self.rules, parts[0]);
        match self.observe {
            Observe::Card => {}
            Observe::Remaining => situation.remaining = parts[1],
            Observe::RunningCount => {
                (situation.count, situation.remaining) = (self.running.0 + parts[1] as i32, parts[2])
            }
            Observe::Counts => {
                parts[1..4].iter().zip(situation.counts).all(|(&count, all)| count <= all).then_some(())?;
                situation.counts.copy_from_slice(&parts[1..4]);
            }
        }
        let (extra, skips) = match *parts {
            [.., wins, skips] if self.rules.max_skips().is_some() => (wins, skips),
            [.., extra] if !self.rules.has_fixed_length() => (extra, 0),
            _ => (0, 0),
        };
        Some(self.with_extra(situation.with_skips(&self.rules, skips), extra))
    }

    fn with_extra(&self, situation: Situation, extra: usize) -> Situation {
        let rules = &self.rules;
        match rules.bankroll() {
            // The observation stands for a range of balances, and shows the choice with the most of them.
            Some(_) => {
                let below = if extra + 1 < self.extras {
                    (extra + 1) as f64 * rules.stakes()[0]
                } else {
                    rules.goal().unwrap_or(f64::MAX)
                };
                Situation { balance: extra, ..situation.with_balance(rules, below * (1.0 - 10.0 * ROUNDING)) }
            }
            None => situation.after_wins(rules, extra),
        }
    }

    /// A card off a fresh shoe, with up to `most` of the wins or balances, evenly spread.
    pub(crate) fn openings(&self, card: usize, most: usize) -> impl Iterator<Item = Situation> {
        let opening = Situation::opening(&self.rules, card);
        (0..self.extras).step_by(self.extras.div_ceil(most)).map(move |extra| self.with_extra(opening, extra))
    }

    /// Every observation, in the order of its parts with the last running fastest. Counts that cannot occur
    /// are left out.
    pub fn situations(&self) -> impl Iterator<Item = Situation> {
        (0..self.states()).map(|state| self.situation(state))
    }

    /// Whether a call is still to be made in this situation.
    pub fn is_open(&self, situation: &Situation) -> bool {
        let is_paid = self.rules.mode() == Mode::Streak && situation.wins == self.rules.most_wins();
        situation.remaining > 0 && !situation.allowed.is_empty() && !is_paid
    }

    /// How many numbers [`View::features`] gives.
    pub fn feature_count(&self) -> usize {
        self.rules.levels()
            + 4
            + usize::from(!self.rules.has_fixed_length())
            + usize::from(self.rules.max_skips().is_some())
    }

    /// `counts` for a network, each from 0 to 1: a flag for each card, the shares of lower, equal and higher
    /// cards, the share of the shoe that is undealt, and the wins, skips or balance as shares of their most.
    pub fn features(&self, situation: &Situation, features: &mut [f32]) {
        let (flags, shares) = features.split_at_mut(self.rules.levels());
        flags.fill(0.0);
        flags[situation.card] = 1.0;
        shares[..3].copy_from_slice(&situation.next_card().map(|chance| chance as f32));
        shares[3] = situation.counts.iter().sum::<usize>() as f32 / self.rules.cards() as f32;
        if !self.rules.has_fixed_length() {
            shares[4] = self.extra(situation) as f32 / (self.extras - 1) as f32;
            if let Some(most) = self.rules.max_skips() {
                shares[5] = situation.skips as f32 / most.max(1) as f32;
            }
        }
    }
}

/// The position of these counts among all that a card can have. `above` is the number of different cards above it.
fn among_counts([lower, equal, higher]: [usize; 3], copies: usize, above: usize) -> usize {
    (lower * copies + equal) * (above * copies + 1) + higher
}
