//! The solver's best policy, as an agent.

use crate::control::Control;
use crate::error::Result;
use crate::exact::Solver;
use crate::game::{Observe, Rules};
use crate::learn::{Agent, Algorithm, Learning, Model};

/// The best policy for an observation, as an agent whose Q values are the exact expected profits.
/// By default it observes all that perfect play needs.
pub fn best_agent(rules: &Rules, observe: impl Into<Option<Observe>>, control: &Control) -> Result<Agent> {
    let solver = Solver::new(rules, control);
    let wanted = observe.into();
    wanted.iter().try_for_each(|&observe| rules.check_observe(observe))?;
    let observe = solver.solvable_view(wanted)?;
    let gamma = if rules.has_fixed_length() { 0.0 } else { 1.0 };
    let learning = Learning { observe, gamma, initial_q: 0.0, ..Learning::defaults(Algorithm::Sarsa, rules, 0) };
    let mut agent = Agent { is_solved: true, ..Agent::new(rules, &learning)? };
    let Agent { view, model: Model::Table(table), .. } = &mut agent else { return Ok(agent) };
    solver.each_best(observe, &mut |situation, values| {
        // Equal bests must be equal to the bit, or play would not share between them.
        let (best, highest) = (situation.allowed.nearly_best(values), situation.allowed.highest(values));
        for action in situation.allowed.iter() {
            table.values[view.state(situation) * table.actions + action] =
                if best.contains(action) { highest } else { values[action] };
        }
    })?;
    Ok(agent)
}
