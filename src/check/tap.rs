//! Drains a program's output, and keeps a bounded part of it.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// Kept from each end. A compiler says what matters first, and a crash says it last.
const KEPT_BYTES: usize = 16 << 10;

pub struct Tap {
    kept: Arc<Mutex<Kept>>,
    /// Nothing is sent: the reader hangs up at the end of the pipe.
    reader: Receiver<()>,
}

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    total: usize,
}

impl Tap {
    pub fn new(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (kept, (hang_up, reader)) = (Arc::default(), mpsc::channel());
        let mut sink = Sink(Arc::clone(&kept));
        thread::Builder::new().spawn(move || {
            // A pipe that breaks has ended, like any other.
            let _ = io::copy(&mut pipe, &mut sink);
            drop(hang_up);
        })?;
        Ok(Self { kept, reader })
    }

    pub fn total_bytes(&self) -> usize {
        lock(&self.kept).total
    }

    /// Waits for the last process that holds the pipe to let it go.
    pub fn ends_within(&self, time: Duration) -> bool {
        self.reader.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub fn bytes(&self) -> Vec<u8> {
        lock(&self.kept).bytes.clone()
    }
}

struct Sink(Arc<Mutex<Kept>>);

impl Write for Sink {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let Kept { bytes, total } = &mut *lock(&self.0);
        *total += more.len();
        bytes.extend_from_slice(more);
        if bytes.len() > 2 * KEPT_BYTES {
            bytes.drain(KEPT_BYTES..bytes.len() - KEPT_BYTES);
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_counted_but_only_its_ends_are_kept() {
        let flood = b"first".chain(io::repeat(b'x').take(1_000_000)).chain(&b"last"[..]);
        let tap = Tap::new(flood).unwrap();
        assert!(tap.ends_within(Duration::from_secs(600)));
        let bytes = tap.bytes();
        assert_eq!((tap.total_bytes(), bytes.len()), (1_000_009, 2 * KEPT_BYTES));
        assert!(bytes.starts_with(b"firstx") && bytes.ends_with(b"xlast"));
    }
}
