//! The editor's commands, each of which can be clicked.

use ratatui::layout::Rect;

use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target, indent};
use crate::tui::command::{self, Command, Edit, General};
use crate::tui::editor::Gesture;
use crate::tui::ink::Tone;

const KEY_COLUMNS: usize = 6;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let inside = canvas.frame(area, &tr!("panel.tools"));
    let mut tools: Vec<_> = command::rows()
        .map(|row| (row, row.keys[0].0, row.keys[0].1))
        .filter(|&(_, _, command)| match command {
            Command::Edit(command) => {
                !matches!(command, Edit::Move(_) | Edit::FinishShape | Edit::CancelShape)
            }
            Command::General(command) => {
                matches!(command, General::Copy | General::Open | General::Save)
            }
            Command::Watch(_) | Command::Learn(_) => false,
        })
        .collect();
    tools.sort_by_key(|&(_, _, command)| command == Command::Edit(Edit::Done));
    let in_hand = match app.gesture() {
        Some(Gesture::Pen { .. }) => Some(Command::Edit(Edit::Pen)),
        Some(Gesture::Shape { shape, .. }) => Some(Command::Edit(Edit::Shape(shape))),
        Some(Gesture::Carry(laser)) => Some(Command::Edit(Edit::Place(laser))),
        None => None,
    };
    let margin = usize::from(inside.width > 16);
    for (line, (row, key, command)) in inside.rows().zip(tools) {
        if in_hand == Some(command) {
            canvas.buffer.set_style(line, canvas.ink.tone(Tone::Lit));
        }
        let (key_tone, tone) =
            if app.can(command) { (Tone::Key, Tone::Plain) } else { (Tone::Faint, Tone::Faint) };
        let key = if margin == 0 { key.to_string().replace("Ctrl-", "^") } else { key.to_string() };
        canvas.write(indent(line, margin), &key, key_tone);
        canvas.write(indent(line, KEY_COLUMNS + 2 * margin), &row.hint(), tone);
        canvas.spot(line, Target::Command(command));
    }
}
