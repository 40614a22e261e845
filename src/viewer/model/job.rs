//! Work that the host runs in the background, so that keys answer meanwhile.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::timeline::work;
use crate::viewer::host::Host;

/// The work stops at its next pause once the last copy of its job is dropped.
#[derive(Clone)]
pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    progress: Arc<AtomicUsize>,
    /// A result counts only once it has been polled, so it cannot appear halfway through a frame.
    is_done: bool,
}

/// The work calls this to say how far it has got.
type Report = Box<dyn Fn(usize) + Send + Sync>;

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start<Work>(host: &dyn Host, work: impl FnOnce(Report) -> Work) -> Self
    where
        Work: Future<Output = T> + Send + 'static,
    {
        let (result, progress) = (Arc::new(OnceLock::new()), Arc::new(AtomicUsize::new(0)));
        let (wanted, reported) = (Arc::downgrade(&result), progress.clone());
        let mut work = Box::pin(work(Box::new(move |so_far| reported.store(so_far, Relaxed))));
        host.run(Box::new(move || {
            let Some(result) = wanted.upgrade() else { return false };
            work::run_to_pause(work.as_mut()).map(|value| result.set(value)).is_pending()
        }));
        Self { is_done: result.get().is_some(), result, progress }
    }

    pub fn done(result: T) -> Self {
        Self { result: Arc::new(result.into()), progress: Arc::default(), is_done: true }
    }

    /// Whether the work has ended since this was last asked.
    pub fn poll(&mut self) -> bool {
        let has_ended = !self.is_done && self.result.get().is_some();
        self.is_done |= has_ended;
        has_ended
    }

    pub fn is_running(&self) -> bool {
        !self.is_done
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get().filter(|_| self.is_done)
    }

    pub fn progress(&self) -> usize {
        self.progress.load(Relaxed)
    }
}
