//! The lists of algorithms and of lessons.

use mirrorbeam::Algorithm;
use mirrorbeam::map::Heading::{Down, Up};

use super::popup::{self, Button};
use crate::replay::Answer;
use crate::teach::lesson::{BUNDLED, Lesson};
use crate::teach::{summary, title};
use crate::text::{pad, width, wrap};
use crate::tui::answers::{Answers, Found};
use crate::tui::canvas::{Canvas, Target, indent, take_bottom};
use crate::tui::dialog::{Menu, MenuKind};
use crate::tui::ink::Tone;
use crate::tui::input::Key::{Arrow, Enter, Esc};

const COLUMNS: usize = 62;
const NAME_COLUMNS: usize = 14;

#[derive(Default)]
struct Item {
    name: String,
    /// Shown if there is room.
    aside: String,
    verdict: Option<(String, Tone)>,
    about: String,
}

pub fn draw(canvas: &mut Canvas<'_>, menu: &Menu) {
    let (heading, items) = match &menu.kind {
        MenuKind::Lessons => (tr!("menu.lessons"), lessons()),
        MenuKind::Algorithms { versus: false, answers } => {
            (tr!("menu.algorithm"), algorithms(answers))
        }
        MenuKind::Algorithms { versus: true, answers } => {
            let mut items = algorithms(answers);
            items.push(Item {
                name: tr!("menu.none"),
                about: tr!("menu.none_about"),
                ..Item::default()
            });
            (tr!("menu.versus"), items)
        }
    };
    let buttons: [Button; 3] = [
        (&[Arrow(Up), Arrow(Down)], tr!("button.move")),
        (&[Enter], tr!("button.choose")),
        (&[Esc], tr!("button.cancel")),
    ];
    let columns = popup::columns(canvas.buffer.area, COLUMNS);
    let about_rows = items.iter().map(|item| wrap(&item.about, columns).len()).max().unwrap_or(0);
    let mut inside =
        popup::open(canvas, &heading, (COLUMNS, items.len() + 1 + about_rows), &buttons);
    let spare = usize::from(inside.height).saturating_sub(items.len()).min(about_rows);
    canvas.paragraph(take_bottom(&mut inside, spare), &items[menu.selected].about, Tone::Plain);

    let hidden = (menu.selected + 1).saturating_sub(inside.height.into());
    for (line, (place, item)) in inside.rows().zip(items.iter().enumerate().skip(hidden)) {
        if place == menu.selected {
            canvas.buffer.set_style(line, canvas.ink.tone(Tone::Lit));
        }
        let mut rest = canvas.write(line, &format!("{} ", place + 1), Tone::Key);
        if let Some((verdict, tone)) = &item.verdict {
            rest = canvas.write_right(rest, verdict, *tone);
        }
        rest = canvas.write(rest, &item.name, Tone::Plain);
        if width(&item.aside) + 2 <= rest.width.into() && columns > 50 {
            canvas.write(indent(rest, 1), &item.aside, Tone::Faint);
        }
        canvas.spot(line, Target::Item(place));
    }
}

fn lessons() -> Vec<Item> {
    let titles = (0..BUNDLED.len()).filter_map(Lesson::title_of);
    titles.map(|name| Item { name, about: tr!("menu.lessons_about"), ..Item::default() }).collect()
}

fn algorithms(answers: &Answers) -> Vec<Item> {
    let item = |(place, &algorithm): (usize, &Algorithm)| {
        let verdict = match answers.get(place) {
            None => (tr!("menu.searching"), Tone::Faint),
            Some(Found { answer, fewest }) if answer == fewest => {
                (format!("{answer} ✓"), Tone::Faint)
            }
            Some(Found { answer: Answer::CutOff, .. }) => {
                (format!("{} ✗", Answer::CutOff), Tone::Bad)
            }
            Some(Found { answer, .. }) => (tr!("menu.wrong", answer = answer), Tone::Bad),
        };
        Item {
            name: pad(algorithm.name(), NAME_COLUMNS),
            aside: title(algorithm),
            verdict: Some(verdict),
            about: summary(algorithm),
        }
    };
    Algorithm::ALL.iter().enumerate().map(item).collect()
}
