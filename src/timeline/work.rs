//! Long work is an `async` function that pauses now and then. A thread goes straight on at each pause.
//! A browser has only one thread, so it uses the pauses to answer keys. To stop the work, drop it.

use std::future::poll_fn;
use std::mem;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A search pauses once in this many steps.
pub const STEPS_BETWEEN_PAUSES: usize = 1 << 14;

pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Works up to the next pause, or to the end and its result.
pub fn run_to_pause<T>(work: Pin<&mut impl Future<Output = T>>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = run_to_pause(work.as_mut()) {
            return result;
        }
    }
}
