//! Situations as NumPy arrays, the same for environments and for policies that are graded.

use hilo_core::internal;
use hilo_core::study;
use hilo_core::{ActionSet, Mode, Observe, Situation, View, bad_input, too_large};
use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::prelude::*;

use crate::convert::raised;
use crate::rules::Rules;
use crate::work::Work;

/// Listing more situations than this would take gigabytes.
const MOST_SITUATIONS: usize = 32_000_000;

#[pyclass(frozen)]
#[derive(Clone)]
pub struct Observer {
    pub view: View,
    pub gives_features: bool,
    /// The numbers in one observation.
    width: usize,
    pub actions: usize,
}

/// A flat buffer as an array with a row for each situation; one number for each if `width` is `None`.
pub fn matrix<T: Element>(py: Python, numbers: Vec<T>, width: Option<usize>) -> PyResult<Py<PyAny>> {
    let rows = numbers.len() / width.unwrap_or(1);
    let flat = PyArray1::from_vec(py, numbers);
    Ok(match width {
        Some(width) => flat.reshape([rows, width])?.into_any().unbind(),
        None => flat.into_any().unbind(),
    })
}

/// Observations and action masks.
pub struct Batch<'a> {
    observer: &'a Observer,
    parts: Vec<i64>,
    features: Vec<f32>,
    allowed: Vec<ActionSet>,
}

impl Batch<'_> {
    /// Fills every row of the batch. `situation` gives the situation for a row's number.
    #[inline(always)]
    pub fn fill(&mut self, mut situation: impl FnMut(usize) -> Situation) {
        let (observer, width) = (self.observer, self.observer.width);
        for (row, allowed) in self.allowed.iter_mut().enumerate() {
            let situation = situation(row);
            *allowed = situation.allowed;
            if observer.gives_features {
                observer.write_features(&situation, &mut self.features[row * width..][..width]);
            } else {
                let mut place = row * width;
                observer.view.read(&situation, |part| (self.parts[place], place) = (part as i64, place + 1));
            }
        }
    }

    /// Like [`Self::fill`], for an observation of the card alone (`WIDTH` 1) or of the card and the cards left (2).
    /// It makes a step of many environments 35% faster.
    #[inline(always)]
    pub fn fill_cards<const WIDTH: usize>(&mut self, seen: impl Iterator<Item = (usize, usize, ActionSet)>) {
        let rows = self.parts.as_chunks_mut::<WIDTH>().0.iter_mut().zip(&mut self.allowed);
        for ((parts, allowed), (card, remaining, seen)) in rows.zip(seen) {
            parts.copy_from_slice(&[card as i64, remaining as i64][..WIDTH]);
            *allowed = seen;
        }
    }

    fn masks(&self) -> Vec<i8> {
        let (actions, first) = (self.observer.actions, self.allowed.first().copied().unwrap_or_default());
        let row = |allowed: ActionSet| (0..actions).map(move |action| i8::from(allowed.contains(action)));
        let mut masks = row(first).collect::<Vec<_>>().repeat(self.allowed.len());
        // In most games all rows are alike, and seeing that without a branch makes a step 8% faster.
        if self.allowed.iter().fold(true, |alike, &allowed| alike & (allowed == first)) {
            return masks;
        }
        for (place, &allowed) in self.allowed.iter().enumerate().filter(|&(_, &allowed)| allowed != first) {
            masks[place * actions..].iter_mut().zip(row(allowed)).for_each(|(mask, flag)| *mask = flag);
        }
        masks
    }

    pub fn into_arrays(self, py: Python) -> PyResult<(Py<PyAny>, Py<PyAny>)> {
        let Observer { gives_features, width, actions, .. } = *self.observer;
        let masks = self.masks();
        let observations = if gives_features {
            matrix(py, self.features, Some(width))
        } else {
            matrix(py, self.parts, (width > 1).then_some(width))
        };
        Ok((observations?, matrix(py, masks, Some(actions))?))
    }
}

impl Observer {
    pub fn of(view: View, gives_features: bool) -> Self {
        let features = view.feature_count() + usize::from(view.rules().mode() == Mode::Streak);
        let width = if gives_features { features } else { view.parts().len() };
        Self { actions: view.rules().actions().len(), view, gives_features, width }
    }

    pub fn sees_pot(&self) -> bool {
        self.gives_features && self.view.rules().mode() == Mode::Streak
    }

    fn write_features(&self, situation: &Situation, features: &mut [f32]) {
        self.view.features(situation, features);
        if self.sees_pot() {
            features[self.width - 1] = (situation.pot / (1.0 + situation.pot)) as f32;
        }
    }

    pub fn batch(&self, size: usize) -> Batch<'_> {
        let (parts, features) = if self.gives_features { (0, size * self.width) } else { (size * self.width, 0) };
        Batch {
            observer: self,
            parts: vec![0; parts],
            features: vec![0.0; features],
            allowed: vec![ActionSet::default(); size],
        }
    }

    pub fn arrays(&self, py: Python, situations: &[Situation]) -> PyResult<(Py<PyAny>, Py<PyAny>)> {
        let mut batch = self.batch(situations.len());
        batch.fill(|row| situations[row]);
        batch.into_arrays(py)
    }

    /// One observation: a whole number for the card alone, else an array.
    #[inline]
    pub fn single(&self, py: Python, situation: &Situation) -> PyResult<Py<PyAny>> {
        if self.gives_features {
            let mut features = vec![0.0; self.width];
            self.write_features(situation, &mut features);
            return Ok(PyArray1::from_slice(py, &features).into_any().unbind());
        }
        if self.width == 1 {
            return Ok(situation.card.into_pyobject(py)?.into_any().unbind());
        }
        let (mut parts, mut count) = ([0_i64; 6], 0);
        self.view.read(situation, |part| (parts[count], count) = (part as i64, count + 1));
        Ok(PyArray1::from_slice(py, &parts[..count]).into_any().unbind())
    }

    /// Every observation, or only those in which a call is made.
    pub fn situations(&self, only_open: bool) -> PyResult<Vec<Situation>> {
        if self.view.states() > MOST_SITUATIONS {
            return Err(raised(too_large!(
                "python-too-many-situations",
                count = self.view.states(),
                most = MOST_SITUATIONS
            )));
        }
        Ok(self.view.situations().filter(|situation| !only_open || self.view.is_open(situation)).collect())
    }
}

#[pymethods]
impl Observer {
    #[new]
    fn new(rules: &Rules, observe: &str) -> PyResult<Self> {
        let gives_features = observe == "features";
        let parsed = if gives_features { Ok(Observe::Counts) } else { observe.parse() };
        let observe = parsed.map_err(|cause: hilo_core::Error| {
            raised(bad_input!("python-observe-or-features", cause = cause.message()).within("observe"))
        })?;
        rules.0.check_observe(observe).map_err(raised)?;
        Ok(Self::of(View::new(&rules.0, observe), gives_features))
    }

    fn parts(&self) -> Vec<(&'static str, usize)> {
        self.view.parts()
    }

    fn width(&self) -> usize {
        self.width
    }

    /// A row for each observation, or for each open one.
    fn q_star(&self, py: Python, gamma: f64, epsilon: f64, only_open: bool, work: &Work) -> PyResult<Py<PyAny>> {
        let q = work.run(py, |control| study::q_star(&self.view, gamma, epsilon, control))?;
        let rows = self.view.situations().zip(q.chunks(self.actions));
        let wanted = rows.filter(|(situation, _)| !only_open || self.view.is_open(situation));
        matrix(py, wanted.flat_map(|(_, row)| row).copied().collect(), Some(self.actions))
    }

    /// Observations, their masks, weights and action values.
    fn truths(&self, py: Python, work: &Work) -> PyResult<[Py<PyAny>; 4]> {
        let all = work.run(py, |control| internal::situations(self.view.rules(), self.view.observe(), control))?;
        let (observations, masks) = self.arrays(py, &all.situations)?;
        Ok([observations, masks, matrix(py, all.weights, None)?, matrix(py, all.values, Some(self.actions))?])
    }

    fn open_observations(&self, py: Python) -> PyResult<(Py<PyAny>, Py<PyAny>)> {
        self.arrays(py, &self.situations(true)?)
    }
}
