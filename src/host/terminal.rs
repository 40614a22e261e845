//! The viewer's host in a terminal, and the only user of crossterm.

mod abilities;
mod events;
mod modes;
mod reader;
mod screen;
mod wire;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{process, thread};

use crossterm::clipboard::CopyToClipboard;

use crate::host::files::{Disk, DraftFolder, ProgressFile, own_folder};
use crate::os::{clipboard, signals};
use crate::scene::look::Theme;
use crate::viewer::drafts::Drafts;
use crate::viewer::host::{Host, Services, Work};
use crate::viewer::{Departure, Display, Launch, Viewer};
use screen::Screen;
pub use screen::require_terminal;

/// Work that ends within this time is waited for, so that its result is in the very next frame.
const WAIT_FOR_QUICK_WORK: Duration = Duration::from_millis(6);
/// What Rust exits with when the main thread panics.
const PANICKED: i32 = 101;

/// Runs the viewer until the user leaves, and gives the terminal back.
pub fn run(mut launch: Launch) -> anyhow::Result<Departure> {
    require_terminal()?;
    launch.theme = launch.theme.or(abilities::wants_no_colour().then_some(Theme::Mono));
    let display = Display { colours: abilities::colours(), ascii: launch.ascii };
    let services = Services {
        host: Box::new(TerminalHost { started: Instant::now() }),
        files: Arc::new(Disk),
        drafts: Drafts::new(DraftFolder(own_folder().map(|folder| folder.join("drafts")))),
        progress: Box::new(ProgressFile(own_folder())),
    };
    let mut screen = Screen::open()?;
    // The program ends with the viewer, and freeing a large recording first would delay that.
    let mut viewer = ManuallyDrop::new(Viewer::new(launch, services, screen.size()?));
    // If the terminal fails, any edits must still be kept.
    Ok(drive(&mut viewer, &mut screen, display).inspect_err(|_| _ = viewer.abandon())?)
}

/// Draws once for each batch of input, and sleeps when nothing moves.
fn drive(viewer: &mut Viewer, screen: &mut Screen, mut display: Display) -> io::Result<Departure> {
    loop {
        let mut is_frame_due = viewer.update();
        match viewer.take_departure() {
            Some(Departure::Suspend) => {
                screen.suspend()?;
                is_frame_due = true;
            }
            Some(departure) => return Ok(departure),
            None => {}
        }
        if is_frame_due {
            display.ascii |= screen.draws_wide;
            screen.show(screen.size()?, |buffer| viewer.draw(buffer, display))?;
        }
        viewer.receive(screen.inputs(viewer.longest_wait(), viewer.app().is_confirming())?);
    }
}

struct TerminalHost {
    started: Instant,
}

impl Host for TerminalHost {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn run(&self, mut work: Work) {
        let (running, ended) = mpsc::channel::<()>();
        thread::spawn(move || {
            // The panic has already given the terminal back, so the viewer cannot go on.
            if panic::catch_unwind(AssertUnwindSafe(move || while work() {})).is_err() {
                process::exit(PANICKED);
            }
            drop(running);
        });
        let _ = ended.recv_timeout(WAIT_FOR_QUICK_WORK);
    }

    fn copy(&self, text: String) -> bool {
        // The terminal is the only way to the user's clipboard over SSH, but it never says whether
        // it took the text. If it has gone, the next frame will report that.
        let _ = crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
        clipboard::copy(text)
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn can_suspend(&self) -> bool {
        signals::CAN_SUSPEND
    }
}
