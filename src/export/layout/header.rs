//! What stands above a board: the goal, the names, the step, the result and the timeline.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;

use super::column::Column;
use super::marks;
use super::subject::{Subject, highest_cost_by};
use crate::export::font::{self, Font};
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::look::{Palette, Rgb};
use crate::scene::{self, Mark};
use crate::timeline::{Moment, Recording};

const GOAL: Font = Font::bold(19.0);
const SIDE_NAME: Font = Font::bold(14.5);
const PLAIN: Font = Font::regular(13.5);
const GAP: f32 = 14.0;

pub fn title(picture: &mut Picture, top: f32, subject: Subject, step: usize) -> f32 {
    let (column, palette) = (Column::across(picture.width), picture.palette);
    let (first_line, second_line) = (top + 8.0, top + 33.0);
    let goal = scene::goal(subject.sides[0].problem(), marks::SOURCE_GLYPH, marks::TARGET_GLYPH);
    let phrases = goal.phrases_of(&[goal.to_string()]).concat();
    marks::write_phrases(picture, column.left_at(first_line), GOAL, palette.text, &phrases);

    let mut about = format!(" · {}", size(subject.map()));
    if let ([only], false) = (subject.sides, subject.is_bare) {
        about += &format!(" · {}", font::drawable(&scene::full_name(only.searcher())));
        if only.at(step).is_last() {
            let (colour, answer) = (answer_colour(palette, only), only.answer().to_string());
            picture.text_before(column.right_at(first_line), GOAL, colour, &answer);
        }
    }
    let count = |step: usize| match subject.is_bare {
        true => String::new(),
        false => tr!("export.step", step = step, steps = subject.steps()),
    };
    picture.text_before(column.right_at(second_line), PLAIN, palette.text, &count(step));
    // The name has the room that the last step leaves, so that it is the same in every frame.
    let room = column.width - PLAIN.width(&count(subject.steps())) - GAP - PLAIN.width(&about);
    let name = PLAIN.shorten(&font::drawable(subject.name), room);
    picture.text(column.left_at(second_line), PLAIN, palette.faint, &(name + &about));
    second_line + 10.0
}

/// Such as "7×8", or for a number line, "N = 3, K = 22".
fn size(map: &Puzzle) -> String {
    let end = |end: Mark, cell: Option<Cell>| {
        Some(format!("{} = {}", end.letter(map.problem()), map.position(cell?)?))
    };
    match end(Mark::Source, map.source()).zip(end(Mark::Target, map.target())) {
        Some((source, target)) => format!("{source}, {target}"),
        None => crate::scene::size(map),
    }
}

/// The line above each of two searches.
pub fn side_title(picture: &mut Picture, column: Column, top: f32, moment: Moment) -> f32 {
    let (recording, palette, y) = (moment.recording(), picture.palette, top + 20.0);
    let mut right = column.right_at(y);
    if moment.is_last() {
        let result = tr!("export.result", answer = recording.answer(), step = moment.step());
        let (font, colour) =
            (SIDE_NAME.shrunk(&result, 0.6 * column.width), answer_colour(palette, recording));
        right = picture.text_before(right, font, colour, &result).moved(-GAP, 0.0);
    }
    let name = font::drawable(&scene::full_name(recording.searcher()));
    picture.text(
        column.left_at(y),
        SIDE_NAME.shrunk(&name, right.x - column.left),
        palette.text,
        &name,
    );
    y + 10.0
}

/// A right answer is plain, since green stands for a push.
fn answer_colour(palette: &Palette, recording: &Recording) -> Rgb {
    if recording.correction().is_some() { palette.wrong } else { palette.text }
}

/// The steps so far, in the colours of their layers. The column is `span` steps wide, so the
/// shorter of two searches has the shorter line. The steps to come are plain, since their
/// layers could be counted.
pub fn timeline(
    picture: &mut Picture,
    column: Column,
    top: f32,
    moment: Moment,
    span: usize,
) -> f32 {
    let (recording, palette) = (moment.recording(), picture.palette);
    let along = |step: usize| column.width * step as f32 / span.max(1) as f32;
    let y = picture.scale.snap(top + 8.0);
    let whole = Area::new(column.left_at(y - 1.0), along(recording.steps()), 2.0);
    picture.fill(Figure::Rounded(whole, 0.0), palette.border);
    let parts = along(moment.step()).ceil() as usize;
    let colours = (0..parts).map(|part| {
        let step = (1 + (part as f32 / along(1)) as usize).min(moment.step());
        palette.band(recording.band(highest_cost_by(recording.at(step)))).bright
    });
    if parts > 0 {
        let bar = Area::new(column.left_at(y - 2.0), parts as f32, 4.0);
        picture.mosaic(bar, parts, colours.collect());
    }
    picture
        .fill(Figure::disc(Point::new(column.left + along(moment.step()), y), 4.5), palette.text);
    y + 12.0
}
