//! What each mark on the map means.

use mirrorbeam::Mirror;
use mirrorbeam::map::Heading;
use mirrorbeam::problem::Role;

use super::column::Column;
use super::plan::Plan;
use super::{ground, marks};
use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::{self, Mark, label_sample};
use crate::timeline::{Phase, Searcher};
use crate::words::text;
use crate::words::wording::Wording;

const FONT: Font = Font::regular(12.0);
const SIGN: f32 = 13.0;
const GAP: f32 = 6.0;
const LINE_HEIGHT: f32 = 22.0;

pub fn draw(picture: &mut Picture, plan: &Plan, column: Column, top: f32) -> f32 {
    let sides = plan.subject.sides;
    let searchers: Vec<Searcher> = sides.iter().map(|side| side.searcher().clone()).collect();
    let mut marks = scene::legend(sides[0].puzzle(), &searchers);
    marks.retain(|mark| match mark {
        // The key under the board explains it.
        Mark::Cost => false,
        Mark::Source | Mark::Target | Mark::Tile(_) => true,
        _ if plan.subject.is_bare => false,
        Mark::State(Phase::Pushed) | Mark::Stale => plan.shows_entries(),
        Mark::ClosesAt | Mark::LaterLayer => plan.cost_font.is_some(),
        _ => true,
    });
    marks.extend(plan.needs.crossed_walls.then_some(Mark::CrossedWall));
    let names: Vec<String> = marks.iter().map(|&mark| name(mark, sides[0].wording())).collect();

    let widest = names.iter().map(|name| FONT.width(name)).fold(0.0, f32::max);
    let across = ((column.width / (SIGN + 2.0 * GAP + widest)) as usize).max(1);
    let rows = names.len().div_ceil(across);
    let across = names.len().div_ceil(rows);
    for (place, name) in names.iter().enumerate() {
        let right = (place % across) as f32 * column.width / across as f32 + SIGN / 2.0;
        let centre =
            column.left_at(top + LINE_HEIGHT * (place / across + 1) as f32).moved(right, 0.0);
        draw_sample(picture, plan, centre, marks[place]);
        picture.text(centre.moved(SIGN / 2.0 + GAP, 0.0), FONT, picture.palette.faint, name);
    }
    top + LINE_HEIGHT * rows as f32 + 8.0
}

/// A picture has room for a fuller name than the screen's, where there is one.
fn name(mark: Mark, wording: Wording) -> String {
    let key = wording.key(&format!("export.legend.{}", mark.key()));
    if text::has(&key) { tr!(&key) } else { mark.name(wording) }
}

fn draw_sample(picture: &mut Picture, plan: &Plan, centre: Point, mark: Mark) {
    let (sides, problem) = (plan.subject.sides, plan.subject.puzzle().problem());
    let heading =
        sides.iter().any(|it| it.searcher().has_headings(problem)).then_some(Heading::Right);
    let (square, colour) = (Area::around(centre, SIGN, SIGN), mark.colour(picture.palette));
    let (palette, flat) = (picture.palette, Figure::Rounded(square, 0.0));
    let [left, right] = [-5.0, 5.0].map(|shift| centre.moved(shift, 0.0));
    match mark {
        Mark::State(Phase::Popped) => _ = marks::plate(picture, square.inset(2.0), Phase::Popped),
        Mark::State(Phase::Pushed) => _ = marks::plate(picture, square, Phase::Pushed),
        Mark::State(_) if plan.cost_font.is_some() => {
            marks::state(picture, centre, heading, 4.5, colour)
        }
        Mark::State(_) if plan.is_dotted => marks::state(picture, centre, None, 3.0, colour),
        Mark::State(_) | Mark::Cost | Mark::OtherLayer | Mark::Region(_) | Mark::OuterLoop => {
            picture.fill(Figure::Rounded(square.inset(3.0), 0.0), colour)
        }
        Mark::Tile(kind) => match (kind.role, kind.glyph, plan.cost_font) {
            (Role::Hazard, Some(glyph), Some(_)) => marks::glyph(picture, centre, 7.0, glyph),
            (Role::Hazard, ..) => picture.fill(flat, ground::hazard_colour(palette, plan, 0)),
            (Role::Start, Some(glyph), _) | (_, Some(glyph), Some(_)) => {
                marks::glyph(picture, centre, 5.5, glyph)
            }
            (Role::Wall, ..) => picture.fill(flat, ground::wall_colour(palette, plan)),
            _ => {
                picture.fill(flat.clone(), palette.floor[0]);
                picture.stroke(flat, palette.border, 1.0);
            }
        },
        Mark::ClosesAt => picture.text_around(centre, FONT, colour, "5"),
        Mark::LaterLayer => picture.text_around(centre, FONT, colour, &label_sample(problem)),
        Mark::Source => marks::source(picture, centre, 5.5),
        Mark::Target => marks::target(picture, centre, 6.5),
        Mark::Mirror => marks::mirror(picture, centre, Mirror::Slash, 5.0),
        Mark::CrossedWall => marks::cross(picture, centre, 7.0),
        Mark::Route if problem.board.has_hops_on_grid() => {
            marks::arrow(picture, left, right, -2.5, colour, 2.0)
        }
        Mark::Route | Mark::SliceChange => picture.line(left, right, colour, 3.0),
        Mark::Stale => {
            picture.text_around(centre, Font::bold(10.0), colour, "1,2");
            marks::strike(picture, left.moved(-1.0, 0.0), right.moved(1.0, 0.0), colour);
        }
    }
}
