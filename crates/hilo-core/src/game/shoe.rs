//! The cards of one deal.

use std::sync::Arc;

use super::random::{Purpose, Shuffler};
use super::rules::Rules;

/// Cards are put in order this many at a time, so a streak that ends early pays for little.
const BATCH: usize = 4;

#[derive(Debug, Clone)]
pub(crate) struct Shoe {
    /// Every card in rank order. Empty if the shoe is infinite.
    fresh: Arc<[u16]>,
    levels: u64,
    /// Has room for a last batch that runs past the end.
    cards: Vec<u16>,
    /// The cards before this position have their final order.
    ready: usize,
    shuffler: Shuffler,
}

impl Shoe {
    pub fn new(rules: &Rules) -> Self {
        let size = if rules.is_infinite() { 0 } else { rules.cards() };
        Self {
            fresh: (0..size).map(|position| (position / rules.copies()) as u16).collect(),
            levels: rules.levels() as u64,
            cards: vec![0; size.max(rules.deal()) + BATCH],
            ready: 0,
            shuffler: Shuffler::new(0, Purpose::Play, 0),
        }
    }

    pub fn start(&mut self, shuffler: Shuffler) {
        self.shuffler = shuffler;
        self.reshuffle();
    }

    /// Takes all cards back. The next order comes from the same stream.
    pub fn reshuffle(&mut self) {
        if !self.fresh.is_empty() {
            self.cards[..self.fresh.len()].copy_from_slice(&self.fresh);
        }
        self.ready = 0;
    }

    /// Fixes the order of the first cards.
    #[cfg(test)]
    pub fn stack(&mut self, cards: &[u16]) {
        self.cards[..cards.len()].copy_from_slice(cards);
        self.ready = usize::MAX;
    }

    /// Brings a card that is not yet dealt to this position.
    pub fn bring(&mut self, card: u16, position: usize) {
        self.first(position + 1);
        match (position..self.fresh.len()).find(|&place| self.cards[place] == card) {
            Some(place) => self.cards.swap(position, place),
            None => self.cards[position] = card,
        }
    }

    /// The first `count` cards of the deal.
    #[inline(always)]
    pub fn first(&mut self, count: usize) -> &[u16] {
        if self.ready < count {
            self.order(count);
        }
        &self.cards[..count]
    }

    /// The first `count` cards, which [`Self::first`] has given already.
    #[inline]
    pub fn dealt(&self, count: usize) -> &[u16] {
        &self.cards[..count]
    }

    /// Fisher–Yates from the front; an infinite shoe just draws.
    #[inline(always)]
    fn order(&mut self, count: usize) {
        if !self.fresh.is_empty() {
            return self.shuffle(count);
        }
        while self.ready < count {
            let draws = self.shuffler.four_below([self.levels; BATCH]);
            self.cards[self.ready..][..BATCH].copy_from_slice(&draws.map(|card| card as u16));
            self.ready += BATCH;
        }
    }

    fn shuffle(&mut self, count: usize) {
        let (size, mut shuffler) = (self.fresh.len(), self.shuffler.clone());
        let mut rest = &mut self.cards[self.ready..size];
        while rest.len() > size - count && rest.len() >= BATCH {
            let left = rest.len() as u64;
            let draws = shuffler.four_below([left, left - 1, left - 2, left - 3]);
            (0..BATCH).for_each(|step| rest.swap(step, step + draws[step]));
            rest = &mut rest[BATCH..];
        }
        self.ready = size - rest.len();
        if self.ready < count {
            let left = rest.len() as u64;
            let draws = shuffler.four_below([left, (left - 1).max(1), 1, 1]);
            (0..rest.len()).for_each(|step| rest.swap(step, step + draws[step]));
            self.ready = size;
        }
        self.shuffler = shuffler;
    }
}
