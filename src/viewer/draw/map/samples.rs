//! One of each mark, as the map draws it at a zoom, for the legend.

use mirrorbeam::map::Heading;
use mirrorbeam::problem::Problem;
use ratatui::style::Style;

use super::cells::{earlier_route_style, sign};
use super::contents::{Change, end_label};
use super::pixels::Pixel;
use crate::scene::look::arrow;
use crate::scene::{BROKEN, Mark};
use crate::timeline::Phase;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::Zoom;

pub struct Sampler {
    pub problem: Problem,
    pub has_headings: bool,
    pub zoom: Zoom,
    pub ink: Ink,
}

impl Sampler {
    /// There is none if the zoom does not show that mark.
    pub fn sample(&self, mark: Mark) -> Option<(String, Style)> {
        let (glyph, style) =
            if self.zoom.has_text() { self.in_text(mark) } else { self.in_pixels(mark) }?;
        let text = match mark {
            Mark::Source | Mark::Target => end_label(mark, self.problem),
            Mark::Broken => format!("{glyph}{BROKEN}"),
            _ => glyph.to_string(),
        };
        Some((text, style))
    }

    fn in_text(&self, mark: Mark) -> Option<(char, Style)> {
        let (ink, is_tall) = (self.ink, self.zoom.square_size().1 > 2);
        let glyph = match mark {
            Mark::Wall if !ink.is_mono() => return Some((' ', ink.bg(ink.palette().wall))),
            Mark::Cost => {
                return Some(('2', ink.mark(mark).patch(ink.bg(ink.palette().band(2).tint[1]))));
            }
            Mark::BurnsAt if !is_tall => return None,
            Mark::State(Phase::Waiting) if !(is_tall && self.has_headings) => '2',
            Mark::State(_) => arrow(self.has_headings.then_some(Heading::Right)),
            Mark::Wall => '█',
            Mark::Route if self.problem.board().is_line() => '●',
            Mark::Route => '━',
            Mark::Mirror => '/',
            Mark::Stale => '×',
            Mark::Ripe | Mark::Unripe | Mark::Fire => sign(mark),
            Mark::BurnsAt | Mark::Broken | Mark::Source | Mark::Target => '5',
        };
        Some((glyph, ink.mark(mark)))
    }

    fn in_pixels(&self, mark: Mark) -> Option<(char, Style)> {
        let pixel = match mark {
            Mark::Source | Mark::Target => return Some((' ', self.ink.mark(Mark::Source))),
            Mark::Wall => return Some(('█', self.ink.mark(mark))),
            Mark::State(Phase::Popped) => Pixel::Popped,
            Mark::State(Phase::Waiting) => Pixel::Waiting,
            Mark::Route | Mark::Ripe => Pixel::Route,
            Mark::Fire => Pixel::Hazard,
            Mark::Cost => Pixel::Settled(0),
            _ => return None,
        };
        Some(pixel.sample(self.ink))
    }
}

pub fn earlier_route_sample(zoom: Zoom, ink: Ink) -> (String, Style) {
    let (glyph, style) = if zoom.has_text() {
        ('┄', earlier_route_style(ink))
    } else {
        Pixel::EarlierRoute.sample(ink)
    };
    (glyph.to_string(), style)
}

impl Change {
    pub fn sample(self, zoom: Zoom, ink: Ink) -> (String, Style) {
        if zoom.has_text() {
            return (self.label(), ink.chip(self.colour(ink.palette())));
        }
        let (glyph, style) = Pixel::Change(self).sample(ink);
        (glyph.to_string(), style)
    }
}
