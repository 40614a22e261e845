//! A lesson's page, or a question.

use ratatui::layout::Rect;

use super::area::{indent, narrow, take_top};
use super::canvas::Canvas;
use crate::viewer::model::card::Card;
use crate::viewer::model::command::{Command, LearnCommand};
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, card: &Card, scroll: usize) {
    canvas.spot(area, Target::Card);
    let (mut heading, lines) = (take_top(&mut area, 1), card.lines(area.width.into()));
    let has_more = scroll + usize::from(area.height) < lines.len();
    for (sign, _) in [(" ▼", has_more), (" ▲", scroll > 0)].into_iter().filter(|&(_, shown)| shown)
    {
        heading = canvas.write_right(heading, sign, Tone::Key);
    }
    let rest = canvas.write(heading, &format!("{} ", card.title), Tone::Key);
    canvas.write(rest, &"─".repeat(rest.width.into()), Tone::Border);
    canvas.say(card.title.clone());
    card.paragraphs
        .iter()
        .for_each(|it| canvas.say(format!("{}{}", it.lead.trim_start(), it.text)));
    for (row, abreast) in area.rows().zip(lines.iter().skip(scroll)) {
        let each = usize::from(row.width) / abreast.len();
        for (place, line) in abreast.iter().enumerate() {
            let own = narrow(indent(row, place * each), each);
            let lead_tone = if line.tone == Tone::Plain { Tone::Key } else { line.tone };
            let rest = canvas.write(own, &line.lead, lead_tone);
            canvas.write(rest, &line.text, line.tone);
            if let Some(choice) = line.choice {
                canvas.spot(own, Target::Command(Command::Learn(LearnCommand::Choose(choice))));
            }
        }
    }
}
