//! What an agent learned: its table, its chart and its mistakes.

use serde::Serialize;
use serde_json::{Map, Value};

use super::PolicyMap;
use super::map::MapBuilder;
use super::survey::{Entry, survey};
use crate::control::Control;
use crate::error::Result;
use crate::game::{ActionSet, Rules, Situation};
use crate::learn::Player;
use crate::words::joined;

/// More than one deck has situations.
const MOST_MISTAKES: usize = 25_000;

/// One situation in which the agent does not take the best action.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// In words.
    pub situation: String,
    /// The observation's parts by name.
    #[serde(flatten)]
    pub parts: Map<String, Value>,
    pub action: String,
    pub best: String,
    /// What it costs in an episode.
    pub cost: f64,
    pub visits: Option<u64>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Inspection {
    pub policy: PolicyMap,
    /// Costliest first, up to 25,000. `None` where the best policy for the observation is not known.
    pub mistakes: Option<Vec<Mistake>>,
    pub mistake_count: usize,
    /// The cost of the mistakes past the list. With it the costs add up to the observation regret.
    pub unlisted_cost: f64,
    /// The root mean square distance of the Q values from the exact ones, weighted by how often each
    /// situation comes up. Where Q also holds later hands, only the gaps between actions are compared.
    pub q_error: Option<f64>,
}

impl Inspection {
    /// What all its mistakes cost in an episode.
    pub fn total_cost(&self) -> f64 {
        self.unlisted_cost + self.mistakes.iter().flatten().map(|mistake| mistake.cost).sum::<f64>()
    }
}

/// One row of the Q table.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Row {
    #[serde(skip)]
    pub situation: Situation,
    #[serde(flatten)]
    pub parts: Map<String, Value>,
    /// By action; `None` where it is not allowed.
    pub q: Vec<Option<f64>>,
    pub visits: Option<Vec<u64>>,
    /// The greedy action, or the equal ones.
    pub action: String,
    pub best: Option<String>,
    pub cost: Option<f64>,
}

impl Row {
    /// The names of the cells of [`Row::cells`].
    pub fn header(player: &Player) -> Vec<String> {
        let rules = player.rules();
        let actions = || (0..rules.actions().len()).map(|action| rules.action_name(action).replace(' ', "_"));
        let mut header: Vec<String> = player.view().parts().into_iter().map(|(name, _)| name.into()).collect();
        header.extend(actions().map(|action| format!("q_{action}")));
        if !player.agent().learning().algorithm().is_deep() {
            header.extend(actions().map(|action| format!("visits_{action}")));
        }
        header.extend(["action", "best", "cost"].map(String::from));
        header
    }

    /// The row for a CSV file or a data frame.
    pub fn cells(self) -> Vec<Value> {
        let numbers = self.q.into_iter().map(Value::from).chain(self.visits.into_iter().flatten().map(Value::from));
        self.parts
            .into_values()
            .chain(numbers)
            .chain([self.action.into(), self.best.into(), self.cost.into()])
            .collect()
    }
}

fn parts(player: &Player, situation: &Situation) -> Map<String, Value> {
    let mut names = player.view().parts().into_iter();
    let mut parts = Map::new();
    player.view().read(situation, |value| parts.extend(names.next().map(|(name, _)| (name.into(), value.into()))));
    parts["card"] = player.rules().card_name(situation.card).into();
    parts
}

fn names(rules: &Rules, actions: ActionSet) -> String {
    joined(actions.iter().map(|action| rules.action_name(action)), " or ")
}

fn taken(entry: &Entry) -> ActionSet {
    entry.situation.allowed.iter().filter(|&action| entry.chances[action] > 0.0).collect()
}

/// Gives each row of the Q table that training reached or that costs something, in order.
pub fn each_row(player: &Player, control: &Control, mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
    let rules = player.rules();
    let mut visit_entry = |entry: &Entry| {
        let situation = entry.situation;
        if entry.cost == 0.0 && !player.knows(situation) {
            return Ok(());
        }
        let shown =
            |(action, &value): (usize, &f64)| (situation.allowed.contains(action) && !value.is_nan()).then_some(value);
        visit(Row {
            situation: *situation,
            parts: parts(player, situation),
            q: entry.values.iter().enumerate().map(shown).collect(),
            visits: player.visits(situation).map(Iterator::collect),
            action: names(rules, taken(entry)),
            best: entry.exact.map(|exact| names(rules, situation.allowed.nearly_best(exact))),
            cost: entry.exact.map(|_| entry.cost),
        })
    };
    survey(player, control, &mut visit_entry).map(drop)
}

/// The costliest mistakes so far, kept small until the survey is over.
#[derive(Default)]
struct Ranking {
    kept: Vec<(f64, Situation, ActionSet, ActionSet)>,
    count: usize,
    unlisted_cost: f64,
}

impl Ranking {
    fn add(&mut self, entry: &Entry, exact: &[f64]) {
        self.count += 1;
        self.kept.push((entry.cost, *entry.situation, taken(entry), entry.situation.allowed.nearly_best(exact)));
        if self.kept.len() == 4 * MOST_MISTAKES {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.kept.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.unlisted_cost += self.kept.drain(self.kept.len().min(MOST_MISTAKES)..).map(|(cost, ..)| cost).sum::<f64>();
    }
}

fn squared_error(entry: &Entry, exact: &[f64], compares_gaps: bool) -> f64 {
    let errors = entry
        .situation
        .allowed
        .iter()
        .map(|action| entry.values[action] - exact[action])
        .filter(|error| !error.is_nan());
    let count = errors.clone().count() as f64;
    let offset = if compares_gaps { errors.clone().sum::<f64>() / count } else { 0.0 };
    errors.map(|error| (error - offset).powi(2)).sum::<f64>() / count
}

/// Draws an agent's policy and ranks its mistakes.
pub fn inspect(player: &Player, control: &Control) -> Result<Inspection> {
    let rules = player.rules();
    let compares_gaps = rules.most_wins() == 0 && player.agent().learning().gamma > 0.0;
    let (mut map, mut ranking) = (MapBuilder::new(player), Ranking::default());
    let (mut squares, mut weight) = (0.0, 0.0);
    let is_exact = survey(player, control, &mut |entry| {
        map.add(entry);
        if let Some(exact) = entry.exact {
            squares += entry.weight * squared_error(entry, exact, compares_gaps);
            weight += entry.weight;
            if entry.cost > 0.0 {
                ranking.add(entry, exact);
            }
        }
        Ok(())
    })?;
    ranking.trim();
    let mistake = |(cost, situation, taken, best): (f64, Situation, ActionSet, ActionSet)| Mistake {
        situation: player.view().describe(&situation),
        parts: parts(player, &situation),
        action: names(rules, taken),
        best: names(rules, best),
        cost,
        visits: player.visits(&situation).map(|visits| visits.fold(0, u64::saturating_add)),
    };
    Ok(Inspection {
        policy: map.finish(is_exact),
        mistakes: is_exact.then(|| ranking.kept.into_iter().map(mistake).collect()),
        mistake_count: ranking.count,
        unlisted_cost: ranking.unlisted_cost,
        q_error: is_exact.then(|| (squares / weight).sqrt()),
    })
}
