//! The map in half blocks, each of which shows a cell or a square of cells.

use mirrorbeam::map::{Cell, Grid};
use mirrorbeam::problem::Role;
use ratatui::style::{Color, Modifier, Style};

use super::contents::{Change, Contents, end_label};
use super::crossings::Crossings;
use super::survey::{self, SHADES, Walls};
use crate::scene::look::{Colours, Rgb};
use crate::scene::{self, Mark, Scene};
use crate::timeline::{Phase, Reach};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::View;
use crate::viewer::tone::Tone;

/// What a half block shows. Where one character must do for two, the later kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pixel {
    Unseen,
    /// With its band of colour.
    Settled(u32),
    Hazard,
    Waiting,
    /// The route before the last stroke, or a cell that a hop passes over.
    FaintRoute,
    Route,
    Change(Change),
    Pushed,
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
            Self::FaintRoute => palette.route.mix(palette.floor[0], 0.55),
            Self::Route => palette.route,
            Self::Change(change) => change.colour(palette),
            Self::Pushed => palette.pushed,
            Self::Popped => palette.popped,
        }
    }

    fn glyph(self) -> char {
        match self {
            Self::Unseen => ' ',
            Self::Settled(band) => ['.', ':'][band as usize % 2],
            Self::Hazard => '^',
            Self::Waiting => 'o',
            Self::FaintRoute => '~',
            Self::Route => '*',
            Self::Change(change) => change.sign(),
            Self::Pushed => '•',
            Self::Popped => '@',
        }
    }

    /// One whole character of it.
    pub fn sample(self, ink: Ink) -> (char, Style) {
        let (glyph, colour) = (self.glyph(), self.colour(ink));
        match self {
            _ if has_half_blocks(ink) => ('█', ink.fg(colour)),
            Self::Unseen | Self::Settled(_) => (glyph, ink.tone(Tone::Faint).patch(ink.bg(colour))),
            _ if self < Self::Route => (glyph, ink.fg(colour)),
            _ => (glyph, ink.fg(colour).bold()),
        }
    }
}

/// Half blocks must be narrow, and need many colours both in front and behind.
fn has_half_blocks(ink: Ink) -> bool {
    !ink.is_mono() && !ink.display.ascii && ink.display.colours != Colours::Basic
}

pub fn draw(canvas: &mut Canvas<'_>, view: &View, contents: &Contents<'_>) {
    let (ink, scene, (down, across)) = (canvas.ink, &contents.scene, view.squares());
    let mut over = vec![Pixel::Unseen; down * across];
    let mut lay = |cell: Cell, pixel: Pixel| {
        if let Some(slot) = view.square_of(cell).map(|at| &mut over[at.0 * across + at.1]) {
            *slot = pixel.max(*slot);
        }
    };
    if let Some(moment) = scene.running() {
        survey::thin_frontier(moment, view).for_each(|cell| lay(cell, Pixel::Waiting));
        moment.popped_on_map().into_iter().for_each(|entry| lay(entry.cell, Pixel::Popped));
    }
    contents.changes(view).for_each(|(cell, change)| lay(cell, Pixel::Change(change)));
    // Hops land apart from the pop, so nothing else would show where.
    if scene.puzzle.board().has_hops_on_grid() {
        let pushes = contents.fresh_states().into_iter().filter(|it| it.phase == Phase::Pushed);
        pushes.for_each(|state| lay(state.entry.cell, Pixel::Pushed));
    }
    for (from, to) in scene.route.joined_hops() {
        let halfway = Cell::new(from.row().midpoint(to.row()), from.col().midpoint(to.col()));
        lay(halfway, Pixel::FaintRoute);
    }
    let [route, earlier] =
        [&scene.route, &contents.earlier_route].map(|it| Crossings::of(it, view));
    let pixel = |square: (usize, usize)| match over[square.0 * across + square.1] {
        pixel if route.at(square).is_some() => pixel.max(Pixel::Route),
        pixel if earlier.at(square).is_some() => pixel.max(Pixel::FaintRoute),
        Pixel::Unseen => reach(scene, view, square),
        pixel => pixel,
    };
    paint(canvas, view, scene.puzzle.grid(), pixel, |_| false);

    let mut mark = |cell: Cell, text: &str, style: Style| {
        let Some(area) = view.square_of(cell).map(|square| view.area_of(square)) else { return };
        let start = area.x.saturating_sub(text.chars().count() as u16 / 2);
        let style = Style::new().remove_modifier(Modifier::all()).patch(style);
        (start..).zip(text.chars()).for_each(|(x, glyph)| canvas.glyph(x, area.y, glyph, style));
    };
    for (end, cell) in scene::ends(scene.puzzle).rev() {
        mark(cell, &end_label(end, scene.puzzle.problem()), ink.mark(Mark::Source));
    }
    contents.breakpoints.iter().for_each(|&cell| mark(cell, "◆", ink.chip(ink.palette().wrong)));
    contents.marks.iter().for_each(|&cell| mark(cell, "•", ink.chip(ink.palette().waiting)));
    let is_clear = |cell: &Cell| scene::ends(scene.puzzle).all(|(_, end)| end != *cell);
    if let Some(cell) = contents.cursor.filter(is_clear) {
        mark(cell, "+", ink.chip(ink.palette().accent));
    }
}

/// The minimap: the walls and the costs, with the window that is in view lit.
pub fn draw_overview(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>, window: &View) {
    let View { rows, cols, .. } = window;
    let corners = [Cell::new(rows.start, cols.start), Cell::new(rows.end - 1, cols.end - 1)];
    let [Some(first), Some(last)] = corners.map(|corner| view.square_of(corner)) else { return };
    let lit = |(down, across): (usize, usize)| {
        (first.0..=last.0).contains(&down) && (first.1..=last.1).contains(&across)
    };
    paint(canvas, view, scene.puzzle.grid(), |square| reach(scene, view, square), lit);
}

/// One half block.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Half {
    pixel: Pixel,
    /// How much of it is wall, in [`SHADES`].
    walls: u8,
    /// It is part of the window that a minimap shows to be in view.
    lit: bool,
}

impl Half {
    fn colour(self, ink: Ink) -> Rgb {
        let (palette, share) = (ink.palette(), f32::from(self.walls) / f32::from(SHADES));
        let share = match self.pixel {
            Pixel::Unseen => share,
            Pixel::Settled(_) | Pixel::Hazard | Pixel::Waiting | Pixel::FaintRoute => share * share,
            Pixel::Route | Pixel::Change(_) | Pixel::Pushed | Pixel::Popped => 0.0,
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
struct ColourCache([Option<(Half, Color)>; 64]);

impl ColourCache {
    #[inline]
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
    let (walls, mut colours) = (Walls::new(grid, view.zoom.scale()), ColourCache([None; 64]));
    let half = |square| Half {
        pixel: pixel(square),
        walls: walls.shade(view.cell_of(square)),
        lit: lit(square),
    };
    let background = ink.page().bg.unwrap_or_default();
    for (y, down) in (view.area.y..).zip((0..rows).step_by(2)) {
        for (x, across) in (view.area.x..).zip(0..columns) {
            let top = half((down, across));
            let bottom = (down + 1 < rows).then(|| half((down + 1, across)));
            let (glyph, style) = if has_half_blocks(ink) {
                let bottom = bottom.map_or(background, |half| colours.of(half, ink));
                match colours.of(top, ink) {
                    // A space needs one colour sent to the terminal, and a half block two.
                    top if top == bottom => (' ', Style::new().bg(top)),
                    top => ('▀', Style::new().fg(top).bg(bottom)),
                }
            } else {
                as_one_character(top, bottom, ink)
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
#[inline(always)]
fn reach(scene: &Scene<'_>, view: &View, square: (usize, usize)) -> Pixel {
    let first = view.cell_of(square);
    // Floors and walls come first among tiles, and most problems have no others to look for.
    if scene.puzzle.problem().tiles.len() > 2 {
        if scene.is_closed(first) {
            return Pixel::Hazard;
        }
        if scene.puzzle.tile_kind(first).role == Role::Start {
            return Pixel::Route;
        }
    }
    let Some(moment) = scene.moment else { return Pixel::Unseen };
    match survey::reach(moment, view, first) {
        Reach::Settled(cost) => Pixel::Settled(moment.recording().band(cost)),
        Reach::Waiting if !moment.is_last() => Pixel::Waiting,
        Reach::Waiting | Reach::Unseen => Pixel::Unseen,
    }
}
