//! The states of a cell: each with its cost where there is room, and otherwise as an arrow.

use mirrorbeam::map::{Cell, Heading};
use ratatui::style::Style;

use super::{Offset, Painter};
use crate::scene::look::{arrow, arrow_between, slice_arrow};
use crate::scene::{Mark, Place, changes_slice, way_back};
use crate::timeline::{Moment, Phase, SeenState};
use crate::viewer::model::zoom::Zoom;
use crate::viewer::tone::Tone;
use crate::words::text::width;

/// In a smaller cell, an arrow would seem to belong to the cost beside it.
pub fn has_room_for_headings(zoom: Zoom) -> bool {
    matches!(zoom.text_room(), (4.., _) | (_, 2..))
}

impl Painter<'_> {
    /// Whether each of these states has room for its cost in a quarter of its cell, with a column to
    /// spare before the next cell.
    pub(super) fn has_room_for_compasses(&self, states: &[SeenState]) -> bool {
        let fits = |&state: &SeenState| (width(&self.compass_label(state)) as i32) < self.hub().0;
        self.height > 2 && !self.contents.is_editing && states.iter().all(fits)
    }

    fn compass_label(&self, state: SeenState) -> String {
        format!("{}{}", self.glyph(state), self.scene.cost(state.entry).text)
    }

    /// A state and its cost, beside the line that a beam with its heading would take from the hub.
    pub(super) fn compass_point(&mut self, state: SeenState) {
        let ((x, y), label) = (self.hub(), self.compass_label(state));
        let columns = width(&label) as i32;
        let (gap, rise) = (i32::from(x > columns + 1), if self.height >= 5 { 2 } else { 1 });
        let quarter = |heading| match heading {
            Heading::Up => (x + 1 + gap, y - rise),
            Heading::Left => ((x - columns - rise * gap).max(1), y - 1),
            Heading::Down => (x - columns - gap, y + rise),
            Heading::Right => ((x + 1 + rise * gap).min(self.width - 1 - columns), y + 1),
        };
        // A start may have no heading, and takes any quarter that is left.
        let headings = state.entry.heading.into_iter().chain(Heading::ALL);
        let offsets = Vec::from_iter(headings.map(quarter));
        self.put(state.entry.cell, &offsets, &label, self.ink.state(state));
    }

    /// A state that has just been popped or pushed, or that has no heading, takes the hub if that is free.
    pub(super) fn arrow(&mut self, state: SeenState) {
        let (cell, (x, y), style) = (state.entry.cell, self.hub(), self.arrow_style(state));
        let values =
            self.scene.program.filter(|_| self.height == 1).and_then(|it| it.values_at(cell));
        if values.is_some_and(|it| !it.latest.text.is_empty())
            && self.scene.ends().all(|(_, end)| end != cell)
        {
            return;
        }
        let padded = format!(" {} ", self.glyph(state));
        let is_padded = state.phase == Phase::Popped && self.width >= 5;
        if !(is_padded && self.put(cell, &[(x - 1, y)], &padded, style)) {
            let offsets = [vec![(x, y)], self.spare_places()].concat();
            self.put_glyph(cell, &offsets, self.glyph(state), style);
        }
    }

    /// Each of these states has an arrow at the side that it heads for. Where that is taken, or a cell has
    /// only one row, two that are alike but for their opposite headings share an arrow.
    pub(super) fn arrows_at_sides(&mut self, states: &[SeenState]) {
        let mut displaced = Vec::new();
        for &state in states {
            if state.entry.heading.is_none() || (self.height == 1 && state.phase != Phase::Settled)
            {
                self.arrow(state);
            } else if !self.arrow_at_side(state) {
                displaced.push(state);
            }
        }
        let kind = |it: &SeenState| {
            (it.phase, it.entry.cell, it.stale, it.entry.heading.map(Heading::is_vertical))
        };
        displaced.sort_by_key(kind);
        let spare_places = self.spare_places();
        for alike in displaced.chunk_by(|one, other| kind(one) == kind(other)) {
            let glyph = match kind(&alike[0]) {
                (.., false, Some(true)) if alike.len() > 1 => '↕',
                (.., false, Some(false)) if alike.len() > 1 => '↔',
                _ => self.glyph(alike[0]),
            };
            let (first, cell) = (alike[0], alike[0].entry.cell);
            let mut offsets = self.clear_of_costs(cell, spare_places.clone());
            // That a state waits matters too much to be left out.
            if first.phase == Phase::Waiting {
                offsets.extend(&spare_places);
            }
            self.put_glyph(cell, &offsets, glyph, self.arrow_style(first));
        }
    }

    /// Says whether there was room. In a narrow cell, the arrows of all the settled states would run on into the next cell's.
    fn arrow_at_side(&mut self, state: SeenState) -> bool {
        let has_sides = self.height > 1 && (self.width >= 5 || state.phase == Phase::Waiting);
        let Some(heading) = state.entry.heading.filter(|_| has_sides) else { return false };
        let offsets = self.clear_of_costs(state.entry.cell, vec![self.side(heading)]);
        self.put(
            state.entry.cell,
            &offsets,
            &self.glyph(state).to_string(),
            self.arrow_style(state),
        )
    }

    /// An arrow right before the cell's cost would seem to say what its own state costs.
    fn clear_of_costs(&self, cell: Cell, mut offsets: Vec<Offset>) -> Vec<Offset> {
        offsets.retain(|&(x, y)| !self.characters.has_digit(self.on_screen(cell, (x + 1, y))));
        offsets
    }

    fn arrow_style(&self, state: SeenState) -> Style {
        if state.phase == Phase::Settled {
            self.ink.tone(Tone::Faint)
        } else {
            self.ink.state(state)
        }
    }

    fn side(&self, heading: Heading) -> Offset {
        let ((x, y), margin) = (self.hub(), i32::from(self.width >= 5));
        match heading {
            Heading::Up => (x, 0),
            Heading::Left => (margin, y),
            Heading::Down => (x, self.height - 1),
            Heading::Right => (self.width - 1 - margin, y),
        }
    }

    /// The cost and the column before it come last. A narrow cell's top row has little else.
    fn spare_places(&self) -> Vec<Offset> {
        let before_cost = (self.width - 2).max(0);
        let top = Vec::from_iter((1..before_cost).chain([0]).map(|x| (x, 0)));
        let foot = Vec::from_iter(
            (0..self.width).map(|x| (x, self.height - 1)).filter(|_| self.height > 1),
        );
        let by_cost = Vec::from_iter((before_cost..self.width).map(|x| (x, 0)));
        if self.width >= 5 { [top, foot, by_cost] } else { [foot, top, by_cost] }.concat()
    }

    /// The call that this step returns from has that arrow already.
    pub(super) fn way_back(&mut self, place: &Place) {
        let Some(caller) = place.way_back.filter(|_| place.fresh.is_none()) else { return };
        let (arrow, (x, y)) = (self.arrow_of_move(place.cell, caller), self.hub());
        self.put_glyph(place.cell, &[(x, y), (x + 1, y)], arrow, self.ink.mark(Mark::WayBack));
    }

    /// A state points the way if it has been pushed into another slice, or is a call that returns.
    fn glyph(&self, SeenState { entry, phase, stale }: SeenState) -> char {
        let (cell, moment) = (entry.cell, self.scene.moment);
        let popped = moment.and_then(Moment::popped).map_or(cell, |popped| popped.cell);
        match phase {
            _ if stale => '×',
            Phase::Pushed if changes_slice(self.board, popped, cell) => slice_arrow(popped, cell),
            Phase::Popped if let Some(caller) = moment.and_then(|now| way_back(now, entry)) => {
                self.arrow_of_move(cell, caller)
            }
            _ => arrow(entry.heading),
        }
    }

    fn arrow_of_move(&self, from: Cell, to: Cell) -> char {
        if changes_slice(self.board, from, to) {
            slice_arrow(from, to)
        } else {
            arrow_between(from, to)
        }
    }
}
