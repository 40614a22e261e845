//! The list of maps to open, beside a preview of the selected one.

use std::time::Duration;

use mirrorbeam::map::Heading::{Left, Right};
use ratatui::layout::Rect;

use super::area::{indent, narrow, take_bottom, take_top};
use super::canvas::Canvas;
use super::map::{Contents, draw_contents};
use super::{graph, list, popup};
use crate::document::WhichProblem;
use crate::viewer::drafts::{DAYS_RECOVERABLE, State};
use crate::viewer::input::Key::{Arrow, Delete};
use crate::viewer::model::camera::Camera;
use crate::viewer::model::picker::{Item, Picker};
use crate::viewer::tone::Tone;
use crate::words::text::{count, width, wrap};

const SIZE: (usize, usize) = (110, 32);

pub fn draw(canvas: &mut Canvas<'_>, picker: &Picker) {
    let mut buttons = popup::list_buttons(tr!("button.open"));
    if matches!(picker.item(), Some(Item::Generator(_))) {
        buttons.push((&[Arrow(Left), Arrow(Right)], tr!("button.seed")));
    }
    if picker.draft_to_delete().is_some() {
        buttons.push((&[Delete], tr!("button.delete")));
    }
    let size = (SIZE.0, SIZE.1 * canvas.row_height());
    let mut inside = popup::open(canvas, &tr!("picker.title"), size, &buttons);
    let rest = popup::text_field(canvas, take_top(&mut inside, 1), &picker.filter, Tone::Strong);
    if picker.filter.value().is_empty() {
        canvas.paragraph(
            Rect { height: 2, ..rest }.intersection(canvas.foreground),
            tr!("picker.advice"),
            Tone::Faint,
        );
    }
    take_top(&mut inside, 1);
    let (list, beside) = match usize::from(inside.width) {
        columns @ 60.. => (narrow(inside, columns * 2 / 5 - 2), indent(inside, columns * 2 / 5)),
        _ => {
            let rows =
                (usize::from(inside.height) / 2).max(6).next_multiple_of(canvas.row_height());
            (take_top(&mut inside, rows), inside)
        }
    };

    if picker.items.is_empty() {
        canvas.paragraph(list, tr!("picker.nothing"), Tone::Faint);
    }
    list::draw(
        canvas,
        list,
        &list::plain(picker.items.len()),
        picker.selected,
        |canvas, place, line| {
            let item = &picker.items[place];
            let kind = match item {
                Item::OnScreen(_) => tr!("picker.on_screen"),
                Item::Earlier(_) => tr!("picker.earlier"),
                Item::Bundled(bundled) => bundled.problem().name().to_owned(),
                Item::Generator(_) => tr!("picker.generator"),
                Item::Draft(draft) => match draft.state {
                    State::Live => tr!("picker.draft"),
                    State::SetAside => tr!("picker.given_up"),
                    State::Saved => tr!("picker.saved_copy"),
                },
                Item::Folder(_) | Item::File(_) => String::new(),
            };
            // A draft has the name of its map, so what it is matters more than the rest of that name.
            let is_draft = matches!(item, Item::Draft(_));
            let rest = match is_draft || width(&item.name()) + width(&kind) < line.width.into() {
                true if !kind.is_empty() => canvas.write_right(
                    line,
                    &format!(" {kind}"),
                    if is_draft { Tone::Key } else { Tone::Faint },
                ),
                _ => line,
            };
            canvas.write(
                rest,
                &item.name(),
                if matches!(item, Item::Folder(_)) { Tone::Key } else { Tone::Plain },
            );
        },
    );
    preview(canvas, beside, picker);
}

fn preview(canvas: &mut Canvas<'_>, mut area: Rect, picker: &Picker) {
    let about = match picker.item() {
        None => return,
        Some(Item::OnScreen(_)) => tr!("picker.on_screen_about"),
        Some(Item::Earlier(_)) => tr!("picker.earlier_about"),
        Some(Item::Bundled(bundled)) => bundled.point(),
        Some(Item::Generator(recipe)) if recipe.problem.board.is_graph() => {
            tr!("picker.graph_recipe", seed = recipe.seed, kind = recipe.kind.name())
        }
        Some(Item::Generator(recipe)) => {
            tr!("picker.recipe", seed = recipe.seed, kind = recipe.kind.name())
        }
        Some(Item::Draft(draft)) => match draft.state {
            State::Live => tr!("picker.draft_about", age = age(draft.age)),
            State::SetAside => {
                tr!("picker.given_up_about", age = age(draft.age), days = DAYS_RECOVERABLE)
            }
            State::Saved => tr!("picker.saved_copy_about", age = age(draft.age)),
        },
        Some(Item::Folder(_) | Item::File(_)) => String::new(),
    };
    let (loaded, answer, route) = match picker.preview() {
        None => return canvas.paragraph(area, "…".to_owned(), Tone::Faint),
        Some(Err(error)) if error.is::<WhichProblem>() => {
            return canvas.paragraph(area, tr!("picker.which_problem"), Tone::Plain);
        }
        Some(Err(error)) => {
            let is_folder = matches!(picker.item(), Some(Item::Folder(_)));
            let tone = if is_folder { Tone::Faint } else { Tone::Bad };
            return canvas.paragraph(area, format!("{error:#}"), tone);
        }
        Some(Ok(preview)) => preview,
    };
    let summary = format!("{} · {answer}", crate::scene::size(&loaded.puzzle));
    let rows = wrap(&summary, area.width.into()).len();
    canvas.paragraph(take_top(&mut area, rows), summary, Tone::Strong);
    let rows = wrap(&about, area.width.into()).len();
    canvas.paragraph(take_bottom(&mut area, rows), about, Tone::Faint);
    if loaded.puzzle.board().is_graph() {
        return graph::draw_preview(canvas, area, &Contents::solved(&loaded.puzzle, route).scene);
    }
    let view = Camera::default().view(loaded.puzzle.grid(), area);
    if !view.area.is_empty() {
        draw_contents(canvas, &view, &Contents::solved(&loaded.puzzle, route));
    }
}

fn age(age: Duration) -> String {
    match (age.as_secs() / 60) as usize {
        0 => tr!("age.moment"),
        minutes @ 1..60 => count("age.minute", minutes),
        minutes @ ..1440 => count("age.hour", minutes / 60),
        minutes => count("age.day", minutes / 1440),
    }
}
