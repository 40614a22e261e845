//! What the problem itself puts on a cell: ends, starts, hazards, weights, keys and doors.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Role, TileKind};
use ratatui::style::{Modifier, Style};

use super::Painter;
use crate::scene::look::tile_glyph;
use crate::scene::{Ground, Mark, Place, Sign};
use crate::timeline::Moment;
use crate::viewer::draw::map::contents::{closing_label, end_label, weight_label};
use crate::viewer::tone::Tone;
use crate::words::text::width;

impl Painter<'_> {
    pub(super) fn ends(&mut self) {
        for (end, cell) in self.scene.ends() {
            let (label, letter) = (end_label(end, self.problem), end.letter(self.problem));
            self.label(cell, &label, &letter, self.ink.mark(end));
        }
    }

    /// A label about the hub, or just its letter where that does not fit.
    fn label(&mut self, cell: Cell, label: &str, letter: &str, style: Style) {
        let (x, y) = self.hub();
        let start = x - label.len() as i32 / 2;
        if !self.put(cell, &[(start, y), (x, y), (x + 1, y), (start - 1, y)], label, style) {
            self.put(cell, &[(x, y), (x + 1, y), (0, 0)], letter, style);
        }
    }

    /// A sign that is placed before the route.
    pub(super) fn main_sign(&mut self, place @ &Place { cell, .. }: &Place) {
        match place.sign {
            Some(Sign::Tile(kind)) if kind.role == Role::Goal => {
                let (letter, style) = (kind.letter.to_string(), self.ink.mark(Mark::Tile(kind)));
                self.label(cell, &format!("[{letter}]"), &letter, style);
            }
            Some(Sign::Unlocked(kind)) if !self.contents.is_editing => {
                let colour = self.ink.fg(Mark::Tile(kind).colour(self.ink.palette()));
                self.letter(cell, kind, colour.patch(self.ink.if_mono(Modifier::DIM)));
            }
            Some(Sign::Tile(kind) | Sign::Unlocked(kind))
                if matches!(kind.role, Role::Key(_) | Role::Door(_)) =>
            {
                let ((x, y), style) = (self.hub(), self.ink.mark(Mark::Tile(kind)));
                let padded = format!(" {} ", kind.letter);
                if self.width < 5 || !self.put(cell, &[(x - 1, y)], &padded, style) {
                    self.letter(cell, kind, style);
                }
            }
            Some(Sign::Tile(kind)) if kind.role != Role::Floor => self.tile(cell, kind),
            // In the editor, the hazards that were drawn must stand out from their spread.
            Some(Sign::Spread(kind)) if !self.contents.is_editing => self.tile(cell, kind),
            _ => {}
        }
    }

    /// The glyph of a floor, or when a cell will close, in what room the search has left.
    pub(super) fn lesser_sign(&mut self, place @ &Place { cell, .. }: &Place) {
        match place.sign {
            Some(Sign::ClosesAt(cost)) if self.height > 1 && place.settler.is_none() => {
                let (label, (x, y)) =
                    (closing_label(cost, self.problem, self.view.zoom), self.hub());
                let offsets = [(x.min(self.width - 1 - width(&label) as i32).max(0), y), (0, 0)];
                if width(&label) as i32 <= self.width {
                    self.put(cell, &offsets, &label, self.ink.mark(Mark::ClosesAt));
                }
            }
            Some(Sign::Tile(kind)) if kind.role == Role::Floor && !place.is_reached => {
                self.tile(cell, kind);
            }
            None if place.ground == Ground::Sought
                && !place.is_reached
                && place.values.is_none() =>
            {
                self.put_glyph(cell, &[self.hub()], '●', self.ink.tone(Tone::Soft));
            }
            None if place.is_in_other_layer => {
                self.put_glyph(cell, &[self.hub()], '○', self.ink.mark(Mark::OtherLayer));
            }
            _ => {}
        }
    }

    /// At the bottom left, away from the cost. A cell of one row has room for only one number, so it
    /// shows its weight until it has a cost, or for as long as it is being edited.
    pub(super) fn weight(&mut self, place: &Place, is_on_route: bool) {
        let Some(Sign::Weight(weight)) = place.sign else { return };
        let is_crowded_out = match self.height {
            1 => place.is_reached && !self.contents.is_editing,
            2 => self.shown_estimate(place).is_some(),
            _ => false,
        };
        if is_crowded_out {
            return;
        }
        let (label, low) = (weight_label(weight, self.view.zoom), self.height - 1);
        let right = self.width - label.len() as i32;
        let left = if self.height == 1 { right } else { i32::from(self.width >= 7) };
        // In a small cell it stands in the route's way, so it takes the route's colour.
        let mark =
            if is_on_route && self.height < 3 { Mark::Route } else { Mark::Tile(place.kind) };
        self.put(place.cell, &[(left, low), (right, low)], &label, self.ink.mark(mark));
    }

    /// An arrow where the outer loop has stopped, and a dot on the bare ground that it has passed.
    pub(super) fn outer_loop(&mut self, places: &[Place]) {
        let regions = self.scene.running().and_then(Moment::regions);
        let Some(stop) = regions.and_then(|regions| regions.outer_loop()) else { return };
        let (hub, style) = (self.hub(), self.ink.mark(Mark::OuterLoop));
        self.put_glyph(stop, &[(0, hub.1), (0, 0), (self.width - 1, 0)], '▸', style);
        for place in places.iter().filter(|place| place.cell < stop && place.ground == Ground::Bare)
        {
            self.put_glyph(place.cell, &[hub], '·', self.ink.tone(Tone::Faint));
        }
    }

    /// The key that a door needs, if it is drawn shut.
    pub(super) fn shut_door(&self, place: &Place) -> Option<u8> {
        let Role::Door(key) = place.kind.role else { return None };
        let is_open = matches!(place.sign, Some(Sign::Unlocked(_))) && !self.contents.is_editing;
        (!is_open).then_some(key)
    }

    fn tile(&mut self, cell: Cell, kind: TileKind) {
        let glyph = kind.glyph.map_or(kind.letter, tile_glyph);
        self.put_glyph(cell, &[self.hub()], glyph, self.ink.mark(Mark::Tile(kind)));
    }

    /// A key or a door is named even while a state stands on it.
    fn letter(&mut self, cell: Cell, kind: TileKind, style: Style) {
        let (x, y) = self.hub();
        self.put_glyph(cell, &[(x, y), (0, y), (x + 1, y), (0, 0)], kind.letter, style);
    }
}
