//! The map in half blocks, each of which shows a cell, a part of one, or a square of several.

use std::collections::HashMap;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Role;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};

use super::contents::{Contents, cells_in, end_label};
use super::crossings::Crossings;
use super::halves::{Pixel, paint};
use super::survey::{self, Square};
use crate::scene::look::line_glyph;
use crate::scene::{HeldKeys, Mark, Scene, has_keys};
use crate::timeline::{Moment, Phase, Reach};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::ink::Ink;
use crate::viewer::model::camera::{DownAcross, View};

/// Up to this scale, keys, doors and exits have their letters, and the map is seen with the keys in hand.
pub const FURTHEST_KEYS: usize = 4;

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
    for (from, to) in scene.route.slice_changes() {
        [from, to].into_iter().for_each(|cell| lay(cell, Pixel::Route));
    }
    for (from, to) in scene.route.joined_hops().filter(|_| !scene.route.has_runs()) {
        let halfway = Cell::new(from.row().midpoint(to.row()), from.col().midpoint(to.col()));
        lay(halfway, Pixel::FaintRoute);
    }
    let [route, earlier] =
        [&scene.route, &contents.earlier_route].map(|it| Crossings::of(it, view));
    let keys = keys_in_view(scene, view);
    let pixel = |block: DownAcross| {
        let square = view.square_with(block);
        match over[square.0 * across + square.1] {
            pixel if route.at(block).is_some() => pixel.max(Pixel::Route),
            pixel if earlier.at(block).is_some() => pixel.max(Pixel::FaintRoute),
            Pixel::Unseen => reach(scene, keys, view, square),
            pixel => pixel,
        }
    };
    paint(canvas, view, scene.puzzle, pixel, |_| false);
    if !ink.has_half_blocks() && scene.route.has_runs() {
        draw_as_line(canvas, view, &route, |block| pixel(block) <= Pixel::Route);
    }

    let mut mark = |cell: Cell, text: &str, style: Style| {
        let Some(area) = view.square_of(cell).map(|square| view.area_of(square)) else { return };
        let start = area.x.saturating_sub(text.chars().count() as u16 / 2);
        let style = Style::new().remove_modifier(Modifier::all()).patch(style);
        (start..).zip(text.chars()).for_each(|(x, glyph)| canvas.glyph(x, area.y, glyph, style));
    };
    let character = |cell: Cell| view.square_of(cell).map(|square| view.area_of(square));
    let popped = scene.running().and_then(Moment::popped_on_map).and_then(|it| character(it.cell));
    let mirrors = mirrors_apart(scene, view).into_iter();
    let mirrors = mirrors.map(|(cell, glyph)| (cell, glyph, mirror_style(ink)));
    for (cell, letter, style) in mirrors.chain(letters(contents, view, ink)) {
        if character(cell) != popped {
            mark(cell, &letter.to_string(), style);
        }
    }
    let outer_loop = scene.running().and_then(|moment| moment.regions()?.outer_loop());
    if let Some(cell) = outer_loop.filter(|&cell| character(cell) != popped) {
        mark(cell, "▸", ink.chip(Mark::OuterLoop.colour(ink.palette())));
    }
    for (end, cell) in scene.ends().rev() {
        mark(cell, &end_label(end, scene.puzzle.problem()), ink.mark(Mark::Source));
    }
    contents.breakpoints.iter().for_each(|&cell| mark(cell, "◆", ink.chip(ink.palette().wrong)));
    contents.marks.iter().for_each(|&cell| mark(cell, "•", ink.chip(ink.palette().waiting)));
    if let Some([_, to]) = scene.lost_move() {
        mark(to, "✗", ink.chip(Mark::LostMove.colour(ink.palette())));
    }
    let is_clear = |cell: &Cell| scene.ends().all(|(_, end)| end != *cell);
    if let Some(cell) = contents.cursor.filter(is_clear) {
        mark(cell, "+", ink.chip(ink.palette().accent));
    }
}

/// With no colours to tell it from the rest, a route is a line. It covers only what `may_cover`.
fn draw_as_line(
    canvas: &mut Canvas<'_>,
    view: &View,
    route: &Crossings,
    may_cover: impl Fn(DownAcross) -> bool,
) {
    let (style, (halves, _)) = (canvas.ink.mark(Mark::Route), view.blocks());
    for point in view.area.positions() {
        let (top, across) =
            (2 * usize::from(point.y - view.area.y), usize::from(point.x - view.area.x));
        let blocks = [top, (top + 1).min(halves - 1)].map(|half| (half, across));
        let crossings = blocks.map(|block| route.at(block));
        if crossings.iter().any(Option::is_some) && blocks.into_iter().all(&may_cover) {
            let [upper, lower] = crossings.map(|crossing| crossing.unwrap_or_default().sides);
            let sides = [upper[0], upper[1] || lower[1], lower[2], upper[3] || lower[3]];
            canvas.glyph(point.x, point.y, line_glyph(sides), style);
        }
    }
}

/// With no colours, a reversed one would run into the walls.
pub fn mirror_style(ink: Ink) -> Style {
    ink.mark(Mark::Mirror).not_reversed()
}

/// The mirrors in view that touch no other on the screen. The rest would hide the beam.
fn mirrors_apart(scene: &Scene<'_>, view: &View) -> Vec<(Cell, char)> {
    let character = |cell: Cell| Some(view.area_of(view.square_of(cell)?).as_position());
    let mut mirrors = scene.route.mirrors();
    let mut counts = HashMap::<Position, usize>::new();
    for point in mirrors.iter().filter_map(|&(cell, _)| character(cell)) {
        *counts.entry(point).or_default() += 1;
    }
    let is_apart = |point: Position| {
        let around = Rect::new(point.x, point.y, 1, 1).outer(Margin::new(1, 1));
        counts[&point] == 1
            && around.positions().all(|near| near == point || !counts.contains_key(&near))
    };
    mirrors.retain(|&(cell, _)| character(cell).is_some_and(is_apart));
    mirrors.into_iter().map(|(cell, mirror)| (cell, mirror.symbol())).collect()
}

/// The keys, doors and exits in view. Those that the popped state has unlocked are left out.
fn letters(contents: &Contents<'_>, view: &View, ink: Ink) -> Vec<(Cell, char, Style)> {
    let Scene { puzzle, moment, .. } = contents.scene;
    if !has_keys(puzzle.problem()) || view.zoom.scale() > FURTHEST_KEYS {
        return Vec::new();
    }
    let held = moment.filter(|_| !contents.is_editing).and_then(HeldKeys::at);
    let letter = |cell: Cell| {
        let kind = puzzle.tile_kind(cell);
        let is_shown = kind.glyph.is_some() && !held.is_some_and(|keys| keys.fit(kind));
        is_shown.then(|| (cell, kind.letter, ink.chip(Mark::Tile(kind).colour(ink.palette()))))
    };
    cells_in(view.rows.clone(), view.cols.clone()).filter_map(letter).collect()
}

fn keys_in_view(scene: &Scene<'_>, view: &View) -> Option<HeldKeys> {
    scene.running().filter(|_| view.zoom.scale() <= FURTHEST_KEYS).and_then(HeldKeys::at)
}

/// The minimap: the walls and the costs, with the window that is in view lit.
pub fn draw_overview(canvas: &mut Canvas<'_>, view: &View, scene: &Scene<'_>, window: &View) {
    let View { rows, cols, .. } = window;
    let corners = [Cell::new(rows.start, cols.start), Cell::new(rows.end - 1, cols.end - 1)];
    let [Some(first), Some(last)] = corners.map(|corner| view.square_of(corner)) else { return };
    let lit = |block: DownAcross| {
        let (down, across) = view.square_with(block);
        (first.0..=last.0).contains(&down) && (first.1..=last.1).contains(&across)
    };
    let keys = keys_in_view(scene, view);
    paint(
        canvas,
        view,
        scene.puzzle,
        |block| reach(scene, keys, view, view.square_with(block)),
        lit,
    );
}

/// What the search has made of a square.
#[inline(always)]
fn reach(scene: &Scene<'_>, keys: Option<HeldKeys>, view: &View, square: DownAcross) -> Pixel {
    let square = &view.cells_of(square);
    let first = Cell::new(square[0].start, square[1].start);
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
    let reach = survey::reach(moment, view, square);
    if reach == Reach::Unseen {
        return Pixel::Unseen;
    }
    if let Some(keys) = keys {
        return reach_with_keys(moment, keys, square);
    }
    match reach {
        Reach::Settled(_) if let Some(regions) = moment.regions() => {
            survey::region(regions, view, square).map_or(Pixel::Unseen, Pixel::Region)
        }
        Reach::Settled(cost) => Pixel::Settled(moment.recording().band(cost)),
        Reach::Waiting if !moment.is_last() => Pixel::Waiting,
        Reach::Waiting | Reach::Unseen => Pixel::Unseen,
    }
}

/// What the states with these keys have made of a square that some state has reached.
fn reach_with_keys(moment: Moment<'_>, keys: HeldKeys, [rows, cols]: &Square) -> Pixel {
    let cells = cells_in(rows.clone(), cols.clone());
    let entries = cells.filter_map(|cell| keys.entries(moment, cell).next());
    match entries.min_by_key(|entry| entry.popped_at) {
        Some(entry) if entry.popped_at > moment.step() => Pixel::Waiting,
        Some(entry) => Pixel::Settled(moment.recording().band(entry.cost)),
        None => Pixel::OtherLayer,
    }
}
