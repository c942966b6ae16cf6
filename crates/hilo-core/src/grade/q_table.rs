//! An agent's Q values as rows, for files and data frames.

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::survey::{Answer, answers, survey};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::game::{ActionSet, Rules, Situation};
use crate::learn::Player;
use crate::words::{is_negligible, joined};

/// One row of the Q table.
#[derive(Debug, Clone, Serialize)]
pub struct Row {
    #[serde(skip)]
    pub situation: Situation,
    #[serde(flatten)]
    pub parts: Map<String, Json>,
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
        let parts = player.view().parts().into_iter().map(|(name, _)| name.into());
        let counts_visits = player.agent().learning().algorithm().is_tabular() && player.agent().given().is_none();
        let visits = if counts_visits { by_action("visits", player) } else { Vec::new() };
        parts.chain(by_action("q", player)).chain(visits).chain(["action", "best", "cost"].map(String::from)).collect()
    }

    /// The row for a CSV file or a data frame.
    pub fn cells(self) -> Vec<Json> {
        let numbers = self.q.into_iter().map(Json::from).chain(self.visits.into_iter().flatten().map(Json::from));
        self.parts
            .into_values()
            .chain(numbers)
            .chain([self.action.into(), self.best.into(), self.cost.into()])
            .collect()
    }
}

fn by_action(measure: &str, player: &Player) -> Vec<String> {
    let rules = player.rules();
    (0..rules.actions().len())
        .map(|action| format!("{measure}_{}", rules.action_name(action).replace(' ', "_")))
        .collect()
}

/// The values of the actions that are allowed and that the agent knows. One that has faded toward 0 is 0.
fn shown(situation: &Situation, values: &[f64]) -> impl Iterator<Item = Option<f64>> {
    let shown = |(action, &value): (usize, &f64)| {
        (situation.allowed.contains(action) && !value.is_nan()).then_some(if is_negligible(value) {
            0.0
        } else {
            value
        })
    };
    values.iter().enumerate().map(shown)
}

pub(super) fn parts(player: &Player, situation: &Situation) -> Map<String, Json> {
    let mut names = player.view().parts().into_iter();
    let mut parts = Map::new();
    player.view().read(situation, |value| parts.extend(names.next().map(|(name, _)| (name.into(), value.into()))));
    parts["card"] = player.rules().card_name(situation.card).into();
    parts.get_mut("count").into_iter().for_each(|count| *count = situation.count.into());
    parts
}

pub(super) fn names(rules: &Rules, actions: ActionSet) -> String {
    joined(actions.iter().map(|action| rules.action_name(action)), " or ")
}

pub(super) fn taken(chances: &[f64]) -> ActionSet {
    (0..chances.len()).filter(|&action| chances[action] > 0.0).collect()
}

/// Gives each row of the Q table that training reached or that costs something, in order.
pub fn each_row<E: From<Error>>(
    player: &Player,
    control: &Control,
    mut visit: impl FnMut(Row) -> Result<(), E>,
) -> Result<(), E> {
    let (rules, mut own) = (player.rules(), Ok(()));
    let mut visit_answer = |answer: &Answer| {
        let situation = answer.situation;
        if answer.cost == 0.0 && !player.knows(situation) {
            return Ok(());
        }
        own = visit(Row {
            situation: *situation,
            parts: parts(player, situation),
            q: shown(situation, answer.values).collect(),
            visits: player.visits(situation).map(Iterator::collect),
            action: names(rules, taken(answer.chances)),
            best: answer.exact.map(|exact| names(rules, situation.allowed.nearly_best(exact))),
            cost: answer.exact.map(|_| answer.cost),
        });
        if own.is_ok() { Ok(()) } else { Err(Error::Interrupted) }
    };
    let ending = survey(player, control, &mut visit_answer);
    own.and(ending.map(drop).map_err(E::from))
}

/// Up to `limit` rows of [`each_row`], and whether they are all.
pub fn first_rows(player: &Player, limit: usize, control: &Control) -> Result<(Vec<Row>, bool)> {
    let mut rows = Vec::new();
    // Stopping with no error says that there are enough.
    let ending: Result<(), Option<Error>> = each_row(player, control, |row| {
        if rows.len() == limit {
            return Err(None);
        }
        rows.push(row);
        Ok(())
    });
    match ending {
        Err(Some(error)) => Err(error),
        ending => Ok((rows, ending.is_ok())),
    }
}

/// What the [`Row`]s of some situations say of the agent, as whole columns under [`Row::header`].
#[derive(Default)]
pub struct QColumns {
    /// A row for each situation; NaN where a row has none.
    pub q: Vec<f64>,
    /// The visits of each action, a row for each situation. Only a tabular agent has any.
    pub visits: Vec<u64>,
    /// Positions in `action_names`, which starts with each single action.
    pub action: Vec<usize>,
    pub action_names: Vec<String>,
}

impl QColumns {
    pub fn of(player: &Player, situations: &[Situation]) -> Result<Self> {
        let (rules, mut columns) = (player.rules(), Self::default());
        let mut sets: Vec<ActionSet> =
            (0..rules.actions().len()).map(|action| ActionSet::from_iter([action])).collect();
        answers(player, situations, |index, values, chances| {
            columns.q.extend(shown(&situations[index], values).map(|q| q.unwrap_or(f64::NAN)));
            columns.visits.extend(player.visits(&situations[index]).into_iter().flatten());
            columns.action.push(sets.iter().position(|&set| set == taken(chances)).unwrap_or_else(|| {
                sets.push(taken(chances));
                sets.len() - 1
            }));
            Ok(())
        })?;
        Ok(Self { action_names: sets.into_iter().map(|set| names(rules, set)).collect(), ..columns })
    }
}
