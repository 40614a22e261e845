//! The top line: what is searched for on the left, and where the search stands on the right.

use mirrorbeam::problem::Outline;
use ratatui::layout::Rect;

use super::area::indent;
use super::canvas::Canvas;
use super::header::{Label, result, tone_of};
use super::map::end_label;
use super::program;
use crate::scene::{self, Mark, Story};
use crate::timeline::Recording;
use crate::viewer::model::App;
use crate::viewer::model::watch::Watch;
use crate::viewer::tone::Tone;
use crate::words::text::{self, width};

/// However long the right side grows, the goal and the name keep this many columns.
const LEAST_LEFT: usize = 16;
const LEAST_NAME: usize = 12;
pub const DOT: &str = " · ";

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    if let Some(scene) = app.program() {
        return program::draw_title(canvas, area, app, scene);
    }
    let mut parts = status(app);
    let columns =
        |parts: &[Label]| parts.iter().map(|(text, _)| width(text) + width(DOT)).sum::<usize>();
    while parts.len() > 2 && columns(&parts) + LEAST_LEFT > area.width.into() {
        parts.pop();
    }
    canvas.say(Vec::from_iter(parts.iter().map(|(text, _)| text.as_str())).join(", "));
    let mut left = area;
    for (place, (part, tone)) in parts.iter().enumerate().rev() {
        left = canvas.write_right(left, part, *tone);
        left = canvas.write_right(left, if place == 0 { " " } else { DOT }, Tone::Faint);
    }

    let name = match app.mode.attempt() {
        Some(attempt) => text::harmless(attempt.lesson.title.get()),
        None => app.workspace.document.name(),
    };
    canvas.say(name.clone());
    let star = if app.is_unsaved() { " *" } else { "" };
    let (room, least_name) = (usize::from(left.width), width(&name).min(LEAST_NAME));
    // Which case is on show matters more than the goal's words or the name.
    let case = scene::case(app.puzzle()).map_or_else(String::new, |case| format!("{DOT}{case}"));
    let goal = goal(app, room.saturating_sub(2 + least_name + width(&case)));
    let case = match room < goal.width() + 2 + least_name + width(&case) && !case.is_empty() {
        true => format!(" {}/{}", app.puzzle().chosen_case() + 1, app.puzzle().cases().len()),
        false => case,
    };
    canvas.paragraph(left, goal.clone(), Tone::Strong);
    left = indent(left, goal.width() + 2);
    let name =
        text::shorten(&name, usize::from(left.width).saturating_sub(width(star) + width(&case)));
    left = canvas.write(left, &format!("{name}{star}{case}"), Tone::Plain);

    let lineup = app.mode.searches().lineup;
    let hides_algorithm =
        app.mode.searches().is_versus() || app.mode.is_hunting_bug() || app.mode.is_map_only();
    let algorithm = (!hides_algorithm).then(|| scene::title(lineup.algorithm));
    let sizes = match app.puzzle().board().outline {
        Outline::Line => Vec::new(),
        Outline::Graph | Outline::Slices => vec![scene::size(app.puzzle())],
        Outline::Rectangle | Outline::Square => {
            let (width, height) = (app.puzzle().grid().width(), app.puzzle().grid().height());
            vec![scene::size(app.puzzle()), tr!("title.brief_size", width = width, height = height)]
        }
    };
    for ways_to_put_it in [Vec::from_iter(algorithm), sizes] {
        if let Some(detail) =
            ways_to_put_it.iter().find(|it| width(DOT) + width(it) < left.width.into())
        {
            left = canvas.write(left, &format!("{DOT}{detail}"), Tone::Faint);
        }
    }
}

/// In words if they fit in these columns, and otherwise by the problem's name.
pub fn goal(app: &App, columns: usize) -> Story {
    let problem = app.puzzle().problem();
    let [source, target] = [Mark::Source, Mark::Target].map(|end| end_label(end, problem));
    let brief = || Story::from(problem.name().to_owned());
    Some(scene::goal_of(app.puzzle(), &source, &target))
        .filter(|goal| goal.width() <= columns)
        .unwrap_or_else(brief)
}

/// The right side, with the parts that matter most first.
fn status(app: &App) -> Vec<Label> {
    let mut parts =
        app.mode.watch().filter(|_| !app.mode.is_map_only()).map(progress).unwrap_or_default();
    if let Some(editor) = app.mode.editor() {
        let answer = editor.preview.answer().map(|answer| (answer.to_string(), tone_of(answer)));
        parts.push((tr!("title.editing"), Tone::Strong));
        match editor.preview.searches.sides() {
            [only] => parts.extend(result(only)),
            _ => parts.push(answer.unwrap_or_else(|| (tr!("title.solving"), Tone::Faint))),
        }
    }
    parts.extend(app.workspace.banner.clone().map(|banner| (banner, Tone::Bad)));
    if let Some(quiz) = app.mode.quiz() {
        parts.push((tr!("title.score", right = quiz.right, asked = quiz.asked), Tone::Key));
    }
    parts
}

fn progress(Watch { player, .. }: &Watch) -> Vec<Label> {
    let Some(steps) = player.steps() else {
        let step = if player.is_waiting() { "…".to_owned() } else { player.step().to_string() };
        return vec![
            (tr!("title.step", step = step, steps = "…"), Tone::Strong),
            (tr!("title.recording", steps = player.searches.progress()), Tone::Faint),
        ];
    };
    if !player.sides().iter().all(Recording::has_ended) {
        return vec![(tr!("title.step", step = steps, steps = "?"), Tone::Strong)];
    }
    let mut parts = vec![(tr!("title.step", step = player.step(), steps = steps), Tone::Strong)];
    if player.is_at_end() {
        // With two sides, each header gives its own correction.
        let shown = if player.searches.is_versus() { 1 } else { 2 };
        parts.extend(result(&player.sides()[0]).into_iter().take(shown));
    } else if player.is_playing() {
        parts.push((tr!("title.playing", speed = player.speed()), Tone::Key));
    }
    parts
}
