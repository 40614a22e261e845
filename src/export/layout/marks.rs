//! The small signs that the board, the frontier and the legend share.

use mirrorbeam::Mirror;
use mirrorbeam::map::Heading;

use crate::export::font::Font;
use crate::export::scene::{Area, Figure, Point, Scene};
use crate::look::Rgb;
use crate::replay::{Moment, Phase, State};

/// How an entry is drawn. Each differs in shape or weight, so that all survive in print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Queued,
    JustPushed,
    JustPopped,
    Settled,
    Stale,
}

impl Status {
    pub fn of(state: State, moment: Moment) -> Self {
        match state.phase {
            Phase::Popped => Self::JustPopped,
            _ if state.stale => Self::Stale,
            Phase::Settled => Self::Settled,
            Phase::Queued if state.entry.pushed_at == moment.step() => Self::JustPushed,
            Phase::Queued => Self::Queued,
        }
    }
}

/// An entry as a label: its cell if need be, its heading and its cost.
#[derive(Clone, Copy)]
pub struct Badge<'a> {
    pub cell: &'a str,
    pub heading: Option<Heading>,
    pub cost: u32,
    pub status: Status,
    /// Struck through. An entry can be stale as it pops.
    pub stale: bool,
}

impl Badge<'_> {
    pub fn of(state: State, moment: Moment) -> Self {
        let State { entry, stale, .. } = state;
        let status = Status::of(state, moment);
        Self { cell: "", heading: entry.heading, cost: entry.cost, status, stale }
    }

    pub fn draw(self, scene: &mut Scene, area: Area, size: f32) {
        let ink = self.frame(scene, area);
        let bold = matches!(self.status, Status::Queued | Status::JustPushed | Status::JustPopped);
        let font = if bold { Font::bold(size) } else { Font::regular(size) };
        let cost = self.cost.to_string();
        let arrow_room = if self.heading.is_some() { 0.8 * size } else { 0.0 };
        let cell_room = if self.cell.is_empty() { 0.0 } else { font.width(self.cell) + 0.4 * size };
        let cost_font = font.shrunk(&cost, area.width - cell_room - arrow_room - 2.0);
        let width = cell_room + arrow_room + cost_font.width(&cost);

        let left = area.centre().moved(-width / 2.0, 0.0);
        scene.text(left, font, ink, self.cell);
        if let Some(heading) = self.heading {
            let thickness = size * if bold { 0.13 } else { 0.09 };
            let centre = left.moved(cell_room + 0.34 * size, 0.0);
            arrow(scene, centre, heading, 0.31 * size, ink, thickness);
        }
        scene.text(left.moved(cell_room + arrow_room, 0.0), cost_font, ink, &cost);
        if self.stale {
            let ends = [(cell_room - 1.0, 0.35 * size), (width + 1.0, -0.35 * size)];
            let strike = ends.map(|(right, down)| left.moved(right, down)).to_vec();
            let popped = self.status == Status::JustPopped;
            scene.stroke(Figure::Line(strike), if popped { ink } else { scene.palette.wrong }, 1.3);
        }
    }

    /// Draws what surrounds the label, and returns the colour to write in.
    fn frame(self, scene: &mut Scene, area: Area) -> Rgb {
        let palette = scene.palette;
        let shape = |inset: f32| Figure::Rounded(area.inset(inset), 0.25 * area.height);
        match self.status {
            Status::Queued => {
                scene.stroke(shape(0.5), palette.queued.mix(palette.background, 0.45), 1.0);
            }
            Status::JustPushed => {
                scene.stroke(shape(0.0), palette.queued, (0.14 * area.height).min(2.2))
            }
            Status::JustPopped => scene.fill(shape(-0.5), palette.text),
            Status::Settled | Status::Stale => {}
        }
        ink(scene, self.status, palette.background)
    }
}

fn ink(scene: &Scene, status: Status, popped: Rgb) -> Rgb {
    let palette = scene.palette;
    match status {
        Status::Queued | Status::JustPushed => palette.queued.mix(palette.text, 0.15),
        Status::JustPopped => popped,
        Status::Settled => palette.text.mix(palette.background, 0.12),
        Status::Stale => palette.text.mix(palette.background, 0.3),
    }
}

/// A point so far ahead of another, and so far to its side.
pub fn ahead(from: Point, heading: Heading, forward: f32, sideways: f32) -> Point {
    match heading {
        Heading::Up => from.moved(sideways, -forward),
        Heading::Left => from.moved(-forward, -sideways),
        Heading::Down => from.moved(-sideways, forward),
        Heading::Right => from.moved(forward, sideways),
    }
}

fn arrow(scene: &mut Scene, centre: Point, heading: Heading, reach: f32, ink: Rgb, thickness: f32) {
    let shape = [(-1.0, 0.0), (1.0, 0.0), (0.2, -0.75), (1.0, 0.0), (0.2, 0.75)];
    let points = shape.map(|(forward, side)| ahead(centre, heading, forward * reach, side * reach));
    scene.stroke(Figure::Line(points.to_vec()), ink, thickness);
}

/// A state where there is no room for its cost: solid while it matters, and then thin.
pub fn arrowhead(scene: &mut Scene, centre: Point, heading: Heading, size: f32, status: Status) {
    let figure = |shape: &[(f32, f32)]| {
        let place = |&(forward, side)| ahead(centre, heading, forward * size, side * size);
        Figure::Line(shape.iter().map(place).collect())
    };
    let ink = ink(scene, status, scene.palette.text);
    match status {
        Status::Queued | Status::JustPushed | Status::JustPopped => {
            scene.fill(figure(&[(-0.45, -0.7), (0.55, 0.0), (-0.45, 0.7)]), ink);
        }
        Status::Settled => {
            let faded = ink.mix(scene.palette.background, 0.25);
            scene.stroke(figure(&[(-0.1, -0.45), (0.35, 0.0), (-0.1, 0.45)]), faded, 0.18 * size);
        }
        Status::Stale => {
            let cross = [(-0.3, -0.3), (0.3, 0.3), (0.0, 0.0), (-0.3, 0.3), (0.3, -0.3)];
            scene.stroke(figure(&cross), scene.palette.wrong, 0.2 * size);
        }
    }
}

/// A solid disc.
pub fn source(scene: &mut Scene, centre: Point, radius: f32) {
    scene.fill(Figure::disc(centre, 1.28 * radius), scene.palette.background);
    scene.fill(Figure::disc(centre, radius), scene.palette.source);
}

/// A bull's-eye.
pub fn target(scene: &mut Scene, centre: Point, radius: f32) {
    scene.fill(Figure::disc(centre, 1.2 * radius), scene.palette.background);
    scene.stroke(Figure::disc(centre, 0.85 * radius), scene.palette.target, 0.3 * radius);
    scene.fill(Figure::disc(centre, 0.36 * radius), scene.palette.target);
}

pub fn mirror(scene: &mut Scene, centre: Point, mirror: Mirror, reach: f32) {
    let rise = match mirror {
        Mirror::Slash => reach,
        Mirror::Backslash => -reach,
    };
    let glass = vec![centre.moved(-reach, rise), centre.moved(reach, -rise)];
    cased_line(scene, glass, scene.palette.mirror, (0.42 * reach).max(1.5));
}

/// A line with an edge of the background's colour, which sets it off from any layer.
pub fn cased_line(scene: &mut Scene, points: Vec<Point>, colour: Rgb, thickness: f32) {
    scene.stroke(
        Figure::Line(points.clone()),
        scene.palette.background,
        thickness + thickness.min(2.0),
    );
    scene.stroke(Figure::Line(points), colour, thickness);
}
