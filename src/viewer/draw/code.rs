//! The pseudocode, with the lines that ran lit.

use mirrorbeam::problem::Puzzle;
use ratatui::layout::{Margin, Rect};

use super::area::indent;
use super::canvas::Canvas;
use crate::scene::{Light, pseudocode};
use crate::viewer::model::App;
use crate::viewer::model::command::{Command, LearnCommand};
use crate::viewer::model::spot::Target;
use crate::viewer::model::watch::Watch;
use crate::viewer::tone::Tone;

/// The width of the column that holds the code in full, or put briefly, with its margins.
pub const FULL_COLUMNS: usize = 40;
pub const BRIEF_COLUMNS: usize = 17;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, Watch { player, .. }: &Watch) {
    if area.is_empty() {
        return;
    }
    // The lit lines would tell a learner the move that they are asked for.
    let moment = player.moment(0).filter(|_| !app.mode.is_guessing() && app.mode.hand().is_none());
    let puzzle: &Puzzle = &player.searches.puzzle;
    let hunt = app.mode.lesson.as_ref().and_then(|lesson| Some((lesson, lesson.attempt.bug()?)));
    let lines = match hunt {
        Some((_, bug)) => bug.pseudocode(puzzle),
        None => pseudocode(puzzle, player.searches.lineup.algorithm, moment),
    };
    let is_brief = usize::from(area.width) <= BRIEF_COLUMNS;
    // On a screen too short for it, the pushes at its foot are the last lines to go.
    let hidden = lines.len().saturating_sub(area.height.into());
    for (row, (place, line)) in area.rows().zip(lines.iter().enumerate().skip(hidden)) {
        let (sign, tone) = match (hunt, line.light) {
            (Some((lesson, bug)), _) if !lesson.attempt.is_hunting_bug() && bug.line == place => {
                canvas.say(format!("✗ {}", line.text));
                ("✗", Tone::Bad)
            }
            (Some(_), _) => ("", Tone::Soft),
            (_, Light::Off) => ("", Tone::Faint),
            (_, Light::Ran) => ("", Tone::Soft),
            (_, Light::Marked(mark)) => ("▸", Tone::Of(mark)),
        };
        canvas.write(row.outer(Margin::new(1, 0)), sign, tone);
        if let Some((lesson, _)) = hunt.filter(|(lesson, _)| lesson.attempt.is_hunting_bug()) {
            // A line is thinner than a finger, so a tap only points at it.
            let command = match app.is_touched {
                true => LearnCommand::PointAtLine(place),
                false => LearnCommand::NameLine(Some(place)),
            };
            canvas.spot(row, Target::Command(Command::Learn(command)));
            if lesson.line == Some(place) {
                canvas.say(line.text.clone());
                canvas.select(row);
            }
        }
        let (text, depth) =
            if is_brief { (&line.brief, line.depth) } else { (&line.text, 2 * line.depth) };
        canvas.write(indent(row, 1 + depth), text, tone);
    }
}
