//! A Python function as a policy.

use std::sync::Arc;

use hilo_core::{Observe, Policy, Result, Situation, study};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::convert::{grade_options, to_json};
use crate::observer::Observer;
use crate::work::{Caller, Work};

/// A Python function from observations, masks and the size of a batch to checked chances.
struct Function<'a> {
    function: Arc<Py<PyAny>>,
    observer: Arc<Observer>,
    caller: &'a Caller,
    is_sound: bool,
}

impl Policy for Function<'_> {
    fn observe(&self) -> Observe {
        self.observer.view.observe()
    }

    fn sees_pot(&self) -> bool {
        self.observer.sees_pot()
    }

    fn is_sound(&self) -> bool {
        self.is_sound
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        self.decide_in_batches(situations.len(), situations, chances)
    }

    fn decide_in_batches(&self, size: usize, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        let (function, observer, batch) = (Arc::clone(&self.function), Arc::clone(&self.observer), situations.to_vec());
        let wanted: Vec<f64> = self.caller.ask(move |py| {
            let (observations, masks) = observer.arrays(py, &batch)?;
            let answer = function.call1(py, (observations, masks, size))?;
            Ok(answer.extract::<PyReadonlyArray2<f64>>(py)?.as_array().iter().copied().collect())
        })?;
        let (rules, actions) = (self.observer.view.rules(), self.observer.actions);
        for ((situation, row), wanted) in situations.iter().zip(chances.chunks_mut(actions)).zip(wanted.chunks(actions))
        {
            for (action, chance) in wanted.iter().enumerate() {
                row[rules.nearest_allowed(action, situation.allowed)] += chance;
            }
        }
        Ok(())
    }
}

#[pyfunction]
pub fn grade_function(
    py: Python,
    function: Py<PyAny>,
    is_sound: bool,
    observer: &Observer,
    options: &str,
    work: &Work,
) -> PyResult<String> {
    let (function, shared, options) = (Arc::new(function), Arc::new(observer.clone()), grade_options(options)?);
    work.run_with_caller(py, |control, caller| {
        let policy = Function { function: Arc::clone(&function), observer: shared, caller, is_sound };
        study::grade(observer.view.rules(), &policy, options, control).map(|grade| to_json(&grade))
    })
}
