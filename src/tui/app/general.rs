//! The commands that work in every mode.

use mirrorbeam::map::{Cell, Heading};
use ratatui::layout::Position;

use super::{App, Effect};
use crate::os::signals;
use crate::text::Language;
use crate::tui::camera::{Camera, Zoom};
use crate::tui::command::{General, Way};
use crate::tui::dialog::{Dialog, Intent};
use crate::tui::ink::Tone;
use crate::tui::layout::Layout;
use crate::tui::picker::Picker;

impl App {
    pub(super) fn can_general(&self, command: General) -> bool {
        match command {
            General::Fit | General::Pan(_) => self.camera.zoom.is_some(),
            General::Suspend => signals::CAN_SUSPEND && self.editor.is_none(),
            _ => true,
        }
    }

    pub(super) fn run_general(&mut self, command: General) {
        match command {
            General::Zoom(way) => self.zoom(way, None),
            General::Fit => self.camera = Camera::whole_map(),
            General::Pan(heading) => self.pan(heading),
            General::Open => self.open_dialog(Dialog::Picker(Picker::new())),
            General::Save => self.save(None),
            General::Copy => {
                self.effect = Some(Effect::Copy(self.map().to_string()));
                self.say(tr!("notice.copied"), Tone::Good);
            }
            General::Theme => self.ink.theme = self.ink.theme.next(),
            General::Language => Language::current().other().select(),
            General::Help => self.open_dialog(Dialog::Help { scroll: 0 }),
            General::Suspend => self.effect = Some(Effect::Suspend),
            General::Quit => self.intend(Intent::Quit),
        }
    }

    /// Zooms about the focus, or about a cell that stays under a point of the first side's view.
    pub(super) fn zoom(&mut self, way: Way, anchor: Option<(Cell, Position)>) {
        let (map, view) = (self.map().clone(), self.view());
        let zoom = view.zoom.next(way, map.grid());
        let in_view = Some(self.focus()).filter(|&focus| view.tile_of(focus).is_some());
        let fitting = Zoom::fitting(map.grid(), Layout::of(self).sides[0].room);
        self.camera.zoom = Some(zoom).filter(|&zoom| zoom != fitting);
        self.camera.centre = anchor.map(|(cell, _)| cell).or(in_view).unwrap_or(view.centre());
        if let Some((cell, point)) = anchor {
            self.bring(cell, point);
        }
    }

    /// Pans so that a cell comes under a point of the first side's view, as far as the edges allow.
    pub(super) fn bring(&mut self, cell: Cell, point: Position) {
        let view = self.view();
        let (centre, under) = (view.centre(), view.cell_at(point));
        self.camera.centre = Cell::new(
            (centre.row() + cell.row()).saturating_sub(under.row()),
            (centre.col() + cell.col()).saturating_sub(under.col()),
        );
    }

    /// Half a view at a time. The editor's cursor comes along.
    fn pan(&mut self, heading: Heading) {
        let view = self.view();
        let span = if heading.is_vertical() { view.rows.len() } else { view.cols.len() };
        let map = self.map().clone();
        let slide = |from| {
            (0..span.div_ceil(2))
                .fold(from, |cell, _| map.grid().neighbour(cell, heading).unwrap_or(cell))
        };
        self.camera.centre = slide(view.centre());
        if self.editor.is_some() {
            self.move_cursor(slide(self.focus()));
        }
    }
}
