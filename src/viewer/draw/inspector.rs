//! The inspected cell: each state's cost, where it came from, and the steps that pushed and popped it.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::State;
use ratatui::layout::{Margin, Rect};

use super::area::{indent, narrow, row};
use super::canvas::Canvas;
use crate::scene::look::arrow;
use crate::scene::{self, Mark};
use crate::timeline::{Moment, Phase, SeenState};
use crate::viewer::model::spot::Target;
use crate::viewer::model::watch::Watch;
use crate::viewer::tone::Tone;

/// A heading, and four states.
pub const ROWS: usize = 5;
/// Where the state, its cost, its parent, its push and its pop start, as shares of 38 columns.
const COLUMNS: [usize; 6] = [0, 8, 13, 24, 31, 38];

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, watch: &Watch, side: usize) {
    let shown = watch.cursor.zip(watch.player.moment(side)).filter(|_| !area.is_empty());
    let Some((cell, moment)) = shown else { return };
    canvas.clear(area.outer(Margin::new(1, 0)));
    let edge = |column: usize| COLUMNS[column] * usize::from(area.width).min(70) / COLUMNS[5];
    let at = |line: usize, column: usize| {
        indent(narrow(row(area, line), edge(column + 1)), edge(column))
    };
    let map = moment.recording().map();
    canvas.write(at(0, 0), &scene::place(map, cell), Tone::Strong);
    if map.grid().is_wall(cell) && moment.entries(cell).next().is_none() {
        canvas.write(row(area, 1), &say!(map.problem(), "cell.wall"), Tone::Faint);
        return;
    }
    if let Some(minute) = map.closes_at(cell) {
        canvas.write(row(area, 2), &tr!("cell.burns", minute = minute), Tone::Of(Mark::Fire));
    }
    for (column, name) in (1..).zip(["cost", "from", "pushed", "popped"]) {
        canvas.write(at(0, column), &tr!(&format!("cell.{name}")), Tone::Faint);
    }
    for (line, (layer, state)) in (1..).zip(states(moment, cell)) {
        let name = format!("  {}", scene::layer_sign(map, layer).unwrap_or(arrow(None).into()));
        let Some(SeenState { entry, phase, stale }) = state else {
            canvas.write(at(line, 0), &name, Tone::Faint);
            // What a program's own table holds for it is not known.
            let cost = if moment.recording().program().is_some() { "-" } else { "∞" };
            canvas.write(at(line, 1), cost, Tone::Faint);
            continue;
        };
        let tone = Tone::Of(if stale { Mark::Stale } else { Mark::State(phase) });
        canvas.write(at(line, 0), &format!("{name}{}", if stale { " ×" } else { "" }), tone);
        canvas.write(at(line, 1), &moment.recording().cost_text(entry), tone);
        let parent = moment.recording().parent(entry);
        let parent = parent.map(|parent| scene::entry_state(moment.recording(), parent));
        canvas.write(at(line, 2), &parent.unwrap_or_else(|| tr!("cell.start")), Tone::Plain);
        canvas.button(
            at(line, 3),
            &entry.pushed_at.to_string(),
            Tone::Key,
            Target::Step(entry.pushed_at),
        );
        match phase {
            Phase::Pushed | Phase::Waiting => {
                canvas.write(at(line, 4), &tr!("cell.waiting"), Tone::Faint)
            }
            Phase::Popped | Phase::Settled => canvas.button(
                at(line, 4),
                &entry.popped_at.to_string(),
                Tone::Key,
                Target::Step(entry.popped_at),
            ),
        };
    }
}

/// Each state that the cell can have, and what has been seen of it.
fn states(moment: Moment<'_>, cell: Cell) -> Vec<(State, Option<SeenState>)> {
    let (recording, seen) = (moment.recording(), moment.states(cell).collect::<Vec<SeenState>>());
    let layers = recording.problem().layers();
    let in_layer = |layer| recording.map().state(cell, layer);
    let all: Vec<State> =
        if layers.are_headings && !recording.searcher().has_headings(recording.problem()) {
            in_layer(None).into_iter().collect()
        } else if layers.are_headings && seen.iter().any(|state| state.entry.heading.is_none()) {
            // A start with no heading would be a fifth row.
            seen.iter().map(|state| state.entry.state).collect()
        } else {
            (0..layers.count as usize).filter_map(|layer| in_layer(Some(layer))).collect()
        };
    all.into_iter()
        .map(|state| (state, seen.iter().copied().find(|seen| seen.entry.state == state)))
        .collect()
}
