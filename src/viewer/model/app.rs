//! The whole state of the viewer.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use ratatui::layout::Position;

use super::attempt::LessonAttempt;
use super::dialog::{Dialog, Field, Menu, MenuKind, Purpose};
use super::mode::Mode;
use super::mouse::Drag;
use super::program::ProgramView;
use super::searches::first_cell;
use super::watch::Watch;
use super::workspace::{Measures, Workspace};
use super::zoom::Zoom;
use crate::document::edit::is_same_input;
use crate::scene::look::Theme;
use crate::scene::program::ProgramScene;

pub struct App {
    pub workspace: Workspace,
    pub mode: Mode,
    /// It stands in front of the mode, and takes the keys.
    pub dialog: Option<Dialog>,
    /// A lesson that the learner has left to explore, and may return to.
    pub paused_attempt: Option<LessonAttempt>,
    pub theme: Theme,
    pub panels: Panels,
    pub card_scroll: usize,
    pub drag: Option<Drag>,
    /// Where the mouse was last seen.
    pub pointer: Option<Position>,
    /// The user has fingers, and neither keys nor a mouse.
    pub is_touched: bool,
    /// The place of the button that a finger tapped, if that was the last input.
    pub tapped_button: Option<usize>,
    /// Where and when a click last brought up an exercise, or opened or closed a dialog.
    pub click_that_changed_screen: Option<(Position, Duration)>,
    /// When the progress of background work was last drawn.
    pub progress_drawn_at: Duration,
    pub departure: Option<Departure>,
}

/// How the user leaves.
#[derive(Debug, PartialEq, Eq)]
pub enum Departure {
    Suspend,
    Quit,
    /// With edits that the user has given up, and that have been set aside.
    QuitGivingUp,
    /// With unsaved edits, which are in this file.
    QuitWithDraft(PathBuf),
    /// With unsaved edits that are nowhere else, for this reason.
    QuitWithoutDraft(Arc<Puzzle>, String),
}

/// What `Tab` cycles through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    All,
    Code,
    Frontier,
    MapAlone,
}

impl App {
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.workspace.puzzle()
    }

    /// The learner's program that is being watched.
    pub fn program(&self) -> Option<ProgramScene<'_>> {
        self.mode.watch()?.player.program()
    }

    pub fn program_view(&self) -> Option<&ProgramView> {
        self.mode.watch()?.player.searches.program.as_ref()
    }

    /// The editor's cursor, or the inspected cell.
    pub fn cursor(&self) -> Option<Cell> {
        self.mode.editor().map(|editor| editor.cursor).or_else(|| self.mode.watch()?.cursor)
    }

    /// What the camera keeps in view: the cursor, or else the cell that the story is about.
    pub fn focus(&self) -> Cell {
        let popped = || self.mode.watch().map_or(first_cell(self.puzzle()), Watch::popped_cell);
        self.workspace.notice_cell.or(self.cursor()).unwrap_or_else(popped)
    }

    /// Whether there are edits to lose. Edits in a lesson's task are only an exercise, and do not count.
    pub fn is_unsaved(&self) -> bool {
        self.mode.attempt().is_none()
            && !is_same_input(self.puzzle(), &self.workspace.document.saved)
    }

    /// The lesson that is being taken, or else the one that was left to explore.
    pub fn latest_attempt(&self) -> Option<&LessonAttempt> {
        self.mode.attempt().or(self.paused_attempt.as_ref())
    }

    /// The lesson that was left to explore, if pages of it remain.
    pub fn attempt_to_resume(&self) -> Option<&LessonAttempt> {
        self.paused_attempt.as_ref().filter(|attempt| !attempt.is_over())
    }

    /// Whether a text field has the keys.
    pub fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Field(_) | Dialog::Picker(_)))
    }

    /// Whether a capital letter means something else than its small one, as a door's does.
    pub fn tells_capitals_apart(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Menu(Menu { kind: MenuKind::Brushes(_), .. })))
    }

    /// Whether a question is up that only a key pressed alone can answer.
    pub fn is_confirming(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Confirm(_)))
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        if let Some(watch) = self.mode.watch_mut() {
            watch.player.pause();
        }
        self.dialog = Some(dialog);
    }

    pub fn open_field(&mut self, purpose: Purpose, suggestion: String) {
        self.open_dialog(Dialog::Field(Field::new(purpose, suggestion)));
    }

    pub fn open_menu(&mut self, kind: MenuKind, selected: usize, current: Option<usize>) {
        self.open_dialog(Dialog::Menu(Menu { kind, selected, current }));
    }

    /// Takes the measures of a new layout.
    pub fn fit(&mut self, measures: Measures) {
        let old = std::mem::replace(&mut self.workspace.measures, measures);
        // A program's table is what there is to see, so a large map opens close enough to read it.
        let has_table =
            self.program().is_some_and(|it| it.search().has_board() && it.chosen_table().is_some());
        let is_opening = old.map_room.is_empty()
            && !measures.map_room.is_empty()
            && self.workspace.drawn.spots.is_empty();
        if is_opening
            && has_table
            && !self.puzzle().board().is_graph()
            && !self.workspace.view().zoom.has_text()
        {
            self.workspace.camera.zoom = Some(Zoom::Text { columns: 3, halves: 2 });
        }
        if old.map_room != measures.map_room {
            self.workspace.follow(self.focus());
        }
        self.card_scroll = self.card_scroll.min(measures.card_overflow);
    }
}
