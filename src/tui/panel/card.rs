//! A lesson's page, or a question.

use ratatui::layout::{Margin, Rect};

use crate::tui::canvas::{Canvas, Target, row};
use crate::tui::card::Card;
use crate::tui::command::{Command, Learn};
use crate::tui::ink::Tone;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, card: &Card, scroll: usize) {
    let inside = canvas.frame(area, &card.title).inner(Margin::new(1, 0));
    canvas.spot(area, Target::Card);
    let lines = card.lines(inside.width.into());
    for (place, line) in inside.rows().zip(lines.iter().skip(scroll)) {
        let rest = canvas.write(
            place,
            &line.lead,
            if line.tone == Tone::Plain { Tone::Key } else { line.tone },
        );
        canvas.write(rest, &line.text, line.tone);
        if let Some(choice) = line.choice {
            canvas.spot(place, Target::Command(Command::Learn(Learn::Choose(choice))));
        }
    }
    let bottom = usize::from(area.height).saturating_sub(1);
    for (edge, mark, more) in
        [(0, " ▲ ", scroll > 0), (bottom, " ▼ ", scroll + usize::from(inside.height) < lines.len())]
    {
        if more {
            canvas.write_right(row(area, edge).inner(Margin::new(2, 0)), mark, Tone::Key);
        }
    }
}
