//! Delays Ctrl-C and the other ending signals until we have cleaned up.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::{SigId, flag, low_level};

use super::platform::ENDING_SIGNALS;

/// The number of the signal that is held back, or 0.
static HELD: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal is held back, so that work should stop.
pub fn interrupted() -> bool {
    HELD.load(SeqCst) != 0
}

/// Our signal handlers. The default ones cannot be restored, so after this is dropped the signals
/// are ignored until new handlers are registered.
pub struct Interrupts {
    handlers: Vec<SigId>,
    released: Arc<AtomicBool>,
}

impl Interrupts {
    pub fn hold() -> io::Result<Self> {
        let (mut handlers, released) = (Vec::new(), Arc::default());
        for &signal in ENDING_SIGNALS {
            handlers.push(flag::register_usize(signal, Arc::clone(&HELD), signal as usize)?);
            handlers.push(flag::register_conditional_default(signal, Arc::clone(&released))?);
        }
        Ok(Self { handlers, released })
    }

    /// Lets signals end the process again, beginning with the one that is held back.
    pub fn release(&self) -> io::Result<()> {
        self.released.store(true, SeqCst);
        match HELD.load(SeqCst) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as c_int),
        }
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        for &handler in &self.handlers {
            low_level::unregister(handler);
        }
    }
}
