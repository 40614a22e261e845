//! A route through cells that have room for text: runs as lines, and hops as numbers joined by dots.

use mirrorbeam::map::Cell;
use ratatui::style::{Modifier, Style};

use super::Painter;
use crate::scene::look::{double_line_glyph, line_glyph, slice_arrow};
use crate::scene::{Mark, Route};
use crate::viewer::draw::ink::Ink;
use crate::viewer::draw::map::crossings::{Crossing, Crossings};

pub fn earlier_route_style(ink: Ink) -> Style {
    let palette = ink.palette();
    ink.fg(palette.route.mix(palette.faint, 0.45)).patch(ink.if_mono(Modifier::DIM))
}

impl Painter<'_> {
    /// Those of some cells that a route crosses.
    fn crossed(&self, crossings: &Crossings, cells: &[Cell]) -> Vec<(Cell, Crossing)> {
        let crossing = |&cell: &Cell| Some((cell, crossings.at(self.view.square_of(cell)?)?));
        cells.iter().filter_map(crossing).collect()
    }

    pub(super) fn route(&mut self, crossings: &Crossings, cells: &[Cell]) {
        let (route, board, hub) = (&self.scene.route, self.board, self.hub());
        let (line, mirror) = (self.ink.mark(Mark::Route), self.ink.mark(Mark::Mirror));
        if board.has_hops_on_grid() && !route.has_runs() && !route.is_cut_short {
            self.number_stops(route);
        }
        for (from, to) in route.slice_changes() {
            for cell in [from, to] {
                self.put_glyph(
                    cell,
                    &[hub],
                    slice_arrow(from, to),
                    self.ink.mark(Mark::SliceChange),
                );
            }
        }
        for (cell, Crossing { sides, twice }) in self.crossed(crossings, cells) {
            match line_glyph(sides) {
                _ if !route.has_runs() => self.put_glyph(cell, &[hub], '●', line),
                '┛' | '┏' if board.has_mirrors() => self.put_glyph(cell, &[hub], '/', mirror),
                '┗' | '┓' if board.has_mirrors() => self.put_glyph(cell, &[hub], '\\', mirror),
                _ if self.scene.puzzle.grid().is_wall(cell) => {
                    self.put_glyph(cell, &[hub], 'X', self.ink.mark(Mark::CrossedWall))
                }
                _ if twice == sides && !route.is_beam() => {
                    self.put_glyph(cell, &[hub], double_line_glyph(sides), line)
                }
                glyph => self.put_glyph(cell, &[hub], glyph, line),
            }
            if !route.is_beam() {
                self.spokes(cell, twice, ['║', '═'], line);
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
    pub(super) fn hop(&mut self, from: Cell, to: Cell) {
        for point in self.points_between(from, to) {
            self.characters.claim(point, "·", self.ink.mark(Mark::Route));
        }
    }

    /// The characters on the way from one hub to another.
    pub(super) fn points_between(
        &self,
        from: Cell,
        to: Cell,
    ) -> impl DoubleEndedIterator<Item = (i32, i32)> + use<> {
        let [from, to] = [from, to].map(|cell| self.on_screen(cell, self.hub()));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let dots = across.abs().max(down.abs());
        let share = move |whole: i32, dot: i32| (2 * whole * dot + dots).div_euclid(2 * dots);
        (1..dots).map(move |dot| (from.0 + share(across, dot), from.1 + share(down, dot)))
    }

    pub(super) fn earlier_route(&mut self, cells: &[Cell]) {
        let (route, style) = (&self.contents.earlier_route, earlier_route_style(self.ink));
        for (cell, Crossing { sides, .. }) in self.crossed(&Crossings::of(route, self.view), cells)
        {
            let glyph = match sides {
                _ if self.board.has_hops_on_grid() && !route.has_runs() => '○',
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
        let [up, left, down, right] = sides.map(|leaves| leaves && self.scene.route.has_runs());
        let (x, y) = self.hub();
        let rows = self.view.square_of(cell).map_or(0, |square| self.view.area_of(square).height);
        for row in (0..rows.into()).filter(|&row| (up && row < y) || (down && row > y)) {
            self.put_glyph(cell, &[(x, row)], upright, style);
        }
        for col in (0..self.width).filter(|&col| (left && col < x) || (right && col > x)) {
            self.put_glyph(cell, &[(col, y)], level, style);
        }
    }
}
