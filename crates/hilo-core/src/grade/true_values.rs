//! True Q values, and how far an agent's are from them.

use serde::Serialize;

use super::best_agent::best_agent;
use super::grading::{Grade, GradeOptions, QError, grade};
use super::survey::survey;
use crate::control::Control;
use crate::error::{Error, Result, too_large, unless_too_large};
use crate::exact::Solver;
use crate::game::{Observe, Rules, Situation, View};
use crate::learn::{Player, Schedule, check_share};

/// This many values take 512 MB.
const MOST_CELLS: u64 = 64_000_000;
/// With more observations than this, measuring the error of Q would take as long as the rest of a grade.
const MOST_GRADED_STATES: u64 = 1_000_000;

/// The true Q values of a player that calls at random with chance `epsilon`, in a learner's rewards. There is a
/// row for each of [`View::situations`], with 0 where no such call is made.
pub fn q_star(view: &View, gamma: f64, epsilon: f64, control: &Control) -> Result<Vec<f64>> {
    check_share("gamma", Schedule::constant(gamma))?;
    check_share("epsilon", Schedule::constant(epsilon))?;
    view.rules().check_observe(view.observe())?;
    let cells = view.all_states().saturating_mul(view.rules().actions().len() as u64);
    if cells > MOST_CELLS {
        return Err(too_large!("too-many-true-values", cells, most = MOST_CELLS));
    }
    Solver::new(view.rules(), control).q_star(view, gamma, epsilon)
}

/// Every observation in which a call is made.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Situations {
    pub situations: Vec<Situation>,
    /// How often each comes up in an episode; in a streak under the best play, and times the pot that it has then.
    pub weights: Vec<f64>,
    /// A row for each: what each allowed action is expected to earn, if the best play follows.
    pub values: Vec<f64>,
}

/// How often each observation comes up and the true value of each action there, where the best policy is known.
pub fn situations(rules: &Rules, observe: Observe, control: &Control) -> Result<Situations> {
    let (best, mut all) = (best_agent(rules, observe, control)?, Situations::default());
    Solver::new(rules, control).survey((best.view(), &best.player()), &|_| true, &mut |truth| {
        all.situations.extend(&truth.situations);
        all.weights.extend(&truth.weights);
        all.values.extend(&truth.values);
        Ok(())
    })?;
    Ok(all)
}

/// [`grade`], and the error of the agent's Q values where the true ones are known.
pub fn grade_agent(player: &Player, options: GradeOptions, control: &Control) -> Result<Grade> {
    let grade = grade(player.rules(), player, options, control)?;
    Ok(Grade { q_star_error: q_star_error(player, control)?, ..grade })
}

type GammaAndEpsilon = (f64, f64);

/// The true Q values that an agent's should come near, where they are known.
pub(super) fn aimed_at(player: &Player, control: &Control) -> Result<Option<(GammaAndEpsilon, Vec<f64>)>> {
    let (agent, view) = (player.agent(), player.view());
    let Some(target) = agent.aims_at().filter(|_| view.all_states() <= MOST_GRADED_STATES) else { return Ok(None) };
    match q_star(view, target.0, target.1, control) {
        Err(Error::Input(_) | Error::TooLarge(_)) => Ok(None),
        truth => Ok(Some((target, truth?))),
    }
}

fn q_star_error(player: &Player, control: &Control) -> Result<Option<QError>> {
    let (view, actions) = (player.view(), player.rules().actions().len());
    let Some(((gamma, epsilon), truth)) = aimed_at(player, control)? else { return Ok(None) };
    let (mut squares, mut weight) = (0.0, 0.0);
    let has_weights = survey(player, control, &mut |answer| {
        let (row, allowed) = (&truth[view.state(answer.situation) * actions..], answer.situation.allowed);
        for error in allowed.iter().map(|action| answer.values[action] - row[action]).filter(|error| !error.is_nan()) {
            let share = answer.weight / allowed.len() as f64;
            (squares, weight) = (squares + share * error * error, weight + share);
        }
        Ok(())
    });
    Ok((unless_too_large(has_weights)? == Some(true)).then(|| QError {
        rms: (squares / weight).sqrt(),
        gamma,
        epsilon,
    }))
}
