//! The list of maps to open, beside a preview of the selected one.

use mirrorbeam::map::Heading::{Down, Left, Right, Up};
use ratatui::layout::Rect;

use super::map::Scene;
use super::popup::{self, Button};
use crate::replay::Answer;
use crate::text::{width, wrap};
use crate::tui::camera::Camera;
use crate::tui::canvas::{Canvas, Target, indent, narrow, take_bottom, take_top};
use crate::tui::ink::Tone;
use crate::tui::input::Key::{Arrow, Enter, Esc};
use crate::tui::job::Job;
use crate::tui::picker::{Item, Picker};

const SIZE: (usize, usize) = (110, 32);

pub fn draw(canvas: &mut Canvas<'_>, picker: &Picker) {
    let mut buttons: Vec<Button> = vec![
        (&[Arrow(Up), Arrow(Down)], tr!("button.move")),
        (&[Enter], tr!("button.open")),
        (&[Esc], tr!("button.cancel")),
    ];
    if matches!(picker.item(), Some(Item::Generator(_))) {
        buttons.push((&[Arrow(Left), Arrow(Right)], tr!("button.seed")));
    }
    let mut inside = popup::open(canvas, &tr!("picker.title"), SIZE, &buttons);
    let rest = popup::text_field(canvas, take_top(&mut inside, 1), &picker.filter, Tone::Strong);
    if picker.filter.is_empty() {
        canvas.write(rest, &tr!("picker.advice"), Tone::Faint);
    }
    take_top(&mut inside, 1);
    let (list, beside) = match usize::from(inside.width) {
        columns @ 60.. => (narrow(inside, columns * 2 / 5 - 2), indent(inside, columns * 2 / 5)),
        _ => (take_top(&mut inside, 6), inside),
    };

    if picker.items.is_empty() {
        canvas.paragraph(list, &tr!("picker.nothing"), Tone::Faint);
    }
    let rows = usize::from(list.height).max(1);
    for (line, (place, item)) in
        list.rows().zip(picker.items.iter().enumerate().skip(picker.selected / rows * rows))
    {
        if place == picker.selected {
            canvas.buffer.set_style(line, canvas.ink.tone(Tone::Lit));
        }
        let kind = match item {
            Item::Bundled(_) => tr!("picker.bundled"),
            Item::Generator(_) => tr!("picker.generator"),
            Item::Folder(_) | Item::File(_) => String::new(),
        };
        let rest = canvas.write(
            line,
            &item.name(),
            if matches!(item, Item::Folder(_)) { Tone::Key } else { Tone::Plain },
        );
        if width(&kind) < rest.width.into() {
            canvas.write_right(rest, &kind, Tone::Faint);
        }
        canvas.spot(line, Target::Item(place));
    }
    let below = picker.items.len().saturating_sub((picker.selected / rows + 1) * rows);
    if below > 0 && list.height == beside.height {
        canvas.write(
            Rect { y: list.bottom(), height: 1, ..list },
            &tr!("panel.more", count = below),
            Tone::Faint,
        );
    }
    preview(canvas, beside, picker);
}

fn preview(canvas: &mut Canvas<'_>, mut area: Rect, picker: &Picker) {
    let about = match picker.item() {
        None => return,
        Some(Item::Bundled(bundled)) => bundled.point(),
        Some(Item::Generator(recipe)) => {
            tr!("picker.recipe", seed = recipe.seed, kind = recipe.kind.name())
        }
        Some(Item::Folder(_) | Item::File(_)) => String::new(),
    };
    let (loaded, beam) = match picker.preview.as_ref().and_then(Job::result) {
        None => {
            canvas.write(area, "…", Tone::Faint);
            return;
        }
        Some(Err(error)) => {
            let tone = if matches!(picker.item(), Some(Item::Folder(_))) {
                Tone::Faint
            } else {
                Tone::Bad
            };
            canvas.paragraph(area, &format!("{error:#}"), tone);
            return;
        }
        Some(Ok(preview)) => preview,
    };
    let grid = loaded.map.grid();
    let summary = format!("{}×{} · {}", grid.width(), grid.height(), Answer::of(beam.as_ref()));
    canvas.write(take_top(&mut area, 1), &summary, Tone::Strong);
    let rows = wrap(&about, area.width.into()).len();
    canvas.paragraph(take_bottom(&mut area, rows), &about, Tone::Faint);
    let view = Camera::whole_map().view(grid, area);
    if !view.area.is_empty() {
        Scene::solved(&loaded.map, beam.as_ref()).draw(canvas, &view);
    }
}
