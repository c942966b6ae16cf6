//! Long work runs on other threads without the GIL. The calling thread waits, and meanwhile does all that
//! needs Python: it shows progress, notices an interrupt, and answers calls to a Python policy.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use hilo_core::internal::in_own_pool;
use hilo_core::{Control, Error, Progress, Result, say};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde::Serialize;

use crate::convert::{count, raised, to_json};
use crate::voice::said;

const TICK: Duration = Duration::from_millis(100);

type Errand = Box<dyn FnOnce(Python) -> PyResult<()> + Send>;

/// Lets the work ask the calling thread to run Python code.
pub struct Caller(Sender<Errand>);

impl Caller {
    /// If Python raises, the work is interrupted and its caller gets that exception.
    pub fn ask<T: Send + 'static>(&self, question: impl FnOnce(Python) -> PyResult<T> + Send + 'static) -> Result<T> {
        let (answer, answered) = mpsc::channel();
        let errand = move |py: Python| question(py).map(|found| drop(answer.send(found)));
        self.0.send(Box::new(errand)).map_err(|_| Error::Interrupted)?;
        answered.recv().map_err(|_| Error::Interrupted)
    }
}

#[pyclass(frozen)]
pub struct Work {
    progress: Py<PyAny>,
    memory_mb: u64,
}

#[pymethods]
impl Work {
    #[new]
    fn new(progress: Py<PyAny>, memory: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let memory_mb = memory.map_or(Ok(Control::DEFAULT_MEMORY_MB), |memory| count("memory", memory))?;
        Ok(Self { progress, memory_mb })
    }
}

impl Work {
    pub fn run<T: Send>(&self, py: Python, job: impl FnOnce(&Control) -> Result<T> + Send) -> PyResult<T> {
        self.run_with_caller(py, |control, _| job(control))
    }

    /// Runs a job and gives its result as JSON, which is also written without the GIL.
    pub fn json<T: Serialize>(&self, py: Python, job: impl FnOnce(&Control) -> Result<T> + Send) -> PyResult<String> {
        self.run(py, |control| job(control).map(|result| to_json(&result)))
    }

    pub fn run_with_caller<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce(&Control, &Caller) -> Result<T> + Send,
    ) -> PyResult<T> {
        let (stop, latest) = (AtomicBool::new(false), Mutex::new(None));
        let watcher = |progress: Progress| {
            if let Ok(mut latest) = latest.try_lock() {
                *latest = Some(progress);
            }
            !stop.load(Ordering::Relaxed)
        };
        let tick = |py: Python| {
            py.check_signals()?;
            let progress = latest.lock().ok().and_then(|latest| *latest);
            progress.map_or(Ok(()), |Progress { task, done, total, part, .. }| {
                self.progress.call1(py, (task, done as f64 + part, total)).map(drop)
            })
        };
        let control = Control::new(&watcher).with_memory_mb(self.memory_mb);
        py.detach(|| {
            std::thread::scope(|scope| {
                let (sender, errands) = mpsc::channel::<Errand>();
                // A shared pool would not survive a fork, and would block if a Python policy called back in.
                let worker = scope.spawn(move || in_own_pool(0, move || job(&control, &Caller(sender)))?);
                let served = serve(errands, tick);
                stop.store(served.is_err(), Ordering::Relaxed);
                let result = worker.join().map_err(|_| PyRuntimeError::new_err(said(say!("python-internal-error"))));
                served?;
                result?.map_err(raised)
            })
        })
    }
}

/// Runs errands and ticks until the work is over or Python raises.
fn serve(errands: mpsc::Receiver<Errand>, tick: impl Fn(Python) -> PyResult<()>) -> PyResult<()> {
    let mut last_tick = Instant::now();
    loop {
        match errands.recv_timeout(TICK) {
            Ok(errand) => Python::attach(errand)?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        if last_tick.elapsed() >= TICK {
            Python::attach(&tick)?;
            last_tick = Instant::now();
        }
    }
}
