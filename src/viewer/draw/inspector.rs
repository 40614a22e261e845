//! The inspected cell: each state's cost, where it came from, and the steps that pushed and popped it.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Role, State};
use ratatui::layout::{Margin, Rect};

use super::area::{indent, narrow, row, take_bottom};
use super::canvas::Canvas;
use super::graph::edge_list;
use crate::scene::look::arrow;
use crate::scene::{self, Mark};
use crate::timeline::{Moment, SeenState};
use crate::viewer::model::spot::Target;
use crate::viewer::model::watch::Watch;
use crate::viewer::tone::Tone;

/// The names of the columns, and four states.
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
    let (recording, puzzle) = (moment.recording(), moment.recording().puzzle());
    canvas.write(at(0, 0), &scene::place(puzzle, cell), Tone::Strong);
    if puzzle.grid().is_wall(cell) && moment.entries(cell).next().is_none() {
        canvas.write(row(area, 1), &say!(puzzle.problem(), "cell.wall"), Tone::Faint);
        return;
    }
    if puzzle.board().is_graph() {
        // A node has one state, which leaves the other rows for its edges.
        let rest = take_bottom(&mut { area }, usize::from(area.height).saturating_sub(2));
        edge_list::draw(canvas, rest, puzzle, puzzle.parts().node_at(cell));
    }
    let mut states = states(moment, cell);
    let is_crowded = states.len() >= ROWS && puzzle.problem().layers.are_counted();
    let left_out = if is_crowded { keep_most_recent(&mut states) } else { 0 };
    if left_out > 0 {
        canvas.write(row(area, ROWS - 1), &tr!("cell.more", count = left_out), Tone::Faint);
    }
    if let Some((cost, hazard)) =
        puzzle.closes_at(cell).zip(puzzle.problem().tile_with(Role::Hazard))
    {
        let tone = Tone::Of(Mark::Tile(puzzle.problem().tile_kind(hazard)));
        let text = say!(puzzle.problem(), "cell.closes_at", cost = cost);
        canvas.write(row(area, states.len() + 1), &text, tone);
    }
    for (column, name) in (1..).zip(["cost", "from", "pushed", "popped"]) {
        canvas.write(at(0, column), &tr!(&format!("cell.{name}")), Tone::Faint);
    }
    for (line, (layer, state)) in (1..).zip(states) {
        let label = (puzzle.problem().layers.label)(layer.layer);
        let name = format!("  {}", if label.is_empty() { arrow(None).into() } else { label });
        let Some(SeenState { entry, phase, stale }) = state else {
            canvas.write(at(line, 0), &name, Tone::Faint);
            // What a program's own table holds for it is not known.
            let cost = if recording.program().is_some() { "-" } else { "∞" };
            canvas.write(at(line, 1), cost, Tone::Faint);
            continue;
        };
        let tone = Tone::Of(if stale { Mark::Stale } else { Mark::State(phase) });
        canvas.write(at(line, 0), &format!("{name}{}", if stale { " ×" } else { "" }), tone);
        canvas.write(at(line, 1), &recording.cost_text(entry), tone);
        let parent = recording.parent(entry).map(|parent| scene::entry_state(recording, parent));
        canvas.write(at(line, 2), &parent.unwrap_or_else(|| tr!("cell.start")), Tone::Plain);
        for (column, step) in [(3, entry.pushed_at), (4, entry.popped_at)] {
            if step > moment.step() {
                canvas.write(at(line, column), &tr!("cell.waiting"), Tone::Faint);
            } else {
                canvas.button(at(line, column), &step.to_string(), Tone::Key, Target::Step(step));
            }
        }
    }
}

/// Each state that the cell can have, and what has been seen of it.
fn states(moment: Moment<'_>, cell: Cell) -> Vec<(State, Option<SeenState>)> {
    let (recording, seen) = (moment.recording(), moment.states(cell).collect::<Vec<SeenState>>());
    let layers = recording.problem().layers;
    let in_layer = |layer| recording.puzzle().state(cell, layer);
    let all: Vec<State> =
        if layers.are_headings && !recording.searcher().has_headings(recording.problem()) {
            in_layer(None).into_iter().collect()
        } else if layers.are_headings && seen.iter().any(|state| state.entry.heading.is_none()) {
            // A start with no heading would be a fifth row.
            seen.iter().map(|state| state.entry.state).collect()
        } else {
            (0..layers.count as usize).filter_map(|layer| in_layer(Some(layer))).collect()
        };
    let seen_of = |state| seen.iter().copied().find(|seen| seen.entry.state == state);
    all.into_iter().map(|state| (state, seen_of(state))).collect()
}

/// Of more states than fit, keeps those that have been seen: this step's first, then those that
/// wait, each from the cheapest. Gives how many of those had no room.
fn keep_most_recent(states: &mut Vec<(State, Option<SeenState>)>) -> usize {
    states.sort_by_key(|(_, seen)| (seen.is_none(), seen.map(|it| (it.phase, it.entry.cost))));
    let seen = states.iter().filter(|(_, seen)| seen.is_some()).count();
    // The last row may be needed to say how many are left out.
    states.truncate(if seen < ROWS { seen.max(1) } else { ROWS - 2 });
    seen.saturating_sub(states.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::{Phase, RecordedEntry};

    #[test]
    fn of_64_layers_the_most_recent_are_listed_and_the_rest_are_counted() {
        let listed = |seen: u32| {
            let in_layer = |layer: u32| {
                let (state, cell) = (State { node: 0, layer }, Cell::new(0, 0));
                let (cost, pushed_at, popped_at) = (100 - layer, 0, 0);
                let entry =
                    RecordedEntry { state, cell, heading: None, cost, pushed_at, popped_at };
                let phase = if layer == 1 { Phase::Popped } else { Phase::Settled };
                (state, (layer < seen).then_some(SeenState { entry, phase, stale: false }))
            };
            let mut states = (0..64).map(in_layer).collect();
            let left_out = keep_most_recent(&mut states);
            (Vec::from_iter(states.iter().map(|(state, _)| state.layer)), left_out)
        };
        assert_eq!(listed(0), (vec![0], 0));
        assert_eq!(listed(4), (vec![1, 3, 2, 0], 0));
        assert_eq!(listed(64), (vec![1, 63, 62], 61));
    }
}
