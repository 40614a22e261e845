//! The inspected cell: each state's cost, where it came from, and the steps that pushed and popped it.

use mirrorbeam::map::Heading;
use ratatui::layout::{Margin, Rect};

use crate::look::arrow;
use crate::replay::{Phase, State};
use crate::teach::state;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target, indent, narrow, row};
use crate::tui::ink::Tone;

/// Where the cost, the parent, the push and the pop start, and where the last of them ends.
const COLUMNS: [usize; 5] = [0, 7, 20, 28, 40];

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let Some(cell) = app.cursor else { return };
    let inside = canvas.frame(area, &tr!("panel.cell", cell = cell)).inner(Margin::new(1, 0));
    if app.map().grid().is_wall(cell) {
        canvas.write(inside, &tr!("cell.wall"), Tone::Faint);
        return;
    }
    let Some(moment) = app.player.moment(0) else { return };
    let at = |line: usize, column: usize| {
        indent(narrow(row(inside, line), COLUMNS[column + 1]), COLUMNS[column])
    };
    for (column, name) in
        [tr!("cell.cost"), tr!("cell.from"), tr!("cell.pushed"), tr!("cell.popped")]
            .iter()
            .enumerate()
    {
        canvas.write(at(0, column), name, Tone::Faint);
    }

    let states: Vec<State> = moment.states(cell).collect();
    let mut headings = Heading::ALL.map(Some).to_vec();
    if moment.recording().algorithm().starts() == [None] {
        // A start with no heading is a fifth state of the source, and the only kind that some searches have.
        if !moment.recording().algorithm().keeps_headings() {
            headings = vec![None];
        } else if cell == app.map().source() {
            headings = states.iter().map(|state| state.entry.heading).collect();
        }
    }
    for (line, heading) in (1..).zip(headings) {
        let Some(&State { entry, phase, stale }) =
            states.iter().find(|it| it.entry.heading == heading)
        else {
            canvas.write(at(line, 0), &format!("{} ∞", arrow(heading)), Tone::Faint);
            continue;
        };
        let tone = match phase {
            _ if stale => Tone::Stale,
            Phase::Queued => Tone::Queued,
            Phase::Popped | Phase::Settled => Tone::Strong,
        };
        canvas.write(at(line, 0), &format!("{} {}", arrow(heading), entry.cost), tone);
        let parent = moment.recording().popped(entry.pushed_at);
        canvas.write(
            at(line, 1),
            &parent.map_or_else(|| tr!("cell.start"), |it| state(it.cell, it.heading)),
            Tone::Plain,
        );
        canvas.button(
            at(line, 2),
            &entry.pushed_at.to_string(),
            Tone::Key,
            Target::Step(entry.pushed_at),
        );
        match phase {
            Phase::Queued => canvas.write(at(line, 3), &tr!("cell.waiting"), Tone::Faint),
            _ => canvas.button(
                at(line, 3),
                &entry.popped_at.to_string(),
                Tone::Key,
                Target::Step(entry.popped_at),
            ),
        };
    }
}
