//! The map at the zooms that give a cell room for text.
//!
//! Marks are placed from the most important down, and each takes the first of its offsets that is
//! still free. So nothing is ever half covered, and a number is either whole or left out.

use std::collections::BTreeSet;

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::{Problem, Role, TileKind};
use ratatui::style::{Modifier, Style};

use super::characters::Characters;
use super::contents::{Contents, LONGEST_TRACE, end_label};
use super::crossings::Crossings;
use crate::scene::look::{Rgb, arrow, line_glyph, tile_glyph};
use crate::scene::{self, Cost, Mark, Place, Route, Scene, Sign};
use crate::timeline::{Moment, Phase, SeenState};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::{View, Zoom};
use crate::viewer::tone::Tone;

/// Columns and rows from the top left of a cell.
type Offset = (i32, i32);

pub fn draw(canvas: &mut Canvas<'_>, view: &View, contents: &Contents<'_>) {
    let (scene, (columns, halves)) = (&contents.scene, view.zoom.square_size());
    let (problem, width, height) = (scene.puzzle.problem(), columns as i32, halves as i32 / 2);
    let (characters, ink) = (Characters::new(view.area), canvas.ink);
    let mut painter = Painter { characters, ink, view, contents, scene, problem, width, height };
    let in_view =
        view.rows.clone().flat_map(|row| view.cols.clone().map(move |col| Cell::new(row, col)));
    // Where only every other cost has room, those that come first form a chequerboard.
    let (mut cells, odd): (Vec<Cell>, Vec<Cell>) =
        in_view.partition(|cell| (cell.row() + cell.col()) % 2 == 0);
    cells.extend(odd);
    let fresh = contents.fresh_states();
    let places = scene.places(cells.iter().copied(), &fresh);
    let has_headings = problem.layers.are_headings;
    let is_compass =
        matches!(view.zoom, Zoom::Compass(_)) && scene.running().is_some() && has_headings;
    // In a cell of one row, an arrow would seem to belong to the cost beside it.
    let with_arrows: &[Cell] = if has_headings && height > 1 { &cells } else { &[] };
    let mut states: Vec<SeenState> =
        with_arrows.iter().flat_map(|&cell| contents.states(cell)).collect();
    states.sort_by_key(|state| state.phase);

    painter.ends();
    if is_compass {
        states.iter().for_each(|&state| painter.compass_point(state));
    } else {
        fresh.iter().for_each(|&state| painter.arrow(state));
    }
    painter.what_if();
    places.iter().for_each(|place| painter.main_sign(place));
    painter.route(&cells);
    contents.breakpoints.iter().for_each(|&cell| painter.breakpoint(cell));
    contents.cursor.into_iter().for_each(|cell| painter.brackets(cell));
    painter.earlier_route(&cells);
    if !is_compass {
        painter.costs(&fresh, &places);
        let waiting = states.iter().filter(|state| state.phase == Phase::Waiting);
        waiting.for_each(|&state| painter.arrow(state));
    }
    places.iter().for_each(|place| painter.lesser_sign(place));
    contents.marks.iter().for_each(|&cell| painter.brackets(cell));
    // In smaller cells, dots would be lost among the costs.
    if height > 2 {
        scene.route.joined_hops().for_each(|(from, to)| painter.hop(from, to));
    }
    places.iter().for_each(|place| painter.show(canvas, place));
}

pub fn earlier_route_style(ink: Ink) -> Style {
    let palette = ink.palette();
    ink.fg(palette.route.mix(palette.faint, 0.45)).patch(ink.if_mono(Modifier::DIM))
}

struct Painter<'a> {
    characters: Characters,
    ink: Ink,
    view: &'a View,
    contents: &'a Contents<'a>,
    scene: &'a Scene<'a>,
    problem: Problem,
    /// The size of one cell.
    width: i32,
    height: i32,
}

impl Painter<'_> {
    /// The middle of a cell, where a route's lines meet.
    fn hub(&self) -> Offset {
        ((self.width - 1) / 2, self.height / 2)
    }

    /// Where a text of some columns starts, at the side of a cell that a heading points to.
    fn side(&self, heading: Heading, margin: i32, columns: i32) -> Offset {
        let (x, y) = self.hub();
        match heading {
            Heading::Up => (x, 0),
            Heading::Left => (margin, y),
            Heading::Down => (x, self.height - 1),
            Heading::Right => (self.width - columns - margin, y),
        }
    }

    /// Where a character of a cell is on the screen, or would be if the cell were in view.
    fn on_screen(&self, cell: Cell, (x, y): Offset) -> (i32, i32) {
        let View { area, rows, cols, .. } = self.view;
        let [down, across] = [(cell.row(), rows), (cell.col(), cols)]
            .map(|(at, range)| at as i32 - range.start as i32);
        (i32::from(area.x) + across * self.width + x, i32::from(area.y) + down * self.height + y)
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

    fn ends(&mut self) {
        let (x, y) = self.hub();
        for (end, cell) in scene::ends(self.scene.puzzle) {
            let (label, style) = (end_label(end, self.problem), self.ink.mark(end));
            let start = x - label.len() as i32 / 2;
            if !self.put(cell, &[(start, y), (x, y), (x + 1, y), (start - 1, y)], &label, style) {
                self.put(cell, &[(x, y), (x + 1, y), (0, 0)], &end.letter(self.problem), style);
            }
        }
    }

    /// A start or a hazard, which is placed before the route.
    fn main_sign(&mut self, place: &Place) {
        match place.sign {
            Some(Sign::Tile(kind)) if kind.role != Role::Floor => self.tile(place.cell, kind),
            // In the editor, the hazards that were drawn must stand out from their spread.
            Some(Sign::Spread(kind)) if !self.contents.is_editing => self.tile(place.cell, kind),
            _ => {}
        }
    }

    /// The glyph of a floor, or when a cell will close, in what room the search has left.
    fn lesser_sign(&mut self, place: &Place) {
        match place.sign {
            Some(Sign::ClosesAt(cost)) if self.height > 1 && place.settler.is_none() => {
                let offsets = [(0, self.height - 1), (0, 0)];
                self.put(place.cell, &offsets, &cost.to_string(), self.ink.mark(Mark::ClosesAt));
            }
            Some(Sign::Tile(kind)) if kind.role == Role::Floor && !place.is_reached => {
                self.tile(place.cell, kind);
            }
            _ => {}
        }
    }

    fn tile(&mut self, cell: Cell, kind: TileKind) {
        let glyph = kind.glyph.map_or(kind.letter, tile_glyph);
        self.put_glyph(cell, &[self.hub()], glyph, self.ink.mark(Mark::Tile(kind)));
    }

    /// A state that has just been popped or pushed takes the hub, and one that waits the side that it heads for.
    fn arrow(&mut self, state: SeenState) {
        let (cell, (x, y), style) = (state.entry.cell, self.hub(), self.ink.state(state));
        let padded = format!(" {} ", glyph(state));
        let is_padded = state.phase == Phase::Popped && self.width >= 5;
        if is_padded && self.put(cell, &[(x - 1, y)], &padded, style) {
            return;
        }
        let margin = i32::from(self.width >= 5);
        let heading = state.entry.heading.filter(|_| state.phase == Phase::Waiting);
        let side = heading.map_or((x, y), |heading| self.side(heading, margin, 1));
        let mut offsets = vec![side];
        offsets.extend((margin..self.width).chain([0]).map(|x| (x, 0)));
        self.put_glyph(cell, &offsets, glyph(state), style);
    }

    /// A state and its cost, at the side of the cell that it heads for.
    fn compass_point(&mut self, state: SeenState) {
        let ((x, _), cost) = (self.hub(), self.scene.cost(state.entry).text);
        // Where the arrow does not fit beside the hub, the side says which way it is.
        let text = match format!("{}{cost}", glyph(state)) {
            text if text.chars().count() as i32 <= x => text,
            _ => cost,
        };
        let columns = text.chars().count() as i32;
        let side = state.entry.heading.map_or((0, 0), |heading| self.side(heading, 0, columns));
        let offsets = [side, (side.0 + 1, side.1), (side.0 - 1, side.1), (side.0, 0)];
        self.put(state.entry.cell, &offsets, &text, self.ink.state(state));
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

    /// Those of some cells that a route crosses, each with the sides by which it leaves.
    fn crossed(&self, route: &Route<'_>, cells: &[Cell]) -> Vec<(Cell, [bool; 4])> {
        let crossings = Crossings::of(route, self.view);
        let sides = |&cell: &Cell| Some((cell, crossings.at(self.view.square_of(cell)?)?));
        cells.iter().filter_map(sides).collect()
    }

    fn route(&mut self, cells: &[Cell]) {
        let (route, board, hub) = (&self.scene.route, self.problem.board, self.hub());
        let (line, mirror) = (self.ink.mark(Mark::Route), self.ink.mark(Mark::Mirror));
        if board.has_hops_on_grid() && !route.is_cut_short {
            self.number_stops(route);
        }
        for (cell, sides) in self.crossed(route, cells) {
            match line_glyph(sides) {
                _ if board.is_line() => self.put_glyph(cell, &[hub, (0, hub.1)], '●', line),
                _ if route.is_hops() => self.put_glyph(cell, &[hub], '●', line),
                '┛' | '┏' if board.has_mirrors() => self.put_glyph(cell, &[hub], '/', mirror),
                '┗' | '┓' if board.has_mirrors() => self.put_glyph(cell, &[hub], '\\', mirror),
                _ if self.scene.puzzle.grid().is_wall(cell) => {
                    self.put_glyph(cell, &[hub], 'X', line)
                }
                glyph => self.put_glyph(cell, &[hub], glyph, line),
            }
            self.spokes(cell, sides, ['┃', '━'], line);
        }
    }

    /// Each stop has the number of the hop that lands on it, if that fits.
    fn number_stops(&mut self, route: &Route<'_>) {
        let ((x, y), view) = (self.hub(), self.view);
        let style = self.ink.chip(self.ink.palette().route);
        let stops = route.stops.iter().enumerate().skip(1);
        for (number, &stop) in stops.filter(|&(_, &stop)| view.square_of(stop).is_some()) {
            let text = if self.width < 5 { number.to_string() } else { format!(" {number} ") };
            if text.len() as i32 <= self.width {
                self.put(stop, &[(x - (text.len() as i32 - 1) / 2, y)], &text, style);
            }
        }
    }

    /// A dotted line between two stops, in whatever characters are left.
    fn hop(&mut self, from: Cell, to: Cell) {
        let [from, to] = [from, to].map(|cell| self.on_screen(cell, self.hub()));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let dots = across.abs().max(down.abs());
        let share = |whole: i32, dot: i32| (2 * whole * dot + dots).div_euclid(2 * dots);
        for dot in 1..dots {
            let point = (from.0 + share(across, dot), from.1 + share(down, dot));
            self.characters.claim(point, "·", self.ink.mark(Mark::Route));
        }
    }

    fn earlier_route(&mut self, cells: &[Cell]) {
        let style = earlier_route_style(self.ink);
        for (cell, sides) in self.crossed(&self.contents.earlier_route, cells) {
            let glyph = match sides {
                _ if self.problem.board.has_hops_on_grid() => '○',
                [_, false, _, false] => '┆',
                [false, _, false, _] => '┄',
                _ => '·',
            };
            self.put_glyph(cell, &[self.hub()], glyph, style);
            self.spokes(cell, sides, ['┆', '┄'], style);
        }
    }

    /// The lines from the hub to the sides by which a run leaves. A hop has none.
    fn spokes(&mut self, cell: Cell, sides: [bool; 4], [upright, level]: [char; 2], style: Style) {
        let [up, left, down, right] = sides.map(|leaves| leaves && !self.scene.route.is_hops());
        let (x, y) = self.hub();
        for row in (0..self.height).filter(|&row| (up && row < y) || (down && row > y)) {
            self.put_glyph(cell, &[(x, row)], upright, style);
        }
        for col in (0..self.width).filter(|&col| (left && col < x) || (right && col > x)) {
            self.put_glyph(cell, &[(col, y)], level, style);
        }
    }

    /// The finished route has first claim on the room, and then the states of this step.
    fn costs(&mut self, fresh: &[SeenState], places: &[Place]) {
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
            let mut costs: Vec<&Cost> = place.costs.iter().filter(|cost| !cost.is_fresh).collect();
            costs.sort_by_key(|cost| (Some(cost.entry) != place.settler, cost.entry.cost));
            for cost in costs.into_iter().filter(|cost| running.is_some() || cost.mark != waiting) {
                self.cost(cost, if waits { waiting } else { cost.mark });
            }
        }
    }

    /// The finished route leaves room for only one cost in a cell, so where a cell could have two, it
    /// shows the route's own. Gives those cells.
    fn route_costs(&mut self) -> BTreeSet<Cell> {
        let is_needed = self.problem.layers.are_counted() && !self.contents.is_editing;
        let finished = self.scene.moment.filter(|moment| moment.is_last() && is_needed);
        let (view, mut cells) = (self.view, BTreeSet::new());
        let Some(recording) = finished.map(Moment::recording) else { return cells };
        let steps = recording.winning_steps().take(LONGEST_TRACE);
        let entries = steps.filter_map(|step| recording.popped(step));
        for entry in entries.filter(|entry| view.square_of(entry.cell).is_some()) {
            let cost = self.scene.cost(entry);
            self.cost(&cost, cost.mark);
            cells.insert(entry.cell);
        }
        cells
    }

    /// At the top right, or for a later layer, at the foot.
    fn cost(&mut self, cost: &Cost, mark: Mark) {
        let right = self.width - i32::from(self.width >= 7) - cost.text.chars().count() as i32;
        let low = self.height - 1;
        let [first, second] = if cost.is_in_later_layer { [low, 0] } else { [0, low] };
        let (left, nudged) = (right.min(0), (right - 1).max(right.min(0)));
        let offsets = [(right, first), (nudged, first), (left, first), (right, second)];
        let offsets = if self.height == 1 { &offsets[..1] } else { &offsets };
        let is_on_wall = mark == Mark::Cost && self.scene.puzzle.grid().is_wall(cost.entry.cell);
        let tone = if is_on_wall { Tone::Plain } else { Tone::Of(mark) };
        self.put(cost.entry.cell, offsets, &cost.text, self.ink.tone(tone));
    }

    fn breakpoint(&mut self, cell: Cell) {
        let offsets = [(0, self.height - 1), (0, 0), (self.width - 1, 0)];
        self.put_glyph(cell, &offsets, '◆', self.ink.tone(Tone::Bad));
    }

    /// Frames a cell, so that it shows by its shape whatever the colours.
    fn brackets(&mut self, cell: Cell) {
        let corners: &[(Offset, char)] = match (self.width - 1, self.height - 1) {
            (right, 0) => &[((0, 0), '['), ((right, 0), ']')],
            (right, low) => {
                &[((0, 0), '┌'), ((right, 0), '┐'), ((0, low), '└'), ((right, low), '┘')]
            }
        };

        for &(offset, corner) in corners {
            self.put_glyph(cell, &[offset], corner, self.ink.tone(Tone::Strong));
        }
    }

    /// The colour behind a cell: a square of the chequerboard in its cost's tint, under any wall or hazard.
    fn ground(&self, place @ &Place { cell, kind, band, is_closed, .. }: &Place) -> Rgb {
        let (palette, shade) = (self.ink.palette(), (cell.row() + cell.col()) % 2);
        let floor = place.tint(palette)[shade];
        let colour = match (kind.role, band) {
            (Role::Wall, _) if self.problem.board.is_line() => palette.background,
            (Role::Wall, None) => palette.wall,
            (Role::Wall, Some(_)) => floor.mix(palette.wall, 0.8),
            _ if is_closed => palette.floor[shade].mix(palette.hazard, 0.35),
            _ => floor,
        };
        let lit = match self.contents.cursor {
            Some(cursor) if cursor == cell => 0.25,
            _ if self.contents.marks.contains(&cell) => 0.12,
            _ => 0.0,
        };
        colour.mix(palette.accent, lit)
    }

    /// Copies a cell's characters to the screen, on its ground.
    fn show(&mut self, canvas: &mut Canvas<'_>, place: &Place) {
        let (ink, cell, role) = (self.ink, place.cell, place.kind.role);
        let Some(square) = self.view.square_of(cell) else { return };
        let is_wall = role == Role::Wall && !self.problem.board.is_line();
        if ink.is_mono() && role == Role::Floor && !place.is_reached {
            self.put_glyph(cell, &[self.hub()], '.', ink.tone(Tone::Faint));
        }
        let blank = (if ink.is_mono() && is_wall { '█' } else { ' ' }, ink.fg(ink.palette().wall));
        // With no colours, what is written on a wall must not look like a hole in it.
        let on_ground = if is_wall { ink.if_mono(Modifier::REVERSED) } else { Style::new() };
        let mut ground = ink.bg(self.ground(place));
        if self.contents.cursor == Some(cell) {
            ground = ground.patch(ink.if_mono(Modifier::UNDERLINED));
        }
        let blank = (blank.0, ground.patch(blank.1));
        let written = |(glyph, style): (char, Style)| (glyph, ground.patch(style.patch(on_ground)));
        for point in self.view.area_of(square).positions() {
            let (glyph, style) = self.characters.at(point).map_or(blank, written);
            canvas.glyph(point.x, point.y, glyph, style);
        }
    }
}

fn glyph(state: SeenState) -> char {
    if state.stale { '×' } else { arrow(state.entry.heading) }
}
