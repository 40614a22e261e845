//! The top line: the map on the left, and where the search stands on the right.

use ratatui::layout::Rect;

use crate::replay::{Answer, Recording};
use crate::teach;
use crate::text::{self, width};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, indent, narrow};
use crate::tui::ink::Tone;

/// However long the right side grows, the name keeps this many columns.
const LEAST_NAME: usize = 12;
const DOT: &str = " · ";

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let area = narrow(indent(area, 1), usize::from(area.width).saturating_sub(2));
    let mut parts = status(app);
    let columns =
        |parts: &[(String, Tone)]| parts.iter().map(|it| width(&it.0) + width(DOT)).sum::<usize>();
    while parts.len() > 2 && columns(&parts) + LEAST_NAME > area.width.into() {
        parts.pop();
    }
    let mut left = area;
    for (place, (part, tone)) in parts.iter().enumerate().rev() {
        left = canvas.write_right(left, part, *tone);
        left = canvas.write_right(left, if place == 0 { " " } else { DOT }, Tone::Faint);
    }

    let name =
        app.lesson().map_or_else(|| app.name(), |course| text::harmless(course.lesson.title.get()));
    left = canvas.write(
        left,
        &format!("{name}{}", if app.is_unsaved() { " *" } else { "" }),
        Tone::Strong,
    );
    let grid = app.map().grid();
    let algorithm = (app.editor.is_none() && app.player.versus.is_none())
        .then(|| teach::title(app.player.algorithm));
    for part in [
        Some(format!(" {}×{}", grid.width(), grid.height())),
        algorithm.map(|it| format!("{DOT}{it}")),
    ] {
        if let Some(part) = part.filter(|part| width(part) <= left.width.into()) {
            left = canvas.write(left, &part, Tone::Faint);
        }
    }
}

/// In order of need.
fn status(app: &App) -> Vec<(String, Tone)> {
    if let Some(editor) = &app.editor {
        let result = editor.answer().map_or_else(
            || (tr!("title.solving"), Tone::Faint),
            |it| (it.to_string(), tone_of(it)),
        );
        return vec![(tr!("title.editing"), Tone::Strong), result];
    }
    let player = &app.player;
    let Some(steps) = player.steps() else {
        let progress = tr!("title.recording", steps = player.progress().unwrap_or(0));
        return vec![
            (tr!("title.step", step = 0, steps = "…"), Tone::Strong),
            (progress, Tone::Faint),
        ];
    };
    let mut parts = vec![(tr!("title.step", step = player.step(), steps = steps), Tone::Strong)];
    match player.playing {
        _ if player.is_at_end() && player.versus.is_some() => {
            parts.extend(result(&player.sides()[0]).into_iter().take(1))
        }
        _ if player.is_at_end() => parts.extend(result(&player.sides()[0])),
        Some(_) => parts.push((tr!("title.playing", speed = player.speed()), Tone::Key)),
        None if app.quiz.is_none() && app.lesson().is_none() && app.banner.is_none() => {
            parts.push((tr!("title.paused"), Tone::Plain))
        }
        None => {}
    }
    parts.extend(app.banner.clone().map(|banner| (banner, Tone::Bad)));
    parts.extend(
        app.quiz
            .as_ref()
            .map(|quiz| (tr!("title.score", right = quiz.right, asked = quiz.asked), Tone::Key)),
    );
    parts
}

/// What a search answered, then the true answer if that is another.
pub fn result(recording: &Recording) -> Vec<(String, Tone)> {
    let answer = recording.answer();
    match recording.correction().and_then(Answer::mirrors) {
        Some(fewest) => vec![
            (answer.to_string(), Tone::Bad),
            (tr!("title.fewest", fewest = fewest), Tone::Good),
        ],
        None => vec![(answer.to_string(), tone_of(answer))],
    }
}

fn tone_of(answer: Answer) -> Tone {
    if answer.mirrors().is_some() { Tone::Good } else { Tone::Bad }
}
