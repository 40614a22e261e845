//! The lists of algorithms and of lessons.

use mirrorbeam::Algorithm;
use mirrorbeam::map::Heading::{Down, Up};
use mirrorbeam::problem::Problem;

use super::area::{indent, take_bottom};
use super::canvas::Canvas;
use super::popup::{self, Button};
use crate::course::progress::Progress;
use crate::course::syllabus::{self, BundledLesson};
use crate::scene::{question, summary, title};
use crate::timeline::Conclusion;
use crate::viewer::input::Key::{Arrow, Enter, Esc};
use crate::viewer::model::answers::Answers;
use crate::viewer::model::dialog::{Menu, MenuKind};
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;
use crate::words::text::{harmless, pad, width, wrap};

const COLUMNS: usize = 70;
const TITLE_COLUMNS: usize = 28;
const NAME_COLUMNS: usize = 14;

#[derive(Default)]
struct Item {
    /// In place of the digit that chooses it.
    lead: Option<String>,
    name: String,
    /// Shown if there is room.
    aside: String,
    verdict: Option<(String, Tone)>,
    about: String,
}

pub fn draw(canvas: &mut Canvas<'_>, menu: &Menu) {
    let (heading, items) = match &menu.kind {
        MenuKind::Problems { problems, text } => {
            let heading = text
                .as_ref()
                .map_or_else(|| tr!("menu.problem"), |text| tr!("menu.read_as", name = text.name));
            (heading, problems.iter().copied().map(problem).collect())
        }
        MenuKind::Lessons { progress, own_title } => {
            let mut items = lessons(progress);
            items.extend(own_title.iter().map(|title| Item {
                lead: Some("   ".to_owned()),
                name: harmless(title),
                about: tr!("menu.own_about"),
                ..Item::default()
            }));
            (tr!("menu.lessons"), items)
        }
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
    let columns = popup::columns(canvas.screen(), COLUMNS);
    let about_rows = items.iter().map(|item| wrap(&item.about, columns).len()).max().unwrap_or(0);
    let mut inside =
        popup::open(canvas, &heading, (COLUMNS, items.len() + 1 + about_rows), &buttons);
    let spare = usize::from(inside.height).saturating_sub(items.len()).min(about_rows);
    canvas.paragraph(
        take_bottom(&mut inside, spare),
        items[menu.selected].about.clone(),
        Tone::Plain,
    );

    let hidden = (menu.selected + 1).saturating_sub(inside.height.into());
    for (line, (place, item)) in inside.rows().zip(items.iter().enumerate().skip(hidden)) {
        if place == menu.selected {
            canvas.select(line);
        }
        let digit = char::from_digit(place as u32 + 1, 10).unwrap_or(' ');
        let mut rest = canvas.write(
            line,
            &format!("{} ", item.lead.clone().unwrap_or_else(|| digit.to_string())),
            Tone::Key,
        );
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

fn problem(problem: Problem) -> Item {
    Item {
        name: pad(problem.name(), 6),
        aside: say!(problem, "teaches"),
        verdict: Some((format!("BOJ {}", problem.number()), Tone::Faint)),
        about: question(problem),
        lead: None,
    }
}

fn lessons(progress: &Progress) -> Vec<Item> {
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
    let missed: usize = syllabus::lessons()
        .filter_map(|listed| progress.of(listed.name))
        .map(|standing| standing.missed.len())
        .sum();
    let review = Item {
        lead: Some("   ".to_owned()),
        name: tr!("course.review"),
        verdict: Some((missed.to_string(), Tone::Plain)),
        about: tr!("menu.review_about"),
        ..Item::default()
    };
    syllabus::lessons().map(item).chain([review]).collect()
}

fn algorithms(answers: &Answers) -> Vec<Item> {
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
            about: summary(answers.problem(), algorithm),
            lead: None,
        }
    };
    answers.algorithms().iter().map(item).collect()
}
