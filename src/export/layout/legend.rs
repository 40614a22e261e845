//! The key to the marks, across the foot of the page.

use mirrorbeam::Mirror;
use mirrorbeam::map::Heading;

use super::marks::{self, Badge, Status};
use super::plan::{Detail, Plan};
use super::{Column, board};
use crate::export::font::Font;
use crate::export::scene::{Area, Figure, Point, Scene};
use crate::replay::Recording;

const FONT: Font = Font::regular(12.0);
const GAP: f32 = 5.0;
const BETWEEN_MARKS: f32 = 22.0;
const LINE_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy)]
enum Mark {
    Source,
    Target,
    Mirror,
    Wall,
    Beam,
    QueuedCell,
    QueuedDot,
    Entry(Status, Option<Heading>),
}

pub fn draw(scene: &mut Scene, top: f32, plan: &Plan, sides: &[Recording]) -> f32 {
    use Status::{JustPopped, JustPushed, Queued, Settled, Stale};
    let (column, detail) = (Column::WHOLE, plan.detail);
    let has_headings =
        |side: &Recording| side.popped(side.steps()).is_some_and(|it| it.heading.is_some());
    let heading = sides.iter().any(has_headings).then_some(Heading::Right);
    let mut lines = vec![vec![Mark::Source, Mark::Target, Mark::Mirror, Mark::Beam, Mark::Wall]];
    match detail {
        Detail::Layers if plan.dotted => lines[0].push(Mark::QueuedDot),
        Detail::Layers => lines[0].push(Mark::QueuedCell),
        _ => {
            let statuses = [JustPopped, JustPushed, Queued, Settled, Stale];
            lines.push(statuses.map(|status| Mark::Entry(status, heading)).to_vec());
        }
    }
    let rule = scene.scale.snap(top + 10.0) + 0.5;
    let border = scene.palette.border.mix(scene.palette.background, 0.4);
    scene.stroke(Figure::Line(vec![column.left_at(rule), column.right_at(rule)]), border, 1.0);

    let mut y = rule - 4.0;
    for line in lines {
        y += LINE_HEIGHT;
        let mut pen = column.left_at(y);
        for mark in line {
            mark.draw(scene, Area::new(pen.moved(0.0, -8.0), mark.width(), 16.0), detail);
            let left = pen.moved(mark.width() + GAP, 0.0);
            let end = scene.text(left, FONT, scene.palette.faint, &mark.label());
            pen = end.moved(BETWEEN_MARKS, 0.0);
        }
    }
    y + 8.0
}

impl Mark {
    fn label(self) -> String {
        match self {
            Self::Source => tr!("export.legend.source"),
            Self::Target => tr!("export.legend.target"),
            Self::Mirror => tr!("export.legend.mirror"),
            Self::Wall => tr!("export.legend.wall"),
            Self::Beam => tr!("export.legend.beam"),
            Self::QueuedCell | Self::QueuedDot | Self::Entry(Status::Queued, _) => {
                tr!("export.legend.queued")
            }
            Self::Entry(Status::JustPushed, _) => tr!("export.legend.pushed"),
            Self::Entry(Status::JustPopped, _) => tr!("export.legend.popped"),
            Self::Entry(Status::Settled, _) => tr!("export.legend.settled"),
            Self::Entry(Status::Stale, _) => tr!("export.legend.stale"),
        }
    }

    fn width(self) -> f32 {
        if matches!(self, Self::Entry(_, Some(_))) { 25.0 } else { 15.0 }
    }

    fn draw(self, scene: &mut Scene, area: Area, detail: Detail) {
        let (centre, palette) = (area.centre(), scene.palette);
        let square = Figure::Rounded(Area::around(centre, 13.0, 13.0), 2.0);
        match self {
            Self::Source => marks::source(scene, centre, 6.0),
            Self::Target => marks::target(scene, centre, 7.0),
            Self::Mirror => marks::mirror(scene, centre, Mirror::Slash, 5.5),
            Self::Wall => scene.fill(square, board::wall_colour(palette)),
            Self::QueuedCell => scene.fill(square, palette.queued),
            Self::QueuedDot => scene.fill(Figure::disc(centre, 2.5), palette.queued),
            Self::Beam => {
                let line = vec![centre.moved(-6.0, 0.0), centre.moved(6.0, 0.0)];
                scene.stroke(Figure::Line(line), palette.beam, 2.5);
            }
            Self::Entry(status, Some(heading)) if detail == Detail::Arrows => {
                Self::Entry(status, None).draw(scene, Area { width: 15.0, ..area }, detail);
                let head = Point::new(area.right() - 4.0, centre.y);
                marks::arrowhead(scene, head, heading, 7.0, status);
            }
            Self::Entry(status, heading) => {
                let stale = status == Status::Stale;
                Badge { cell: "", heading, cost: 1, status, stale }.draw(scene, area, FONT.size);
            }
        }
    }
}
