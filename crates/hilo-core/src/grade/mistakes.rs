//! An agent's mistakes, ranked by what they cost.

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::advise::Choice;
use super::formula::{Formula, formulas};
use super::map::{MapBuilder, PolicyMap};
use super::q_table::{names, parts, taken};
use super::survey::{Answer, survey};
use crate::control::Control;
use crate::error::Result;
use crate::game::{ActionSet, Mode, Situation};
use crate::learn::{Given, Player};
use crate::messages::Message;
use crate::verdict::Claim;

/// This is more than the number of situations in one deck, so that its list is always whole.
const MOST_MISTAKES: usize = 25_000;

/// One situation in which the agent does not take the best action.
#[derive(Debug, Clone, Serialize)]
pub struct Mistake {
    pub situation: Message,
    /// The observation's parts by name.
    #[serde(flatten)]
    pub parts: Map<String, Json>,
    pub action: String,
    pub best: String,
    /// What it costs in an episode.
    pub cost: f64,
    pub visits: Option<u64>,
    /// `action` and `best` by their numbers.
    #[serde(skip)]
    pub actions: [ActionSet; 2],
}

#[derive(Debug, Clone, Serialize)]
pub struct Inspection {
    pub policy: PolicyMap,
    /// Costliest first. `None` where the best policy for the observation is not known.
    pub mistakes: Option<Vec<Mistake>>,
    pub mistake_count: usize,
    /// The cost of the mistakes past the list. With it the costs add up to the observation regret.
    pub unlisted_cost: f64,
    /// The root mean square distance of the Q values from the exact ones, weighted by how often each
    /// situation comes up. Where Q also holds later hands, only the gaps between actions are compared.
    pub q_error: Option<f64>,
    /// Whether `q_error` compares the gaps between actions, which are the Q values minus their situation's mean.
    pub q_error_is_of_gaps: bool,
    /// Why the costliest mistake is one.
    pub explanation: Option<Claim>,
    /// What a linear learner has learned; empty for others.
    pub formulas: Vec<Formula>,
}

impl Inspection {
    /// What all its mistakes cost in an episode.
    pub fn total_cost(&self) -> f64 {
        self.unlisted_cost + self.mistakes.iter().flatten().map(|mistake| mistake.cost).sum::<f64>()
    }
}

/// The costliest mistakes so far, kept small until the survey is over.
#[derive(Default)]
struct Ranking {
    most: usize,
    kept: Vec<(f64, Situation, [ActionSet; 2])>,
    count: usize,
    unlisted_cost: f64,
    /// No mistake that costs this little can still make the list.
    floor: f64,
    /// The cost of the costliest mistake, the true value of each action there, and the chances of the next card.
    costliest: (f64, Vec<f64>, [f64; 3]),
}

impl Ranking {
    fn add(&mut self, answer: &Answer, exact: &[f64]) {
        self.count += 1;
        if answer.cost > self.costliest.0 {
            self.costliest = (answer.cost, exact.to_vec(), answer.next);
        }
        if answer.cost <= self.floor {
            self.unlisted_cost += answer.cost;
            return;
        }
        let actions = [taken(answer.chances), answer.situation.allowed.nearly_best(exact)];
        self.kept.push((answer.cost, *answer.situation, actions));
        if self.kept.len() == 2 * self.most {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.kept.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.unlisted_cost += self.kept.drain(self.kept.len().min(self.most)..).map(|(cost, ..)| cost).sum::<f64>();
        self.floor = self.kept.get(self.most - 1).map_or(0.0, |(cost, ..)| *cost);
    }
}

fn squared_error(answer: &Answer, exact: &[f64], compares_gaps: bool) -> f64 {
    let errors = answer
        .situation
        .allowed
        .iter()
        .map(|action| answer.values[action] - exact[action])
        .filter(|error| !error.is_nan());
    let count = errors.clone().count() as f64;
    let offset = if compares_gaps { errors.clone().sum::<f64>() / count } else { 0.0 };
    errors.map(|error| (error - offset).powi(2)).sum::<f64>() / count
}

fn explained(
    player: &Player,
    situation: &Situation,
    [taken, best]: [ActionSet; 2],
    values: &[f64],
    next: [f64; 3],
) -> Claim {
    let (rules, is_streak) = (player.rules(), player.rules().mode() == Mode::Streak);
    let is_undecided = taken.len() > 1;
    let [taken, best] = [taken.without(best), best].map(|actions| {
        let action = actions.first();
        Choice::of(rules, situation, next, action, values[action]).wager
    });
    Claim::CostliestMistake {
        situation: player.view().situation_label(situation),
        taken,
        best,
        is_streak,
        is_undecided,
    }
}

/// Draws an agent's policy, and lists its `top` costliest mistakes: at least 1, and at most 25,000.
pub fn inspect(player: &Player, top: usize, control: &Control) -> Result<Inspection> {
    let rules = player.rules();
    let compares_gaps = rules.most_wins() == 0 && player.agent().learning().gamma > 0.0;
    let (mut map, mut ranking) =
        (MapBuilder::new(player), Ranking { most: top.clamp(1, MOST_MISTAKES), ..Ranking::default() });
    let (mut squares, mut weight) = (0.0, 0.0);
    let is_exact = survey(player, control, &mut |answer| {
        map.add(answer);
        if let Some(exact) = answer.exact {
            squares += answer.weight * squared_error(answer, exact, compares_gaps);
            weight += answer.weight;
            if answer.cost > 0.0 {
                ranking.add(answer, exact);
            }
        }
        Ok(())
    })?;
    ranking.trim();
    let mistake = |(cost, situation, [taken, best]): (f64, Situation, [ActionSet; 2])| Mistake {
        situation: player.view().situation_label(&situation),
        parts: parts(player, &situation),
        action: names(rules, taken),
        best: names(rules, best),
        actions: [taken, best],
        cost,
        visits: player.visits(&situation).map(|visits| visits.fold(0, u64::saturating_add)),
    };
    Ok(Inspection {
        explanation: ranking.kept.first().map(|&(_, situation, actions)| {
            explained(player, &situation, actions, &ranking.costliest.1, ranking.costliest.2)
        }),
        q_error_is_of_gaps: compares_gaps,
        formulas: formulas(player.agent()),
        policy: map.finish(is_exact),
        mistakes: is_exact.then(|| ranking.kept.into_iter().map(mistake).collect()),
        mistake_count: ranking.count,
        unlisted_cost: ranking.unlisted_cost,
        q_error: (is_exact
            && player.agent().given() != Some(Given::Chances)
            && !player.agent().learning().algorithm().is_policy_gradient())
        .then(|| (squares / weight).sqrt()),
    })
}
