//! A policy as a chart: the card against the one other thing that matters most.

use serde::{Deserialize, Serialize};

use super::axis::{AxisKind, Places};
use super::best_agent::best_agent;
use super::survey::{Answer, survey};
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::game::{Decks, Mode, Observe, Rules};
use crate::learn::Player;

/// What an agent does in the situations that one cell stands for, weighted by how often they come up.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MapCell {
    /// The action that it takes most; `None` if no action leads.
    pub action: Option<usize>,
    /// The action that the best policy takes most.
    pub best: Option<usize>,
    /// Whether the agent chooses wrongly here at least half of the time.
    pub is_mistake: bool,
    /// Whether the agent, and the best policy, make more than one call in the cell's situations.
    #[serde(default)]
    pub is_mixed: bool,
    #[serde(default)]
    pub is_best_mixed: bool,
    /// In a chart of a counter: the best call here differs from that in the cell before.
    pub is_boundary: bool,
    /// What its mistakes here cost in an episode.
    pub cost: f64,
    /// The mean Q value of each action that is allowed here.
    pub q: Vec<Option<f64>>,
    pub visits: Option<u64>,
    /// The visits of the allowed action that was tried least.
    pub fewest_visits: Option<u64>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PolicyMap {
    /// The cards, lowest first.
    pub rows: Vec<String>,
    pub axis_kind: AxisKind,
    pub columns: Vec<String>,
    /// The English title of each action.
    pub actions: Vec<String>,
    /// By row and column; `None` where nothing is known.
    pub cells: Vec<Vec<Option<MapCell>>>,
    /// Whether the cells know the best action.
    pub has_best: bool,
    /// Whether the numbers in the cells are the preferences of policy gradient, and not Q values.
    pub are_preferences: bool,
    /// Whether a cell stands for several situations.
    pub is_summary: bool,
    /// Whether a network was asked about a fresh shoe only.
    pub is_of_fresh_shoe: bool,
}

/// Weighted sums for one action in one cell.
#[derive(Clone, Copy, Default)]
struct ActionSums {
    allowed: f64,
    q: f64,
    taken: f64,
    best: f64,
    visits: u64,
}

#[derive(Clone, Default)]
struct CellSums {
    situations: usize,
    weight: f64,
    wrong: f64,
    cost: f64,
    has_visits: bool,
    actions: Vec<ActionSums>,
}

impl CellSums {
    fn add(&mut self, answer: &Answer, visits: Option<impl Iterator<Item = u64>>) {
        let (allowed, weight) = (answer.situation.allowed, answer.weight);
        self.actions.resize(answer.values.len(), ActionSums::default());
        self.situations += 1;
        self.weight += weight;
        self.cost += answer.cost;
        self.has_visits = visits.is_some();
        for (sums, visits) in self.actions.iter_mut().zip(visits.into_iter().flatten()) {
            sums.visits = sums.visits.saturating_add(visits);
        }
        for action in allowed.iter().filter(|&action| !answer.values[action].is_nan()) {
            let sums = &mut self.actions[action];
            sums.allowed += weight;
            sums.q += weight * answer.values[action];
            sums.taken += weight * answer.chances[action];
        }
        let Some(best) = answer.exact.map(|exact| allowed.nearly_best(exact)) else { return };
        self.wrong += weight * allowed.without(best).iter().map(|action| answer.chances[action]).sum::<f64>();
        // Among equal bests the agent's own choice stands, so that the two charts differ only at mistakes.
        if let Some(action) = best.iter().find(|&action| answer.chances[action] > 0.0).or(best.iter().next()) {
            self.actions[action].best += weight;
        }
    }

    fn mixes_calls(&self, rules: &Rules, weight: fn(&ActionSums) -> f64) -> bool {
        let taken = self.actions.iter().zip(rules.actions()).filter(|(sums, _)| weight(sums) > 0.0);
        let mut calls = taken.map(|(_, action)| action.call);
        self.situations > 1 && calls.next().is_some_and(|first| calls.any(|call| call != first))
    }

    fn finish(&self, rules: &Rules) -> Option<MapCell> {
        let leader = |weight: fn(&ActionSums) -> f64| {
            let most = self.actions.iter().map(weight).fold(0.0, f64::max);
            let leaders: Vec<usize> =
                (0..self.actions.len()).filter(|&action| most > 0.0 && weight(&self.actions[action]) == most).collect();
            (leaders.first().copied(), leaders.len() == 1)
        };
        let (action, is_clear) = leader(|sums| sums.taken);
        (self.weight > 0.0).then(|| MapCell {
            action: action.filter(|_| is_clear || self.wrong == 0.0 && leader(|sums| sums.best).0.is_some()),
            best: leader(|sums| sums.best).0,
            is_mistake: self.wrong >= 0.499_999 * self.weight,
            is_mixed: self.mixes_calls(rules, |sums| sums.taken),
            is_best_mixed: self.mixes_calls(rules, |sums| sums.best),
            is_boundary: false,
            cost: self.cost,
            q: self.actions.iter().map(|sums| (sums.allowed > 0.0).then(|| sums.q / sums.allowed)).collect(),
            visits: self.has_visits.then(|| self.actions.iter().map(|sums| sums.visits).fold(0, u64::saturating_add)),
            fewest_visits: self
                .actions
                .iter()
                .filter(|sums| self.has_visits && sums.allowed > 0.0)
                .map(|sums| sums.visits)
                .min(),
        })
    }
}

pub(super) struct MapBuilder<'a> {
    player: &'a Player<'a>,
    places: Places<'a>,
    sums: Vec<Vec<CellSums>>,
}

impl<'a> MapBuilder<'a> {
    pub fn new(player: &'a Player) -> Self {
        let places = Places::of(player.view());
        let (rows, columns) = (places.cards.of(places.cards.last) + 1, places.labels().len());
        Self { player, places, sums: vec![vec![CellSums::default(); columns]; rows] }
    }

    pub fn add(&mut self, answer: &Answer) {
        let visits = self.player.visits(answer.situation);
        let [row, column] = self.places.find(answer.situation);
        if let Some(sums) = self.sums[row].get_mut(column) {
            sums.add(answer, visits);
        }
    }

    pub fn finish(self, has_best: bool) -> PolicyMap {
        let rules = self.player.rules();
        let mut map = PolicyMap {
            rows: self.places.cards.labels(|card| rules.card_name(card)),
            axis_kind: self.places.axis,
            columns: self.places.labels(),
            actions: (0..rules.actions().len()).map(|action| rules.action_title(action)).collect(),
            is_summary: self.sums.iter().flatten().any(|sums| sums.situations > 1),
            cells: self.sums.iter().map(|row| row.iter().map(|sums| sums.finish(rules)).collect()).collect(),
            are_preferences: self.player.agent().learning().algorithm().is_policy_gradient(),
            has_best,
            is_of_fresh_shoe: !has_best
                && !rules.is_infinite()
                && !self.player.agent().learning().algorithm().is_tabular(),
        };
        if matches!(self.places.axis, AxisKind::ShareHigher | AxisKind::TrueCount) {
            map.mark_boundary(rules);
        }
        map
    }
}

impl PolicyMap {
    fn mark_boundary(&mut self, rules: &Rules) {
        for row in &mut self.cells {
            let mut before = None;
            for cell in row.iter_mut().flatten() {
                let call = cell.best.map(|action| rules.actions()[action].call);
                cell.is_boundary = before.replace(call).is_some_and(|before| before != call);
            }
        }
    }

    pub fn has_mixed_cells(&self) -> bool {
        self.cells.iter().flatten().flatten().any(|cell| cell.is_mixed || cell.is_best_mixed)
    }

    pub fn has_boundary(&self) -> bool {
        self.cells.iter().flatten().flatten().any(|cell| cell.is_boundary)
    }

    pub fn of(player: &Player, control: &Control) -> Result<Self> {
        let mut builder = MapBuilder::new(player);
        let has_best = survey(player, control, &mut |answer| {
            builder.add(answer);
            Ok(())
        })?;
        Ok(builder.finish(has_best))
    }
}

/// Perfect play in a streak on a finite shoe fits in no chart. This is the nearest that does: the best
/// policy if every card came from a fresh deck. `None` in other games.
pub fn fresh_deck_map(rules: &Rules, control: &Control) -> Result<Option<PolicyMap>> {
    if rules.mode() != Mode::Streak || rules.is_infinite() || rules.cap().is_some() {
        return Ok(None);
    }
    let infinite = rules.edited(|spec| (spec.decks, spec.deal) = (Decks::Infinite, Some(rules.deal())))?;
    if infinite.actions() != rules.actions() {
        return Ok(None);
    }
    let agent = unless_too_large(best_agent(&infinite, Observe::Remaining, control))?;
    agent.map(|agent| PolicyMap::of(&agent.player(), control)).transpose()
}
