//! What is behind the marks of a cell: a colour, or where there is none, a pattern.

use mirrorbeam::problem::Role;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::Painter;
use crate::scene::look::Rgb;
use crate::scene::{Ground, HEAVY, Place, has_weighted_cells};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::tone::Tone;

impl Painter<'_> {
    /// Copies a cell's characters to the screen, on its ground.
    pub(super) fn show(&mut self, canvas: &mut Canvas<'_>, place: &Place) {
        let (ink, cell) = (self.ink, place.cell);
        let Some(square) = self.view.square_of(cell) else { return };
        let pattern = if ink.is_mono() { self.pattern(place) } else { ' ' };
        let is_open = place.ground == Ground::Floor
            && place.kind.role == Role::Floor
            && place.values.is_none();
        if ink.is_mono() && is_open && !place.is_reached && !self.is_chessboard() {
            self.put_glyph(cell, &[self.hub()], '.', ink.tone(Tone::Faint));
        }
        // With no colours, what is written on a wall must not look like a hole in it.
        let is_wall = place.ground == Ground::Wall;
        let on_ground = if is_wall { ink.if_mono(Modifier::REVERSED) } else { Style::new() };
        let mut ground = ink.bg(self.colour(place));
        if self.contents.cursor == Some(cell) {
            ground = ground.patch(ink.if_mono(Modifier::UNDERLINED));
        }
        let ink_of_pattern =
            if pattern == '░' { ink.tone(Tone::Faint) } else { ink.fg(ink.palette().wall) };
        let blank = (pattern, ground.patch(ink_of_pattern));
        let written = |(glyph, style): (char, Style)| (glyph, ground.patch(style.patch(on_ground)));
        for point in self.view.area_of(square).positions() {
            let (glyph, style) = self.characters.at(point).map_or(blank, written);
            canvas.glyph(point.x, point.y, glyph, style);
        }
    }

    /// Where cells are an odd number of half rows high, every other one starts in the last row of the one above.
    pub(super) fn split_shared_row(&self, canvas: &mut Canvas<'_>, place: &Place) {
        let Some(square) = self.view.square_of(place.cell) else { return };
        if self.view.first_block_of(square).0 % 2 == 1 && self.ink.has_half_blocks() {
            let area = self.view.area_of(square);
            let shared = Rect { y: area.y - 1, height: 1, ..area };
            canvas.shade_lower_half(shared, self.ink.bg(self.colour(place)));
        }
    }

    /// A square of the chequerboard in its tint, under any wall, hazard or door.
    fn colour(&self, place @ &Place { cell, ground, band, is_closed, .. }: &Place) -> Rgb {
        let (palette, shade) = (self.ink.palette(), (cell.row() + cell.col()) % 2);
        // Neighbours on a line differ in cost at random, so tints would only make a patchwork.
        let has_one_tint = self.board.is_line() && band.is_some();
        let floor = if has_one_tint { palette.band(0).tint } else { place.tint(palette) }[shade];
        let colour = match (ground, band) {
            (Ground::Wall, None) => palette.wall,
            (Ground::Wall, Some(_)) => floor.mix(palette.wall, 0.8),
            // On an unknown grid, this sets off the signs that no search entered, as a picture does.
            _ if place.input_sign.is_some() && self.scene.puzzle.grid().is_wall(cell) => {
                floor.mix(palette.wall, 0.6)
            }
            _ if is_closed => palette.floor[shade].mix(palette.hazard, 0.35),
            _ => self.shut_door(place).map_or(floor, |key| palette.key(key)),
        };
        let lit = match self.contents.cursor {
            Some(cursor) if cursor == cell => 0.25,
            _ if self.contents.marks.contains(&cell) => 0.12,
            _ => 0.0,
        };
        colour.mix(palette.accent, lit)
    }

    /// What fills a cell in the mono theme.
    fn pattern(&self, place @ &Place { cell, ground, .. }: &Place) -> char {
        match ground {
            Ground::Wall => '█',
            Ground::Weighted(HEAVY..) => '░',
            Ground::Sought if !place.is_reached => '░',
            Ground::Floor if self.shut_door(place).is_some() => '▒',
            Ground::Floor if self.is_chessboard() && (cell.row() + cell.col()) % 2 == 1 => '░',
            _ => ' ',
        }
    }

    /// Hops are hard to count without squares, but where cells have weights, shading says those.
    fn is_chessboard(&self) -> bool {
        self.board.has_hops_on_grid()
            && !self.scene.route.has_runs()
            && !has_weighted_cells(self.scene.puzzle)
    }
}
