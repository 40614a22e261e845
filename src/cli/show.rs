//! Opens the viewer, and afterwards says what became of any unsaved edits.

use std::io::{self, Write};

use super::status::warn;
use crate::host::terminal;
use crate::viewer::drafts::DAYS_RECOVERABLE;
use crate::viewer::{Departure, Launch};
use crate::words::text;

pub fn show(launch: Launch) -> anyhow::Result<()> {
    match terminal::run(launch)? {
        Departure::Quit | Departure::Suspend => {}
        Departure::QuitGivingUp => warn(&tr!("departure.given_up", days = DAYS_RECOVERABLE)),
        Departure::QuitWithDraft(path) => {
            warn(&tr!("departure.draft", path = text::harmless_path(&path)))
        }
        Departure::QuitWithoutDraft(map, cause) => {
            warn(&tr!("departure.no_draft", cause = cause));
            write!(io::stdout(), "{map}")?;
        }
    }
    Ok(())
}
