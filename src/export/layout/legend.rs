//! What stands below a board: the key to its colours, the counters, and the key to its marks.

use mirrorbeam::map::Heading;
use mirrorbeam::{Algorithm, Mirror};

use super::marks::{self, Badge, Status};
use super::plan::Detail;
use super::{Column, board, highest_cost};
use crate::export::font::Font;
use crate::export::scene::{Area, Figure, Point, Scene};
use crate::replay::{Moment, Recording};
use crate::teach;

const FONT: Font = Font::regular(12.5);
const LINE: f32 = 22.0;
/// After this many, the colours come round again.
const SWATCHES: u32 = 5;
const GAP: f32 = 5.0;

pub fn layers_and_counters(
    scene: &mut Scene,
    column: Column,
    top: f32,
    moment: Moment,
    detail: Detail,
) -> f32 {
    let mut y = top + 19.0;
    let end = layers(scene, column, y, moment.recording(), detail);
    let longest = counters(moment.recording().at(usize::MAX));
    let (line, faint) = (counters(moment), scene.palette.faint);
    if column == Column::WHOLE && end + FONT.width(&longest) + 40.0 < column.right_at(y).x {
        scene.text_before(column.right_at(y), FONT, faint, &line);
    } else {
        y += LINE;
        scene.text(column.left_at(y), FONT.shrunk(&line, column.width), faint, &line);
    }
    y + LINE / 2.0
}

fn counters(moment: Moment) -> String {
    let counters = moment.counters();
    tr!(
        "export.counters",
        pops = counters.pops,
        pushes = counters.pushes,
        stale = counters.stale_pops,
        frontier = teach::frontier_name(moment.recording().algorithm()).to_lowercase(),
        largest = counters.largest_frontier
    )
}

/// The first few layers, each as its costs on its colour. Returns where they end.
fn layers(scene: &mut Scene, column: Column, y: f32, recording: &Recording, detail: Detail) -> f32 {
    let palette = scene.palette;
    let unit = match recording.algorithm() {
        Algorithm::Bfs => tr!("export.legend.moves"),
        _ => tr!("export.legend.mirrors"),
    };
    let mut pen = scene.text(column.left_at(y), FONT, palette.faint, &unit).moved(8.0, 0.0);
    let highest = highest_cost(recording);
    let first_of = |band: u32| (0..=highest).find(|&cost| recording.band(cost) == band);
    for band in 0.. {
        let Some(first) = first_of(band) else { break };
        let last = first_of(band + 1).map_or(highest, |next| next - 1);
        let costs = if first == last { first.to_string() } else { format!("{first}–{last}") };
        let swatch = Area::new(pen.moved(0.0, -9.0), FONT.width(&costs) + 14.0, 18.0);
        let rest = format!(" … {highest}");
        if band == SWATCHES || swatch.right() + FONT.width(&rest) > column.right_at(y).x {
            return scene.text(pen, FONT, palette.faint, &rest).x;
        }
        scene.fill(Figure::Rounded(swatch, 3.0), board::layer_colour(palette, detail, band, 1));
        scene.text_around(swatch.centre(), FONT, palette.text, &costs);
        pen.x = swatch.right() + 3.0;
    }
    pen.x
}

#[derive(Clone, Copy)]
enum Mark {
    Source,
    Target,
    Mirror,
    Wall,
    Beam,
    QueuedCell,
    Entry(Status),
}

/// The key to the marks, on one line across the foot of the page.
pub fn marks(scene: &mut Scene, column: Column, top: f32, detail: Detail) -> f32 {
    use Status::{JustPopped, JustPushed, Queued, Settled, Stale};
    let mut marks = vec![Mark::Source, Mark::Target, Mark::Mirror];
    match detail {
        Detail::Layers => marks.extend([Mark::Beam, Mark::Wall, Mark::QueuedCell]),
        _ => marks.extend([JustPopped, JustPushed, Queued, Settled, Stale].map(Mark::Entry)),
    }
    let rule = scene.scale.snap(top + 10.0) + 0.5;
    let border = scene.palette.border.mix(scene.palette.background, 0.4);
    scene.stroke(Figure::Line(vec![column.left_at(rule), column.right_at(rule)]), border, 1.0);

    let font = Font::regular(12.0);
    let width = |mark: &Mark| mark.width(detail) + GAP + font.width(&mark.label());
    let spare = column.width - marks.iter().map(width).sum::<f32>();
    let between = (spare / (marks.len() - 1) as f32).min(22.0);
    let mut pen = column.left_at(rule + 18.0);
    for mark in marks {
        mark.draw(scene, Area::new(pen.moved(0.0, -8.0), mark.width(detail), 16.0), detail);
        let left = pen.moved(mark.width(detail) + GAP, 0.0);
        pen = scene.text(left, font, scene.palette.faint, &mark.label()).moved(between, 0.0);
    }
    pen.y + 8.0
}

impl Mark {
    fn label(self) -> String {
        match self {
            Self::Source => tr!("export.legend.source"),
            Self::Target => tr!("export.legend.target"),
            Self::Mirror => tr!("export.legend.mirror"),
            Self::Wall => tr!("export.legend.wall"),
            Self::Beam => tr!("export.legend.beam"),
            Self::QueuedCell | Self::Entry(Status::Queued) => tr!("export.legend.queued"),
            Self::Entry(Status::JustPushed) => tr!("export.legend.pushed"),
            Self::Entry(Status::JustPopped) => tr!("export.legend.popped"),
            Self::Entry(Status::Settled) => tr!("export.legend.settled"),
            Self::Entry(Status::Stale) => tr!("export.legend.stale"),
        }
    }

    fn width(self, detail: Detail) -> f32 {
        match self {
            Self::Entry(_) if detail == Detail::Costs => 24.0,
            Self::Entry(_) => 25.0,
            _ => 14.0,
        }
    }

    fn draw(self, scene: &mut Scene, area: Area, detail: Detail) {
        let (centre, palette) = (area.centre(), scene.palette);
        let square = Figure::Rounded(Area::around(centre, 13.0, 13.0), 2.0);
        match self {
            Self::Source => marks::source(scene, centre, 6.0),
            Self::Target => marks::target(scene, centre, 7.0),
            Self::Mirror => marks::mirror(scene, centre, Mirror::Slash, 5.5),
            Self::Wall => scene.fill(square, board::wall_colour(palette, detail)),
            Self::QueuedCell => scene.fill(square, palette.queued),
            Self::Beam => {
                let line = vec![centre.moved(-6.0, 0.0), centre.moved(6.0, 0.0)];
                scene.stroke(Figure::Line(line), palette.beam, 2.5);
            }
            Self::Entry(status) => {
                let (heading, stale) = (Some(Heading::Right), status == Status::Stale);
                let badge = Badge { cell: "", heading, cost: 1, status, stale };
                if detail == Detail::Costs {
                    return badge.draw(scene, area, 12.0);
                }
                Badge { heading: None, ..badge }.draw(scene, Area { width: 15.0, ..area }, 12.0);
                let head = Point::new(area.right() - 4.0, centre.y);
                marks::arrowhead(scene, head, Heading::Right, 7.0, status);
            }
        }
    }
}
