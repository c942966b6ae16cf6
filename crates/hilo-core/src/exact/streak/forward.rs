//! Follows a streak forward with the pot in the state, which a cap and the bands of payouts need.

use smallvec::{SmallVec, smallvec};

use super::payout::DecisionPoint;
use crate::control::Control;
use crate::error::{Result, too_large};
use crate::exact::budget::Share;
use crate::exact::measures::{Bands, band};
use crate::exact::state_value::{Criterion, PayoutStats, StateValue};
use crate::game::random::Rng;
use crate::game::{Outcome, Position, Relation, Rules, Score, Situation, Streak, sums_around};
use crate::policy::Policy;

/// A node expands into a position for each card, and a position holds a count for each card. This is the number of
/// counts that are made in one batch, and about the number that a thinned frontier keeps.
const COUNTS: usize = 85_000;
/// A node that adds less than this to every chance and mean is seldom kept in a sample.
const FAINT: f64 = 1e-12;
/// A node is charged this multiple of its memory, so that an attempt that cannot succeed ends within seconds.
pub(super) const TIME_PER_BYTE: u64 = 8;
/// This number of nodes is listed in a moment, so no forecast is risked to spare that.
const QUICKLY_LISTED: u64 = 100_000;

/// Where a streak stands just before a card is shown.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Node {
    undealt: SmallVec<[u16; 16]>,
    wins: u16,
    skips: u16,
    /// The bits of a [`snapped`] float.
    pot: u64,
}

/// The nodes that play can reach after one number of hands, each with a number for each card that it can show.
pub(super) type Frontier = indexmap::IndexMap<Node, SmallVec<[f64; 13]>, rustc_hash::FxBuildHasher>;

/// Fills in the chance of each action, a row for each position.
pub(super) type Chooser<'a> = &'a (dyn Fn(&[Position], &mut [f64]) -> Result<()> + Sync);

pub(super) fn following(policy: &dyn Policy) -> impl Fn(&[Position], &mut [f64]) -> Result<()> + Sync {
    |positions, chances| {
        policy.decide(&positions.iter().map(|position| position.situation).collect::<Vec<_>>(), chances)
    }
}

/// Rounds away the last bits of a pot, so that the same odds in another order give the same node.
fn snapped(pot: f64) -> f64 {
    f64::from_bits((pot.to_bits() + 0x200) & !0x3ff)
}

impl Node {
    fn new(undealt: &[usize], Streak { score: Score { wins, skips }, pot }: Streak) -> Self {
        let undealt = undealt.iter().map(|&count| count as u16).collect();
        Self { undealt, wins: wins as u16, skips: skips as u16, pot: snapped(pot).to_bits() }
    }

    pub fn pot(&self) -> f64 {
        f64::from_bits(self.pot)
    }

    /// Whether this many more wins, at the odds that it has had so far, leave the streak going. Without a win its odds
    /// are not known, so the answer is no.
    fn outlasts(&self, rules: &Rules, more: usize) -> bool {
        let wins = usize::from(self.wins);
        // Only low odds have kept a node below a low cap, so its own would flatter it.
        let stays_below = |cap: f64| self.pot() * self.pot().powf(1.0 / wins as f64).max(1.5).powi(more as i32) < cap;
        wins > 0 && wins + more < rules.most_wins() && rules.cap().is_none_or(stays_below)
    }

    /// Whether the streak ends on this hand, whatever is done.
    pub fn is_final(&self, rules: &Rules) -> bool {
        rules.last_win() == Some(Score { wins: self.wins.into(), skips: self.skips.into() }) && !rules.can_push()
    }

    /// Makes `position` the one in which this node shows a card.
    pub fn show(&self, card: usize, hands_left: usize, position: &mut Position) {
        let Position { rules, undealt, .. } = position;
        undealt.clear();
        undealt.extend(self.undealt.iter().map(|&count| usize::from(count)));
        undealt[card] -= usize::from(!rules.is_infinite());
        let counts = sums_around(undealt, card);
        let remaining = if rules.is_infinite() { hands_left } else { counts.iter().sum() };
        let (wins, skips, pot, count) = (self.wins.into(), self.skips.into(), self.pot(), rules.count_with(undealt));
        position.situation =
            Situation { card, remaining, counts, count, wins, skips, pot, ..Situation::default() }.reoffered(rules);
        position.hands_left = hands_left;
    }
}

/// A position for [`Node::show`] to fill in. Using one many times spares an allocation for each card.
pub(super) fn blank(rules: &Rules) -> Position {
    let (rules, situation) = (rules.clone(), Situation::default());
    Position { rules, situation, undealt: Vec::new(), hands_left: 0, balance: None, knows_pot: true }
}

/// The frontier of one position alone, or else that before an episode's first card.
pub(super) fn first_frontier(rules: &Rules, from: Option<&Position>) -> Frontier {
    let Some(Position { situation, undealt, .. }) = from else {
        let node = Node::new(&vec![rules.copies(); rules.levels()], rules.new_streak());
        return Frontier::from_iter([(node, smallvec![1.0 / rules.levels() as f64; rules.levels()])]);
    };
    let (mut undealt, mut chances) = (undealt.clone(), vec![0.0; undealt.len()]);
    undealt[situation.card] += usize::from(!rules.is_infinite());
    chances[situation.card] = 1.0;
    Frontier::from_iter([(Node::new(&undealt, situation.streak()), chances.into())])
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

pub(super) enum Then {
    /// The streak ends with this payout, in stakes.
    Paid(f64),
    /// The streak goes on, and the next card is shown at this node.
    Goes(Node),
}

/// Each outcome that an action can have, its chance, and where it leads.
pub(super) fn branches(position: &Position, action: usize) -> impl Iterator<Item = (Outcome, f64, Then)> {
    let Position { rules, situation, undealt, hands_left, .. } = position;
    let then = move |outcome: Outcome| {
        let pot = if outcome == Outcome::Win { snapped(situation.pot) } else { situation.pot };
        let step = Situation { pot, ..*situation }.transition(rules, action, outcome);
        if step.is_over || *hands_left == 1 {
            Then::Paid(step.next.pot)
        } else {
            Then::Goes(Node::new(undealt, step.next))
        }
    };
    let chances = Outcome::ALL.iter().map(move |&outcome| (outcome, situation.chance_of(outcome, rules, action)));
    chances.filter(|&(_, chance)| chance > 0.0).map(move |(outcome, chance)| (outcome, chance, then(outcome)))
}

/// Plays hand after hand from a frontier of chances, and sums up what is paid.
pub(super) struct ForwardPass<'a> {
    rules: &'a Rules,
    criterion: Criterion,
    choose: Chooser<'a>,
    control: &'a Control<'a>,
    /// How many more nodes the memory limit allows.
    room: u64,
    /// If set, large frontiers are thinned at random, and the sums are estimates.
    rng: Option<Rng>,
    positions: Vec<Position>,
    pub stats: PayoutStats,
    pub bands: Bands,
}

impl<'a> ForwardPass<'a> {
    pub fn new(rules: &'a Rules, criterion: Criterion, choose: Chooser<'a>, control: &'a Control) -> Self {
        let levels = rules.levels() as u64;
        // Without a cap, only the bands depend on this pass.
        let memory = if rules.cap().is_some() { control.memory } else { Share::Large.of(control).memory };
        let room = memory / (TIME_PER_BYTE * (10 * levels + 128) + 2 * levels * levels);
        Self {
            rules,
            criterion,
            choose,
            control,
            room,
            rng: None,
            positions: Vec::new(),
            stats: PayoutStats::default(),
            bands: Default::default(),
        }
    }

    pub fn sampling(self, rng: Rng) -> Self {
        Self { rng: Some(rng), room: u64::MAX, ..self }
    }

    /// Systematic sampling in the order of the pots, which leaves every sum unbiased. A node's chance of staying goes
    /// by its share of the streaks and of the money, so that rare large pots stay in the sample.
    fn thin(&mut self, frontier: &mut Frontier) {
        let Some(rng) = &mut self.rng else { return };
        let reach = |chances: &[f64]| chances.iter().sum::<f64>();
        let (streaks, money) = frontier.iter().fold((0.0, f64::MIN_POSITIVE), |(streaks, money), (node, chances)| {
            (streaks + reach(chances), money + reach(chances) * node.pot())
        });
        let places = COUNTS.div_ceil(self.rules.levels().pow(2)) as f64 / 2.0;
        let mut nodes: Vec<_> = frontier.drain(..).collect();
        nodes.sort_by_key(|(node, _)| (node.wins, node.pot));
        let mut due = rng.fraction();
        for (node, mut chances) in nodes {
            let weight = (places * (1.0 / streaks + node.pot() / money)).min((1.0 + node.pot()) / FAINT);
            let stays = (reach(&chances) * weight).min(1.0);
            due += stays;
            if due >= 1.0 {
                due -= 1.0;
                chances.iter_mut().for_each(|chance| *chance /= stays);
                frontier.insert(node, chances);
            }
        }
    }

    /// Plays a whole episode.
    pub fn through(mut self) -> Result<Self> {
        let mut frontier = first_frontier(self.rules, None);
        for hands_left in (1..=self.rules.hands()).rev() {
            frontier = self.step(&frontier, hands_left)?;
            self.thin(&mut frontier);
        }
        Ok(self)
    }

    pub fn step(&mut self, frontier: &Frontier, hands_left: usize) -> Result<Frontier> {
        let (rules, mut next, mut positions) = (self.rules, Frontier::default(), std::mem::take(&mut self.positions));
        for nodes in frontier.iter().collect::<Vec<_>>().chunks(COUNTS.div_ceil(rules.levels().pow(2))) {
            self.control.check("solving", (rules.hands() - hands_left) as u64, rules.hands() as u64)?;
            let mut arrivals = Vec::new();
            for (node, chances) in nodes {
                for (card, &reach) in chances.iter().enumerate().filter(|&(_, &reach)| reach > 0.0) {
                    if positions.len() == arrivals.len() {
                        positions.push(blank(rules));
                    }
                    let position = &mut positions[arrivals.len()];
                    node.show(card, hands_left, position);
                    if hands_left == 1 && DecisionPoint::at(position).choices(rules, self.criterion).is_empty() {
                        self.stats = self.stats.plus(self.criterion.unplayed_value::<PayoutStats>().reached(reach));
                    } else {
                        arrivals.push(reach);
                    }
                }
            }
            let positions = &positions[..arrivals.len()];
            let mut chances = vec![0.0; positions.len() * rules.actions().len()];
            if !positions.is_empty() {
                (self.choose)(positions, &mut chances)?;
            }
            for ((position, reach), chances) in
                positions.iter().zip(arrivals).zip(chances.chunks(rules.actions().len()))
            {
                for (action, chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                    self.play(position, action, reach * chance, &mut next);
                }
            }
            if next.len() as u64 > self.room {
                return Err(too_large!("pot-needs-memory", limit = self.control.memory_mb()));
            }
        }
        (self.room, self.positions) = (self.room - next.len() as u64, positions);
        Ok(next)
    }

    /// Refuses at once if play that never stops by choice looks set to need twice the room within six hands. That is a
    /// forecast, in which the frontier's growth slows sharply from hand to hand.
    pub fn check_growth(&self, [before, frontier]: [&Frontier; 2], hands_left: usize) -> Result<()> {
        let (mut growth, mut factor, mut nodes) = (frontier.len() as f64 / before.len() as f64, 1.0, 0.0);
        for more in (1..hands_left).take(if growth > 2.0 && self.room > QUICKLY_LISTED { 6 } else { 0 }) {
            growth = growth.powf(2.0 / 3.0);
            factor *= growth;
            nodes += factor * frontier.keys().filter(|node| node.outlasts(self.rules, more)).count() as f64;
        }
        if nodes > 2.0 * self.room as f64 {
            Err(too_large!("pot-needs-memory", limit = self.control.memory_mb()))
        } else {
            Ok(())
        }
    }

    fn play(&mut self, position: &Position, action: usize, reach: f64, next: &mut Frontier) {
        for (outcome, chance, then) in branches(position, action) {
            match then {
                Then::Paid(pot) => {
                    self.stats = self.stats.plus(PayoutStats::paid(pot).reached(reach * chance));
                    self.bands[band(pot)] += reach * chance;
                }
                Then::Goes(node) => {
                    let chances = next.entry(node).or_insert_with(|| smallvec![0.0; self.rules.levels()]);
                    cards_giving(position, action, outcome).for_each(|(card, chance)| chances[card] += reach * chance);
                }
            }
        }
    }
}
