//! What each mark on the map means.

use mirrorbeam::Mirror;
use mirrorbeam::map::Heading;

use super::column::Column;
use super::plan::Plan;
use super::{ground, marks};
use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::{self, BROKEN, Mark};
use crate::timeline::{Phase, Recording, Searcher};
use crate::words::text;
use crate::words::wording::Wording;

const FONT: Font = Font::regular(12.0);
const SIGN: f32 = 13.0;
const GAP: f32 = 6.0;
const LINE_HEIGHT: f32 = 22.0;

pub fn draw(
    picture: &mut Picture,
    column: Column,
    top: f32,
    plan: &Plan,
    sides: &[Recording],
) -> f32 {
    let searchers: Vec<Searcher> = sides.iter().map(|side| side.searcher().clone()).collect();
    let heading = searchers
        .iter()
        .any(|searcher| searcher.has_headings(sides[0].problem()))
        .then_some(Heading::Right);
    let mut marks = scene::legend(sides[0].problem(), &searchers);
    marks.retain(|mark| match mark {
        // The key under the board explains it.
        Mark::Cost => false,
        Mark::State(_)
        | Mark::Stale
        | Mark::BurnsAt
        | Mark::Broken
        | Mark::Mirror
        | Mark::Route
            if plan.is_bare =>
        {
            false
        }
        Mark::State(Phase::Pushed) | Mark::Stale => plan.shows_entries(),
        Mark::BurnsAt | Mark::Broken => plan.cost_font.is_some(),
        _ => true,
    });

    let mut names: Vec<String> = marks.iter().map(|&mark| name(mark, sides[0].wording())).collect();
    names.extend(plan.content.enters_walls.then(|| tr!("export.legend.breach")));

    let widest = names.iter().map(|name| FONT.width(name)).fold(0.0, f32::max);
    let across = ((column.width / (SIGN + 2.0 * GAP + widest)) as usize).max(1);
    let rows = names.len().div_ceil(across);
    let across = names.len().div_ceil(rows);
    for (place, name) in names.iter().enumerate() {
        let right = (place % across) as f32 * column.width / across as f32 + SIGN / 2.0;
        let centre =
            column.left_at(top + LINE_HEIGHT * (place / across + 1) as f32).moved(right, 0.0);
        match marks.get(place) {
            Some(&mark) => draw_sign(picture, centre, mark, heading, plan),
            None => marks::breach(picture, centre, 7.0),
        }
        picture.text(centre.moved(SIGN / 2.0 + GAP, 0.0), FONT, picture.palette.faint, name);
    }
    top + LINE_HEIGHT * rows as f32 + 8.0
}

/// A picture has room for a fuller name than the screen's, where there is one.
fn name(mark: Mark, wording: Wording) -> String {
    let key = wording.key(&format!("export.legend.{mark:?}").to_lowercase());
    if text::has(&key) { tr!(&key) } else { mark.name(wording) }
}

fn draw_sign(
    picture: &mut Picture,
    centre: Point,
    mark: Mark,
    heading: Option<Heading>,
    plan: &Plan,
) {
    let (square, colour) = (Area::around(centre, SIGN, SIGN), mark.colour(picture.palette));
    let [left, right] = [-5.0, 5.0].map(|shift| centre.moved(shift, 0.0));
    match mark {
        Mark::State(Phase::Popped) => _ = marks::plate(picture, square.inset(2.0), Phase::Popped),
        Mark::State(Phase::Pushed) => _ = marks::plate(picture, square, Phase::Pushed),
        Mark::State(_) if plan.cost_font.is_some() => {
            marks::state(picture, centre, heading, 4.5, colour)
        }
        Mark::State(_) if plan.dotted => marks::state(picture, centre, None, 3.0, colour),
        Mark::State(_) | Mark::Cost => {
            picture.fill(Figure::Rounded(square.inset(3.0), 0.0), colour)
        }
        Mark::Unripe if plan.cost_font.is_none() => {
            picture.fill(Figure::Rounded(square, 0.0), picture.palette.floor[0]);
            picture.stroke(Figure::Rounded(square, 0.0), picture.palette.border, 1.0);
        }
        Mark::Ripe | Mark::Unripe => marks::tomato(picture, centre, 5.5, mark == Mark::Ripe),
        Mark::Fire if plan.cost_font.is_some() => marks::flame(picture, centre, 7.0),
        Mark::Fire => picture
            .fill(Figure::Rounded(square, 0.0), ground::fire_colour(picture.palette, plan, 0)),
        Mark::BurnsAt => picture.text_around(centre, FONT, colour, "5"),
        Mark::Broken => picture.text_around(centre, FONT, colour, &format!("5{BROKEN}")),
        Mark::Source => marks::source(picture, centre, 5.5),
        Mark::Target => marks::target(picture, centre, 6.5),
        Mark::Wall => {
            picture.fill(Figure::Rounded(square, 0.0), ground::wall_colour(picture.palette, plan))
        }
        Mark::Mirror => marks::mirror(picture, centre, Mirror::Slash, 5.0),
        Mark::Route => picture.stroke(Figure::Line(vec![left, right]), colour, 3.0),
        Mark::Stale => {
            picture.text_around(centre, Font::bold(10.0), colour, "1,2");
            marks::strike(picture, left.moved(-1.0, 0.0), right.moved(1.0, 0.0), colour);
        }
    }
}
