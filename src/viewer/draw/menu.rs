//! The lists of algorithms, of brushes and of lessons.

mod problems;

use mirrorbeam::Algorithm;
use ratatui::layout::Rect;

use super::area::{indent, take_bottom};
use super::canvas::Canvas;
use super::hints::brush_name;
use super::{list, popup};
use crate::course::progress::Progress;
use crate::course::syllabus::{self, BundledLesson};
use crate::document::edit;
use crate::scene::{summary, title};
use crate::timeline::Conclusion;
use crate::viewer::model::answers::Answers;
use crate::viewer::model::dialog::{Menu, MenuKind};
use crate::viewer::tone::Tone;
use crate::words::text::{harmless, pad, width, wrap};

const COLUMNS: usize = 70;
const TITLE_COLUMNS: usize = 28;
const NAME_COLUMNS: usize = 14;

struct Item {
    /// In place of the key that chooses it.
    lead: Option<String>,
    name: String,
    /// Shown if there is room.
    aside: String,
    verdict: Option<(String, Tone)>,
    /// Shown under the list while it is selected.
    about: String,
}

impl Item {
    fn unnumbered(name: String, about: String) -> Self {
        Self { lead: Some("   ".to_owned()), name, aside: String::new(), verdict: None, about }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, menu: &Menu) {
    let (heading, items) = match &menu.kind {
        MenuKind::Problems { problems, text, .. } => {
            let read_as = text.as_ref().map(|text| tr!("menu.read_as", name = text.name));
            return problems::draw(canvas, menu, problems, read_as);
        }
        &MenuKind::Brushes(problem) => {
            let about = if canvas.is_touched { String::new() } else { tr!("menu.brush_about") };
            let brush = |tile| Item {
                lead: None,
                ..Item::unnumbered(brush_name(problem, tile), about.clone())
            };
            (tr!("menu.brush"), edit::brushes(problem).into_iter().map(brush).collect())
        }
        MenuKind::Lessons { progress, own_title } => {
            let own = |title: &String| Item::unnumbered(harmless(title), tr!("menu.own_about"));
            (tr!("menu.lessons"), lessons(progress).chain(own_title.iter().map(own)).collect())
        }
        MenuKind::Algorithms { versus: false, answers } => {
            (tr!("menu.algorithm"), algorithms(answers).collect::<Vec<Item>>())
        }
        MenuKind::Algorithms { versus: true, answers } => {
            let none =
                Item { lead: None, ..Item::unnumbered(tr!("menu.none"), tr!("menu.none_about")) };
            (tr!("menu.versus"), algorithms(answers).chain([none]).collect())
        }
    };
    let buttons = popup::list_buttons(tr!("button.choose"));
    let columns = popup::columns(canvas.screen(), COLUMNS);
    let about_rows = items.iter().map(|item| wrap(&item.about, columns).len()).max().unwrap_or(0);
    let list_rows = items.len() * canvas.row_height();
    let mut inside = popup::open(canvas, &heading, (COLUMNS, list_rows + 1 + about_rows), &buttons);
    let about_rows = list::rows_for_note(inside, list_rows, about_rows);
    let about = take_bottom(&mut inside, about_rows);
    list::draw(canvas, inside, &list::plain(items.len()), menu.selected, |canvas, place, line| {
        let key = menu.key_of(place).filter(|_| !canvas.is_touched);
        draw_item(canvas, line, key, &items[place]);
    });
    canvas.paragraph(about, items[menu.selected].about.clone(), Tone::Plain);
}

fn draw_item(canvas: &mut Canvas<'_>, line: Rect, key: Option<char>, item: &Item) {
    let lead = item.lead.clone().unwrap_or_else(|| key.unwrap_or(' ').into());
    let (mut rest, name) =
        (canvas.write(line, &format!("{lead} "), Tone::Key), item.name.trim_end());
    if let Some((verdict, tone)) = &item.verdict {
        // A row that is made for a finger has room under the name.
        if canvas.is_touched && width(name) + 1 + width(verdict) > rest.width.into() {
            canvas.write_right(Rect { y: rest.y + 1, ..rest }, verdict, *tone);
        } else {
            rest = canvas.write_right(rest, verdict, *tone);
        }
    }
    canvas.write(rest, name, Tone::Plain);
    rest = indent(rest, width(&item.name));
    if width(&item.aside) + 2 <= rest.width.into() && line.width > 50 {
        canvas.write(indent(rest, 1), &item.aside, Tone::Faint);
    }
}

fn lessons(progress: &Progress) -> impl Iterator<Item = Item> {
    let item = |listed: BundledLesson| Item {
        lead: Some(listed.number()),
        name: pad(&listed.title(), TITLE_COLUMNS),
        aside: if listed.number().ends_with(".1") { listed.unit_title() } else { String::new() },
        verdict: progress.of(listed.name).map(|standing| {
            let (earned, points) = (standing.earned.len(), standing.points);
            match standing.is_finished {
                true => (tr!("menu.finished", earned = earned, points = points), Tone::Good),
                false => (tr!("menu.on_page", page = standing.page + 1), Tone::Plain),
            }
        }),
        about: listed.unit_title(),
    };
    let standings = syllabus::lessons().filter_map(|listed| progress.of(listed.name));
    let missed: usize = standings.map(|standing| standing.missed.len()).sum();
    let mut review = Item::unnumbered(tr!("course.review"), tr!("menu.review_about"));
    review.verdict = Some((missed.to_string(), Tone::Plain));
    syllabus::lessons().map(item).chain([review])
}

fn algorithms(answers: &Answers) -> impl Iterator<Item = Item> {
    let item = |&algorithm: &Algorithm| {
        let verdict = match answers.of(algorithm) {
            None => (tr!("menu.searching"), Tone::Faint),
            Some(answer) if Some(answer) == answers.true_answer => {
                (format!("{answer} ✓"), Tone::Faint)
            }
            Some(Conclusion::CutOff) => (format!("{} ✗", Conclusion::CutOff), Tone::Bad),
            Some(answer) => (tr!("menu.wrong", answer = answer), Tone::Bad),
        };
        Item {
            name: pad(algorithm.name(), NAME_COLUMNS),
            aside: title(algorithm),
            verdict: Some(verdict),
            about: summary(answers.puzzle(), algorithm),
            lead: None,
        }
    };
    answers.algorithms().iter().map(item)
}
