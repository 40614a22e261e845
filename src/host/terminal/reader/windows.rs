//! The Windows console gives whole events, and crossterm reads them.

use std::io;
use std::time::{Duration, Instant};

use crossterm::{cursor, event};
use terminput_crossterm::to_terminput;

use super::Report;
use crate::host::terminal::events;

pub struct Reader {
    column: Option<u16>,
}

impl Reader {
    pub fn open() -> io::Result<Self> {
        Ok(Self { column: None })
    }

    /// The answer comes as a report.
    pub fn ask_for_column(&mut self) -> io::Result<()> {
        self.column = Some(cursor::position()?.0);
        Ok(())
    }

    /// The next report, unless the timeout passes first.
    pub fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Report>> {
        if let Some(column) = self.column.take() {
            return Ok(Some(Report::CursorColumn(column)));
        }
        let began = Instant::now();
        while timeout
            .map_or(Ok(true), |whole| event::poll(whole.saturating_sub(began.elapsed())))?
        {
            if let Some(input) = to_terminput(event::read()?).ok().and_then(events::input) {
                return Ok(Some(Report::Input(input)));
            }
        }
        Ok(None)
    }
}
