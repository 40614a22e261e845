//! The list of problems, under their topics. It takes two columns where one would not be whole.

use mirrorbeam::map::Heading::{Down, Left, Right, Up};
use mirrorbeam::problem::{Problem, Topic};
use ratatui::layout::Rect;

use crate::scene::catalogue::{Catalogue, topic_name};
use crate::scene::question;
use crate::viewer::draw::area::{indent, narrow, take_bottom, take_top};
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::draw::{list, popup};
use crate::viewer::input::Key::Arrow;
use crate::viewer::model::dialog::Menu;
use crate::viewer::tone::Tone;
use crate::words::text::{Language, width, wrap};

const LEAST_COLUMNS: usize = 70;
const GAP: usize = 2;

#[derive(Clone, Copy)]
enum Line {
    Topic(Topic),
    /// With its place in the list.
    Problem(usize, Problem),
}

struct Column<'a> {
    lines: &'a [Line],
    catalogue: Catalogue,
    /// The columns of the screen for the keys that choose, if any of its problems has one.
    key_width: usize,
}

impl<'a> Column<'a> {
    fn of(lines: &'a [Line], menu: &Menu) -> Self {
        let problems = lines.iter().filter_map(|&line| match line {
            Line::Problem(place, problem) => Some((place, problem)),
            Line::Topic(_) => None,
        });
        let has_keys = problems.clone().any(|(place, _)| menu.key_of(place).is_some());
        let catalogue = Catalogue::of(problems.map(|(_, problem)| problem));
        Self { lines, catalogue, key_width: if has_keys { 2 } else { 0 } }
    }

    fn width(&self, says_what_each_teaches: bool) -> usize {
        let more = if says_what_each_teaches { GAP + self.catalogue.teaches_width } else { 0 };
        self.key_width + self.catalogue.width() + more
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, menu: &Menu) {
        let place_of =
            |line: &Line| if let Line::Problem(place, _) = *line { Some(place) } else { None };
        let places = Vec::from_iter(self.lines.iter().map(place_of));
        list::draw(canvas, area, &places, menu.selected, |canvas, number, row| {
            match self.lines[number] {
                Line::Topic(topic) => _ = canvas.write(row, &topic_name(topic), Tone::Strong),
                Line::Problem(place, problem) => {
                    canvas.write(row, &String::from_iter(menu.key_of(place)), Tone::Key);
                    self.draw_problem(canvas, indent(row, self.key_width), problem);
                }
            }
        });
    }

    fn draw_problem(&self, canvas: &mut Canvas<'_>, mut rest: Rect, problem: Problem) {
        let has_room_to_teach = self.width(true) <= self.key_width + usize::from(rest.width);
        // A terminal that needs ASCII may have no Korean either.
        let hides_title = canvas.ink.display.ascii && Language::current() == Language::English;
        let columns = self.catalogue.row(problem).into_iter().take(if hides_title { 2 } else { 3 });
        for (words, tone) in columns.zip([Tone::Plain, Tone::Faint, Tone::Soft]) {
            canvas.write(rest, words.trim_end(), tone);
            rest = indent(rest, width(&words) + 1);
        }
        if hides_title {
            canvas.write(rest, &say!(problem, "teaches"), Tone::Soft);
        } else if has_room_to_teach {
            canvas.write(indent(rest, GAP - 1), &say!(problem, "teaches"), Tone::Faint);
        }
    }
}

/// With a question, the problems are those that could read a text, the likeliest first.
pub fn draw(canvas: &mut Canvas<'_>, menu: &Menu, problems: &[Problem], asked: Option<String>) {
    let (screen, lines) = (canvas.screen(), lines(problems, asked.is_none()));
    let mut buttons = popup::list_buttons(tr!("button.choose"));
    let about_rows = |columns| {
        let rows = problems.iter().map(|&problem| wrap(&question(problem), columns).len());
        1 + rows.max().unwrap_or(0)
    };
    let total = |columns: &[Column<'_>], with_teaches: bool| {
        columns.iter().map(|column| column.width(with_teaches) + GAP).sum::<usize>() - GAP
    };
    let most_columns = popup::columns(screen, screen.width.into());
    let most_rows = popup::most_rows(screen, most_columns, &buttons, canvas.is_touched);

    let mut columns = vec![Column::of(&lines, menu)];
    let second_half =
        (lines.len() / 2..lines.len()).find(|&at| matches!(lines[at], Line::Topic(_)));
    if let Some(at) = second_half
        .filter(|_| !canvas.is_touched && lines.len() + about_rows(LEAST_COLUMNS) >= most_rows)
    {
        let both = [&lines[..at], &lines[at..]].map(|lines| Column::of(lines, menu));
        if total(&both, false) <= most_columns {
            columns = both.into();
            buttons[0].0 = &[Arrow(Left), Arrow(Down), Arrow(Up), Arrow(Right)];
        }
    }
    let with_teaches = total(&columns, true) <= most_columns;
    let wanted = total(&columns, with_teaches).max(LEAST_COLUMNS);
    let rows =
        columns.iter().map(|column| column.lines.len()).max().unwrap_or(0) * canvas.row_height();
    let about_rows = about_rows(popup::columns(screen, wanted));
    let heading = asked.unwrap_or_else(|| {
        if canvas.is_touched { tr!("by_finger.problems") } else { tr!("menu.problem") }
    });
    let mut inside = popup::open(canvas, &heading, (wanted, rows + 1 + about_rows), &buttons);

    let spare = list::rows_for_note(inside, rows, about_rows);
    let (mut about, selected) = (take_bottom(&mut inside, spare), problems[menu.selected]);
    for (place, column) in columns.iter().enumerate() {
        let is_last = place + 1 == columns.len();
        let area = if is_last { inside } else { narrow(inside, column.width(with_teaches)) };
        column.draw(canvas, area, menu);
        inside = indent(inside, usize::from(area.width) + GAP);
    }
    let teaches = tr!("menu.teaches", problem = selected, teaches = say!(selected, "teaches"));
    canvas.write(take_top(&mut about, 1), &teaches, Tone::Key);
    canvas.paragraph(about, question(selected), Tone::Plain);
}

fn lines(problems: &[Problem], has_topics: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    for (place, &problem) in problems.iter().enumerate() {
        if has_topics && problems[..place].last().is_none_or(|last| last.topic != problem.topic) {
            lines.push(Line::Topic(problem.topic));
        }
        lines.push(Line::Problem(place, problem));
    }
    lines
}
