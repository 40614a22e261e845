//! Work on another thread, so that keys answer while it runs.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Work that ends this soon is waited for, which spares a frame that says "wait".
const PATIENCE: Duration = Duration::from_millis(6);

#[derive(Default)]
pub struct Progress {
    count: AtomicUsize,
    unwanted: AtomicBool,
}

impl Progress {
    /// Says how far the work has got, and learns whether to go on.
    pub fn report(&self, count: usize) -> ControlFlow<()> {
        self.count.store(count, Relaxed);
        if self.unwanted.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Dropping a job tells its work to stop.
pub struct Job<T> {
    result: Option<T>,
    receiver: Receiver<Option<T>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    /// For work whose result is to be shown. It may give nothing only once it has been told to stop.
    pub fn start(work: impl FnOnce(&Progress) -> Option<T> + Send + 'static) -> Self {
        let mut job = Self::unseen(work);
        if job.is_running() {
            job.wait(PATIENCE);
        }
        job
    }

    /// For work that no frame waits for.
    pub fn unseen(work: impl FnOnce(&Progress) -> Option<T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        thread::spawn(move || sender.send(work(&shared)));
        let mut job = Self { result: None, receiver, progress };
        // Tests wait for all work, so that a script always sees the same screens.
        if cfg!(test) {
            job.wait(Duration::MAX);
        }
        job
    }

    /// Whether the work has ended since this was last asked.
    pub fn poll(&mut self) -> bool {
        self.is_running() && self.wait(Duration::ZERO)
    }

    pub fn finish(mut self) -> Option<T> {
        if self.is_running() {
            self.wait(Duration::MAX);
        }
        self.result.take()
    }

    fn wait(&mut self, patience: Duration) -> bool {
        match self.receiver.recv_timeout(patience) {
            Ok(result) => self.result = result,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => panic!("background work panicked"),
        }
        self.result.is_some()
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none()
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    pub fn progress(&self) -> usize {
        self.progress.count.load(Relaxed)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.unwanted.store(true, Relaxed);
    }
}
