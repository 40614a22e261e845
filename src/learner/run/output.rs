//! Drains a program's output, and keeps a bounded part of it.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

pub struct OutputReader {
    captured: Arc<Mutex<Captured>>,
    /// Nothing is sent on this channel. The reading thread closes it when the pipe ends.
    finished: Receiver<()>,
}

#[derive(Default)]
struct Captured {
    bytes: Vec<u8>,
    total: usize,
}

impl OutputReader {
    /// Keeps this many bytes from each end. A compiler's first lines matter most, and a crash's last.
    pub fn new(mut pipe: impl Read + Send + 'static, kept: usize) -> io::Result<Self> {
        let (captured, (sender, finished)) = (Arc::default(), mpsc::channel());
        let shared = Arc::clone(&captured);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8 << 10];
            loop {
                match pipe.read(&mut buffer) {
                    Ok(length @ 1..) => lock(&shared).add(&buffer[..length], kept),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    // A broken pipe counts as the end of the output.
                    Ok(0) | Err(_) => return drop(sender),
                }
            }
        })?;
        Ok(Self { captured, finished })
    }

    pub fn total_bytes(&self) -> usize {
        lock(&self.captured).total
    }

    /// Whether every process that holds the pipe closes it within this time.
    pub fn ends_within(&self, time: Duration) -> bool {
        self.finished.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub fn bytes(&self) -> Vec<u8> {
        lock(&self.captured).bytes.clone()
    }
}

impl Captured {
    fn add(&mut self, more: &[u8], kept: usize) {
        self.total += more.len();
        self.bytes.extend_from_slice(more);
        if self.bytes.len() > 2 * kept {
            self.bytes.drain(kept..self.bytes.len() - kept);
        }
    }
}

fn lock(captured: &Mutex<Captured>) -> MutexGuard<'_, Captured> {
    captured.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_counted_but_only_its_ends_are_kept() {
        let flood = b"first".chain(io::repeat(b'x').take(1_000_000)).chain(&b"last"[..]);
        let reader = OutputReader::new(flood, 100).unwrap();
        assert!(reader.ends_within(Duration::from_secs(600)));
        let bytes = reader.bytes();
        assert_eq!((reader.total_bytes(), bytes.len()), (1_000_009, 200));
        assert!(bytes.starts_with(b"firstx") && bytes.ends_with(b"xlast"));
    }
}
