//! The map at one moment: its squares, and all that is drawn over them.

use mirrorbeam::Beam;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Role};

use super::cell::Cells;
use super::ground::Ground;
use super::placement::{Placement, cells_of};
use super::plan::Plan;
use super::subject::shows_answer;
use super::{jumps, marks, route, signs};
use crate::export::picture::{Area, Figure, Picture};
use crate::timeline::{Moment, Phase, Reach};

/// On cells under this size, a route with over this many corners is painted into the squares. As a
/// line it would be a blot, and slow to draw.
const TINY_CELL: f32 = 3.0;
const MOST_CORNERS_IN_A_LINE: usize = 500;
/// More ripe tomatoes than this would hide a large map, so they are painted into the squares too.
const MOST_TOMATOES: usize = 200;

pub struct BoardPainter {
    ground: Ground,
    /// The tomatoes that are ripe from the start.
    ripe: Vec<Cell>,
}

impl BoardPainter {
    pub fn new(map: &Puzzle, plan: &Plan) -> Self {
        let mut ripe = Vec::new();
        if map.problem().tile_with(Role::Start).is_some() {
            ripe.extend(map.grid().cells().filter(|&cell| map.tile_kind(cell).role == Role::Start));
        }
        Self { ground: Ground::new(map, plan), ripe }
    }

    pub fn draw(&self, picture: &mut Picture, area: Area, plan: &Plan, moment: Moment) {
        let (recording, palette) = (moment.recording(), picture.palette);
        let map = recording.map();
        let placement = Placement::new(map, area, plan.cost_width, plan.footprint.costs_per_cell);
        // At the end it is the answer that matters, and a search with no answer shows no route.
        let so_far = match moment.is_last() || map.problem().board().is_line() {
            true => recording.beam(),
            false => Beam::along(moment.route()),
        };
        let so_far = so_far.filter(|_| !plan.is_bare);
        let mut line = so_far.as_ref();

        let mut squares = self.ground.colours(moment, plan, palette);
        let paint = |cell: Cell| squares[self.ground.square_of(cell)] = palette.route;
        let tangled =
            line.take_if(|line| plan.cell < TINY_CELL && line.mirrors() > MOST_CORNERS_IN_A_LINE);
        let is_crowded = plan.cost_font.is_none() && self.ripe.len() > MOST_TOMATOES;
        let (painted, drawn) = self.ripe.split_at(if is_crowded { self.ripe.len() } else { 0 });
        tangled.into_iter().flat_map(Beam::path).chain(painted.iter().copied()).for_each(paint);
        picture.stroke(Figure::Rounded(area.inset(-0.5), 0.5), palette.border, 1.0);
        picture.mosaic(area, self.ground.columns, squares);
        placement.draw_rulers(picture);

        if plan.is_bare && plan.cost_font.is_some() {
            for cell in cells_of(map) {
                // Print loses the chequers, and a student needs boxes to write in.
                picture.stroke(Figure::Rounded(placement.area_of(cell), 0.0), palette.border, 0.6);
                signs::draw_given(picture, placement, cell);
            }
        } else if let Some(font) = plan.cost_font {
            let cells = Cells::new(placement, plan, font, moment, line);
            cells_of(map).for_each(|cell| cells.draw(picture, cell));
            route::draw(picture, placement, plan, line);
        } else {
            if plan.dotted && !plan.is_bare {
                let waits = |&cell: &Cell| moment.reach(0, cell) == Reach::Waiting;
                for cell in cells_of(map).filter(waits) {
                    let dot = Figure::disc(placement.hub_of(cell), 0.3 * plan.cell);
                    picture.fill(dot, palette.waiting);
                }
            }
            route::draw(picture, placement, plan, line);
            drawn
                .iter()
                .for_each(|&cell| marks::tomato(picture, placement.hub_of(cell), 4.5, true));
            draw_pop_and_pushes(picture, placement, plan, moment);
        }
        if let Some(route) = so_far.as_ref().filter(|_| plan.content.enters_walls) {
            route::draw_breaches(picture, placement, route);
        }
        if map.problem().board().is_line() && !plan.is_bare {
            jumps::draw(picture, placement, moment);
        }
        draw_ends(picture, placement, plan, moment);
    }
}

fn draw_ends(picture: &mut Picture, placement: Placement, plan: &Plan, moment: Moment) {
    let (recording, map) = (moment.recording(), placement.map);
    // A goal that is no one cell is the way off the map.
    if map.problem().has_goal() && map.target().is_none() && shows_answer(moment) && !plan.is_bare {
        let last = recording.route().last().copied().or(map.source());
        last.into_iter().for_each(|cell| route::draw_exit(picture, placement, cell));
    }
    let radius = (0.17 * plan.cell).clamp(if plan.cost_font.is_some() { 4.0 } else { 6.5 }, 11.0);
    if let Some(cell) = map.source() {
        marks::source(picture, placement.hub_of(cell), radius);
    }
    if let Some(cell) = map.target() {
        marks::target(picture, placement.hub_of(cell), 1.15 * radius);
    }
}

/// On a large map these are drawn larger than their cells, so that the eye finds them.
fn draw_pop_and_pushes(picture: &mut Picture, placement: Placement, plan: &Plan, moment: Moment) {
    // Nothing may cover the answer.
    let Some(popped) = moment.popped_on_map().filter(|_| !shows_answer(moment)) else { return };
    let side = plan.cell.max(10.0);
    let square = |cell| Area::around(placement.hub_of(cell), side, side);
    if plan.shows_entries() {
        for pushed in moment.fresh_states().iter().filter(|state| state.phase == Phase::Pushed) {
            marks::plate(picture, square(pushed.entry.cell), Phase::Pushed);
        }
    }
    marks::plate(picture, square(popped.cell), Phase::Popped);
}
