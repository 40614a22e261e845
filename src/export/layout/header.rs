//! What stands above a board: the goal, the names, the step, the result and the timeline.

use mirrorbeam::map::Cell;

use super::column::{Column, MARGIN};
use super::marks;
use super::plan::Plan;
use super::subject::{Subject, highest_cost};
use crate::export::font::{self, Font};
use crate::export::picture::{Area, Figure, Picture, Point};
use crate::scene::look::{Palette, Rgb};
use crate::scene::program::Verdict;
use crate::scene::{self, Mark};
use crate::timeline::{Moment, Recording};

const GOAL: Font = Font::bold(19.0);
const SIDE_NAME: Font = Font::bold(14.5);
const PLAIN: Font = Font::regular(13.5);
const GAP: f32 = 14.0;
const FIRST_LINE: f32 = MARGIN + 8.0;
const SECOND_LINE: f32 = MARGIN + 33.0;
pub const BELOW_TITLE: f32 = SECOND_LINE + 10.0;

/// A new picture, which has only its title and no height yet.
pub fn titled_picture(&Plan { subject, scale, ref page, .. }: &Plan, step: usize) -> Picture {
    let (title, palette, column) =
        (font::drawable(subject.name), subject.theme.palette(), page.whole());
    let mut picture =
        Picture { title, palette, scale, width: page.width, height: 0.0, shapes: Vec::new() };
    let goal = match subject.has_rules() {
        true => scene::goal_of(subject.puzzle(), marks::SOURCE_GLYPH, marks::TARGET_GLYPH),
        false => GOAL.shorten(&full_name(&subject.sides[0]), column.width / 2.0).into(),
    };
    // The goal is as large at every step as the answer will leave room for.
    let answer = match (subject.sides, subject.is_bare) {
        ([only], false) => format!("   {}", result(only)),
        _ => String::new(),
    };
    let large = GOAL.shrunk(&format!("{goal}{answer}"), column.width);
    let phrases = goal.phrases_of(&[goal.to_string()]).concat();
    marks::write_phrases(&mut picture, column.left_at(FIRST_LINE), large, palette.text, &phrases);

    let case = scene::case(subject.puzzle()).map(|case| format!(" · {case}")).unwrap_or_default();
    let size = subject.has_board().then(|| size(subject));
    let search = subject.program.and_then(|(shown, _)| shown.label());
    let mut about =
        case + &String::from_iter(size.into_iter().chain(search).map(|it| format!(" · {it}")));
    if let ([only], false) = (subject.sides, subject.is_bare) {
        if subject.has_rules() {
            about += &format!(" · {}", full_name(only));
        }
        if only.at(step).is_last()
            || subject.program_at(step).is_some_and(|it| it.fault().is_some())
        {
            let (colour, answer) = (answer_colour(palette, only), result(only));
            picture.text_before(column.right_at(FIRST_LINE), large, colour, &answer);
        }
    }
    let count = |step: usize| match subject.is_bare {
        true => String::new(),
        false => tr!("export.step", step = step, steps = subject.steps()),
    };
    picture.text_before(column.right_at(SECOND_LINE), PLAIN, palette.text, &count(step));
    // The name has the room that the last step leaves, so that it is the same in every frame.
    let room = column.width - PLAIN.width(&count(subject.steps())) - GAP - PLAIN.width(&about);
    let name = PLAIN.shorten(&picture.title, room);
    picture.text(column.left_at(SECOND_LINE), PLAIN, palette.faint, &(name + &about));
    picture
}

/// What an algorithm answers, or what a program printed.
fn result(recording: &Recording) -> String {
    let printed = |it: Verdict| font::drawable(&(it.printed + &it.correction));
    Verdict::of(recording).map_or_else(|| recording.answer().to_string(), printed)
}

/// An algorithm's title, or the name of a program's file.
fn full_name(recording: &Recording) -> String {
    let of_program = || font::drawable(&recording.searcher().to_string());
    recording.algorithm().map_or_else(of_program, scene::title)
}

/// Such as "7 wide × 8 high", or for a number line, "N = 3, K = 22".
fn size(subject: Subject) -> String {
    let puzzle = subject.puzzle();
    let position = |(end, cell): (Mark, Cell)| {
        Some(format!("{} = {}", end.letter(puzzle.problem()), puzzle.position(cell)?))
    };
    let ends: Vec<String> =
        scene::ends(puzzle).filter(|_| subject.has_rules()).filter_map(position).collect();
    if ends.is_empty() { scene::size(puzzle) } else { ends.join(", ") }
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
    let name = full_name(recording);
    let font = SIDE_NAME.shrunk(&name, right.x - column.left);
    picture.text(column.left_at(y), font, palette.text, &name);
    y + 10.0
}

/// A right answer is plain, since green stands for a push.
fn answer_colour(palette: &Palette, recording: &Recording) -> Rgb {
    if recording.correction().is_some() { palette.wrong } else { palette.text }
}

/// The steps so far, in the colours of their costs. The shorter of two searches has the shorter
/// line, since the column is `span` steps wide. The steps to come are plain, or their colours would
/// give the answer away.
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
        let then = recording.at(step);
        let region = then.regions().map(|regions| palette.region(regions.count() as u32));
        region.unwrap_or_else(|| palette.band(recording.band(highest_cost(then)))).bright
    });
    if parts > 0 {
        let bar = Area::new(column.left_at(y - 2.0), parts as f32, 4.0);
        picture.mosaic(bar, parts, colours.collect());
    }
    picture
        .fill(Figure::disc(Point::new(column.left + along(moment.step()), y), 4.5), palette.text);
    y + 12.0
}
