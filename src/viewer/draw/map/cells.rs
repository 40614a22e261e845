//! The map at the zooms that give a cell room for text.
//!
//! Marks are placed from the most important down, and each takes the first of its places that is
//! still free. So nothing is ever half covered, and a number is either whole or left out.

use std::collections::BTreeSet;
use std::mem;

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::{Role, Tile};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::characters::Characters;
use super::contents::{Contents, end_label, is_broken};
use super::crossings::Crossings;
use crate::scene::look::{Rgb, arrow, beam_glyph, line_glyph};
use crate::scene::{BROKEN, Mark};
use crate::timeline::{Moment, Phase, RecordedEntry, SeenState};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::{View, Zoom};
use crate::viewer::tone::Tone;

/// A column and a row within a cell.
type Offset = (i32, i32);

pub fn draw(canvas: &mut Canvas<'_>, view: &View, contents: &Contents<'_>) {
    let (columns, halves) = view.zoom.square_size();
    let (width, height) = (columns as i32, halves as i32 / 2);
    let mut painter = Painter {
        characters: Characters::new(view.area),
        ink: canvas.ink,
        view,
        contents,
        width,
        height,
    };
    let in_view =
        view.rows.clone().flat_map(|row| view.cols.clone().map(move |col| Cell::new(row, col)));
    let mut cells: Vec<Cell> = in_view.collect();
    // Where only every other cost has room, those that do form a chequerboard.
    cells.sort_by_key(|cell| (cell.row() + cell.col()) % 2);
    // Which entries are stale, and which were pushed last, would give a question away.
    let disguise = |state: SeenState| match state.phase {
        _ if !contents.is_guessing => state,
        Phase::Pushed => SeenState { stale: false, phase: Phase::Waiting, ..state },
        _ => SeenState { stale: false, ..state },
    };
    let fresh: Vec<SeenState> =
        contents.running().into_iter().flat_map(Moment::fresh_states).map(disguise).collect();
    let has_headings = contents.map.problem().layers().are_headings;
    let is_compass =
        matches!(view.zoom, Zoom::Compass(_)) && contents.running().is_some() && has_headings;
    // In a cell of one row, an arrow would seem to belong to the cost beside it.
    let with_arrows: &[Cell] = if has_headings && height > 1 { &cells } else { &[] };
    let mut states: Vec<SeenState> =
        with_arrows.iter().flat_map(|&cell| contents.states(cell)).map(disguise).collect();
    states.sort_by_key(|state| state.phase);

    painter.ends();
    if is_compass {
        states.iter().for_each(|&state| painter.compass_point(state));
    } else {
        fresh.iter().for_each(|&state| painter.arrow(state));
    }
    painter.what_if();
    cells.iter().for_each(|&cell| painter.tile_sign(cell));
    painter.beam(&contents.beam_crossings(view), &cells);
    contents.breakpoints.iter().for_each(|&cell| painter.breakpoint(cell));
    contents.cursor.into_iter().for_each(|cell| painter.brackets(cell));
    painter.earlier_route(&contents.earlier_crossings(view), &cells);
    if !is_compass {
        painter.costs(&fresh, &cells);
        let waiting = states.iter().filter(|state| state.phase == Phase::Waiting);
        waiting.for_each(|&state| painter.arrow(state));
    }
    cells.iter().for_each(|&cell| painter.footnote(cell));
    contents.marks.iter().for_each(|&cell| painter.brackets(cell));
    cells.iter().for_each(|&cell| painter.show(canvas, cell));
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
    /// Of one cell.
    width: i32,
    height: i32,
}

impl Painter<'_> {
    fn area_of(&self, cell: Cell) -> Option<Rect> {
        self.view.square_of(cell).map(|square| self.view.area_of(square))
    }

    /// Where the beam's lines meet.
    fn hub(&self) -> Offset {
        ((self.width - 1) / 2, self.height / 2)
    }

    /// Writes at the first of some places that is free, and says whether one was.
    fn put(&mut self, cell: Cell, places: &[Offset], text: &str, style: Style) -> bool {
        let Some(area) = self.area_of(cell) else { return false };
        let on_screen = |&(x, y): &Offset| (i32::from(area.x) + x, i32::from(area.y) + y);
        places.iter().map(on_screen).any(|place| self.characters.place(place, text, style))
    }

    fn put_glyph(&mut self, cell: Cell, places: &[Offset], glyph: char, style: Style) {
        self.put(cell, places, glyph.encode_utf8(&mut [0; 4]), style);
    }

    fn ends(&mut self) {
        let (x, y) = self.hub();
        for (end, cell) in self.contents.ends() {
            let (label, style) = (end_label(end, self.contents.map.problem()), self.ink.mark(end));
            let start = x - label.len() as i32 / 2;
            if !self.put(cell, &[(start, y), (x, y), (x + 1, y), (start - 1, y)], &label, style) {
                self.put(
                    cell,
                    &[(x, y), (x + 1, y), (0, 0)],
                    &label[label.len() / 2..][..1],
                    style,
                );
            }
        }
    }

    /// A tomato that was ripe from the start, or a flame.
    fn tile_sign(&mut self, cell: Cell) {
        let mark = match self.contents.map.tile_kind(cell).role {
            Role::Start => Mark::Ripe,
            Role::Hazard => Mark::Fire,
            // In the editor, the fires that were drawn must stand out from their spread.
            _ if self.contents.is_burning(cell) && !self.contents.is_editing => Mark::Fire,
            _ => return,
        };
        self.put_glyph(cell, &[self.hub()], sign(mark), self.ink.mark(mark));
    }

    /// What a problem says of a cell that the search has not settled: when it will burn, or that its
    /// tomato is still green.
    fn footnote(&mut self, cell: Cell) {
        let (contents, low) = (self.contents, self.height - 1);
        let burns_at = contents.moment.and_then(|moment| moment.recording().map().closes_at(cell));
        if let Some(minute) = burns_at
            .filter(|_| low > 0 && !contents.is_burning(cell) && contents.settler(cell).is_none())
        {
            self.put(cell, &[(0, low), (0, 0)], &minute.to_string(), self.ink.mark(Mark::BurnsAt));
        } else if contents.map.problem().tile_with(Role::Start).is_some()
            && contents.is_untouched(cell)
        {
            self.put_glyph(cell, &[self.hub()], sign(Mark::Unripe), self.ink.mark(Mark::Unripe));
        }
    }

    /// A state that has just been popped or pushed takes the hub, and one that waits the side that it heads for.
    fn arrow(&mut self, state: SeenState) {
        let (cell, (x, y), style) = (state.entry.cell, self.hub(), self.ink.state(state));
        let padded = format!(" {} ", glyph(state));
        if state.phase == Phase::Popped
            && self.width >= 5
            && self.put(cell, &[(x - 1, y)], &padded, style)
        {
            return;
        }
        let margin = i32::from(self.width >= 5);
        let side = match state.entry.heading.filter(|_| state.phase == Phase::Waiting) {
            Some(Heading::Up) => (x, 0),
            Some(Heading::Left) => (margin, y),
            Some(Heading::Down) => (x, self.height - 1),
            Some(Heading::Right) => (self.width - 1 - margin, y),
            None => (x, y),
        };
        let mut places = vec![side];
        places.extend((margin..self.width).chain([0]).map(|x| (x, 0)));
        self.put_glyph(cell, &places, glyph(state), style);
    }

    /// A state and its cost, at the side of the cell that it heads for.
    fn compass_point(&mut self, state: SeenState) {
        let ((x, y), cost) = (self.hub(), self.contents.cost_text(state.entry));
        // Where the arrow does not fit beside the hub, the place says which way it is.
        let text = match format!("{}{cost}", glyph(state)) {
            text if text.chars().count() as i32 <= x => text,
            _ => cost,
        };
        let place = match state.entry.heading {
            Some(Heading::Up) => (x, 0),
            Some(Heading::Left) => (0, y),
            Some(Heading::Down) => (x, self.height - 1),
            Some(Heading::Right) => (self.width - text.chars().count() as i32, y),
            None => (0, 0),
        };
        let places = [place, (place.0 + 1, place.1), (place.0 - 1, place.1), (place.0, 0)];
        self.put(state.entry.cell, &places, &text, self.ink.state(state));
    }

    fn what_if(&mut self) {
        let (contents, (x, y)) = (self.contents, self.hub());
        for (cell, change) in contents.changes(self.view) {
            let (label, style) = (change.label(), self.ink.chip(change.colour(self.ink.palette())));
            let start = x.min(self.width - label.chars().count() as i32);
            if !self.put(cell, &[(start, y)], &label, style) {
                self.put_glyph(
                    cell,
                    &[(x, y), (x + 1, y)],
                    label.chars().next().unwrap_or(' '),
                    style,
                );
            }
        }
    }

    fn beam(&mut self, crossings: &Crossings, cells: &[Cell]) {
        let (line, mirror) = (self.ink.mark(Mark::Route), self.ink.mark(Mark::Mirror));
        for (cell, sides) in
            cells.iter().filter_map(|&cell| Some((cell, crossings.of_cell(self.view, cell)?)))
        {
            match (beam_glyph(sides), self.contents.map.problem()) {
                (_, problem) if problem.board().is_line() => {
                    self.put_glyph(cell, &[self.hub(), (0, self.hub().1)], '●', line);
                    continue;
                }
                (bend @ ('/' | '\\'), problem) if problem.board().has_mirrors() => {
                    self.put_glyph(cell, &[self.hub()], bend, mirror);
                }
                _ if self.contents.map.grid().is_wall(cell) => {
                    self.put_glyph(cell, &[self.hub()], 'X', line)
                }
                _ => self.put_glyph(cell, &[self.hub()], line_glyph(sides), line),
            }
            self.spokes(cell, sides, ['┃', '━'], line);
        }
    }

    fn earlier_route(&mut self, crossings: &Crossings, cells: &[Cell]) {
        let style = earlier_route_style(self.ink);
        for (cell, sides) in
            cells.iter().filter_map(|&cell| Some((cell, crossings.of_cell(self.view, cell)?)))
        {
            let hub = match sides {
                [_, false, _, false] => '┆',
                [false, _, false, _] => '┄',
                _ => '·',
            };
            self.put_glyph(cell, &[self.hub()], hub, style);
            if !self.contents.map.problem().board().is_line() {
                self.spokes(cell, sides, ['┆', '┄'], style);
            }
        }
    }

    /// The lines from the hub to the sides by which a beam leaves.
    fn spokes(
        &mut self,
        cell: Cell,
        [up, left, down, right]: [bool; 4],
        [upright, level]: [char; 2],
        style: Style,
    ) {
        let (x, y) = self.hub();
        for row in (0..self.height).filter(|&row| (up && row < y) || (down && row > y)) {
            self.put_glyph(cell, &[(x, row)], upright, style);
        }
        for col in (0..self.width).filter(|&col| (left && col < x) || (right && col > x)) {
            self.put_glyph(cell, &[(col, y)], level, style);
        }
    }

    /// A cell gets one cost, and a second only for a state with a broken wall. The finished route
    /// and the states of this step have first claim.
    fn costs(&mut self, fresh: &[SeenState], cells: &[Cell]) {
        let mut claimed = BTreeSet::new();
        for (entry, mark) in self.contents.route_costs() {
            claimed.extend([(entry.cell, false), (entry.cell, true)]);
            self.cost(entry, mark);
        }
        for state in fresh {
            if claimed.insert((state.entry.cell, is_broken(state.entry))) {
                self.cost(state.entry, Mark::State(state.phase));
            }
        }
        for &cell in cells {
            let mut has_cost = [false, true].map(|broken| claimed.contains(&(cell, broken)));
            for (entry, mark) in self.contents.costs(cell, self.height) {
                if !mem::replace(&mut has_cost[usize::from(is_broken(entry))], true) {
                    self.cost(entry, mark);
                }
            }
        }
    }

    /// At the top right, or for a state with a broken wall, at the foot.
    fn cost(&mut self, entry: RecordedEntry, mark: Mark) {
        let mut text = self.contents.cost_text(entry);
        text.extend(is_broken(entry).then_some(BROKEN));
        let (right, low) =
            (self.width - i32::from(self.width >= 7) - text.len() as i32, self.height - 1);
        let [first, second] = if is_broken(entry) { [low, 0] } else { [0, low] };
        let places = [
            (right, first),
            ((right - 1).max(right.min(0)), first),
            (right.min(0), first),
            (right, second),
        ];
        let places = if self.height == 1 { &places[..1] } else { &places };
        let is_on_wall = mark == Mark::Cost && self.contents.map.grid().is_wall(entry.cell);
        self.put(
            entry.cell,
            places,
            &text,
            self.ink.tone(if is_on_wall { Tone::Plain } else { Tone::Of(mark) }),
        );
    }

    fn breakpoint(&mut self, cell: Cell) {
        let places = [(0, self.height - 1), (0, 0), (self.width - 1, 0)];
        self.put_glyph(cell, &places, '◆', self.ink.tone(Tone::Bad));
    }

    /// Frames a cell, so that it shows by its shape whatever the colours.
    fn brackets(&mut self, cell: Cell) {
        let corners: &[(Offset, char)] = match (self.width - 1, self.height - 1) {
            (right, 0) => &[((0, 0), '['), ((right, 0), ']')],
            (right, low) => {
                &[((0, 0), '┌'), ((right, 0), '┐'), ((0, low), '└'), ((right, low), '┘')]
            }
        };

        for &(place, corner) in corners {
            self.put_glyph(cell, &[place], corner, self.ink.tone(Tone::Strong));
        }
    }

    /// The colour behind a cell: a square of the chequerboard in its cost's tint, under any wall or fire.
    fn ground(&self, cell: Cell) -> Rgb {
        let (palette, shade) = (self.ink.palette(), (cell.row() + cell.col()) % 2);
        let band = self
            .contents
            .settler(cell)
            .zip(self.contents.moment)
            .map(|(entry, moment)| moment.recording().band(entry.cost));
        let floor = band.map_or(palette.floor, |band| palette.band(band).tint)[shade];
        let colour = match (self.contents.map.tile(cell), band) {
            (Tile::WALL, _) if self.contents.map.problem().board().is_line() => palette.background,
            (Tile::WALL, None) => palette.wall,
            (Tile::WALL, Some(_)) => floor.mix(palette.wall, 0.8),
            _ if self.contents.is_burning(cell) => palette.floor[shade].mix(palette.hazard, 0.35),
            _ => floor,
        };
        let lit = match self.contents.cursor {
            Some(cursor) if cursor == cell => 0.25,
            _ if self.contents.marks.contains(&cell) => 0.12,
            _ => 0.0,
        };
        colour.mix(palette.accent, lit)
    }

    /// Copies a cell from the characters to the screen, on its ground.
    fn show(&mut self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Some(area) = self.area_of(cell) else { return };
        let (ink, is_wall) = (
            self.ink,
            self.contents.map.grid().is_wall(cell)
                && !self.contents.map.problem().board().is_line(),
        );
        if ink.is_mono() && self.contents.is_untouched(cell) {
            self.put_glyph(cell, &[self.hub()], '.', ink.tone(Tone::Faint));
        }
        let blank =
            (if ink.is_mono() && is_wall { '█' } else { ' ' }, ink.tone(Tone::Of(Mark::Wall)));
        // With no colours, what is written on a wall must not look like a hole in it.
        let on_ground = if is_wall { ink.if_mono(Modifier::REVERSED) } else { Style::new() };
        let mut ground = ink.bg(self.ground(cell));
        if self.contents.cursor == Some(cell) {
            ground = ground.patch(ink.if_mono(Modifier::UNDERLINED));
        }
        for point in area.positions() {
            let written =
                self.characters.at(point).map(|(glyph, style)| (glyph, style.patch(on_ground)));
            let (glyph, style) = written.unwrap_or(blank);
            canvas.glyph(point.x, point.y, glyph, ground.patch(style));
        }
    }
}

fn glyph(state: SeenState) -> char {
    if state.stale { '×' } else { arrow(state.entry.heading) }
}

/// The character of a tomato or a flame.
pub fn sign(mark: Mark) -> char {
    match mark {
        Mark::Fire => '▲',
        Mark::Ripe => '●',
        _ => '○',
    }
}
