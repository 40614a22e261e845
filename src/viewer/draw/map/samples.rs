//! One of each mark, as the map draws it at a zoom, for the legend.

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Outline, Puzzle, Role};
use ratatui::style::Style;

use super::cells::{earlier_route_style, has_room_for_headings};
use super::contents::{Change, closing_label, end_label, weight_label};
use super::halves::Pixel;
use super::pixels::{FURTHEST_KEYS, mirror_style};
use crate::scene::look::{arrow, tile_glyph};
use crate::scene::{Ground, Mark, brief_label, has_weighted_cells};
use crate::timeline::Phase;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::zoom::Zoom;
use crate::viewer::tone::Tone;

pub struct Sampler<'a> {
    pub puzzle: &'a Puzzle,
    pub has_headings: bool,
    /// A program's table stands in place of the costs, so what waits is a dot.
    pub hides_costs: bool,
    pub zoom: Zoom,
    pub ink: Ink,
}

impl Sampler<'_> {
    /// There is none if the zoom does not show that mark.
    pub fn sample(&self, mark: Mark) -> Option<(String, Style)> {
        let (glyph, style) =
            if self.zoom.has_text() { self.in_text(mark) } else { self.in_pixels(mark) }?;
        let text = match mark {
            Mark::Source | Mark::Target => end_label(mark, self.puzzle.problem()),
            Mark::LostMove if self.zoom.has_text() && !self.puzzle.board().is_line() => {
                "┄→✗".to_owned()
            }
            Mark::LaterLayer => brief_label((self.puzzle.problem().layers.label)(1)),
            _ if !self.zoom.has_text() => glyph.to_string(),
            Mark::Tile(kind) if let Some(weight) = kind.weight() => weight_label(weight, self.zoom),
            Mark::Tile(kind) if kind.role == Role::Goal => format!("[{glyph}]"),
            Mark::ClosesAt => closing_label(5, self.puzzle.problem(), self.zoom),
            Mark::Estimate => format!("{glyph}7"),
            Mark::SliceChange => "⇑⇓".to_owned(),
            _ => glyph.to_string(),
        };
        Some((text, style))
    }

    fn in_text(&self, mark: Mark) -> Option<(char, Style)> {
        let (ink, palette, board) = (self.ink, self.ink.palette(), self.puzzle.board());
        let is_tall = self.zoom.text_room().1 > 1;
        let glyph = match mark {
            Mark::Tile(kind) if let Some(glyph) = kind.glyph => tile_glyph(glyph),
            Mark::Tile(kind) if kind.role == Role::Floor => {
                let ground = ink.bg(Ground::Sought.colours(palette)[0]);
                return Some(('●', ink.tone(Tone::Soft).patch(ground)));
            }
            Mark::Tile(_) if ink.is_mono() => '█',
            Mark::Tile(_) => return Some((' ', ink.bg(mark.colour(palette)))),
            Mark::Cost => {
                let tone =
                    if has_weighted_cells(self.puzzle) { Tone::Plain } else { Tone::Of(mark) };
                let band = palette.band(if board.is_line() { 0 } else { 2 });
                return Some(('2', ink.tone(tone).patch(ink.bg(band.tint[1]))));
            }
            Mark::Region(number) => {
                return Some(('1', ink.mark(mark).patch(ink.bg(palette.region(number).tint[1]))));
            }
            Mark::ClosesAt | Mark::Estimate | Mark::WayBack if !is_tall => return None,
            Mark::State(Phase::Settled) => {
                let is_drawn = has_room_for_headings(self.zoom) && !self.hides_costs;
                return is_drawn.then(|| ('→', ink.tone(Tone::Faint)));
            }
            Mark::State(_) if board.is_line() && !self.hides_costs => '2',
            Mark::State(Phase::Waiting) if !(is_tall && self.has_headings || self.hides_costs) => {
                '2'
            }
            Mark::State(_) => arrow(self.has_headings.then_some(Heading::Right)),
            Mark::Route if self.numbers_stops() => return Some(('1', ink.chip(palette.route))),
            Mark::Route if board.is_line() => '●',
            Mark::Route => '━',
            Mark::Mirror => '/',
            Mark::CrossedWall => 'X',
            Mark::Stale => '×',
            Mark::LostMove => '✗',
            Mark::Fault | Mark::Code | Mark::Value | Mark::Note => return None,
            Mark::OtherLayer => '○',
            Mark::SliceChange => '⇑',
            Mark::OuterLoop => '▸',
            Mark::WayBack => '←',
            Mark::Estimate => '≈',
            Mark::ClosesAt | Mark::LaterLayer | Mark::Source | Mark::Target => '5',
        };
        Some((glyph, ink.mark(mark)))
    }

    fn in_pixels(&self, mark: Mark) -> Option<(char, Style)> {
        let chip = self.ink.chip(mark.colour(self.ink.palette()));
        let pixel = match mark {
            Mark::Source | Mark::Target => return Some((' ', self.ink.mark(Mark::Source))),
            Mark::Tile(kind) => match kind.role {
                Role::Floor if self.puzzle.problem().finds_components => Pixel::Sought,
                Role::Floor => return None,
                Role::Weight(_) => Pixel::Weighted(9),
                Role::Key(_) | Role::Door(_) | Role::Goal => {
                    return (self.zoom.scale() <= FURTHEST_KEYS).then_some((kind.letter, chip));
                }
                Role::Wall => return Some(('█', self.ink.mark(mark))),
                Role::Start => Pixel::Route,
                Role::Hazard => Pixel::Hazard,
            },
            Mark::State(Phase::Popped) => Pixel::Popped,
            Mark::State(Phase::Pushed) if self.puzzle.board().has_hops_on_grid() => Pixel::Pushed,
            Mark::State(Phase::Waiting) => Pixel::Waiting,
            Mark::Route
                if !self.ink.has_half_blocks()
                    && !self.numbers_stops()
                    && !self.puzzle.board().is_line() =>
            {
                return Some(('━', self.ink.mark(mark)));
            }
            Mark::Route => Pixel::Route,
            Mark::Mirror => return Some(('/', mirror_style(self.ink))),
            Mark::Cost => Pixel::Settled(0),
            Mark::Region(number) => Pixel::Region(number),
            Mark::OuterLoop => return Some(('▸', chip)),
            Mark::LostMove => return Some(('✗', chip)),
            Mark::OtherLayer if self.zoom.scale() <= FURTHEST_KEYS => Pixel::OtherLayer,
            _ => return None,
        };
        Some(pixel.sample(self.ink))
    }

    pub fn earlier_route(&self) -> (String, Style) {
        let glyph = if self.numbers_stops() { "○" } else { "┄" };
        self.at_zoom((glyph.to_owned(), earlier_route_style(self.ink)), Pixel::FaintRoute)
    }

    pub fn change(&self, change: Change) -> (String, Style) {
        let style = self.ink.chip(change.colour(self.ink.palette()));
        self.at_zoom((change.label(), style), Pixel::Change(change))
    }

    /// In a box, a route is drawn as lines, though its moves between slices are hops.
    fn numbers_stops(&self) -> bool {
        let board = self.puzzle.board();
        board.has_hops_on_grid() && board.outline != Outline::Slices
    }

    fn at_zoom(&self, in_text: (String, Style), pixel: Pixel) -> (String, Style) {
        let (glyph, style) = pixel.sample(self.ink);
        if self.zoom.has_text() { in_text } else { (glyph.to_string(), style) }
    }
}
