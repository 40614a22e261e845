//! What the cells of a small map show of a search: costs, and a mark for each state that still matters.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use mirrorbeam::map::Cell;
use mirrorbeam::{Beam, Mirror};

use super::placement::Placement;
use super::plan::Plan;
use super::subject::shows_answer;
use super::{marks, signs};
use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::look::Rgb;
use crate::scene::{BROKEN, Mark};
use crate::timeline::{Moment, Phase, Reach, RecordedEntry, SeenState};

/// How much of a wall shows round a plate, as a share of the cell.
const WALL_RIM: f32 = 0.13;

pub struct Cells<'a> {
    placement: Placement<'a>,
    plan: &'a Plan,
    font: Font,
    moment: Moment<'a>,
    mirrors: HashMap<Cell, Mirror>,
    on_route: HashSet<Cell>,
    /// What this step popped or pushed in each cell.
    fresh: HashMap<Cell, SeenState>,
}

impl<'a> Cells<'a> {
    pub fn new(
        placement: Placement<'a>,
        plan: &'a Plan,
        font: Font,
        moment: Moment<'a>,
        route: Option<&Beam>,
    ) -> Self {
        let beam = route.filter(|_| plan.content.has_mirrors);
        let mut fresh = if shows_answer(moment) { Vec::new() } else { moment.fresh_states() };
        // The last in this order wins a cell: the pop, or else the cheapest push.
        fresh.sort_by_key(|state| Reverse((state.phase, state.entry.cost)));
        Self {
            placement,
            plan,
            font,
            moment,
            mirrors: beam.into_iter().flat_map(Beam::placed).collect(),
            on_route: route.into_iter().flat_map(Beam::path).collect(),
            fresh: fresh.into_iter().map(|state| (state.entry.cell, state)).collect(),
        }
    }

    pub fn draw(&self, picture: &mut Picture, cell: Cell) {
        let (area, hub) = (self.placement.area_of(cell), self.placement.hub_of(cell));
        let fresh = self.fresh.get(&cell).copied();
        let is_wall = self.placement.map.grid().is_wall(cell);
        let face =
            if is_wall && fresh.is_some() { area.inset(WALL_RIM * area.width) } else { area };
        let plate_ink =
            fresh.and_then(|state| marks::plate(picture, face.inset(-0.5), state.phase));
        signs::draw(picture, self.placement, self.font, self.moment, cell, plate_ink);

        // The cost takes the corner that a mirror leaves free.
        let corner_is_taken =
            hub == area.centre() && self.mirrors.get(&cell) == Some(&Mirror::Backslash);
        let down = if corner_is_taken { -0.25 } else { 0.25 } * face.height;
        match fresh.zip(plate_ink) {
            // What this step popped or pushed has its cell to itself.
            Some((state, ink)) if state.entry.heading.is_some() => {
                arrowhead(picture, area, hub, state, 0.12, ink);
            }
            Some(_) => {}
            None => self.draw_waiting(picture, cell, down),
        }

        for broken in [false, true] {
            let fresh = fresh.filter(|state| is_broken(state.entry) == broken);
            let Some((cost, mark)) = self.cost(cell, broken, fresh) else { continue };
            // With two costs in a cell, the one with no wall broken goes on top.
            let down = if self.plan.footprint.costs_per_cell > 1 && !broken { -down } else { down };

            let font = if fresh.is_some() { Font::bold(self.font.size) } else { self.font };
            let font = font.shrunk(&cost, 0.85 * face.width);
            let x = match self.placement.map.problem().board().is_line() {
                true => face.centre().x + font.width(&cost) / 2.0,
                false => face.right() - 0.1 * face.width,
            };
            let right = Point::new(x, face.centre().y + down);
            if is_wall && plate_ink.is_none() {
                self.draw_tag(picture, cell, right, font.width(&cost));
            }
            let ink = plate_ink.unwrap_or(mark.colour(picture.palette));
            let left = picture.text_before(right, font, ink, &cost);
            if fresh.is_some_and(|state| state.stale) {
                marks::strike(picture, left, right, ink);
            }
        }
    }

    /// The cost that a cell shows with a wall broken or with none, and the mark that colours it.
    fn cost(&self, cell: Cell, broken: bool, fresh: Option<SeenState>) -> Option<(String, Mark)> {
        let entries = || self.moment.entries(cell).filter(|&entry| is_broken(entry) == broken);
        let lowest = entries().min_by_key(|entry| entry.cost);
        let cost = self.moment.recording().cost_text(fresh.map(|state| state.entry).or(lowest)?);
        let waits = entries().all(|entry| entry.popped_at > self.moment.step());
        let mark = match (waits, broken) {
            (true, _) => Mark::State(Phase::Waiting),
            (false, true) => Mark::Broken,
            (false, false) => Mark::Cost,
        };
        Some((if broken { format!("{cost}{BROKEN}") } else { cost }, mark))
    }

    fn draw_waiting(&self, picture: &mut Picture, cell: Cell, cost_down: f32) {
        let (area, hub) = (self.placement.area_of(cell), self.placement.hub_of(cell));
        // The route would cover these, so they move aside to where the cell has room.
        let shift = if hub == area.centre() { -0.72 * cost_down } else { 0.17 * area.height };
        let aside = hub.moved(-0.18 * area.width, shift);
        let from = if self.on_route.contains(&cell) { aside } else { hub };
        // Once the answer is on show, no state matters any more.
        let states = self.moment.states(cell).filter(|_| !shows_answer(self.moment));
        for state in states.filter(|state| state.phase == Phase::Waiting && !state.stale) {
            arrowhead(picture, area, from, state, 0.08, picture.palette.waiting);
        }
    }

    /// A wall keeps its colour once the search is in it, so its cost stands on a tag in its layer's.
    fn draw_tag(&self, picture: &mut Picture, cell: Cell, right: Point, width: f32) {
        let colour = match self.moment.reach(0, cell) {
            Reach::Settled(cost) => {
                picture.palette.band(self.moment.recording().band(cost)).tint[1]
            }
            Reach::Waiting | Reach::Unseen => picture.palette.floor[1],
        };
        let (centre, pad) = (right.moved(-width / 2.0, 0.0), 0.18 * self.font.size);
        let tag = Area::around(centre, width + 2.0 * pad, 0.75 * self.font.size + 2.0 * pad);
        picture.fill(Figure::Rounded(tag, pad), colour);
    }
}

fn is_broken(entry: RecordedEntry) -> bool {
    entry.state.layer > 0
        && entry.heading.is_none()
        && entry.state.layer != mirrorbeam::problem::Layers::NO_HEADING
}

/// A state stands at the edge of its cell, straight ahead of `from`. Its size is a share of the cell.
fn arrowhead(
    picture: &mut Picture,
    area: Area,
    from: Point,
    state: SeenState,
    share: f32,
    ink: Rgb,
) {
    let heading = state.entry.heading;
    let size = (share * area.width).clamp(2.4, 9.0);
    let beyond = heading.map_or(from, |heading| marks::ahead(from, heading, area.width, 0.0));
    let centre = area.inset(size + 0.06 * area.width).nearest_to(beyond);
    if heading.is_none() {
        // A dot may stand on a wall or a tomato.
        picture.fill(Figure::disc(centre, 0.75 * size + 1.0), picture.palette.background);
    }
    marks::state(picture, centre, heading, size, ink);
}
