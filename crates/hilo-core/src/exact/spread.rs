//! Follows a streak forward with the pot in the state, which a cap and the bands of payouts need.

use rustc_hash::FxHashMap;

use super::budget::SHORTEN;
use super::payout::Hand;
use super::worth::{Figures, Goal, Worth};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::game::random::Dice;
use crate::game::{Call, Outcome, Position, Relation, Rules, Situation, reaches, sums_around};
use crate::policy::Policy;
use crate::words::grouped;

/// Where each band of payouts starts, in stakes. The first is for nothing at all.
pub(crate) const BANDS: [f64; 10] = [0.0, 0.0, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 1000.0];
/// A node has a position for each card, and a position a count for each. So many counts are made at once, and a
/// layer that is thinned keeps about so many.
const COUNTS: usize = 85_000;
/// A node that adds less to any chance or mean is seldom kept in a sample.
const FAINT: f64 = 1e-12;
/// A node is charged so many times its memory, which keeps a vain attempt to seconds.
const TIME_PER_BYTE: u64 = 8;
/// Without a cap only the bands are at stake, and they get one part in so many of the budget.
const PARTS_WITHOUT_CAP: u64 = 4;

/// Where a streak stands just before a card is shown.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Node {
    undealt: Box<[u16]>,
    wins: u16,
    skips: u16,
    /// The bits of a [`snapped`] float.
    pot: u64,
}

/// A number for each card that each node can show, all after the same number of hands.
pub(super) type Layer = FxHashMap<Node, Box<[f64]>>;

/// Fills in the chance of each action, a row for each position.
pub(super) type Chooser<'a> = &'a (dyn Fn(&[Position], &mut [f64]) -> Result<()> + Sync);

pub(super) fn following(policy: &dyn Policy) -> impl Fn(&[Position], &mut [f64]) -> Result<()> + Sync {
    |positions, chances| {
        policy.decide(&positions.iter().map(|position| position.situation).collect::<Vec<_>>(), chances)
    }
}

/// Without its last bits, so that the same odds in another order give the same node.
fn snapped(pot: f64) -> f64 {
    f64::from_bits((pot.to_bits() + 0x200) & !0x3ff)
}

impl Node {
    fn new(undealt: &[usize], wins: usize, skips: usize, pot: f64) -> Self {
        let undealt = undealt.iter().map(|&count| count as u16).collect();
        Self { undealt, wins: wins as u16, skips: skips as u16, pot: snapped(pot).to_bits() }
    }

    pub fn pot(&self) -> f64 {
        f64::from_bits(self.pot)
    }

    pub fn showing(&self, rules: &Rules, card: usize, hands_left: usize) -> Position {
        let mut undealt: Vec<usize> = self.undealt.iter().map(|&count| count.into()).collect();
        undealt[card] -= usize::from(!rules.is_infinite());
        let counts = sums_around(&undealt, card);
        let remaining = if rules.is_infinite() { hands_left } else { counts.iter().sum() };
        let (wins, skips, pot) = (self.wins.into(), self.skips.into(), self.pot());
        let situation = Situation {
            card,
            remaining,
            counts,
            count: rules.count_with(&undealt),
            wins,
            skips,
            pot,
            ..Situation::default()
        }
        .reoffered(rules);
        Position { rules: rules.clone(), situation, undealt, hands_left, balance: None }
    }
}

/// The layer before an episode's first card.
pub(super) fn opening(rules: &Rules) -> Layer {
    let node = Node::new(&vec![rules.copies(); rules.levels()], 0, rules.skip_counts() - 1, 1.0);
    Layer::from_iter([(node, vec![1.0 / rules.levels() as f64; rules.levels()].into())])
}

/// A layer with one position alone.
pub(super) fn only(Position { rules, situation, undealt, .. }: &Position) -> Layer {
    let (mut undealt, mut chances) = (undealt.clone(), vec![0.0; undealt.len()]);
    undealt[situation.card] += usize::from(!rules.is_infinite());
    chances[situation.card] = 1.0;
    Layer::from_iter([(Node::new(&undealt, situation.wins, situation.skips, situation.pot), chances.into())])
}

/// The chance of each next card that gives an outcome.
pub(super) fn cards_giving(position: &Position, action: usize, outcome: Outcome) -> impl Iterator<Item = (usize, f64)> {
    let Position { rules, situation, undealt, .. } = position;
    let (outcomes, each) =
        (rules.outcomes(situation.card, action), 1.0 / situation.counts.iter().sum::<usize>() as f64);
    let gives =
        move |&card: &usize| undealt[card] > 0 && outcomes[Relation::of(card, situation.card) as usize] == outcome;
    (0..undealt.len()).filter(gives).map(move |card| (card, undealt[card] as f64 * each))
}

pub(super) fn band(payout: f64) -> usize {
    if payout == 0.0 { 0 } else { BANDS[1..].partition_point(|&start| reaches(payout, start)) }
}

pub(super) enum Then {
    /// In stakes.
    Paid(f64),
    /// The next card is shown here.
    Goes(Node),
}

/// Each outcome that an action can have, its chance, and where it leads.
pub(super) fn branches(position: &Position, action: usize) -> impl Iterator<Item = (Outcome, f64, Then)> {
    let Position { rules, situation, undealt, hands_left, .. } = position;
    let Situation { card, counts, wins, skips, pot, .. } = *situation;
    let then = move |outcome: Outcome| {
        let (pot, is_paid) = match outcome {
            Outcome::Win => rules.ride(snapped(pot), wins, situation.odds(rules, action)),
            Outcome::Loss => (0.0, true),
            Outcome::Push => (pot, rules.actions()[action].call == Call::CashOut),
        };
        if is_paid || *hands_left == 1 {
            return Then::Paid(pot);
        }
        let skips = skips - usize::from(rules.spends_skip(card, counts, action));
        Then::Goes(Node::new(undealt, wins + usize::from(outcome == Outcome::Win), skips, pot))
    };
    let chances = Outcome::ALL.iter().map(move |&outcome| (outcome, situation.chance_of(outcome, rules, action)));
    chances.filter(|&(_, chance)| chance > 0.0).map(move |(outcome, chance)| (outcome, chance, then(outcome)))
}

/// Plays hand after hand from a layer of chances, and sums up what is paid.
pub(super) struct Spread<'a> {
    rules: &'a Rules,
    goal: Goal,
    choose: Chooser<'a>,
    control: &'a Control<'a>,
    /// How many more nodes the budget allows.
    room: u64,
    /// If set, large layers are thinned at random, and the sums are estimates.
    dice: Option<Dice>,
    pub figures: Figures,
    pub bands: [f64; BANDS.len()],
}

impl<'a> Spread<'a> {
    pub fn new(rules: &'a Rules, goal: Goal, choose: Chooser<'a>, control: &'a Control) -> Self {
        let levels = rules.levels() as u64;
        let room =
            control.memory_mb.saturating_mul(1 << 20) / (TIME_PER_BYTE * (10 * levels + 128) + 2 * levels * levels);
        let room = if rules.cap().is_some() { room } else { room / PARTS_WITHOUT_CAP };
        Self { rules, goal, choose, control, room, dice: None, figures: Figures::default(), bands: Default::default() }
    }

    pub fn sampling(self, dice: Dice) -> Self {
        Self { dice: Some(dice), room: u64::MAX, ..self }
    }

    /// Russian roulette, which leaves every sum unbiased. A node's chance of staying goes by its share of the
    /// streaks and of the money, so that rare large pots stay in the sample.
    fn thin(&mut self, layer: &mut Layer) {
        let Some(dice) = &mut self.dice else { return };
        let reach = |chances: &[f64]| chances.iter().sum::<f64>();
        let (streaks, money) = layer.iter().fold((0.0, f64::MIN_POSITIVE), |(streaks, money), (node, chances)| {
            (streaks + reach(chances), money + reach(chances) * node.pot())
        });
        let places = COUNTS.div_ceil(self.rules.levels().pow(2)) as f64 / 2.0;
        layer.retain(|node, chances| {
            let weight = (places * (1.0 / streaks + node.pot() / money)).min((1.0 + node.pot()) / FAINT);
            let stays = (reach(chances) * weight).min(1.0);
            chances.iter_mut().for_each(|chance| *chance /= stays);
            dice.fraction() < stays
        });
    }

    /// Plays a whole episode.
    pub fn through(mut self) -> Result<Self> {
        let mut layer = opening(self.rules);
        for hands_left in (1..=self.rules.hands()).rev() {
            layer = self.step(&layer, hands_left)?;
            self.thin(&mut layer);
        }
        Ok(self)
    }

    pub fn step(&mut self, layer: &Layer, hands_left: usize) -> Result<Layer> {
        let (rules, mut next) = (self.rules, Layer::default());
        for nodes in layer.iter().collect::<Vec<_>>().chunks(COUNTS.div_ceil(rules.levels().pow(2))) {
            self.control.check("solving", (rules.hands() - hands_left) as u64, rules.hands() as u64)?;
            let (mut positions, mut arrivals) = (Vec::new(), Vec::new());
            for (node, chances) in nodes {
                for (card, &reach) in chances.iter().enumerate().filter(|&(_, &reach)| reach > 0.0) {
                    let position = node.showing(rules, card, hands_left);
                    if hands_left == 1 && Hand::of(&position.situation, 1).choices(rules, self.goal).is_empty() {
                        self.figures =
                            self.figures.plus(Figures::unplayed(self.goal.unplayed.unwrap_or(0.0)).reached(reach));
                    } else {
                        positions.push(position);
                        arrivals.push(reach);
                    }
                }
            }
            let mut chances = vec![0.0; positions.len() * rules.actions().len()];
            if !positions.is_empty() {
                (self.choose)(&positions, &mut chances)?;
            }
            for ((position, reach), chances) in
                positions.iter().zip(arrivals).zip(chances.chunks(rules.actions().len()))
            {
                for (action, chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                    self.play(position, action, reach * chance, &mut next);
                }
            }
            if next.len() as u64 > self.room {
                return Err(Error::TooLarge(format!(
                    "this streak's pot takes too many values for the budget of {} MB. {SHORTEN}, or raise the budget with --memory.",
                    grouped(self.control.memory_mb)
                )));
            }
        }
        self.room -= next.len() as u64;
        Ok(next)
    }

    fn play(&mut self, position: &Position, action: usize, reach: f64, next: &mut Layer) {
        for (outcome, chance, then) in branches(position, action) {
            match then {
                Then::Paid(pot) => {
                    self.figures = self.figures.plus(Figures::paid(pot).reached(reach * chance));
                    self.bands[band(pot)] += reach * chance;
                }
                Then::Goes(node) => {
                    let chances = next.entry(node).or_insert_with(|| vec![0.0; self.rules.levels()].into());
                    cards_giving(position, action, outcome).for_each(|(card, chance)| chances[card] += reach * chance);
                }
            }
        }
    }
}
