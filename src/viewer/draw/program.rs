//! The panels that only a learner's program has.

pub mod inspector;
pub mod sheet;
pub mod source;

use ratatui::layout::Rect;

use super::area::indent;
use super::canvas::Canvas;
use super::header::Label;
use super::title::{DOT, goal};
use crate::scene::case;
use crate::scene::program::{ProgramScene, Verdict};
use crate::viewer::model::App;
use crate::viewer::model::command::{Command, ProgramCommand};
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::width;

/// The name of the file keeps this many columns, whatever else the title must leave out.
const LEAST_NAME: usize = 14;

/// The goal, the file and the input on the left, and the step and what was printed on the right.
pub fn draw_title(canvas: &mut Canvas<'_>, area: Rect, app: &App, scene: ProgramScene<'_>) {
    let (name, mut left) = (&scene.execution().name, area);
    let mut parts = status(app, scene);
    let columns = |parts: &[Vec<Label>]| {
        parts.iter().flatten().map(|(text, _)| width(text)).sum::<usize>()
            + parts.len() * width(DOT)
    };
    while parts.len() > 1 && columns(&parts) + width(name).min(LEAST_NAME) > area.width.into() {
        parts.pop();
    }
    for (place, part) in parts.iter().enumerate().rev() {
        for (text, tone) in part.iter().rev() {
            left = canvas.write_right(left, text, *tone);
        }
        left = canvas.write_right(left, if place == 0 { "  " } else { DOT }, Tone::Faint);
    }

    let input = format!("{DOT}{}", app.workspace.document.name());
    let input = case(app.puzzle()).map_or(input, |case| format!("{DOT}{case}"));
    let room = usize::from(left.width).saturating_sub(width(name) + 2);
    let goal = goal(app, room.saturating_sub(width(&input)));
    if scene.search().has_rules() && goal.width() <= room {
        let columns = goal.width() + 2;
        canvas.paragraph(left, goal, Tone::Strong);
        left = indent(left, columns);
    }
    left = canvas.write(left, name, Tone::Plain);
    if width(&input) <= left.width.into() {
        canvas.write(left, &input, Tone::Faint);
    }
}

/// The parts that matter most come first.
fn status(app: &App, scene: ProgramScene<'_>) -> Vec<Vec<Label>> {
    let Some(player) = app.mode.watch().map(|watch| &watch.player) else { return Vec::new() };
    let (has_searched, banner) = (scene.shown.run.has_searched, app.workspace.banner.clone());
    let step = tr!("title.step", step = player.step(), steps = player.steps().unwrap_or(0));
    let mut parts = Vec::from_iter(scene.shown.label().map(|label| vec![(label, Tone::Strong)]));
    parts.extend(has_searched.then(|| vec![(step, Tone::Strong)]));
    let verdict = Verdict::of(&player.sides()[0]).filter(|_| has_searched);
    parts.extend(match verdict {
        _ if player.is_playing() => {
            Some(vec![(tr!("title.playing", speed = player.speed()), Tone::Key)])
        }
        Some(Verdict { printed, is_right, correction })
            if is_right.is_some() || banner.is_none() =>
        {
            let tone = is_right
                .map_or(Tone::Plain, |is_right| if is_right { Tone::Good } else { Tone::Bad });
            Some(vec![(printed, tone), (correction, Tone::Faint)])
        }
        _ => banner.map(|banner| vec![(banner, Tone::Bad)]),
    });
    parts
}

/// Says which table the board shows and, if there is room, which one the key would show next.
pub fn draw_caption(canvas: &mut Canvas<'_>, area: Rect, scene: ProgramScene<'_>) {
    let (caption, tables) = (scene.table_caption(), &scene.shown.tables);
    let rest = indent(area, caption.width() + 2);
    canvas.paragraph(area, caption, Tone::Faint);
    if tables.len() > 1 && scene.chosen_table().is_some() {
        let next = &tables[(scene.table + 1) % tables.len()].name;
        if 2 + width(next) <= rest.width.into() {
            let after_key = canvas.write(rest, "t ", Tone::Key);
            canvas.write(after_key, next, Tone::Faint);
        }
        canvas.spot(area, Target::Command(Command::Program(ProgramCommand::NextTable)));
    }
}
