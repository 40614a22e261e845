//! The map in half blocks, each of which shows a cell or a square of cells.

use mirrorbeam::map::{Cell, Grid};
use mirrorbeam::problem::Role;
use ratatui::style::{Color, Modifier, Style};

use super::contents::{Change, Contents, end_label};
use super::survey::{self, SHADES, Walls};
use crate::scene::Mark;
use crate::scene::look::{Colours, Rgb};
use crate::timeline::{Moment, Reach};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::View;
use crate::viewer::tone::Tone;

/// What a half block shows. Where one character must do for two, the later kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pixel {
    Unseen,
    /// With its layer.
    Settled(u32),
    Hazard,
    Waiting,
    EarlierRoute,
    Route,
    Change(Change),
    Popped,
}

impl Pixel {
    fn colour(self, ink: Ink) -> Rgb {
        let palette = ink.palette();
        match self {
            Self::Unseen => palette.floor[0],
            Self::Settled(band) => palette.band(band).tint[1].mix(palette.band(band).bright, 0.25),
            Self::Hazard => palette.floor[0].mix(palette.hazard, 0.7),
            Self::Waiting => palette.waiting,
            Self::EarlierRoute => palette.route.mix(palette.floor[0], 0.55),
            Self::Route => palette.route,
            Self::Change(change) => change.colour(palette),
            Self::Popped => palette.popped,
        }
    }

    fn glyph(self) -> char {
        match self {
            Self::Unseen => ' ',
            Self::Settled(band) => ['.', ':'][band as usize % 2],
            Self::Hazard => '^',
            Self::Waiting => 'o',
            Self::EarlierRoute => '~',
            Self::Route => '*',
            Self::Change(change) => change.label().chars().next().unwrap_or(' '),
            Self::Popped => '@',
        }
    }

    /// One whole character of it.
    pub fn sample(self, ink: Ink) -> (char, Style) {
        match self {
            _ if has_half_blocks(ink) => ('█', ink.fg(self.colour(ink))),
            Self::Unseen | Self::Settled(_) => {
                (self.glyph(), ink.tone(Tone::Faint).patch(ink.bg(self.colour(ink))))
            }
            Self::Hazard | Self::Waiting | Self::EarlierRoute => {
                (self.glyph(), ink.fg(self.colour(ink)))
            }
            Self::Route | Self::Change(_) | Self::Popped => {
                (self.glyph(), ink.fg(self.colour(ink)).bold())
            }
        }
    }
}

/// Half blocks must be narrow, and need many colours both in front and behind.
fn has_half_blocks(ink: Ink) -> bool {
    !ink.is_mono() && !ink.display.ascii && ink.display.colours != Colours::Basic
}

pub fn draw(canvas: &mut Canvas<'_>, view: &View, contents: &Contents<'_>) {
    let (ink, (down, across)) = (canvas.ink, view.squares());
    let mut over = vec![Pixel::Unseen; down * across];
    let mut lay = |square: Option<(usize, usize)>, pixel: Pixel| {
        if let Some(slot) = square.map(|square| &mut over[square.0 * across + square.1]) {
            *slot = pixel.max(*slot);
        }
    };
    if let Some(moment) = contents.running() {
        survey::wave(moment, view).for_each(|square| lay(Some(square), Pixel::Waiting));
    }
    contents
        .changes(view)
        .for_each(|(cell, change)| lay(view.square_of(cell), Pixel::Change(change)));
    let popped = contents.running().and_then(Moment::popped_on_map);
    lay(popped.and_then(|entry| view.square_of(entry.cell)), Pixel::Popped);
    let (beam, earlier) = (contents.beam_crossings(view), contents.earlier_crossings(view));
    let pixel = |square: (usize, usize)| match over[square.0 * across + square.1] {
        pixel if beam.at(square).contains(&true) => pixel.max(Pixel::Route),
        pixel if earlier.at(square).contains(&true) => pixel.max(Pixel::EarlierRoute),
        Pixel::Unseen => reach(contents, view, square),
        pixel => pixel,
    };
    paint(canvas, view, contents.map.grid(), pixel, |_| false);

    let mut mark = |cell: Cell, text: &str, style: Style| {
        let Some(area) = view.square_of(cell).map(|square| view.area_of(square)) else { return };
        for (x, glyph) in
            (area.x.saturating_sub(text.chars().count() as u16 / 2)..).zip(text.chars())
        {
            canvas.glyph(
                x,
                area.y,
                glyph,
                Style::new().remove_modifier(Modifier::all()).patch(style),
            );
        }
    };
    for (end, cell) in contents.ends().collect::<Vec<(Mark, Cell)>>().into_iter().rev() {
        mark(cell, &end_label(end, contents.map.problem()), ink.mark(Mark::Source));
    }
    contents.breakpoints.iter().for_each(|&cell| mark(cell, "◆", ink.chip(ink.palette().wrong)));
    contents.marks.iter().for_each(|&cell| mark(cell, "•", ink.chip(ink.palette().waiting)));
    let is_end = |cell: &Cell| contents.ends().any(|(_, end)| end == *cell);
    contents
        .cursor
        .into_iter()
        .filter(|cell| !is_end(cell))
        .for_each(|cell| mark(cell, "+", ink.chip(ink.palette().accent)));
}

/// The minimap: the walls and the layers, with all but a window on them dimmed.
pub fn draw_overview(canvas: &mut Canvas<'_>, view: &View, contents: &Contents<'_>, window: &View) {
    let corners = [
        Cell::new(window.rows.start, window.cols.start),
        Cell::new(window.rows.end - 1, window.cols.end - 1),
    ];
    let [Some(first), Some(last)] = corners.map(|corner| view.square_of(corner)) else { return };
    let lit = |(down, across): (usize, usize)| {
        (first.0..=last.0).contains(&down) && (first.1..=last.1).contains(&across)
    };
    paint(canvas, view, contents.map.grid(), |square| reach(contents, view, square), lit);
}

/// One half block.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Half {
    pixel: Pixel,
    /// How much of it is wall, in [`SHADES`].
    walls: u8,
    lit: bool,
}

impl Half {
    fn colour(self, ink: Ink) -> Rgb {
        let (palette, share) = (ink.palette(), f32::from(self.walls) / f32::from(SHADES));
        let share = match self.pixel {
            Pixel::Unseen => share,
            Pixel::Settled(_) | Pixel::Hazard | Pixel::Waiting | Pixel::EarlierRoute => {
                share * share
            }
            Pixel::Route | Pixel::Change(_) | Pixel::Popped => 0.0,
        };
        let colour = self.pixel.colour(ink).mix(palette.wall.mix(palette.floor[0], 0.2), share);
        if self.lit { colour.mix(palette.accent, 0.55) } else { colour }
    }

    fn is_solid(self) -> bool {
        self.walls > SHADES / 2 || (self.walls == SHADES / 2 && self.pixel == Pixel::Unseen)
    }
}

/// The colours of the halves met lately. A frame has thousands of halves, but few kinds, and mixing
/// a colour, then finding the nearest of 256, is slow.
struct Swatches([Option<(Half, Color)>; 64]);

impl Swatches {
    fn of(&mut self, half: Half, ink: Ink) -> Color {
        let kind = if let Pixel::Settled(band) = half.pixel { band as usize + 1 } else { 0 };
        let slot = &mut self.0[(8 * kind + usize::from(half.walls)) % self.0.len()];
        match *slot {
            Some((known, colour)) if known == half => colour,
            _ => slot.insert((half, ink.bg(half.colour(ink)).bg.unwrap_or_default())).1,
        }
    }
}

fn paint(
    canvas: &mut Canvas<'_>,
    view: &View,
    grid: &Grid,
    pixel: impl Fn((usize, usize)) -> Pixel,
    lit: impl Fn((usize, usize)) -> bool,
) {
    let (ink, (rows, columns)) = (canvas.ink, view.squares());
    let (walls, mut swatches) = (Walls::new(grid, view.zoom.scale()), Swatches([None; 64]));
    let half = |square| Half {
        pixel: pixel(square),
        walls: walls.shade(view.cell_of(square)),
        lit: lit(square),
    };
    let background = ink.page().bg.unwrap_or_default();
    for (y, down) in (view.area.y..).zip((0..rows).step_by(2)) {
        for (x, across) in (view.area.x..).zip(0..columns) {
            let (top, bottom) =
                (half((down, across)), (down + 1 < rows).then(|| half((down + 1, across))));
            let (glyph, style) = if !has_half_blocks(ink) {
                as_one_character(top, bottom, ink)
            } else {
                match (
                    swatches.of(top, ink),
                    bottom.map_or(background, |half| swatches.of(half, ink)),
                ) {
                    // A space needs one colour sent to the terminal, and a half block two.
                    (top, bottom) if top == bottom => (' ', Style::new().bg(top)),
                    (top, bottom) => ('▀', Style::new().fg(top).bg(bottom)),
                }
            };
            canvas.glyph(x, y, glyph, style);
        }
    }
}

/// For where there are no half blocks, or no colours to fill them with.
fn as_one_character(top: Half, bottom: Option<Half>, ink: Ink) -> (char, Style) {
    let bottom = bottom.unwrap_or(Half { pixel: Pixel::Unseen, walls: 0, lit: false });
    let wall = |glyph: char| (glyph, ink.fg(ink.palette().wall));
    match (top.pixel.max(bottom.pixel), top.is_solid(), bottom.is_solid()) {
        _ if top.lit || bottom.lit => ('░', ink.chip(ink.palette().accent)),
        (pixel, ..) if pixel >= Pixel::Route => pixel.sample(ink),
        (pixel, false, false) => pixel.sample(ink),
        (_, true, true) => wall('█'),
        (_, true, false) => wall(if ink.display.ascii { '"' } else { '▀' }),
        (_, false, true) => wall(if ink.display.ascii { '_' } else { '▄' }),
    }
}

/// What the search has made of a square.
fn reach(contents: &Contents<'_>, view: &View, square: (usize, usize)) -> Pixel {
    let first = view.cell_of(square);
    if contents.map.problem().tiles().count() > 2 {
        if contents.is_burning(first) {
            return Pixel::Hazard;
        }
        if contents.map.tile_kind(first).role == Role::Start {
            return Pixel::Route;
        }
    }
    let Some(moment) = contents.moment else { return Pixel::Unseen };
    match survey::reach(moment, view, first) {
        Reach::Settled(cost) => Pixel::Settled(moment.recording().band(cost)),
        Reach::Waiting if !moment.is_last() => Pixel::Waiting,
        Reach::Waiting | Reach::Unseen => Pixel::Unseen,
    }
}
