//! The game as a table of transitions.

use hilo_core::Given;
use hilo_core::internal::{self, State, Transition};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::agent::Agent;
use crate::convert::raised;
use crate::observer::matrix;
use crate::rules::{Rules, Settings};
use crate::work::Work;

/// The card, hands left, wins, skips, pot, balance and undealt cards of a state, and its allowed actions.
type Described = (usize, usize, usize, usize, Option<f64>, Option<f64>, Option<Vec<usize>>, Vec<usize>);

#[pyclass(frozen)]
pub struct Mdp(internal::Mdp);

#[pymethods]
impl Mdp {
    #[new]
    fn new(py: Python, rules: &Rules, work: &Work) -> PyResult<Self> {
        work.run(py, |control| internal::Mdp::new(&rules.0, control)).map(Self)
    }

    fn states(&self) -> Vec<Described> {
        let described = |&State { situation, hands_left, pot, balance, ref undealt, .. }: &State| {
            let allowed = situation.allowed.iter().collect();
            (situation.card, hands_left, situation.wins, situation.skips, pot, balance, undealt.clone(), allowed)
        };
        self.0.states.iter().map(described).collect()
    }

    /// Columns of the state, action, probability, next state, reward and turned card, which is -1 if there is none.
    fn transitions(&self, py: Python) -> PyResult<[Py<PyAny>; 6]> {
        let whole = |of: fn(&Transition) -> i64| matrix(py, self.0.transitions.iter().map(of).collect(), None);
        let real = |of: fn(&Transition) -> f64| matrix(py, self.0.transitions.iter().map(of).collect(), None);
        Ok([
            whole(|it| it.state as i64)?,
            whole(|it| it.action as i64)?,
            real(|it| it.probability)?,
            whole(|it| it.next as i64)?,
            real(|it| it.reward)?,
            whole(|it| it.turned.map_or(-1, |card| card as i64))?,
        ])
    }

    /// For each transition, the reward that a learner is paid and the factor on all that follows.
    fn unit_rewards(&self) -> Vec<(f64, f64)> {
        self.0.transitions.iter().map(|it| (it.unit_reward, it.carry)).collect()
    }

    fn values(&self, py: Python, policy: Option<PyReadonlyArray1<f64>>, gamma: f64) -> PyResult<[Py<PyAny>; 2]> {
        let (v, q) =
            self.0.values(policy.as_ref().map(|policy| policy.as_slice()).transpose()?, gamma).map_err(raised)?;
        Ok([matrix(py, v, None)?, matrix(py, q, Some(self.0.rules.actions().len()))?])
    }

    fn agent(&self, table: PyReadonlyArray1<f64>, are_chances: bool, settings: &Settings) -> PyResult<Agent> {
        let (table, given) = (table.as_slice()?, if are_chances { Given::Chances } else { Given::Values });
        let agent = settings.0.learning(&self.0.rules).and_then(|learning| self.0.agent(table, given, &learning));
        Agent::wrap(agent.map(|agent| agent.with_epsilon_given(settings.has_epsilon())))
    }
}
