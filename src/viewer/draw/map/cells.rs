//! The map at the zooms that give a cell room for text.
//!
//! Marks are placed from the most important down, and each takes the first of its offsets that is
//! still free. So nothing is ever half covered, and a number is either whole or left out.

mod costs;
mod ground;
mod program;
mod routes;
mod signs;
mod states;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Board, Problem};
use ratatui::style::Style;

use super::characters::Characters;
use super::contents::{Contents, cells_in};
use super::crossings::Crossings;
use crate::scene::program::ProgramScene;
use crate::scene::{Scene, has_weighted_cells};
use crate::timeline::{Phase, SeenState};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::View;
use crate::viewer::tone::Tone;
pub use routes::earlier_route_style;
pub use states::has_room_for_headings;

/// Columns and rows from the top left of a cell.
type Offset = (i32, i32);

pub fn draw(canvas: &mut Canvas<'_>, view: &View, contents: &Contents<'_>) {
    let (scene, (columns, rows)) = (&contents.scene, view.zoom.text_room());
    let (problem, width, height) = (scene.puzzle.problem(), columns as i32, rows as i32);
    let (characters, ink, board) = (Characters::new(view.area), canvas.ink, scene.puzzle.board());
    let mut painter =
        Painter { characters, ink, view, contents, scene, problem, board, width, height };
    let in_view = cells_in(view.rows.clone(), view.cols.clone());
    // Where only every other cost has room, those that come first form a chequerboard.
    let (mut cells, odd): (Vec<Cell>, Vec<Cell>) =
        in_view.partition(|cell| (cell.row() + cell.col()) % 2 == 0);
    cells.extend(odd);
    let fresh = contents.fresh_states();
    let places = scene.places(cells.iter().copied(), &fresh);
    let hides_costs = scene.program.is_some_and(ProgramScene::hides_costs);
    let has_headings =
        scene.moment.is_some_and(|it| it.recording().searcher().has_headings(problem));
    let has_arrows = hides_costs || (has_headings && has_room_for_headings(view.zoom));
    let with_arrows: &[Cell] = if has_arrows { &cells } else { &[] };
    let mut states: Vec<SeenState> =
        with_arrows.iter().flat_map(|&cell| contents.states(cell)).collect();
    states.sort_by_key(|state| (state.entry.heading.is_none(), state.phase));
    let is_compass = has_headings && !hides_costs && painter.has_room_for_compasses(&states);
    let crossings = Crossings::of(&scene.route, view);
    let is_on_route = |cell| view.square_of(cell).and_then(|square| crossings.at(square)).is_some();

    painter.ends();
    // In a cell of one row, a value says more than a state's sign, and takes its colour.
    places.iter().take_while(|_| height == 1).for_each(|place| painter.values(place));
    if is_compass {
        states.iter().for_each(|&state| painter.compass_point(state));
    } else if board.is_line() && !hides_costs {
        places.iter().for_each(|place| painter.position(place, is_on_route(place.cell)));
    } else {
        fresh.iter().for_each(|&state| painter.arrow(state));
    }
    painter.what_if();
    places.iter().take_while(|_| height > 1).for_each(|place| painter.values(place));
    painter.lost_move();
    places.iter().for_each(|place| painter.input_sign(place));
    places.iter().for_each(|place| painter.main_sign(place));
    painter.outer_loop(&places);
    for place in places.iter().take_while(|_| has_weighted_cells(scene.puzzle)) {
        painter.weight(place, is_on_route(place.cell));
    }
    painter.route(&crossings, &cells);
    contents.breakpoints.iter().for_each(|&cell| painter.breakpoint(cell));
    contents.cursor.into_iter().for_each(|cell| painter.brackets(cell));
    painter.earlier_route(&cells);
    // A cell of one row keeps its room for the cost.
    places.iter().take_while(|_| height > 1).for_each(|place| painter.way_back(place));
    if !is_compass {
        if !board.is_line() {
            painter.costs(&fresh, &places);
        }
        states.retain(|state| match state.phase {
            // In a cell of one row, the cost's colour says that something waits.
            Phase::Waiting => height > 1 || hides_costs,
            // A program's own values take the place of the states that it has settled.
            Phase::Settled => state.entry.heading.is_some() && !hides_costs,
            Phase::Popped | Phase::Pushed => false,
        });
        painter.arrows_at_sides(&states);
    }
    places.iter().for_each(|place| painter.estimate(place));
    places.iter().for_each(|place| painter.lesser_sign(place));
    contents.marks.iter().for_each(|&cell| painter.brackets(cell));
    // In smaller cells, dots would be lost among the costs.
    if height > 2 {
        contents.dotted_hops().for_each(|(from, to)| painter.hop(from, to));
    }
    places.iter().for_each(|place| painter.show(canvas, place));
    places.iter().for_each(|place| painter.split_shared_row(canvas, place));
}

struct Painter<'a> {
    characters: Characters,
    ink: Ink,
    view: &'a View,
    contents: &'a Contents<'a>,
    scene: &'a Scene<'a>,
    problem: Problem,
    board: Board,
    /// The size of one cell.
    width: i32,
    height: i32,
}

impl Painter<'_> {
    /// The middle of a cell, where a route's lines meet.
    fn hub(&self) -> Offset {
        ((self.width - 1) / 2, self.height / 2)
    }

    /// Where a character of a cell is on the screen, or would be if the cell were in view.
    fn on_screen(&self, cell: Cell, (x, y): Offset) -> (i32, i32) {
        let View { area, rows, cols, zoom } = self.view;
        let halves = zoom.halves_and_columns()[0].first_of(1) as i32;
        let [down, across] = [(cell.row(), rows), (cell.col(), cols)]
            .map(|(at, range)| at as i32 - range.start as i32);
        let top = (down * halves + 1).div_euclid(2);
        (i32::from(area.x) + across * self.width + x, i32::from(area.y) + top + y)
    }

    /// Writes at the first of some offsets that is free, and says whether one was.
    fn put(&mut self, cell: Cell, offsets: &[Offset], text: &str, style: Style) -> bool {
        self.view.square_of(cell).is_some()
            && offsets
                .iter()
                .any(|&at| self.characters.claim(self.on_screen(cell, at), text, style))
    }

    fn put_glyph(&mut self, cell: Cell, offsets: &[Offset], glyph: char, style: Style) {
        self.put(cell, offsets, glyph.encode_utf8(&mut [0; 4]), style);
    }

    fn what_if(&mut self) {
        let (contents, (x, y)) = (self.contents, self.hub());
        for (cell, change) in contents.changes(self.view) {
            let (label, style) = (change.label(), self.ink.chip(change.colour(self.ink.palette())));
            let start = x.min(self.width - label.chars().count() as i32);
            if !self.put(cell, &[(start, y)], &label, style) {
                self.put_glyph(cell, &[(x, y), (x + 1, y)], change.sign(), style);
            }
        }
    }

    fn breakpoint(&mut self, cell: Cell) {
        let offsets = [(0, self.height - 1), (0, 0), (self.width - 1, 0)];
        self.put_glyph(cell, &offsets, '◆', self.ink.tone(Tone::Bad));
    }

    /// Frames a cell, so that it shows by its shape whatever the colours.
    fn brackets(&mut self, cell: Cell) {
        let can_close = self.characters.is_free(self.on_screen(cell, (self.width - 1, 0)));
        let corners: &[(Offset, char)] = match (self.width - 1, self.height - 1) {
            (_, 0) if !can_close => &[((0, 0), '>')],
            (right, 0) => &[((0, 0), '['), ((right, 0), ']')],
            (right, low) => {
                &[((0, 0), '┌'), ((right, 0), '┐'), ((0, low), '└'), ((right, low), '┘')]
            }
        };

        for &(offset, corner) in corners {
            self.put_glyph(cell, &[offset], corner, self.ink.tone(Tone::Strong));
        }
    }
}
