//! The numbers of the search in a cell: its costs, and the estimate of A*.

use std::collections::BTreeSet;

use mirrorbeam::map::Cell;

use super::Painter;
use crate::scene::{Cost, Mark, Place, brief_label, has_keys, has_weighted_cells};
use crate::timeline::{Moment, Phase, SeenState};
use crate::viewer::draw::map::contents::LONGEST_TRACE;
use crate::viewer::tone::Tone;
use crate::words::text::width;

impl Painter<'_> {
    /// A position of a number line shows one thing: its cost, in the colour of what the search is doing there.
    pub(super) fn position(&mut self, place: &Place, is_on_route: bool) {
        let Some(Cost { text, mark, .. }) = place.costs.first().filter(|it| self.shows(it)) else {
            return;
        };
        let (label, style) = match place.fresh {
            None if self.scene.puzzle.source() == Some(place.cell) => return,
            Some(state) if state.stale => (format!("×{text}"), self.ink.state(state)),
            Some(state) => (format!(" {text} "), self.ink.state(state)),
            None if is_on_route => (format!("●{text}"), self.ink.mark(Mark::Route)),
            None => (text.clone(), self.ink.mark(*mark)),
        };
        let label = if width(&label) as i32 <= self.width { &label } else { text };
        let x = (self.width - width(label) as i32 + 1) / 2;
        self.put(place.cell, &[(x, self.hub().1), (x, 0)], label, style);
    }

    /// What still waits when the search has ended is left out.
    fn shows(&self, cost: &Cost) -> bool {
        self.scene.running().is_some() || cost.mark != Mark::State(Phase::Waiting)
    }

    /// The column at which a text starts if it is to end at the right of a cell. A wide cell has a margin.
    fn flush_right(&self, text: &str) -> i32 {
        self.width - i32::from(self.width >= 7) - text.chars().count() as i32
    }

    /// A small cell has one number, so that its two layers do not run together with its neighbours'.
    fn has_one_number(&self) -> bool {
        self.height <= 2 && (self.width < 5 || self.scene.running().is_none())
    }

    /// The label alone says that a state of a later layer has been here.
    fn later_layer_mark(&mut self, cost: &Cost) {
        let label = brief_label((self.problem.layers.label)(cost.entry.state.layer));
        let tone = if cost.mark == Mark::LaterLayer { Tone::Faint } else { Tone::Of(cost.mark) };
        let foot = (self.width - width(&label) as i32, self.height - 1);
        self.put(cost.entry.cell, &[foot], &label, self.ink.tone(tone));
    }

    /// The finished route has first claim on the room, and then the states of this step.
    pub(super) fn costs(&mut self, fresh: &[SeenState], places: &[Place]) {
        let on_route = self.route_costs();
        let mut newest: Vec<&Cost> =
            places.iter().flat_map(|it| &it.costs).filter(|it| it.is_fresh).collect();
        newest.sort_by_cached_key(|cost| fresh.iter().position(|state| state.entry == cost.entry));
        newest.into_iter().for_each(|cost| self.cost(cost, cost.mark));

        let (waiting, running) = (Mark::State(Phase::Waiting), self.scene.running());
        for place in places.iter().filter(|place| !on_route.contains(&place.cell)) {
            // With no room for arrows, the cost's colour says that something waits.
            let waits = running
                .filter(|moment| self.height == 1 && moment.has_waiting(place.cell))
                .is_some_and(|moment| {
                    moment.states(place.cell).any(|it| it.phase == Phase::Waiting)
                });
            let mut costs =
                Vec::from_iter(place.costs.iter().filter(|it| !it.is_fresh && self.shows(it)));
            costs.sort_by_key(|cost| (Some(cost.entry) != place.settler, cost.entry.cost));
            let is_on_wall =
                self.scene.puzzle.grid().is_wall(place.cell) && place.settler.is_some();
            let has_first_layer =
                place.costs.iter().any(|it| self.shows(it) && !it.is_in_later_layer);
            let has_no_room =
                self.has_one_number() && self.height > 1 && (is_on_wall || has_first_layer);
            for cost in costs {
                if !(cost.is_in_later_layer && has_no_room) {
                    self.cost(cost, if waits { waiting } else { cost.mark });
                } else if running.is_some() || !is_on_wall {
                    self.later_layer_mark(cost);
                }
            }
        }
    }

    /// The finished route leaves room for only one cost in a cell, so where a cell could have two, it
    /// shows the route's own. Gives those cells.
    fn route_costs(&mut self) -> BTreeSet<Cell> {
        let is_needed = self.problem.layers.are_counted()
            && !self.contents.is_editing
            && self.scene.program.is_none();
        let finished = self.scene.moment.filter(|moment| moment.is_last() && is_needed);
        let (view, mut cells) = (self.view, BTreeSet::new());
        let Some(recording) = finished.map(Moment::recording) else { return cells };
        let steps = recording.winning_steps().take(LONGEST_TRACE);
        let entries = steps.filter_map(|step| recording.popped(step));
        for entry in entries.filter(|entry| view.square_of(entry.cell).is_some()) {
            // A route with keys may cross a cell often. A small one shows only the last time.
            let is_earlier = !cells.insert(entry.cell) && has_keys(self.problem);
            if !is_earlier || self.height > 2 {
                let cost = self.scene.cost(entry);
                self.cost_at(
                    &cost,
                    cost.mark,
                    is_earlier || (cost.is_in_later_layer && !self.has_one_number()),
                );
            }
        }
        cells
    }

    /// At the top right, or for a later layer in a cell with two numbers, at the foot.
    fn cost(&mut self, cost: &Cost, mark: Mark) {
        self.cost_at(
            cost,
            mark,
            cost.is_in_later_layer && (cost.is_fresh || !self.has_one_number()),
        );
    }

    fn cost_at(&mut self, cost: &Cost, mark: Mark, is_at_foot: bool) {
        let right = self.flush_right(&cost.text);
        let low = self.height - 1;
        let [first, second] = if is_at_foot { [low, 0] } else { [0, low] };
        let (left, nudged) = (right.min(0), (right - 1).max(right.min(0)));
        let offsets = [(right, first), (nudged, first), (left, first), (right, second)];
        let offsets = if self.height == 1 { &offsets[..1] } else { &offsets };
        let (puzzle, cell) = (self.scene.puzzle, cost.entry.cell);
        // A cost must stand out from a wall behind it, and from the weights around it.
        let is_bright =
            mark == Mark::Cost && (puzzle.grid().is_wall(cell) || has_weighted_cells(puzzle));
        let style = self.ink.tone(if is_bright { Tone::Plain } else { Tone::Of(mark) });
        // The number of a region is all that its cell says, so it takes the middle if it can.
        let middle = [((self.width - cost.text.len() as i32) / 2, self.hub().1)];
        let is_region = self.scene.moment.and_then(Moment::regions).is_some();
        if !(is_region && self.height > 1 && self.put(cell, &middle, &cost.text, style)) {
            self.put(cell, offsets, &cost.text, style);
        }
    }

    /// A cell of two rows shows it only until it is settled, and then has the room for its weight.
    pub(super) fn shown_estimate(&self, place: &Place) -> Option<u32> {
        place.estimate.filter(|_| self.height > 2 || (self.height == 2 && place.settler.is_none()))
    }

    /// At the bottom right, or in a small cell, where the weight would be.
    pub(super) fn estimate(&mut self, place: &Place) {
        let Some(estimate) = self.shown_estimate(place) else { return };
        let (text, low) = (format!("≈{estimate}"), self.height - 1);
        let right = self.flush_right(&text);
        let offsets =
            if self.height > 2 { [(right, low), (0, 0)] } else { [(0, low), (right, low)] };
        if right >= 0 {
            self.put(place.cell, &offsets, &text, self.ink.mark(Mark::Estimate));
        }
    }
}
