//! Dialogs that ask one thing: a letter, or a line of text.

use mirrorbeam::map::Heading::{Down, Left, Right, Up};
use mirrorbeam::problem::{MAX_POSITION, MAX_WEIGHT};

use super::area::take_top;
use super::canvas::Canvas;
use super::editing::edge_name;
use super::popup::{self, KeysAndWords};
use crate::document::edition::IS_PAGE;
use crate::viewer::drafts::DAYS_RECOVERABLE;
use crate::viewer::input::Key::{Arrow, Char, Ctrl, Enter, Esc};
use crate::viewer::model::App;
use crate::viewer::model::dialog::{Confirm, Field, Intent, Purpose};
use crate::viewer::model::document::Risk;
use crate::viewer::model::picker::Item;
use crate::viewer::tone::Tone;
use crate::words::text::{harmless, harmless_path, wrap};

const COLUMNS: usize = 58;

pub fn confirm(canvas: &mut Canvas<'_>, app: &App, confirm: &Confirm) {
    let days = DAYS_RECOVERABLE;
    let (title, text, mut buttons): (String, String, Vec<KeysAndWords>) = match confirm {
        Confirm::Unsaved { then } => {
            let name = app.workspace.document.name();
            let (question, yes) = match then {
                Intent::Quit => (tr!("confirm.quit", name = name), tr!("button.quit")),
                _ => (tr!("confirm.replace", name = name), tr!("button.discard")),
            };
            let (safety, last_resort) = match app.workspace.services.drafts.failure() {
                Some(cause) => {
                    (tr!("confirm.no_draft", cause = cause), tr!("button.quit_and_print"))
                }
                None => (tr!("confirm.recoverable", days = days), tr!("button.quit_and_keep")),
            };
            let mut buttons =
                vec![(&[Char('s')][..], tr!("button.save_first")), (&[Char('y')], yes)];
            buttons.extend(matches!(then, Intent::Quit).then_some((&[Ctrl('c')][..], last_resort)));
            (tr!("confirm.unsaved"), format!("{question} {safety}"), buttons)
        }
        Confirm::Overwrite { path, risk, .. } => {
            let name = harmless_path(path);
            let text = match risk {
                Risk::AnotherFile => tr!("confirm.another_file", name = name),
                Risk::ChangedOnDisk => tr!("confirm.changed", name = name),
                Risk::NotesOrFormat => tr!("confirm.format", name = name),
                Risk::OtherFormat(format) => {
                    tr!("confirm.other_format", name = name, format = format)
                }
                Risk::Misnamed => tr!("confirm.misnamed", name = name),
            };
            let (title, yes) = if IS_PAGE || *risk == Risk::Misnamed {
                (tr!("confirm.keep_name"), tr!("button.keep_name"))
            } else {
                (tr!("confirm.overwrite"), tr!("button.overwrite"))
            };
            (title, text, vec![(&[Char('y')], yes), (&[Char('s')], tr!("button.other_name"))])
        }
        Confirm::DeleteDraft(picker) => {
            let text =
                tr!("confirm.delete", name = picker.item().map(Item::name).unwrap_or_default());
            (tr!("confirm.delete_title"), text, vec![(&[Char('y')], tr!("button.delete"))])
        }
        Confirm::Restore(leftover) => {
            let size = crate::scene::size(&leftover.puzzle);
            let buttons = vec![
                (&[Enter, Char('y')][..], tr!("button.restore")),
                (&[Char('d')], tr!("button.discard_draft")),
            ];
            let name = leftover.name.as_ref().map(|name| harmless(name) + ", ").unwrap_or_default();
            let question = tr!("confirm.restore", what = name + &size);
            let mut text = format!("{question}\n{}", tr!("confirm.restore_kept", days = days));
            if leftover.file_changed {
                text = format!("{text}\n{}", tr!("confirm.restore_changed"));
            }
            (tr!("confirm.draft"), text, buttons)
        }
    };
    let is_offer = matches!(confirm, Confirm::Restore(_));
    buttons.push((&[Esc], if is_offer { tr!("button.later") } else { tr!("button.cancel") }));
    let rows = wrap(&text, popup::columns(canvas.screen(), COLUMNS)).len();
    let inside = popup::open(canvas, &title, (COLUMNS, rows), &buttons);
    canvas.paragraph(inside, text, Tone::Plain);
}

pub fn field(canvas: &mut Canvas<'_>, app: &App, field: &Field) {
    let mut buttons: Vec<KeysAndWords> = Vec::new();
    let size_title = |is_new| if is_new { tr!("field.new") } else { tr!("field.resize") };
    let (title, advice) = match field.purpose {
        Purpose::Step => {
            let steps = app.mode.watch().and_then(|watch| watch.player.steps());
            let last = steps.map_or_else(|| "…".to_owned(), |steps| steps.to_string());
            (tr!("field.step"), tr!("field.step_advice", last = last))
        }
        Purpose::Size { is_new } | Purpose::Side { is_new } | Purpose::Box { is_new } => {
            (size_title(is_new), field.purpose.size_form())
        }
        Purpose::Positions => {
            (tr!("field.positions"), tr!("field.positions_advice", most = MAX_POSITION))
        }
        Purpose::Weight(edge) => (
            tr!("edit_graph.weight_title", edge = edge_name(app.puzzle(), edge)),
            tr!("edit_graph.weight_advice", most = MAX_WEIGHT),
        ),
        Purpose::NodeName => (tr!("edit_graph.name_title"), tr!("edit_graph.name_advice")),
        Purpose::NodeToFind => (tr!("edit_graph.find_title"), tr!("edit_graph.find_advice")),
        Purpose::FileName { .. } => (tr!("field.name"), tr!("field.name_advice")),
    };
    if field.purpose.is_one_number() {
        buttons.extend([
            (&[Arrow(Down)][..], tr!("button.less")),
            (&[Arrow(Up)], tr!("button.greater")),
        ]);
    }
    if matches!(field.purpose, Purpose::Size { .. } | Purpose::Box { .. }) {
        buttons.extend([
            (&[Arrow(Left)][..], tr!("button.narrower")),
            (&[Arrow(Right)], tr!("button.wider")),
            (&[Arrow(Up)][..], tr!("button.shorter")),
            (&[Arrow(Down)], tr!("button.taller")),
        ]);
    }
    if matches!(field.purpose, Purpose::Box { .. }) {
        buttons.push((&[Char('-')], tr!("button.fewer_slices")));
        buttons.push((&[Char('+')], tr!("button.more_slices")));
    }
    buttons.extend([(&[Enter][..], tr!("button.ok")), (&[Esc], tr!("button.cancel"))]);
    let (text, tone) =
        field.error.clone().map_or((advice, Tone::Faint), |error| (error, Tone::Bad));
    let rows = 1 + wrap(&text, popup::columns(canvas.screen(), 50)).len();
    let mut inside = popup::open(canvas, &title, (50, rows), &buttons);
    let typed = if field.is_suggested { Tone::Selected } else { Tone::Strong };
    popup::text_field(canvas, take_top(&mut inside, 1), &field.text, typed);
    canvas.paragraph(inside, text, tone);
}
