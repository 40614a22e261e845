//! The bottom line: as many as fit of the commands that work right now.

use ratatui::layout::Rect;

use crate::text::width;
use crate::tui::app::App;
use crate::tui::camera::Zoom;
use crate::tui::canvas::{Canvas, Target, indent};
use crate::tui::command::{self, Command, General, Learn, Row, Watch};
use crate::tui::ink::Tone;
use crate::tui::input::Key;

const GAP: usize = 2;

struct Hint {
    rank: u8,
    keys: Vec<(Key, Command)>,
    label: String,
    words: String,
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let mut hints: Vec<Hint> =
        command::rows().filter(|row| row.rank > 0).filter_map(|row| hint(app, row)).collect();
    hints.sort_by_key(|hint| hint.rank);
    let mut free = usize::from(area.width) + GAP - 1;
    hints.retain(|hint| {
        free.checked_sub(width(&hint.label) + 1 + width(&hint.words) + GAP)
            .map(|left| free = left)
            .is_some()
    });
    // Help and quit are chosen first and shown last.
    hints.sort_by_key(|hint| hint.rank == 1);

    let mut rest = indent(area, 1);
    for Hint { keys, label, words, .. } in hints {
        let start = rest;
        rest = canvas.write(rest, &label, Tone::Key);
        rest = canvas.write(indent(rest, 1), &words, Tone::Faint);
        // Each key's own name runs its command, and the words run the last.
        let mut part = Rect { width: start.width - rest.width, ..start };
        for (key, command) in keys {
            canvas.spot(part, Target::Command(command));
            part = indent(part, width(&key.to_string()) + usize::from(label.contains(' ')));
        }
        rest = indent(rest, GAP);
    }
}

fn hint(app: &App, row: &Row) -> Option<Hint> {
    let works = |&(key, command): &(Key, Command)| {
        app.command_for(key) == Some(command) && is_timely(app, command)
    };
    let keys: Vec<(Key, Command)> = row.nth_keys(0).filter(works).collect();
    let label = command::label(&keys.iter().map(|&(key, _)| key).collect::<Vec<Key>>());
    let words = match keys.first()?.1 {
        Command::Watch(Watch::Play) if app.player.playing.is_some() => tr!("command.pause"),
        _ => row.hint(),
    };
    let rank = match row.name {
        "speed" if app.player.playing.is_some() => 4,
        "zoom" if matches!(app.view().zoom, Zoom::Pixels(_)) => 5,
        _ => row.rank,
    };
    Some(Hint { rank, keys, label, words })
}

/// Some commands always work, but are worth their room only at times.
fn is_timely(app: &App, command: Command) -> bool {
    match command {
        Command::Watch(Watch::Breakpoint) => app.cursor.is_some(),
        Command::General(General::Save) => app.is_unsaved(),
        Command::Watch(Watch::Edit | Watch::Layer(_))
        | Command::General(General::Open)
        | Command::Learn(Learn::Lessons) => app.lesson().is_none() && app.quiz.is_none(),
        _ => true,
    }
}
