//! The list of maps to open, beside a preview of the selected one.

use std::time::Duration;

use mirrorbeam::map::Heading::{Left, Right};
use ratatui::layout::Rect;

use super::area::{indent, narrow, take_bottom, take_top};
use super::canvas::Canvas;
use super::map::{Contents, draw_contents};
use super::{graph, popup};
use crate::document::WhichProblem;
use crate::viewer::input::Key::Arrow;
use crate::viewer::model::camera::Camera;
use crate::viewer::model::picker::{Item, Picker};
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::{count, width, wrap};

const SIZE: (usize, usize) = (110, 32);

pub fn draw(canvas: &mut Canvas<'_>, picker: &Picker) {
    let mut buttons = popup::list_buttons(tr!("button.open"));
    if matches!(picker.item(), Some(Item::Generator(_))) {
        buttons.push((&[Arrow(Left), Arrow(Right)], tr!("button.seed")));
    }
    let mut inside = popup::open(canvas, &tr!("picker.title"), SIZE, &buttons);
    let rest = popup::text_field(canvas, take_top(&mut inside, 1), &picker.filter, Tone::Strong);
    if picker.filter.value().is_empty() {
        canvas.write(rest, &tr!("picker.advice"), Tone::Faint);
    }
    take_top(&mut inside, 1);
    let (list, beside) = match usize::from(inside.width) {
        columns @ 60.. => (narrow(inside, columns * 2 / 5 - 2), indent(inside, columns * 2 / 5)),
        _ => (take_top(&mut inside, 6), inside),
    };

    if picker.items.is_empty() {
        canvas.paragraph(list, tr!("picker.nothing"), Tone::Faint);
    }
    let rows = usize::from(list.height).max(1);
    let first = picker.selected / rows * rows;
    for (line, (place, item)) in list.rows().zip(picker.items.iter().enumerate().skip(first)) {
        if place == picker.selected {
            canvas.select(line);
        }
        let kind = match item {
            Item::OnScreen(_) => tr!("picker.on_screen"),
            Item::Earlier(_) => tr!("picker.earlier"),
            Item::Bundled(bundled) => bundled.problem().name().to_owned(),
            Item::Generator(_) => tr!("picker.generator"),
            Item::Draft(_) => tr!("picker.draft"),
            Item::Folder(_) | Item::File(_) => String::new(),
        };
        let tone = if matches!(item, Item::Folder(_)) { Tone::Key } else { Tone::Plain };
        let rest = canvas.write(line, &item.name(), tone);
        if width(&kind) < rest.width.into() {
            canvas.write_right(rest, &kind, Tone::Faint);
        }
        canvas.spot(line, Target::Item(place));
    }
    let below = picker.items.len().saturating_sub(first + rows);
    if below > 0 && list.height == beside.height {
        let under = Rect { y: list.bottom(), height: 1, ..list };
        canvas.write(under, &tr!("picker.more", count = below), Tone::Faint);
    }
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
        Some(Item::Draft(draft)) => tr!("picker.draft_about", age = age(draft.age)),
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
    canvas.write(take_top(&mut area, 1), &summary, Tone::Strong);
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
