//! Dialogs that ask one thing: a letter, or a line of text.

use mirrorbeam::map::Heading::{Down, Left, Right, Up};

use super::popup::{self, Button};
use crate::store::Risk;
use crate::text::{harmless_path, wrap};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::dialog::{Confirm, Field, Intent, Purpose};
use crate::tui::ink::Tone;
use crate::tui::input::Key::{Arrow, Char, Enter, Esc};

const COLUMNS: usize = 58;

pub fn confirm(canvas: &mut Canvas<'_>, app: &App, confirm: &Confirm) {
    let (title, text, mut buttons): (String, String, Vec<Button>) = match confirm {
        Confirm::Unsaved { then } => {
            let (text, yes) = match then {
                Intent::Quit => (tr!("confirm.quit", name = app.name()), tr!("button.quit")),
                _ => (tr!("confirm.replace", name = app.name()), tr!("button.discard")),
            };
            (
                tr!("confirm.unsaved"),
                text,
                vec![(&[Char('s')], tr!("button.save_first")), (&[Char('y')], yes)],
            )
        }
        Confirm::Overwrite { path, risk, .. } => {
            let name = harmless_path(path);
            let text = match risk {
                Risk::AnotherFile => tr!("confirm.another_file", name = name),
                Risk::ChangedOnDisk => tr!("confirm.changed", name = name),
                Risk::NotesOrFormat => tr!("confirm.format", name = name),
            };
            (
                tr!("confirm.overwrite"),
                text,
                vec![
                    (&[Char('y')], tr!("button.overwrite")),
                    (&[Char('s')], tr!("button.other_name")),
                ],
            )
        }
        Confirm::Restore(orphan) => {
            let size = format!("{}×{}", orphan.map.grid().width(), orphan.map.grid().height());
            let buttons = vec![
                (&[Enter, Char('y')][..], tr!("button.restore")),
                (&[Char('d')], tr!("button.delete")),
            ];
            (tr!("confirm.draft"), tr!("confirm.restore", size = size), buttons)
        }
    };
    buttons.push((
        &[Esc],
        if matches!(confirm, Confirm::Restore(_)) {
            tr!("button.later")
        } else {
            tr!("button.cancel")
        },
    ));
    let rows = wrap(&text, popup::columns(canvas.buffer.area, COLUMNS)).len();
    let inside = popup::open(canvas, &title, (COLUMNS, rows), &buttons);
    canvas.paragraph(inside, &text, Tone::Plain);
}

pub fn field(canvas: &mut Canvas<'_>, app: &App, field: &Field) {
    let mut buttons: Vec<Button> = Vec::new();
    let (title, advice) = match field.purpose {
        Purpose::Step => {
            let last = app.player.steps().map_or_else(|| "…".to_owned(), |steps| steps.to_string());
            (tr!("field.step"), tr!("field.step_advice", last = last))
        }
        Purpose::NewSize => (tr!("field.new"), tr!("field.size_form")),
        Purpose::Resize => (tr!("field.resize"), tr!("field.size_form")),
        Purpose::FileName { .. } => (tr!("field.name"), tr!("field.name_advice")),
    };
    if matches!(field.purpose, Purpose::NewSize | Purpose::Resize) {
        buttons.extend([
            (&[Arrow(Left)][..], tr!("button.narrower")),
            (&[Arrow(Right)], tr!("button.wider")),
        ]);
        buttons.extend([
            (&[Arrow(Up)][..], tr!("button.shorter")),
            (&[Arrow(Down)], tr!("button.taller")),
        ]);
    }
    buttons.extend([(&[Enter][..], tr!("button.ok")), (&[Esc], tr!("button.cancel"))]);
    let (text, tone) =
        field.error.clone().map_or((advice, Tone::Faint), |error| (error, Tone::Bad));
    let rows = 1 + wrap(&text, popup::columns(canvas.buffer.area, 50)).len();
    let mut inside = popup::open(canvas, &title, (50, rows), &buttons);
    popup::text_field(
        canvas,
        take_top(&mut inside, 1),
        &field.text,
        if field.suggested { Tone::Lit } else { Tone::Strong },
    );
    canvas.paragraph(inside, &text, tone);
}
