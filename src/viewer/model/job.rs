//! Work that the host runs in the background, so that keys answer meanwhile.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::timeline::work;
use crate::viewer::host::Host;

/// The work stops at its next pause once the last copy of its job is dropped.
pub struct Job<T> {
    shared: Arc<Shared<T>>,
    /// A result counts only once it has been polled, so it cannot appear halfway through a frame.
    is_done: bool,
}

struct Shared<T> {
    result: OnceLock<T>,
    progress: Gauge,
}

/// How far the work has got.
#[derive(Clone, Default)]
pub struct Gauge(Arc<AtomicUsize>);

impl Gauge {
    pub fn set(&self, progress: usize) {
        self.0.store(progress, Relaxed);
    }
}

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start<Work>(host: &dyn Host, work: impl FnOnce(Gauge) -> Work) -> Self
    where
        Work: Future<Output = T> + Send + 'static,
    {
        let shared = Arc::new(Shared { result: OnceLock::new(), progress: Gauge::default() });
        let (wanted, mut work) = (Arc::downgrade(&shared), Box::pin(work(shared.progress.clone())));
        host.run(Box::new(move || {
            let Some(shared) = wanted.upgrade() else { return false };
            work::go_on(work.as_mut()).map(|result| shared.result.set(result)).is_pending()
        }));
        Self { is_done: shared.result.get().is_some(), shared }
    }

    pub fn done(result: T) -> Self {
        Self {
            shared: Arc::new(Shared { result: result.into(), progress: Gauge::default() }),
            is_done: true,
        }
    }

    /// Whether the work has ended since this was last asked.
    pub fn poll(&mut self) -> bool {
        let has_ended = !self.is_done && self.shared.result.get().is_some();
        self.is_done |= has_ended;
        has_ended
    }

    pub fn is_running(&self) -> bool {
        !self.is_done
    }

    pub fn result(&self) -> Option<&T> {
        self.shared.result.get().filter(|_| self.is_done)
    }

    pub fn progress(&self) -> usize {
        self.shared.progress.0.load(Relaxed)
    }
}

impl<T> Clone for Job<T> {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), is_done: self.is_done }
    }
}
