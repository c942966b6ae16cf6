//! Python functions and objects as policies.

use std::sync::Arc;

use hilo_core::internal::{self, PolicyWithMemory};
use hilo_core::study;
use hilo_core::{Observe, Policy, Result, Situation};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::convert::{GradeOptions, to_json};
use crate::observer::{Observer, matrix};
use crate::work::{Caller, Work};

/// A policy that is written in Python.
///
/// As a [`Policy`], `object` is a function from observations, masks and the size of a batch to checked chances. As a
/// [`PolicyWithMemory`], it has the methods `reset(n)` and `chances(observations, masks, is_over)`.
struct PythonPolicy<'a> {
    object: Arc<Py<PyAny>>,
    observer: Arc<Observer>,
    caller: &'a Caller,
    is_sound: bool,
}

impl PythonPolicy<'_> {
    /// Fills in `chances` from what `call` returns when it is given the object, the observations and their masks.
    fn ask(
        &self,
        situations: &[Situation],
        chances: &mut [f64],
        call: impl FnOnce(Python, &Py<PyAny>, Py<PyAny>, Py<PyAny>) -> PyResult<Py<PyAny>> + Send + 'static,
    ) -> Result<()> {
        let (object, observer, batch) = (Arc::clone(&self.object), Arc::clone(&self.observer), situations.to_vec());
        let wanted: Vec<f64> = self.caller.ask(move |py| {
            let (observations, masks) = observer.arrays(py, &batch)?;
            let answer = call(py, &object, observations, masks)?;
            Ok(answer.extract::<PyReadonlyArray2<f64>>(py)?.as_array().iter().copied().collect())
        })?;
        among_allowed(&self.observer, situations, &wanted, chances);
        Ok(())
    }
}

impl Policy for PythonPolicy<'_> {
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
        self.ask(situations, chances, move |py, function, observations, masks| {
            function.call1(py, (observations, masks, size))
        })
    }
}

impl PolicyWithMemory for PythonPolicy<'_> {
    fn observe(&self) -> Observe {
        self.observer.view.observe()
    }

    fn reset(&mut self, games: usize) -> Result<()> {
        let object = Arc::clone(&self.object);
        self.caller.ask(move |py| object.call_method1(py, "reset", (games,)).map(drop))
    }

    fn decide(&mut self, situations: &[Situation], is_over: &[bool], chances: &mut [f64]) -> Result<()> {
        let is_over = is_over.to_vec();
        self.ask(situations, chances, move |py, object, observations, masks| {
            object.call_method1(py, "chances", (observations, masks, matrix(py, is_over, None)?))
        })
    }
}

/// Moves the chance of each action that is not allowed to the action that the environment would play in its place.
pub fn among_allowed(observer: &Observer, situations: &[Situation], wanted: &[f64], chances: &mut [f64]) {
    let (rules, actions) = (observer.view.rules(), observer.actions);
    for ((situation, row), wanted) in situations.iter().zip(chances.chunks_mut(actions)).zip(wanted.chunks(actions)) {
        rules.among_allowed(situation.allowed, wanted, row);
    }
}

#[pyfunction]
pub fn grade_with_memory(
    py: Python,
    object: Py<PyAny>,
    observer: &Observer,
    options: &GradeOptions,
    work: &Work,
) -> PyResult<String> {
    let (object, shared, options) = (Arc::new(object), Arc::new(observer.clone()), options.0);
    work.run_with_caller(py, |control, caller| {
        let mut policy = PythonPolicy { object: Arc::clone(&object), observer: shared, caller, is_sound: false };
        internal::grade_with_memory(observer.view.rules(), &mut policy, options, control).map(|grade| to_json(&grade))
    })
}

#[pyfunction]
pub fn grade_function(
    py: Python,
    function: Py<PyAny>,
    is_sound: bool,
    observer: &Observer,
    options: &GradeOptions,
    work: &Work,
) -> PyResult<String> {
    let (function, shared, options) = (Arc::new(function), Arc::new(observer.clone()), options.0);
    work.run_with_caller(py, |control, caller| {
        let policy = PythonPolicy { object: Arc::clone(&function), observer: shared, caller, is_sound };
        study::grade(observer.view.rules(), &policy, options, control).map(|grade| to_json(&grade))
    })
}
